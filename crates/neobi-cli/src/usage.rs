//! Help and usage errors in the user's language.
//!
//! The help of a flag or command is written as the id of a message, and is worded only when it is to be shown.

use std::error::Error as _;
use std::ffi::OsString;
use std::io::Write;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command, CommandFactory};
use neobi_words::{Lang, Message, say};

use crate::failure::BAD_INPUT;
use crate::language::{self, word};
use crate::output::to_stderr;

/// The words that clap writes by itself, which their English messages repeat exactly.
const CLAPS_OWN: [&str; 10] = [
    "arguments-usage",
    "arguments-commands",
    "arguments-arguments",
    "arguments-options",
    "arguments-help-command",
    "arguments-help",
    "arguments-version",
    "arguments-default",
    "arguments-values",
    "arguments-alias",
];

/// The examples below a command's help, perhaps after the id of a paragraph and a `;`.
macro_rules! examples {
    ($paragraph:literal; $($command:literal),+ $(,)?) => {
        concat!($paragraph, "\n\n", examples!($($command),+))
    };
    ($($command:literal),+ $(,)?) => {
        concat!("help-examples", $("\n  ", $command),+)
    };
}

/// The command with its help worded.
pub fn command() -> Command {
    worded(crate::Cli::command())
}

fn worded(command: Command) -> Command {
    let (about, after) = (command.get_about().map(text_of), command.get_after_help().map(text_of));
    let flag = |flag: Arg| {
        let (help, heading) = (flag.get_help().map(text_of), flag.get_help_heading().map(text_of));
        help.into_iter().fold(heading.into_iter().fold(flag, Arg::help_heading), Arg::help)
    };
    let command = after.into_iter().fold(about.into_iter().fold(command, Command::about), Command::after_help);
    command.mut_args(flag).mut_subcommands(worded)
}

fn text_of(id: impl ToString) -> String {
    let is_id = |line: &str| line.starts_with("help-") || line.starts_with("usage-");
    let line = |line: &str| if is_id(line) { word(&Message::new(line.to_owned())) } else { line.to_owned() };
    id.to_string().lines().map(line).collect::<Vec<_>>().join("\n")
}

/// Prints the help, version or error that `arguments` lead to, and gives the exit status.
pub fn explain(arguments: &[OsString]) -> u8 {
    language::choose(language::among(arguments));
    let error = command().try_get_matches_from(arguments).expect_err("the arguments did not parse before");
    // Nothing is left to do if the telling fails.
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            let _ = write!(anstream::stdout(), "{}", translated(error.render().ansi()));
            return 0;
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            let _ = write!(anstream::stderr(), "{}", translated(error.render().ansi()));
        }
        _ => {
            let usage = error.get(ContextKind::Usage).map(|usage| Message::verbatim(translated(usage)));
            let paragraphs = [Some(cause(&error)), tip(&error), usage, Some(say!("arguments-try-help"))];
            to_stderr(&say!("command-error", message = Message::join(paragraphs.into_iter().flatten(), "\n\n")));
        }
    }
    BAD_INPUT
}

fn translated(text: impl ToString) -> String {
    let messages = CLAPS_OWN.into_iter().map(Message::new);
    messages.fold(text.to_string(), |text, message| text.replace(&message.get(Lang::EN), &word(&message)))
}

fn texts(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    }
}

fn cause(error: &clap::Error) -> Message {
    let (flags, others) = (texts(error, ContextKind::InvalidArg), texts(error, ContextKind::PriorArg));
    let (flag, value) = (flags.join(" "), texts(error, ContextKind::InvalidValue).concat());
    let (name, choices) =
        (texts(error, ContextKind::InvalidSubcommand).concat(), texts(error, ContextKind::ValidValue));
    let reason = match error.source() {
        Some(source) => Some(source.downcast_ref().cloned().unwrap_or_else(|| Message::verbatim(source))),
        None => (!choices.is_empty()).then(|| say!("common-choices", choices = Message::any_of(choices))),
    };
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => say!("arguments-no-value", flag),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!("arguments-bad-value", value, flag)
        }
        ErrorKind::UnknownArgument => say!("arguments-unknown", flag),
        ErrorKind::InvalidSubcommand => say!("arguments-unknown-command", name),
        ErrorKind::MissingSubcommand => {
            let choices = Message::any_of(texts(error, ContextKind::ValidSubcommand));
            say!("arguments-no-command", name, choices)
        }
        ErrorKind::MissingRequiredArgument => say!("arguments-missing", flags = Message::all_of(flags)),
        ErrorKind::ArgumentConflict if flags == others => say!("arguments-twice", flag),
        ErrorKind::ArgumentConflict => {
            say!("arguments-conflict", flag, others = Message::any_of(others.iter().map(|other| format!("'{other}'"))))
        }
        ErrorKind::InvalidUtf8 => say!("arguments-not-unicode"),
        _ => say!("arguments-wrong"),
    };
    Message::join([cause].into_iter().chain(reason), ": ")
}

fn tip(error: &clap::Error) -> Option<Message> {
    let kinds = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let similar: Vec<_> = kinds.iter().flat_map(|&kind| texts(error, kind)).map(|name| format!("'{name}'")).collect();
    (!similar.is_empty()).then(|| say!("arguments-similar", similar = Message::any_of(similar)))
}

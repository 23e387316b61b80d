//! The flags of `neobi judge stress`, and the command that replays a failure.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use neobi_judge::Entry;
use neobi_judge::run::{Language, Limits};
use neobi_words::{Message, say};

use crate::args::{between, bytes, seconds, whole_number};
use crate::output::OutputFile;

/// The limits of a problem that is not in the list, before the language's allowance.
const DEFAULT_LIMITS: Limits = Limits { time: Duration::from_secs(2), memory: 512 << 20 };

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "usage-stress-problem")]
    pub problem: Option<OsString>,
    #[arg(help = "usage-stress-source")]
    pub source: Option<PathBuf>,
    #[arg(last = true, help = "usage-stress-command")]
    pub command: Vec<OsString>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole_number, allow_negative_numbers = true)]
    #[arg(help = "usage-stress-seed")]
    pub seed: u64,
    #[arg(long, value_name = "N", value_parser = between::<1, { u32::MAX as u64 }>, allow_negative_numbers = true)]
    #[arg(help = "usage-stress-cases")]
    pub cases: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = case_time, allow_negative_numbers = true)]
    #[arg(help = "usage-stress-time")]
    pub case_time: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = case_memory, allow_negative_numbers = true)]
    #[arg(help = "usage-stress-memory")]
    pub case_memory: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    #[arg(help = "usage-stress-shrink-time")]
    pub shrink_time: Option<Duration>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["generator", "cases", "seed"], help = "usage-stress-input")]
    pub input: Option<PathBuf>,
    #[arg(long, help = "usage-stress-no-save")]
    pub no_save: bool,
    #[arg(long = "gen", value_name = "COMMAND", requires = "reference", help = "usage-stress-gen")]
    pub generator: Option<String>,
    #[arg(long = "ref", value_name = "COMMAND", help = "usage-stress-ref")]
    pub reference: Option<String>,
    #[command(flatten)]
    pub output: OutputFile,
}

fn case_time(text: &str) -> Result<Duration, Message> {
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or_else(|| say!("usage-expected-time"))
}

/// Judges state limits in megabytes, so a bare 256 is far more likely a mistake than 256 bytes.
fn case_memory(text: &str) -> Result<u64, Message> {
    Some(bytes(text)? as u64).filter(|&bytes| bytes >= 1 << 20).ok_or_else(|| say!("usage-expected-memory"))
}

impl Args {
    /// The source file. Without a problem, it is the first word.
    pub fn source(&self) -> Option<&Path> {
        if self.reference.is_some() { self.problem.as_ref().map(Path::new) } else { self.source.as_deref() }
    }

    pub fn limits(&self, entry: Option<&Entry>, language: Language) -> Limits {
        let usual = language.allowance(entry.map_or(DEFAULT_LIMITS, |entry| entry.info.limits));
        Limits { time: self.case_time.unwrap_or(usual.time), memory: self.case_memory.unwrap_or(usual.memory) }
    }

    /// The command that shows a failure again: from the file `input`, or else by the same hunt.
    pub fn replay(&self, entry: Option<&Entry>, input: Option<&Path>) -> String {
        let text = |word: &OsStr| word.to_string_lossy().into_owned();
        let mut words = Vec::from(["neobi", "judge", "stress"].map(String::from));
        words.extend(entry.map(|entry| entry.info.id.to_owned()));
        words.extend(self.source().map(|source| text(source.as_os_str())));
        let hunt = |value: Option<String>| value.filter(|_| input.is_none());
        let flags = [
            ("--gen", hunt(self.generator.clone())),
            ("--ref", self.reference.clone()),
            ("--seed", hunt(Some(self.seed.to_string()))),
            ("--cases", hunt(self.cases.map(|cases| cases.to_string()))),
            ("--input", input.map(|input| text(input.as_os_str()))),
            ("--case-time", self.case_time.map(|time| time.as_secs_f64().to_string())),
            ("--case-memory", self.case_memory.map(|bytes| format!("{}M", bytes as f64 / f64::from(1 << 20)))),
        ];
        words.extend(flags.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten());
        words.extend(self.command.first().map(|_| "--".to_owned()));
        words.extend(self.command.iter().map(|word| text(word)));
        words.iter().map(|word| for_the_shell(word)).collect::<Vec<_>>().join(" ")
    }
}

fn for_the_shell(word: &str) -> String {
    let plain = if cfg!(windows) { "-_./:+\\" } else { "-_./:+=," };
    if !word.is_empty() && word.chars().all(|character| character.is_alphanumeric() || plain.contains(character)) {
        return word.to_owned();
    }
    // PowerShell doubles a quote, where a POSIX shell must close the quotes to write one.
    format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}

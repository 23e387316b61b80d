//! What to do about an error, spelt as flags.

use neobi::read::Setting;
use neobi::text::escape;
use neobi_ask::setting::{self, Value};
use neobi_ask::subject::cell_form;
use neobi_ask::{Error, Part, Topic};
use neobi_words::{Message, say};

/// The error with the flags that it is about, or that get past it.
pub fn with_flags(error: &Error) -> Message {
    let cause = error.message(|settings| Message::verbatim(escape(&flags(settings))));
    let remedy = match *error {
        Error::Refused(Topic::Value(part), _) => return Message::join([Message::verbatim(flag_of(part)), cause], ": "),
        Error::Refused(Topic::Mark(part), _) => say!("command-give-mark", flag = flag_of(part)),
        Error::Refused(Topic::Wall(part, axes), _) => {
            say!("command-choose-open", flag = flag_of(part), form = cell_form(axes))
        }
        Error::Refused(Topic::NearWall, _) => say!("command-lower-radius"),
        Error::Refused(Topic::NoSource(axes), _) => say!("command-give-source", form = cell_form(axes)),
        Error::Refused(Topic::AvoidedEnd, _) => say!("command-avoid-less"),
        Error::Refused(Topic::Memory, _) => say!("command-smaller-table"),
        Error::Refused(Topic::Range, _) => say!("command-widen-range"),
        Error::Refused(Topic::DefaultRange, _) => say!("command-choose-range"),
        Error::Refused(Topic::Count, _) => say!("command-drop-count"),
        Error::Refused(Topic::Clash(first, second), _) => {
            let [first, second] = [first, second].map(|name| format!("--{name}"));
            return say!("rules-clash", first, second, cause).with_remedy(say!("rules-drop-one"));
        }
        Error::Refused(Topic::Needs(first, second), _) => {
            say!("rules-add-other", first = format!("--{first}"), second = format!("--{second}"))
        }
        Error::Search(neobi::Error::ZeroCycle) => say!("command-list-instead"),
        _ => return cause,
    };
    cause.with_remedy(remedy)
}

fn flag_of(part: Part) -> String {
    format!("--{}", part.name())
}

/// The flags, as a shell takes them.
fn flags(settings: &[Setting]) -> String {
    settings.iter().map(flag).collect::<Vec<_>>().join(" ")
}

fn flag(setting: &Setting) -> String {
    let (name, value) = match setting::named(setting) {
        (name @ ("weighted" | "directed"), Value::Switch(is_on)) => {
            return format!("--{}{name}", if is_on { "" } else { "un" });
        }
        (name, value) => (name, value.to_string()),
    };
    let is_plain = !value.is_empty() && value.chars().all(|letter| letter.is_alphanumeric() || "-_.,".contains(letter));
    // Only after `=` is a leading `-` safe from being taken for a flag.
    let gap = if value.starts_with('-') { '=' } else { ' ' };
    if is_plain { format!("--{name}{gap}{value}") } else { format!("--{name}{gap}'{}'", value.replace('\'', "'\\''")) }
}

//! Messages, names and numbers as pictures print them.

use neobi_words::{Argument, Lang, Message, grouped, say};
use serde::{Serialize, Serializer};

const MAX_NAME_CHARS: usize = 24;

/// A message whose words never hold a character that a terminal or XML would not take as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Printable(pub Message);

impl Printable {
    /// The words in one language.
    pub fn get(&self, lang: Lang) -> String {
        escape(&self.0.get(lang))
    }
}

impl From<Message> for Printable {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

/// The words of each language in the order of [`Lang::all`], or one string if they are all the same.
impl Serialize for Printable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let all: Vec<String> = Lang::all().map(|lang| self.get(lang)).collect();
        if all.iter().all(|words| *words == all[0]) { all[0].serialize(serializer) } else { all.serialize(serializer) }
    }
}

fn escape(text: &str) -> String {
    neobi::text::escape(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}

/// A user's name for something, escaped and cut short.
pub fn short_name(name: &str) -> String {
    cut(name, MAX_NAME_CHARS)
}

/// `text` escaped, in at most `max_chars` characters.
pub fn cut(text: &str, max_chars: usize) -> String {
    let text = escape(text);
    if text.chars().count() <= max_chars { text } else { text.chars().take(max_chars - 1).chain(['…']).collect() }
}

/// A distance, with at most two decimals unless it would then read as 0.
pub fn format_distance(value: f64) -> String {
    if value >= 1e15 || (value > 0.0 && value < 0.01) {
        return format!("{value:.1e}");
    }
    if value.fract() == 0.0 {
        return grouped(value as u64);
    }
    format!("{value:.2}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// What the states of a scene are.
#[derive(Clone, Copy)]
pub enum StateKind {
    Cell,
    Room,
    Vertex,
    Number,
    State,
}

impl StateKind {
    /// The key by which a message selects its wording.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cell => "cell",
            Self::Room => "room",
            Self::Vertex => "vertex",
            Self::Number => "number",
            Self::State => "state",
        }
    }

    /// `3 cells`.
    pub fn count(self, count: u64) -> Message {
        match self {
            Self::Cell => say!("view-count-cells", count),
            Self::Room => say!("view-count-rooms", count),
            Self::Vertex => say!("view-count-vertices", count),
            Self::Number => say!("view-count-numbers", count),
            Self::State => say!("view-count-states", count),
        }
    }

    /// The names of some states, with their noun if the language needs it.
    pub fn named(self, names: impl Argument) -> Message {
        say!("view-named", kind = self.name(), names)
    }
}

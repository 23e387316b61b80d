//! The errors and notes of the readers and the system, as messages.

use std::io;

use neobi::read::{Note, ReadError, Setting};
use neobi::sentence::Sentence;

use crate::{Argument, Message, say};

impl Message {
    /// A reader's error with its place and remedy. `spell` words each reading as the user would choose it.
    pub fn of_read_error(error: &ReadError, spell: impl Fn(&[Setting]) -> Self) -> Self {
        let mut readings: Vec<Self> = error.readings().iter().map(|settings| spell(settings)).collect();
        readings.dedup();
        let (count, has_several_settings) =
            (readings.len(), error.readings().iter().any(|settings| settings.len() > 1));
        let or = |others, last| match has_several_settings {
            true => say!("common-comma-or", others, last),
            false => say!("common-or", others, last),
        };
        let remedy = match (error.kind().advice(), readings.into_iter().reduce(or)) {
            (advice, None) => advice.map(Self::from),
            (Some(advice), Some(readings)) => Some(say!("common-advice-or-reading", advice, readings)),
            (None, Some(readings)) if count == 1 => Some(say!("common-reading", readings)),
            (None, Some(readings)) => Some(say!("common-readings", readings)),
        };
        let cause = Self::from(error.kind().sentence());
        remedy.into_iter().fold(cause, Self::with_remedy).at(error.name(), error.line(), error.column())
    }

    /// Adds what the user should do about it.
    pub fn with_remedy(self, remedy: Self) -> Self {
        say!("common-cause-and-remedy", cause = self, remedy)
    }

    /// Puts it after `name:line:column: `, less the parts that are not known.
    pub fn at(self, name: Option<&str>, line: Option<u64>, column: Option<u64>) -> Self {
        let place = match (name.filter(|name| !name.is_empty()), line) {
            (None, None) => return self,
            (None, Some(line)) => say!("common-line", line = line.to_string()),
            (Some(name), _) => {
                let numbers = line.into_iter().chain(line.and(column)).map(|number| number.to_string());
                Self::join([name.to_owned()].into_iter().chain(numbers), ":")
            }
        };
        Self::join([place, self], ": ")
    }
}

impl From<&Note> for Message {
    fn from(note: &Note) -> Self {
        Self::from(note.kind().sentence()).at(note.name(), note.line(), None)
    }
}

impl From<Note> for Message {
    fn from(note: Note) -> Self {
        Self::from(&note)
    }
}

/// An error of the system, or one that holds a message.
impl Argument for io::Error {
    fn into_message(self) -> Message {
        let held = self.get_ref().and_then(|inner| inner.downcast_ref::<Message>()).cloned();
        held.unwrap_or_else(|| Sentence::from(&self).into())
    }
}

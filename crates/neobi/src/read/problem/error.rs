//! Errors and notes, with their places.

use std::fmt;

use super::{Bytes, Cause, Damage, Doubt, Feature, Part, Remark, Setting};
use crate::text::escape;

/// A place in an input, as much of it as is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Place {
    name: Option<String>,
    line: Option<u64>,
    column: Option<u64>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.name.as_deref().map(escape), self.line, self.column) {
            (Some(name), Some(line), Some(column)) => write!(f, "{name}:{line}:{column}: "),
            (Some(name), Some(line), None) => write!(f, "{name}:{line}: "),
            (Some(name), None, _) => write!(f, "{name}: "),
            (None, Some(line), _) => write!(f, "line {line}: "),
            (None, None, _) => Ok(()),
        }
    }
}

/// Why an input could not be read: the place, the cause and the remedy.
///
/// It prints as `name:line:column: cause; remedy`, less the parts it lacks, and never prints a control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    place: Place,
    kind: Cause,
    readings: Vec<Vec<Setting>>,
    cause: String,
    remedy: Option<String>,
}

impl From<Cause> for ReadError {
    #[cold]
    fn from(kind: Cause) -> Self {
        let (cause, remedy) = (kind.to_string(), kind.advice().map(|advice| advice.to_string()));
        Self(Box::new(Details { place: Place::default(), kind, readings: Vec::new(), cause, remedy }))
    }
}

impl Cause {
    pub(crate) fn at(self, line: u64) -> ReadError {
        ReadError::from(self).at(line)
    }

    /// The file has another number of `things` than `line` declares.
    pub(crate) fn miscount(things: Part, found: u64, declared: u64, line: u64) -> Self {
        if found < declared {
            Self::TooFew { things, found, declared, line }
        } else {
            Self::TooMany { things, declared, line }
        }
    }
}

impl From<Damage> for ReadError {
    fn from(reason: Damage) -> Self {
        Cause::Damaged { reason }.into()
    }
}

impl From<Feature> for ReadError {
    fn from(what: Feature) -> Self {
        Cause::Unsupported { what }.into()
    }
}

impl Doubt {
    /// The error of a file that has one reading with each of these settings.
    pub(crate) fn ask(self, settings: impl IntoIterator<Item = Setting>) -> ReadError {
        ReadError::from(Cause::Ambiguous { doubt: self }).or_any(settings)
    }
}

/// The error for `found`, or for nothing if that is empty, where something else belongs.
pub fn expected(wanted: Part, found: &str) -> ReadError {
    if found.is_empty() { Cause::Lacking { wanted } } else { Cause::Expected { wanted, found: found.into() } }.into()
}

/// [`ReadError::at`] for a result.
pub trait AtLine<T> {
    fn at(self, line: u64) -> Result<T, ReadError>;
}

impl<T, E: Into<ReadError>> AtLine<T> for Result<T, E> {
    fn at(self, line: u64) -> Result<T, ReadError> {
        self.map_err(|error| error.into().at(line))
    }
}

impl ReadError {
    pub(crate) fn too_large(limit: u64) -> Self {
        Cause::TooLarge { limit: Bytes(limit) }.into()
    }

    /// Names the input, unless the error is about another.
    pub(crate) fn in_file(mut self, name: &str) -> Self {
        self.0.place.name.get_or_insert_with(|| name.to_owned());
        self
    }

    /// Gives the error a line, unless it has one.
    pub(crate) fn at(mut self, line: impl Into<Option<u64>>) -> Self {
        self.0.place.line = self.0.place.line.or(line.into());
        self
    }

    pub(crate) fn at_column(mut self, column: u64) -> Self {
        self.0.place.column = Some(column);
        self
    }

    /// Adds a way to read the input, which the caller has tried.
    pub(crate) fn or_with(mut self, settings: impl IntoIterator<Item = Setting>) -> Self {
        self.0.readings.push(settings.into_iter().collect());
        self.0.remedy = self.remedy_with(&|settings| format!("{settings:?}"));
        self
    }

    /// Adds several ways, of one setting each.
    pub(crate) fn or_any(self, settings: impl IntoIterator<Item = Setting>) -> Self {
        settings.into_iter().fold(self, |error, setting| error.or_with([setting]))
    }

    /// The name of the input.
    pub fn name(&self) -> Option<&str> {
        self.0.place.name.as_deref()
    }

    /// The line, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.place.line
    }

    /// The column, counted in characters from 1.
    pub fn column(&self) -> Option<u64> {
        self.0.place.column
    }

    /// What is wrong, as a value.
    #[doc(hidden)]
    pub fn kind(&self) -> &Cause {
        &self.0.kind
    }

    /// What is wrong. The wording may change between releases.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What the user should do. The wording may change between releases.
    pub fn remedy(&self) -> Option<&str> {
        self.0.remedy.as_deref()
    }

    /// The ways in which the input can be read, each as the settings to add. They were tried on its beginning.
    pub fn readings(&self) -> &[Vec<Setting>] {
        &self.0.readings
    }

    /// The whole message, in which `spell` writes the settings of each reading as the user would type them.
    pub fn message(&self, spell: impl Fn(&[Setting]) -> String) -> String {
        let remedy = self.remedy_with(&spell).map_or(String::new(), |remedy| format!("; {remedy}"));
        format!("{}{}", self.0.place, escape(&(self.0.cause.clone() + &remedy)))
    }

    fn remedy_with(&self, spell: &dyn Fn(&[Setting]) -> String) -> Option<String> {
        let spelt: Vec<String> = self.0.readings.iter().map(|settings| spell(settings)).collect();
        let gap = if self.0.readings.iter().any(|settings| settings.len() > 1) { ", or " } else { " or " };
        match (self.0.kind.advice(), spelt.len()) {
            (advice, 0) => advice.map(|advice| advice.to_string()),
            (Some(advice), _) => Some(format!("{advice}, or read it with {}", spelt.join(gap))),
            (None, 1) => Some(format!("read it with {}", spelt[0])),
            (None, _) => Some(format!("say which with {}", spelt.join(gap))),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(|settings| format!("{settings:?}")))
    }
}

impl std::error::Error for ReadError {}

/// Something that a reader skipped or concluded, which the user should be told. It prints as `name:line: text`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    place: Place,
    kind: Remark,
    text: String,
}

impl From<Remark> for Note {
    fn from(kind: Remark) -> Self {
        Self { place: Place::default(), text: kind.to_string(), kind }
    }
}

impl Remark {
    pub(crate) fn at(self, line: u64) -> Note {
        Note { place: Place { line: Some(line), ..Place::default() }, ..self.into() }
    }
}

impl Note {
    /// Names the input of each note that has none yet.
    pub(crate) fn all_in_file(mut notes: Vec<Self>, name: &str) -> Vec<Self> {
        notes.iter_mut().for_each(|note| _ = note.place.name.get_or_insert_with(|| name.to_owned()));
        notes
    }

    /// The name of the input.
    pub fn name(&self) -> Option<&str> {
        self.place.name.as_deref()
    }

    /// The line, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.place.line
    }

    /// What it says, as a value.
    #[doc(hidden)]
    pub fn kind(&self) -> &Remark {
        &self.kind
    }

    /// The note without its place. The wording may change between releases.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.place, escape(&self.text))
    }
}

//! What a reader says about its input: errors and notes.

use std::fmt;

use super::escape;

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
            (None, Some(line), Some(column)) => write!(f, "line {line}, column {column}: "),
            (None, Some(line), None) => write!(f, "line {line}: "),
            (None, None, _) => Ok(()),
        }
    }
}

/// Why an input could not be read: the place, the cause and the remedy.
///
/// It prints as `name:line:column: cause; remedy`, less the parts it lacks, and never prints a control character.
/// A remedy may name a flag of the `neobi` command; the reader has an option of the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    place: Place,
    cause: String,
    remedy: Option<String>,
}

impl ReadError {
    /// An error with a cause and, as yet, no place.
    #[cold]
    #[doc(hidden)]
    pub fn new(cause: impl Into<String>) -> Self {
        Self(Box::new(Details { place: Place::default(), cause: cause.into(), remedy: None }))
    }

    /// Sets the name of the input.
    #[must_use]
    #[doc(hidden)]
    pub fn in_file(mut self, name: impl Into<String>) -> Self {
        self.0.place.name = Some(name.into());
        self
    }

    /// Sets the line, counted from 1.
    #[must_use]
    #[doc(hidden)]
    pub fn at_line(mut self, line: u64) -> Self {
        self.0.place.line = Some(line);
        self
    }

    /// Sets the column, counted in characters from 1.
    #[must_use]
    #[doc(hidden)]
    pub fn at_column(mut self, column: u64) -> Self {
        self.0.place.column = Some(column);
        self
    }

    /// Sets what the user should do.
    #[must_use]
    #[doc(hidden)]
    pub fn with_remedy(mut self, remedy: impl Into<String>) -> Self {
        self.0.remedy = Some(remedy.into());
        self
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

    /// What is wrong. The wording may change between releases.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What the user should do. The wording may change between releases.
    pub fn remedy(&self) -> Option<&str> {
        self.0.remedy.as_deref()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0.place, escape(&self.0.cause))?;
        self.remedy().map_or(Ok(()), |remedy| write!(f, "; {}", escape(remedy)))
    }
}

impl std::error::Error for ReadError {}

/// Something that a reader guessed or skipped, which the user should be told. It prints as `name:line: text`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    place: Place,
    text: String,
}

impl Note {
    /// A note with, as yet, no place.
    #[doc(hidden)]
    pub fn new(text: impl Into<String>) -> Self {
        Self { place: Place::default(), text: text.into() }
    }

    /// Sets the name of the input.
    #[must_use]
    #[doc(hidden)]
    pub fn in_file(mut self, name: impl Into<String>) -> Self {
        self.place.name = Some(name.into());
        self
    }

    /// Sets the line, counted from 1.
    #[must_use]
    #[doc(hidden)]
    pub fn at_line(mut self, line: u64) -> Self {
        self.place.line = Some(line);
        self
    }

    /// The line, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.place.line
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

//! Decoded text, and its lines, which know where they are.

use memchr::{memchr, memchr_iter};

use super::*;

/// The whole of an [`Input`](super::Input), decoded and [normalised](crate::text::normalize).
///
/// Every line ends in `\n`, the last one too, and there is no `\r` or zero byte.
#[derive(Clone, Debug)]
pub struct Text {
    pub(super) name: String,
    pub(super) text: String,
    pub(super) notes: Vec<Note>,
}

impl Text {
    /// The name of the input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// What was guessed in decoding it.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Runs a parser on the lines, and names this input in its error and its notes.
    pub(crate) fn parse<T>(&self, read: impl FnOnce(Lines<'_>, &mut Vec<Note>) -> Result<T>) -> Result<Noted<T>> {
        let mut notes = self.notes.clone();
        let parsed = read(Lines::of(&self.text), &mut notes).map_err(|error| error.in_file(&self.name))?;
        Ok((parsed, Note::all_in_file(notes, &self.name)))
    }
}

/// One line, without its line end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'t> {
    pub text: &'t str,
    pub number: u64,
}

/// Some lines of a file, and the number of the first.
#[derive(Clone, Copy, Debug)]
pub struct Lines<'t> {
    pub text: &'t str,
    pub line: u64,
}

impl<'t> Lines<'t> {
    pub fn of(text: &'t str) -> Self {
        Self { text, line: 1 }
    }

    /// Takes the next line.
    pub fn pop(&mut self) -> Option<Line<'t>> {
        let end = memchr(b'\n', self.text.as_bytes()).or((!self.text.is_empty()).then_some(self.text.len()))?;
        let line = Line { text: &self.text[..end], number: self.line };
        *self = Self { text: self.text.get(end + 1..).unwrap_or(""), line: self.line + 1 };
        Some(line)
    }

    /// Every line, empty ones included.
    pub fn all(mut self) -> impl Iterator<Item = Line<'t>> + Clone {
        std::iter::from_fn(move || self.pop())
    }

    /// The lines that are not blank, trimmed.
    pub fn filled(self) -> impl Iterator<Item = Line<'t>> + Clone {
        self.all().map(|line| Line { text: line.text.trim(), ..line }).filter(|line| !line.text.is_empty())
    }

    /// What is left from the line `number` on.
    pub fn skip_to(mut self, number: u64) -> Self {
        while self.line < number && self.pop().is_some() {}
        self
    }

    /// The text before `part`. It is empty unless `part` is a slice of this text.
    pub fn before(self, part: &str) -> &'t str {
        self.text.get(..part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr())).unwrap_or("")
    }

    /// Moves on to `part`, and gives its line. A parser that goes forward so counts each line end once.
    pub fn advance_to(&mut self, part: &str) -> u64 {
        let (passed, text) = self.text.split_at(self.before(part).len());
        *self = Self { text, line: self.line + memchr_iter(b'\n', passed.as_bytes()).count() as u64 };
        self.line
    }

    /// Places an error at the start of `part`.
    pub fn locate(self, part: &str, error: impl Into<ReadError>) -> ReadError {
        let column = self.before(part).rsplit('\n').next().map_or(0, |start| start.chars().count()) + 1;
        error.into().at({ self }.advance_to(part)).at_column(column as u64)
    }
}

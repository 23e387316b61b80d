//! A whole input as text, and its lines, which know where they are.

use std::iter::FusedIterator;

use memchr::{memchr, memchr_iter, memrchr};

use super::{Note, ReadError};

/// The whole of an [`Input`](super::Input), decoded and [normalised](super::normalize).
///
/// Every line ends in `\n`, the last one too, and there is no `\r` or zero byte.
#[derive(Clone, Debug)]
pub struct Text {
    name: String,
    text: String,
    notes: Vec<Note>,
}

impl Text {
    pub(super) fn new(name: String, text: String, notes: Vec<Note>) -> Self {
        Self { name, text, notes }
    }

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

    /// The lines, empty ones included.
    pub fn lines(&self) -> Lines<'_> {
        Lines { name: &self.name, rest: &self.text, number: 1 }
    }

    /// An error about the input as a whole.
    pub fn error(&self, cause: impl Into<String>) -> ReadError {
        ReadError::new(cause).in_file(&self.name)
    }

    /// An error at the start of `part`, a slice of this text. Any other string gives an error without a line.
    pub fn error_at(&self, part: &str, cause: impl Into<String>) -> ReadError {
        match offset_in(&self.text, part) {
            Some(offset) => self.error_at_offset(offset, cause),
            None => self.error(cause),
        }
    }

    /// An error at a byte offset, found in time linear in it. An offset past the end stands for the end of the last line.
    pub fn error_at_offset(&self, offset: usize, cause: impl Into<String>) -> ReadError {
        let before = &self.text[..self.text.floor_char_boundary(offset.min(self.text.len().saturating_sub(1)))];
        let line_start = memrchr(b'\n', before.as_bytes()).map_or(0, |at| at + 1);
        let line = memchr_iter(b'\n', before.as_bytes()).count() as u64 + 1;
        self.error(cause).at_line(line).at_column(column_after(&before[line_start..]))
    }
}

/// One line, without its line end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    name: &'a str,
    text: &'a str,
    number: u64,
}

impl<'a> Line<'a> {
    /// The line's number, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The line's text, untrimmed.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The same line from `part` on, which is a slice of it. Columns then count from there.
    pub(crate) fn narrowed(self, part: &'a str) -> Self {
        Self { text: part, ..self }
    }

    /// An error about this line.
    pub fn error(&self, cause: impl Into<String>) -> ReadError {
        ReadError::new(cause).in_file(self.name).at_line(self.number)
    }

    /// An error at the start of `part`, a slice of this line. Any other string gives an error without a column.
    pub fn error_at(&self, part: &str, cause: impl Into<String>) -> ReadError {
        match offset_in(self.text, part) {
            Some(offset) => self.error(cause).at_column(column_after(&self.text[..offset])),
            None => self.error(cause),
        }
    }

    /// A note about this line.
    pub fn note(&self, text: impl Into<String>) -> Note {
        Note::new(text).in_file(self.name).at_line(self.number)
    }
}

/// The iterator of [`Text::lines`].
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    name: &'a str,
    rest: &'a str,
    number: u64,
}

impl<'a> Lines<'a> {
    /// The text of the lines that are still to come.
    pub fn as_str(&self) -> &'a str {
        self.rest
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = memchr(b'\n', self.rest.as_bytes()).unwrap_or(self.rest.len());
        let line = Line { name: self.name, text: &self.rest[..end], number: self.number };
        self.rest = self.rest.get(end + 1..).unwrap_or("");
        self.number += 1;
        Some(line)
    }
}

impl FusedIterator for Lines<'_> {}

fn offset_in(whole: &str, part: &str) -> Option<usize> {
    part.as_ptr().addr().checked_sub(whole.as_ptr().addr()).filter(|&offset| whole.is_char_boundary(offset))
}

fn column_after(before: &str) -> u64 {
    before.chars().count() as u64 + 1
}

//! Splits text into rows of cells.
//!
//! A CSV library would not do: rows are also split at runs of blanks, quotes may follow a space, and a quote
//! that is never closed must be an error instead of swallowing the rest of the file.

use std::borrow::Cow;

use crate::read::{ReadError, is_table_rule};

/// The cells of a row take many times the memory of its text.
const LONGEST_ROW: usize = 16 << 20;

/// What stands between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// Any run of spaces and tabs.
    Blanks,
    /// Exactly this ASCII character.
    Mark(u8),
}

/// Whole lines of a file, and the number of the first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Passage<'t> {
    pub text: &'t str,
    pub line: u64,
}

impl<'t> Passage<'t> {
    /// Takes the next line, with its number and without its end.
    pub fn next_line(&mut self) -> Option<(u64, &'t str)> {
        if self.text.is_empty() {
            return None;
        }
        let (line, rest) = match memchr::memchr(b'\n', self.text.as_bytes()) {
            Some(end) => (&self.text[..end], &self.text[end + 1..]),
            None => (self.text, ""),
        };
        self.text = rest;
        self.line += 1;
        Some((self.line - 1, line))
    }

    /// Takes the next line that is neither blank nor a comment, trimmed.
    pub fn next_content(&mut self) -> Option<(u64, &'t str)> {
        loop {
            let (number, line) = self.next_line()?;
            let line = line.trim();
            if !line.is_empty() && !is_comment(line) {
                return Some((number, line));
            }
        }
    }

    /// The lines that are neither blank nor comments, trimmed.
    pub fn contents(mut self) -> impl Iterator<Item = (u64, &'t str)> {
        std::iter::from_fn(move || self.next_content())
    }

    /// Refuses a line that is too long to be split into cells.
    pub fn check_row_lengths(mut self) -> Result<(), ReadError> {
        while self.text.len() > LONGEST_ROW
            && let Some((line, text)) = self.next_line()
        {
            if text.len() > LONGEST_ROW {
                let error = ReadError::new("this row is longer than the limit of 16 MiB").at_line(line);
                return Err(error.with_remedy("write one edge on each line"));
            }
        }
        Ok(())
    }

    /// Takes the next row that holds anything, and gives its line. Empty cells at its end are dropped.
    pub fn next_row(&mut self, separator: Separator, cells: &mut Vec<Cow<'t, str>>) -> Result<Option<u64>, ReadError> {
        while !self.text.is_empty() {
            let line = self.line;
            cells.clear();
            if is_comment(self.text.trim_start_matches([' ', '\t'])) {
                self.next_line();
                continue;
            }
            match separator {
                Separator::Blanks => split_at_blanks(self.next_line().map_or("", |(_, text)| text), cells),
                Separator::Mark(mark) => self.split_at_mark(mark, cells)?,
            }
            while cells.last().is_some_and(|cell| cell.is_empty()) {
                cells.pop();
            }
            if !cells.is_empty() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    fn split_at_mark(&mut self, mark: u8, cells: &mut Vec<Cow<'t, str>>) -> Result<(), ReadError> {
        let (text, bytes) = (self.text, self.text.as_bytes());
        let mut at = 0;
        loop {
            at = skip(bytes, at, |byte| byte == b' ');
            let quoted = if bytes.get(at) == Some(&b'"') { self.quoted_cell(at, mark)? } else { None };
            let (cell, end) = quoted.unwrap_or_else(|| {
                let end = skip(bytes, at, |byte| byte != mark && byte != b'\n');
                (Cow::Borrowed(trim(&text[at..end])), end)
            });
            cells.push(cell);
            at = end + 1;
            if bytes.get(end) != Some(&mark) {
                self.text = text.get(at..).unwrap_or("");
                self.line += 1;
                return Ok(());
            }
        }
    }

    /// The cell whose quote is at `open`, and where it ends. `None` if the quotes are only part of the cell.
    fn quoted_cell(&mut self, open: usize, mark: u8) -> Result<Option<(Cow<'t, str>, usize)>, ReadError> {
        let (bytes, line) = (self.text.as_bytes(), self.line);
        let unclosed = || {
            ReadError::new("a quote is opened here and never closed")
                .at_line(line)
                .with_remedy("close it, or check that the file is whole")
        };
        let close = closing_quote(bytes, open).ok_or_else(unclosed)?;
        let inside = &self.text[open + 1..close];
        let line_ends = inside.bytes().filter(|&byte| byte == b'\n').count() as u64;
        let end = skip(bytes, close + 1, |byte| byte != mark && matches!(byte, b' ' | b'\t'));
        if bytes.get(end).is_some_and(|&byte| byte != mark && byte != b'\n') {
            return if line_ends == 0 { Ok(None) } else { Err(unclosed()) };
        }
        self.line += line_ends;
        Ok(Some((unquote(inside), end)))
    }
}

/// Whether a line, given without its indent, is a comment, a Markdown fence or a table's rule. A `%` or `/` may also begin a name.
pub(super) fn is_comment(line: &str) -> bool {
    matches!(
        line.as_bytes(),
        [b'#', ..]
            | [b'`', b'`', b'`', ..]
            | [b'%']
            | [b'%', b' ' | b'\t' | b'%' | b'-' | b'\n', ..]
            | [b'/', b'/', b' ' | b'\t', ..]
    ) || is_table_rule(line)
}

/// The note on the first comment that [`begins_with_hash_name`].
pub(super) const SKIPPED_HASH_NAME: &str =
    "skipped this and any later row that begins with #; put such a name in double quotes";

/// Whether a comment may have been meant as a row with a name such as `#rust` or `#N/A`.
pub(super) fn begins_with_hash_name(line: &str) -> bool {
    matches!(line.as_bytes(), [b'#', second, ..] if !b"# \t".contains(second))
}

/// Splits one line at blanks. After two cells, `#` begins a comment and `{` a last cell of attributes.
pub(super) fn split_at_blanks<'t>(line: &'t str, cells: &mut Vec<Cow<'t, str>>) {
    let bytes = line.as_bytes();
    let mut at = skip(bytes, 0, is_blank);
    while let Some(&first) = bytes.get(at) {
        match first {
            b'#' if cells.len() >= 2 => return,
            b'{' if cells.len() >= 2 => return cells.push(Cow::Borrowed(trim(&line[at..]))),
            _ => {}
        }
        let close = match first {
            b'"' => closing_quote(bytes, at),
            // networkx writes the vertices of a lattice as `(3, 4)`.
            b'(' => bytes[at..].iter().take(64).position(|&byte| byte == b')').map(|length| at + length),
            _ => None,
        };
        let end = match close.filter(|close| bytes.get(close + 1).is_none_or(|&byte| is_blank(byte))) {
            Some(close) => {
                cells.push(if first == b'"' {
                    unquote(&line[at + 1..close])
                } else {
                    Cow::Borrowed(&line[at..=close])
                });
                close + 1
            }
            None => {
                let end = skip(bytes, at, |byte| !is_blank(byte));
                cells.push(Cow::Borrowed(trim(&line[at..end])));
                end
            }
        };
        at = skip(bytes, end, is_blank);
    }
}

/// Whether `text`, which begins a row, stops inside a quoted cell.
pub(super) fn ends_inside_quotes(text: &str, mark: u8) -> bool {
    if memchr::memchr_iter(b'"', text.as_bytes()).count().is_multiple_of(2) {
        return false;
    }
    let (mut rest, mut cells) = (Passage { text, line: 1 }, Vec::new());
    loop {
        match rest.next_row(Separator::Mark(mark), &mut cells) {
            Ok(Some(_)) => {}
            outcome => return outcome.is_err(),
        }
    }
}

fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

fn skip(bytes: &[u8], from: usize, passes: impl Fn(u8) -> bool) -> usize {
    bytes[from..].iter().position(|&byte| !passes(byte)).map_or(bytes.len(), |length| from + length)
}

/// `str::trim`, quick for the usual cell.
fn trim(cell: &str) -> &str {
    match cell.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => cell,
        _ => cell.trim(),
    }
}

fn closing_quote(bytes: &[u8], open: usize) -> Option<usize> {
    let mut at = open + 1;
    loop {
        at += memchr::memchr(b'"', &bytes[at..])?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}

fn unquote(inside: &str) -> Cow<'_, str> {
    let inside = trim(inside);
    if inside.as_bytes().contains(&b'"') { Cow::Owned(inside.replace("\"\"", "\"")) } else { Cow::Borrowed(inside) }
}

//! Reads a problem's input, so that one `read` function serves as parser, validator and the shrinker's filter.

use std::ops::RangeInclusive;

use neobi_words::{Message, say};

use super::MessageId;

/// How closely an input must follow the judge's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// Any spacing and any size that can be solved: pasted input.
    Lenient,
    /// The judge's layout and limits. What the statement leaves open is accepted with a warning.
    Strict,
}

/// An error or a warning about an input, with its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub struct InputError {
    /// The line, from 1.
    pub line: usize,
    /// The character in the line, from 1.
    pub column: usize,
    /// What is wrong, and what would be right.
    pub cause: Message,
}

impl InputError {
    /// The cause after `name:line:column`.
    pub fn in_file(&self, name: &str) -> Message {
        self.cause.clone().at(Some(name), Some(self.line as u64), Some(self.column as u64))
    }

    pub(crate) fn with_hint(self, hint: Message) -> Self {
        Self { cause: self.cause.with_remedy(hint), ..self }
    }
}

pub(crate) type Parsed<T> = Result<T, InputError>;

/// A byte offset in the input.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place(usize);

/// A cursor over text whose lines end in LF or CRLF.
#[derive(Clone)]
pub(crate) struct Reader<'a> {
    text: &'a str,
    at: usize,
    last: Place,
    strictness: Strictness,
    warnings: Vec<(Place, MessageId)>,
}

/// White space, and the invisible characters of pasted text: zero-width marks, and the Ctrl-Z that ends it on Windows.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, strictness: Strictness) -> Self {
        let mut reader = Self { text, at: 0, last: Place(0), strictness, warnings: Vec::new() };
        reader.separate();
        reader
    }

    pub fn is_strict(&self) -> bool {
        self.strictness == Strictness::Strict
    }

    /// Where the value read last begins.
    pub fn last(&self) -> Place {
        self.last
    }

    pub fn error_at(&self, place: Place, cause: Message) -> InputError {
        let before = &self.text[..place.0];
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        InputError {
            line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
            cause,
        }
    }

    /// An error at the value read last.
    pub fn error(&self, cause: Message) -> InputError {
        self.error_at(self.last, cause)
    }

    /// Fails a strict reading if a rule of the statement is broken. A lenient reading does not call `broken`.
    pub fn refuse_if(&self, place: Place, broken: impl FnOnce() -> bool, rule: MessageId) -> Parsed<()> {
        if self.is_strict() && broken() { Err(self.error_at(place, Message::new(rule))) } else { Ok(()) }
    }

    /// Warns of something that the statement neither allows nor rules out. No generated input raises a warning.
    pub fn warn_if(&mut self, place: Place, found: impl FnOnce() -> bool, what: MessageId) {
        if self.is_strict() && !self.warnings.iter().any(|&(_, known)| known == what) && found() {
            self.warnings.push((place, what));
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Passes over white space, line ends included.
    pub fn skip_blanks(&mut self) {
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            match byte {
                b' ' | b'\n' => self.at += 1,
                b'!'..=b'~' => return,
                _ => return self.at = self.text.len() - self.rest().trim_start_matches(is_blank).len(),
            }
        }
    }

    pub fn at_line_start(&self) -> bool {
        let before = self.text[..self.at].trim_end_matches(|character| character != '\n' && is_blank(character));
        before.is_empty() || before.ends_with('\n')
    }

    /// Whether only white space is left on this line.
    pub fn at_line_end(&self) -> bool {
        if let [b'!'..=b'~', ..] | [b' ', b'!'..=b'~', ..] = self.text.as_bytes()[self.at..] {
            return false;
        }
        let rest = self.rest().trim_start_matches(|character| character != '\n' && is_blank(character));
        rest.is_empty() || rest.starts_with('\n')
    }

    /// Whether only white space is left.
    pub fn at_end(&self) -> bool {
        self.rest().chars().all(is_blank)
    }

    /// The error for finding something other than `wanted` at the cursor.
    pub fn unexpected(&self, wanted: Message) -> InputError {
        if self.at_end() {
            let end = Place(self.text.trim_end_matches(is_blank).len());
            return self.error_at(end, say!("reader-ends-before", wanted));
        }
        let found = match self.rest().chars().next() {
            _ if self.at_line_end() && self.at_line_start() => say!("reader-empty-line"),
            Some('\n' | '\r') => say!("reader-line-end"),
            Some(' ') => say!("reader-space"),
            Some('\t') => say!("reader-tab"),
            Some(other) if is_blank(other) => say!("reader-invisible", code = format!("{:04X}", u32::from(other))),
            _ => Message::quoted(self.rest().split(is_blank).next().unwrap_or_default()),
        };
        self.error_at(Place(self.at), say!("reader-expected", wanted, found))
    }

    /// Moves to the next value: over the one space that a strict line has between two, or over any white space.
    pub fn separate(&mut self) {
        if !self.is_strict() {
            self.skip_blanks();
        } else if self.rest().starts_with(' ') && self.at > 0 && self.text.as_bytes()[self.at - 1] != b'\n' {
            self.at += 1;
        }
    }

    /// Takes the next character if it is one of `allowed`, which are ASCII.
    pub fn symbol(&mut self, allowed: &[u8]) -> Option<u8> {
        let byte = self.text.as_bytes().get(self.at).copied().filter(|byte| allowed.contains(byte))?;
        self.last = Place(self.at);
        self.at += 1;
        Some(byte)
    }

    /// A whole number right at the cursor, within `range`.
    pub fn digits(&mut self, what: MessageId, range: RangeInclusive<i64>) -> Parsed<i64> {
        let bytes = self.rest().as_bytes();
        let sign = match bytes {
            [b'-', ..] => 1,
            // Web pages typeset a minus as U+2212, and word processors as an en dash.
            [0xE2, 0x88, 0x92, ..] | [0xE2, 0x80, 0x93, ..] if !self.is_strict() => 3,
            _ => 0,
        };
        let (mut end, mut size) = (sign, 0i64);
        while let Some(digit) = bytes.get(end).filter(|byte| byte.is_ascii_digit()) {
            size = size.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
            end += 1;
        }
        let has_suffix = bytes.get(end).is_some_and(|&next| next.is_ascii_graphic() && !b",]}".contains(&next));
        if end == sign || has_suffix {
            return Err(self.unexpected(say!("reader-whole-number", what = Message::new(what))));
        }
        self.last = Place(self.at);
        self.at += end;
        let value = if sign > 0 { -size } else { size };
        let written = || Message::quoted(&self.text[self.last.0..self.at]);
        if !range.contains(&value) {
            let (what, (least, most)) = (Message::new(what), range.into_inner());
            return Err(self.error(say!("reader-out-of-range", what, least, most, found = written())));
        }
        if self.is_strict() && bytes[sign] == b'0' && end > 1 {
            return Err(self.error(say!("reader-leading-zero", value = value.to_string(), found = written())));
        }
        Ok(value)
    }

    /// The next number, which must be in `range` however the input is read.
    pub fn number(&mut self, what: MessageId, range: RangeInclusive<usize>) -> Parsed<usize> {
        self.separate();
        Ok(self.digits(what, *range.start() as i64..=*range.end() as i64)? as usize)
    }

    /// The next number: within the judge's `limits` when strict, else anything `solvable`.
    pub fn limited(
        &mut self,
        what: MessageId,
        limits: RangeInclusive<usize>,
        solvable: RangeInclusive<usize>,
    ) -> Parsed<usize> {
        self.number(what, if self.is_strict() { limits } else { solvable })
    }

    /// How many of something follow. The input may overstate it, so it must not size an allocation.
    pub fn count(&mut self, what: MessageId, limits: RangeInclusive<usize>) -> Parsed<usize> {
        self.limited(what, limits, 0..=i32::MAX as usize)
    }

    /// The end of a line, which only a strict reading requires.
    pub fn end_line(&mut self) -> Parsed<()> {
        if self.is_strict() && !self.rest().is_empty() {
            let ending = ["\n", "\r\n"].into_iter().find(|ending| self.rest().starts_with(ending));
            self.at += ending.map(str::len).ok_or_else(|| match self.at_line_end() {
                true => self.error_at(Place(self.at), say!("reader-trailing-space")),
                false => self.leftover(say!("reader-line-end")),
            })?;
        }
        Ok(())
    }

    /// As [`unexpected`](Self::unexpected), after any white space.
    pub fn leftover(&self, wanted: Message) -> InputError {
        let mut ahead = self.clone();
        ahead.skip_blanks();
        ahead.unexpected(wanted)
    }

    /// A test count on a line of its own, then that many tests.
    pub fn tests<T>(&mut self, mut test: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let count = self.count("reader-tests", 1..=i32::MAX as usize)?;
        self.end_line()?;
        (0..count).map(|_| test(self)).collect()
    }

    /// Refuses anything after the data, and gives the warnings.
    pub fn finish(self) -> Parsed<Vec<InputError>> {
        if !self.at_end() {
            return Err(self.leftover(say!("reader-input-end")).with_hint(say!("reader-check-counts")));
        }
        let warning = |&(place, what)| self.error_at(place, say!("reader-unspecified", what = Message::new(what)));
        Ok(self.warnings.iter().map(warning).collect())
    }

    /// A JSON array of at least one item. A lenient reading also takes braces, as in C++ and Java source.
    pub fn array<T>(&mut self, what: MessageId, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let (open, close): (&[u8], &[u8]) = if self.is_strict() { (b"[", b"]") } else { (b"[{", b"]}") };
        self.separate();
        self.symbol(open).ok_or_else(|| self.unexpected(say!("reader-array-start", what = Message::new(what))))?;
        let (opened, mut items) = (self.last, Vec::new());
        loop {
            self.separate();
            if !self.is_strict() && self.symbol(close).is_some() {
                break;
            }
            items.push(item(self)?);
            self.separate();
            if self.symbol(close).is_some() {
                break;
            }
            self.symbol(b",").ok_or_else(|| self.unexpected(say!("reader-array-rest", what = Message::new(what))))?;
        }
        self.last = opened;
        Ok(items)
    }
}

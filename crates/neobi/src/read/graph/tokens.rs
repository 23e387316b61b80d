//! Cuts JSON into tokens as it streams by, and with it the arrays that people paste from Python, Java or C.
//!
//! A JSON library would refuse those, and would lose the spelling of numbers, which here are names.

use std::borrow::Cow;

use super::fields::Passage;
use super::source::Source;
use crate::read::blocks::Block;
use crate::read::{ReadError, normalize};

/// The longest name.
const LONGEST_TOKEN: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// An opening bracket, with the one that will close it.
    Open(u8),
    Close(u8),
    Comma,
    Colon,
    /// A number or a bare word, in `Tokens::text`.
    Word,
    /// A string, in `Tokens::text`.
    Quoted,
    End,
}

/// A stream of tokens, of which one is current.
pub(super) struct Tokens<'s, 'a> {
    pub token: Token,
    pub text: String,
    pub line: u64,
    /// The line of the next unread character.
    reading_line: u64,
    buffer: Cow<'s, str>,
    at: usize,
    source: Option<&'s Source<'a>>,
    block: Block,
}

impl<'s, 'a> Tokens<'s, 'a> {
    /// The tokens of `start`, and then of the blocks of `source`, if there is one.
    pub fn new(start: Passage<'s>, source: Option<&'s Source<'a>>) -> Result<Self, ReadError> {
        let (buffer, line) = (Cow::Borrowed(start.text), start.line);
        let mut tokens = Self {
            token: Token::End,
            text: String::new(),
            line,
            reading_line: line,
            buffer,
            at: 0,
            source,
            block: Block::default(),
        };
        tokens.advance()?;
        Ok(tokens)
    }

    pub fn error(&self, cause: impl Into<String>) -> ReadError {
        ReadError::new(cause).at_line(self.line)
    }

    /// Makes the next token current.
    pub fn advance(&mut self) -> Result<(), ReadError> {
        loop {
            let Some(&byte) = self.buffer.as_bytes().get(self.at) else {
                if self.refill()? {
                    continue;
                }
                self.token = Token::End;
                return Ok(());
            };
            self.token = match byte {
                b' ' | b'\t' | b'\n' | 0x0C | b';' => {
                    self.reading_line += u64::from(byte == b'\n');
                    self.at += 1;
                    continue;
                }
                b'#' | b'`' | b'/' if byte != b'/' || self.buffer[self.at..].starts_with("//") => {
                    self.at += self.length_until(|rest| memchr::memchr(b'\n', rest))?;
                    continue;
                }
                b'[' => Token::Open(b']'),
                b'{' => Token::Open(b'}'),
                b'(' => Token::Open(b')'),
                b']' | b'}' | b')' => Token::Close(byte),
                b',' => Token::Comma,
                b':' => Token::Colon,
                // Java prints a map of lists as `{1=[2, 3]}`.
                b'=' if self.buffer[self.at..].starts_with("=[") => Token::Colon,
                b'"' | b'\'' => Token::Quoted,
                _ => Token::Word,
            };
            self.line = self.reading_line;
            match self.token {
                Token::Quoted => self.read_string(byte)?,
                Token::Word => self.read_word()?,
                _ => self.at += 1,
            }
            return Ok(());
        }
    }

    /// Lets `take` use up text from the current token on, which is a comma. It gives the length, and the line ends in it.
    pub fn skip_from_comma(&mut self, take: impl FnOnce(&str) -> (usize, u64)) -> Result<(), ReadError> {
        let (length, line_ends) = take(&self.buffer[self.at - 1..]);
        self.at = self.at - 1 + length;
        self.reading_line += line_ends;
        self.advance()
    }

    /// Appends the next block to what is still unread.
    fn refill(&mut self) -> Result<bool, ReadError> {
        if !self.source.map_or(Ok(false), |source| source.next_block(&mut self.block))? {
            return Ok(false);
        }
        self.buffer = Cow::Owned([&self.buffer[self.at..], self.block.text()].concat());
        self.at = 0;
        Ok(true)
    }

    /// The length of the token that begins here, whose end `find` knows. It may run on into the next block.
    fn length_until(&mut self, find: impl Fn(&[u8]) -> Option<usize>) -> Result<usize, ReadError> {
        loop {
            let rest = &self.buffer.as_bytes()[self.at..];
            if let Some(length) = find(rest) {
                return Ok(length);
            }
            let length = rest.len();
            if length > LONGEST_TOKEN {
                return Err(self.error("a name or a comment here is longer than 1 MiB"));
            }
            if !self.refill()? {
                return Ok(length);
            }
        }
    }

    fn read_word(&mut self) -> Result<(), ReadError> {
        let ends_word = |byte: &u8| {
            matches!(byte, b' ' | b'\t' | b'\n' | b',' | b':' | b';' | b'[' | b']' | b'{' | b'}' | b'(' | b')')
        };
        let mut length = self.length_until(|rest| rest.iter().position(ends_word))?;
        let (mut word, after) = self.buffer[self.at..].split_at(length);
        if let Some(key) = word.strip_suffix('=').filter(|_| after.starts_with('[')) {
            (word, length) = (key, key.len());
        } else if let Some(argument) = numpy_argument(word, after) {
            (word, length) = (argument.trim_matches(['\'', '"']), length + argument.len() + 2);
        }
        self.text.clear();
        self.text.push_str(word.trim());
        self.at += length;
        Ok(())
    }

    fn read_string(&mut self, quote: u8) -> Result<(), ReadError> {
        let length = self.length_until(|rest| {
            let mut escaped = true;
            rest.iter().position(|&byte| {
                let ends = byte == b'\n' || byte == quote && !escaped;
                escaped = byte == b'\\' && !escaped;
                ends
            })
        })?;
        if self.buffer.as_bytes().get(self.at + length) != Some(&quote) {
            return Err(self
                .error("a string is opened here and never closed")
                .with_remedy("check that the file is whole"));
        }
        let inside = &self.buffer[self.at + 1..self.at + length];
        self.text.clear();
        if inside.contains('\\') {
            let text =
                unescape(inside).ok_or_else(|| self.error("a string here has an escape that JSON does not know"))?;
            self.text.push_str(normalize(&text).trim());
        } else {
            self.text.push_str(inside.trim());
        }
        self.at += length + 1;
        Ok(())
    }
}

/// What stands in the brackets of a scalar as NumPy 2 prints it: `np.int64(7)`.
fn numpy_argument<'t>(word: &str, after: &'t str) -> Option<&'t str> {
    let inside = after.strip_prefix('(').filter(|_| word.starts_with("np."))?;
    let end = inside.find(['(', '[', '\n', ')'])?;
    inside[end..].starts_with(')').then(|| &inside[..end])
}

/// Decodes the inside of a string in either kind of quotes.
fn unescape(inside: &str) -> Option<String> {
    let mut json = String::from('"');
    let mut letters = inside.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => match letters.next()? {
                '\'' => json.push('\''),
                escaped => json.extend(['\\', escaped]),
            },
            '"' => json.push_str("\\\""),
            _ => json.push(letter),
        }
    }
    json.push('"');
    serde_json::from_str(&json).ok()
}

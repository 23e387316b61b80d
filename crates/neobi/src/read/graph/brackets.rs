//! Walks the lists and objects in a stream of tokens.

use super::tokens::{Token, Tokens};
use crate::read::{ReadError, quote};

/// How deep a value that is skipped may nest.
const DEEPEST: usize = 64;

/// A bracket that is open.
#[derive(Clone, Copy)]
pub(super) struct Bracket {
    pub close: u8,
    pub line: u64,
}

impl Tokens<'_, '_> {
    pub fn is_scalar(&self) -> bool {
        matches!(self.token, Token::Word | Token::Quoted)
    }

    pub fn unexpected(&self, expected: &str) -> ReadError {
        let found = match self.token {
            Token::Open(_) => "a list".to_owned(),
            Token::Close(bracket) => format!("'{}'", char::from(bracket)),
            Token::Comma => "','".to_owned(),
            Token::Colon => "':'".to_owned(),
            Token::Word | Token::Quoted => quote(&self.text),
            Token::End => {
                return self
                    .error(format!("the file ends where {expected} should follow"))
                    .with_remedy("it may be truncated");
            }
        };
        self.error(format!("expected {expected}, and found {found}"))
    }

    pub fn open(&mut self, expected: &str) -> Result<Bracket, ReadError> {
        let Token::Open(close) = self.token else { return Err(self.unexpected(expected)) };
        let bracket = Bracket { close, line: self.line };
        self.advance()?;
        Ok(bracket)
    }

    /// Moves to the next item inside `bracket`, or past its end. Commas are optional, since NumPy prints none.
    pub fn next_item(&mut self, bracket: Bracket) -> Result<bool, ReadError> {
        if self.token == Token::Comma {
            self.advance()?;
        }
        match self.token {
            Token::Close(close) if close == bracket.close => self.advance().map(|()| false),
            Token::Open(_) | Token::Word | Token::Quoted => Ok(true),
            _ => {
                Err(self.unexpected(&format!("the '{}' that closes line {}", char::from(bracket.close), bracket.line)))
            }
        }
    }

    /// Moves past `token` if it is current, and says whether it was.
    pub fn take(&mut self, token: Token) -> Result<bool, ReadError> {
        if self.token == token { self.advance().map(|()| true) } else { Ok(false) }
    }

    /// Takes a number, a word or a string into `into`.
    pub fn scalar(&mut self, expected: &str, into: &mut String) -> Result<(), ReadError> {
        if !self.is_scalar() {
            return Err(self.unexpected(expected));
        }
        std::mem::swap(&mut self.text, into);
        self.advance()
    }

    /// Takes the name of a vertex into `into`.
    pub fn name(&mut self, into: &mut String) -> Result<(), ReadError> {
        let is_nothing =
            self.token == Token::Word && matches!(self.text.as_str(), "null" | "None" | "NaN" | "nan" | "...");
        if is_nothing || self.text.is_empty() {
            return Err(self.unexpected("a vertex"));
        }
        self.scalar("a vertex", into)
    }

    /// Takes a key and its colon.
    pub fn key(&mut self, into: &mut String) -> Result<(), ReadError> {
        self.scalar("a key", into)?;
        if self.take(Token::Colon)? { Ok(()) } else { Err(self.unexpected("':'")) }
    }

    /// Expects only what closes a call such as `np.array(..., dtype=int)`, or follows a list in source code.
    pub fn finish(&mut self, remedy: &str) -> Result<(), ReadError> {
        loop {
            match self.token {
                Token::End => return Ok(()),
                Token::Close(b')') | Token::Comma => self.advance()?,
                Token::Word if self.text.starts_with("dtype=") => self.advance()?,
                _ => return Err(self.unexpected("the end of the file").with_remedy(remedy)),
            }
        }
    }

    pub fn skip_value(&mut self) -> Result<(), ReadError> {
        let mut open = Vec::new();
        loop {
            match self.token {
                Token::Open(_) if open.len() == DEEPEST => {
                    return Err(self.error(format!("lists nest more than {DEEPEST} deep")));
                }
                Token::Open(_) => open.push(self.open("a value")?),
                Token::Word | Token::Quoted => self.advance()?,
                _ => return Err(self.unexpected("a value")),
            }
            loop {
                let Some(&innermost) = open.last() else { return Ok(()) };
                if self.take(Token::Colon)? || self.next_item(innermost)? {
                    break;
                }
                open.pop();
            }
        }
    }
}

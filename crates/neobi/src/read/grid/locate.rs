//! Finding the array among the declarations, calls and keys around it.

use super::lexer::{Lexer, Token};
use crate::read::{ReadError, Text};

/// An array is looked for inside this many objects, calls and blocks.
const MAX_WRAPPERS: usize = 8;

/// A pair of brackets, or several of a kind in a list, with what lies between.
#[derive(Clone)]
pub(super) struct Span<'a> {
    /// A lexer whose next token opens the span.
    pub(super) lexer: Lexer<'a>,
    pub(super) start: usize,
    pub(super) end: usize,
    /// It is a list of arrays that lacks its outer brackets.
    pub(super) is_bare_list: bool,
    bracket: u8,
    children: usize,
    has_binding: bool,
    has_cells: bool,
}

impl Span<'_> {
    fn length(&self) -> usize {
        self.end - self.start
    }

    /// Whether it is an object, a block or a call with the array inside.
    fn is_wrapper(&self) -> bool {
        self.children > 0 && !self.is_bare_list && (self.has_binding || (self.bracket == b'(' && self.children == 1))
    }

    /// Whether it has rows with cells, unlike a type such as `[[u8; 5]; 5]` or a call such as `print(f(x))`.
    fn could_be_grid(&self) -> bool {
        self.has_cells && !self.has_binding && self.children > usize::from(self.bracket == b'(')
    }
}

/// The longest bracketed span, looked for again inside it as long as it only wraps another.
pub(super) fn locate(text: &Text) -> Result<Span<'_>, ReadError> {
    let mut lexer = Lexer::new(text.as_str());
    let mut rival: Option<Span<'_>> = None;
    for wrappers in 0..MAX_WRAPPERS {
        let mut longest: Option<Span<'_>> = None;
        for_each_span(text, lexer, wrappers > 0, |span| {
            let shorter = if longest.as_ref().is_none_or(|longest| span.length() > longest.length()) {
                longest.replace(span)
            } else {
                Some(span)
            };
            rival = rival.take().or(shorter.filter(Span::could_be_grid));
        })?;
        let Some(span) = longest else { break };
        if span.is_wrapper() {
            lexer = span.lexer;
            lexer.next();
            continue;
        }
        return match rival {
            // A short list of cells, such as the moves, often stands beside a grid.
            Some(rival) if rival.length() * 2 > span.length() || !is_grid_like(&span) => {
                let error = text.error_at_offset(rival.start.max(span.start), "this is a second nested array");
                Err(error.with_remedy("keep only the grid in the file"))
            }
            _ => Ok(span),
        };
    }
    Err(text.error("there is no array here").with_remedy("write the grid as [[1, 0], [1, 1]], or name its --format"))
}

/// Whether the first row has more than two cells, so that this is no list of coordinates.
fn is_grid_like(span: &Span<'_>) -> bool {
    let first_row = span.lexer.clone().take_while(|token| !matches!(token, Token::Close(_)));
    first_row.filter(|token| matches!(token, Token::Bare(_) | Token::Quoted(_))).count() > 2
}

/// Visits the spans at the lexer's level, up to the bracket that closes it.
fn for_each_span<'a>(
    text: &Text,
    mut lexer: Lexer<'a>,
    is_inner: bool,
    mut visit: impl FnMut(Span<'a>),
) -> Result<(), ReadError> {
    // The last span, while the next could continue it as a list.
    let mut last: Option<Span<'a>> = None;
    loop {
        let before = lexer.clone();
        match lexer.next() {
            Some(Token::Open(bracket)) => {
                let span = measure(text, before, &mut lexer, bracket)?;
                let is_apart = |last: &Span<'_>| text.as_str()[last.end..span.start].contains([',', '\n']);
                match last.as_mut().filter(|last| last.bracket == bracket && is_apart(last)) {
                    Some(list) => {
                        (list.end, list.is_bare_list) = (span.end, true);
                        list.children += 1;
                    }
                    None => last.replace(span).into_iter().for_each(&mut visit),
                }
            }
            Some(Token::Comma) => {}
            token => {
                last.take().into_iter().for_each(&mut visit);
                match token {
                    Some(Token::Close(b'[' | b'{')) if !is_inner => {
                        let error = text.error_at_offset(lexer.start, "this bracket closes nothing");
                        return Err(error.with_remedy("check that the whole array was copied"));
                    }
                    Some(Token::Close(_)) if is_inner => return Ok(()),
                    None => return Ok(()),
                    _ => {}
                }
            }
        }
    }
}

/// Moves the lexer past the bracket that closes the one it has just read.
fn measure<'a>(text: &Text, before: Lexer<'a>, lexer: &mut Lexer<'a>, bracket: u8) -> Result<Span<'a>, ReadError> {
    let start = lexer.start;
    let (mut depth, mut children, mut has_binding, mut has_cells) = (1_usize, 0, false, false);
    while depth > 0 {
        match lexer.next() {
            Some(Token::Open(_)) => {
                children += usize::from(depth == 1);
                depth += 1;
            }
            Some(Token::Close(_)) => depth -= 1,
            Some(Token::Binding) => has_binding |= depth == 1,
            Some(Token::Comma) => has_cells |= depth > 1,
            Some(_) => {}
            None => {
                let error = text.error_at_offset(start, "this bracket is never closed");
                return Err(error.with_remedy("check that the whole array was copied"));
            }
        }
    }
    Ok(Span { lexer: before, start, end: lexer.end, is_bare_list: false, bracket, children, has_binding, has_cells })
}

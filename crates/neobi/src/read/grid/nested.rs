//! Grids as nested arrays: JSON, a literal pasted from source code, or what NumPy prints.

use super::flat;
use super::layout::Layout;
use super::lexer::{Lexer, Token};
use super::locate::{Span, locate};
use super::table::{self, Kind, RowLines, Table, count};
use super::values::{Value, Values};
use crate::read::{Note, ReadError, Text, quote};

const MAX_DEPTH: usize = 3;
/// How much of a text is searched for the start of an array.
const HEAD_BYTES: usize = 64 << 10;

/// Whether a bracket near the start opens on another or on a string, or the text ends in one.
pub(super) fn is_array(text: &str) -> bool {
    let opens_list = |(at, _): (usize, &str)| {
        let after = text[at + 1..].trim_ascii_start();
        let after_name = after.trim_start_matches(|c: char| c.is_ascii_alphabetic() || "._!".contains(c));
        after.starts_with(['[', '{', '(', '"', '\''])
            || (after_name.starts_with(['[', '(']) && after.starts_with(char::is_alphabetic))
    };
    let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
    text.trim_end_matches([' ', '\t', '\n', ';', ',']).ends_with([']', '}'])
        || head.match_indices(['[', '{', '(']).any(opens_list)
}

pub(super) fn read(text: &Text, notes: &mut Vec<Note>) -> Result<Table, ReadError> {
    if text.as_str().trim().is_empty() {
        return Err(table::empty(text.name()));
    }
    let span = locate(text)?;
    note_skipped_lines(text, &span, notes);
    let mut parser = Parser {
        text,
        lexer: span.lexer.clone(),
        end: span.end,
        values: Values::new(),
        lines: RowLines::default(),
        sides: [None; MAX_DEPTH],
        cell_depth: None,
        kind: Kind::Fields,
    };
    let bracket = if span.is_bare_list { None } else { parser.lexer.next().and_then(Token::bracket) };
    parser.list(0, bracket)?;
    let mut sides: Vec<u64> = parser.sides.iter().flatten().map(|&side| side as u64).collect();
    if let [columns] = sides[..] {
        let (rows, guess);
        (rows, parser.lines, guess) = flat::fold(text, &span, columns as usize);
        sides = vec![rows as u64, columns / rows as u64];
        notes.push(Note::new(format!("the array is flat, and was read as {guess}")).in_file(text.name()));
    }
    let shape = table::shape(text.name(), &sides)?;
    Ok(Table { name: text.name().to_owned(), shape, values: parser.values, kind: parser.kind, lines: parser.lines })
}

fn note_skipped_lines(text: &Text, span: &Span<'_>, notes: &mut Vec<Note>) {
    let (before, after) = (&text.as_str()[..span.start], &text.as_str()[span.end..]);
    let above = before.rsplit_once('\n').map_or("", |(above, _)| above);
    let below = after.split_once('\n').map_or("", |(_, below)| below);
    let first_words =
        |part: &'_ str| part.lines().map(str::trim).find(|line| line.contains(char::is_alphanumeric)).map(quote);
    for (part, place) in [(above, "above"), (below, "below")] {
        let skipped = first_words(part).map(|words| format!("the text {place} the array was skipped, from {words}"));
        notes.extend(skipped.map(|skipped| Note::new(skipped).in_file(text.name())));
    }
}

impl Token<'_> {
    fn bracket(self) -> Option<u8> {
        if let Token::Open(bracket) = self { Some(bracket) } else { None }
    }
}

struct Parser<'a> {
    text: &'a Text,
    lexer: Lexer<'a>,
    end: usize,
    values: Values,
    lines: RowLines,
    /// The length of the first list at each depth, which all others must share.
    sides: [Option<usize>; MAX_DEPTH],
    /// The depth of the lists that hold cells.
    cell_depth: Option<usize>,
    kind: Kind,
}

impl<'a> Parser<'a> {
    /// Reads the items of a list whose bracket has just been read, or of the outer list that has none.
    fn list(&mut self, depth: usize, bracket: Option<u8>) -> Result<(), ReadError> {
        let (start, line) = (self.lexer.start, self.lexer.line);
        if depth == MAX_DEPTH {
            return Err(self.error("the arrays are nested too deep").with_remedy("a grid has two or three levels"));
        }
        if depth == 0 && bracket == Some(b'[') && self.is_matlab() {
            return self.matlab_rows();
        }
        let (mut length, mut follows_comma) = (0, true);
        while bracket.is_some() || self.lexer.end < self.end {
            let token = self.lexer.next().ok_or_else(|| self.error("the array is never closed"))?;
            match token {
                Token::Close(closed) if Some(closed) == bracket => break,
                Token::Comma if follows_comma => {
                    return Err(self.error("a cell is missing before this comma").with_remedy("fill it in"));
                }
                Token::Comma => {}
                Token::Open(inner) => self.list(depth + 1, Some(inner))?,
                Token::Quoted(row) if self.is_packed_row(depth, row) => self.packed_row(depth + 1, row)?,
                Token::Quoted(cell) => self.cell(depth, cell)?,
                Token::Bare(word) if word.len() == 1 => self.cell(depth, word)?,
                Token::Bare(word) => self.word(depth, word)?,
                _ => return Err(self.unexpected()),
            }
            follows_comma = token == Token::Comma;
            length += usize::from(!follows_comma);
        }
        self.close(depth, length, start, line)
    }

    /// A bare word: a cell, or the start of `vec![`, `new int[] {`, `List.of(`, `array([` or `np.int64(`.
    fn word(&mut self, depth: usize, word: &'a str) -> Result<(), ReadError> {
        if word == "..." {
            return Err(self.error("NumPy left out cells here").with_remedy(
                "save the array with numpy.save, or print it after numpy.set_printoptions(threshold=sys.maxsize)",
            ));
        }
        if !word.starts_with(|c: char| c.is_ascii_alphabetic()) {
            let number = word.trim_end_matches(['f', 'F', 'd', 'L', 'u', 'U']);
            return self
                .cell(depth, if number.ends_with(|c: char| c.is_ascii_digit() || c == '.') { number } else { word });
        }
        let mut ahead = self.lexer.clone();
        if word == "new" {
            ahead.by_ref().find(|&token| token == Token::Open(b'{'));
            self.lexer = ahead;
            return self.list(depth + 1, Some(b'{'));
        }
        let Some(bracket) = ahead.next().and_then(Token::bracket).filter(|_| ahead.start == self.lexer.end) else {
            return self.cell(depth, word);
        };
        self.lexer = ahead.clone();
        match ahead.next() {
            Some(Token::Open(b'[')) if bracket == b'(' => {
                self.lexer = ahead;
                self.list(depth + 1, Some(b'['))?;
            }
            Some(Token::Bare(cell) | Token::Quoted(cell)) if word.starts_with("np.") => {
                self.lexer = ahead;
                self.cell(depth, cell)?;
            }
            Some(Token::Quoted(row)) if word == "list" => {
                self.lexer = ahead;
                self.packed_row(depth + 1, row)?;
            }
            _ => return self.list(depth + 1, Some(bracket)),
        }
        // What is left of the call, such as its dtype.
        self.lexer.find(|token| matches!(token, Token::Close(_)));
        Ok(())
    }

    #[inline]
    fn cell(&mut self, depth: usize, text: &str) -> Result<(), ReadError> {
        if *self.cell_depth.get_or_insert(depth) != depth {
            return Err(self.uneven(self.lexer.start));
        }
        self.values.push_text(text);
        Ok(())
    }

    /// A string is a whole row in the outer list. Further in, it is one only if it is drawn like a map.
    fn is_packed_row(&self, depth: usize, text: &str) -> bool {
        let is_drawn = || {
            text.len() > 1
                && text.contains(['#', '.'])
                && Value::parse(text).number().is_none()
                && !text.contains(char::is_lowercase)
        };
        self.cell_depth.map_or_else(|| depth == 0 || (depth == 1 && is_drawn()), |cell_depth| cell_depth == depth + 1)
    }

    fn packed_row(&mut self, depth: usize, row: &str) -> Result<(), ReadError> {
        if depth == MAX_DEPTH {
            return Err(self.uneven(self.lexer.start));
        }
        self.kind = Kind::Characters;
        Layout::Chars.cells(row).try_for_each(|cell| self.cell(depth, cell))?;
        self.close(depth, Layout::Chars.width(row), self.lexer.start, self.lexer.line)
    }

    /// Whether this is a flat list in which a semicolon ends a row.
    fn is_matlab(&self) -> bool {
        let mut marks =
            self.lexer.clone().filter(|token| matches!(token, Token::Open(_) | Token::Close(_) | Token::Semicolon));
        marks.next() == Some(Token::Semicolon)
    }

    fn matlab_rows(&mut self) -> Result<(), ReadError> {
        let (mut rows, mut length) = (0, 0);
        loop {
            match self.lexer.next() {
                Some(Token::Comma) => {}
                Some(Token::Bare(cell)) => {
                    self.cell(1, cell)?;
                    length += 1;
                }
                Some(token @ (Token::Semicolon | Token::Close(b'['))) => {
                    if length > 0 {
                        self.close(1, std::mem::take(&mut length), self.lexer.start, self.lexer.line)?;
                        rows += 1;
                    }
                    if token != Token::Semicolon {
                        return self.close(0, rows, self.lexer.start, self.lexer.line);
                    }
                }
                _ => return Err(self.unexpected()),
            }
        }
    }

    /// Holds a list that began at `start`, on `line`, to the length of the first at its depth.
    fn close(&mut self, depth: usize, length: usize, start: usize, line: u64) -> Result<(), ReadError> {
        if self.cell_depth.is_some_and(|cell_depth| cell_depth < depth) {
            return Err(self.uneven(start));
        }
        let is_row = *self.cell_depth.get_or_insert(depth) == depth;
        if is_row {
            self.lines.push(line);
        }
        let expected = *self.sides[depth].get_or_insert(length);
        if length == expected {
            return Ok(());
        }
        let (list, item) = if is_row { ("row", "cell") } else { ("layer", "row") };
        let cause = format!("this {list} has {}, where the first has {expected}", count(length, item));
        Err(self.text.error_at_offset(start, cause).with_remedy(format!("make all {list}s equally long")))
    }

    fn error(&self, cause: impl Into<String>) -> ReadError {
        self.text.error_at_offset(self.lexer.start, cause)
    }

    fn unexpected(&self) -> ReadError {
        let token = quote(&self.text.as_str()[self.lexer.start..self.lexer.end]);
        self.error(format!("{token} does not belong here")).with_remedy("write the grid as [[1, 0], [1, 1]]")
    }

    fn uneven(&self, offset: usize) -> ReadError {
        self.text.error_at_offset(offset, "cells and arrays are mixed here").with_remedy("nest every cell equally deep")
    }
}

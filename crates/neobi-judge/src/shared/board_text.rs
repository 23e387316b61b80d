//! Boards as judges write them.

use std::ops::RangeInclusive;

use neobi::grid::{Cell, Shape};
use neobi_words::{Message, say};

use super::Board;
use super::text::{join, lines};
use crate::problem::{InputError, MessageId, Parsed, Reader};

/// Which side a header gives first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum First {
    Rows,
    Columns,
}

/// Whether a space stands between two cells of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    Packed,
    Spaced,
}

/// What a header says of the board below it.
#[derive(Clone, Copy)]
pub struct Sides {
    pub rows: usize,
    pub columns: usize,
    pub first: First,
}

impl Sides {
    /// The longest side of a board whose cells are not listed, which a short input can declare.
    pub const MAX_UNLISTED_SIDE: usize = 20_000;

    /// Reads two sides, without the end of their line.
    pub fn read(reader: &mut Reader<'_>, first: First, limits: RangeInclusive<usize>) -> Parsed<Self> {
        let mut side = |what| reader.limited(what, limits.clone(), 1..=Shape::MAX_CELLS);
        let (rows, columns) = match first {
            First::Rows => (side("reader-rows")?, side("reader-columns")?),
            First::Columns => {
                let columns = side("reader-columns")?;
                (side("reader-rows")?, columns)
            }
        };
        Ok(Self { rows, columns, first })
    }

    /// Reads a header line of two sides.
    pub fn line(reader: &mut Reader<'_>, first: First, limits: RangeInclusive<usize>) -> Parsed<Self> {
        let sides = Self::read(reader, first, limits)?;
        reader.end_line()?;
        Ok(sides)
    }

    /// Reads the side of a square, without the end of its line.
    pub fn square(reader: &mut Reader<'_>, limits: RangeInclusive<usize>) -> Parsed<Self> {
        let side = reader.limited("reader-side", limits, 1..=Shape::MAX_CELLS)?;
        Ok(Self { rows: side, columns: side, first: First::Rows })
    }

    /// Reads a header line of one side.
    pub fn square_line(reader: &mut Reader<'_>, limits: RangeInclusive<usize>) -> Parsed<Self> {
        let sides = Self::square(reader, limits)?;
        reader.end_line().map(|()| sides)
    }

    pub fn on_rim(self, cell: Cell) -> bool {
        cell.row == 0 || cell.column == 0 || cell.row + 1 == self.rows || cell.column + 1 == self.columns
    }

    pub fn is_start_or_goal(self, cell: Cell) -> bool {
        cell == Cell::new(0, 0) || cell == Cell::new(self.rows - 1, self.columns - 1)
    }

    /// Reads the rows, each cell by `value`. Each row has a line to itself, unless all came pasted on the header's.
    pub fn board<T>(
        self,
        reader: &mut Reader<'_>,
        spacing: Spacing,
        mut value: impl FnMut(&mut Reader<'_>, Cell) -> Parsed<T>,
    ) -> Parsed<Board<T>> {
        let Self { rows, columns, first } = self;
        let hinted = |error: InputError| {
            if first == First::Columns && rows != columns {
                error.with_hint(say!("reader-columns-first"))
            } else {
                error
            }
        };
        let strict = reader.is_strict();
        let lined = strict || reader.at_line_end();
        let mut cells = Vec::new();
        for row in 0..rows {
            if reader.at_end() || (strict && reader.at_line_end()) {
                return Err(hinted(reader.unexpected(say!("reader-nth-row", number = row + 1, count = rows))));
            }
            for column in 0..columns {
                if lined && column > 0 && reader.at_line_end() {
                    return Err(hinted(reader.error(say!("reader-short-row", row = row + 1, found = column, columns))));
                } else if !strict || spacing == Spacing::Spaced {
                    reader.separate();
                }
                cells.push(value(reader, Cell::new(row, column))?);
            }
            if lined && !reader.at_line_end() {
                return Err(hinted(reader.leftover(say!("reader-row-end", row = row + 1, columns))));
            }
            reader.end_line()?;
        }
        Ok(Board { rows, columns, cells })
    }

    /// Reads rows of the characters in `alphabet`, and lets `check` refuse each cell. Spaced ones are digits from 0.
    pub fn symbols(
        self,
        reader: &mut Reader<'_>,
        spacing: Spacing,
        alphabet: &[u8],
        mut check: impl FnMut(&mut Reader<'_>, Cell, u8) -> Parsed<()>,
    ) -> Parsed<Board> {
        self.board(reader, spacing, |reader, cell| {
            let symbol = match spacing {
                Spacing::Spaced if reader.is_strict() => {
                    b'0' + reader.digits("reader-cell", 0..=alphabet.len() as i64 - 1)? as u8
                }
                _ => reader.symbol(alphabet).ok_or_else(|| {
                    let symbols = alphabet.iter().map(|&symbol| format!("'{}'", char::from(symbol)));
                    reader.unexpected(say!("reader-symbol", symbols = Message::any_of(symbols)))
                })?,
            };
            check(reader, cell, symbol)?;
            Ok(symbol)
        })
    }

    /// Reads rows of the characters in `alphabet`, in any arrangement.
    pub fn cells(self, reader: &mut Reader<'_>, spacing: Spacing, alphabet: &[u8]) -> Parsed<Board> {
        self.symbols(reader, spacing, alphabet, |_, _, _| Ok(()))
    }

    /// Reads packed rows in which each of the `pieces`, a character with its count and name, occurs that often.
    pub fn with_pieces(
        self,
        reader: &mut Reader<'_>,
        alphabet: &[u8],
        pieces: &[(u8, usize, MessageId)],
        mut check: impl FnMut(&mut Reader<'_>, Cell, u8) -> Parsed<()>,
    ) -> Parsed<Board> {
        let mut counts = [0; 256];
        let board = self.symbols(reader, Spacing::Packed, alphabet, |reader, cell, symbol| {
            if let Some(&(_, count, name)) = pieces.iter().find(|piece| piece.0 == symbol) {
                counts[usize::from(symbol)] += 1;
                if counts[usize::from(symbol)] > count {
                    let (name, symbol) = (Message::new(name), char::from(symbol));
                    return Err(reader.error(say!("reader-too-many-pieces", count, name, symbol)));
                }
            }
            check(reader, cell, symbol)
        })?;
        for &(symbol, count, name) in pieces {
            let (found, name, symbol) = (counts[usize::from(symbol)], Message::new(name), char::from(symbol));
            if found < count {
                return Err(reader.error(say!("reader-too-few-pieces", count, name, symbol, found)));
            }
        }
        Ok(board)
    }
}

impl Board {
    pub fn print_rows(&self, spacing: Spacing) -> String {
        let mut text = String::new();
        for row in self.cells.chunks(self.columns) {
            for (column, &symbol) in row.iter().enumerate() {
                text.extend((spacing == Spacing::Spaced && column > 0).then_some(' '));
                text.push(char::from(symbol));
            }
            text.push('\n');
        }
        text
    }

    /// The header line and the rows.
    pub fn print(&self, first: First, spacing: Spacing) -> String {
        let (a, b) = if first == First::Rows { (self.rows, self.columns) } else { (self.columns, self.rows) };
        format!("{a} {b}\n{}", self.print_rows(spacing))
    }
}

impl Board<i32> {
    pub fn print_rows(&self) -> String {
        lines(self.cells.chunks(self.columns).map(|row| join(row, " ")))
    }
}

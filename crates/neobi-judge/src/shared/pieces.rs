//! What a board must hold: pieces that stand on it exactly once, and open corners.

use neobi::grid::Cell;
use neobi_words::{Message, say};

use super::Board;
use crate::problem::{MessageId, Parsed, Reader};

impl Board {
    /// The board just read, if it holds each of `pieces`, a character with its name, exactly once.
    pub fn with_one_each(self, reader: &Reader<'_>, pieces: &[(u8, MessageId)]) -> Parsed<Self> {
        for &(piece, name) in pieces {
            let (found, name, symbol) = (self.find(piece).count(), Message::new(name), char::from(piece));
            match found {
                0 => return Err(reader.error(say!("reader-too-few-pieces", count = 1, name, symbol, found))),
                1 => {}
                _ => return Err(reader.error(say!("reader-too-many-pieces", count = 1, name, symbol))),
            }
        }
        Ok(self)
    }

    /// Refuses the board just read unless its first and last cell hold `open`.
    pub fn check_corners(&self, reader: &Reader<'_>, open: u8) -> Parsed<()> {
        let (start, goal) = self.corners();
        if self[start] != open || self[goal] != open {
            return Err(reader.error(say!("reader-corner-closed", open = char::from(open))));
        }
        Ok(())
    }

    /// Where a piece is that the reader has found.
    pub fn piece(&self, piece: u8) -> Cell {
        self.find(piece).next().expect("the reader requires it")
    }
}

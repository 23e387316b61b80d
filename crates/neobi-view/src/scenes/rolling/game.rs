//! The rules of a game of coins or marbles.

use neobi::grid::{Cell, Grid};
use neobi_ask::Distance;

/// A row and a column. A piece that fell off the board lies just outside it.
pub type Place = [isize; 2];

/// What rolls on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Roller {
    Coin,
    RedMarble,
    BlueMarble,
}

/// A game in which each press moves every piece the same way. One piece must drop, and not the blue marble.
pub struct Rolling<'a> {
    /// The walls.
    pub board: &'a Grid,
    /// Where a marble may drop.
    pub hole: Option<Cell>,
    /// Each piece, and where it starts.
    pub pieces: Vec<(Roller, Place)>,
    /// Where the pieces are after a press.
    pub press: &'a (dyn Fn(&[Place], char) -> Vec<Place> + Sync),
    /// The most presses that are allowed.
    pub limit: Option<Distance>,
    /// `U`, `D`, `L` or `R` for each press, or `None` if the game cannot be won.
    pub presses: Option<Vec<char>>,
}

impl Rolling<'_> {
    pub(super) fn has_dropped(&self, [row, column]: Place) -> bool {
        let cell = Cell::new(row as usize, column as usize);
        !self.board.shape().contains(cell) || self.hole == Some(cell)
    }
}

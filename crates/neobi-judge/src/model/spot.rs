//! Places on a field.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use neobi::grid::Cell;
use neobi_words::Message;

/// A change of layer, row and column.
pub type Offset = [i32; 3];

/// A place on a field. After a slip it may lie just outside.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot {
    pub layer: i32,
    pub row: i32,
    pub column: i32,
    /// The program's own indices less these. Python reads a negative index from the other end.
    pub(super) wrapped: Offset,
}

impl Spot {
    pub(super) fn new([layer, row, column]: Offset) -> Self {
        Self { layer, row, column, wrapped: [0; 3] }
    }

    pub(super) fn place(self) -> Offset {
        [self.layer, self.row, self.column]
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self::new([cell.layer, cell.row, cell.column].map(|index| index as i32))
    }
}

impl From<Spot> for Cell {
    /// A spot before the first row or column becomes one far past the last.
    fn from(spot: Spot) -> Self {
        Self::new_3d(spot.layer as usize, spot.row as usize, spot.column as usize)
    }
}

impl PartialEq for Spot {
    fn eq(&self, other: &Self) -> bool {
        self.place() == other.place()
    }
}

impl Eq for Spot {}

impl Ord for Spot {
    fn cmp(&self, other: &Self) -> Ordering {
        self.place().cmp(&other.place())
    }
}

impl PartialOrd for Spot {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Spot {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.layer, self.row, self.column).hash(hasher);
    }
}

/// The first or the last layer, row or column.
pub(super) fn side(axis: usize, is_last: bool) -> Message {
    let ids = [
        ["advice-first-layer", "advice-last-layer"],
        ["advice-first-row", "advice-last-row"],
        ["advice-first-column", "advice-last-column"],
    ];
    Message::new(ids[axis][usize::from(is_last)])
}

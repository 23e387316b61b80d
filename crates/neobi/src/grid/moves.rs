//! The move sets.

use std::fmt;

use super::{Cell, Shape};

/// Where one move can lead. Every set is symmetric: each move is undone by another.
///
/// A cell's successors come in the order given here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Up, down, left, right. The default in 2-D.
    Four,
    /// [`Four`](Self::Four), then up-left, up-right, down-left, down-right, as [`Corners`] allows.
    Eight,
    /// A chess knight's, in scan order. It jumps over walls.
    Knight,
    /// Hexagons in axial coordinates: [`Four`](Self::Four), then up-right and down-left.
    Hex,
    /// [`Eight`](Self::Eight) with no corner cut. In a [weighted](crate::Search::weighted) search a diagonal costs √2
    /// times as much as a straight move.
    Octile,
    /// Across a face: [`Four`](Self::Four), then to the layer before and the layer after. The default in 3-D.
    Six,
    /// [`Six`](Self::Six), then across each edge, in scan order.
    Eighteen,
    /// [`Eighteen`](Self::Eighteen), then across each corner, in scan order.
    TwentySix,
}

/// Which walls a diagonal of [`Moves::Eight`] may pass. It goes between two cells, each of which may be a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Corners {
    /// Even two walls.
    #[default]
    Always,
    /// One wall, but not two.
    One,
    /// No wall.
    Never,
}

/// A move as its change of layer, row and column.
pub(super) type Offset = [i8; 3];

const FLAT: [Offset; 8] =
    [[0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1], [0, -1, -1], [0, -1, 1], [0, 1, -1], [0, 1, 1]];
const HEX: [Offset; 6] = [[0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1], [0, -1, 1], [0, 1, -1]];
const KNIGHT: [Offset; 8] =
    [[0, -2, -1], [0, -2, 1], [0, -1, -2], [0, -1, 2], [0, 1, -2], [0, 1, 2], [0, 2, -1], [0, 2, 1]];
#[rustfmt::skip]
const SOLID: [Offset; 26] = [
    [0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1], [-1, 0, 0], [1, 0, 0],
    [-1, -1, 0], [-1, 0, -1], [-1, 0, 1], [-1, 1, 0], [0, -1, -1], [0, -1, 1],
    [0, 1, -1], [0, 1, 1], [1, -1, 0], [1, 0, -1], [1, 0, 1], [1, 1, 0],
    [-1, -1, -1], [-1, -1, 1], [-1, 1, -1], [-1, 1, 1], [1, -1, -1], [1, -1, 1], [1, 1, -1], [1, 1, 1],
];

impl Moves {
    /// The moves across a cell's sides.
    pub(super) fn sides(shape: Shape) -> Self {
        if shape.is_3d() { Self::Six } else { Self::Four }
    }

    pub(super) const fn is_3d(self) -> bool {
        matches!(self, Self::Six | Self::Eighteen | Self::TwentySix)
    }

    #[inline]
    pub(super) fn offsets(self) -> &'static [Offset] {
        match self {
            Self::Four => &FLAT[..4],
            Self::Eight | Self::Octile => &FLAT,
            Self::Knight => &KNIGHT,
            Self::Hex => &HEX,
            Self::Six => &SOLID[..6],
            Self::Eighteen => &SOLID[..18],
            Self::TwentySix => &SOLID,
        }
    }

    /// The most that one move changes a coordinate.
    pub(super) fn reach(self) -> usize {
        if self == Self::Knight { 2 } else { 1 }
    }
}

/// Writes `4`, `8`, `knight`, `hex`, `octile`, `6`, `18` or `26`.
impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Knight => f.write_str("knight"),
            Self::Hex => f.write_str("hex"),
            Self::Octile => f.write_str("octile"),
            _ => write!(f, "{}", self.offsets().len()),
        }
    }
}

impl Corners {
    /// Whether a diagonal may go between two cells.
    #[inline]
    pub(super) fn allow(self, first_is_open: bool, second_is_open: bool) -> bool {
        match self {
            Self::Always => true,
            Self::One => first_is_open | second_is_open,
            Self::Never => first_is_open & second_is_open,
        }
    }
}

#[inline]
pub(super) fn is_diagonal([_, rows, columns]: Offset) -> bool {
    rows != 0 && columns != 0
}

/// Where a move from a cell of the grid lands, if on the grid.
#[inline]
pub(super) fn destination(shape: Shape, wraps: bool, from: Cell, [layers, rows, columns]: Offset) -> Option<Cell> {
    let along = |place: usize, change: i8, extent: usize| match place.wrapping_add_signed(change.into()) {
        moved if moved < extent => Some(moved),
        moved => wraps.then(|| moved.wrapping_add(2 * extent) % extent),
    };
    Some(Cell {
        layer: along(from.layer, layers, shape.layers())?,
        row: along(from.row, rows, shape.rows())?,
        column: along(from.column, columns, shape.columns())?,
    })
}

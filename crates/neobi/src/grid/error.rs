//! What can be wrong with a grid.

use super::{Cell, Moves, Shape};

/// Why a grid could not be made or changed, or why a cell cannot be a source or a goal.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A side of the shape is 0.
    #[error("the grid has no cells: each side must be at least 1")]
    Empty,
    /// The shape has more than [`Shape::MAX_CELLS`] cells.
    #[error("a grid of {cells} cells is past the limit of {}: crop it or scale it down", Shape::MAX_CELLS)]
    #[non_exhaustive]
    TooLarge {
        /// The cells that were asked for.
        cells: u128,
    },
    /// An array does not have one value a cell.
    #[error("a {shape} grid needs {} values, but {found} were given", shape.cell_count())]
    #[non_exhaustive]
    WrongLength {
        /// The grid's shape.
        shape: Shape,
        /// The array's length.
        found: usize,
    },
    /// The cell is not on the grid.
    #[error("cell {} is off the {shape} grid: {}", name(*cell, *shape), valid_range(*cell, *shape))]
    #[non_exhaustive]
    OffGrid {
        /// The cell.
        cell: Cell,
        /// The grid's shape.
        shape: Shape,
    },
    /// The cell is a wall.
    #[error("cell {} is a wall", name(*cell, *shape))]
    #[non_exhaustive]
    Wall {
        /// The cell.
        cell: Cell,
        /// The grid's shape.
        shape: Shape,
    },
    /// The moves are for 3-D grids and this one is 2-D, or the other way round.
    #[error("the moves '{moves}' do not suit a {}", if moves.is_3d() {
        "2-D grid: use 4, 8, knight, hex or octile"
    } else {
        "3-D grid: use 6, 18 or 26"
    })]
    #[non_exhaustive]
    WrongDimension {
        /// The moves that were asked for.
        moves: Moves,
    },
    /// Only a 2-D grid with [`Moves::Four`] can have partitions.
    #[error("the moves '{moves}' do not suit walls between cells, which need a 2-D grid and the moves '4'")]
    #[non_exhaustive]
    PartitionedMoves {
        /// The moves that were asked for, or that the grid had.
        moves: Moves,
    },
    /// A grid cannot both wrap and have partitions.
    #[error("a grid with walls between cells cannot wrap: no move crosses its outer wall")]
    PartitionedWrap,
    /// A cost is negative, infinite or NaN.
    #[error("cell {} costs {cost}, but a cost must be a finite number, 0 or more", name(*cell, *shape))]
    #[non_exhaustive]
    BadCost {
        /// The cell.
        cell: Cell,
        /// The grid's shape.
        shape: Shape,
        /// Its cost.
        cost: f64,
    },
}

fn name(cell: Cell, shape: Shape) -> String {
    if shape.is_3d() { format!("{cell:#}") } else { cell.to_string() }
}

fn valid_range(cell: Cell, shape: Shape) -> String {
    let (axis, extent) = match cell {
        Cell { layer: 1.., .. } if !shape.is_3d() => return "a cell of a 2-D grid is row,column".into(),
        _ if cell.layer >= shape.layers() => ("layers", shape.layers()),
        _ if cell.row >= shape.rows() => ("rows", shape.rows()),
        _ => ("columns", shape.columns()),
    };
    format!("{axis} go from 0 to {}", extent - 1)
}

//! What can be wrong with a grid.

use super::{Cell, Moves, Shape};
use crate::search::Invalid;
use crate::sentence::Sentence;

/// Why a grid could not be made or changed, or why a cell cannot be a source or a goal.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
pub enum GridError {
    /// A side of the shape is 0.
    Empty,
    /// The shape has more than [`Shape::MAX_CELLS`] cells.
    #[non_exhaustive]
    TooLarge {
        /// The cells that were asked for.
        cells: u128,
    },
    /// An array does not have one value a cell.
    #[non_exhaustive]
    WrongLength {
        /// The grid's shape.
        shape: Shape,
        /// The array's length.
        found: usize,
    },
    /// The cell is not on the grid.
    #[non_exhaustive]
    OffGrid {
        /// The cell.
        cell: Cell,
        /// The grid's shape.
        shape: Shape,
    },
    /// The cell is a wall.
    #[non_exhaustive]
    Wall {
        /// The cell.
        cell: Cell,
        /// The grid's shape.
        shape: Shape,
    },
    /// The moves are for 3-D grids and this one is 2-D, or the other way round.
    #[non_exhaustive]
    WrongDimension {
        /// The moves that were asked for.
        moves: Moves,
    },
    /// Only a 2-D grid with [`Moves::Four`] can have partitions.
    #[non_exhaustive]
    PartitionedMoves {
        /// The moves that were asked for, or that the grid had.
        moves: Moves,
    },
    /// A grid cannot both wrap and have partitions.
    PartitionedWrap,
    /// A spacing does not have one step for each axis.
    #[non_exhaustive]
    SpacingLength {
        /// The grid's shape.
        shape: Shape,
        /// How many it has.
        found: usize,
    },
    /// A step of a spacing is not a number from 10⁻¹⁰⁰ to 10¹⁰⁰.
    #[non_exhaustive]
    BadStep {
        /// The step.
        step: f64,
    },
    /// An origin is not finite, or its grid is 3-D.
    BadOrigin,
    /// A spacing, a radius and smoothing need axes at right angles, which [`Moves::Hex`] lacks.
    Hexagons,
    /// A radius is negative, infinite or NaN.
    #[non_exhaustive]
    BadRadius {
        /// The radius.
        radius: f64,
    },
    /// A radius is measured from the centres of walls, and partitions have none.
    PartitionedRadius,
    /// The radius has closed the cell.
    #[non_exhaustive]
    NearWall {
        /// The cell.
        cell: Cell,
        /// The grid's shape.
        shape: Shape,
    },
    /// A path with a knight's moves or wrapped edges cannot be smoothed.
    Jumps,
    /// No move leads from one cell of a path to the next.
    #[non_exhaustive]
    NoMove {
        /// The earlier cell.
        from: Cell,
        /// The later cell.
        to: Cell,
        /// The grid's shape.
        shape: Shape,
    },
    /// A diagonal of a path cannot be made without touching a closed cell or one of another value.
    #[non_exhaustive]
    Squeezed {
        /// The earlier cell.
        from: Cell,
        /// The later cell.
        to: Cell,
        /// The grid's shape.
        shape: Shape,
        /// Moves whose paths on this grid can always be smoothed.
        moves: Moves,
    },
    /// A cost is negative, infinite or NaN.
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

sentences! {
    "engine" GridCause {
        Empty => "the grid has no cells: each side must be at least 1",
        TooLarge { cells: u128, limit: usize } =>
            "a grid of {cells} cells is past the limit of {limit}: crop it or scale it down",
        WrongLength { shape: String, cells: usize, found: usize } =>
            "a {shape} grid needs {cells} values, but {found} were given",
        MovesFor3d { moves: String } => "the moves '{moves}' do not suit a 2-D grid: use 4, 8, knight, hex or octile",
        MovesFor2d { moves: String } => "the moves '{moves}' do not suit a 3-D grid: use 6, 18 or 26",
        PartitionedMoves { moves: String } =>
            "the moves '{moves}' do not suit walls between cells, which need a 2-D grid and the moves '4'",
        SpacingLength { shape: String, axes: usize, found: usize } =>
            "a {shape} grid needs a spacing of {axes} numbers, one for each axis, but it has {found}",
        BadStep { step: String } => "the spacing has a step of {step}: give positive numbers, from 1e-100 to 1e100",
        BadOrigin => "an origin needs a 2-D grid, and finite numbers for x, y and yaw",
        Hexagons => "hexagons have no axes at right angles, which a spacing, a radius and smoothing need: use other moves",
        BadRadius { radius: String } => "the radius is {radius}, but must be a finite number, 0 or more",
        PartitionedRadius => "a radius is measured from the centres of walls, and walls between cells have none: leave it out",
        NearWall { cell: String } => "cell {cell} is within the radius of a wall: choose another, or a smaller radius",
        Jumps => "a knight's moves and wrapped edges jump, so their paths cannot be smoothed: use other moves, unwrapped",
        NoMove { from: String, to: String } => "this is no path: no move leads from {from} to {to}",
        Squeezed { from: String, to: String, moves: String } =>
            "the diagonal from {from} to {to} squeezes between closed cells, which no straight line may touch: use the moves '{moves}'",
        BadCost { cell: String, cost: String } =>
            "cell {cell} costs {cost}, but a cost must be a finite number, 0 or more",
    }
}

impl GridError {
    /// What it displays, for wording in another language.
    #[doc(hidden)]
    pub fn sentence(&self) -> Sentence {
        match *self {
            Self::Empty => GridCause::Empty.sentence(),
            Self::TooLarge { cells } => GridCause::TooLarge { cells, limit: Shape::MAX_CELLS }.sentence(),
            Self::WrongLength { shape, found } => {
                GridCause::WrongLength { shape: shape.to_string(), cells: shape.cell_count(), found }.sentence()
            }
            Self::OffGrid { cell, shape } => off_grid(cell, shape).sentence(),
            Self::Wall { cell, shape } => Invalid::Wall { cell: name(cell, shape) }.sentence(),
            Self::WrongDimension { moves } if moves.is_3d() => {
                GridCause::MovesFor3d { moves: moves.to_string() }.sentence()
            }
            Self::WrongDimension { moves } => GridCause::MovesFor2d { moves: moves.to_string() }.sentence(),
            Self::PartitionedMoves { moves } => GridCause::PartitionedMoves { moves: moves.to_string() }.sentence(),
            Self::PartitionedWrap => Invalid::PartitionedWrap.sentence(),
            Self::SpacingLength { shape, found } => {
                GridCause::SpacingLength { shape: shape.to_string(), axes: 2 + usize::from(shape.is_3d()), found }
                    .sentence()
            }
            Self::BadStep { step } => GridCause::BadStep { step: format!("{step:?}") }.sentence(),
            Self::BadOrigin => GridCause::BadOrigin.sentence(),
            Self::Hexagons => GridCause::Hexagons.sentence(),
            Self::BadRadius { radius } => GridCause::BadRadius { radius: radius.to_string() }.sentence(),
            Self::PartitionedRadius => GridCause::PartitionedRadius.sentence(),
            Self::NearWall { cell, shape } => GridCause::NearWall { cell: name(cell, shape) }.sentence(),
            Self::Jumps => GridCause::Jumps.sentence(),
            Self::NoMove { from, to, shape } => {
                GridCause::NoMove { from: name(from, shape), to: name(to, shape) }.sentence()
            }
            Self::Squeezed { from, to, shape, moves } => {
                let moves = moves.to_string();
                GridCause::Squeezed { from: name(from, shape), to: name(to, shape), moves }.sentence()
            }
            Self::BadCost { cell, shape, cost } => {
                GridCause::BadCost { cell: name(cell, shape), cost: cost.to_string() }.sentence()
            }
        }
    }
}

fn name(cell: Cell, shape: Shape) -> String {
    if shape.is_3d() { format!("{cell:#}") } else { cell.to_string() }
}

fn off_grid(at: Cell, size: Shape) -> Invalid {
    let (cell, shape) = (name(at, size), size.to_string());
    match at {
        Cell { layer: 1.., .. } if !size.is_3d() => Invalid::NoLayers { cell, shape },
        _ if at.layer >= size.layers() => Invalid::OffLayers { cell, shape, last: size.layers() - 1 },
        _ if at.row >= size.rows() => Invalid::OffRows { cell, shape, last: size.rows() - 1 },
        _ => Invalid::OffColumns { cell, shape, last: size.columns() - 1 },
    }
}

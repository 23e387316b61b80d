//! Mazes, maps, images and volumes.
//!
//! A [`Grid`] is a [`Space`](crate::Space) whose states are [`Cell`]s, so a [`Search`](crate::Search) asks it for paths,
//! distances and layers. It also finds its own [`Components`], and its [`Melting`]. A [`RuleSearch`] adds
//! [`Rules`], such as keys and walls to break.
//!
//! ```
//! use neobi::grid::{Cell, Grid, Shape};
//! use neobi::{Budget, Search};
//!
//! let maze = Grid::from_bytes(Shape::new(3, 4)?, &[
//!     1, 0, 1, 1,
//!     1, 0, 0, 0,
//!     1, 1, 1, 1,
//! ])?;
//! let path = Search::new(&maze, [Cell::new(0, 0)]).path_to(&Cell::new(2, 3))?.expect("there is a way");
//! assert_eq!(path.distance(), 5);
//! assert_eq!(maze.components(&Budget::new())?.sizes(), [6, 2]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every array, given or returned, has one entry a cell in *scan order*: along a row, then row by row, then layer by
//! layer.

mod active_tiles;
mod bits;
mod buffer_pool;
mod costs;
mod deltas;
mod dijkstra;
mod engine;
mod error;
mod label;
mod lanes;
mod mask;
mod melt;
mod moves;
mod partitions;
mod query;
mod radius;
mod regions;
mod route;
mod rules;
mod shape;
mod smooth;
mod space;
mod spacing;
mod tile_set;
mod tiling;
mod wave;

use std::fmt;

use bits::{Bits, Frame, low_bits};
use buffer_pool::{BufferPool, Buffers};
use costs::Costs;
use lanes::{Isa, Lanes, on_lanes};
use moves::Offset;
use partitions::Partitions;
use radius::Radius;
use regions::Values;
use route::{JumpBuffers, Reachability};
use spacing::Spacing;

pub use costs::StepCost;
pub use error::GridError;
pub use label::Components;
#[doc(hidden)]
pub use mask::MaskSearch;
pub use melt::Melting;
pub use moves::{Corners, Moves};
pub use regions::{Integer, Order};
pub use rules::{Action, Facing, Journey, Landmark, RuleError, RuleSearch, Rules};
pub use shape::{Cell, Shape};
pub use smooth::Smoothed;

/// A 2-D or 3-D array of open cells and walls, with a move set and, if wanted, a cost for entering each cell.
///
/// It takes about one bit a cell, and 8 bytes with costs. It also keeps the buffers of its searches, so that later ones
/// cost only what they touch. Any number of threads may search it at once.
///
/// ```
/// use neobi::Search;
/// use neobi::grid::{Cell, Grid, Moves, Shape};
///
/// let mut board = Grid::open(Shape::new(8, 8)?).with_moves(Moves::Knight)?;
/// let (corner, opposite) = (Cell::new(0, 0), Cell::new(7, 7));
/// assert_eq!(Search::new(&board, [corner]).distances()?.get(&opposite), Some(6));
///
/// board.set_open(Cell::new(1, 2), false)?;
/// board.set_open(Cell::new(2, 1), false)?;
/// assert_eq!(Search::new(&board, [corner]).path_to(&opposite)?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    frame: Frame,
    open: Bits,
    partitions: Option<Partitions>,
    values: Option<Values>,
    spacing: Option<Box<Spacing>>,
    origin: Option<[f64; 3]>,
    radius: Option<Radius>,
    step_cost: StepCost,
    costs: Costs,
    /// No open cell costs less than the first, or more than the second.
    cost_bounds: [f64; 2],
    isa: Isa,
    pool: BufferPool<Buffers>,
    jump_pool: BufferPool<Box<JumpBuffers>>,
    reachability: Reachability,
    moves: Moves,
    corners: Corners,
    wraps: bool,
}

impl Grid {
    /// A grid without walls.
    pub fn open(shape: Shape) -> Self {
        Self::build(shape, |frame, _| Bits::from_words(frame, |_, count| low_bits(count)))
    }

    /// Asks `is_open` once about each cell, in scan order.
    pub fn from_fn(shape: Shape, mut is_open: impl FnMut(Cell) -> bool) -> Self {
        Self::build(shape, |frame, _| {
            Bits::from_words(frame, |first, count| {
                let bit = |place| u64::from(is_open(Cell { column: first.column + place, ..first })) << place;
                (0..count).map(bit).sum()
            })
        })
    }

    /// From one byte a cell: 0 is a wall, and all else is open. This is the fastest way to make a grid.
    ///
    /// # Errors
    /// [`GridError::WrongLength`].
    pub fn from_bytes(shape: Shape, bytes: &[u8]) -> Result<Self, GridError> {
        shape.check_len(bytes.len())?;
        Ok(Self::build(shape, |frame, isa| Bits::from_bytes(frame, bytes, isa)))
    }

    /// From one value a cell, and a test that says which are open.
    ///
    /// # Errors
    /// [`GridError::WrongLength`].
    pub fn from_values<T>(shape: Shape, values: &[T], mut is_open: impl FnMut(&T) -> bool) -> Result<Self, GridError> {
        shape.check_len(values.len())?;
        Ok(Self::build(shape, |frame, isa| {
            on_lanes!(isa, V => Bits::from_words(frame, #[inline(always)] |first, count| {
                let mut bytes = [0; 64];
                for (byte, value) in bytes.iter_mut().zip(&values[shape.index_inside(first)..][..count]) {
                    *byte = u8::from(is_open(value));
                }
                V::pack(&bytes)
            }))
        }))
    }

    fn build(shape: Shape, open: impl FnOnce(&Frame, Isa) -> Bits) -> Self {
        let (frame, isa) = (Frame::new(shape), Isa::best());
        Self {
            frame,
            open: open(&frame, isa),
            partitions: None,
            values: None,
            spacing: None,
            origin: None,
            radius: None,
            step_cost: StepCost::Enter,
            costs: Costs::Unit,
            cost_bounds: [1.0; 2],
            isa,
            pool: BufferPool::default(),
            jump_pool: BufferPool::default(),
            reachability: Reachability::default(),
            moves: Moves::sides(shape),
            corners: Corners::default(),
            wraps: false,
        }
    }

    /// Changes the move set, which starts as [`Moves::Four`], or [`Moves::Six`] in 3-D.
    ///
    /// # Errors
    /// [`GridError::PartitionedMoves`], [`GridError::WrongDimension`], or [`GridError::Hexagons`] with a spacing or
    /// a radius.
    pub fn with_moves(self, moves: Moves) -> Result<Self, GridError> {
        if self.has_partitions() && moves != Moves::Four {
            return Err(GridError::PartitionedMoves { moves });
        }
        if moves.is_3d() != self.shape().is_3d() {
            return Err(GridError::WrongDimension { moves });
        }
        if moves == Moves::Hex && (self.spacing.is_some() || self.has_radius()) {
            return Err(GridError::Hexagons);
        }
        Ok(Self { moves, ..self.for_other_moves() })
    }

    /// Says which walls a diagonal may pass. Only [`Moves::Eight`] heeds it.
    #[must_use]
    pub fn with_corners(self, corners: Corners) -> Self {
        Self { corners, ..self.for_other_moves() }
    }

    /// Says whether opposite edges are joined, along every axis.
    ///
    /// No move leaves a grid with [partitions](Self::with_partitions). If one wraps, its searches and components fail.
    #[must_use]
    pub fn with_wrap(self, wraps: bool) -> Self {
        self.keeping_radius(|grid| Self { wraps, ..grid.for_other_moves() })
    }

    /// Drops what searches have learnt about where moves lead.
    fn for_other_moves(self) -> Self {
        Self { jump_pool: BufferPool::default(), reachability: Reachability::default(), ..self }
    }

    /// Drops what searches have learnt about which cells are open.
    fn for_other_walls(self) -> Self {
        Self { pool: BufferPool::default(), ..self.for_other_moves() }
    }

    /// Uses the kernels of a processor without AVX2, so that they can be tested and timed on one with it. Answers are
    /// the same.
    #[must_use]
    pub fn with_portable_kernels(self) -> Self {
        Self { isa: Isa::PORTABLE, ..self }
    }

    /// The size.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.frame.shape
    }

    /// The move set.
    #[inline]
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// The corner rule in force: [`Corners::Never`] for octile moves, and [`Corners::Always`] for any other set but
    /// [`Moves::Eight`].
    pub fn corners(&self) -> Corners {
        match self.moves {
            Moves::Eight => self.corners,
            Moves::Octile => Corners::Never,
            _ => Corners::Always,
        }
    }

    /// Whether opposite edges are joined.
    #[inline]
    pub fn wraps(&self) -> bool {
        self.wraps
    }

    /// The number of open cells. It counts them on each call, 64 at a time.
    pub fn open_count(&self) -> usize {
        self.open.count()
    }

    /// Whether `cell` is on the grid and no wall.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.shape().contains(cell) && self.open.get(self.frame.position(cell))
    }

    /// Checks that `cell` can be a source or a goal. A search does so too, and fails with the same text.
    ///
    /// # Errors
    /// [`GridError::OffGrid`], [`GridError::Wall`] or [`GridError::NearWall`].
    pub fn check(&self, cell: Cell) -> Result<(), GridError> {
        self.index(cell)?;
        match self.is_open(cell) {
            true => Ok(()),
            false if self.is_closed_by_radius(cell) => Err(GridError::NearWall { cell, shape: self.shape() }),
            false => Err(GridError::Wall { cell, shape: self.shape() }),
        }
    }

    /// Opens or closes a cell, in constant time. It keeps its cost.
    ///
    /// With a [radius](Self::with_radius) it takes a wall away or adds one, and the cells round it follow. That takes
    /// time linear in the cells within twice the radius.
    ///
    /// # Errors
    /// [`GridError::OffGrid`].
    pub fn set_open(&mut self, cell: Cell, is_open: bool) -> Result<(), GridError> {
        self.cover_cost(self.index(cell)?);
        if self.has_radius() {
            self.set_floor(cell, is_open);
        } else {
            self.set_bit(cell, is_open);
        }
        Ok(())
    }

    /// Changes one of the `open` cells, and what searches have kept of it.
    fn set_bit(&mut self, cell: Cell, is_open: bool) {
        let position = self.frame.position(cell);
        if self.open.get(position) != is_open {
            self.open.set(position, is_open);
            self.pool.iter_mut().for_each(|buffers| buffers.unseen.set(position, is_open));
            self.jump_pool.iter_mut().for_each(|buffers| buffers.forget_around(self.frame.shape, cell));
            self.outdate_regions();
            self.update_labels(cell);
        }
    }

    /// Whether a wave can move a whole tile at once.
    fn has_tile_moves(&self) -> bool {
        !self.wraps && !self.has_partitions() && !self.is_by_value() && self.moves != Moves::Knight
    }

    fn index(&self, cell: Cell) -> Result<usize, GridError> {
        let shape = self.shape();
        shape.index(cell).ok_or(GridError::OffGrid { cell, shape })
    }

    /// Each other cell that one move leads to, in the move set's order. A wall has none.
    #[inline]
    fn neighbours(&self, from: Cell) -> impl Iterator<Item = (Cell, Offset)> {
        let offsets = if self.is_open(from) { self.moves.offsets() } else { &[] };
        let (corners, wraps) = (self.corners(), self.wraps && !self.has_partitions());
        let is_open = |cell| self.open.get(self.frame.position(cell));
        offsets.iter().filter_map(move |&offset| {
            let to = moves::destination(self.shape(), wraps, from, offset).filter(|&to| to != from && is_open(to))?;
            let passes = corners == Corners::Always
                || !moves::is_diagonal(offset)
                || corners.allow(is_open(Cell { row: from.row, ..to }), is_open(Cell { row: to.row, ..from }));
            (passes && !self.separates(from, to)).then_some((to, offset))
        })
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("shape", &format_args!("{}", self.shape()))
            .field("moves", &self.moves)
            .field("corners", &self.corners())
            .field("wraps", &self.wraps)
            .field("has_partitions", &self.has_partitions())
            .field("is_by_value", &self.is_by_value())
            .field("spacing", &self.spacing())
            .finish_non_exhaustive()
    }
}

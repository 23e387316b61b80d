//! Walls between cells, as in a maze of rooms.

use super::bits::Bits;
use super::{Cell, Grid, GridError, Moves};
use crate::search::Invalid;

/// Two bits a position: whether a partition is on its right, and whether one is below it.
#[derive(Clone)]
pub(super) struct Partitions(Bits);

impl Partitions {
    /// The positions are side by side, or one is above the other.
    #[inline(always)]
    fn bit(a: usize, b: usize) -> usize {
        2 * a.min(b) + usize::from(a.abs_diff(b) > 1)
    }

    #[inline(always)]
    pub(super) fn are_between(&self, a: usize, b: usize) -> bool {
        self.0.get(Self::bit(a, b))
    }
}

impl Grid {
    /// Puts walls between cells, in place of any that were there. No move passes one, in either direction.
    ///
    /// It asks `is_parted` about each cell in scan order, with its right neighbour and then with its lower one, where it
    /// has them. Partitions take two bits a cell. The grid then keeps its four moves, and cannot wrap or melt.
    ///
    /// ```
    /// use neobi::Search;
    /// use neobi::grid::{Cell, Grid, Shape};
    ///
    /// let (left, right) = (Cell::new(0, 0), Cell::new(0, 1));
    /// let rooms = Grid::open(Shape::new(2, 2)?).with_partitions(|a, b| (a, b) == (left, right))?;
    /// assert!(rooms.is_parted(right, left));
    /// assert_eq!(Search::new(&rooms, [left]).distances()?.get(&right), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`GridError::PartitionedMoves`] unless the grid is 2-D with [`Moves::Four`], [`GridError::PartitionedWrap`], or
    /// [`GridError::PartitionedRadius`].
    pub fn with_partitions(mut self, mut is_parted: impl FnMut(Cell, Cell) -> bool) -> Result<Self, GridError> {
        if self.moves() != Moves::Four {
            return Err(GridError::PartitionedMoves { moves: self.moves() });
        }
        if self.wraps() {
            return Err(GridError::PartitionedWrap);
        }
        if self.has_radius() {
            return Err(GridError::PartitionedRadius);
        }
        let (frame, mut bits) = (self.frame, Bits::empty(2 * self.frame.len()));
        for cell in frame.shape.cells() {
            let after = [Cell::new(cell.row, cell.column + 1), Cell::new(cell.row + 1, cell.column)];
            for next in after.into_iter().filter(|&next| frame.shape.contains(next)) {
                bits.set(Partitions::bit(frame.position(cell), frame.position(next)), is_parted(cell, next));
            }
        }
        self.partitions = Some(Partitions(bits));
        Ok(self.for_other_moves())
    }

    /// Whether it was made by [`with_partitions`](Self::with_partitions), even if that parted no cells.
    #[inline]
    pub fn has_partitions(&self) -> bool {
        self.partitions.is_some()
    }

    /// Whether a partition lies between two cells, in either order. It is false unless they share a side on the grid.
    #[inline]
    pub fn is_parted(&self, a: Cell, b: Cell) -> bool {
        self.partitions.as_ref().is_some_and(|partitions| {
            self.shape().contains(a)
                && self.shape().contains(b)
                && a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1
                && partitions.are_between(self.frame.position(a), self.frame.position(b))
        })
    }

    /// [`with_wrap`](Self::with_wrap) cannot fail, so each question checks this instead.
    pub(super) fn check_wrap(&self) -> Result<(), crate::Error> {
        if self.wraps() && self.has_partitions() {
            return Err(Invalid::PartitionedWrap.into());
        }
        Ok(())
    }
}

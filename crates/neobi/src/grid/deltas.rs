//! A grid's moves as changes of position, for the kernels that go cell by cell.

use super::moves::{self, Offset};
use super::{Cell, Corners, Grid};

const MAX_MOVES: usize = 26;

pub(super) struct MoveDeltas<'a> {
    grid: &'a Grid,
    offsets: &'static [Offset],
    deltas: [isize; MAX_MOVES],
    corners: Corners,
    /// Whether a corner or a partition can stop a move between open cells.
    has_barriers: bool,
}

impl<'a> MoveDeltas<'a> {
    pub(super) fn of(grid: &'a Grid) -> Self {
        let (offsets, mut deltas) = (grid.moves().offsets(), [0; MAX_MOVES]);
        deltas.iter_mut().zip(offsets).for_each(|(delta, &offset)| *delta = grid.frame.delta(offset));
        let corners = grid.corners();
        Self { grid, offsets, deltas, corners, has_barriers: corners != Corners::Always || grid.has_partitions() }
    }

    pub(super) fn len(&self) -> usize {
        self.offsets.len()
    }

    /// The moves, if there are `N` and they are the same from every cell.
    pub(super) fn plain<const N: usize>(&self) -> Option<[isize; N]> {
        let is_plain = !self.grid.wraps() && !self.has_barriers;
        self.deltas[..self.len()].try_into().ok().filter(|_| is_plain)
    }

    /// Gives each position that a move leads to, with the move. Walls are among them, but no move past a barrier.
    #[inline(always)]
    pub(super) fn for_each(&self, from: u32, mut visit: impl FnMut(usize, Offset)) {
        let Self { grid, has_barriers, .. } = *self;
        if grid.wraps() && self.is_near_edge(grid.frame.cell(from)) {
            return self.across_edges(from, &mut visit);
        }
        let from = from as usize;
        for (&offset, &delta) in self.offsets.iter().zip(&self.deltas) {
            let to = from.wrapping_add_signed(delta);
            if !(has_barriers && self.is_barred(from, to, offset)) {
                visit(to, offset);
            }
        }
    }

    #[inline(always)]
    fn is_barred(&self, from: usize, to: usize, offset: Offset) -> bool {
        if !moves::is_diagonal(offset) {
            return self.grid.partitions.as_ref().is_some_and(|partitions| partitions.are_between(from, to));
        }
        let (open, sideways) = (&self.grid.open, isize::from(offset[2]));
        !self.corners.allow(open.get(from.wrapping_add_signed(sideways)), open.get(to.wrapping_add_signed(-sideways)))
    }

    #[inline(always)]
    fn is_near_edge(&self, cell: Cell) -> bool {
        self.grid.shape().is_on_border(cell, self.grid.moves().reach())
    }

    #[inline(always)]
    fn across_edges(&self, from: u32, visit: &mut impl FnMut(usize, Offset)) {
        let (found, count) = self.wrapped_neighbours(from);
        found[..count].iter().for_each(|&(to, offset)| visit(to, offset));
    }

    #[cold]
    fn wrapped_neighbours(&self, from: u32) -> ([(usize, Offset); MAX_MOVES], usize) {
        let (frame, mut found, mut count) = (&self.grid.frame, [(0, [0; 3]); MAX_MOVES], 0);
        for (to, offset) in self.grid.neighbours(frame.cell(from)) {
            found[count] = (frame.position(to), offset);
            count += 1;
        }
        (found, count)
    }
}

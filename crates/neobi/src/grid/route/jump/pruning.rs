//! Which moves are worth making, after a move in a given direction.
//!
//! Of equal paths only those are followed that make their diagonal moves first, or with four moves their vertical ones.
//! A move is left out if the cell before has another way to its end that is shorter, or as short and ends in a move that
//! is never left out for a tie. So whichever of several shortest ways into a cell is kept, all beyond it is still reached.

use crate::grid::{Corners, Grid, Moves};

/// Clockwise from the right, so the even ones are straight.
pub(super) type Direction = usize;

/// The change of row and of column in each direction.
pub(super) const STEPS: [[isize; 2]; 8] = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];

/// In place of the direction of a source's last move.
pub(super) const NO_DIRECTION: Direction = 8;

const STRAIGHT: u8 = 0b0101_0101;
const HORIZONTAL: u8 = 0b0001_0001;

/// For 3 x 3 bits in scan order, the directions from the middle that lead to a set one.
const DIRECTIONS: [u8; 512] = {
    let (mut table, mut place) = ([0; 512], 0);
    while place < 8 * 512 {
        let (cells, direction) = (place / 8, place % 8);
        let [rows, columns] = STEPS[direction];
        table[cells] |= ((cells >> (4 + 3 * rows + columns) & 1) << direction) as u8;
        place += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub(super) struct Pruning {
    /// `None` with four moves.
    corners: Option<Corners>,
}

impl Pruning {
    pub(super) fn of(grid: &Grid) -> Self {
        Self { corners: (grid.moves() != Moves::Four).then(|| grid.corners()) }
    }

    #[inline(always)]
    pub(super) fn has_diagonals(self) -> bool {
        self.corners.is_some()
    }

    /// Whether a path turns beside the last cell of a wall, rather than after it.
    #[inline(always)]
    pub(super) fn cuts_corners(self) -> bool {
        matches!(self.corners, Some(Corners::Always | Corners::One))
    }

    /// The directions that are scanned a word at a time. The others are swept cell by cell.
    #[inline(always)]
    pub(super) fn scanned(self) -> u8 {
        if self.has_diagonals() { STRAIGHT } else { HORIZONTAL }
    }

    /// The directions that are scanned from each cell of a sweep.
    #[inline(always)]
    pub(super) fn branches(self, sweep: Direction) -> [Direction; 2] {
        if self.has_diagonals() { [(sweep + 7) % 8, (sweep + 1) % 8] } else { [0, 4] }
    }

    /// Whether a sweep may go on from a cell, by whether its branches begin with an open cell.
    #[inline(always)]
    pub(super) fn may_pass(self, first_is_open: bool, second_is_open: bool) -> bool {
        self.corners.is_none_or(|corners| corners.allow(first_is_open, second_is_open))
    }

    /// Whether a sweep makes a node of a cell, by the lowest bits of its branches' planes. A goal stops both. Where
    /// corners may be cut, a path can also turn where either one stops.
    #[inline(always)]
    pub(super) fn stops_sweep(self, [first, second]: [u64; 2]) -> bool {
        (if self.cuts_corners() { first & second } else { first | second }) & 1 == 0
    }

    /// A bit for each direction to take from the cell at `position`.
    #[inline(always)]
    pub(super) fn successors(self, grid: &Grid, position: usize, arrival: Direction) -> u8 {
        let (stride, three) = (grid.frame.row_stride, |middle: usize| grid.open.window(middle - 1) as usize & 7);
        let open = DIRECTIONS[three(position - stride) | three(position) << 3 | three(position + stride) << 6];
        let legal = match self.corners {
            None => open & STRAIGHT,
            Some(Corners::Always) => open,
            Some(Corners::One) => open & (STRAIGHT | open.rotate_left(1) | open.rotate_right(1)),
            Some(Corners::Never) => open & (STRAIGHT | open.rotate_left(1) & open.rotate_right(1)),
        };
        if arrival == NO_DIRECTION {
            return legal;
        }
        // From here on, bit 0 is straight on, and bit `n` is `n` eighths of a turn to the right.
        let walls = !open.rotate_right(arrival as u32);
        let past = |wall: u8, turns: u8| (walls >> wall & 1) * turns;
        let is_swept = self.scanned() >> arrival & 1 == 0;
        let wanted = match (is_swept, self.cuts_corners()) {
            (false, false) => 1 | past(3, 0b0000_0110) | past(5, 0b1100_0000),
            (false, true) => 1 | past(2, 0b0000_0010) | past(6, 0b1000_0000),
            (true, false) if self.has_diagonals() => 0b1000_0011,
            (true, false) => 0b0100_0101,
            (true, true) => 0b1000_0011 | past(3, 0b0000_0100) | past(5, 0b0100_0000),
        };
        legal & wanted.rotate_left(arrival as u32)
    }
}

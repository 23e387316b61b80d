//! Where a straight line must stop: at a wall, at a goal, and where a shortest path may turn round the end of a wall.
//!
//! There is a *plane* of one bit a cell for each straight direction, transposed and mirrored so that the direction runs
//! towards higher bits. One piece of code then scans all four, a word at a time. A set bit is a cell that the line passes.
//! Planes start as zeros, and are filled a block at a time as scans arrive. So a set bit is always true, and a clear bit
//! is true once its block is filled.

use super::pruning::{Direction, Pruning, STEPS};
use crate::grid::bits::{Bits, low_bits, transpose};
use crate::grid::{Cell, Grid, Shape};
use crate::sys;

/// The side of a block.
const SIDE: usize = 64;

/// A load from any bit gives at least this many cells after the first.
const WINDOW: usize = 56;

/// A scan stops by itself after about this many cells, so that a short search stays near its ends.
const MAX_SCAN: usize = 8 * WINDOW;

pub(super) struct Stops {
    bytes: Vec<u8>,
    planes: [Plane; 4],
    filled: Bits,
    blocks_per_row: usize,
}

/// Where each cell's bit lies.
#[derive(Clone, Copy)]
pub(super) struct Plane {
    origin: isize,
    per_row: isize,
    per_column: isize,
}

impl Plane {
    #[inline(always)]
    pub(super) fn bit(self, row: usize, column: usize) -> usize {
        (self.origin + self.delta([row as isize, column as isize])) as usize
    }

    #[inline(always)]
    pub(super) fn delta(self, [rows, columns]: [isize; 2]) -> isize {
        rows * self.per_row + columns * self.per_column
    }
}

/// The rows and columns, in whole blocks.
fn extents(shape: Shape) -> [usize; 2] {
    [shape.rows(), shape.columns()].map(|extent| extent.next_multiple_of(SIDE))
}

impl Stops {
    /// `None` if the system refuses the memory.
    pub(super) fn new(shape: Shape) -> Option<Self> {
        // A word of zeros ends each line.
        let [rows, columns] = extents(shape).map(|extent| extent as isize);
        let (across, down) = (columns + 64, rows + 64);
        let (flat, upright) = (rows * across, columns * down);
        let planes = [
            Plane { origin: 0, per_row: across, per_column: 1 },
            Plane { origin: 2 * flat, per_row: 1, per_column: down },
            Plane { origin: flat + columns - 1, per_row: across, per_column: -1 },
            Plane { origin: 2 * flat + upright + rows - 1, per_row: -1, per_column: down },
        ];
        let (blocks_per_row, bytes) = (columns as usize / SIDE, sys::try_zeroed_vec(Self::bytes(shape))?);
        Some(Self { bytes, planes, filled: Bits::empty(rows as usize / SIDE * blocks_per_row), blocks_per_row })
    }

    pub(super) fn bytes(shape: Shape) -> usize {
        let [rows, columns] = extents(shape);
        rows / 4 * (columns + 64) + columns / 4 * (rows + 64) + size_of::<u64>()
    }

    #[inline(always)]
    pub(super) fn plane(&self, direction: Direction) -> Plane {
        self.planes[direction / 2 % 4]
    }

    /// The bits from `bit` on.
    #[inline(always)]
    pub(super) fn window(&self, bit: usize) -> u64 {
        let bytes = self.bytes[bit / 8..bit / 8 + 8].try_into().expect("a word has 8 bytes");
        u64::from_le_bytes(bytes) >> (bit % 8)
    }

    /// The number of moves to the next stop from the cell at `bit`, whose `window` is given.
    #[inline(always)]
    pub(super) fn scan(&self, bit: usize, window: u64) -> usize {
        let run = (window | 1).trailing_ones() as usize;
        if run <= WINDOW {
            return run;
        }
        let (mut next, end) = (bit + WINDOW, (bit + MAX_SCAN).min(8 * self.bytes.len()));
        while next < end {
            let run = self.window(next).trailing_ones() as usize;
            if run < WINDOW {
                return next + run - bit;
            }
            next += WINDOW;
        }
        next - bit
    }

    #[inline(always)]
    fn block(&self, row: usize, column: usize) -> usize {
        row / SIDE * self.blocks_per_row + column / SIDE
    }

    /// Fills a cell's block, and says whether that was still to do.
    #[inline(always)]
    pub(super) fn fill(&mut self, grid: &Grid, row: usize, column: usize) -> bool {
        let is_due = !self.filled.get(self.block(row, column));
        if is_due {
            self.fill_block(grid, row / SIDE * SIDE, column / SIDE * SIDE);
        }
        is_due
    }

    #[cold]
    fn fill_block(&mut self, grid: &Grid, top: usize, left: usize) {
        let (frame, pruning) = (&grid.frame, Pruning::of(grid));
        let (rows, inside) = ((frame.shape.rows() - top).min(SIDE), low_bits((frame.shape.columns() - left).min(SIDE)));
        // The block with a rim of one row, as it is one column to the left, in place, and one column to the right.
        let mut shifted = [[0; SIDE + 2]; 3];
        let first = frame.position(Cell::new(top, left)) - frame.row_stride - 1;
        for (shift, words) in shifted.iter_mut().enumerate() {
            for (row, word) in words[..rows + 2].iter_mut().enumerate() {
                *word = grid.open.window(first + row * frame.row_stride + shift) & inside;
            }
        }
        let towards = |direction: Direction| {
            let [rows, columns] = STEPS[direction % 8];
            &shifted[(1 + columns) as usize][(1 + rows) as usize..][..SIDE]
        };
        for direction in (0..8).filter(|direction| pruning.scanned() >> direction & 1 != 0) {
            // A turn needs an open cell just after a wall, on the right or on the left.
            let turns = if pruning.cuts_corners() { [1, 2, 7, 6] } else { [2, 3, 6, 5] };
            let [right, before_right, left_side, before_left] = turns.map(|turn| towards(direction + turn));
            let mut lines: [u64; SIDE] = std::array::from_fn(|row| {
                shifted[1][row + 1] & !(right[row] & !before_right[row] | left_side[row] & !before_left[row])
            });
            let (plane, is_upright, is_mirrored) = (self.plane(direction), direction % 4 == 2, direction >= 4);
            if is_upright {
                transpose(&mut lines);
            }
            for (line, word) in lines.into_iter().enumerate() {
                let bit = if is_upright { plane.bit(top, left + line) } else { plane.bit(top + line, left) };
                let word = if is_mirrored { word.reverse_bits() } else { word };
                self.bytes[bit / 64 * 8..][..8].copy_from_slice(&word.to_le_bytes());
            }
        }
        self.filled.set(self.block(top, left), true);
    }

    /// Sets a cell's bit in each plane, from the lowest of `passes`, and gives what they were.
    pub(super) fn replace(&mut self, Cell { row, column, .. }: Cell, passes: u8) -> u8 {
        let mut before = 0;
        for (place, plane) in self.planes.iter().enumerate() {
            let bit = plane.bit(row, column);
            let byte = &mut self.bytes[bit / 8];
            before |= (*byte >> (bit % 8) & 1) << place;
            *byte = *byte & !(1 << (bit % 8)) | (passes >> place & 1) << (bit % 8);
        }
        before
    }

    /// Forgets the bits that depend on whether `cell` is open.
    pub(super) fn forget_around(&mut self, shape: Shape, cell: Cell) {
        for row in cell.row.saturating_sub(1)..shape.rows().min(cell.row + 2) {
            for column in cell.column.saturating_sub(1)..shape.columns().min(cell.column + 2) {
                self.replace(Cell::new(row, column), 0);
                self.filled.set(self.block(row, column), false);
            }
        }
    }
}

//! Closes the walls of an array in a grid, whose bits are always in scan order.

use super::{Order, Regions};
use crate::grid::bits::{Bits, low_bits, transpose};
use crate::grid::lanes::on_lanes;
use crate::grid::{Cell, Grid};
use crate::ones::ones;
use crate::{sys, threads};

/// How many blocks along the first axis are read together: a cache line of bits.
const BLOCKS: usize = 8;

/// A thread is started only for this many cells.
const MIN_CELLS_PER_THREAD: usize = 1 << 22;

/// Closes the cells at the `closed` places.
pub(super) fn close(grid: &mut Grid, regions: &Regions, closed: &Bits, threads: usize) {
    let (shape, frame, isa, length) = (grid.shape(), grid.frame, grid.isa, regions.stored.columns());
    let window = |line: usize, along: usize| closed.window(line * length + along) & low_bits((length - along).min(64));
    if regions.order == Order::RowMajor {
        for (line, start) in shape.line_starts().enumerate() {
            for column in (0..length).step_by(64) {
                grid.open.remove_all(frame.position(start) + column, window(line, column));
            }
        }
        return;
    }
    // Blocks of 64 x 64 bits in the plane of the first axis and the columns are transposed. The first axis is shared out.
    let (rows, stride) =
        (shape.lines() / length, frame.delta(if shape.is_3d() { [1, 0, 0] } else { [0, 1, 0] }) as usize);
    let threads = threads.min(shape.cell_count().div_ceil(MIN_CELLS_PER_THREAD));
    let blocks = length.div_ceil(64 * threads).min(BLOCKS);
    let slabs = grid.open.words_mut()[frame.position(Cell::default()) / 64..].chunks_mut(blocks * stride);
    threads::for_each(threads, (0..length).step_by(64 * blocks).zip(slabs), |(top, open)| {
        let mut slab = [[0; 64]; BLOCKS];
        let slab = &mut slab[..blocks.min((length - top).div_ceil(64))];
        on_lanes!(isa, V => for row in 0..rows {
            for left in (0..shape.columns()).step_by(64) {
                let width = (shape.columns() - left).min(64);
                for column in 0..width {
                    // The same column's next row is far from any that was read.
                    sys::prefetch(closed.words(), (((left + column) * rows + row + 1) * length + top) / 64);
                    for (block, along) in slab.iter_mut().zip((top..).step_by(64)) {
                        block[column] = window((left + column) * rows + row, along);
                    }
                }
                for (number, block) in slab.iter_mut().enumerate() {
                    block[width..].fill(0);
                    let touched = block.iter().fold(0, |any, word| any | word);
                    if touched != 0 {
                        transpose(block);
                    }
                    for bit in ones(touched) {
                        let position = (64 * number + bit) * stride + row * frame.row_stride + left;
                        open[position / 64] &= !(block[bit] << (position % 64));
                    }
                }
            }
        });
    });
}

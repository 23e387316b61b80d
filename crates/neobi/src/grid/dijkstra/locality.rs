//! Keeps a search with costs from waiting for memory. Its front is spread over the whole of a large grid.

use crate::grid::Grid;
use crate::grid::bits::Bits;
use crate::sys;

/// The neighbours of a batch of this many cells do not fit the cache.
pub(super) const MIN_ORDERED_BATCH: usize = 1 << 14;

/// Drops the settled cells of a batch, and sorts the others by the high bits of their positions, so that neighbours are
/// read while they are in the cache.
#[inline(never)]
pub(super) fn order_by_position(batch: &mut Vec<u32>, spare: &mut Vec<u32>, unseen: &Bits) {
    const BINS: usize = 1 << 11;
    let shift = (64 * unseen.words().len()).div_ceil(BINS).next_power_of_two().ilog2();
    let (mut starts, mut kept) = ([0_u32; BINS + 2], 0);
    spare.resize(batch.len(), 0);
    for &position in &*batch {
        let is_kept = unseen.get(position as usize);
        spare[kept] = position;
        kept += usize::from(is_kept);
        starts[1 + (position >> shift) as usize] += u32::from(is_kept);
    }
    (0..=BINS).for_each(|bin| starts[bin + 1] += starts[bin]);
    batch.truncate(kept);
    for &position in &spare[..kept] {
        let start = &mut starts[(position >> shift) as usize];
        batch[*start as usize] = position;
        *start += 1;
    }
}

/// Asks for what is known of the rows beside a cell.
#[inline(always)]
pub(super) fn prefetch_around(grid: &Grid, keys: &[u64], unseen: &Bits, position: u32) {
    let (index, shape) = (grid.frame.index(position), grid.shape());
    let rows = |index: usize| {
        for index in [index.wrapping_sub(shape.columns()), index, index.wrapping_add(shape.columns())] {
            sys::prefetch(keys, index);
            grid.costs.prefetch(index);
        }
    };
    rows(index);
    if shape.is_3d() {
        rows(index.wrapping_sub(shape.rows() * shape.columns()));
        rows(index + shape.rows() * shape.columns());
        for layers in [-1, 0, 1] {
            sys::prefetch(
                unseen.words(),
                (position as usize).wrapping_add_signed(grid.frame.delta([layers, 0, 0])) / 64,
            );
        }
    }
}

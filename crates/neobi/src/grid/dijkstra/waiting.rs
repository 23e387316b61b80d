//! The cells of a search with costs that have a distance but are not settled. One may be there several times.
//!
//! Whole totals have a bucket each. With real ones, every move raises the total by more than a bucket is wide. Either way
//! the cells of a bucket cannot improve one another, and need no order. Costs that differ too much for a ring of buckets
//! go through a [`SortedQueue`].

use std::cmp::Reverse;

use super::sorted_queue::SortedQueue;
use crate::grid::Grid;
use crate::grid::costs::GridCost;

const MAX_BUCKETS: f64 = 4096.0;

/// A real bucket is a little narrower than it could be, so that rounding cannot put a move's two ends into one.
const MARGIN: f64 = 0.999;

/// The share of the least real cost that an estimate leaves out, so that every move raises the total.
const MIN_RISE: f64 = 1.0 / 16.0;

/// With a greater least cost, an estimate might not be exact in an `f64`.
const MAX_SCALE: f64 = (1 << 22) as f64;

/// How many of the newest cells make a batch, while moves keep leading into the same bucket.
const BEAM: usize = 4;

pub(super) enum Waiting {
    Ring(Ring),
    Sorted(SortedQueue),
}

pub(super) struct Ring {
    buckets: Vec<Vec<u32>>,
    per_cost: f64,
    /// Of the bucket whose turn it is.
    number: u64,
    /// The cells in `buckets`.
    count: usize,
    max_tied_batch: usize,
    /// The cells that the search began with and has not come to, each after its bucket's number, descending.
    later: Vec<(u64, u32)>,
}

impl Ring {
    #[inline(always)]
    fn number_of<C: GridCost>(&self, total: C) -> u64 {
        (total.real() * self.per_cost) as i64 as u64
    }

    #[inline(always)]
    fn bucket(&mut self, number: u64) -> &mut Vec<u32> {
        let last = self.buckets.len() - 1;
        &mut self.buckets[number as usize & last]
    }

    #[inline(always)]
    fn push(&mut self, number: u64, position: u32) {
        self.bucket(number).push(position);
        self.count += 1;
    }

    #[inline(always)]
    fn next_batch(&mut self, batch: &mut Vec<u32>) {
        let (max, tied) = (self.max_tied_batch, self.bucket(self.number));
        if tied.len() > max {
            batch.extend(tied.drain(tied.len() - max..));
        } else {
            if self.count == 0 {
                let Some(&(number, _)) = self.later.last() else { return };
                self.number = number;
            }
            loop {
                while let Some((number, position)) = self.later.pop_if(|cell| cell.0 <= self.number) {
                    self.push(number, position);
                }
                if !self.bucket(self.number).is_empty() {
                    break;
                }
                self.number += 1;
            }
            std::mem::swap(batch, self.bucket(self.number));
        }
        self.count -= batch.len();
    }
}

impl Waiting {
    /// For totals that are distances.
    pub(super) fn new(grid: &Grid) -> Self {
        let [least, max] = grid.cost_range();
        Self::with_width(if grid.has_real_costs() { least * MARGIN } else { 1.0 }, max, usize::MAX)
    }

    /// For totals that hold an estimate, with what each unit of its length may count. `None` if no estimate helps.
    pub(super) fn aimed(grid: &Grid) -> Option<(Self, f64)> {
        let ([least, max], [shortest, longest]) = (grid.cost_range(), grid.length_range());
        if !least.is_normal() || least > MAX_SCALE {
            return None;
        }
        if !grid.has_real_costs() {
            return Some((Self::with_width(1.0, max + least, BEAM), least));
        }
        let max_rise = max + least * (longest / shortest).max(2.0);
        let rise = (least * MIN_RISE).max(max_rise / (MAX_BUCKETS * MARGIN - 8.0));
        // Where even the widest buckets are too many, sorting needs no rise.
        let rise = if rise < least { rise } else { least * (1.0 - MARGIN) };
        Some((Self::with_width(rise * MARGIN, max_rise, usize::MAX), (least - rise) / shortest))
    }

    fn with_width(width: f64, max_rise: f64, max_tied_batch: usize) -> Self {
        let buckets = max_rise / width + 3.0;
        if buckets > MAX_BUCKETS || !width.is_normal() {
            return Self::Sorted(SortedQueue::default());
        }
        let buckets = vec![Vec::new(); (buckets as usize).next_power_of_two()];
        Self::Ring(Ring { buckets, per_cost: 1.0 / width, number: 0, count: 0, max_tied_batch, later: Vec::new() })
    }

    /// Adds a cell to begin with, whose total may be any. [`begin`](Self::begin) follows the last.
    pub(super) fn push_first<C: GridCost>(&mut self, position: u32, total: C) {
        match self {
            Self::Ring(ring) if ring.number_of(total) > 0 => ring.later.push((ring.number_of(total), position)),
            _ => self.push(position, total),
        }
    }

    pub(super) fn begin(&mut self) {
        if let Self::Ring(ring) = self {
            ring.later.sort_unstable_by_key(|&cell| Reverse(cell));
        }
    }

    #[inline(always)]
    pub(super) fn push<C: GridCost>(&mut self, position: u32, total: C) {
        match self {
            Self::Ring(ring) => ring.push(ring.number_of(total), position),
            Self::Sorted(queue) => queue.push(total.sort_key(), position),
        }
    }

    /// Replaces `batch` by cells whose distances are final, unless none is left.
    #[inline(always)]
    pub(super) fn next_batch(&mut self, batch: &mut Vec<u32>) -> bool {
        batch.clear();
        match self {
            Self::Ring(ring) => ring.next_batch(batch),
            Self::Sorted(queue) => batch.extend(queue.pop()),
        }
        !batch.is_empty()
    }

    /// A cell that is likely to come so many turns after the batch, if that is known.
    #[inline(always)]
    pub(super) fn upcoming(&self, turns: usize) -> Option<u32> {
        if let Self::Sorted(queue) = self { queue.upcoming(turns) } else { None }
    }

    pub(super) fn into_positions(self) -> Vec<u32> {
        match self {
            Self::Ring(ring) => {
                ring.buckets.into_iter().flatten().chain(ring.later.into_iter().map(|cell| cell.1)).collect()
            }
            Self::Sorted(queue) => queue.into_positions(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Ring(ring) => 2 * ring.count * size_of::<u32>() + size_of_val(&ring.later[..]),
            Self::Sorted(queue) => queue.bytes(),
        }
    }
}

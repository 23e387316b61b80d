//! A priority queue for totals that differ too much for buckets. It sorts only the nearest quarter of what waits.
//!
//! Entries beyond `bound` wait unsorted. When all others are taken, the least of them are selected and sorted, and the
//! greatest of those is the new bound. The few that arrive within the bound go through a small heap. So the order is a
//! heap's, but most entries are compared without branches, and are known some turns before they are taken.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// One in so many entries is sorted at a time.
const SHARE: usize = 4;
const MIN_SORTED: usize = 8;
const MIN_HEAP: usize = 64;

/// An entry is a key above a position.
#[derive(Default)]
pub(super) struct SortedQueue {
    /// Descending.
    near: Vec<u128>,
    late: BinaryHeap<Reverse<u128>>,
    far: Vec<u128>,
    bound: u128,
}

impl SortedQueue {
    #[inline(always)]
    pub(super) fn push(&mut self, key: u64, position: u32) {
        let entry = u128::from(key) << 64 | u128::from(position);
        if entry > self.bound { self.far.push(entry) } else { self.late.push(Reverse(entry)) }
    }

    /// The position with the least key, and of those the least.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<u32> {
        let is_spent = self.near.is_empty() && self.late.is_empty();
        // Among cheap cells, a bound that was set among dear ones would leave everything to the heap.
        if is_spent || self.late.len() > MIN_HEAP + (self.near.len() + self.far.len()) / 2 {
            self.refill();
        }
        let entry = match self.late.peek() {
            Some(Reverse(late)) if self.near.last().is_none_or(|near| late < near) => self.late.pop()?.0,
            _ => self.near.pop()?,
        };
        Some(entry as u32)
    }

    /// The position that is likely to be taken after so many others.
    #[inline(always)]
    pub(super) fn upcoming(&self, turns: usize) -> Option<u32> {
        self.near.iter().nth_back(turns).map(|&entry| entry as u32)
    }

    #[inline(never)]
    fn refill(&mut self) {
        self.far.extend(self.near.drain(..).chain(self.late.drain().map(|Reverse(entry)| entry)));
        let kept = self.far.len().saturating_sub(MIN_SORTED.max(self.far.len() / SHARE));
        if kept > 0 {
            self.far.select_nth_unstable_by_key(kept, |&entry| Reverse(entry));
        }
        self.near.extend(self.far.drain(kept..));
        self.near.sort_unstable_by_key(|&entry| Reverse(entry));
        self.bound = self.near.first().copied().unwrap_or(0);
    }

    pub(super) fn into_positions(self) -> Vec<u32> {
        let late = self.late.into_iter().map(|Reverse(entry)| entry);
        self.near.into_iter().chain(late).chain(self.far).map(|entry| entry as u32).collect()
    }

    pub(super) fn bytes(&self) -> usize {
        (self.near.capacity() + self.late.capacity() + self.far.capacity()) * size_of::<u128>()
    }
}

//! A queue of ids for keys that never fall below the last one taken (Ahuja, Mehlhorn, Orlin and Tarjan, "Faster
//! algorithms for the shortest path problem", 1990).
//!
//! Invariant: bucket `b` holds the keys whose highest bit that differs from the least key is `b`. So only the first
//! bucket that is not empty is ever looked at, and each of its keys then moves to an earlier one.

use super::Cost;

pub(super) struct RadixHeap<C> {
    least: C,
    /// The ids whose key counts as equal to the least. The latest leaves first.
    ties: Vec<u32>,
    buckets: Vec<Vec<(C, u32)>>,
    /// A bit for each bucket that is not empty.
    occupied: u128,
}

impl<C: Cost> RadixHeap<C> {
    pub(super) fn new() -> Self {
        Self { least: C::ZERO, ties: Vec::new(), buckets: vec![Vec::new(); 8 * size_of::<C>()], occupied: 0 }
    }

    /// The key of the id that was taken last, or 0.
    pub(super) fn least(&self) -> C {
        self.least
    }

    #[inline]
    pub(super) fn push(&mut self, key: C, id: u32) {
        if key <= self.least.with_slack() {
            return self.ties.push(id);
        }
        let bucket = (key.sort_key().into() ^ self.least.sort_key().into()).ilog2();
        self.buckets[bucket as usize].push((key, id));
        self.occupied |= 1 << bucket;
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<u32> {
        if self.ties.is_empty() && self.occupied != 0 {
            self.split_first_bucket();
        }
        self.ties.pop()
    }

    /// The id that is likely to leave next.
    #[inline]
    pub(super) fn peek(&self) -> Option<u32> {
        self.ties.last().copied()
    }

    fn split_first_bucket(&mut self) {
        let first = self.occupied.trailing_zeros() as usize;
        self.occupied &= self.occupied - 1;
        let mut bucket = std::mem::take(&mut self.buckets[first]);
        self.least = bucket.iter().fold(C::UNREACHED, |least, &(key, _)| if key < least { key } else { least });
        bucket.drain(..).for_each(|(key, id)| self.push(key, id));
        self.buckets[first] = bucket;
    }

    pub(super) fn bytes(&self) -> usize {
        let places: usize = self.buckets.iter().map(Vec::capacity).sum();
        places * size_of::<(C, u32)>() + self.ties.capacity() * size_of::<u32>()
    }
}

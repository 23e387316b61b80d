//! The waiting vertices of delta-stepping, in buckets of distances that are one *width* apart.
//!
//! The buckets just ahead form a ring of plain lists. What lies beyond the ring waits in a heap, so no spread of
//! weights makes a search visit many empty buckets: at worst it becomes Dijkstra's.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::marker::PhantomData;

use super::bits::Bits;
use super::weights::GraphCost;

const MAX_RING: usize = 4096;

pub(super) struct Buckets<C> {
    per_unit: f64,
    present: u64,
    /// Bucket `b` is at `b % ring.len()`, while it is fewer than `ring.len()` buckets ahead.
    ring: Vec<Vec<u32>>,
    occupied: Bits,
    /// Sort keys of distances, with their vertices.
    heap: BinaryHeap<Reverse<(u64, u32)>>,
    /// Whether the present bucket is in the heap, to be taken nearest first.
    is_strict: bool,
    len: usize,
    cost: PhantomData<C>,
}

impl<C: GraphCost> Buckets<C> {
    pub fn new(width: f64, vertices: usize) -> Self {
        let slots = vertices.next_power_of_two().clamp(64, MAX_RING);
        Self {
            per_unit: width.recip(),
            present: 0,
            ring: vec![Vec::new(); slots],
            occupied: Bits::new(slots),
            heap: BinaryHeap::new(),
            is_strict: false,
            len: 0,
            cost: PhantomData,
        }
    }

    /// Rounding may move a boundary, which does no harm: a greater distance never gets an earlier bucket.
    #[inline]
    fn bucket(&self, key: u64) -> u64 {
        (C::from_key(key).to_real() * self.per_unit) as u64
    }

    #[inline]
    fn slot(&self, bucket: u64) -> usize {
        bucket as usize & (self.ring.len() - 1)
    }

    /// Adds `vertex` at the distance whose sort key is `key`, which is not before the present bucket.
    #[inline]
    pub fn push(&mut self, vertex: u32, key: u64) {
        let bucket = self.bucket(key);
        let ahead = bucket - self.present;
        if ahead >= self.ring.len() as u64 || (self.is_strict && ahead == 0) {
            return self.heap.push(Reverse((key, vertex)));
        }
        let slot = self.slot(bucket);
        self.ring[slot].push(vertex);
        self.occupied.insert(slot as u32);
        self.len += 1;
    }

    /// Replaces `batch` with what waits in the present bucket, or only the nearest of that if it is strict.
    pub fn take(&mut self, batch: &mut Vec<u32>) {
        let slot = self.slot(self.present);
        batch.clear();
        std::mem::swap(batch, &mut self.ring[slot]);
        self.occupied.remove(slot as u32);
        self.len -= batch.len();
        while let Some(&Reverse((key, vertex))) = self.heap.peek()
            && self.bucket(key) == self.present
            && (batch.is_empty() || !self.is_strict)
        {
            batch.push(vertex);
            self.heap.pop();
        }
    }

    /// From now until it is empty, gives out the present bucket in order. Nothing may be waiting in its list.
    pub fn make_strict(&mut self) {
        self.is_strict = true;
    }

    /// Leaves the present bucket, which is empty, for the next that is not. Says whether there is one.
    pub fn advance(&mut self) -> bool {
        let slot = self.slot(self.present);
        // Without this, the buckets' capacities would add up to every vertex that was ever pushed.
        self.ring[slot].shrink_to(1024);
        let in_ring = self.occupied.first_from(slot as u32).or_else(|| self.occupied.first_from(0));
        let in_ring = in_ring.map(|next| self.present + self.slot(u64::from(next).wrapping_sub(slot as u64)) as u64);
        let in_heap = self.heap.peek().map(|&Reverse((key, _))| self.bucket(key));
        let Some(next) = in_ring.into_iter().chain(in_heap).min() else { return false };
        (self.present, self.is_strict) = (next, false);
        true
    }

    pub fn bytes(&self) -> usize {
        self.len * size_of::<u32>() + self.heap.len() * size_of::<(u64, u32)>()
    }
}

//! A hash table of ids whose slots can be prefetched, by linear probing.
//!
//! A slot holds 32 bits of the hash beside the id. So a new state costs one cache miss, and growing reads no state.

use crate::sys;

const FIRST_SLOTS: usize = 1 << 10;
/// A table with fewer slots fits in cache, where a collision costs more than room does.
const MIN_HALF_FULL_SLOTS: usize = 1 << 16;

pub(super) struct IdTable {
    /// The hash above one more than the id, or 0. The hash's highest bits give the first slot to try.
    slots: Vec<u64>,
    shift: u32,
    len: usize,
}

impl IdTable {
    /// A table of 2³² slots has room for this many ids, and for those of one more batch.
    pub(super) const MAX_IDS: usize = (1 << 31) - (1 << 16);

    pub(super) fn new() -> Self {
        Self { slots: vec![0; FIRST_SLOTS], shift: u32::BITS - FIRST_SLOTS.ilog2(), len: 0 }
    }

    #[inline]
    pub(super) fn prefetch(&self, hash: u32) {
        sys::prefetch(&self.slots, (hash >> self.shift) as usize);
    }

    /// The id with this hash for which `is_same` holds. If there is none, it adds the next id, counting from 0.
    #[inline]
    pub(super) fn find_or_add(&mut self, hash: u32, is_same: impl Fn(u32) -> bool) -> Option<u32> {
        let mut at = (hash >> self.shift) as usize;
        while let slot @ 1.. = self.slots[at] {
            if (slot >> 32) as u32 == hash && is_same(slot as u32 - 1) {
                return Some(slot as u32 - 1);
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
        self.len += 1;
        self.slots[at] = u64::from(hash) << 32 | self.len as u64;
        if self.len > self.capacity() {
            self.grow();
        }
        None
    }

    fn next_size(&self) -> usize {
        self.slots.len() * if self.slots.len() < MIN_HALF_FULL_SLOTS { 4 } else { 2 }
    }

    #[inline]
    fn capacity(&self) -> usize {
        self.slots.len() / if self.slots.len() < MIN_HALF_FULL_SLOTS { 4 } else { 2 }
    }

    /// Slots are nearly in the order of their hashes, so this reads and writes memory in order.
    #[cold]
    fn grow(&mut self) {
        let mut slots = sys::filled_vec(0, self.next_size());
        self.shift = u32::BITS - slots.len().ilog2();
        let mut kept = 0;
        for at in 0..self.slots.len() {
            self.slots[kept] = self.slots[at];
            kept += usize::from(self.slots[at] != 0);
        }
        for &slot in &self.slots[..kept] {
            let mut at = (slot >> 32 >> self.shift) as usize;
            while slots[at] != 0 {
                at = (at + 1) & (slots.len() - 1);
            }
            slots[at] = slot;
        }
        self.slots = slots;
    }

    /// The most that it holds during `more` additions.
    pub(super) fn bytes_after(&self, more: usize) -> usize {
        (self.slots.len() + if self.len + more > self.capacity() { self.next_size() } else { 0 }) * size_of::<u64>()
    }
}

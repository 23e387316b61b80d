//! One share of the states that the [`hashed`](super::hashed) kernel remembers.
//!
//! In an undirected space a successor lies in the layer before, this one or the next, so older layers are forgotten
//! (Korf, Zhang, Thayer and Hohwald 2005, "Frontier search").

use std::hash::{BuildHasher, Hash};
use std::mem;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::Limit;

pub(super) struct Shard<T> {
    forgets: bool,
    /// Where new states go: it holds the next layer if the shard forgets, and otherwise everything.
    table: HashTable<T>,
    /// The present layer and the one before, if the shard forgets.
    recent: [HashTable<T>; 2],
    /// The present layer and the next, if it does not.
    lists: [Vec<T>; 2],
}

impl<T: Clone + Eq + Hash> Shard<T> {
    pub(super) fn new(forgets: bool) -> Self {
        Self { forgets, table: HashTable::new(), recent: Default::default(), lists: Default::default() }
    }

    pub(super) fn present_layer(&self) -> impl Iterator<Item = &T> {
        self.recent[0].iter().chain(&self.lists[0])
    }

    pub(super) fn free_present_list(&mut self) {
        self.lists[0] = Vec::new();
    }

    /// Adds the unseen ones of `states` to the next layer, and counts them. The table may grow by `room` bytes.
    pub(super) fn insert_new(
        &mut self,
        states: &mut Vec<T>,
        hasher: &RandomState,
        room: usize,
    ) -> Result<usize, Limit> {
        let hash_of = |state: &T| hasher.hash_one(state);
        for layer in self.recent.iter().rev().filter(|layer| !layer.is_empty()) {
            states.retain(|state| layer.find(hash_of(state), |known| known == state).is_none());
        }
        let (len_before, size_before) = (self.table.len(), self.table.allocation_size());
        for state in states.drain(..) {
            if self.table.len() == self.table.capacity() {
                if 3 * self.table.allocation_size() - size_before > room {
                    return Err(Limit::Memory);
                }
                // The next layer is likely to be as wide as this one, but a guess must not break the limit.
                let likely = self.recent[0].len();
                let fits = (likely * 8 / 7).next_power_of_two() * (size_of::<T>() + 1) <= room;
                let more = if fits { likely.saturating_sub(self.table.len()).max(1) } else { 1 };
                crate::sys::allocate_fallibly(|| self.table.try_reserve(more, hash_of)).map_err(|_| Limit::Memory)?;
            }
            if let Entry::Vacant(place) = self.table.entry(hash_of(&state), |known| *known == state, hash_of) {
                if !self.forgets {
                    self.lists[1].push(state.clone());
                }
                place.insert(state);
            }
        }
        Ok(self.table.len() - len_before)
    }

    /// Makes the next layer the present one, and gives its size.
    pub(super) fn advance_layer(&mut self) -> usize {
        if self.forgets {
            self.recent.swap(0, 1);
            self.recent[0] = mem::take(&mut self.table);
        } else {
            self.lists.swap(0, 1);
            self.lists[1].clear();
        }
        self.recent[0].len() + self.lists[0].len()
    }

    /// Divides the states among `count` shards.
    pub(super) fn split(self, count: usize, hasher: &RandomState) -> Vec<Self> {
        let mut shards: Vec<_> = (0..count).map(|_| Self::new(self.forgets)).collect();
        let hash_of = |state: &T| hasher.hash_one(state);
        let [present, previous] = self.recent;
        for (which, table) in [self.table, present, previous].into_iter().enumerate() {
            for state in table {
                let hash = hash_of(&state);
                let shard = &mut shards[shard_of(hash, count)];
                let table = if which == 0 { &mut shard.table } else { &mut shard.recent[which - 1] };
                table.insert_unique(hash, state, hash_of);
            }
        }
        for (which, list) in self.lists.into_iter().enumerate() {
            list.into_iter().for_each(|state| shards[shard_of(hash_of(&state), count)].lists[which].push(state));
        }
        shards
    }

    pub(super) fn forgets(&self) -> bool {
        self.forgets
    }

    pub(super) fn table_bytes(&self) -> usize {
        self.table.allocation_size()
    }

    pub(super) fn bytes(&self, heap_bytes_each: usize) -> usize {
        let tables = [&self.table, &self.recent[0], &self.recent[1]];
        let tables = tables.map(|table| table.allocation_size() + table.len() * heap_bytes_each);
        let lists = self.lists.each_ref().map(|list| list.capacity() * size_of::<T>() + list.len() * heap_bytes_each);
        tables.into_iter().chain(lists).sum()
    }
}

/// Which of `count` shards, a power of two, a hash belongs to. The tables use the hash's lowest and highest bits.
#[inline]
pub(super) fn shard_of(hash: u64, count: usize) -> usize {
    (hash >> 40) as usize & (count - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_table_of_a_layer_keeps_to_its_room() {
        let (mut shard, hasher) = (Shard::<u64>::new(true), RandomState::default());
        assert!(matches!(shard.insert_new(&mut (0..10_000).collect(), &hasher, usize::MAX), Ok(10_000)));
        shard.advance_layer();
        assert!(matches!(shard.insert_new(&mut vec![10_000], &hasher, 1000), Ok(1)));
        assert!(shard.table_bytes() <= 1000);
    }
}

//! The states that a search has reached, numbered in the order of their arrival.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::Layout;
use crate::sys;

/// No state has this id.
pub(super) const NO_ID: u32 = u32::MAX;

/// A set of states that gives each a `u32` id. Each state is stored once, and the index holds only ids.
#[derive(Clone, Debug)]
pub(super) struct Visited<T> {
    states: Vec<T>,
    index: Index,
    hasher: RandomState,
    layout: Option<Layout<T>>,
    heap_bytes_each: usize,
}

#[derive(Clone, Debug)]
enum Index {
    Hashed(HashTable<u32>),
    /// One more than the id at each position of the layout, so that untouched pages mean "absent".
    Array(Vec<u32>),
}

impl<T: Eq + Hash> Visited<T> {
    pub(super) fn new(layout: Option<Layout<T>>, heap_bytes_each: usize) -> Self {
        let index = Index::Hashed(HashTable::new());
        Self { states: Vec::new(), index, hasher: RandomState::default(), layout, heap_bytes_each }
    }

    pub(super) fn of(states: impl Iterator<Item = T>) -> Self {
        let mut visited = Self::new(None, 0);
        for state in states {
            visited.insert(state);
        }
        visited
    }

    /// The state's id, and whether it is new. The caller keeps the count below [`NO_ID`].
    #[inline]
    pub(super) fn insert(&mut self, state: T) -> (u32, bool) {
        if matches!(&self.index, Index::Hashed(table) if table.len() == table.capacity()) {
            self.grow();
        }
        let id = self.states.len() as u32;
        match &mut self.index {
            Index::Hashed(table) => {
                let hash_of = |&id: &u32| self.hasher.hash_one(&self.states[id as usize]);
                match table.entry(self.hasher.hash_one(&state), |&id| self.states[id as usize] == state, hash_of) {
                    Entry::Occupied(known) => return (*known.get(), false),
                    Entry::Vacant(place) => drop(place.insert(id)),
                }
            }
            Index::Array(ids) => {
                let position = self.layout.and_then(|layout| layout.position_of(&state));
                match &mut ids[position.expect("successors lie in the layout") as usize] {
                    place @ 0 => *place = id + 1,
                    known => return (*known - 1, false),
                }
            }
        }
        self.states.push(state);
        (id, true)
    }

    #[inline]
    pub(super) fn id(&self, state: &T) -> Option<u32> {
        match &self.index {
            Index::Hashed(table) => {
                table.find(self.hasher.hash_one(state), |&id| self.states[id as usize] == *state).copied()
            }
            Index::Array(ids) => ids[self.layout?.position_of(state)? as usize].checked_sub(1),
        }
    }

    /// Builds a larger index from the list, which reads it in order and never holds two indexes at once.
    #[cold]
    fn grow(&mut self) {
        self.index = Index::Array(Vec::new());
        let numbered = self.states.iter().zip(0_u32..);
        self.index = match self.layout.filter(|layout| layout.suits_array(self.states.len())) {
            Some(layout) => {
                let mut ids = sys::zeroed_vec(layout.len());
                for (state, id) in numbered {
                    ids[layout.position_of(state).expect("successors lie in the layout") as usize] = id + 1;
                }
                Index::Array(ids)
            }
            None => {
                let mut table = HashTable::with_capacity((2 * self.states.len()).max(14));
                let hash_of = |&id: &u32| self.hasher.hash_one(&self.states[id as usize]);
                for (_, id) in numbered {
                    table.insert_unique(hash_of(&id), id, hash_of);
                }
                Index::Hashed(table)
            }
        };
    }

    /// What the set will hold after `more` insertions. Room in the list that was never written takes no memory.
    pub(super) fn bytes_after(&self, more: usize) -> usize {
        let len = self.states.len() + more;
        let index = match &self.index {
            Index::Hashed(table) if len > table.capacity() => 2 * table.allocation_size(),
            Index::Hashed(table) => table.allocation_size(),
            Index::Array(ids) => size_of_val(&ids[..]),
        };
        index + self.states.len() * (size_of::<T>() + self.heap_bytes_each)
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes_after(0)
    }
}

impl<T> Visited<T> {
    pub(super) fn len(&self) -> usize {
        self.states.len()
    }

    pub(super) fn layout(&self) -> Option<Layout<T>> {
        self.layout
    }

    /// The states, by id.
    pub(super) fn states(&self) -> &[T] {
        &self.states
    }

    pub(super) fn into_states(self) -> Vec<T> {
        self.states
    }
}

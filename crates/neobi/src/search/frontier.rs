//! The waiting states of a search with costs: 0-1 search and Dijkstra's method (1959) in one queue.
//!
//! Depths leave in ascending order. So the states that arrive by a move of cost 0 are already sorted among themselves,
//! and so are those that arrive by cost 1: each kind needs only a queue. Other costs go to a heap. Equal depths leave in
//! the order in which they came, exactly as from one stable heap.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::Cost;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Waiting<K> {
    /// The [`sort_key`](super::Arithmetic::sort_key) of the depth that the state had when it arrived.
    pub(super) key: K,
    arrival: u64,
    pub(super) id: u32,
}

pub(super) struct Frontier<C: Cost> {
    by_cost: [VecDeque<Waiting<C::SortKey>>; 2],
    heap: BinaryHeap<Reverse<Waiting<C::SortKey>>>,
    arrivals: u64,
}

impl<C: Cost> Frontier<C> {
    pub(super) fn new() -> Self {
        Self { by_cost: Default::default(), heap: BinaryHeap::new(), arrivals: 0 }
    }

    #[inline]
    pub(super) fn push(&mut self, id: u32, depth: C, last_cost: C) {
        let waiting = Waiting { key: depth.sort_key(), arrival: self.arrivals, id };
        self.arrivals += 1;
        if last_cost == C::ZERO || last_cost == C::ONE {
            self.by_cost[usize::from(last_cost == C::ONE)].push_back(waiting);
        } else {
            self.heap.push(Reverse(waiting));
        }
    }

    #[inline]
    pub(super) fn peek(&self) -> Option<Waiting<C::SortKey>> {
        let [zero, one] = self.by_cost.each_ref().map(VecDeque::front);
        [zero, one, self.heap.peek().map(|first| &first.0)].into_iter().flatten().min().copied()
    }

    /// Removes what [`peek`](Self::peek) gave.
    #[inline]
    pub(super) fn remove(&mut self, first: Waiting<C::SortKey>) {
        match self.by_cost.iter_mut().find(|queue| queue.front() == Some(&first)) {
            Some(queue) => drop(queue.pop_front()),
            None => drop(self.heap.pop()),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.by_cost[0].len() + self.by_cost[1].len() + self.heap.len()
    }

    pub(super) fn bytes(&self) -> usize {
        (self.by_cost[0].capacity() + self.by_cost[1].capacity() + self.heap.len()) * size_of::<Waiting<C::SortKey>>()
    }
}

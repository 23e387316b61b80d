//! The shortest way from the end of a prefix to a goal, for [`alternatives`](super::alternatives).
//!
//! It is A* (Hart, Nilsson and Raphael 1968), guided by the distances to the goals in the whole graph. A vertex's *key*
//! is the length of the whole path through it, if nothing further were blocked. An arc raises the key by its *detour*,
//! which is exactly 0 on a shortest way, with real weights too. So the search goes straight wherever that way is open.
//!
//! Invariant: no detour is negative, so keys leave the heap in ascending order and each is then final.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bits::Bits;
use super::csr::Graph;
use super::rows::Rows;
use crate::search::Query;
use crate::{Cost, Error, Limit, Progress, sys};

/// Arcs read between two checks of the whole budget.
const ARCS_PER_CHECK: usize = 1 << 12;

pub(super) enum Spur<C> {
    /// The key of a shortest path, and its vertices after the start.
    Found(C, Vec<u32>),
    /// A lower bound, and the arcs that were read to prove it.
    Paused(C, usize),
    Absent,
}

/// A sort key, that of the remaining distance, and a vertex. Of equal keys, the one nearest to a goal is first.
type Waiting<K> = Reverse<(K, K, u32)>;

pub(super) struct SpurSearch<'a, C: Cost, F> {
    rows: &'a Rows,
    query: &'a Query<'a, u32, C>,
    cost: F,
    /// Each vertex's distance to the goals. An avoided one has none.
    remaining: Vec<C>,
    goals: Bits,
    blocked: Bits,
    /// `UNREACHED` but for the vertices in `reached`.
    keys: Vec<C>,
    parents: Vec<u32>,
    reached: Vec<u32>,
    heap: BinaryHeap<Waiting<C::SortKey>>,
    arcs_unchecked: usize,
    /// An arc at which a key did not fit.
    overflow: Option<(u32, u32)>,
}

pub(super) fn fixed_bytes<C>(vertices: usize) -> usize {
    vertices * (2 * size_of::<C>() + size_of::<u32>()) + vertices / 4
}

impl<'a, C: Cost, F: Fn(&Rows, usize) -> C> SpurSearch<'a, C, F> {
    pub fn new(graph: &'a Graph, query: &'a Query<'a, u32, C>, goals: &[u32], remaining: Vec<C>, cost: F) -> Self {
        let vertices = graph.vertex_count();
        let mut goal_set = Bits::new(vertices);
        goals.iter().for_each(|&goal| _ = goal_set.insert(goal));
        Self {
            rows: graph.out_rows(),
            query,
            cost,
            remaining,
            goals: goal_set,
            blocked: Bits::new(vertices),
            keys: sys::filled_vec(C::UNREACHED, vertices),
            parents: sys::zeroed_vec(vertices),
            reached: Vec::new(),
            heap: BinaryHeap::new(),
            arcs_unchecked: ARCS_PER_CHECK,
            overflow: None,
        }
    }

    pub fn is_goal(&self, vertex: u32) -> bool {
        self.goals.contains(vertex)
    }

    /// Keeps searches from entering `vertex`, and says whether they could before.
    pub fn block(&mut self, vertex: u32) -> bool {
        self.arcs_unchecked += 1;
        self.blocked.insert(vertex)
    }

    pub fn unblock(&mut self, vertices: &[u32]) {
        vertices.iter().for_each(|&vertex| self.blocked.remove(vertex));
    }

    /// The cost of the lightest arc between two neighbours.
    pub fn lightest(&self, from: u32, to: u32) -> C {
        self.rows.lightest(from, to, &self.cost)
    }

    /// What [`search`](Self::search) finds at least, if it can find anything.
    pub fn lower_bound(&mut self, start: u32, length: C, taken: &[u32]) -> Option<C> {
        let key = length.plus(self.remaining[start as usize]);
        self.arcs_unchecked += self.rows.degree(start);
        self.rows.span(start).filter_map(|arc| self.follow(start, key, arc, taken)).min_by_key(|key| key.sort_key())
    }

    /// Searches on from a prefix that ends at `start` and has this `length`. The first move may enter none of `taken`.
    ///
    /// It pauses once it is past both the key and the number of arcs in `pause`. `progress` is that of the caller.
    pub fn search(
        &mut self,
        start: u32,
        length: C,
        taken: &[u32],
        pause: Option<(C::SortKey, usize)>,
        progress: Progress,
    ) -> Result<Spur<C>, Limit> {
        self.reached.drain(..).for_each(|vertex| self.keys[vertex as usize] = C::UNREACHED);
        self.heap.clear();
        let mut arcs = self.expand(start, length.plus(self.remaining[start as usize]), taken);
        while let Some(Reverse((sort_key, _, vertex))) = self.heap.pop() {
            let key = self.keys[vertex as usize];
            if key.sort_key() < sort_key {
                continue;
            }
            if self.is_goal(vertex) {
                let parent = |&vertex: &u32| Some(self.parents[vertex as usize]).filter(|&parent| parent != start);
                let mut vertices: Vec<_> = std::iter::successors(Some(vertex), parent).collect();
                vertices.reverse();
                return Ok(Spur::Found(key, vertices));
            }
            if pause.is_some_and(|(rival, allowance)| sort_key > rival && arcs > allowance) {
                return Ok(Spur::Paused(key, arcs));
            }
            self.check(progress)?;
            arcs += self.expand(vertex, key, &[]);
        }
        Ok(Spur::Absent)
    }

    /// Returns how many arcs it read.
    fn expand(&mut self, vertex: u32, key: C, taken: &[u32]) -> usize {
        for arc in self.rows.span(vertex) {
            let next = self.rows.targets[arc];
            if let Some(key) = self.follow(vertex, key, arc, taken).filter(|&key| key < self.keys[next as usize]) {
                self.reached.extend((self.keys[next as usize] == C::UNREACHED).then_some(next));
                (self.keys[next as usize], self.parents[next as usize]) = (key, vertex);
                self.heap.push(Reverse((key.sort_key(), self.remaining[next as usize].sort_key(), next)));
            }
        }
        self.arcs_unchecked += self.rows.degree(vertex);
        self.rows.degree(vertex)
    }

    /// The key that `arc` offers its target, unless no path may take it.
    #[inline]
    fn follow(&mut self, from: u32, key: C, arc: usize, taken: &[u32]) -> Option<C> {
        let to = self.rows.targets[arc];
        let remaining = self.remaining[to as usize];
        if remaining == C::UNREACHED || self.blocked.contains(to) || taken.binary_search(&to).is_ok() {
            return None;
        }
        let through = remaining.plus((self.cost)(self.rows, arc));
        let fits = through != C::UNREACHED && key != C::UNREACHED;
        let key = if fits { key.plus(through.minus(self.remaining[from as usize])) } else { C::UNREACHED };
        if key == C::UNREACHED && self.query.max_depth == C::UNREACHED {
            self.overflow.get_or_insert((from, to));
        }
        (key <= self.query.max_depth && key != C::UNREACHED).then_some(key)
    }

    /// Checks the budget if that is due, with what it holds added to the caller's `progress`.
    pub fn check(&mut self, progress: Progress) -> Result<(), Limit> {
        let states = progress.states + self.reached.len() as u64;
        if self.arcs_unchecked < ARCS_PER_CHECK {
            return self.query.budget.limits().check_states(states);
        }
        self.arcs_unchecked = 0;
        let lists = size_of_val(&self.reached[..]) + size_of_val(self.heap.as_slice());
        let memory = progress.memory + fixed_bytes::<C>(self.keys.len()) + lists;
        self.query.budget.check(Progress { states, memory, ..progress })
    }

    /// Fails if a path may have been left out because its length does not fit.
    pub fn check_overflow(&self) -> Result<(), Error> {
        self.overflow.map_or(Ok(()), |edge| Err(Error::Overflow { edge: Some(edge) }))
    }
}

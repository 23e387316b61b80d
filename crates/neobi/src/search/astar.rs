//! A* (Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost paths", 1968).
//!
//! A state waits under its *key*, its depth plus its estimate, and waits again whenever its depth falls. The highest key
//! that has been taken is the *bound*. Only an inconsistent heuristic gives keys below it. Those states go first, in the
//! order of their depths, so that none is expanded twice under one bound (Martelli, "On the complexity of admissible
//! search algorithms", 1977). Of equal keys the latest goes first, which follows one path towards the goal.
//!
//! Invariant: if no estimate is too high, a state of a shortest path waits at its true depth, with a key that is at
//! most that path's length. So the bound never passes that length, and the first goal to be taken is a nearest one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use foldhash::fast::RandomState;

use super::check_interval::CheckInterval;
use super::id_table::IdTable;
use super::moves::Side;
use super::path::Found;
use super::queue_search::overflow;
use super::radix_heap::RadixHeap;
use super::space::Outcome;
use super::visited::NO_ID;
use super::{Cost, Limit, Method, Path, Progress, Search, Space, Stopped};

/// Moves, estimates and expansions between two checks of the whole budget. Slow ones have the clock read in between.
const STEPS_PER_CHECK: usize = 1024;
/// Room from the start, since growing would take much of a short search's time.
const FIRST_STATES: usize = 256;
const FIRST_MOVES: usize = 16;

struct Node<T, C> {
    state: T,
    depth: C,
    estimate: C,
    parent: u32,
    has_estimate: bool,
    is_waiting: bool,
    was_expanded: bool,
}

pub(super) struct AStar<'s, S: Space, C: Cost> {
    search: &'s Search<'s, S, C>,
    nodes: Vec<Node<S::State, C>>,
    ids: IdTable,
    hasher: RandomState,
    /// Successors with their depths and hashes, gathered so that the cache misses of looking them up overlap.
    offers: Vec<(S::State, C, u32)>,
    /// The states whose depths the present expansion has set.
    improved: Vec<u32>,
    waiting: RadixHeap<C>,
    /// The states whose keys are below the bound, by the sort keys of their depths.
    behind: BinaryHeap<Reverse<(C::SortKey, u32)>>,
    steps: usize,
    next_check: usize,
    interval: CheckInterval,
    /// Moves whose sum did not fit. They matter only if their state is reached in no other way.
    overflows: Vec<(u32, S::State)>,
}

impl<'s, S: Space, C: Cost> AStar<'s, S, C> {
    pub(super) fn new(search: &'s Search<'_, S, C>) -> Self {
        Self {
            search,
            nodes: Vec::with_capacity(FIRST_STATES),
            ids: IdTable::new(),
            hasher: RandomState::default(),
            offers: Vec::with_capacity(FIRST_MOVES),
            improved: Vec::with_capacity(FIRST_MOVES),
            waiting: RadixHeap::with_capacity(FIRST_STATES),
            behind: BinaryHeap::new(),
            steps: 0,
            next_check: 1,
            interval: CheckInterval::new(),
            overflows: Vec::new(),
        }
    }

    pub(super) fn find(
        mut self,
        estimate: impl Fn(&S::State) -> Outcome<C, S>,
        is_goal: &mut dyn FnMut(&S::State) -> bool,
    ) -> Found<S, C> {
        let search = self.search;
        search.budget.announce(Method::AStar);
        search.sources.iter().for_each(|source| self.offer(source.clone(), C::ZERO));
        self.accept_offers(NO_ID);
        // The first source then waits last, and wins ties.
        self.improved.reverse();
        loop {
            self.enqueue_improved(&estimate)?;
            let Some(id) = self.take() else { return self.check_overflows().map(|()| None) };
            let node = &mut self.nodes[id as usize];
            if !std::mem::replace(&mut node.was_expanded, true) && is_goal(&node.state) {
                return Ok(Some(self.path_to(id)));
            }
            let checked = search.budget.limits().check_states(self.nodes.len() as u64).and_then(|()| self.step(id));
            checked.map_err(|limit| self.stopped(limit))?;
            self.expand(id)?;
        }
    }

    #[inline]
    fn take(&mut self) -> Option<u32> {
        loop {
            let id = self.behind.pop().map(|Reverse((_, id))| id).or_else(|| self.waiting.pop())?;
            if std::mem::take(&mut self.nodes[id as usize].is_waiting) {
                return Some(id);
            }
        }
    }

    #[inline]
    fn expand(&mut self, from: u32) -> Outcome<(), S> {
        let (search, node) = (self.search, &self.nodes[from as usize]);
        let (state, here, mut stop) = (node.state.clone(), node.depth, None);
        search.moves(
            Side::Forward,
            &state,
            #[inline(always)]
            |next, cost| {
                if stop.is_some() {
                    return;
                }
                match here.plus(cost) {
                    depth if depth > search.max_depth => {}
                    depth if depth == C::UNREACHED => self.overflows.push((from, next)),
                    depth => self.offer(next, depth),
                }
                if let Err(limit) = self.step(from) {
                    search.space.abandon_moves();
                    stop = Some(limit);
                }
            },
        )?;
        self.accept_offers(from);
        stop.map_or(Ok(()), |limit| Err(self.stopped(limit).into()))
    }

    /// The multiplication spreads the hash evenly over its highest bits, which linear probing needs.
    #[inline]
    fn hash(&self, state: &S::State) -> u32 {
        (self.hasher.hash_one(state).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
    }

    #[inline]
    fn offer(&mut self, state: S::State, depth: C) {
        let hash = self.hash(&state);
        self.ids.prefetch(hash);
        self.offers.push((state, depth, hash));
    }

    #[inline(always)]
    fn accept_offers(&mut self, parent: u32) {
        for (state, depth, hash) in self.offers.drain(..) {
            let Some(id) = self.ids.find_or_add(hash, |id| self.nodes[id as usize].state == state) else {
                self.improved.push(self.nodes.len() as u32);
                let (estimate, has_estimate, is_waiting, was_expanded) = (C::ZERO, false, false, false);
                self.nodes.push(Node { state, depth, estimate, parent, has_estimate, is_waiting, was_expanded });
                continue;
            };
            let node = &mut self.nodes[id as usize];
            if depth.with_slack() < node.depth {
                (node.depth, node.parent) = (depth, parent);
                self.improved.push(id);
            }
        }
    }

    /// Estimates are asked for only here, since a space that holds a lock cannot be called from inside itself.
    #[inline]
    fn enqueue_improved(&mut self, estimate: impl Fn(&S::State) -> Outcome<C, S>) -> Outcome<(), S> {
        for at in 0..self.improved.len() {
            let id = self.improved[at];
            self.step(id).map_err(|limit| self.stopped(limit))?;
            let node = &mut self.nodes[id as usize];
            if !node.has_estimate {
                (node.estimate, node.has_estimate) = (estimate(&node.state)?, true);
            }
            let key = node.depth.plus(node.estimate);
            if key > self.search.max_depth || node.estimate == C::UNREACHED {
                continue;
            }
            node.is_waiting = true;
            if node.was_expanded || key.with_slack() < self.waiting.least() {
                self.behind.push(Reverse((node.depth.sort_key(), id)));
            } else {
                self.waiting.push(key, id);
            }
        }
        self.improved.clear();
        Ok(())
    }

    /// Counts a step, and checks the budget if that is due. Any offers come from `parent`.
    #[inline]
    fn step(&mut self, parent: u32) -> Result<(), Limit> {
        self.steps += 1;
        if self.steps < self.next_check { Ok(()) } else { self.check(parent) }
    }

    #[cold]
    fn check(&mut self, parent: u32) -> Result<(), Limit> {
        self.accept_offers(parent);
        let whole_check = (self.steps + 1).next_multiple_of(STEPS_PER_CHECK);
        self.next_check = whole_check.min(self.steps + self.interval.next(STEPS_PER_CHECK));
        let budget = &self.search.budget;
        let progress = Progress::new(self.waiting.least().whole_steps(), self.nodes.len() as u64, self.bytes());
        // States and memory are checked at fixed counts, so that such a stop never depends on the clock.
        if !self.steps.is_multiple_of(STEPS_PER_CHECK) {
            budget.report(progress);
            return budget.limits().check_time();
        }
        if self.nodes.len().max(self.waiting.pushes() / 2) > IdTable::MAX_IDS {
            Err(Limit::States)
        } else {
            budget.check(progress)
        }
    }

    #[cold]
    fn stopped(&self, limit: Limit) -> Stopped {
        limit.at_least(self.waiting.least().rounded_down())
    }

    fn check_overflows(&mut self) -> Outcome<(), S> {
        for (from, state) in &self.overflows {
            let hash = self.hash(state);
            if self.ids.find_or_add(hash, |id| self.nodes[id as usize].state == *state).is_none() {
                return Err(overflow(self.search, Side::Forward, &self.nodes[*from as usize].state, state));
            }
        }
        Ok(())
    }

    fn path_to(&self, goal: u32) -> Path<S::State, C> {
        let goal = &self.nodes[goal as usize];
        let backwards = std::iter::successors(Some(goal), |node| self.nodes.get(node.parent as usize));
        let mut states: Vec<_> = backwards.map(|node| node.state.clone()).collect();
        states.reverse();
        Path::new(states, goal.depth)
    }

    fn bytes(&self) -> usize {
        let nodes = size_of_val(&self.nodes[..]) + self.nodes.len() * self.search.space.heap_bytes();
        let lists = size_of_val(&self.improved[..]) + size_of_val(&self.overflows[..]);
        nodes
            + lists
            + self.ids.bytes_after(STEPS_PER_CHECK)
            + self.waiting.bytes()
            + size_of_val(self.behind.as_slice())
    }
}

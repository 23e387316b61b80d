//! The search tree and the nearest source, both read off finished distances.
//!
//! A move is tight when it adds exactly the difference of its ends' distances. The paths of tight moves from a source
//! are the shortest paths, so one pass over them finds parents, and one pass for each source in turn finds nearest
//! sources.

use std::collections::VecDeque;
use std::hash::Hash;

use super::budget::STATES_PER_CHECK;
use super::moves::Side;
use super::space::Outcome;
use super::visited::NO_ID;
use super::{Cost, Distances, Path, Progress, Search, Space};
use crate::sys;

/// For each reached state, the state before it on a shortest path.
#[derive(Clone, Debug)]
pub struct Tree<T, C = u32> {
    distances: Distances<T, C>,
    /// A source is its own parent.
    parents: Vec<u32>,
}

/// For each reached state, the source that is nearest to it.
#[derive(Clone, Debug)]
pub struct Nearest<T, C = u32> {
    distances: Distances<T, C>,
    sources: Vec<u32>,
}

impl<T: Clone + Eq + Hash, C: Cost> Tree<T, C> {
    /// From [`Distances::dense`] and each position's parent: itself for a source, `u32::MAX` where there is none.
    pub(crate) fn dense(distances: Distances<T, C>, parents: Vec<u32>) -> Self {
        Self { distances, parents }
    }

    /// The distance to every state.
    pub fn distances(&self) -> &Distances<T, C> {
        &self.distances
    }

    /// The state before `state`, or `None` if that is a source or was not reached.
    pub fn parent(&self, state: &T) -> Option<T> {
        self.parent_slot(self.distances.slot(state)?).map(|slot| self.distances.state(slot))
    }

    /// The tree's path from a source to `state`, at the cost of its length.
    pub fn path_to(&self, state: &T) -> Option<Path<T, C>> {
        let slots = std::iter::successors(self.distances.slot(state), |&slot| self.parent_slot(slot));
        let mut states: Vec<_> = slots.map(|slot| self.distances.state(slot)).collect();
        states.reverse();
        self.distances.get(state).map(|distance| Path::new(states, distance))
    }

    fn parent_slot(&self, slot: usize) -> Option<usize> {
        Some(self.parents[slot] as usize).filter(|&parent| parent != slot)
    }
}

impl<T: Clone + Eq + Hash, C: Cost> Nearest<T, C> {
    /// From [`Distances::dense`] and each position's source, `u32::MAX` where there is none.
    pub(crate) fn dense(distances: Distances<T, C>, sources: Vec<u32>) -> Self {
        debug_assert_eq!(distances.as_dense().map(<[C]>::len), Some(sources.len()));
        Self { distances, sources }
    }

    /// The distance to every state.
    pub fn distances(&self) -> &Distances<T, C> {
        &self.distances
    }

    /// The nearest source, as its index in the list that the search was given, or `None` if `state` was not reached.
    pub fn source_of(&self, state: &T) -> Option<usize> {
        self.distances.slot(state).map(|slot| self.sources[slot] as usize)
    }

    /// The index of each state's source, laid out as by [`Distances::into_vec`], with `u32::MAX` where there is none.
    pub fn into_vec(self) -> Vec<u32> {
        self.distances.spread(self.sources, NO_ID)
    }
}

pub(super) fn tree<S: Space, C: Cost>(
    search: &Search<'_, S, C>,
    distances: Distances<S::State, C>,
) -> Outcome<Tree<S::State, C>, S> {
    let mut flood = Flood::new(search, &distances)?;
    search.sources.iter().filter_map(|source| distances.slot(source)).for_each(|slot| flood.mark(slot, slot as u32));
    flood.spread(|from| from)?;
    Ok(Tree { parents: flood.marks, distances })
}

pub(super) fn nearest_sources<S: Space, C: Cost>(
    search: &Search<'_, S, C>,
    distances: Distances<S::State, C>,
) -> Outcome<Nearest<S::State, C>, S> {
    let mut flood = Flood::new(search, &distances)?;
    for (slot, source) in search.sources.iter().filter_map(|source| distances.slot(source)).zip(0..) {
        flood.mark(slot, source);
        flood.spread(|_| source)?;
    }
    Ok(Nearest { sources: flood.marks, distances })
}

/// Marks each state once, along tight moves.
struct Flood<'s, S: Space, C: Cost> {
    search: &'s Search<'s, S, C>,
    distances: &'s Distances<S::State, C>,
    marks: Vec<u32>,
    queue: VecDeque<u32>,
    expanded: usize,
    bytes: usize,
}

impl<'s, S: Space, C: Cost> Flood<'s, S, C> {
    fn new(search: &'s Search<'_, S, C>, distances: &'s Distances<S::State, C>) -> Outcome<Self, S> {
        let slots = distances.values().len();
        let bytes = distances.bytes() + slots * size_of::<u32>();
        search.budget.limits().check_memory(bytes)?;
        Ok(Self { search, distances, marks: sys::filled_vec(NO_ID, slots), queue: VecDeque::new(), expanded: 0, bytes })
    }

    #[inline]
    fn mark(&mut self, slot: usize, mark: u32) {
        if self.marks[slot] == NO_ID {
            self.marks[slot] = mark;
            self.queue.push_back(slot as u32);
        }
    }

    fn spread(&mut self, mark_from: impl Fn(u32) -> u32) -> Outcome<(), S> {
        let (search, distances) = (self.search, self.distances);
        while let Some(from) = self.queue.pop_front() {
            let here = distances.values()[from as usize];
            self.expanded += 1;
            if self.expanded.is_multiple_of(STATES_PER_CHECK) {
                search.budget.check(Progress::new(here.whole_steps(), self.expanded as u64, self.bytes))?;
            }
            search.moves(Side::Forward, &distances.state(from as usize), |next, cost| {
                if let Some(slot) = distances.slot(&next)
                    && here.plus(cost) <= distances.values()[slot].with_slack()
                {
                    self.mark(slot, mark_from(from));
                }
            })?;
        }
        Ok(())
    }
}

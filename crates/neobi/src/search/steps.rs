//! The plain search, as a stream of events.
//!
//! Every fast kernel is tested against it, so it shares no code with them and stays simple.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::fmt;
use std::iter::FusedIterator;

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::moves::Side;
use super::queue_search::overflow;
use super::space::Outcome;
use super::{Cost, Progress, Search, Space};

/// One thing that the plain search does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<T, C = u32> {
    /// A state is seen for the first time, and joins the queue.
    #[non_exhaustive]
    Discover {
        /// The new state.
        state: T,
        /// Its distance. With costs, a later [`Improve`](Self::Improve) may lower it.
        depth: C,
        /// The state being expanded, or `None` for a source.
        from: Option<T>,
    },
    /// A state leaves the queue. The events up to the next `Expand` are its moves, in order, less those that go past the
    /// depth limit.
    #[non_exhaustive]
    Expand {
        /// The state.
        state: T,
        /// Its final distance.
        depth: C,
    },
    /// A move leads to a known state, and is no shorter.
    #[non_exhaustive]
    Revisit {
        /// The known state.
        state: T,
        /// The state being expanded.
        from: T,
    },
    /// A move leads to a waiting state more cheaply than was known. It happens only with costs.
    #[non_exhaustive]
    Improve {
        /// The waiting state.
        state: T,
        /// Its new distance.
        depth: C,
        /// The state being expanded.
        from: T,
    },
}

/// The events of a plain search. See [`Search::steps`]. It ends after an error.
///
/// ```
/// use neobi::{Event, Search, from_fn};
///
/// let tree = from_fn(|&x: &u32| [2 * x, 2 * x + 1]);
/// let mut expanded = Vec::new();
/// for event in Search::new(&tree, [1]).max_depth(1).steps()? {
///     if let Event::Expand { state, .. } = event? {
///         expanded.push(state);
///     }
/// }
/// assert_eq!(expanded, [1, 2, 3]);
/// # Ok::<(), neobi::Error>(())
/// ```
pub struct Steps<'a, S: Space, C: Cost = u32> {
    search: Search<'a, S, C>,
    depths: IndexMap<S::State, C, RandomState>,
    /// The depth, the number of arrival, and the index in `depths`. Without costs it behaves as a queue.
    queue: BinaryHeap<Reverse<(C::SortKey, u64, usize)>>,
    arrivals: u64,
    /// The state whose `Expand` was the last event. Its moves are followed only when more are asked for.
    expanding: Option<usize>,
    events: VecDeque<Event<S::State, C>>,
    layers: Vec<u64>,
    overflows: Vec<(S::State, S::State)>,
    ended: bool,
}

impl<'a, S: Space, C: Cost> Steps<'a, S, C> {
    pub(super) fn new(mut search: Search<'a, S, C>) -> Self {
        let sources = std::mem::take(&mut search.sources);
        let mut steps = Self {
            search,
            depths: IndexMap::default(),
            queue: BinaryHeap::new(),
            arrivals: 0,
            expanding: None,
            events: VecDeque::new(),
            layers: Vec::new(),
            overflows: Vec::new(),
            ended: false,
        };
        for state in sources {
            if !steps.depths.contains_key(&state) {
                steps.enqueue(state.clone(), C::ZERO);
                steps.events.push_back(Event::Discover { state, depth: C::ZERO, from: None });
            }
        }
        steps
    }

    fn enqueue(&mut self, state: S::State, depth: C) {
        let (index, _) = self.depths.insert_full(state, depth);
        self.queue.push(Reverse((depth.sort_key(), self.arrivals, index)));
        self.arrivals += 1;
    }

    fn follow_moves(&mut self, index: usize) -> Outcome<(), S> {
        let (from, &here) = self.depths.get_index(index).expect("a queued state is known");
        let from = from.clone();
        let mut moves = Vec::new();
        self.search.moves(Side::Forward, &from, |state, cost| moves.push((state, here.plus(cost))))?;
        for (state, depth) in moves {
            let from = from.clone();
            let event = match self.depths.get(&state) {
                _ if depth > self.search.max_depth => continue,
                Some(&known) if known <= depth => Event::Revisit { state, from },
                _ if depth == C::UNREACHED => {
                    self.overflows.push((from, state));
                    continue;
                }
                known => {
                    let is_new = known.is_none();
                    self.enqueue(state.clone(), depth);
                    if is_new {
                        Event::Discover { state, depth, from: Some(from) }
                    } else {
                        Event::Improve { state, depth, from }
                    }
                }
            };
            self.events.push_back(event);
        }
        Ok(())
    }

    fn next_event(&mut self) -> Outcome<Option<Event<S::State, C>>, S> {
        if let Some(index) = self.expanding.take() {
            self.follow_moves(index)?;
        }
        if let Some(event) = self.events.pop_front() {
            return Ok(Some(event));
        }
        while let Some(Reverse((key, _, index))) = self.queue.pop() {
            let (state, &depth) = self.depths.get_index(index).expect("a queued state is known");
            if key != depth.sort_key() {
                continue;
            }
            if self.search.costs.is_none() && depth.whole_steps() == self.layers.len() as u64 {
                self.layers.push(self.queue.len() as u64 + 1);
            }
            let progress = Progress::new(depth.whole_steps(), self.depths.len() as u64, self.bytes());
            self.search.budget.check(progress).map_err(|limit| limit.after(self.layers.clone()))?;
            self.expanding = Some(index);
            return Ok(Some(Event::Expand { state: state.clone(), depth }));
        }
        match self.overflows.iter().find(|(_, state)| !self.depths.contains_key(state)) {
            Some((from, lost)) => Err(overflow(&self.search, Side::Forward, from, lost)),
            None => Ok(None),
        }
    }

    fn bytes(&self) -> usize {
        let entry = size_of::<(u64, S::State, C)>() + self.search.space.heap_bytes();
        let index = self.depths.capacity() * (size_of::<usize>() + 2);
        self.depths.len() * entry + index + self.queue.len() * size_of::<(C::SortKey, u64, usize)>()
    }
}

impl<S: Space, C: Cost> Iterator for Steps<'_, S, C> {
    type Item = Outcome<Event<S::State, C>, S>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let event = self.next_event().transpose();
        self.ended = !matches!(event, Some(Ok(_)));
        event
    }
}

impl<S: Space, C: Cost> FusedIterator for Steps<'_, S, C> {}

impl<S: Space, C: Cost> fmt::Debug for Steps<'_, S, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Steps").field("reached", &self.depths.len()).finish_non_exhaustive()
    }
}

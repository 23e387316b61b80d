//! The general kernel that remembers how it came to each state: a queue search (Moore 1959), or with costs the
//! [`Frontier`].
//!
//! States get ids as they are found, so without costs the list of states is the queue, and a depth is final as soon as
//! it is set. With costs it is final once the state is expanded.

use super::check_interval::CheckInterval;
use super::frontier::Frontier;
use super::moves::Side;
use super::path::Found;
use super::space::Outcome;
use super::visited::{NO_ID, Visited};
use super::{Cost, Distances, Error, Limit, Method, Path, Progress, Search, Space, Stopped};

/// Moves followed between two checks of the whole budget. Slow moves have the clock read in between.
const MOVES_PER_CHECK: usize = 1024;

/// However slow moves are, the clock is read at most once in this many of one state's.
const MIN_MOVES_PER_TIME_CHECK: usize = 8;

/// Ids stop short of `u32::MAX` by more than any state has successors.
const MAX_STATES: usize = (NO_ID - (1 << 28)) as usize;

pub(super) struct QueueSearch<'s, S: Space, C: Cost> {
    search: &'s Search<'s, S, C>,
    side: Side,
    max_depth: C,
    visited: Visited<S::State>,
    depths: Vec<C>,
    parents: Vec<u32>,
    /// `None` without costs.
    frontier: Option<Frontier<C>>,
    expanded: usize,
    moves_checked: u64,
    moves_unchecked: usize,
    /// What `moves_unchecked` will be when the clock is next read.
    next_time_check: usize,
    interval: CheckInterval,
    /// Moves whose sum did not fit. They matter only if their state is reached in no other way.
    overflows: Vec<(u32, S::State)>,
    /// What its caller holds under the same budget.
    caller_bytes: usize,
}

impl<'s, S: Space, C: Cost> QueueSearch<'s, S, C> {
    pub(super) fn new(search: &'s Search<'_, S, C>, side: Side, starts: &[S::State]) -> Outcome<Self, S> {
        let mut visited = Visited::new(search.layout(), search.space.heap_bytes());
        let mut frontier = search.costs.map(|_| Frontier::new());
        for start in starts {
            if let ((id, true), Some(frontier)) = (visited.insert(start.clone()), &mut frontier) {
                frontier.push(id, C::ZERO, C::ZERO);
            }
        }
        search.budget.limits().check_time()?;
        Ok(Self {
            search,
            side,
            max_depth: search.max_depth,
            depths: vec![C::ZERO; visited.len()],
            parents: vec![NO_ID; visited.len()],
            visited,
            frontier,
            expanded: 0,
            moves_checked: 0,
            moves_unchecked: 0,
            next_time_check: 1,
            interval: CheckInterval::new(),
            overflows: Vec::new(),
            caller_bytes: 0,
        })
    }

    pub(super) fn within(self, max_depth: C) -> Self {
        Self { max_depth, ..self }
    }

    pub(super) fn beside(self, caller_bytes: usize) -> Self {
        Self { caller_bytes, ..self }
    }

    pub(super) fn into_distances(mut self) -> Outcome<Distances<S::State, C>, S> {
        self.finish(|_| ())?;
        Ok(Distances::of_visited(self.visited, self.depths))
    }

    pub(super) fn into_order(mut self) -> Outcome<Vec<S::State>, S> {
        if self.frontier.is_none() {
            self.finish(|_| ())?;
            return Ok(self.visited.into_states());
        }
        let mut order = Vec::new();
        self.finish(|id| order.push(id))?;
        Ok(order.into_iter().map(|id| self.state(id).clone()).collect())
    }

    pub(super) fn find(mut self, mut is_goal: impl FnMut(&S::State) -> bool) -> Found<S, C> {
        self.announce();
        let mut tested = 0;
        while let Some(next) = self.peek() {
            // Without costs, testing states as they are found avoids expanding the last and widest layer.
            let settled = if self.frontier.is_some() { next..next + 1 } else { tested..self.len() as u32 };
            tested = settled.end;
            let mut check_at = settled.start as usize + self.next_time_check.max(MIN_MOVES_PER_TIME_CHECK);
            for id in settled {
                // One state can have any number of successors to test.
                if id as usize == check_at {
                    check_at += self.interval.next(MOVES_PER_CHECK);
                    let budget = &self.search.budget;
                    budget.report(Progress::new(self.depth(id).whole_steps(), self.len() as u64, self.bytes()));
                    budget.limits().check_time().map_err(|limit| self.stopped_before(self.depth(id), limit))?;
                }
                if is_goal(self.state(id)) {
                    return Ok(Some(Path::new(self.states_to(id), self.depth(id))));
                }
            }
            let unseen = self.depth(next).plus(self.min_cost());
            self.check(C::ZERO, 0, 0).map_err(|limit| self.stopped_before(unseen, limit))?;
            self.expand(|| (0, 0), |_, _, _| ())?.map_err(|limit| self.stopped_before(unseen, limit))?;
        }
        self.check_overflows().map(|()| None)
    }

    /// A stop that has ruled out every goal nearer than `unseen`.
    fn stopped_before(&self, unseen: C, limit: Limit) -> Stopped {
        Stopped { lower_bound: Some(unseen.rounded_down()), ..limit.after(self.finished_layers()) }
    }

    fn finish(&mut self, mut on_expand: impl FnMut(u32)) -> Outcome<(), S> {
        self.announce();
        while let Some(next) = self.peek() {
            self.check(C::ZERO, 0, 0).map_err(|limit| limit.after(self.finished_layers()))?;
            on_expand(next);
            self.expand(|| (0, 0), |_, _, _| ())?.map_err(|limit| limit.after(self.finished_layers()))?;
        }
        self.check_overflows()
    }

    fn announce(&self) {
        self.search.budget.announce(if self.frontier.is_some() { Method::ZeroOneAndDijkstra } else { Method::Queue });
    }

    /// The state that will be expanded next. None that waits is nearer.
    #[inline]
    pub(super) fn peek(&mut self) -> Option<u32> {
        let Some(frontier) = &mut self.frontier else {
            return (self.expanded < self.visited.len()).then_some(self.expanded as u32);
        };
        loop {
            let first = frontier.peek()?;
            if first.key == self.depths[first.id as usize].sort_key() {
                return Some(first.id);
            }
            frontier.remove(first);
        }
    }

    /// Expands the state that [`peek`](Self::peek) gave, and tells `on_depth` of each state whose depth it sets.
    ///
    /// The budget can run out among the state's moves, and the walk cannot go on after that. `other` gives the states
    /// and bytes of a walk that shares the budget.
    #[inline]
    pub(super) fn expand(
        &mut self,
        other: impl Fn() -> (usize, usize),
        mut on_depth: impl FnMut(&S::State, u32, C),
    ) -> Outcome<Result<(), Limit>, S> {
        let mut from = self.expanded as u32;
        if let Some(frontier) = &mut self.frontier {
            let first = frontier.peek().expect("a state is waiting");
            frontier.remove(first);
            from = first.id;
        }
        self.expanded += 1;
        self.moves_unchecked += 1;
        let here = self.depth(from);
        if here.plus(self.min_cost()) > self.max_depth {
            return Ok(Ok(()));
        }
        let state = self.state(from).clone();
        let (search, mut moves) = (self.search, 0);
        let mut check_at = Ok(self.next_time_check.max(MIN_MOVES_PER_TIME_CHECK));
        let others = search.moves(self.side, &state, |next, cost| {
            if check_at == Ok(moves) {
                check_at = self.check_among_moves(moves, here, other());
            }
            if check_at.is_err() {
                return;
            }
            moves += 1;
            let depth = here.plus(cost);
            if depth > self.max_depth {
                return;
            }
            if depth == C::UNREACHED {
                return self.overflows.push((from, next));
            }
            let (id, is_new) = self.visited.insert(next);
            if is_new {
                self.depths.push(depth);
                self.parents.push(from);
            } else if self.frontier.is_some() && depth < self.depths[id as usize] {
                self.depths[id as usize] = depth;
                self.parents[id as usize] = from;
            } else {
                return;
            }
            if let Some(frontier) = &mut self.frontier {
                frontier.push(id, depth, cost);
            }
            on_depth(&self.visited.states()[id as usize], id, depth);
        })?;
        self.moves_unchecked += moves + others;
        // The state's layer is unfinished.
        self.expanded -= usize::from(check_at.is_err());
        Ok(check_at.map(drop))
    }

    /// Checks the budget after so many `moves` of one state, and gives the number at which to check again.
    #[cold]
    fn check_among_moves(&mut self, moves: usize, depth: C, other: (usize, usize)) -> Result<usize, Limit> {
        let budget = &self.search.budget;
        // States and memory are checked at fixed counts, so that such a stop never depends on the clock.
        let checked = match moves % MOVES_PER_CHECK {
            0 if self.len() > MAX_STATES => Err(Limit::States),
            0 => {
                budget.check(Progress::new(depth.whole_steps(), (self.len() + other.0) as u64, self.bytes() + other.1))
            }
            _ => budget.limits().check_time(),
        };
        checked.inspect_err(|_| self.search.space.abandon_moves())?;
        Ok((moves + self.interval.next(MOVES_PER_CHECK)).min((moves + 1).next_multiple_of(MOVES_PER_CHECK)))
    }

    /// Checks the budget, which another walk may share.
    #[inline]
    pub(super) fn check(&mut self, other_depth: C, other_states: usize, other_bytes: usize) -> Result<(), Limit> {
        let states = (self.len() + other_states) as u64;
        self.search.budget.limits().check_states(states)?;
        if self.moves_unchecked < self.next_time_check {
            return Ok(());
        }
        self.next_time_check = self.interval.next(MOVES_PER_CHECK);
        if !self.check_is_due() {
            self.next_time_check = MOVES_PER_CHECK.min(self.moves_unchecked + self.next_time_check);
            return self.search.budget.limits().check_time();
        }
        self.moves_checked += std::mem::take(&mut self.moves_unchecked) as u64;
        if self.len() > MAX_STATES {
            return Err(Limit::States);
        }
        let depth = self.peek().map_or(C::ZERO, |next| self.depth(next)).plus(other_depth);
        self.search.budget.check(Progress::new(depth.whole_steps(), states, self.bytes() + other_bytes))
    }

    pub(super) fn check_is_due(&self) -> bool {
        self.moves_unchecked >= MOVES_PER_CHECK
    }

    /// Fails if the walk has ended without a state that lies beyond the largest distance.
    pub(super) fn check_overflows(&self) -> Outcome<(), S> {
        let Some((from, lost)) = self.overflows.iter().find(|(_, state)| self.visited.id(state).is_none()) else {
            return Ok(());
        };
        Err(overflow(self.search, self.side, self.state(*from), lost))
    }

    fn finished_layers(&self) -> Vec<u64> {
        let (None, Some(&last)) = (&self.frontier, self.depths.get(self.expanded)) else { return Vec::new() };
        let layers = self.depths.chunk_by(|a, b| a == b).take_while(|layer| layer[0] <= last);
        layers.map(|layer| layer.len() as u64).collect()
    }

    /// What any move costs at least.
    pub(super) fn min_cost(&self) -> C {
        if self.frontier.is_some() { C::ZERO } else { C::ONE }
    }

    /// The states from a start to `id`.
    pub(super) fn states_to(&self, id: u32) -> Vec<S::State> {
        let parent = |&id: &u32| Some(self.parents[id as usize]).filter(|&parent| parent != NO_ID);
        let mut states: Vec<_> = std::iter::successors(Some(id), parent).map(|id| self.state(id).clone()).collect();
        states.reverse();
        states
    }

    pub(super) fn visited(&self) -> &Visited<S::State> {
        &self.visited
    }

    pub(super) fn state(&self, id: u32) -> &S::State {
        &self.visited.states()[id as usize]
    }

    pub(super) fn depth(&self, id: u32) -> C {
        self.depths[id as usize]
    }

    pub(super) fn len(&self) -> usize {
        self.visited.len()
    }

    /// How many states were expanded and moves were read.
    pub(super) fn work(&self) -> u64 {
        self.moves_checked + self.moves_unchecked as u64
    }

    pub(super) fn waiting(&self) -> usize {
        self.frontier.as_ref().map_or(self.len().saturating_sub(self.expanded), Frontier::len)
    }

    pub(super) fn bytes(&self) -> usize {
        let each = size_of::<C>() + size_of::<u32>();
        let waiting = self.frontier.as_ref().map_or(0, Frontier::bytes) + size_of_val(&self.overflows[..]);
        self.visited.bytes_after(2 * MOVES_PER_CHECK) + self.len() * each + waiting + self.caller_bytes
    }
}

/// The error for a sum that did not fit on the move that a walk on `side` made from `from` to `to`.
pub(super) fn overflow<S: Space, C: Cost>(
    search: &Search<'_, S, C>,
    side: Side,
    from: &S::State,
    to: &S::State,
) -> Error<S::Error> {
    let (tail, head) = if side == Side::Forward { (from, to) } else { (to, from) };
    Error::Overflow { edge: search.layout().and_then(|layout| layout.position_of(tail).zip(layout.position_of(head))) }
}

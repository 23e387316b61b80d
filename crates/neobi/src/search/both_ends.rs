//! A search from the sources and the goals at once (Pohl 1971), with or without costs.
//!
//! Whenever one side sets a depth, it looks the state up in the other, and keeps the best meeting. Every path shorter
//! than the sum of the two sides' next depths has then been seen, so the best is final once that sum reaches it. The side
//! with fewer waiting states goes next. Where a step back has to look up its costs, the side that has read fewer moves
//! does, so that the search reads about twice the moves of one from the sources at worst.

use super::moves::Side;
use super::path::Found;
use super::queue_search::QueueSearch;
use super::space::Outcome;
use super::{Cost, Limit, Method, Path, Search, Space};

pub(super) struct BothEnds<'s, S: Space, C: Cost> {
    search: &'s Search<'s, S, C>,
    /// Forward, then backward.
    walks: [QueueSearch<'s, S, C>; 2],
    /// The depth that each side expands next: `UNREACHED` when it has ended.
    next_depths: [C; 2],
    best: Option<Meeting<C>>,
}

#[derive(Clone, Copy)]
struct Meeting<C> {
    distance: C,
    ids: [u32; 2],
}

impl<'s, S: Space, C: Cost> BothEnds<'s, S, C> {
    pub(super) fn new(search: &'s Search<'_, S, C>, goals: &[S::State]) -> Outcome<Self, S> {
        search.budget.announce(Method::BothEnds);
        let walks = [
            QueueSearch::new(search, Side::Forward, &search.sources)?,
            QueueSearch::new(search, Side::Backward, goals)?,
        ];
        let ids_of = |source| Some([walks[0].visited().id(source)?, walks[1].visited().id(source)?]);
        let best = search.sources.iter().find_map(ids_of).map(|ids| Meeting { distance: C::ZERO, ids });
        Ok(Self { search, walks, next_depths: [C::ZERO; 2], best })
    }

    pub(super) fn into_path(mut self) -> Found<S, C> {
        let Some(meeting) = self.meet(false)? else { return Ok(None) };
        let mut states = self.walks[0].states_to(meeting.ids[0]);
        states.extend(self.walks[1].states_to(meeting.ids[1]).into_iter().rev().skip(1));
        Ok(Some(Path::new(states, meeting.distance)))
    }

    /// Searches until every state on a shortest path has its final depth on one side or the other.
    pub(super) fn cover_shortest_paths(mut self) -> Outcome<Option<Self>, S> {
        Ok(self.meet(self.search.costs.is_some())?.map(|_| self))
    }

    pub(super) fn distance(&self) -> C {
        self.best.map_or(C::UNREACHED, |best| best.distance)
    }

    /// The depth that `state` has if it lies on a shortest path.
    pub(super) fn depth_on_path(&self, state: &S::State) -> Option<C> {
        let final_depth = |side: usize| {
            let depth = self.walks[side].depth(self.walks[side].visited().id(state)?);
            (self.search.costs.is_none() || depth < self.next_depths[side]).then_some(depth)
        };
        let from_goal =
            || final_depth(1).filter(|&left| left <= self.distance()).map(|left| self.distance().minus(left));
        final_depth(0).or_else(from_goal)
    }

    pub(super) fn bytes(&self) -> usize {
        self.walks[0].bytes() + self.walks[1].bytes()
    }

    /// With `past_ties`, it goes on until no path as short as the best is unseen either.
    fn meet(&mut self, past_ties: bool) -> Outcome<Option<Meeting<C>>, S> {
        let (mut side, looks_up_costs) = (0, self.search.costless_predecessors().is_some());
        loop {
            let before = self.next_depths[side];
            self.next_depths =
                self.walks.each_mut().map(|walk| walk.peek().map_or(C::UNREACHED, |next| walk.depth(next)));
            let unseen = self.next_depths[0].plus(self.next_depths[1]).plus(self.walks[0].min_cost());
            let settled = if past_ties { unseen > self.distance() } else { unseen >= self.distance() };
            if settled || unseen == C::UNREACHED || unseen > self.search.max_depth {
                break;
            }
            if looks_up_costs {
                side = usize::from(self.walks[1].work() < self.walks[0].work());
            } else if self.next_depths[side] != before {
                // Only a finished layer raises the bound, so the same side goes on until then.
                let (own, other) = (self.walks[side].waiting(), self.walks[1 - side].waiting());
                side = if other <= own { 1 - side } else { side };
            }
            self.advance(side, unseen)?;
        }
        let best = self.best.filter(|best| best.distance <= self.search.max_depth);
        if best.is_none() && self.search.max_depth == C::UNREACHED {
            self.check_overflow()?;
        }
        Ok(best)
    }

    fn advance(&mut self, side: usize, unseen: C) -> Outcome<(), S> {
        let [forward, backward] = &mut self.walks;
        let (walk, other) = if side == 0 { (forward, &*backward) } else { (backward, &*forward) };
        let other_bytes = if walk.check_is_due() { other.bytes() } else { 0 };
        let stopped = |limit: Limit| limit.at_least(unseen.rounded_down());
        walk.check(self.next_depths[1 - side], other.len(), other_bytes).map_err(stopped)?;
        let on_depth = |state: &S::State, id, depth: C| {
            let Some(other_id) = other.visited().id(state) else { return };
            let distance = depth.plus(other.depth(other_id));
            if distance < self.best.map_or(C::UNREACHED, |best| best.distance) {
                self.best = Some(Meeting { distance, ids: if side == 0 { [id, other_id] } else { [other_id, id] } });
            }
        };
        Ok(walk.expand(|| (other.len(), other.bytes()), on_depth)?.map_err(stopped)?)
    }

    /// Sides that never met prove that there is no path only if no sum overflowed. If one may have, a search from the
    /// sources decides.
    fn check_overflow(&self) -> Outcome<(), S> {
        let [forward, backward] = &self.walks;
        let ended = |side: usize| self.next_depths[side] == C::UNREACHED && self.walks[side].check_overflows().is_ok();
        let apart = || forward.visited().states().iter().all(|state| backward.visited().id(state).is_none());
        if (ended(0) || ended(1)) && (self.search.costs.is_none() || apart()) {
            return Ok(());
        }
        QueueSearch::new(self.search, Side::Forward, &self.search.sources)?.find(|_| false).map(drop)
    }
}

//! Testing that a space is as undirected, reversible or ranked as its search was told.

use std::fmt::Debug;

use super::moves::Side;
use super::space::Outcome;
use super::visited::Visited;
use super::{Cost, Error, Invalid, Search, Space};

impl<S: Space, C: Cost> Search<'_, S, C>
where
    S::State: Debug,
{
    /// Tests the promises behind [`undirected`](Self::undirected), [`reversible`](Search::reversible) and
    /// [`ranked`](Search::ranked) on the first `states` states from the sources, whatever the depth limit.
    ///
    /// A wrong rank or predecessor gives wrong answers silently, so call this in a test of your own.
    ///
    /// It also tests that a [`heuristic`](Self::heuristic) is valid, the same each time, and consistent: no move lowers
    /// it by more than the move costs. Without knowing the goals, only that shows that it never overestimates, given
    /// that it is 0 at each. [`verify_with_goal`](Self::verify_with_goal) tests one that is not meant to be consistent.
    ///
    /// ```
    /// use neobi::{Search, from_fn};
    ///
    /// let one_way = from_fn(|&x: &u8| [(x + 1) % 3]);
    /// let fault = Search::new(&one_way, [0]).undirected().verify(100).unwrap_err();
    /// assert_eq!(fault.to_string(), "the space is not undirected: 1 move leads from 0 to 1, but 0 lead back");
    /// ```
    ///
    /// # Errors
    /// [`Error::Invalid`] names the first state that breaks a promise.
    pub fn verify(&self, states: usize) -> Outcome<(), S> {
        self.verify_consistency(&self.verify_space(states)?, states)
    }

    /// Returns the states that it tested, followed by their other successors.
    pub(super) fn verify_space(&self, states: usize) -> Outcome<Visited<S::State>, S> {
        self.check(&[])?;
        let mut visited = Visited::of(self.sources.iter().cloned());
        for id in 0..states {
            let Some(state) = visited.states().get(id).cloned() else { break };
            self.budget.limits().check_time()?;
            self.verify_rank(&state)?;
            self.verify_moves(&state)?;
            self.moves(Side::Forward, &state, |next, _| _ = visited.insert(next))?;
        }
        self.verify_no_gaps(states).map(|()| visited)
    }

    fn verify_rank(&self, state: &S::State) -> Outcome<(), S> {
        let Some(ranking) = &self.kernel.ranking else { return Ok(()) };
        let (rank, count) = ((ranking.rank)(self.space, state), (ranking.count)(self.space));
        if rank >= count {
            return Err(Invalid::StateRankTooHigh { state: show(state), rank, count }.into());
        }
        let back = (ranking.unrank)(self.space, rank);
        if back != *state {
            return Err(Invalid::WrongUnrank { state: show(state), rank, back: show(&back) }.into());
        }
        Ok(())
    }

    /// Tries ranks from all over the range, since those near the sources say little about the rest.
    fn verify_no_gaps(&self, samples: usize) -> Outcome<(), S> {
        let Some(ranking) = self.kernel.ranking.as_ref().filter(|ranking| (ranking.no_gaps)(self.space)) else {
            return Ok(());
        };
        let count = (ranking.count)(self.space);
        let stride = usize::try_from(count / samples.max(1) as u64).unwrap_or(usize::MAX) | 1;
        for rank in (0..count).step_by(stride) {
            self.budget.limits().check_time()?;
            let state = (ranking.unrank)(self.space, rank);
            let back = (ranking.rank)(self.space, &state);
            if back != rank {
                return Err(Invalid::WrongRank { rank, state: show(&state), back }.into());
            }
        }
        Ok(())
    }

    fn verify_moves(&self, state: &S::State) -> Outcome<(), S> {
        let successors = self.list(Side::Forward, state)?;
        if successors != self.list(Side::Forward, state)? {
            return Err(Invalid::Unstable { state: show(state) }.into());
        }
        if self.kernel.undirected {
            for (next, cost) in &successors {
                let (out, back) =
                    (self.count(Side::Forward, state, next, *cost)?, self.count(Side::Forward, next, state, *cost)?);
                if out != back {
                    let (from, to) = (show(state), show(next));
                    return Err(Error::from(match (out, back) {
                        (1, _) => Invalid::OneMoveOut { from, to, back },
                        (_, 1) => Invalid::OneMoveBack { out, from, to },
                        _ => Invalid::UnequalMoves { out, from, to, back },
                    }));
                }
            }
        }
        if self.kernel.backward.is_some() || self.costless_predecessors().is_some() {
            successors.iter().try_for_each(|(next, cost)| self.verify_reverse(state, next, *cost))?;
            self.list(Side::Backward, state)?
                .iter()
                .try_for_each(|(previous, cost)| self.verify_reverse(previous, state, *cost))?;
        }
        Ok(())
    }

    fn verify_reverse(&self, from: &S::State, to: &S::State, cost: C) -> Outcome<(), S> {
        let (out, listed) = (self.count(Side::Forward, from, to, cost)?, self.count(Side::Backward, to, from, cost)?);
        // Costs that are looked up repeat for parallel moves, so only a missing predecessor shows.
        if out == listed || (self.costless_predecessors().is_some() && listed > 0) {
            return Ok(());
        }
        let (from, to) = (show(from), show(to));
        Err(Error::from(match out {
            1 => Invalid::OneMoveUnlisted { from, to, listed },
            _ => Invalid::MovesUnlisted { out, from, to, listed },
        }))
    }

    fn list(&self, side: Side, state: &S::State) -> Outcome<Vec<(S::State, C)>, S> {
        let mut moves = Vec::new();
        self.moves(side, state, |next, cost| moves.push((next, cost))).map(|_| moves)
    }

    fn count(&self, side: Side, from: &S::State, to: &S::State, cost: C) -> Outcome<usize, S> {
        Ok(self.list(side, from)?.iter().filter(|(next, paid)| next == to && *paid == cost).count())
    }
}

pub(super) fn show(state: &impl Debug) -> String {
    format!("{state:?}")
}

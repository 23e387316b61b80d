//! Testing the contract of a heuristic.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt::Debug;

use super::moves::Side;
use super::space::Outcome;
use super::verify::show;
use super::visited::Visited;
use super::{Cost, Invalid, Search, Space};

/// The states that were tested, and those one move further.
struct Sample<C> {
    estimates: Vec<C>,
    /// The moves into each state, as the id that they come from and their cost.
    entering: Vec<Vec<(usize, C)>>,
}

impl<S: Space, C: Cost> Search<'_, S, C>
where
    S::State: Debug,
{
    /// As [`verify`](Self::verify), but it holds a [`heuristic`](Self::heuristic) to its contract alone: no estimate is
    /// above the length of a path to a state for which `is_goal` holds. An inconsistent one can pass.
    ///
    /// It sees only the paths among the first `states` states, so choose sources near a goal.
    ///
    /// ```
    /// use neobi::{Search, from_fn};
    ///
    /// let stairs = from_fn(|&step: &u32| [step + 1, step + 2]);
    /// let search = Search::new(&stairs, [0]).heuristic(|&step| 9_u32.saturating_sub(step));
    /// let fault = search.verify_with_goal(100, |&step| step == 9).unwrap_err();
    /// assert_eq!(fault.to_string(), "the heuristic overestimates: it gives 2 for 7, but a goal is 1 away");
    /// ```
    ///
    /// # Errors
    /// [`Error::Invalid`](crate::Error::Invalid) names the state nearest to a goal whose estimate is too high.
    pub fn verify_with_goal(&self, states: usize, mut is_goal: impl FnMut(&S::State) -> bool) -> Outcome<(), S> {
        let visited = self.verify_space(states)?;
        let Some(Sample { estimates, entering }) = self.sample(&visited, states)? else { return Ok(()) };
        let mut distances: Vec<_> =
            visited.states().iter().map(|state| if is_goal(state) { C::ZERO } else { C::UNREACHED }).collect();
        let goals = (0..distances.len()).filter(|&id| distances[id] == C::ZERO);
        let mut heap: BinaryHeap<_> = goals.map(|id| Reverse((C::ZERO.sort_key(), id))).collect();
        while let Some(Reverse((key, id))) = heap.pop() {
            let here = distances[id];
            if here.sort_key() < key {
                continue;
            }
            if estimates[id] > here.with_slack() {
                let (estimate, state) = (estimates[id].to_string(), show(&visited.states()[id]));
                return Err(Invalid::Overestimate { estimate, state, distance: here.to_string() }.into());
            }
            for &(from, cost) in &entering[id] {
                if here.plus(cost) < distances[from] {
                    distances[from] = here.plus(cost);
                    heap.push(Reverse((distances[from].sort_key(), from)));
                }
            }
        }
        Ok(())
    }

    pub(super) fn verify_consistency(&self, visited: &Visited<S::State>, states: usize) -> Outcome<(), S> {
        let Some(Sample { estimates, entering }) = self.sample(visited, states)? else { return Ok(()) };
        for (to, moves) in entering.iter().enumerate() {
            let falls_too_far = |&&(from, cost): &&(usize, C)| estimates[from] > estimates[to].plus(cost).with_slack();
            if let Some(&(from, cost)) = moves.iter().find(falls_too_far) {
                let (before, after) = (estimates[from].to_string(), estimates[to].to_string());
                let (from, to) = (show(&visited.states()[from]), show(&visited.states()[to]));
                return Err(Invalid::Inconsistent { before, from, after, to, cost: cost.to_string() }.into());
            }
        }
        Ok(())
    }

    /// `None` without a heuristic. `visited` holds the successors of its first `states` states.
    fn sample(&self, visited: &Visited<S::State>, states: usize) -> Outcome<Option<Sample<C>>, S> {
        let Some(heuristic) = self.given_heuristic()? else { return Ok(None) };
        let mut sample = Sample { estimates: Vec::new(), entering: vec![Vec::new(); visited.len()] };
        for (id, state) in visited.states().iter().enumerate() {
            self.budget.limits().check_time()?;
            sample.estimates.push(heuristic.estimate(state)?);
            if heuristic.estimate(state)? != sample.estimates[id] {
                return Err(Invalid::UnstableEstimate { state: show(state) }.into());
            }
            if id < states {
                self.moves(Side::Forward, state, |next, cost| {
                    visited.id(&next).inspect(|&next| sample.entering[next as usize].push((id, cost)));
                })?;
            }
        }
        Ok(Some(sample))
    }
}

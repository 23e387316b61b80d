//! One shortest path.

use super::space::Outcome;
use super::{Cost, Named, Space};

/// A path, or the proof that there is none.
pub(super) type Found<S, C> = Outcome<Option<Path<<S as Space>::State, C>>, S>;

/// A shortest path: its states from a source to a goal, and its distance.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path<T, C = u32> {
    states: Vec<T>,
    distance: C,
}

impl<T, C: Cost> Path<T, C> {
    pub(crate) fn new(states: Vec<T>, distance: C) -> Self {
        debug_assert!(!states.is_empty());
        Self { states, distance }
    }

    /// The sum of the moves' costs. Without costs, a path of 9 states has distance 8.
    pub fn distance(&self) -> C {
        self.distance
    }

    /// The states, both ends included. There is at least one, and none repeats.
    pub fn states(&self) -> &[T] {
        &self.states
    }

    /// The states, without a copy.
    pub fn into_states(self) -> Vec<T> {
        self.states
    }

    /// The names of the moves, or `None` if `space` has no move between two neighbours on the path.
    pub fn moves<S: Named<State = T>>(&self, space: &S) -> Option<Vec<S::Move>> {
        self.states.windows(2).map(|pair| space.move_between(&pair[0], &pair[1])).collect()
    }
}

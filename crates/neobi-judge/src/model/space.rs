//! What the queue and the heap search: numbered states, the question asked of them, and the record of a search.

use std::cmp::Ordering;

use super::Slips;

/// A state's number, and a distance or a cost.
pub(super) type Entry = (usize, i64);

/// States by their numbers.
pub(super) trait Space {
    /// Replaces `moves` with those that leave `state`.
    fn moves(&mut self, state: usize, moves: &mut Vec<Entry>);
    fn is_goal(&self, state: usize) -> bool;
    /// What a program marks when it visits `state`. It is the same in every search.
    fn mark(&self, state: usize) -> u64;
    /// Which of two states sorts first.
    fn compare(&self, one: usize, other: usize) -> Ordering;
}

/// What is asked of a space.
pub(super) struct Question {
    pub sources: Vec<usize>,
    pub has_goal: bool,
    pub max_distance: i64,
    pub method: Method,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    Queue,
    /// A search of its own from each source that no earlier one reached.
    Groups,
    Heap,
}

/// What a search did.
#[derive(Default)]
pub(super) struct Record {
    pub visits: Vec<Entry>,
    /// Where in `visits` each group begins.
    pub groups: Vec<usize>,
    /// The distance and the parent that were written last for each state.
    pub written: Vec<Option<(i64, Option<usize>)>>,
    pub goal: Option<Entry>,
    /// What the program takes for infinity, if that is too small.
    pub infinity: Option<i64>,
}

impl Record {
    pub fn write(&mut self, (state, distance): Entry, parent: Option<usize>) {
        self.written.resize(self.written.len().max(state + 1), None);
        self.written[state] = Some((distance, parent));
    }

    pub fn distance(&self, state: usize) -> Option<i64> {
        Some((*self.written.get(state)?)?.0)
    }
}

/// When a program looks for its goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    OnPop,
    OnPush,
    AtTheEnd,
}

impl Slips<'_> {
    pub(super) fn stop(&self, question: &Question) -> Stop {
        let habit = if question.has_goal && self.is_ordered() { self.habit("stop", 3) } else { 0 };
        [Stop::OnPop, Stop::OnPush, Stop::AtTheEnd][habit]
    }
}

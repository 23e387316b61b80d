//! The puzzle of getting from one number to another.

use std::ops::RangeInclusive;

use neobi::puzzle::Numbers;
use neobi::{Budget, Search};

use crate::{Distance, Events, Metric, events, within};

/// Steps of arithmetic between numbers.
#[derive(Clone)]
pub struct NumberTask {
    /// The space.
    pub numbers: Numbers,
    /// They all start together.
    pub sources: Vec<i64>,
    /// The nearest wins.
    pub goals: Vec<i64>,
    /// Whether the shortest sequences of moves are counted too.
    pub count: bool,
    /// Whether the user left the range at [`RANGE`](Self::RANGE), so that it must not decide the answer.
    pub has_default_range: bool,
    /// Costs count as soon as one move's is not 1.
    pub metric: Metric,
}

impl NumberTask {
    /// The moves that a task has unless it is given others.
    pub const MOVES: &str = "-1,+1,*2";

    /// The numbers that may be visited unless others are given.
    pub const RANGE: RangeInclusive<i64> = 0..=100_000;

    /// A task that asks for no count.
    pub fn new(numbers: Numbers, sources: Vec<i64>, goals: Vec<i64>) -> Self {
        let metric =
            if numbers.moves().iter().all(|step| step.cost() == 1) { Metric::Moves } else { Metric::IntegerCosts };
        Self { numbers, sources, goals, count: false, has_default_range: false, metric }
    }

    /// The events of a plain search.
    pub fn events<'a>(
        &'a self,
        max_depth: Option<Distance>,
        budget: &Budget<'a>,
    ) -> Result<Events<'a, i64>, neobi::Error> {
        match self.metric {
            Metric::Moves => events(within(self.search(budget), max_depth)),
            _ => events(within(self.search(budget).weighted::<u64>(), max_depth)),
        }
    }

    pub(super) fn search<'a>(&'a self, budget: &Budget<'a>) -> Search<'a, Numbers> {
        Search::new(&self.numbers, self.sources.iter().copied()).budget(budget)
    }

    pub(super) fn ends_of_range(&self) -> [String; 2] {
        [self.numbers.range().start(), self.numbers.range().end()].map(i64::to_string)
    }
}

//! Hide and seek on a number line: 1697, 12851, 13549 and 13913.

use std::ops::RangeInclusive;

use neobi::puzzle::{NumberMove, Numbers};
use neobi::{Budget, Path, Search};
use neobi_ask::puzzle::NumberTask;
use neobi_view::{Scene, scenes};

use super::shrink::lower;
use crate::model::{Found, Slips};
use crate::problem::{Candidates, Parsed, Reader, Scale, Solved, one_thread};
use crate::random::Rng;

const LAST: usize = 100_000;
/// Past the judge's limits, only the budgets bound a search.
const MAX_SOLVABLE: usize = usize::MAX >> 3;

pub const CORNERS: &[&str] = &[
    "0 1", "3 3", "0 0", "1 0", "7 2", "1 2", "1 3", "1 8", "0 6", "4 6", "4 7", "2 7", "6 11", "8 15", "3 22",
    "10 19", "1 4", "1 16", "0 2", "0 4", "5 0", "9 0", "2 0", "3 0", "14 0",
];

/// A start and a goal, and the positions that may be used between them.
#[derive(Clone, Debug)]
pub struct NumberLine {
    /// Where the seeker starts.
    pub source: i64,
    /// Where the hider is.
    pub goal: i64,
    range: RangeInclusive<i64>,
}

impl NumberLine {
    pub fn new(source: usize, goal: usize) -> Self {
        // Doubling to more than one past the goal is slower than stepping back first.
        Self { source: source as i64, goal: goal as i64, range: 0..=source.max(goal) as i64 + 1 }
    }

    pub fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let source = reader.limited("reader-start-n", 0..=LAST, 0..=MAX_SOLVABLE)?;
        let goal = reader.limited("reader-goal-k", 0..=LAST, 0..=MAX_SOLVABLE)?;
        reader.end_line()?;
        Ok(Self::new(source, goal))
    }

    pub fn print(&self) -> String {
        format!("{} {}\n", self.source, self.goal)
    }

    /// The number line to search, on which doubling has this cost and a step costs 1.
    pub fn space(&self, doubling: u64) -> Solved<Numbers> {
        let moves = [NumberMove::minus(1), NumberMove::plus(1), NumberMove::times(2).costing(doubling)];
        Ok(Numbers::new(moves, self.range.clone())?)
    }

    /// A route of the fewest moves.
    pub fn route(&self, budget: &Budget) -> Solved<Path<i64>> {
        Ok(Search::new(&self.space(1)?, [self.source])
            .budget(budget)
            .path_to(&self.goal)?
            .expect("steps reach every position"))
    }

    /// The search in which doubling has this cost. It tells of every position that a program would queue, which is more
    /// than the solver needs.
    pub fn scene(&self, doubling: u64, budget: &Budget) -> Solved<Scene> {
        let last = if self.size() <= LAST { LAST as i64 } else { *self.range.end() };
        let numbers = Numbers::new(self.space(doubling)?.moves().iter().copied(), 0..=last)?;
        let task = NumberTask::new(numbers, vec![self.source], vec![self.goal]);
        Ok(scenes::solution(&task.solve(None, budget)?, budget)?)
    }

    pub fn random(rng: &mut Rng, scale: Scale) -> Self {
        let most = match scale {
            Scale::Tiny => 12,
            Scale::Small => 120,
            Scale::Medium => 30_000,
        };
        let goal = rng.usize(..=most);
        let ends = Self::new(
            if rng.u8(..5) == 0 { goal + rng.usize(..=most / 12) } else { rng.usize(..=goal) >> rng.u8(..4) },
            goal,
        );
        // A search that marks nothing triples with every move. Short routes leave its failure to `many_routes`.
        let is_brief = || ends.route(&one_thread()).is_ok_and(|route| route.distance() <= 10);
        if scale == Scale::Medium || is_brief() { ends } else { Self::random(rng, scale) }
    }

    /// The inputs at the limits, by number.
    pub fn largest(rng: &mut Rng, index: usize) -> Self {
        let pairs = [
            (0, LAST),
            (LAST, 0),
            (LAST / 2, LAST - 1),
            (rng.usize(LAST / 2..LAST), LAST),
            (rng.usize(..100), LAST - 1),
        ];
        Self::new(pairs[index].0, pairs[index].1)
    }

    pub fn smaller(&self) -> Candidates<'_, Self> {
        let (source, goal) = (self.source as usize, self.goal as usize);
        let halved = (source + goal > 0).then(|| Self::new(source / 2, goal / 2));
        let shifted = lower(source.min(goal))
            .map(move |low| source.min(goal) - low)
            .map(move |by| Self::new(source - by, goal - by));
        let one_end = lower(goal)
            .map(move |goal| Self::new(source, goal))
            .chain(lower(source).map(move |source| Self::new(source, goal)));
        Box::new(halved.into_iter().chain(shifted).chain(one_end))
    }

    pub fn size(&self) -> usize {
        self.source.max(self.goal) as usize
    }

    /// The moves that a program makes from a position, each with its cost.
    pub fn moves<'a>(&self, slips: &'a Slips<'_>, doubling: i64) -> impl Fn(i64) -> Vec<(i64, i64)> + use<'a> {
        slips.fails_if("advice-goal-behind", || self.source > self.goal);
        slips.fails_if("advice-start-is-zero", || self.source == 0 && self.goal > 0);
        // The fastest way to the position before the last may pass through the last.
        slips.fails_if("advice-excludes-the-last", || self.size() >= LAST - 1);
        let moves = slips.each_of(&[("x - 1", (1, -1, 1)), ("x + 1", (1, 1, 1)), ("2x", (2, 0, doubling))]);
        let (allowed, farther) = (slips.range(0..=LAST as i64), self.size() as i64);
        // Positions far past both ends change no right answer, and would make the model slow.
        let most = if slips.has("advice-never-passes-the-goal") { farther } else { 2 * farther + 4 };
        move |position| {
            let onward = moves.iter().map(|&(times, plus, cost)| (position * times + plus, cost));
            onward.filter(|&(next, _)| next <= most && allowed.contains(next)).collect()
        }
    }

    /// A program's search for the fewest moves.
    pub fn search(&self, slips: &Slips<'_>) -> Found<i64> {
        let moves = self.moves(slips, 1);
        let search = slips.search([self.source]).until(|position| position == self.goal);
        search.by(|position| moves(position).into_iter().map(|(next, _)| next))
    }
}

/// The items of [`Problem`](crate::problem::Problem) that are the same for every tuple struct around a [`NumberLine`]
/// on which doubling has this cost.
macro_rules! number_line_input {
    ($doubling:expr) => {
        const CORNERS: &'static [&'static str] = crate::shared::number_line::CORNERS;
        const LARGEST: &'static [fn(&mut Rng) -> Self] = &[
            |rng| Self(NumberLine::largest(rng, 0)),
            |rng| Self(NumberLine::largest(rng, 1)),
            |rng| Self(NumberLine::largest(rng, 2)),
            |rng| Self(NumberLine::largest(rng, 3)),
            |rng| Self(NumberLine::largest(rng, 4)),
        ];

        fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
            NumberLine::read(reader).map(Self)
        }

        fn print(&self) -> String {
            self.0.print()
        }

        fn scene(&self, budget: &Budget) -> Solved<Scene> {
            self.0.scene($doubling, budget)
        }

        fn random(rng: &mut Rng, scale: Scale) -> Self {
            Self(NumberLine::random(rng, scale))
        }

        fn many_routes() -> Option<Self> {
            Some(Self(NumberLine::new(300, 250)))
        }

        shrinks!();
    };
}
pub(crate) use number_line_input;

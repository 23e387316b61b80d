//! 16953: the numbers on a shortest way from A to B, by doubling or by appending a 1.

use super::prelude::*;
use crate::shared::shrink::lower;
use crate::shared::states::States;

/// A and B.
pub struct AToB(i64, i64);

const LAST: i64 = 1_000_000_000;
const MOVES: [(&str, (i64, i64)); 2] = [("2x", (2, 0)), ("10x + 1", (10, 1))];

impl AToB {
    /// From `start` to where so many random moves lead, or fewer if they would pass the limit.
    fn walked(rng: &mut Rng, start: i64, moves: usize) -> Self {
        let step =
            |&value: &i64| Some(if rng.u8(..3) > 0 { 2 * value } else { 10 * value + 1 }).filter(|&next| next <= LAST);
        Self(start, std::iter::successors(Some(start), step).take(moves + 1).last().unwrap_or(start))
    }
}

impl States for AToB {
    fn ends(&self) -> (i64, Option<i64>) {
        (self.0, Some(self.1))
    }

    fn next(&self, value: i64) -> Vec<i64> {
        MOVES.iter().map(|(_, (times, plus))| value * times + plus).filter(|&next| next <= self.1).collect()
    }
}

impl Problem for AToB {
    const INFO: Info = Info::new("16953", "a-to-b", "problem-title-a-to-b").limits(2000, 512).derived("view-why-links");
    const CORNERS: &[&str] =
        &["1 2", "1 11", "1 3", "2 3", "1 13", "1 21", "1 22", "3 4", "3 21", "2 47", "500000000 705032705"];
    const LARGEST: &[fn(&mut Rng) -> Self] =
        &[|_| Self(1, LAST), |rng| Self::walked(rng, 1, 30), |_| Self(1, 1 << 29), |_| Self(LAST / 2, LAST)];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let (last, solvable) = (LAST as usize, 1..=(usize::MAX >> 5).max(LAST as usize));
        let start = reader.limited("reader-start-a", 1..=last - 1, solvable.clone())?;
        let goal = reader.limited("reader-goal-b", start + 1..=last, solvable)?;
        reader.end_line().map(|()| Self(start as i64, goal as i64))
    }

    fn print(&self) -> String {
        format!("{} {}\n", self.0, self.1)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let (moves, most) = (slips.each_of(&MOVES), self.1 - i64::from(slips.has("advice-goal-shut")));
        let (wraps, strips) = (slips.has("advice-overflow"), slips.has("advice-strips-any-digit"));
        let found = if strips {
            let back = |value: i64| Some(value / if value % 2 == 0 { 2 } else { 10 }).filter(|&next| next >= self.0);
            slips.search([self.1]).until(|value| value == self.0).by(back)
        } else {
            slips.search([self.0]).until(|value| value == self.1).by(|value| {
                let onward = moves.iter().map(move |(times, plus)| value * times + plus);
                onward.map(|next| if wraps { (next as i32).into() } else { next }).filter(|&next| next <= most)
            })
        };
        line(slips.answer(found.distance().map(|moves| moves + 1), "advice-counts-numbers", "-1"))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(or_minus_one(self.route(budget)?.map(|route| route.len())))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        self.graph_scene(budget)
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        self.best_route(budget)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (start, moves) = (rng.i64(1..=12), scale.pick(rng, 1, if scale == Scale::Medium { 20 } else { 6 }));
        let Self(start, goal) = Self::walked(rng, start, moves);
        Self(start + i64::from(rng.u8(..6) == 0), goal + [0, 0, 0, 0, 1, 2][rng.usize(..6)])
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        let undone = [self.1 / 10, self.1 / 2].into_iter().chain(lower(self.1 as usize).map(|goal| goal as i64));
        let starts = lower(self.0 as usize).map(|start| Self(start as i64, self.1));
        Box::new(undone.filter(|&goal| goal < self.1).map(|goal| Self(self.0, goal)).chain(starts))
    }
}

//! 1697: the fewest moves of -1, +1 and x2 from one number to another.

use super::prelude::*;
use crate::shared::Chase;
use crate::shared::chase::chase_input;

/// A start and a goal.
pub struct HideAndSeek(pub Chase);

impl Problem for HideAndSeek {
    const INFO: Info = Info::new("1697", "hide-and-seek", "problem-title-hide-and-seek").limits(2000, 128);

    chase_input!();

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.0.route(budget)?.distance()))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        self.0.explain(budget)
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        let mut mistakes = Chase::mistakes(|chase| Self(chase.clone()).output());
        mistakes.push(Mistake::new("counts-positions", say!("advice-counts-from-one"), |chase: &Chase| {
            Some(line(chase.route(&one_thread()).ok()?.distance() + 1))
        }));
        lift(mistakes, |problem: &Self| &problem.0)
    }
}

//! 1697: the fewest moves of -1, +1 and x2 from one number to another.

use super::prelude::*;
use crate::shared::NumberLine;
use crate::shared::number_line::number_line_input;

/// A start and a goal.
pub struct HideAndSeek(NumberLine);

impl Problem for HideAndSeek {
    const INFO: Info = Info::new("1697", "hide-and-seek", "problem-title-hide-and-seek").limits(2000, 128);

    number_line_input!(1);

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.0.route(budget)?.distance()))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(Some(text::stops(self.0.route(budget)?.states())))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        line(slips.answer(self.0.search(slips).distance(), "advice-counts-moves", LOST))
    }
}

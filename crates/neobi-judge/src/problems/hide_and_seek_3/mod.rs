//! 13549: the fewest seconds from one number to another, when doubling takes none.

use neobi::Path;

use super::prelude::*;
use crate::shared::NumberLine;
use crate::shared::number_line::number_line_input;

/// A start and a goal.
pub struct HideAndSeek3(NumberLine);

impl HideAndSeek3 {
    /// A route of the fewest seconds.
    fn route(&self, budget: &Budget) -> Solved<Path<i64, u64>> {
        let path =
            Search::new(&self.0.space(0)?, [self.0.source]).weighted::<u64>().budget(budget).path_to(&self.0.goal)?;
        Ok(path.expect("steps reach every position"))
    }
}

impl Problem for HideAndSeek3 {
    const INFO: Info = Info::new("13549", "hide-and-seek-3", "problem-title-hide-and-seek-3")
        .limits(2000, 512)
        .derived("view-why-free-doubling");

    number_line_input!(0);

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.route(budget)?.distance()))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(Some(text::stops(self.route(budget)?.states())))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let search = slips.search([self.0.source]).until(|position| position == self.0.goal);
        line(slips.answer(search.by_cost(self.0.moves(slips, 0)).distance(), "advice-counts-costs", LOST))
    }
}

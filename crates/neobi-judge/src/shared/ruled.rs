//! Routes on a grid under the library's rules: walls to break, keys, a stop, turns and sliding.

use neobi::Budget;
use neobi::grid::{Cell, Grid, Journey, RuleSearch, Rules};
use neobi_ask::Query;
use neobi_view::{Scene, scenes};

use super::text;
use crate::problem::{Explanation, Solved};

const RULES_FIT: &str = "each problem has one kind of rule, on open cells of a plain grid";

/// A question for the library.
pub struct Ruled {
    pub grid: Grid,
    pub rules: Rules,
    pub start: Cell,
    /// The nearest wins.
    pub goals: Vec<Cell>,
}

impl Ruled {
    fn journey(&self, budget: &Budget) -> Solved<Option<Journey<u32>>> {
        let search = RuleSearch::new(&self.grid, &self.rules, [self.start]).expect(RULES_FIT);
        Ok(search.budget(budget).path_to_any(self.goals.iter().copied())?)
    }

    pub fn distance(&self, budget: &Budget) -> Solved<Option<u32>> {
        Ok(self.journey(budget)?.map(|journey| journey.distance()))
    }

    /// The cells of a best route.
    pub fn route(&self, budget: &Budget) -> Solved<Option<Vec<Cell>>> {
        Ok(self.journey(budget)?.map(|journey| journey.cells().to_vec()))
    }

    /// The moves as arrows, since a route may pass a cell twice.
    pub fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(self.route(budget)?.map(|cells| text::steps(&cells)))
    }

    pub fn scene(self, budget: &Budget) -> Solved<Scene> {
        let query = Query::on_grid(self.grid, [self.start], self.goals).with_rules(self.rules).expect(RULES_FIT);
        Ok(scenes::solved(&query, None, budget)?)
    }
}

/// The items of a problem whose answer is the fewest moves in the question that its method `ruled` gives.
macro_rules! ruled_input {
    () => {
        shows!(|input| input.ruled()?);

        fn solve(&self, budget: &Budget) -> Solved<String> {
            self.ruled()?.distance(budget).map(or_minus_one)
        }
    };
}
pub(crate) use ruled_input;

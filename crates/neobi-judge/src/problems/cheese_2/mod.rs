//! 2638: cheese melts where two of its sides touch the outside air.

use super::prelude::*;
use crate::shared::cheese::{self, CHEESE, EMPTY, cheese_input};

/// A board with `1` for cheese.
pub struct Cheese2(Board);

impl Problem for Cheese2 {
    const INFO: Info = Info::new("2638", "cheese-2", "problem-title-cheese-2").limits(1000, 128);
    const CORNERS: &[&str] = &[
        "5 5/0 0 0 0 0/0 0 0 0 0/0 0 1 0 0/0 0 0 0 0/0 0 0 0 0",
        "5 5/0 0 0 0 0/0 1 1 1 0/0 1 1 1 0/0 1 1 1 0/0 0 0 0 0",
        "5 5/0 0 0 0 0/0 1 1 1 0/0 1 0 1 0/0 1 1 1 0/0 0 0 0 0",
        "5 7/0 0 0 0 0 0 0/0 1 1 1 1 1 0/0 1 1 1 1 1 0/0 0 0 0 0 0 0/0 0 0 0 0 0 0",
    ];

    cheese_input!(2);

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        cheese::read(reader, 5..=100).map(Self)
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.0.grid(CHEESE)?.melt(2, budget)?.layers().len()))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (rows, columns) = scale.sides(rng, 3..=98);
        Self(Board::noise(rng, (rows, columns), 55..=95, [CHEESE, EMPTY]).framed(EMPTY))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let sides = slips.value(2, &[("advice-one-side-is-enough", 1), ("advice-three-sides-needed", 3)]);
        line(slips.count(cheese::model(slips, &self.0, sides).len() as i64, "advice-counts-hours"))
    }
}

//! 2636: cheese melts wherever it touches the outside air.

use super::prelude::*;
use crate::shared::cheese::{self, CHEESE, cheese_input};

/// A board with `1` for cheese.
pub struct Cheese(Board);

fn output(layers: &[u64]) -> String {
    lines([layers.len() as u64, layers.last().copied().unwrap_or(0)])
}

impl Problem for Cheese {
    const INFO: Info = Info::new("2636", "cheese", "problem-title-cheese").limits(1000, 128);
    const CORNERS: &[&str] = &[
        "3 3/0 0 0/0 1 0/0 0 0",
        "3 5/0 0 0 0 0/0 1 1 1 0/0 0 0 0 0",
        "5 3/0 0 0/0 1 0/0 1 0/0 0 0/0 0 0",
        "5 5/0 0 0 0 0/0 1 1 1 0/0 1 1 1 0/0 1 1 1 0/0 0 0 0 0",
        "5 5/0 0 0 0 0/0 1 1 1 0/0 1 0 1 0/0 1 1 1 0/0 0 0 0 0",
    ];

    cheese_input!(1);

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let board = cheese::read(reader, 1..=100)?;
        reader.warn_if(reader.last(), || cheese::largest_piece(&board) != board, "reader-several-cheeses");
        Ok(Self(board))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(output(self.0.grid(CHEESE)?.melt(1, budget)?.layers()))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (rows, columns) = scale.sides(rng, 1..=98);
        Self(cheese::random(rng, (rows + 2, columns + 2)))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let hours = cheese::model(slips, &self.0, 1);
        slips.fails_if("advice-melts-in-one-hour", || hours.len() == 1);
        let last = match (slips.has("advice-counts-after-melting"), slips.one_of("advice-counts-another-hour", 2)) {
            (true, _) => 0,
            (_, Some(0)) => hours.iter().sum(),
            (_, Some(_)) => hours.iter().rev().take(2).sum(),
            _ => hours.last().copied().unwrap_or(0),
        };
        lines([slips.count(hours.len() as i64, "advice-counts-hours"), last])
    }
}

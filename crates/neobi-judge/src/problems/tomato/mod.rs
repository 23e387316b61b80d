//! 7576: the days until every tomato in a box is ripe.

use super::prelude::*;
use crate::shared::Tomatoes;
use crate::shared::tomatoes::{EMPTY, RIPE, UNRIPE};

/// A box of one layer.
pub struct Tomato(Tomatoes);

impl Problem for Tomato {
    const INFO: Info = Info::new("7576", "tomato", "problem-title-tomato")
        .limits(1000, 256)
        .derived("view-why-farthest-distance")
        .no_answer("-1", "view-why-never-reached");
    const CORNERS: &[&str] = &[
        "2 2/1 0/0 0",
        "2 2/1 1/1 1",
        "2 2/0 -1/0 0",
        "2 2/1 -1/-1 0",
        "2 2/1 -1/-1 -1",
        "3 2/1 0 0/-1 -1 0",
        "2 3/0 0/0 0/0 1",
        "4 2/1 0 0 1/0 0 0 0",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self(Tomatoes::filled(1, 1000, UNRIPE)),
        |_| Self(Tomatoes { layers: 1, board: Board::corridor(1000, 1000, [UNRIPE, EMPTY]).with((0, 0), RIPE) }),
        |rng| Self(Tomatoes { layers: 1, board: Board::noise(rng, (1000, 1000), 20..=30, [RIPE, UNRIPE]) }),
    ];

    shrinks!();
    shows!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::line(reader, First::Columns, 2..=1000)?;
        Tomatoes::read(reader, sides, 1).map(Self)
    }

    fn print(&self) -> String {
        format!("{} {}\n{}", self.0.board.columns(), self.0.rows(), self.0.board.print_rows())
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        self.0.days(budget).map(or_minus_one)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let sides = scale.sides(rng, 2..=1000);
        Self(Tomatoes::random(rng, 1, sides))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Tomatoes::filled(1, 30, UNRIPE)))
    }

    fn few_routes() -> Option<Self> {
        Some(Self(Tomatoes::filled(1, 30, EMPTY)))
    }

    fn long_to_read(_: &mut Rng) -> Option<Self> {
        Some(Self(Tomatoes::filled(1, 1000, EMPTY)))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        self.0.model(slips, false)
    }
}

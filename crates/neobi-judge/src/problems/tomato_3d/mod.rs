//! 7569: the days until every tomato in a stack of boxes is ripe.

use neobi::grid::Shape;

use super::prelude::*;
use crate::shared::Tomatoes;
use crate::shared::tomatoes::{EMPTY, RIPE, UNRIPE};

/// A stack of boxes.
pub struct Tomato3d(Tomatoes);

impl Problem for Tomato3d {
    const INFO: Info = Info::new("7569", "tomato-3d", "problem-title-tomato-3d")
        .limits(1000, 256)
        .derived("view-why-farthest-distance")
        .no_answer("-1", "view-why-never-reached");
    const CORNERS: &[&str] = &[
        "2 2 1/1 0/0 0",
        "2 2 2/1 0/0 0/0 0/0 0",
        "2 2 2/0 0/0 0/0 0/0 1",
        "2 2 2/-1 -1/1 -1/0 -1/-1 -1",
        "2 2 1/1 1/1 -1",
        "2 2 1/0 0/-1 0",
        "3 2 1/1 0 0/-1 -1 0",
        "2 3 2/0 0/0 0/0 1/1 0/0 0/0 0",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self(Tomatoes::filled(100, 100, UNRIPE)),
        |rng| Self(Tomatoes { layers: 100, board: Board::noise(rng, (10_000, 100), 20..=30, [RIPE, UNRIPE]) }),
        |rng| Self(Tomatoes::random(rng, 100, (100, 100))),
    ];

    shrinks!();
    shows!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::read(reader, First::Columns, 2..=100)?;
        let layers = reader.limited("reader-layers", 1..=100, 1..=Shape::MAX_CELLS)?;
        reader.end_line()?;
        Tomatoes::read(reader, sides, layers).map(Self)
    }

    fn print(&self) -> String {
        format!("{} {} {}\n{}", self.0.board.columns(), self.0.rows(), self.0.layers, self.0.board.print_rows())
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        self.0.days(budget).map(or_minus_one)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (rows, columns) = scale.sides(rng, 2..=100);
        // Small boxes stay small in all three directions, or their routes would be too many to call them small.
        let sides = if scale == Scale::Small { (rows / 2 + 1, columns / 2 + 1) } else { (rows, columns) };
        let layers = rng.usize(1..=if scale == Scale::Medium { 10 } else { 4 });
        Self(Tomatoes::random(rng, layers, sides))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Tomatoes::filled(14, 14, UNRIPE)))
    }

    fn few_routes() -> Option<Self> {
        Some(Self(Tomatoes::filled(14, 14, EMPTY)))
    }

    fn long_to_read(_: &mut Rng) -> Option<Self> {
        Some(Self(Tomatoes::filled(100, 100, EMPTY)))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        self.0.model(slips, true)
    }
}

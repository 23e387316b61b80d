//! 14442: the cells on a shortest route through a maze, passing through at most K walls.

use super::prelude::*;
use crate::shared::maze;
use crate::shared::rationed::{OPEN, Rationed, rationed_input};

/// A maze, and K.
pub struct BreakWalls(Rationed);

impl Problem for BreakWalls {
    const INFO: Info =
        Info::new("14442", "break-walls", "problem-title-break-walls").limits(2000, 512).derived("view-why-cells");
    const CORNERS: &[&str] = &[
        "2 2 1/01/10",
        "1 1 1/0",
        "1 4 1/0110",
        "4 1 2/0/1/1/0",
        "1 5 1/01010",
        "2 2 2/00/00",
        "1 12 10/011111111110",
    ];
    // All eleven million states would fail programs that the judge accepts under a faster runtime.
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Rationed::noise(rng, 200, 25, 10)),
        |rng| Self(Rationed::noise(rng, 600, 20, 1)),
        |rng| Self(Rationed::noise(rng, 1000, 80, 10)),
    ];

    const IS_ALWAYS_LARGE: bool = true;

    rationed_input!();
    shows!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let (sides, most) = (Sides::read(reader, First::Rows, 1..=1000)?, reader.count("reader-walls-k", 1..=10)?);
        reader.end_line()?;
        Ok(Self(Rationed { board: maze::read(reader, sides, OPEN)?, most }))
    }

    fn print(&self) -> String {
        let Rationed { board, most } = &self.0;
        format!("{} {} {most}\n{}", board.rows(), board.columns(), board.print_rows(Spacing::Packed))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let moves = self.0.model_breaking(slips, &slips.headed(&self.0.board, First::Rows, OPEN));
        line(slips.answer(moves.map(|moves| moves + 1), "advice-counts-cells", "-1"))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(or_minus_one(self.0.breaking()?.distance(budget)?.map(|moves| moves + 1)))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        Self(Rationed::random(rng, scale, 1000, 1))
    }
}

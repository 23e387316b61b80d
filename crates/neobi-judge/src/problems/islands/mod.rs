//! 4963: the islands on each map, where diagonals join.

use neobi::grid::{Moves, Shape};

use super::prelude::*;
use crate::model::EIGHT;
use crate::shared::{groups, shrink};

/// The maps of one input, with `1` for land.
pub struct Islands(Vec<Board>);

impl Problem for Islands {
    const INFO: Info = Info::new("4963", "islands", "problem-title-islands").limits(1000, 128);
    const CORNERS: &[&str] = &[
        "1 1/1/0 0",
        "1 1/0/0 0",
        "2 2/1 0/0 1/0 0",
        "2 2/0 1/1 0/0 0",
        "3 1/1 0 1/0 0",
        "1 3/1/0/1/0 0",
        "3 2/1 0 1/0 1 0/0 0",
        "1 1/1/1 1/1/0 0",
        "2 2/1 1/1 1/1 1/0/0 0",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self(vec![Board::filled(50, 50, b'1')]),
        |_| Self(vec![Board::corridor(50, 50, *b"10"), groups::chequered(50)]),
        |rng| Self((0..10).map(|_| groups::random(rng, (50, 50))).collect()),
    ];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let mut maps = Vec::new();
        // Whoever pastes a map or two often leaves out the closing line.
        while reader.is_strict() || maps.is_empty() || !reader.at_end() {
            if reader.at_end() {
                return Err(reader.unexpected(say!("reader-width-or-closing-line")));
            }
            let columns = reader.limited("reader-width", 0..=50, 0..=Shape::MAX_CELLS)?;
            if columns == 0 {
                reader.number("reader-closing-zero", 0..=0)?;
                reader.end_line()?;
                break;
            }
            let rows = reader.limited("reader-height", 1..=50, 1..=Shape::MAX_CELLS)?;
            reader.end_line()?;
            maps.push(Sides { rows, columns, first: First::Columns }.cells(reader, Spacing::Spaced, b"01")?);
        }
        reader.warn_if(reader.last(), || maps.is_empty(), "reader-no-map");
        Ok(Self(maps))
    }

    fn print(&self) -> String {
        join(self.0.iter().map(|map| map.print(First::Columns, Spacing::Spaced)), "") + "0 0\n"
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        self.0.iter().map(|map| Ok(line(groups::of(map, Moves::Eight, budget)?.count()))).collect()
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        groups::explain(&self.0, Moves::Eight, budget)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        Self(scale.tests(rng, |rng| {
            let sides = scale.sides(rng, 1..=50);
            Board::noise(rng, sides, 15..=50, *b"10")
        }))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(vec![Board::filled(24, 24, b'1')]))
    }

    fn few_routes() -> Option<Self> {
        Some(Self(vec![Board::from_fn(24, 24, |cell| b"10"[cell.row % 2])]))
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        Box::new(shrink::tests(&self.0, |map| map.smaller(|_| b'0')).map(Self))
    }

    fn size(&self) -> usize {
        self.0.iter().map(|map| map.values().len()).max().unwrap_or(0)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let counts = slips.tests(&self.0, |map| groups::count(slips, &slips.headed(map, First::Columns, b'0'), &EIGHT));
        if slips.has("advice-answers-the-closing-line") { counts + "0\n" } else { counts }
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        crate::scenes::first(&self.0, |map| boards::islands(map, Moves::Eight, budget))
    }
}

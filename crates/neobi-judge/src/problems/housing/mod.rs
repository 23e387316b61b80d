//! 2667: the sizes of the groups of houses, ascending.

use neobi::grid::Moves;

use super::prelude::*;
use crate::shared::groups;

/// A square map with `1` for a house.
pub struct Housing(Board);

impl Problem for Housing {
    const INFO: Info =
        Info::new("2667", "housing", "problem-title-housing").limits(1000, 128).derived("view-why-sizes");
    const CORNERS: &[&str] = &[
        "5/11000/00000/00000/00000/00000",
        "5/00000/00000/00000/00000/00001",
        "5/10000/01000/00000/00000/00000",
        "5/11010/00000/00000/00000/00000",
        "5/10100/11100/00000/00000/00000",
        "5/11111/11111/00000/11000/00000",
        "5/10001/00000/00000/00000/10001",
        "5/11111/11111/11111/11111/11111",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self(groups::chequered(25)),
        |_| Self(Board::filled(25, 25, b'1')),
        |rng| Self(groups::random(rng, (25, 25))),
    ];

    shrinks!(smaller(|_| b'0'));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let board = Sides::square_line(reader, 5..=25)?.cells(reader, Spacing::Packed, b"01")?;
        reader.warn_if(reader.last(), || !board.values().contains(&b'1'), "reader-no-house");
        Ok(Self(board))
    }

    fn print(&self) -> String {
        line(self.0.rows()) + &self.0.print_rows(Spacing::Packed)
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        let mut sizes = groups::of(&self.0, Moves::Four, budget)?.sizes().to_vec();
        sizes.sort_unstable();
        Ok(line(sizes.len()) + &lines(sizes))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        groups::explain(std::slice::from_ref(&self.0), Moves::Four, budget)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let side = scale.pick(rng, 5, 25);
        Self(groups::random(rng, (side, side)))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Board::filled(24, 24, b'1')))
    }

    fn few_routes() -> Option<Self> {
        Some(Self(Board::corridor(24, 24, *b"10")))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let mut sizes = groups::model(slips, &slips.field(&self.0, b'0'), &FOUR);
        let (lone, adds_up, mut total) =
            (slips.one_of("advice-lone-house", 2), slips.has("advice-size-carried-over"), 0);
        sizes.retain(|&size| size > 1 || lone != Some(0));
        let count = slips.count(sizes.len() as i64, "advice-counts-groups");
        for size in &mut sizes {
            total = if adds_up { total } else { 0 } + if *size == 1 && lone.is_some() { 0 } else { *size };
            *size = slips.count(total, "advice-counts-the-first-cell");
        }
        let sizes = slips.sorted(sizes);
        // A program that loses equal sizes may have counted them first.
        let count = if (sizes.len() as i64) < count && !slips.is_off_by_one() && slips.habit("count", 2) == 1 {
            sizes.len() as i64
        } else {
            count
        };
        if slips.has("advice-count-not-printed") { lines(sizes) } else { line(count) + &lines(sizes) }
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        boards::islands(&self.0, Moves::Four, budget)
    }
}

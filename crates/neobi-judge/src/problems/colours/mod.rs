//! 10026: the regions of one colour, counted as they are and then with red and green as one.

use neobi::grid::{Components, Order};

use super::prelude::*;

/// A square of `R`, `G` and `B`.
pub struct Colours(Board);

fn merged(colour: u8) -> u8 {
    if colour == b'G' { b'R' } else { colour }
}

impl Colours {
    /// Each way of seeing the picture, with its regions.
    fn regions(&self, budget: &Budget) -> Solved<[(Board, Components); 2]> {
        let of = |board: Board| {
            let regions =
                board.grid_where(|_| true)?.by_value(board.values(), Order::RowMajor, &[], 1)?.components(budget)?;
            Solved::Ok((board, regions))
        };
        Ok([of(self.0.clone())?, of(self.0.alike(self.0.values().iter().copied().map(merged).collect()))?])
    }
}

impl Problem for Colours {
    const INFO: Info = Info::new("10026", "colours", "problem-title-colours").limits(1000, 128);
    const CORNERS: &[&str] = &["2/RG/BB", "1/B", "1/G", "2/GR/RG", "2/RB/BR", "2/GG/GG", "3/RBR/RBR/RGR"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Board::from_fn(100, 100, |_| b"RGB"[rng.usize(..3)])),
        |_| Self(Board::filled(100, 100, b'G')),
        |_| Self(Board::from_fn(100, 100, |cell| b"RG"[(cell.row + cell.column) % 2])),
    ];

    shrinks!(smaller(|_| b'R'));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        Sides::square_line(reader, 1..=100)?.cells(reader, Spacing::Packed, b"RGB").map(Self)
    }

    fn print(&self) -> String {
        line(self.0.rows()) + &self.0.print_rows(Spacing::Packed)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let field = &slips.field(&self.0, 0);
        let count = |seeds: Vec<Spot>, joins: &dyn Fn(u8, u8) -> bool| {
            let moves = field.moves(&FOUR);
            let groups =
                slips.search(seeds).groups(|spot| moves.onto(spot, move |next| joins(field[spot], field[next])));
            slips.count(groups.len() as i64, "advice-counts-groups")
        };
        let plain = slips.part("advice-part-three-colours", || count(field.spots(), &|from, to| from == to));
        let (skips_blue, wrong) = (slips.has("advice-blue-uncounted"), slips.one_of("advice-colours-not-merged", 3));
        let joins = |from, to| match wrong {
            Some(0) => from == to,
            Some(way) => from == to || [from, to] == [*b"RG", *b"GR"][way - 1],
            None => merged(from) == merged(to),
        };
        let seeds = || field.spots().into_iter().filter(|&spot| !skips_blue || field[spot] != b'B').collect();
        line(join([plain, slips.part("advice-part-two-colours", || count(seeds(), &joins))], " "))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(join(self.regions(budget)?.map(|(_, regions)| regions.count()), " ")))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let (ways, names) = (self.regions(budget)?, [say!("problem-three-colours"), say!("problem-two-colours")]);
        let answer = say!("problem-regions", plain = ways[0].1.count(), merged = ways[1].1.count());
        let paint = |colour| match colour {
            b'B' => Paint::Blue,
            b'G' => Paint::Green,
            _ => Paint::Red,
        };
        let stage = |((board, regions), name): ((Board, Components), _)| {
            let labels = board.alike(regions.into_labels());
            Stage::new(name, &board, |cell| (paint(board[cell]), Some(labels[cell])))
        };
        stages::scene(ways.into_iter().zip(names).map(stage).collect(), &[], answer)
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let tables = self.regions(budget)?.map(|(board, regions)| text::numbers(&board.alike(regions.into_labels())));
        Ok(text::captioned(say!("problem-groups"), Option::<Vec<_>>::from_iter(tables).map(|tables| tables.join("\n"))))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (side, common) = (scale.pick(rng, 2, if scale == Scale::Medium { 100 } else { 7 }), rng.usize(..3));
        Self(Board::from_fn(side, side, |_| b"RGB"[if rng.u8(..3) == 0 { common } else { rng.usize(..3) }]))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Board::filled(30, 30, b'R')))
    }
}

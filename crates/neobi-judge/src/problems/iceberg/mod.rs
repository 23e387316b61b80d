//! 2573: the first year after which melting ice is in two pieces.

use super::prelude::*;

/// A board of heights, with 0 for water.
pub struct Iceberg(Board<i32>);

fn pieces(ice: &Board<i32>, budget: &Budget) -> Solved<neobi::grid::Components> {
    Ok(ice.grid_where(|&height| height > 0)?.components(budget)?)
}

impl Iceberg {
    /// The first year that leaves other than one piece, how many it leaves, and the ice before and after it.
    fn last_year(&self, budget: &Budget) -> Solved<(usize, usize, [Board<i32>; 2])> {
        let (mut year, mut ice) = (1, self.0.clone());
        loop {
            let melted = |cell| (ice[cell] - ice.neighbours(cell).filter(|&next| ice[next] == 0).count() as i32).max(0);
            let next = Board::from_fn(ice.rows(), ice.columns(), |cell| if ice[cell] > 0 { melted(cell) } else { 0 });
            match pieces(&next, budget)?.count() {
                1 => (year, ice) = (year + 1, next),
                count => return Ok((year, count, [ice, next])),
            }
        }
    }

    /// The piece of `land` that is largest, in the sea, with heights up to `most`.
    fn raised(rng: &mut Rng, land: &Board, most: i32) -> Self {
        let piece = crate::shared::cheese::largest_piece(&land.framed(b'0'));
        Self(Board::from_fn(
            piece.rows(),
            piece.columns(),
            |cell| if piece[cell] == b'1' { rng.i32(1..=most) } else { 0 },
        ))
    }
}

impl Problem for Iceberg {
    const INFO: Info =
        Info::new("2573", "iceberg", "problem-title-iceberg").limits(1000, 256).no_answer("0", "view-why-none");
    const CORNERS: &[&str] = &[
        "3 5/0 0 0 0 0/0 4 1 4 0/0 0 0 0 0",
        "3 3/0 0 0/0 1 0/0 0 0",
        "5 3/0 0 0/0 10 0/0 3 0/0 10 0/0 0 0",
        "5 5/0 0 0 0 0/0 9 2 9 0/0 9 0 9 0/0 9 2 9 0/0 0 0 0 0",
    ];
    // The judge accepts a scan of the whole board each year, so the widest board soon ends.
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| {
            Self::raised(
                rng,
                &Board::from_fn(298, 298, |cell| b'0' + u8::from(cell.row % 10 == 0 || cell.column == 297)),
                10,
            )
        },
        |_| Self(Board::filled(100, 100, 1).framed(0)),
        |_| Self(Board::filled(50, 50, 10).framed(0)),
    ];

    shrinks!(lower(|_| 0));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let ice = Sides::line(reader, First::Rows, 3..=300)?.numbers(reader, 0..=10)?;
        if ice.cells().any(|cell| ice.on_rim(cell) && ice[cell] > 0) {
            return Err(reader.error(say!("reader-rim-not-empty")));
        }
        let is_odd = || !pieces(&ice, &one_thread()).is_ok_and(|pieces| matches!(pieces.sizes(), [..=10_000]));
        reader.refuse_if(reader.last(), is_odd, "reader-one-iceberg")?;
        Ok(Self(ice))
    }

    fn print(&self) -> String {
        format!("{} {}\n{}", self.0.rows(), self.0.columns(), self.0.print_rows())
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let ids =
            ["advice-ice-melts-in-place", "advice-height-below-zero", "advice-one-a-year", "advice-year-of-melting"];
        let ([in_place, goes_below, is_slow, counts_melting], mut ice) =
            (ids.map(|advice| slips.has(advice)), slips.headed(&self.0, First::Rows, 0));
        let [melting, joining] = ["advice-part-melting", "advice-part-pieces"];
        let [sides, moves] = [melting, joining].map(|part| slips.part(part, || ice.moves(&FOUR)));
        let is_ice = |height: i32| height > 0 || (height < 0 && slips.habit("below-zero", 2) == 1);
        for year in (1..).take_while(|_| slips.running()) {
            let before = ice.clone();
            for spot in ice.spots().into_iter().filter(|&spot| is_ice(before[spot]) && slips.running()) {
                let wet =
                    sides.from(spot).filter(|&next| if in_place { ice[next] == 0 } else { before[next] == 0 }).count()
                        as i32;
                ice[spot] = (ice[spot] - if is_slow { wet.min(1) } else { wet }).max(if goes_below { -4 } else { 0 });
            }
            let left = ice.spots().into_iter().filter(|&spot| is_ice(ice[spot]));
            match slips.search(left).groups(|spot| moves.onto(spot, |next| is_ice(ice[next]))).len() {
                0 if !counts_melting => break,
                1 if ice.spots().into_iter().all(|spot| ice[spot] == before[spot]) => slips.never_ends(),
                1 => {}
                _ => return line(slips.count(year, "advice-counts-years")),
            }
        }
        line(0)
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        self.last_year(budget).map(|(year, count, _)| line(if count > 1 { year } else { 0 }))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let (last, count, [before, after]) = self.last_year(budget)?;
        let years = [(0, &self.0), (last - 1, &before), (last, &after)].into_iter().skip(usize::from(last == 1));
        let stage = |(year, ice): (usize, _)| {
            Ok(Stage::of_groups(say!("problem-year", year), ice, pieces(ice, budget)?.into_labels()))
        };
        let answer = if count > 1 { say!("problem-splits", year = last, count) } else { say!("problem-never-splits") };
        let legend = [(Paint::Group(1), say!("problem-ice")), (Paint::Water, say!("view-legend-water"))];
        stages::scene(years.map(stage).collect::<Solved<_>>()?, &legend, answer)
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let (year, _, [_, ice]) = self.last_year(budget)?;
        Ok(text::captioned(say!("problem-ice-after", year), text::table(&ice, |cell| ice[cell].to_string())))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (sides, most) = (scale.sides(rng, 1..=if scale == Scale::Medium { 30 } else { 6 }), rng.i32(4..=10));
        let land = Board::noise(rng, sides, 65..=100, *b"10");
        Self::raised(rng, &land, most)
    }
}

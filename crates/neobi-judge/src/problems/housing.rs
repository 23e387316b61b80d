//! 2667: the sizes of the groups of houses, ascending.

use neobi::grid::Moves;

use super::prelude::*;
use crate::shared::groups;
use crate::shared::wrong_searches::marking_on_pop;

/// A square map with `1` for a house.
pub struct Housing(pub Board);

fn output(sizes: &[u64]) -> String {
    line(sizes.len()) + &lines(sizes)
}

fn ascending(mut sizes: Vec<u64>) -> Vec<u64> {
    sizes.sort_unstable();
    sizes
}

impl Problem for Housing {
    const INFO: Info = Info::new("2667", "housing", "problem-title-housing").limits(1000, 128);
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

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::square(reader, 5..=25)?;
        reader.end_line()?;
        let board = sides.bits(reader, Spacing::Packed)?;
        reader.warn_if(reader.last(), || !board.values().contains(&b'1'), "reader-no-house");
        Ok(Self(board))
    }

    fn print(&self) -> String {
        line(self.0.rows()) + &self.0.print_rows(Spacing::Packed)
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(output(&ascending(groups::of(&self.0, Moves::Four, budget)?.sizes().to_vec())))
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

    fn smaller(&self) -> Candidates<'_, Self> {
        Box::new(self.0.smaller(|_| b'0').filter(|board| !board.is_oblong()).map(Self))
    }

    fn size(&self) -> usize {
        self.0.values().len()
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        // Each of these takes the sizes in the order that a scan finds them.
        let reporting = |name: &str, advice, report: fn(Vec<u64>) -> String| {
            Mistake::new(name, advice, move |housing: &Self| Some(report(groups::flooding(&housing.0, &groups::SIDES))))
        };
        let distinct = |sizes: Vec<u64>| Vec::from_iter(std::collections::BTreeSet::from_iter(sizes));
        vec![
            reporting("unsorted", say!("advice-sizes-unsorted"), |sizes| output(&sizes)),
            reporting("descending", say!("advice-sizes-unsorted"), |sizes| {
                output(&Vec::from_iter(ascending(sizes).into_iter().rev()))
            }),
            reporting("sorted-as-text", say!("advice-sorted-as-text"), |mut sizes| {
                sizes.sort_by_key(u64::to_string);
                output(&sizes)
            }),
            Mistake::new("repeats-lost", say!("advice-equal-sizes-lost"), move |housing: &Self| {
                Some(output(&distinct(groups::flooding(&housing.0, &groups::SIDES))))
            }),
            Mistake::new("repeats-counted-but-lost", say!("advice-equal-sizes-lost"), move |housing: &Self| {
                let sizes = groups::flooding(&housing.0, &groups::SIDES);
                Some(line(sizes.len()) + &lines(distinct(sizes)))
            }),
            reporting("lone-house-is-zero", say!("advice-lone-house"), |sizes| {
                output(&ascending(sizes.into_iter().map(|size| if size == 1 { 0 } else { size }).collect()))
            }),
            reporting("lone-house-dropped", say!("advice-lone-house"), |sizes| {
                output(&ascending(sizes.into_iter().filter(|&size| size > 1).collect()))
            }),
            reporting("first-house-twice", say!("advice-first-house-twice"), |sizes| {
                output(&ascending(sizes.into_iter().map(|size| size + u64::from(size > 1)).collect()))
            }),
            Mistake::new("marks-on-pop", say!("advice-marks-on-pop"), |Self(board): &Self| {
                let (mut left, mut sizes) = (board.clone(), Vec::new());
                for first in board.find(b'1') {
                    if left[first] == b'1' {
                        let popped =
                            marking_on_pop(first, |cell| board.neighbours(cell).filter(|&next| board[next] == b'1'))?;
                        popped.iter().for_each(|&cell| left[cell] = b'0');
                        sizes.push(popped.len() as u64);
                    }
                }
                Some(output(&ascending(sizes)))
            }),
            Mistake::new("diagonals-joined", say!("advice-diagonals-joined"), |housing: &Self| {
                Some(output(&ascending(groups::of(&housing.0, Moves::Eight, &one_thread()).ok()?.sizes().to_vec())))
            }),
            Mistake::new("right-and-down", say!("advice-group-right-and-down"), |housing: &Self| {
                Some(output(&ascending(groups::flooding(&housing.0, &[(0, 1), (1, 0)]))))
            }),
        ]
    }
}

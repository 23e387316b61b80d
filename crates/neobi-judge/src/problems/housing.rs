//! 2667: the sizes of the groups of houses, ascending.

use neobi::grid::Moves;

use super::prelude::*;
use crate::shared::flawed::marking_on_pop;
use crate::shared::groups;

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
    const INFO: Info = Info::new("2667", "housing", "단지번호붙이기", "Numbering Housing Complexes").limits(1000, 128);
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

    fn read(reader: &mut Reader<'_>) -> Read<Self> {
        let sides = Sides::square(reader, 5..=25)?;
        reader.end_line()?;
        let board = sides.bits(reader, Spacing::Packed)?;
        reader.doubt(reader.last(), || !board.values().contains(&b'1'), "a map without a house");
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

    fn smaller(&self) -> Steps<'_, Self> {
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
        let unsorted = || {
            say(
                "The sizes are not in ascending order. Sort them, smallest first, before printing.",
                "단지의 크기가 오름차순이 아닙니다. 출력하기 전에 작은 것부터 정렬해 주세요.",
            )
        };
        let repeats_lost = || {
            say(
                "Groups of equal size are printed only once. Keep the sizes in a list, not a set.",
                "크기가 같은 단지를 한 번만 출력하고 있습니다. 집합(set)이 아니라 리스트에 담아 주세요.",
            )
        };
        let distinct = |sizes: Vec<u64>| Vec::from_iter(std::collections::BTreeSet::from_iter(sizes));
        let lone_house = || {
            say(
                "A group of one house is miscounted. Count and mark the first house when the search starts, not when a neighbour finds it.",
                "집이 하나뿐인 단지를 잘못 세고 있습니다. 탐색을 시작하는 집도 곧바로 방문 표시하고 개수에 넣어 주세요.",
            )
        };
        vec![
            reporting("unsorted", unsorted(), |sizes| output(&sizes)),
            reporting("descending", unsorted(), |sizes| output(&Vec::from_iter(ascending(sizes).into_iter().rev()))),
            reporting("sorted-as-text", advice::sorted_as_text(), |mut sizes| {
                sizes.sort_by_key(u64::to_string);
                output(&sizes)
            }),
            Mistake::new("repeats-lost", repeats_lost(), move |housing: &Self| {
                Some(output(&distinct(groups::flooding(&housing.0, &groups::SIDES))))
            }),
            Mistake::new("repeats-counted-but-lost", repeats_lost(), move |housing: &Self| {
                let sizes = groups::flooding(&housing.0, &groups::SIDES);
                Some(line(sizes.len()) + &lines(distinct(sizes)))
            }),
            reporting("lone-house-is-zero", lone_house(), |sizes| {
                output(&ascending(sizes.into_iter().map(|size| if size == 1 { 0 } else { size }).collect()))
            }),
            reporting("lone-house-dropped", lone_house(), |sizes| {
                output(&ascending(sizes.into_iter().filter(|&size| size > 1).collect()))
            }),
            reporting(
                "first-house-twice",
                say(
                    "The first house of each group is counted twice. Mark it as visited before the search starts.",
                    "단지마다 첫 집을 두 번 세고 있습니다. 탐색을 시작하기 전에 그 집부터 방문 표시해 주세요.",
                ),
                |sizes| output(&ascending(sizes.into_iter().map(|size| size + u64::from(size > 1)).collect())),
            ),
            Mistake::new("marks-on-pop", advice::marks_on_pop(), |Self(board): &Self| {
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
            Mistake::new("diagonals-joined", advice::diagonals_joined(), |housing: &Self| {
                Some(output(&ascending(groups::of(&housing.0, Moves::Eight, &one_thread()).ok()?.sizes().to_vec())))
            }),
            Mistake::new("right-and-down", advice::only_forwards(), |housing: &Self| {
                Some(output(&ascending(groups::flooding(&housing.0, &[(0, 1), (1, 0)]))))
            }),
        ]
    }
}

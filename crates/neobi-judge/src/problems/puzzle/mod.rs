//! 1525: the fewest slides that solve the 3 x 3 puzzle.

use std::sync::LazyLock;

use neobi::Path;
use neobi::puzzle::{self, Slide};

use super::prelude::*;
use crate::shared::Move;

/// The tiles in reading order, with 0 for the blank.
#[derive(Clone, Copy)]
pub struct Puzzle([u8; 9]);

const SOLVED: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];
/// The plainest board that cannot be solved.
const TWO_SWAPPED: [u8; 9] = [1, 2, 3, 4, 5, 6, 8, 7, 0];

fn blank(tiles: [u8; 9]) -> usize {
    tiles.iter().position(|&tile| tile == 0).expect("a board has a blank")
}

fn swapped(mut tiles: [u8; 9], one: usize, other: usize) -> [u8; 9] {
    tiles.swap(one, other);
    tiles
}

/// Whether an even number of pairs of tiles are out of order.
fn is_solvable(tiles: [u8; 9]) -> bool {
    let lower_later = |cell: usize| tiles[cell..].iter().filter(|&&tile| tile > 0 && tile < tiles[cell]).count();
    (0..9).map(lower_later).sum::<usize>() % 2 == 0
}

/// The boards one slide away.
fn slides(tiles: [u8; 9]) -> impl Iterator<Item = [u8; 9]> {
    let blank = blank(tiles);
    let beside = move |cell: &usize| cell.abs_diff(blank) == 3 || (cell.abs_diff(blank) == 1 && cell / 3 == blank / 3);
    (0..9).filter(beside).map(move |cell| swapped(tiles, blank, cell))
}

impl Puzzle {
    /// The puzzle to search, and this board in it.
    fn space(&self) -> Solved<(&'static Slide, puzzle::Board)> {
        // One serves every board, since it keeps the tables that its first search builds.
        static SLIDE: LazyLock<Slide> = LazyLock::new(|| Slide::new(3, 3).expect("the size is allowed"));
        Ok((&SLIDE, SLIDE.board(&self.0)?))
    }

    /// A shortest solution, if there is one.
    fn route(&self, budget: &Budget) -> Solved<Option<Path<puzzle::Board>>> {
        let (slide, board) = self.space()?;
        Ok(Search::new(slide, [board]).budget(budget).path_to(&slide.board(&SOLVED)?)?)
    }

    fn distance(&self) -> Option<u32> {
        Some(self.route(&one_thread()).ok()??.distance())
    }

    /// The board after so many random slides, none of which undoes the last.
    fn scrambled(rng: &mut Rng, from: [u8; 9], count: usize) -> Self {
        let slide = |(before, tiles), _| {
            let onward: Vec<_> = slides(tiles).filter(|&next| next != before).collect();
            (tiles, onward[rng.usize(..onward.len())])
        };
        Self((0..count).fold((from, from), slide).1)
    }
}

impl Problem for Puzzle {
    const INFO: Info = Info::new("1525", "puzzle", "problem-title-puzzle").limits(1000, 32).jvm_memory(256);
    const CORNERS: &[&str] = &[
        "1 2 3/4 5 6/7 0 8",
        "1 2 3/4 5 6/7 8 0",
        "1 2 3/4 5 0/7 8 6",
        "1 2 3/4 5 0/6 7 8",
        "0 1 3/4 2 5/7 8 6",
        "1 2 3/4 5 6/8 7 0",
    ];
    const IS_ALWAYS_LARGE: bool = true;
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self([6, 4, 7, 8, 5, 0, 3, 2, 1]),
        |rng| Self::scrambled(rng, TWO_SWAPPED, 100),
        |rng| Self::scrambled(rng, SOLVED, 101),
    ];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let mut seen = [false; 9];
        let board = Sides { rows: 3, columns: 3, first: First::Rows }.symbols(
            reader,
            Spacing::Spaced,
            b"012345678",
            |reader, _, digit| {
                if std::mem::replace(&mut seen[usize::from(digit - b'0')], true) {
                    return Err(reader.error(say!("reader-tile-twice", tile = char::from(digit))));
                }
                Ok(())
            },
        )?;
        Ok(Self(std::array::from_fn(|index| board.values()[index] - b'0')))
    }

    fn print(&self) -> String {
        lines(self.0.chunks(3).map(|row| join(row, " ")))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(or_minus_one(self.route(budget)?.map(|path| path.distance())))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let (slide, _) = self.space()?;
        let names = self.route(budget)?.and_then(|path| path.moves(slide)).filter(|names| !names.is_empty());
        let arrows = names.map(|names| text::arrows(&names.into_iter().map(Move::named).collect::<Vec<_>>()));
        Ok(text::captioned(say!("problem-blank-moves"), arrows))
    }

    /// A program searches all 181,440 boards to refuse one, so those are kept rare and the others shallow.
    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let from = if rng.u8(..40) == 0 { TWO_SWAPPED } else { SOLVED };
        let count = rng.usize(match scale {
            Scale::Tiny => 1..=6,
            Scale::Small => 5..=15,
            Scale::Medium => 16..=24,
        });
        Self::scrambled(rng, from, count)
    }

    /// Boards that are nearer to solved: along the solution, and one slide aside.
    fn smaller(&self) -> Candidates<'_, Self> {
        let (Ok((slide, _)), Ok(Some(path))) = (self.space(), self.route(&one_thread())) else {
            return Box::new((self.0 != TWO_SWAPPED).then_some(Self(TWO_SWAPPED)).into_iter());
        };
        let along = path.states()[1..].iter().rev().filter_map(|&board| slide.tiles(board).try_into().ok()).map(Self);
        let aside = slides(self.0).map(Self).filter(|next| next.distance() < Some(path.distance()));
        Box::new(along.chain(aside).collect::<Vec<_>>().into_iter())
    }

    /// The sum of the tiles' distances from their goal cells, which takes no search.
    fn size(&self) -> usize {
        let homes =
            self.0.iter().enumerate().filter_map(|(cell, &tile)| Some((cell, usize::from(tile).checked_sub(1)?)));
        homes.map(|(cell, home)| (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3)).sum()
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let moves = slips.field(&Board::filled(3, 3, ()), ()).moves(&FOUR);
        let wraps = slips.has("advice-wraps-across-rows");
        let goal = if slips.has("advice-blank-first") { [0, 1, 2, 3, 4, 5, 6, 7, 8] } else { SOLVED };
        let next = |tiles: [u8; 9]| {
            let blank = blank(tiles);
            let beside = moves.from(Cell::new(blank / 3, blank % 3).into()).map(|spot| 3 * spot.row + spot.column);
            let across = [blank as i32 - 1, blank as i32 + 1].into_iter().filter(move |_| wraps);
            beside
                .chain(across)
                .filter(|cell| (0..9).contains(cell))
                .map(move |cell| swapped(tiles, blank, cell as usize))
        };
        // Searching from a board that cannot be solved is slow, and only a move that is no slide changes the answer.
        let only_slides = moves.offsets().all(|[_, down, right]| down.abs() + right.abs() == 1);
        let is_hopeless = only_slides && !is_solvable(self.0);
        let search = || slips.search([self.0]).until(|tiles| tiles == goal).by(next).distance();
        line(slips.answer(if is_hopeless { None } else { search() }, "advice-counts-moves", "-1"))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let (slide, start) = self.space()?;
        Ok(neobi_view::scenes::slide(slide, start, self.route(budget)?.as_ref()))
    }
}

//! Cheese that melts from the outside: 2636 and 2638.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use foldhash::HashMap;
use neobi::Budget;
use neobi::grid::Moves;
use neobi_words::say;

use super::{Board, First, Sides, Spacing, groups, text};
use crate::model::{FOUR, Field, Slips, Spot};
use crate::problem::{Explanation, Parsed, Reader, Solved, one_thread};
use crate::random::Rng;

pub const CHEESE: u8 = b'1';
pub const EMPTY: u8 = b'0';
/// A hole, to a program that never lets the air into one.
const SEALED: u8 = b'2';

pub fn read(reader: &mut Reader<'_>, limits: RangeInclusive<usize>) -> Parsed<Board> {
    let sides = Sides::line(reader, First::Rows, limits)?;
    let board = sides.symbols(reader, Spacing::Spaced, b"01", |reader, cell, symbol| {
        reader.refuse_if(reader.last(), || symbol == CHEESE && sides.on_rim(cell), "reader-rim-not-empty")
    })?;
    reader.warn_if(reader.last(), || !board.values().contains(&CHEESE), "reader-no-cheese");
    Ok(board)
}

pub fn explain(board: &Board, sides: usize, budget: &Budget) -> Solved<Option<Explanation>> {
    let hours = board.alike(board.grid(CHEESE)?.melting_hours(sides, budget)?.1);
    Ok(text::captioned(say!("problem-melting-hours"), text::numbers(&hours)))
}

/// The board without the cheese that lies apart from the largest piece. Touching at a corner is enough to join.
pub fn largest_piece(board: &Board) -> Board {
    let Ok(pieces) = groups::of(board, Moves::Eight, &one_thread()) else { return board.clone() };
    let largest = pieces.sizes().iter().zip(1..).max().map(|(_, label)| label);
    board.alike(pieces.labels().iter().map(|&label| if Some(label) == largest { CHEESE } else { EMPTY }).collect())
}

/// One piece with holes in it, inside an empty rim.
pub fn random(rng: &mut Rng, (rows, columns): (usize, usize)) -> Board {
    largest_piece(&Board::noise(rng, (rows - 2, columns - 2), 60..=95, [CHEESE, EMPTY]).framed(EMPTY))
}

/// Blocks with a sealed hole: in the middle, where it opens last, or by a missing corner, where it opens first.
pub fn hollow_blocks(rng: &mut Rng) -> impl Iterator<Item = Board> {
    (5..=7).flat_map(|side| {
        let block = || Board::filled(side, side, CHEESE);
        let holed = [
            block().with((side / 2, side / 2), EMPTY),
            block().with((1, 1), EMPTY).with((0, 0), EMPTY),
            block().with((1, 2), EMPTY),
        ];
        holed.map(|board| board.framed(EMPTY).turned(rng))
    })
}

/// One cell of cheese on a wide empty board, which has very many routes across it.
pub fn single_cell() -> Board {
    Board::filled(30, 30, EMPTY).with((28, 28), CHEESE)
}

/// The block that takes longest to melt.
pub fn solid() -> Board {
    Board::filled(98, 98, CHEESE).framed(EMPTY)
}

/// The cells that melt in each hour, when it takes so many `sides` on the air.
pub fn model(slips: &Slips<'_>, board: &Board, sides: usize) -> Vec<i64> {
    let (mut field, mut hours, mut touches) = (slips.headed(board, First::Rows, EMPTY), Vec::new(), HashMap::default());
    let keeps_touches = sides > 1 && slips.has("advice-touches-add-up");
    let sealed = slips.has("advice-holes-never-open").then(|| {
        let air = slips
            .search([Spot::default()])
            .by(|spot| Vec::from_iter(field.moves(&FOUR).onto(spot, |next| field[next] == EMPTY)));
        Vec::from_iter(field.find(EMPTY).into_iter().filter(|&spot| air.distance_to(spot).is_none()))
    });
    sealed.into_iter().flatten().for_each(|hole| field[hole] = SEALED);
    while slips.running() && !slips.part("advice-part-count", || field.find(CHEESE)).is_empty() {
        touches.retain(|_, _| keeps_touches);
        let melted = melt(slips, &mut field, sides, &mut touches);
        if melted == 0 {
            // A program stops either when no cheese is left, or when none melts.
            if slips.habit("stalled", 2) == 0 {
                slips.never_ends();
            }
            break;
        }
        hours.push(melted);
        // A program that subtracts each hour's count from the total stops when that is used up.
        let (total, gone) = (board.find(CHEESE).count() as i64, hours.iter().sum::<i64>());
        if gone >= total
            && sides == 1
            && slips.has("advice-counted-for-each-side")
            && slips.habit("counts-down", 2) == 1
        {
            *hours.last_mut().expect("one was just added") -= gone - total;
            break;
        }
    }
    hours
}

/// One hour. Gives how many cells melt.
fn melt(slips: &Slips<'_>, field: &mut Field<'_>, sides: usize, touches: &mut HashMap<Spot, usize>) -> i64 {
    let (moves, at_once) = (field.moves(&FOUR), slips.has_in_order("advice-melts-while-searching"));
    let sources = if slips.has("advice-holes-are-air") { field.find(EMPTY) } else { vec![Spot::default()] };
    // The sides on air are counted from the air while it spreads, or afterwards from the cheese.
    let (in_place, state) = (slips.has("advice-melts-in-place"), RefCell::new((&mut *field, &mut *touches)));
    // A program may find the rim of the cheese rightly, and then count every empty neighbour.
    let counts_holes = sides > 1 && slips.has("advice-holes-counted");
    let in_place = in_place || (counts_holes && slips.habit("in-place", 2) == 1);
    let from_the_air = at_once || (!in_place && !counts_holes && slips.habit("touches", 2) == 0);
    let air = slips.search(sources).by(|spot| {
        let (field, touches) = &mut *state.borrow_mut();
        let is_air =
            |next| field[next] == EMPTY || (at_once && touches.get(&next).is_some_and(|&count| count >= sides));
        let onward: Vec<_> = moves.onto(spot, is_air).collect();
        for next in moves.from(spot).filter(|&next| from_the_air && field[next] == CHEESE) {
            *touches.entry(next).or_default() += 1;
        }
        onward
    });
    let mut melted = Vec::new();
    for spot in field.find(CHEESE) {
        let count = touches.entry(spot).or_default();
        if !from_the_air {
            let is_outside = |next: Spot| air.distance_to(next).is_some();
            let takes_holes = counts_holes && moves.from(spot).any(is_outside);
            let is_air = |&next: &Spot| {
                is_outside(next) || (in_place && melted.contains(&next)) || (takes_holes && field[next] == EMPTY)
            };
            *count += moves.from(spot).filter(is_air).count() * usize::from(takes_holes || !counts_holes);
        }
        melted.extend((*count >= sides).then_some(spot));
    }
    melted.iter().for_each(|&spot| field[spot] = EMPTY);
    let is_per_side = sides == 1 && slips.has("advice-counted-for-each-side");
    melted.iter().map(|spot| if is_per_side { touches[spot] as i64 } else { 1 }).sum()
}

/// The items that both problems share, where a cell melts with so many `$sides` on the air.
macro_rules! cheese_input {
    ($sides:expr) => {
        const LARGEST: &[fn(&mut Rng) -> Self] = &[
            |_| Self(cheese::solid()),
            |rng| Self(cheese::random(rng, (100, 100))),
            |_| Self(Board::filled(100, 100, cheese::EMPTY).with((50, 50), CHEESE)),
        ];

        shrinks!(smaller(|_| cheese::EMPTY));

        fn print(&self) -> String {
            self.0.print(First::Rows, Spacing::Spaced)
        }

        fn scene(&self, budget: &Budget) -> Solved<Scene> {
            Ok(neobi_view::scenes::melt(&self.0.grid(CHEESE)?, $sides, budget)?)
        }

        fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
            cheese::explain(&self.0, $sides, budget)
        }

        fn constructed(rng: &mut Rng) -> Vec<Self> {
            cheese::hollow_blocks(rng).map(Self).collect()
        }

        fn many_routes() -> Option<Self> {
            Some(Self(cheese::single_cell()))
        }
    };
}
pub(crate) use cheese_input;

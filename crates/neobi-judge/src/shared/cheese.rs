//! Cheese that melts from the outside: 2636 and 2638.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use fastrand::Rng;
use neobi::Budget;
use neobi::grid::{Cell, Moves};
use neobi_words::say;

use super::wrong_searches::ORDERS;
use super::{Board, First, Move, Sides, Spacing, advice, groups, text};
use crate::problem::{Explanation, Mistake, Parsed, Reader, Solved, one_thread};

pub const CHEESE: u8 = b'1';
pub const EMPTY: u8 = b'0';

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

/// The cells that rightly melt in each hour, for a wrong variant to start from.
pub fn layers(board: &Board, sides: usize) -> Option<Vec<u64>> {
    Some(board.grid(CHEESE).ok()?.melt(sides, &one_thread()).ok()?.layers().to_vec())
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

/// What a wrong simulation does differently.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    HolesAreAir,
    HolesNeverOpen,
    AirGoesDiagonally,
    MeltsInPlace,
}

/// The cells that melt in each hour, or `None` if the melting stalls.
fn simulate(board: &Board, sides: usize, flaw: Flaw) -> Option<Vec<u64>> {
    let (mut board, mut layers) = (board.clone(), Vec::new());
    let mut air = board.alike(vec![false; board.values().len()]);
    while board.values().contains(&CHEESE) {
        if flaw != Flaw::HolesNeverOpen || layers.is_empty() {
            let moves = if flaw == Flaw::AirGoesDiagonally { Moves::Eight } else { Moves::Four };
            let labels = board.grid(EMPTY).ok()?.with_moves(moves).ok()?.components(&one_thread()).ok()?.into_labels();
            air = board
                .alike(labels.iter().map(|&label| label == 1 || (label > 1 && flaw == Flaw::HolesAreAir)).collect());
        }
        let mut melted = Vec::new();
        for cell in board.find(CHEESE) {
            if board.neighbours(cell).filter(|&next| air[next]).count() >= sides {
                melted.push(cell);
                air[cell] = flaw == Flaw::MeltsInPlace;
            }
        }
        melted.iter().for_each(|&cell| (board[cell], air[cell]) = (EMPTY, true));
        layers.push(Some(melted.len() as u64).filter(|&count| count > 0)?);
    }
    Some(layers)
}

/// The cells that melt in each hour for a program that counts touches as it floods the air from the corner.
///
/// With `at_once`, a cell is emptied as soon as it has enough, and the same flood may enter it. Without, the program's
/// fault is to keep the counts from hour to hour.
fn flood(board: &Board, sides: usize, order: [Move; 4], at_once: bool) -> Vec<u64> {
    let (mut board, mut layers) = (board.clone(), Vec::new());
    let mut touches = board.alike(vec![0; board.values().len()]);
    while board.values().contains(&CHEESE) {
        let mut seen = board.alike(vec![false; board.values().len()]).with((0, 0), true);
        let (mut queue, mut melted) = (VecDeque::from([Cell::new(0, 0)]), Vec::new());
        while let Some(cell) = queue.pop_front() {
            for next in order.map(|way| board.step(cell, way)).into_iter().flatten() {
                if board[next] == CHEESE {
                    touches[next] += 1;
                    melted.extend((touches[next] == sides).then_some(next));
                    board[next] = if at_once && touches[next] == sides { EMPTY } else { CHEESE };
                } else if !std::mem::replace(&mut seen[next], true) {
                    queue.push_back(next);
                }
            }
        }
        melted.iter().for_each(|&cell| board[cell] = EMPTY);
        layers.push(melted.len() as u64);
        if at_once {
            touches = board.alike(vec![0; board.values().len()]);
        }
    }
    layers
}

/// The mistakes in melting with `sides` exposed, each printed by `output` from the cells that melt in each hour.
pub fn mistakes(sides: usize, output: fn(&[u64]) -> String) -> Vec<Mistake<Board>> {
    let flaws = [
        ("holes-are-air", Flaw::HolesAreAir, say!("advice-holes-are-air")),
        ("holes-never-open", Flaw::HolesNeverOpen, say!("advice-holes-never-open")),
        ("air-goes-diagonally", Flaw::AirGoesDiagonally, say!("advice-air-goes-diagonally")),
        ("melts-in-place", Flaw::MeltsInPlace, say!("advice-melts-in-place")),
    ];
    let mut mistakes = Vec::from(flaws.map(|(name, flaw, advice)| {
        Mistake::new(name, advice, move |board| simulate(board, sides, flaw).map(|layers| output(&layers)))
    }));
    mistakes.extend(ORDERS.map(|(name, order)| {
        Mistake::new(format!("melts-while-flooding-{name}"), say!("advice-melts-in-place"), move |board| {
            Some(output(&flood(board, sides, order, true)))
        })
    }));
    if sides > 1 {
        mistakes.push(Mistake::new("touches-add-up", say!("advice-touches-add-up"), move |board| {
            Some(output(&flood(board, sides, Move::ALL, false)))
        }));
    }
    let right = move |board: &Board| layers(board, sides).map(|layers| output(&layers));
    mistakes.extend([
        Mistake::new("one-hour-too-many", say!("advice-one-hour-too-many"), move |board| {
            Some(output(&[vec![0], layers(board, sides)?].concat()))
        }),
        Mistake::failing_when("sides-swapped", advice::sides_mixed_up(First::Rows), Board::is_oblong, right),
    ]);
    mistakes
}

//! Groups of touching `1` cells: 1012, 2667 and 4963.

use neobi::Budget;
use neobi::grid::{Components, Moves};
use neobi_words::say;

use super::{Board, text};
use crate::model::{Field, Slips, Table};
use crate::problem::{Explanation, Solved};
use crate::random::Rng;

/// The groups of a board.
pub fn of(board: &Board, moves: Moves, budget: &Budget) -> Solved<Components> {
    Ok(board.grid(b'1')?.with_moves(moves)?.components(budget)?)
}

pub fn explain(boards: &[Board], moves: Moves, budget: &Budget) -> Solved<Option<Explanation>> {
    let table = |board: &Board| Ok(text::numbers(&board.alike(of(board, moves, budget)?.into_labels())));
    let tables: Option<Vec<_>> = boards.iter().map(table).collect::<Solved<_>>()?;
    Ok(text::captioned(say!("problem-groups"), tables.map(|tables| tables.join("\n"))))
}

pub fn random(rng: &mut Rng, sides: (usize, usize)) -> Board {
    Board::noise(rng, sides, 20..=65, *b"10")
}

/// The square with the most groups.
pub fn chequered(side: usize) -> Board {
    Board::from_fn(side, side, |cell| b"10"[(cell.row + cell.column) % 2])
}

/// The sizes of the groups of `1`, in the order that a scan finds them.
pub fn model(slips: &Slips<'_>, field: &Field<'_>, table: &Table) -> Vec<i64> {
    let moves = field.moves(table);
    let groups = slips.search(field.find(b'1')).groups(|spot| moves.onto(spot, |next| field[next] == b'1'));
    groups.iter().map(|group| group.len() as i64).collect()
}

/// How many groups there are.
pub fn count(slips: &Slips<'_>, field: &Field<'_>, table: &Table) -> String {
    slips.count(model(slips, field, table).len() as i64, "advice-counts-groups").to_string()
}

//! Groups of touching `1` cells: 1012, 2667 and 4963.

use fastrand::Rng;
use neobi::Budget;
use neobi::grid::{Cell, Components, Moves};
use neobi_words::say;

use super::text::{self, lines};
use super::{Board, First, advice};
use crate::problem::{Explanation, Mistake, Problem, Solved, one_thread};

/// The steps to the four cells that share a side.
pub(crate) const SIDES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// The groups of a board.
pub fn of(board: &Board, moves: Moves, budget: &Budget) -> Solved<Components> {
    Ok(board.grid(b'1')?.with_moves(moves)?.components(budget)?)
}

pub(crate) fn counts(boards: &[Board], moves: Moves) -> Option<Vec<usize>> {
    boards.iter().map(|board| Some(of(board, moves, &one_thread()).ok()?.count())).collect()
}

pub(crate) fn explain(boards: &[Board], moves: Moves, budget: &Budget) -> Solved<Option<Explanation>> {
    let table = |board: &Board| Ok(text::numbers(&board.alike(of(board, moves, budget)?.into_labels())));
    let tables: Option<Vec<_>> = boards.iter().map(table).collect::<Solved<_>>()?;
    Ok(text::captioned(say!("problem-groups"), tables.map(|tables| tables.join("\n"))))
}

pub(crate) fn random(rng: &mut Rng, sides: (usize, usize)) -> Board {
    Board::noise(rng, sides, 20..=65, *b"10")
}

/// The square with the most groups.
pub(crate) fn chequered(side: usize) -> Board {
    Board::from_fn(side, side, |cell| b"10"[(cell.row + cell.column) % 2])
}

/// The sizes that a program finds if it scans the board and floods by `steps`, which need not be symmetric.
pub(crate) fn flooding(board: &Board, steps: &[(isize, isize)]) -> Vec<u64> {
    let (mut left, mut sizes) = (board.clone(), Vec::new());
    for first in board.find(b'1') {
        let (mut stack, mut size) = (vec![first], 0);
        while let Some(cell) = stack.pop() {
            if cell.row < board.rows() && cell.column < board.columns() && left[cell] == b'1' {
                (left[cell], size) = (b'0', size + 1);
                let step = |&(down, right): &_| {
                    Cell::new(cell.row.wrapping_add_signed(down), cell.column.wrapping_add_signed(right))
                };
                stack.extend(steps.iter().map(step));
            }
        }
        sizes.extend((size > 0).then_some(size));
    }
    sizes
}

/// The mistakes of an input with several `boards`, each given width first and answered by its count.
pub(crate) fn counting_mistakes<P: Problem>(boards: fn(&P) -> Vec<Board>, moves: Moves) -> Vec<Mistake<P>> {
    vec![
        Mistake::new("count-carried-over", say!("advice-count-carried-over"), move |input| {
            let counts = counts(&boards(input), moves)?;
            Some(lines((1..=counts.len()).map(|tests| counts[..tests].iter().sum::<usize>())))
        }),
        advice::left_over_between_tests(move |input| boards(input).len() > 1),
        advice::sides_swapped(First::Columns, move |input| boards(input).iter().any(Board::is_oblong)),
    ]
}

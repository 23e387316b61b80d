//! Mazes crossed from the top left to the bottom right: 2178, 2206, 1261 and Programmers 1844.

use neobi::grid::Cell;
use neobi::{Budget, Search, from_fn};
use neobi_words::say;

use super::text::{line, or_minus_one};
use super::wrong_searches::{ORDERS, depth_first};
use super::{Board, Move, Sides, Spacing};
use crate::problem::{Mistake, Parsed, Reader, Solved, one_thread};

/// Reads packed digits whose two corners hold `open`.
pub(crate) fn read(reader: &mut Reader<'_>, sides: Sides, open: u8) -> Parsed<Board> {
    sides.symbols(reader, Spacing::Packed, b"01", |reader, cell, symbol| {
        if symbol != open && sides.is_start_or_goal(cell) {
            return Err(reader.error(say!("reader-corner-closed", open = char::from(open))));
        }
        Ok(())
    })
}

/// A shortest route over `1` cells.
pub fn route(board: &Board, budget: &Budget) -> Solved<Option<Vec<Cell>>> {
    let (start, goal) = board.corners();
    if board[start] != b'1' || board[goal] != b'1' {
        return Ok(None);
    }
    Ok(Search::new(&board.grid(b'1')?, [start]).budget(budget).path_to(&goal)?.map(neobi::Path::into_states))
}

/// The mistakes of a maze that is open at `1` and counted in cells. `no_route` is what they print on finding none.
pub(crate) fn mistakes(no_route: fn() -> Option<String>) -> Vec<Mistake<Board>> {
    let cells = |board: &Board| route(board, &one_thread()).ok().flatten().map(|route| route.len());
    let open_step = |board: &Board, cell, direction| board.step(cell, direction).filter(|&next| board[next] == b'1');
    let mut mistakes = vec![
        Mistake::new("counts-moves", say!("advice-counts-moves"), move |board| {
            Some(or_minus_one(cells(board).map(|n| n - 1)))
        }),
        Mistake::new("right-and-down", say!("advice-route-right-and-down"), move |board: &Board| {
            let space = from_fn(|&cell: &Cell| {
                [Move::Right, Move::Down].into_iter().filter_map(move |way| open_step(board, cell, way))
            });
            let (start, goal) = board.corners();
            Search::new(&space, [start]).path_to(&goal).ok()?.map(|path| line(path.distance() + 1)).or_else(no_route)
        }),
    ];
    mistakes.extend(ORDERS.map(|(name, order)| {
        Mistake::new(format!("depth-first-{name}"), say!("advice-depth-first-distance"), move |board: &Board| {
            let (start, goal) = board.corners();
            let entered =
                depth_first(start, |cell| order.into_iter().filter_map(move |way| open_step(board, cell, way)));
            Some(or_minus_one(entered.iter().find(|(cell, _)| *cell == goal).map(|(_, depth)| depth + 1)))
        })
    }));
    mistakes
}

/// Small corridors that double back, lying both ways.
pub(crate) fn windings(cells: [u8; 2]) -> impl Iterator<Item = Board> {
    let corridors = [(5, 3), (5, 5), (9, 2), (9, 4)].map(|(rows, columns)| Board::corridor(rows, columns, cells));
    corridors.into_iter().flat_map(|board| [board.transposed(), board])
}

/// A square that one corridor fills, with the last row open to the goal.
pub(crate) fn longest(side: usize, cells: [u8; 2]) -> Board {
    (0..side).fold(Board::corridor(side, side, cells), |board, column| board.with((side - 1, column), cells[0]))
}

pub(crate) fn goal_shut_in(board: Board, wall: u8) -> Board {
    let beside: Vec<_> = board.neighbours(board.corners().1).collect();
    beside.into_iter().fold(board, |board, cell| board.with(cell, wall))
}

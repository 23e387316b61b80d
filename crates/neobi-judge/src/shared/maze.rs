//! Mazes crossed from the top left to the bottom right: 2178, 2206, 1261 and Programmers 1844.

use neobi::grid::Cell;
use neobi::{Budget, Search};
use neobi_words::say;

use super::text::line;
use super::{Board, Sides, Spacing};
use crate::model::{FOUR, Field, Slips};
use crate::problem::{Parsed, Reader, Solved};

pub const OPEN_AND_WALL: [u8; 2] = *b"10";

/// Reads packed digits whose two corners hold `open`.
pub fn read(reader: &mut Reader<'_>, sides: Sides, open: u8) -> Parsed<Board> {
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

/// The cells on a shortest route over `1` cells, or the word for `no_route`.
pub fn model(slips: &Slips<'_>, field: &Field<'_>, no_route: &'static str) -> String {
    let (moves, (start, goal)) = (field.moves(&FOUR), field.corners());
    let found =
        slips.search([start]).until(|spot| spot == goal).by(|spot| moves.onto(spot, |next| field[next] == b'1'));
    line(slips.answer(found.distance().map(|moves| moves + 1), "advice-counts-cells", no_route))
}

/// Small corridors that double back, lying both ways.
pub fn windings(cells: [u8; 2]) -> impl Iterator<Item = Board> {
    let corridors = [(5, 3), (5, 5), (9, 2), (9, 4)].map(|(rows, columns)| Board::corridor(rows, columns, cells));
    corridors.into_iter().flat_map(|board| [board.transposed(), board])
}

/// A square that one corridor fills, with the last row open to the goal.
pub fn longest(side: usize, cells: [u8; 2]) -> Board {
    (0..side).fold(Board::corridor(side, side, cells), |board, column| board.with((side - 1, column), cells[0]))
}

pub fn goal_shut_in(board: Board, wall: u8) -> Board {
    let beside: Vec<_> = board.neighbours(board.corners().1).collect();
    beside.into_iter().fold(board, |board, cell| board.with(cell, wall))
}

/// The items that plain mazes share, whose sides are within `$sides`.
macro_rules! maze_input {
    ($sides:expr) => {
        shrinks!(smaller(|_| b'1'));

        fn solve(&self, budget: &Budget) -> Solved<String> {
            Ok(or_minus_one(maze::route(&self.0, budget)?.map(|cells| cells.len())))
        }

        fn scene(&self, budget: &Budget) -> Solved<Scene> {
            boards::maze(&self.0, budget)
        }

        fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
            Ok(maze::route(&self.0, budget)?.map(|cells| text::route(&self.0, b'0', &cells)))
        }

        fn constructed(_: &mut Rng) -> Vec<Self> {
            maze::windings(OPEN_AND_WALL).map(Self).collect()
        }

        fn random(rng: &mut Rng, scale: Scale) -> Self {
            let sides = scale.sides(rng, $sides);
            Self(Board::random_maze(rng, sides, OPEN_AND_WALL).with_corners(b'1'))
        }

        fn many_routes() -> Option<Self> {
            Some(Self(Board::filled(30, 30, b'1')))
        }

        fn few_routes() -> Option<Self> {
            Some(Self(maze::longest(30, OPEN_AND_WALL)))
        }
    };
}
pub(crate) use maze_input;

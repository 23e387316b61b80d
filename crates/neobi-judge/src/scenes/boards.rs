//! The scenes that problems on boards share.

use neobi::grid::{Cell, Grid, Moves, Shape};
use neobi::{Budget, from_fn};
use neobi_ask::Query;
use neobi_view::{Scene, scenes};
use neobi_words::{Message, say};

use crate::Solved;
use crate::shared::Board;
use crate::shared::two_pieces::MAX_MOVES;

pub fn maze(board: &Board, budget: &Budget) -> Solved<Scene> {
    let (grid, (start, goal)) = (board.grid(b'1')?, board.corners());
    if !grid.is_open(start) || !grid.is_open(goal) {
        return Ok(scenes::map(&grid).answered(say!("view-corner-is-wall")));
    }
    Ok(scenes::solved(&Query::on_grid(grid, [start], [goal]), None, budget)?)
}

pub fn islands(board: &Board, moves: Moves, budget: &Budget) -> Solved<Scene> {
    Ok(scenes::islands(&board.grid(b'1')?.with_moves(moves)?, budget)?)
}

/// A maze once for each of the `names`, where a state's layer counts its special moves.
pub fn slices<I: Iterator<Item = Cell>>(
    (board, open): (&Board, u8),
    names: &[Message],
    next: impl Fn(Cell) -> I + Sync,
    route: Vec<Cell>,
    budget: &Budget,
) -> Solved<Scene> {
    let (shape, (start, goal)) = (Shape::new_3d(names.len(), board.rows(), board.columns())?, board.corners());
    let background = Grid::from_fn(shape, |cell| board[Cell::new(cell.row, cell.column)] == open);
    let goals = (0..names.len()).map(|layer| Cell::new_3d(layer, goal.row, goal.column)).collect();
    let space = from_fn(|&cell: &Cell| next(cell).filter(|next| next.layer < names.len()));
    Ok(scenes::slices(&background, names, &space, [vec![start], goals, route], budget)?)
}

/// Says what a game that is not won within the limit would take without it.
pub fn limited(scene: Scene, fewest: Option<u32>) -> Scene {
    match fewest {
        Some(moves) if moves > MAX_MOVES => scene.remarked(say!("view-fewest-past-limit", moves)),
        _ => scene,
    }
}

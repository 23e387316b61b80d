//! The problems on boards.

use neobi::grid::{Cell, Grid, Moves, Shape};
use neobi::{Budget, from_fn};
use neobi_ask::{Distance, Query};
use neobi_view::Scene;
use neobi_view::scenes::{self, Roller, Rolling};
use neobi_words::say;

use crate::Solved;
use crate::problems::algospot::Algospot;
use crate::problems::break_a_wall::BreakAWall;
use crate::problems::coins::TwoCoins;
use crate::problems::fire::Fire;
use crate::problems::infection::Infection;
use crate::problems::knight::Trip;
use crate::problems::marbles;
use crate::problems::puzzle::Puzzle;
use crate::shared::two_pieces::{MAX_MOVES, Pair};
use crate::shared::{Board, Move, Tomatoes};

pub fn maze(board: &Board, budget: &Budget) -> Solved<Scene> {
    let (grid, (start, goal)) = (board.grid(b'1')?, board.corners());
    if !grid.is_open(start) || !grid.is_open(goal) {
        return Ok(scenes::map(&grid).answered(say!("view-corner-is-wall")));
    }
    Ok(scenes::solved(&Query::on_grid(grid, [start], [goal]), None, budget)?)
}

/// The maze twice: a move into a wall leads from the first copy to the second.
pub fn break_a_wall(problem: &BreakAWall, budget: &Budget) -> Solved<Scene> {
    let (board, (start, goal)) = (&problem.0, problem.0.corners());
    let is_open = |cell: Cell| board[Cell::new(cell.row, cell.column)] == b'0';
    let background = Grid::from_fn(Shape::new_3d(2, board.rows(), board.columns())?, is_open);
    let space = from_fn(|&cell: &Cell| {
        let beside = Move::ALL.into_iter().filter_map(move |way| board.step(Cell::new(cell.row, cell.column), way));
        beside
            .map(move |next| Cell::new_3d(cell.layer + usize::from(!is_open(next)), next.row, next.column))
            .filter(|next| next.layer < 2)
    });
    let route = problem.route(budget)?.map(|cells| {
        let lift = |broken: &mut usize, cell: Cell| {
            *broken |= usize::from(!is_open(cell) && cell != start);
            Some(Cell::new_3d(*broken, cell.row, cell.column))
        };
        cells.into_iter().scan(0, lift).collect()
    });
    let goals = [0, 1].map(|layer| Cell::new_3d(layer, goal.row, goal.column));
    let names = [say!("view-slice-unbroken"), say!("view-slice-broken")];
    Ok(scenes::slices(&background, &names, &space, [vec![start], goals.into(), route.unwrap_or_default()], budget)?)
}

pub fn algospot(problem: &Algospot, budget: &Budget) -> Solved<Scene> {
    let (start, goal) = problem.0.corners();
    Ok(scenes::solved(&Query::on_grid(problem.grid()?, [start], [goal]), None, budget)?.noted(say!("view-wall-costs")))
}

pub fn knight(trip: &Trip, budget: &Budget) -> Solved<Scene> {
    Ok(scenes::solved(&Query::on_grid(trip.grid()?, [trip.start], [trip.goal]), None, budget)?)
}

pub fn islands(board: &Board, moves: Moves, budget: &Budget) -> Solved<Scene> {
    Ok(scenes::islands(&board.grid(b'1')?.with_moves(moves)?, budget)?)
}

pub fn tomatoes(tomatoes: &Tomatoes, budget: &Budget) -> Solved<Scene> {
    let (grid, ripe) = tomatoes.grid()?;
    let scene =
        scenes::solved(&Query::on_grid(grid, ripe, []), None, budget)?.with_walls_called(say!("view-legend-empty"));
    Ok(scene.noted(say!("view-tomato-days")))
}

pub fn infection(problem: &Infection, budget: &Budget) -> Solved<Scene> {
    let sources = problem.sources();
    let query =
        Query::on_grid(problem.grid()?, sources.clone(), []).within(Some(Distance::Whole(problem.seconds as u64)));
    let strain = |source: usize| problem.board[sources[source]] as usize;
    Ok(scenes::territories(&query, &strain, Some(problem.target), budget)?)
}

pub fn fire(problem: &Fire, budget: &Budget) -> Solved<Scene> {
    let [runners, fires] = [b'J', b'F'].map(|mark| problem.0.find(mark).collect::<Vec<_>>());
    Ok(scenes::fire(&problem.grid()?, &runners, &fires, &problem.route(budget)?.unwrap_or_default(), budget)?)
}

fn limited(scene: Scene, is_won: bool) -> Scene {
    if is_won { scene } else { scene.answered(say!("view-no-solution-within", moves = MAX_MOVES)) }
}

pub fn coins(problem: &TwoCoins, budget: &Budget) -> Solved<Scene> {
    let ((coins, start), path) = (problem.space()?, problem.route(MAX_MOVES, budget)?);
    Ok(limited(scenes::coins(&coins, &start, path.as_ref())?, path.is_some()))
}

pub fn marbles(board: &Board, budget: &Budget) -> Solved<Scene> {
    let (path, alone) = (marbles::route(board, MAX_MOVES, budget)?, [marbles::start(board)]);
    let pairs = path.as_ref().map_or(&alone[..], neobi::Path::states);
    let press = |step: &[Pair]| {
        let mut ways = Move::ALL.into_iter().zip("UDLR".chars());
        ways.find(|&(way, _)| marbles::tilt(board, step[0], way) == step[1]).map(|(_, name)| name)
    };
    let places =
        |marble: usize| pairs.iter().map(|pair| [pair[marble].row as isize, pair[marble].column as isize]).collect();
    let game = Rolling {
        board: &board.grid_where(|&cell| cell != b'#')?,
        hole: board.find(b'O').next(),
        pieces: vec![(Roller::RedMarble, places(0)), (Roller::BlueMarble, places(1))],
        presses: path.as_ref().and_then(|_| pairs.windows(2).map(press).collect()),
    };
    Ok(limited(scenes::rolling(&game), path.is_some()))
}

pub fn puzzle(problem: &Puzzle, budget: &Budget) -> Solved<Scene> {
    let (slide, start) = problem.space()?;
    Ok(scenes::slide(slide, start, problem.route(budget)?.as_ref()))
}

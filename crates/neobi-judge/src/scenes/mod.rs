//! A picture of any problem's input, and of a counterexample.

mod boards;
mod networks;

use std::any::Any;

use neobi::Budget;
use neobi::grid::Moves;
use neobi_view::Scene;
use neobi_view::scenes::{self, card};
use neobi_words::{Message, say};

use crate::problems::{
    algospot, barns, break_a_wall, cabbage, cheese, cheese_2, coins, dfs_bfs, fare, farthest_node, fire, game_map,
    hide_and_seek, hide_and_seek_2, hide_and_seek_3, hide_and_seek_4, housing, infection, islands, knight, marbles,
    maze, puzzle, shortest_paths, tomato, tomato_3d, virus, visit_order,
};
use crate::shared::cheese::CHEESE;
use crate::stress::Trial;
use crate::{Case, Entry, Solved};

/// How much of an output a picture quotes, in characters.
const MAX_QUOTE_CHARS: usize = 48;

/// The search that solves `case`, with the right output.
pub fn of(entry: &Entry, case: &Case, output: &str, budget: &Budget) -> Solved<Scene> {
    let scene =
        search(case, budget)?.titled(say!("view-problem-title", id = entry.info.id, title = entry.info.title()));
    Ok(scene.remarked(say!("view-output", output = quote(output))))
}

/// The input that broke a program, with what was expected and what the program printed.
pub fn counterexample(entry: Option<&Entry>, trial: &Trial, budget: &Budget) -> Solved<Scene> {
    let (expected, printed, verdict) = (quote(&trial.expected), quote(&trial.run.output), trial.verdict().message());
    let answer = say!("view-outputs-differ", expected, printed, verdict);
    let (Some(entry), Some(case)) = (entry, &trial.case) else {
        return Ok(card(say!("view-counterexample"), answer, &trial.input));
    };
    Ok(search(case, budget)?
        .titled(say!("view-counterexample-to", id = entry.info.id, title = entry.info.title()))
        .answered(answer))
}

/// The start of an output, on one line.
fn quote(output: &str) -> String {
    let lines: Vec<&str> =
        output.lines().map(str::trim).filter(|line| !line.is_empty()).take(MAX_QUOTE_CHARS).collect();
    match lines.join(" / ") {
        line if line.is_empty() => "–".to_owned(),
        line if line.chars().nth(MAX_QUOTE_CHARS).is_some() => {
            line.chars().take(MAX_QUOTE_CHARS).chain(['…']).collect()
        }
        line => line,
    }
}

fn search(case: &Case, budget: &Budget) -> Solved<Scene> {
    fn when<P: Any>(case: &Case, draw: impl FnOnce(&P) -> Solved<Scene>) -> Option<Solved<Scene>> {
        case.typed().map(draw)
    }
    macro_rules! first_of {
        ($($pattern:pat => $scene:expr,)*) => { None$(.or_else(|| when(case, |$pattern: &_| $scene)))* };
    }
    let scene = first_of! {
        cheese::Cheese(board) => Ok(scenes::melt(&board.grid(CHEESE)?, 1, budget)?),
        cheese_2::Cheese2(board) => Ok(scenes::melt(&board.grid(CHEESE)?, 2, budget)?),
        maze::Maze(board) => boards::maze(board, budget),
        game_map::GameMap(board) => boards::maze(board, budget),
        problem @ break_a_wall::BreakAWall(_) => boards::break_a_wall(problem, budget),
        problem @ algospot::Algospot(_) => boards::algospot(problem, budget),
        knight::Knight(trips) => first(trips, |trip| boards::knight(trip, budget)),
        cabbage::Cabbage(fields) => first(fields, |field| boards::islands(&field.board(), Moves::Four, budget)),
        islands::Islands(maps) => first(maps, |map| boards::islands(map, Moves::Eight, budget)),
        housing::Housing(board) => boards::islands(board, Moves::Four, budget),
        tomato::Tomato(tomatoes) => boards::tomatoes(tomatoes, budget),
        tomato_3d::Tomato3d(tomatoes) => boards::tomatoes(tomatoes, budget),
        problem @ infection::Infection { .. } => boards::infection(problem, budget),
        problem @ fire::Fire(_) => boards::fire(problem, budget),
        problem @ coins::TwoCoins(_) => boards::coins(problem, budget),
        marbles::Marbles(board) => boards::marbles(board, budget),
        problem @ puzzle::Puzzle(_) => boards::puzzle(problem, budget),
        dfs_bfs::DfsBfs(network) => networks::layers(network, budget),
        visit_order::VisitOrder(network) => networks::layers(network, budget),
        virus::Virus(network) => networks::layers(network, budget),
        barns::Barns(network) => networks::layers(network, budget),
        farthest_node::FarthestNode(network) => networks::layers(network, budget),
        shortest_paths::ShortestPaths(network) => networks::costs(network, None, budget),
        fare::Fare(network) => networks::costs(network, Some(network.goal), budget),
        hide_and_seek::HideAndSeek(ends) => networks::number_line(ends, 1, budget),
        hide_and_seek_2::HideAndSeek2(ends) => networks::number_line(ends, 1, budget),
        hide_and_seek_3::HideAndSeek3(ends) => networks::number_line(ends, 0, budget),
        hide_and_seek_4::HideAndSeek4(ends) => networks::number_line(ends, 1, budget),
    };
    scene.expect("every problem has a scene, which a test checks")
}

/// Draws the first of an input's tests.
fn first<T>(tests: &[T], draw: impl FnOnce(&T) -> Solved<Scene>) -> Solved<Scene> {
    let count = tests.len();
    match tests {
        [] => Ok(card(Message::default(), say!("view-no-test"), "")),
        [only] => draw(only),
        [first, ..] => Ok(draw(first)?.noted(say!("view-first-test", count))),
    }
}

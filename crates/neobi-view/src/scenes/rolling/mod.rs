//! Coins and marbles on a board, first as the search moves them and then press by press.

mod game;
mod search;

use neobi::grid::{Cell, Grid, Shape};
use neobi::puzzle::{Coins, Placement};
use neobi::{Budget, Error, Path};
use neobi_ask::Distance;
use neobi_words::{Message, say};

use super::Drawn;
use super::grid_cells::Cells;
use super::grid_layout::GridLayout;
use super::solution::{MAX_MOVES, solution};
use crate::Scene;
use crate::colour::Colour;
use crate::legend::{self, LegendEntry, Swatch};
use crate::mark::{Mark, Point};
use crate::timeline::Timeline;
pub use game::{Place, Roller, Rolling};
use search::{Followed, follow};

/// The row and column that a press adds, its arrow, and its name.
fn direction_of(press: char) -> ([isize; 2], char, Message) {
    match press {
        'U' => ([-1, 0], '↑', say!("view-press-up")),
        'D' => ([1, 0], '↓', say!("view-press-down")),
        'L' => ([0, -1], '←', say!("view-press-left")),
        _ => ([0, 1], '→', say!("view-press-right")),
    }
}

/// The search, and then the pieces as they move press by press, each leaving a trail.
pub fn rolling(game: &Rolling<'_>, budget: &Budget<'_>) -> Drawn {
    let (layout, presses) = (GridLayout::new(game.board), game.presses.as_deref().unwrap_or_default());
    let centre = |[row, column]: Place| [column as f32 + 0.5, row as f32 + 0.5];
    let mut placements = vec![Vec::from_iter(game.pieces.iter().map(|piece| piece.1))];
    presses.iter().for_each(|&press| placements.push((game.press)(&placements[placements.len() - 1], press)));
    let arrows = game
        .presses
        .as_ref()
        .map(|presses| presses.iter().map(|&press| direction_of(press).1.to_string()).collect::<Vec<_>>());
    let title = if game.hole.is_some() { say!("view-marbles-title") } else { say!("view-coins-title") };
    let mut scene = solution(title, layout.size(), arrows.as_deref(), |press| {
        let direction = direction_of(presses[press]).2;
        let moves = || placements[press].iter().zip(&placements[press + 1]);
        match moves().filter(|(before, after)| before == after).count() {
            _ if moves().any(|(_, &after)| game.has_dropped(after)) => direction.and(say!("view-one-drops")),
            0 => direction.and(say!("view-all-move")),
            held => direction.and(say!("view-some-held", held)),
        }
    });
    let search = follow(game, budget)?;
    let before = search.as_ref().map_or(0, |search| search.steps.len() as u32);
    let mut cells = Cells::plain(game.board);
    if let Some(search) = &search {
        scene = with_search(scene, search, game.presses.is_some());
        // A cell takes the colour of the first state that has a piece on it.
        for visit in search.trace.visits.iter().rev() {
            let timeline = search.trace.timeline(visit, Colour::OPEN);
            let timeline =
                if search.is_by_layer { timeline.replacing(Colour::CURRENT, timeline.at(u32::MAX)) } else { timeline };
            let id = cells.add(timeline, Vec::new());
            for &[row, column] in &visit.state {
                cells.ids[layout.index(Cell::new(row as usize, column as usize))] = id;
            }
        }
    } else {
        scene.add_note(say!("view-rolling-not-drawn"));
    }
    if let Some(hole) = game.hole {
        scene.marks.push(Mark::disc(layout.centre(hole), 0.9, Colour::HOLE));
        scene.legend.push(LegendEntry::new(Swatch::Disc, Colour::HOLE, say!("view-legend-hole")));
    }
    let mut above = Vec::new();
    for (index, &(roller, start)) in game.pieces.iter().enumerate() {
        let (colour, letter, label) = match roller {
            Roller::Coin => {
                (Colour::category([1, 0, 3, 2][index % 4]), (index + 1).to_string(), say!("view-legend-coin"))
            }
            Roller::RedMarble => (Colour::RED, "R".to_owned(), say!("view-legend-red-marble")),
            Roller::BlueMarble => (Colour::BLUE, "B".to_owned(), say!("view-legend-blue-marble")),
        };
        // A fallen piece stays at the border, and two trails along one row lie side by side.
        let aside = [-0.09, 0.09][index % 2];
        let inside = |place| std::array::from_fn(|axis| centre(place)[axis].clamp(0.1, layout.size()[axis] - 0.1));
        let points: Vec<Point> = placements.iter().take(MAX_MOVES + 1).map(|places| inside(places[index])).collect();
        for (tick, pair) in (before + 1..).zip(points.windows(2)).filter(|(_, pair)| pair[0] != pair[1]) {
            let trail: Vec<Point> = pair.iter().map(|point| point.map(|part| part + aside)).collect();
            scene.marks.push(Mark::line(trail, 0.09, Timeline::since(tick, colour)).decoration());
        }
        scene
            .marks
            .push(Mark::disc(points[0].map(|part| part + aside), 0.26, Timeline::since(before, colour)).decoration());
        let marks = [
            Mark::disc([0.0; 2], 0.76, Colour::WHITE).decoration(),
            Mark::disc([0.0; 2], 0.68, colour),
            Mark::fitted([0.0; 2], 0.38, 0.5, &letter, colour.for_text()),
        ];
        // The pieces stand where the state that was just taken has them.
        let taken = search.iter().flat_map(|search| search.trace.order());
        let searched =
            search.iter().map(|_| start).chain(taken.map(|state| state.get(index).copied().unwrap_or(start)));
        let track: Vec<Point> = searched.map(inside).chain(points).collect();
        above.extend(marks.map(|mark| mark.along(&track)));
        scene.explain(LegendEntry::new(Swatch::Disc, colour, label));
    }
    scene.marks.extend(above);
    scene.legend.extend(legend::walls(game.board));
    cells.draw(&mut scene, &layout, &[]);
    Ok(scene)
}

/// Puts the steps of the search before those of the solution.
fn with_search(mut scene: Scene, search: &Followed, is_won: bool) -> Scene {
    if !is_won {
        // The pieces go back to the start for the answer alone.
        scene.steps.drain(..1);
        scene = scene.answered(search.failure.clone());
    }
    for step in &mut scene.steps {
        (step.layer, step.queue) = (Some(step.caption.clone()), search.steps[search.steps.len() - 1].queue.clone());
    }
    scene.steps.splice(..0, search.steps.iter().cloned());
    scene.queue = Some(say!("view-queue").into());
    scene.legend = legend::of_trace(&search.trace, Swatch::Square);
    scene.noted(say!("view-rolling-states"))
}

/// The game of `coins` from `start`, along `path` if it can be won within `limit` presses.
pub fn coins(
    coins: &Coins,
    start: &Placement,
    path: Option<&Path<Placement>>,
    limit: Option<Distance>,
    budget: &Budget<'_>,
) -> Drawn {
    let (rows, columns) = coins.shape();
    let shape = Shape::new(rows, columns).map_err(|error| Error::Invalid(error.to_string()))?;
    let board = Grid::from_fn(shape, |cell| coins.place([(cell.row, cell.column); 2]).is_ok());
    let presses = path.and_then(|path| path.moves(coins));
    let presses = presses.map(|names| names.iter().flat_map(|name| name.chars()).collect());
    // A placement does not say which coin is which, so each is moved by itself.
    let push = |here: Place, press| {
        let step = direction_of(press).0;
        let next = [here[0] + step[0], here[1] + step[1]];
        let cell = Cell::new(next[0] as usize, next[1] as usize);
        if shape.contains(cell) && !board.is_open(cell) { here } else { next }
    };
    let press = &|places: &[Place], press| places.iter().map(|&place| push(place, press)).collect();
    let pieces = coins.cells(start).into_iter().map(|(row, column)| (Roller::Coin, [row as isize, column as isize]));
    rolling(&Rolling { board: &board, hole: None, pieces: pieces.collect(), press, limit, presses }, budget)
}

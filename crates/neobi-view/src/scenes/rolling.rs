//! Coins and marbles on a board, press by press.

use neobi::grid::{Cell, Grid, Shape};
use neobi::puzzle::{Coins, Placement};
use neobi::{Error, Path};
use neobi_words::{Message, say};

use super::Drawn;
use super::grid_layout::{GridLayout, plain_cells, plain_timelines, wall_legend};
use super::solution::{MAX_MOVES, solution};
use crate::Scene;
use crate::colour::Colour;
use crate::mark::{Mark, Point};
use crate::scene::{LegendEntry, Swatch};
use crate::timeline::Timeline;

/// What rolls on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Roller {
    Coin,
    RedMarble,
    BlueMarble,
}

/// A game in which each press moves every piece the same way.
#[derive(Clone, Debug)]
pub struct Rolling<'a> {
    /// The walls.
    pub board: &'a Grid,
    /// Where a marble may drop.
    pub hole: Option<Cell>,
    /// Each piece, with its row and column at the start and after each press. One that fell lies just off the board.
    pub pieces: Vec<(Roller, Vec<[isize; 2]>)>,
    /// `U`, `D`, `L` or `R` for each press, or `None` if the game cannot be won.
    pub presses: Option<Vec<char>>,
}

/// The row and column that a press adds, its arrow, and its name.
fn direction_of(press: char) -> ([isize; 2], char, Message) {
    match press {
        'U' => ([-1, 0], '↑', say!("view-press-up")),
        'D' => ([1, 0], '↓', say!("view-press-down")),
        'L' => ([0, -1], '←', say!("view-press-left")),
        _ => ([0, 1], '→', say!("view-press-right")),
    }
}

/// Pieces that move press by press, each leaving a trail.
pub fn rolling(game: &Rolling<'_>) -> Scene {
    let (layout, presses) = (GridLayout::new(game.board), game.presses.as_deref().unwrap_or_default());
    let centre = |[row, column]: [isize; 2]| [column as f32 + 0.5, row as f32 + 0.5];
    let is_on = |[row, column]: [isize; 2]| layout.shape.contains(Cell::new(row as usize, column as usize));
    let has_dropped =
        |place: [isize; 2]| !is_on(place) || game.hole == Some(Cell::new(place[0] as usize, place[1] as usize));
    let arrows = game
        .presses
        .as_ref()
        .map(|presses| presses.iter().map(|&press| direction_of(press).1.to_string()).collect::<Vec<_>>());
    let title = if game.hole.is_some() { say!("view-marbles-title") } else { say!("view-coins-title") };
    let mut scene = solution(title, layout.size(), arrows.as_deref(), |press| {
        let direction = direction_of(presses[press]).2;
        let moves = || game.pieces.iter().map(|(_, places)| (places[press], places[press + 1]));
        match moves().filter(|(before, after)| before == after).count() {
            _ if moves().any(|(_, after)| has_dropped(after)) => direction.and(say!("view-one-drops")),
            0 => direction.and(say!("view-all-move")),
            held => direction.and(say!("view-some-held", held)),
        }
    });
    if let Some(hole) = game.hole {
        scene.marks.push(Mark::disc(layout.centre(hole), 0.9, Colour::HOLE));
        scene.legend.push(LegendEntry::new(Swatch::Disc, Colour::HOLE, say!("view-legend-hole")));
    }
    let mut above = Vec::new();
    for (index, (roller, places)) in game.pieces.iter().enumerate() {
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
        let points: Vec<Point> = places.iter().take(MAX_MOVES + 1).map(|&place| inside(place)).collect();
        for (tick, pair) in (1..).zip(points.windows(2)).filter(|(_, pair)| pair[0] != pair[1]) {
            let trail: Vec<Point> = pair.iter().map(|point| point.map(|part| part + aside)).collect();
            scene.marks.push(Mark::line(trail, 0.09, Timeline::since(tick, colour)).decoration());
        }
        scene.marks.push(Mark::disc(points[0].map(|part| part + aside), 0.26, colour).decoration());
        let marks = [
            Mark::disc([0.0; 2], 0.76, Colour::WHITE).decoration(),
            Mark::disc([0.0; 2], 0.68, colour),
            Mark::fitted([0.0; 2], 0.38, 0.5, &letter, colour.for_text()),
        ];
        above.extend(marks.map(|mark| mark.along(&points)));
        let entry = LegendEntry::new(Swatch::Disc, colour, label);
        if scene.legend.iter().all(|other| other.label != entry.label) {
            scene.legend.push(entry);
        }
    }
    scene.marks.extend(above);
    scene.legend.extend(wall_legend(game.board));
    layout.set_cells(&mut scene, plain_cells(game.board), plain_timelines(), &[]);
    scene
}

/// The game of `coins` from `start`, along `path` if it can be won.
pub fn coins(coins: &Coins, start: &Placement, path: Option<&Path<Placement>>) -> Drawn {
    let (rows, columns) = coins.shape();
    let shape = Shape::new(rows, columns).map_err(|error| Error::Invalid(error.to_string()))?;
    let board = Grid::from_fn(shape, |cell| coins.place([(cell.row, cell.column); 2]).is_ok());
    let presses = path.and_then(|path| path.moves(coins));
    let presses: Option<Vec<char>> = presses.map(|names| names.iter().flat_map(|name| name.chars()).collect());
    // A placement does not say which coin is which, so each is followed by itself.
    let follow = |(row, column): (usize, usize)| {
        let mut places = vec![[row as isize, column as isize]];
        for &press in presses.iter().flatten() {
            let (here, step) = (places[places.len() - 1], direction_of(press).0);
            let next = Cell::new((here[0] + step[0]) as usize, (here[1] + step[1]) as usize);
            let is_held = shape.contains(next) && !board.is_open(next);
            places.push(if is_held { here } else { [next.row as isize, next.column as isize] });
        }
        (Roller::Coin, places)
    };
    let pieces = coins.cells(start).into_iter().map(follow).collect();
    Ok(rolling(&Rolling { board: &board, hole: None, pieces, presses }))
}

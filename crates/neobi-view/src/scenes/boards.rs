//! Coins and marbles on a board, press by press, and the words that all solved puzzles share.

use neobi::grid::{Cell, Grid, Shape};
use neobi::puzzle::{Coins, Placement};
use neobi::{Error, Path};

use super::Drawn;
use super::plan::{Plan, plain_cells, plain_looks, wall_key};
use crate::ink::{Ink, Paint};
use crate::mark::{Mark, Point};
use crate::scene::{Key, Step, Swatch};
use crate::trace::QUEUE_FRONT;
use crate::words::{counted, short};
use crate::{Scene, Text, text};

/// A longer solution is cut here.
pub const MAX_MOVES: usize = 500;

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
fn way(press: char) -> ([isize; 2], char, [&'static str; 2]) {
    match press {
        'U' => ([-1, 0], '↑', ["up", "위쪽"]),
        'D' => ([1, 0], '↓', ["down", "아래쪽"]),
        'L' => ([0, -1], '←', ["left", "왼쪽"]),
        _ => ([0, 1], '→', ["right", "오른쪽"]),
    }
}

/// A scene with a tick for the start, for each move and for the answer, and nothing drawn yet.
pub fn solution(title: Text, size: Point, moves: Option<&[String]>, what_happens: impl Fn(usize) -> Text) -> Scene {
    let (total, names) = (moves.map_or(0, <[_]>::len), moves.unwrap_or_default());
    let en = counted(total as u64, ["move", "moves"]);
    let answer = match moves {
        Some(_) => text!("Shortest solution: {en}.", "최단 풀이: {total}번."),
        None => text!("There is no solution.", "풀이가 없습니다."),
    };
    let mut scene = Scene::new(title, answer, size);
    for done in 0..=total.min(MAX_MOVES) {
        let left = total - done;
        let caption = match done {
            0 if moves.is_none() => text!(
                "The search found no way from here to the goal.",
                "탐색했지만 여기서 목표로 가는 방법이 없습니다."
            ),
            0 => text!(
                "The start. The search has proved that fewer than {en} will not do.",
                "시작 상태입니다. {total}번보다 적게는 풀 수 없음을 탐색으로 확인했습니다."
            ),
            _ => text!("Move {done} of {total}:", "{total}번 중 {done}번째:").and(what_happens(done - 1)),
        };
        let queue = names[done..].iter().take(QUEUE_FRONT).map(|name| short(name)).collect();
        scene.steps.push(Step { queue, waiting: left as u64, ..Step::new(caption) });
    }
    if total > MAX_MOVES {
        scene
            .notes
            .push(text!("Only the first {MAX_MOVES} moves are drawn.", "처음 {MAX_MOVES}번의 이동만 그렸습니다."));
    } else if (1..=80).contains(&total) {
        let names = names.iter().map(|name| short(name)).collect::<Vec<_>>().join(" ");
        scene.notes.push(text!("Moves: {names}", "이동: {names}"));
    }
    scene.queue = moves.map(|_| text!("Moves to come", "남은 이동"));
    scene.ended()
}

/// Pieces that move press by press, each leaving a trail.
pub fn rolling(game: &Rolling<'_>) -> Scene {
    let (plan, presses) = (Plan::new(game.board), game.presses.as_deref().unwrap_or_default());
    let centre = |[row, column]: [isize; 2]| [column as f32 + 0.5, row as f32 + 0.5];
    let is_on = |[row, column]: [isize; 2]| plan.shape.contains(Cell::new(row as usize, column as usize));
    let has_dropped =
        |place: [isize; 2]| !is_on(place) || game.hole == Some(Cell::new(place[0] as usize, place[1] as usize));
    let arrows =
        game.presses.as_ref().map(|presses| presses.iter().map(|&press| way(press).1.to_string()).collect::<Vec<_>>());
    let title = if game.hole.is_some() { text!("Marbles", "구슬") } else { text!("Coins", "동전") };
    let mut scene = solution(title, plan.size(), arrows.as_deref(), |press| {
        let [en, ko] = way(presses[press]).2;
        let said = text!("{en}.", "{ko}.");
        let fates = || game.pieces.iter().map(|(_, places)| (places[press], places[press + 1]));
        match fates().filter(|(before, after)| before == after).count() {
            _ if fates().any(|(_, after)| has_dropped(after)) => {
                said.and(text!("Exactly one drops, which wins.", "하나만 떨어져 성공합니다."))
            }
            0 => said.and(text!("They all move.", "모두 움직입니다.")),
            held => said.and(text!(
                "That holds {held} still, and moves the rest.",
                "{held}개는 막혀 그대로이고, 나머지가 움직입니다."
            )),
        }
    });
    if let Some(hole) = game.hole {
        scene.marks.push(Mark::disc(plan.centre(hole), 0.9, Ink::HOLE));
        scene.legend.push(Key::new(Swatch::Disc, Ink::HOLE, text!("hole", "구멍")));
    }
    let mut above = Vec::new();
    for (index, (roller, places)) in game.pieces.iter().enumerate() {
        let (ink, letter, label) = match roller {
            Roller::Coin => (Ink::kind([1, 0, 3, 2][index % 4]), (index + 1).to_string(), text!("coin", "동전")),
            Roller::RedMarble => (Ink::RED, "R".to_owned(), text!("red marble", "빨간 구슬")),
            Roller::BlueMarble => (Ink::BLUE, "B".to_owned(), text!("blue marble", "파란 구슬")),
        };
        // A fallen piece stays at the rim, and two trails along one row lie side by side.
        let aside = [-0.09, 0.09][index % 2];
        let inside = |place| std::array::from_fn(|axis| centre(place)[axis].clamp(0.1, plan.size()[axis] - 0.1));
        let points: Vec<Point> = places.iter().take(MAX_MOVES + 1).map(|&place| inside(place)).collect();
        for (tick, pair) in (1..).zip(points.windows(2)).filter(|(_, pair)| pair[0] != pair[1]) {
            let trail: Vec<Point> = pair.iter().map(|point| point.map(|part| part + aside)).collect();
            scene.marks.push(Mark::line(trail, 0.09, Paint::since(tick, ink)).trim());
        }
        scene.marks.push(Mark::disc(points[0].map(|part| part + aside), 0.26, ink).trim());
        let marks = [
            Mark::disc([0.0; 2], 0.76, Ink::WHITE).trim(),
            Mark::disc([0.0; 2], 0.68, ink),
            Mark::fitted([0.0; 2], 0.38, 0.5, &letter, ink.lettering()),
        ];
        above.extend(marks.map(|mark| mark.along(&points)));
        if scene.legend.iter().all(|key| key.label != label) {
            scene.legend.push(Key::new(Swatch::Disc, ink, label));
        }
    }
    scene.marks.extend(above);
    scene.legend.extend(wall_key(game.board));
    plan.lay(&mut scene, plain_cells(game.board), plain_looks(), &[]);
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
            let (here, step) = (places[places.len() - 1], way(press).0);
            let next = Cell::new((here[0] + step[0]) as usize, (here[1] + step[1]) as usize);
            let is_held = shape.contains(next) && !board.is_open(next);
            places.push(if is_held { here } else { [next.row as isize, next.column as isize] });
        }
        (Roller::Coin, places)
    };
    let pieces = coins.cells(start).into_iter().map(follow).collect();
    Ok(rolling(&Rolling { board: &board, hole: None, pieces, presses }))
}

//! Cheese that melts from the outside: 2636 and 2638.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use fastrand::Rng;
use neobi::Budget;
use neobi::grid::{Cell, Moves};

use super::flawed::ORDERS;
use super::{Board, Direction, First, Sides, Spacing, advice, groups, show};
use crate::lang::say;
use crate::problem::{Explanation, Mistake, Read, Reader, Solved, one_thread};

pub const CHEESE: u8 = b'1';
pub const EMPTY: u8 = b'0';

pub fn read(reader: &mut Reader<'_>, limits: RangeInclusive<usize>) -> Read<Board> {
    let sides = Sides::line(reader, First::Rows, limits)?;
    let board = sides.symbols(reader, Spacing::Spaced, b"01", |reader, cell, symbol| {
        reader.promise(reader.last(), || symbol == CHEESE && sides.on_rim(cell), "the rim must be empty (0)")
    })?;
    reader.doubt(reader.last(), || !board.values().contains(&CHEESE), "a board without cheese");
    Ok(board)
}

pub fn explain(board: &Board, sides: usize, budget: &Budget) -> Solved<Option<Explanation>> {
    let hours = board.alike(board.grid(CHEESE)?.melting_hours(sides, budget)?.1);
    Ok(show::captioned(say("The hour in which each cell melts", "칸마다 녹는 시각"), show::numbers(&hours)))
}

/// The cells that rightly melt in each hour, for a wrong variant to start from.
pub fn layers(board: &Board, sides: usize) -> Option<Vec<u64>> {
    Some(board.grid(CHEESE).ok()?.melt(sides, &one_thread()).ok()?.layers().to_vec())
}

/// The board without the cheese that lies apart from the largest piece. Touching at a corner is enough to join.
pub fn largest_piece(board: &Board) -> Board {
    let Ok(pieces) = groups::of(board, Moves::Eight, &one_thread()) else { return board.clone() };
    let largest = pieces.sizes().iter().zip(1..).max().map(|(_, label)| label);
    board.alike(pieces.labels().iter().map(|&label| if Some(label) == largest { CHEESE } else { EMPTY }).collect())
}

/// One piece with holes in it, inside an empty rim.
pub fn random(rng: &mut Rng, (rows, columns): (usize, usize)) -> Board {
    largest_piece(&Board::noise(rng, (rows - 2, columns - 2), 60..=95, [CHEESE, EMPTY]).framed(EMPTY))
}

/// Blocks with a sealed hole: in the middle, where it opens last, or by a missing corner, where it opens first.
pub fn hollow_blocks(rng: &mut Rng) -> impl Iterator<Item = Board> {
    (5..=7).flat_map(|side| {
        let block = || Board::filled(side, side, CHEESE);
        let holed = [
            block().with((side / 2, side / 2), EMPTY),
            block().with((1, 1), EMPTY).with((0, 0), EMPTY),
            block().with((1, 2), EMPTY),
        ];
        holed.map(|board| board.framed(EMPTY).turned(rng))
    })
}

/// A wide room of air, with countless routes across it.
pub fn crumb() -> Board {
    Board::filled(30, 30, EMPTY).with((28, 28), CHEESE)
}

/// The block that takes longest to melt.
pub fn solid() -> Board {
    Board::filled(98, 98, CHEESE).framed(EMPTY)
}

/// What a wrong simulation does differently.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    HolesAreAir,
    HolesNeverOpen,
    AirGoesDiagonally,
    MeltsInPlace,
}

/// The cells that melt in each hour, or `None` if the melting stalls.
fn simulate(board: &Board, sides: usize, flaw: Flaw) -> Option<Vec<u64>> {
    let (mut board, mut layers) = (board.clone(), Vec::new());
    let mut air = board.alike(vec![false; board.values().len()]);
    while board.values().contains(&CHEESE) {
        if flaw != Flaw::HolesNeverOpen || layers.is_empty() {
            let moves = if flaw == Flaw::AirGoesDiagonally { Moves::Eight } else { Moves::Four };
            let labels = board.grid(EMPTY).ok()?.with_moves(moves).ok()?.components(&one_thread()).ok()?.into_labels();
            air = board
                .alike(labels.iter().map(|&label| label == 1 || (label > 1 && flaw == Flaw::HolesAreAir)).collect());
        }
        let mut melted = Vec::new();
        for cell in board.find(CHEESE) {
            if board.neighbours(cell).filter(|&next| air[next]).count() >= sides {
                melted.push(cell);
                air[cell] = flaw == Flaw::MeltsInPlace;
            }
        }
        melted.iter().for_each(|&cell| (board[cell], air[cell]) = (EMPTY, true));
        layers.push(Some(melted.len() as u64).filter(|&count| count > 0)?);
    }
    Some(layers)
}

/// The cells that melt in each hour for a program that counts touches as it floods the air from the corner.
///
/// With `at_once`, a cell is emptied as soon as it has enough, and the same flood may enter it. Without, the program's
/// fault is to keep the counts from hour to hour.
fn flood(board: &Board, sides: usize, order: [Direction; 4], at_once: bool) -> Vec<u64> {
    let (mut board, mut layers) = (board.clone(), Vec::new());
    let mut touches = board.alike(vec![0; board.values().len()]);
    while board.values().contains(&CHEESE) {
        let mut seen = board.alike(vec![false; board.values().len()]).with((0, 0), true);
        let (mut queue, mut melted) = (VecDeque::from([Cell::new(0, 0)]), Vec::new());
        while let Some(cell) = queue.pop_front() {
            for next in order.map(|way| board.step(cell, way)).into_iter().flatten() {
                if board[next] == CHEESE {
                    touches[next] += 1;
                    melted.extend((touches[next] == sides).then_some(next));
                    board[next] = if at_once && touches[next] == sides { EMPTY } else { CHEESE };
                } else if !std::mem::replace(&mut seen[next], true) {
                    queue.push_back(next);
                }
            }
        }
        melted.iter().for_each(|&cell| board[cell] = EMPTY);
        layers.push(melted.len() as u64);
        if at_once {
            touches = board.alike(vec![0; board.values().len()]);
        }
    }
    layers
}

/// The mistakes in melting with `sides` exposed, each printed by `output` from the cells that melt in each hour.
pub fn mistakes(sides: usize, output: fn(&[u64]) -> String) -> Vec<Mistake<Board>> {
    let flaws = [
        (
            "holes-are-air",
            Flaw::HolesAreAir,
            "Sealed holes inside the cheese are being treated as air. Only empty cells connected to the rim are air: \
             find them by searching from (0, 0) every hour.",
            "치즈 안의 막힌 구멍까지 공기로 취급하고 있습니다. 가장자리와 이어진 빈칸만 공기이므로, 매시간 (0, 0)에서 탐색해 바깥 공기를 찾아 주세요.",
        ),
        (
            "holes-never-open",
            Flaw::HolesNeverOpen,
            "A hole does not become air once it is opened. Search for the outside air again after every hour.",
            "치즈가 녹아 구멍이 열려도 그 안이 공기로 바뀌지 않습니다. 한 시간이 지날 때마다 바깥 공기를 다시 탐색해 주세요.",
        ),
        (
            "air-goes-diagonally",
            Flaw::AirGoesDiagonally,
            "Air is leaking diagonally into holes. It spreads only up, down, left and right.",
            "공기가 대각선으로 새어 구멍 안에 들어가고 있습니다. 공기는 상하좌우로만 퍼집니다.",
        ),
        (
            "melts-in-place",
            Flaw::MeltsInPlace,
            "A cell that has just melted is melting its neighbours within the same hour. Collect the cells first, \
             then remove them all together.",
            "방금 녹은 칸이 같은 시간 안에 옆 칸까지 녹이고 있습니다. 녹을 칸을 먼저 모두 모은 뒤 한꺼번에 지워 주세요.",
        ),
    ];
    let mut mistakes = Vec::from(flaws.map(|(name, flaw, en, ko)| {
        Mistake::new(name, say(en, ko), move |board| simulate(board, sides, flaw).map(|layers| output(&layers)))
    }));
    let in_place = mistakes[3].advice().clone();
    mistakes.extend(ORDERS.map(|(name, order)| {
        Mistake::new(format!("melts-while-flooding-{name}"), in_place.clone(), move |board| {
            Some(output(&flood(board, sides, order, true)))
        })
    }));
    if sides > 1 {
        let kept = say(
            "The sides on air are added up over the hours, so one side melts a cell in two. Count them afresh every hour.",
            "공기에 닿은 변의 수가 시간이 지나도 누적되어, 한 변만 닿은 치즈도 두 시간이면 녹습니다. 매시간 0부터 다시 세어 주세요.",
        );
        mistakes.push(Mistake::new("touches-add-up", kept, move |board| {
            Some(output(&flood(board, sides, Direction::ALL, false)))
        }));
    }
    let right = move |board: &Board| layers(board, sides).map(|layers| output(&layers));
    let extra_hour = say(
        "The hours are always one too many: the last round, which finds no cheese, is counted too. Count only rounds that melt some.",
        "시간이 항상 1 많습니다. 녹일 치즈가 없는 마지막 반복까지 세고 있으니, 실제로 치즈가 녹은 반복만 세어 주세요.",
    );
    mistakes.extend([
        Mistake::new("one-hour-too-many", extra_hour, move |board| {
            Some(output(&[vec![0], layers(board, sides)?].concat()))
        }),
        Mistake::failing_when("sides-swapped", advice::sides_mixed_up(First::Rows), Board::is_oblong, right),
    ]);
    mistakes
}

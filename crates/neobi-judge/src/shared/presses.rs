//! Boards on which two pieces move together, at most ten times: 16197 and 13460.

use std::hash::Hash;

use fastrand::Rng;
use neobi::grid::Cell;

use super::flawed::{ORDERS, Step, keyed_search};
use super::show::{arrows, or_minus_one};
use super::{Board, Direction};
use crate::lang::{Message, say};
use crate::problem::{Explanation, Mistake};

/// The most moves that the judges allow.
pub const MOST: u32 = 10;
/// Constructed boards need every number of moves up to this, which is past the limit on both sides of an off-by-one.
pub const MAX_CONSTRUCTED: usize = MOST as usize + 2;

/// Where the two pieces are.
pub type Pair = [Cell; 2];

/// A model of how a program moves the pieces.
pub type Rules = fn(&Board, Pair, Direction) -> Step<Pair>;

/// Turns a bare construction into a board that looks like any other, by random edits that keep its number of moves.
pub fn disguise(
    rng: &mut Rng,
    board: &Board,
    editable: fn(&Board, Cell) -> bool,
    moves: fn(&Board) -> Option<u32>,
) -> Board {
    let mut board = board.turned(rng);
    let wanted = moves(&board);
    for _ in 0..board.values().len() / 2 {
        let [cell, other] = [(); 2].map(|()| board.any_cell(rng));
        let edited = match board[cell] {
            b'#' => board.clone().with(cell, b'.'),
            b'.' => board.clone().with(cell, b'#'),
            piece => board.clone().with(cell, board[other]).with(other, piece),
        };
        if editable(&board, cell) && editable(&board, other) && moves(&edited) == wanted {
            board = edited;
        }
    }
    board
}

/// The numbers of moves to construct boards for: each once, and those at the limit several times.
pub fn lengths() -> impl Iterator<Item = usize> {
    (1..=MAX_CONSTRUCTED).chain([MOST as usize, MOST as usize + 1].repeat(3))
}

pub fn explain(moves: &[Direction]) -> Explanation {
    let caption = match moves.len() {
        count if count > MOST as usize => say(
            format!("The fewest moves are {count}, which is more than the {MOST} allowed"),
            format!("최소 {count}번을 움직여야 하므로 {MOST}번 제한을 넘습니다"),
        ),
        _ => say("The fewest moves", "최소 횟수로 움직이는 방법"),
    };
    Explanation { caption, body: arrows(moves) }
}

pub fn without_walls(symbol: u8) -> u8 {
    if symbol == b'#' { b'.' } else { symbol }
}

/// Builds wrong variants from where the pieces start.
pub struct Variants(pub fn(&Board) -> Pair);

impl Variants {
    fn searching<K: Eq + Hash + 'static>(
        &self,
        (name, advice): (String, Message),
        (most, order): (u32, [Direction; 4]),
        key: fn(Pair) -> K,
        rules: Rules,
    ) -> Mistake<Board> {
        let start = self.0;
        Mistake::new(name, advice, move |board| {
            let moves = keyed_search(start(board), &order, key, |pair, direction| rules(board, pair, direction));
            Some(or_minus_one(moves.filter(|&moves| moves <= most)))
        })
    }

    /// A right search under wrong `rules`.
    pub fn with_rules(&self, name: &str, advice: Message, rules: Rules) -> Mistake<Board> {
        self.searching((name.into(), advice), (MOST, Direction::ALL), |pair| pair, rules)
    }

    /// A search that stops at the first dead end, which `rules` mark by giving up.
    pub fn giving_up(&self, advice: &Message, rules: Rules) -> [Mistake<Board>; 6] {
        ORDERS.map(|(name, order)| {
            self.searching((format!("gives-up-{name}"), advice.clone()), (MOST, order), |pair| pair, rules)
        })
    }

    /// The mistakes that are made under the right `rules`: in the limit, and in what counts as visited.
    pub fn common(&self, rules: Rules) -> Vec<Mistake<Board>> {
        let limit = |name: &str, most, en, ko| {
            self.searching((name.into(), say(en, ko)), (most, Direction::ALL), |pair| pair, rules)
        };
        let one_piece = say(
            "The visited marks follow only one of the two pieces. A state is both positions together, \
             so mark the pair: visited[r1][c1][r2][c2].",
            "둘 중 하나의 위치만으로 방문 표시를 하고 있습니다. 두 위치를 합친 것이 하나의 상태이므로 visited[r1][c1][r2][c2]처럼 함께 표시해 주세요.",
        );
        let start = self.0;
        let last_not_counted = say(
            "The answer is one too small: the last move, which wins, is not counted. Print the moves so far plus 1.",
            "답이 1 작습니다. 성공하는 마지막 이동도 횟수에 들어가므로, 지금까지의 횟수에 1을 더해 출력해 주세요.",
        );
        let one_short = |name: &str, most: u32| {
            Mistake::new(name, last_not_counted.clone(), move |board| {
                let moves =
                    keyed_search(start(board), &Direction::ALL, |pair| pair, |pair, way| rules(board, pair, way));
                Some(or_minus_one(moves.filter(|&moves| moves <= most).map(|moves| moves - 1)))
            })
        };
        vec![
            one_short("last-move-not-counted", MOST),
            one_short("last-move-not-counted-or-limited", MOST + 1),
            limit(
                "stops-at-nine",
                MOST - 1,
                "A board that needs exactly 10 moves gets -1. Ten moves are allowed: give up only after the tenth.",
                "정확히 10번 만에 되는 경우에 -1을 출력합니다. 10번까지는 허용되므로 횟수 조건의 부등호를 확인해 보세요.",
            ),
            limit(
                "allows-eleven",
                MOST + 1,
                "A board that needs 11 moves gets 11, where it should get -1. Do not move on from a state that has already used 10.",
                "11번이 필요한 경우에 -1이 아니라 11을 출력합니다. 이미 10번 움직인 상태에서는 더 움직이지 않아야 합니다.",
            ),
            limit(
                "no-limit",
                u32::MAX,
                "The limit of 10 moves is missing. A board that needs more gets -1.",
                "10번 제한이 빠져 있습니다. 10번보다 많이 움직여야 한다면 -1을 출력해 주세요.",
            ),
            self.searching(("visits-one-piece".into(), one_piece), (MOST, Direction::ALL), |pair| pair[0], rules),
        ]
    }
}

//! Boards on which two pieces move together, at most ten times: 16197 and 13460.

use std::hash::Hash;

use fastrand::Rng;
use neobi::grid::Cell;
use neobi_words::{Message, say};

use super::text::{arrows, or_minus_one};
use super::wrong_searches::{ORDERS, Step, keyed_search};
use super::{Board, Move};
use crate::problem::{Explanation, Mistake};

/// The most moves that the judges allow.
pub const MAX_MOVES: u32 = 10;
/// Constructed boards need every number of moves up to this, which is past the limit on both sides of an off-by-one.
pub const MAX_CONSTRUCTED: usize = MAX_MOVES as usize + 2;

/// Where the two pieces are.
pub type Pair = [Cell; 2];

/// A model of how a program moves the pieces.
pub type Rules = fn(&Board, Pair, Move) -> Step<Pair>;

/// Makes random edits to a constructed board, and keeps those that leave its number of moves the same.
pub fn randomize(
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
    (1..=MAX_CONSTRUCTED).chain([MAX_MOVES as usize, MAX_MOVES as usize + 1].repeat(3))
}

pub fn explain(moves: &[Move]) -> Explanation {
    let caption = match moves.len() {
        count if count > MAX_MOVES as usize => say!("problem-too-many-moves", count, limit = MAX_MOVES),
        _ => say!("problem-fewest-moves"),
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
        (most, order): (u32, [Move; 4]),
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
        self.searching((name.into(), advice), (MAX_MOVES, Move::ALL), |pair| pair, rules)
    }

    /// A search that stops at the first dead end, which `rules` mark by giving up.
    pub fn giving_up(&self, advice: &Message, rules: Rules) -> [Mistake<Board>; 6] {
        ORDERS.map(|(name, order)| {
            self.searching((format!("gives-up-{name}"), advice.clone()), (MAX_MOVES, order), |pair| pair, rules)
        })
    }

    /// The mistakes that are made under the right `rules`: in the limit, and in what counts as visited.
    pub fn common(&self, rules: Rules) -> Vec<Mistake<Board>> {
        let limit =
            |name: &str, most, advice| self.searching((name.into(), advice), (most, Move::ALL), |pair| pair, rules);
        let start = self.0;
        let one_short = |name: &str, most: u32| {
            Mistake::new(name, say!("advice-last-move-not-counted"), move |board| {
                let moves = keyed_search(start(board), &Move::ALL, |pair| pair, |pair, way| rules(board, pair, way));
                Some(or_minus_one(moves.filter(|&moves| moves <= most).map(|moves| moves - 1)))
            })
        };
        vec![
            one_short("last-move-not-counted", MAX_MOVES),
            one_short("last-move-not-counted-or-limited", MAX_MOVES + 1),
            limit("stops-at-nine", MAX_MOVES - 1, say!("advice-stops-at-nine")),
            limit("allows-eleven", MAX_MOVES + 1, say!("advice-allows-eleven")),
            limit("no-limit", u32::MAX, say!("advice-no-limit")),
            self.searching(
                ("visits-one-piece".into(), say!("advice-visits-one-piece")),
                (MAX_MOVES, Move::ALL),
                |pair| pair[0],
                rules,
            ),
        ]
    }
}

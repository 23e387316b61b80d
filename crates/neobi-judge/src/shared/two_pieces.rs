//! Boards on which two pieces move together, at most ten times: 16197 and 13460.

use neobi::grid::Cell;
use neobi_words::say;

use super::text::{arrows, line};
use super::{Board, Move};
use crate::model::{Moves, Offset, Slips, Spot};
use crate::problem::{Explanation, MessageId};
use crate::random::Rng;

/// The most moves that the judges allow.
pub const MAX_MOVES: u32 = 10;
/// Constructed boards need every number of moves up to this, which is past the limit on both sides of an off-by-one.
pub const MAX_CONSTRUCTED: usize = MAX_MOVES as usize + 2;

/// Where the two pieces are.
pub type Pair = [Cell; 2];

/// What a move comes to.
pub enum Step {
    To([Spot; 2]),
    Won,
    /// The game is lost, as when both coins fall.
    Lost,
}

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

/// The fewest `moves` that win by `step`. `gives_up` is the advice for ending the search at the first lost game.
pub fn model(
    slips: &Slips<'_>,
    (start, moves): ([Spot; 2], &Moves<'_>),
    gives_up: MessageId,
    step: impl Fn([Spot; 2], Offset) -> Step,
) -> String {
    let limits = [("advice-stops-at-nine", 9), ("advice-allows-eleven", 11), ("advice-no-limit", 1 << 40)];
    let most = slips.value(i64::from(MAX_MOVES), &limits);
    // Counting the moves before the one that wins moves the limit too.
    let most = most + i64::from(slips.is_off_by_one() && slips.habit("limit", 2) == 1);
    let (gives_up, has_given_up) = (slips.has_in_order(gives_up), std::cell::Cell::new(false));
    let search = slips.search([Some(start)]).until(|pair| pair.is_none()).within(most);
    let search = search.or_marking("advice-visits-one-piece", |pair| pair.map(|[first, _]| [first; 2]));
    let found = search.by(|pair| {
        let steps = pair.into_iter().flat_map(|pair| moves.offsets().map(move |offset| (pair, offset)));
        steps.take_while(|_| !has_given_up.get()).filter_map(|(pair, offset)| match step(pair, offset) {
            Step::To(next) => Some(Some(next)),
            Step::Won => Some(None),
            Step::Lost => {
                has_given_up.set(gives_up);
                None
            }
        })
    });
    line(slips.answer(found.distance(), "advice-counts-the-winning-move", "-1"))
}

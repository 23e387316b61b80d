//! Mazes crossed from corner to corner with at most K special moves: 1600, 14442 and LeetCode 1293.

use neobi::Budget;
use neobi::grid::Rules;
use neobi_view::Scene;

use super::ruled::Ruled;
use super::shrink::lower;
use super::{Board, maze, text};
use crate::model::{FOUR, Field, Slips, Spot};
use crate::problem::{Candidates, Explanation, MessageId, Scale, Solved};
use crate::random::Rng;

pub const OPEN: u8 = b'0';
pub const WALL: u8 = b'1';

/// A board with `1` for a wall, and how many special moves may be made on it.
#[derive(Clone)]
pub struct Rationed {
    pub board: Board,
    pub most: usize,
}

impl Rationed {
    /// The board with both its corners opened.
    pub fn new(board: Board, most: usize) -> Self {
        Self { board: board.with_corners(OPEN), most }
    }

    pub fn noise(rng: &mut Rng, side: usize, percent: u8, most: usize) -> Self {
        Self::new(Board::noise(rng, (side, side), percent..=percent, [WALL, OPEN]), most)
    }

    /// Corridors that double back, with the goal walled in, so that one special move must be saved for the end.
    pub fn windings() -> impl Iterator<Item = Self> {
        maze::windings([OPEN, WALL])
            .zip([1, 1, 2, 2].into_iter().cycle())
            .map(|(board, most)| Self::new(maze::goal_shut_in(board, WALL), most))
    }

    pub fn random(rng: &mut Rng, scale: Scale, most_side: usize, least: usize) -> Self {
        let sides = scale.sides(rng, 1..=most_side);
        let board = match rng.u8(..3) {
            0 => Board::noise(rng, sides, 45..=75, [WALL, OPEN]),
            1 => maze::goal_shut_in(Board::random_maze(rng, sides, [OPEN, WALL]), WALL),
            _ => Board::random_maze(rng, sides, [OPEN, WALL]),
        };
        Self::new(board, rng.usize(least..=if scale == Scale::Medium { 10 } else { 3 }))
    }

    pub fn size(&self) -> usize {
        self.board.size()
    }

    pub fn smaller(&self) -> Candidates<'_, Self> {
        let boards = self.board.smaller(|_| OPEN).map(|board| Self { board, most: self.most });
        Box::new(lower(self.most).map(|most| Self { most, ..self.clone() }).chain(boards))
    }

    /// The question in which a special move enters a wall.
    pub fn breaking(&self) -> Solved<Ruled> {
        let (start, goal) = self.board.corners();
        // With this many breaks the straight route is open.
        let rules = Rules::new().breaks(self.most.min(goal.row + goal.column) as u32);
        Ok(Ruled { grid: self.board.grid(OPEN)?, rules, start, goals: vec![goal] })
    }

    /// The search in which a special move enters a wall.
    pub fn scene(&self, budget: &Budget) -> Solved<Scene> {
        self.breaking()?.scene(budget)
    }

    /// A best route of that search.
    pub fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(self.breaking()?.route(budget)?.map(|cells| text::route(&self.board, WALL, &cells)))
    }

    /// The fewest moves that a program finds. `moves` gives each with whether it is special, and `what` names those.
    pub fn model(
        &self,
        slips: &Slips<'_>,
        field: &Field<'_>,
        what: MessageId,
        moves: &dyn Fn(Spot) -> Vec<(Spot, bool)>,
    ) -> Option<i64> {
        let ((start, goal), given) = (field.corners(), self.most as i64);
        let (most, forgets) = (slips.limit(given, what), slips.has("advice-ration-forgotten"));
        let (is_short, must_spend) = (slips.has("advice-one-layer-short"), slips.has("advice-ration-must-be-spent"));
        let search = slips.search([(start, 0)]).until(|(spot, used)| spot == goal && (!must_spend || used == given));
        let found = search.or_marking("advice-marks-lack-the-count", |(spot, _)| (spot, 0)).by(|(spot, used)| {
            if is_short && used == given {
                slips.out_of_bounds();
            }
            moves(spot).into_iter().filter_map(move |(next, is_special)| match is_special {
                true => (used < most).then_some((next, given.min(used) + 1)),
                false => Some((next, if forgets { 0 } else { used })),
            })
        });
        found.distance()
    }

    /// The same where a special move enters a wall.
    pub fn model_breaking(&self, slips: &Slips<'_>, field: &Field<'_>) -> Option<i64> {
        let moves = field.moves(&FOUR);
        self.model(slips, field, "advice-the-walls", &|spot| {
            moves.from(spot).map(|next| (next, field[next] == WALL)).collect()
        })
    }
}

/// The items that the problems on a [`Rationed`] maze share.
macro_rules! rationed_input {
    () => {
        shrinks!();

        fn constructed(_: &mut Rng) -> Vec<Self> {
            Rationed::windings().map(Self).collect()
        }

        fn many_routes() -> Option<Self> {
            Some(Self(Rationed::new(Board::filled(30, 30, OPEN), 1)))
        }
    };
}
pub(crate) use rationed_input;

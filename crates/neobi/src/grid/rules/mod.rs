//! Rules that add state to a cell: walls to break, keys, stops, turns, ice, heights, portals and fire.
//!
//! `course` lays the rules out on a grid, and `successors` says what one move does to a state under all of them together.
//! `search` picks the first kernel that suits:
//!
//! | Kernel | Suits |
//! |---|---|
//! | `break_tiles` | Breaks alone, with four moves |
//! | `layers` | Breaks and turns alone, where each move costs 1 |
//! | `tour` | Many keys and stops. It searches among the `places` that hold them, guided by a `bound` |
//! | `walk` | Any rules |

mod bound;
mod branches;
mod break_tiles;
mod bytes;
mod course;
mod error;
mod every_path;
mod journey;
mod layers;
mod numbering;
mod penalties;
mod places;
mod search;
mod state;
mod successors;
mod tour;
mod walk;

pub use error::RuleError;
pub use journey::{Action, Journey};
pub use search::RuleSearch;

use super::Cell;

/// Rules for moving on a [`Grid`](super::Grid), beyond its walls and its move set. A [`RuleSearch`] follows them.
///
/// They combine, unless [`RuleSearch::new`] says why not. A path may pass a cell twice if something has changed in
/// between. The cells that a rule names must be open.
///
/// ```
/// use neobi::grid::{Action, Cell, Grid, RuleSearch, Rules, Shape};
///
/// // a . S A E
/// let corridor = Grid::open(Shape::new(1, 5)?);
/// let rules = Rules::new().key('a', [Cell::new(0, 0)]).door('a', [Cell::new(0, 3)]);
/// let way = RuleSearch::new(&corridor, &rules, [Cell::new(0, 2)])?.path_to(&Cell::new(0, 4))?.expect("the key fits");
/// assert_eq!(way.distance(), 6);
/// assert_eq!(way.actions(), [(2, Action::Key('a')), (5, Action::Door('a'))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Rules {
    breaks: u32,
    turn_cost: Option<f64>,
    facing: Option<Facing>,
    slides: bool,
    climb: Option<(f64, Vec<f64>)>,
    landmarks: Vec<(Cell, Landmark)>,
    portal_count: u32,
}

/// The way that a path faces before its first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Facing {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

/// What a rule has put on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Landmark {
    /// See [`Rules::key`].
    Key(char),
    /// See [`Rules::door`].
    Door(char),
    /// See [`Rules::visit`].
    Stop,
    /// See [`Rules::portal`]. The number says which call of it, from 0.
    Portal(u32),
    /// See [`Rules::hazard`].
    Hazard,
}

impl Rules {
    /// The most stops and keys together that a search can keep track of. With more it stops with
    /// [`Limit::States`](crate::Limit::States). A key counts only if it has a door.
    pub const MAX_TRACKED: usize = 128;

    /// No rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets at most `count` moves enter a wall or cross a [partition](super::Grid::with_partitions).
    ///
    /// A door is no wall. A broken wall stays one for every other purpose, so entering it again counts again.
    pub fn breaks(self, count: u32) -> Self {
        Self { breaks: count, ..self }
    }

    /// Puts the key called `name` on each of `cells`. It is taken on reaching any of them, and never used up.
    pub fn key(self, name: char, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.with(Landmark::Key(name), cells)
    }

    /// Makes `cells` doors, which can be entered only with the key called `name`.
    pub fn door(self, name: char, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.with(Landmark::Door(name), cells)
    }

    /// Makes `cells` stops: a path passes all of them, in any order, before it ends.
    pub fn visit(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.with(Landmark::Stop, cells)
    }

    /// Makes each quarter turn between two moves cost this much more. Turning back is two. It needs 4 or 6 moves.
    ///
    /// It counts in every search, [weighted](RuleSearch::weighted) or not.
    pub fn turn_cost(self, cost: impl Into<f64>) -> Self {
        Self { turn_cost: Some(cost.into()), ..self }
    }

    /// Makes the first move pay for its turn too. Without this it is free to choose.
    pub fn facing(self, facing: Facing) -> Self {
        Self { facing: Some(facing), ..self }
    }

    /// Makes a move go on until a wall, the edge, a locked door or too high a climb stops it. It costs 1, and only the
    /// cell where it stops is reached. On a grid that wraps, one that never stops is no move.
    pub fn slide(self) -> Self {
        Self { slides: true, ..self }
    }

    /// Lets a move rise by at most `limit`, and fall by any amount. `heights` has one for each cell, in scan order. Any
    /// move may enter or leave a cell whose height is NaN.
    pub fn max_climb(self, limit: impl Into<f64>, heights: Vec<f64>) -> Self {
        Self { climb: Some((limit.into(), heights)), ..self }
    }

    /// Puts `cells` one move from each other. That move keeps the facing, and costs what entering its cell does. Each
    /// call makes a separate set.
    pub fn portal(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let number = self.portal_count;
        Self { portal_count: number + 1, ..self.with(Landmark::Portal(number), cells) }
    }

    /// Starts a hazard, such as fire, on `cells`. For each move of the path, whatever that costs, it spreads by one of
    /// the grid's own moves, which no rule changes. No move enters or slides over a cell in or after the step in which
    /// the hazard arrives there.
    pub fn hazard(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.with(Landmark::Hazard, cells)
    }

    fn with(mut self, landmark: Landmark, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.landmarks.extend(cells.into_iter().map(|cell| (cell, landmark)));
        self
    }

    /// What the rules have put on cells, in the order given.
    pub fn landmarks(&self) -> &[(Cell, Landmark)] {
        &self.landmarks
    }

    /// The heights that [`max_climb`](Self::max_climb) was given.
    pub fn heights(&self) -> Option<&[f64]> {
        self.climb.as_ref().map(|(_, heights)| &heights[..])
    }

    /// Whether [`slide`](Self::slide) was called.
    pub fn slides(&self) -> bool {
        self.slides
    }

    /// What [`turn_cost`](Self::turn_cost) was given.
    pub fn cost_of_turn(&self) -> Option<f64> {
        self.turn_cost
    }

    fn cells_of(&self, wanted: Landmark) -> impl Iterator<Item = Cell> {
        self.landmarks.iter().filter(move |&&(_, landmark)| landmark == wanted).map(|&(cell, _)| cell)
    }
}

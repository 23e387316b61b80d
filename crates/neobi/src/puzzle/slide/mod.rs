//! The sliding-tile puzzle.

mod bound;
mod census;
mod database;
mod deepening;
mod engine;
mod order;
mod packable;
mod packed;
mod pattern;
mod solver;

use std::convert::Infallible;
use std::fmt;
use std::path::PathBuf;

use self::packed::{MAX_CELLS, Packed, Word};
use self::solver::Solver;
use super::error::{PuzzleCause, PuzzleError};
use super::rectangle::{Direction, Rectangle};
use crate::search::Engine;
use crate::{Budget, Error, Kernel, Named, Space};

/// Where the tiles of a [`Slide`] are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(u128);

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = (0..MAX_CELLS).map(|cell| usize::from(self.0.tile(cell)) + 1).max().unwrap_or(0).min(MAX_CELLS);
        f.debug_tuple("Board").field(&self.0.tiles(cells).collect::<Vec<_>>()).finish()
    }
}

/// A sliding-tile puzzle on a rectangle of at most 25 cells. A move is the way that the blank goes: `U`, `D`, `L`, `R`.
///
/// | Question | Kernel |
/// |---|---|
/// | A path that parity forbids | Known at once |
/// | A path, up to 16 cells | Iterative-deepening A* over pattern databases |
/// | A path, above 16 cells | From both ends; a spent budget gives a [lower bound](crate::Stopped::lower_bound) |
/// | Layer sizes, up to 15 cells | One bit a board, if that fits the memory limit |
///
/// An easy board is solved with small databases. The first hard 4 x 4 board builds large ones, which takes seconds and
/// 200 MB, or weaker ones if the memory limit is less. They stay in this value, so reuse it, or see
/// [`cache_in`](Self::cache_in). The path does not depend on which databases found it.
///
/// The [module](super) has an example.
pub struct Slide {
    shape: Rectangle,
    packed: Packed<u128>,
    solver: Solver,
}

impl Slide {
    /// The puzzle with this many rows and columns.
    ///
    /// # Errors
    /// If it has no cells, or more than 25.
    pub fn new(rows: usize, columns: usize) -> Result<Self, PuzzleError> {
        if !(1..=MAX_CELLS).contains(&rows.saturating_mul(columns)) {
            return Err(PuzzleCause::SlideSize { max: MAX_CELLS, rows, columns }.into());
        }
        let shape = Rectangle { rows, columns };
        Ok(Self { shape, packed: Packed::new(shape), solver: Solver::new(shape) })
    }

    /// Keeps large pattern databases in `folder`, which is made when needed, for later runs to read.
    ///
    /// Files are written atomically and checked when read. A damaged file is rebuilt, and a folder that cannot be written
    /// fails no search: see [`cache_error`](Self::cache_error).
    #[must_use]
    pub fn cache_in(mut self, folder: impl Into<PathBuf>) -> Self {
        self.solver.folder = Some(folder.into());
        self
    }

    /// Why a pattern database could not be saved, if one could not.
    pub fn cache_error(&self) -> Option<&std::io::Error> {
        self.solver.cache_error.get()
    }

    /// Reads or builds the strongest pattern databases for `goal` now, rather than during the first search that needs
    /// them. It does nothing for a shape that uses none.
    ///
    /// # Errors
    /// If `goal` is of another puzzle, or the budget runs out.
    pub fn prepare(&self, goal: Board, budget: &Budget<'_>) -> Result<(), Error> {
        self.check(&goal)?;
        if Solver::suits(self.shape) {
            self.solver.strong_goal_search(&self.tiles(goal), budget)?;
        }
        Ok(())
    }

    /// The numbers of rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.shape.rows, self.shape.columns)
    }

    /// The board with these tiles in reading order, and 0 for the blank.
    ///
    /// # Errors
    /// Unless each number below the count of cells is there once.
    pub fn board(&self, tiles: &[u8]) -> Result<Board, PuzzleError> {
        self.pattern(&tiles.iter().copied().map(Some).collect::<Vec<_>>())?;
        Ok(Board(u128::of_tiles(tiles.iter().copied())))
    }

    /// The board whose tiles ascend, with the blank last.
    pub fn solved(&self) -> Board {
        Board(u128::of_tiles(1..self.shape.cells() as u8))
    }

    /// The tiles in reading order, with 0 for the blank.
    pub fn tiles(&self, board: Board) -> Vec<u8> {
        board.0.tiles(self.shape.cells()).collect()
    }

    /// Whether any moves lead from one board to the other. Parity rules out half of all pairs.
    pub fn connects(&self, from: Board, to: Board) -> bool {
        let are_ours = self.check(&from).is_ok() && self.check(&to).is_ok();
        are_ours && bound::connects(self.shape, &self.tiles(from), &self.tiles(to))
    }
}

impl fmt::Debug for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rectangle { rows, columns } = self.shape;
        f.debug_struct("Slide").field("rows", &rows).field("columns", &columns).finish_non_exhaustive()
    }
}

impl Space for Slide {
    type State = Board;
    type Error = Infallible;

    #[inline]
    fn successors(&self, board: &Board, mut emit: impl FnMut(Board)) -> Result<(), Infallible> {
        self.packed.successors(&board.0, |next| emit(Board(next)))
    }

    fn kernel(&self) -> Kernel<'_, Self> {
        Kernel::new(self).undirected().parallel()
    }
}

impl Named for Slide {
    type Move = &'static str;

    fn move_between(&self, from: &Board, to: &Board) -> Option<&'static str> {
        let blank = from.0.blank();
        let leads_there =
            |&way: &Direction| self.shape.step(blank, way).is_some_and(|cell| from.0.slide(cell, blank) == to.0);
        Direction::ALL.into_iter().filter(|_| blank < self.shape.cells()).find(leads_there).map(Direction::name)
    }
}

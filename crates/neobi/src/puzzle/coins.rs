//! Coins on a board, all moved by the same button.

use std::convert::Infallible;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::error::{PuzzleCause, PuzzleError};
use super::rectangle::{Direction, Rectangle};
use crate::search::{Answer, Engine, Invalid, Method, Query};
use crate::{Error, Kernel, Named, Path, Search, Space, from_fn};

const MAX_CELLS: usize = 1 << 30;

/// Where the coins of a [`Coins`] board are. Coins are not told apart.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// Sorted, and `None` once the game is won.
    cells: Option<Box<[u32]>>,
}

impl Placement {
    /// The goal: it stands for every placement just after exactly one coin has fallen off. No move leads on from it.
    pub const WON: Self = Self { cells: None };

    fn cells(&self) -> &[u32] {
        self.cells.as_deref().unwrap_or_default()
    }
}

/// A board on which a press moves every coin one cell the same way.
///
/// A wall holds a coin still, coins may share a cell, and a coin that passes the edge falls off. The goal is a press that
/// drops exactly one. A press that drops more loses, and is no move. Moves are named `U`, `D`, `L` and `R`.
///
/// ```
/// use neobi::Search;
/// use neobi::puzzle::{Coins, Placement};
///
/// let coins = Coins::new(3, 4, |row, _| row == 1)?;
/// let start = coins.place([(1, 1), (1, 2)])?;
/// let path = Search::new(&coins, [start]).path_to(&Placement::WON)?.expect("a coin can be dropped");
/// assert_eq!(path.moves(&coins), Some(vec!["L", "L"]));
/// assert_eq!(coins.cells_along(&path).last(), Some(&vec![(1, 0)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Coins {
    shape: Rectangle,
    walls: Vec<bool>,
    /// The most coins in any placement made so far, for the memory budget.
    max_coins: AtomicUsize,
}

impl Coins {
    /// A board whose cells are walls unless `is_open(row, column)`.
    ///
    /// # Errors
    /// If it has no cells, or more than 2<sup>30</sup>.
    pub fn new(
        rows: usize,
        columns: usize,
        mut is_open: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self, PuzzleError> {
        if !(1..=MAX_CELLS).contains(&rows.saturating_mul(columns)) {
            return Err(PuzzleCause::CoinBoardSize { rows, columns }.into());
        }
        let shape = Rectangle { rows, columns };
        let cells = (0..shape.cells()).map(|cell| shape.row_and_column(cell));
        Ok(Self { shape, walls: cells.map(|(row, column)| !is_open(row, column)).collect(), max_coins: 0.into() })
    }

    /// The placement with a coin on each `(row, column)`.
    ///
    /// # Errors
    /// If there are fewer than two coins, or one is on a wall or off the board.
    pub fn place(&self, coins: impl IntoIterator<Item = (usize, usize)>) -> Result<Placement, PuzzleError> {
        let Rectangle { rows, columns } = self.shape;
        let cell = |(index, (row, column)): (usize, (usize, usize))| {
            if row >= rows || column >= columns {
                Err(PuzzleCause::CoinOffBoard { row, column, rows, columns }.at(index))
            } else if self.walls[row * columns + column] {
                Err(PuzzleCause::CoinOnWall { row, column }.at(index))
            } else {
                Ok((row * columns + column) as u32)
            }
        };
        let mut cells = coins.into_iter().enumerate().map(cell).collect::<Result<Box<[u32]>, _>>()?;
        if cells.len() < 2 {
            return Err(if cells.is_empty() { PuzzleCause::NoCoin } else { PuzzleCause::OneCoin }.into());
        }
        cells.sort_unstable();
        self.max_coins.fetch_max(cells.len(), Relaxed);
        Ok(Placement { cells: Some(cells) })
    }

    /// The numbers of rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.shape.rows, self.shape.columns)
    }

    /// Each coin's `(row, column)`, in reading order. [`Placement::WON`] has none.
    pub fn cells(&self, placement: &Placement) -> Vec<(usize, usize)> {
        placement.cells().iter().map(|&cell| self.shape.row_and_column(cell as usize)).collect()
    }

    /// The coins on the board at each state of `path`. They keep their order from one state to the next, and the last
    /// state of a won game has those that did not fall.
    pub fn cells_along(&self, path: &Path<Placement>) -> Vec<Vec<(usize, usize)>> {
        let mut cells = path.states()[0].cells().to_vec();
        let mut along = vec![self.cells(&path.states()[0])];
        for direction in path.states().windows(2).map_while(|pair| self.press_between(&pair[0], &pair[1])) {
            cells = self.survivors(&cells, direction);
            along.push(cells.iter().map(|&cell| self.shape.row_and_column(cell as usize)).collect());
        }
        along
    }

    fn survivors(&self, cells: &[u32], direction: Direction) -> Vec<u32> {
        let mut survivors = Vec::with_capacity(cells.len());
        survivors.extend(cells.iter().filter_map(|&cell| {
            let next = self.shape.step(cell as usize, direction)?;
            Some(if self.walls.get(next) == Some(&false) { next as u32 } else { cell })
        }));
        survivors
    }

    fn press(&self, placement: &Placement, direction: Direction) -> Option<Placement> {
        let before = placement.cells.as_deref()?;
        let mut after = self.survivors(before, direction);
        after.sort_unstable();
        match before.len() - after.len() {
            0 => Some(Placement { cells: Some(after.into()) }),
            1 => Some(Placement::WON),
            _ => None,
        }
    }

    fn press_between(&self, from: &Placement, to: &Placement) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.press(from, direction).as_ref() == Some(to))
    }
}

impl Space for Coins {
    type State = Placement;
    type Error = Infallible;

    fn successors(&self, placement: &Placement, emit: impl FnMut(Placement)) -> Result<(), Infallible> {
        Direction::ALL.into_iter().filter_map(|direction| self.press(placement, direction)).for_each(emit);
        Ok(())
    }

    fn heap_bytes(&self) -> usize {
        super::allocation_bytes(self.max_coins.load(Relaxed) * size_of::<u32>())
    }

    fn kernel(&self) -> Kernel<'_, Self> {
        Kernel::new(self).parallel()
    }
}

impl Named for Coins {
    type Move = &'static str;

    fn move_between(&self, from: &Placement, to: &Placement) -> Option<&'static str> {
        self.press_between(from, to).map(Direction::name)
    }
}

impl Engine<Placement> for Coins {
    fn check(&self, placement: &Placement) -> Result<(), Error> {
        let fits = placement.cells().iter().all(|&cell| self.walls.get(cell as usize) == Some(&false));
        fits.then_some(()).ok_or_else(|| Invalid::OtherPlacement.into())
    }

    /// Many coins have more placements than memory holds, so it first asks whether any coin could reach the edge.
    fn path(&self, query: &Query<'_, Placement>, goals: &[Placement]) -> Answer<Option<Path<Placement>>> {
        if goals != [Placement::WON] || query.sources.contains(&Placement::WON) {
            return Ok(None);
        }
        let floor = from_fn(|&cell: &usize| self.shape.neighbours(cell).filter(|&next| !self.walls[next]));
        let coins = query.sources.iter().flat_map(Placement::cells).map(|&cell| cell as usize);
        let budget = query.budget.clone().max_states(u64::MAX).on_kernel(|_| ());
        let search = Search::new(&floor, coins).budget(&budget);
        if !matches!(search.find(|&cell| self.shape.neighbours(cell).count() < 4), Ok(None)) {
            return Ok(None);
        }
        query.budget.announce(Method::CoinTest);
        Ok(Some(None))
    }
}

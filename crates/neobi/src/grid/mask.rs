//! Searching from a mask of sources. A [`Search`](crate::Search) would hold three words for each.
//!
//! It serves the Python package, and is no part of the public API.

use super::query::{Query, Sources, indices};
use super::{Cell, Grid, dijkstra, wave};
use crate::{Budget, Cost, Distances, Error, Farthest, Nearest};

/// A search of a [`Grid`] from very many sources, which are given as one bit a cell.
///
/// Its answers and errors are those of a [`Search`](crate::Search) from the same cells in scan order. Where a method
/// gives `None`, ask such a `Search` instead.
///
/// ```
/// use neobi::Budget;
/// use neobi::grid::{Grid, MaskSearch, Shape};
///
/// let (row, budget) = (Grid::from_fn(Shape::new(1, 5)?, |_| true), Budget::new());
/// let from_both_ends = MaskSearch::new(&row, &[0b10001], u32::MAX, &budget).expect("both cells are open");
/// assert_eq!(from_both_ends.layer_sizes()?, [2, 2, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct MaskSearch<'a, C = u32> {
    grid: &'a Grid,
    query: Query<'a, C>,
}

impl<'a, C: Cost> MaskSearch<'a, C> {
    /// `bits` has one for each cell in scan order, from each byte's lowest. Nothing beyond `max_depth` is reached.
    ///
    /// `None` if a source is a wall or off the grid, or if the grid needs the general kernels.
    pub fn new(grid: &'a Grid, bits: &'a [u8], max_depth: C, budget: &'a Budget<'a>) -> Option<Self> {
        let is_open = |index| grid.shape().cell(index).is_some_and(|cell| grid.is_open(cell));
        let is_suited = grid.frame.fits_queue() && grid.check_wrap().is_ok() && indices(bits).all(is_open);
        let max_depth = max_depth.with_slack();
        is_suited.then_some(Self { grid, query: Query { sources: Sources::Mask(bits), max_depth, budget } })
    }
}

impl MaskSearch<'_, u64> {
    /// The sums of whole costs. `None` if they need the general kernels.
    pub fn costs(&self) -> Result<Option<Distances<Cell, u64>>, Error> {
        if self.grid.has_real_costs() { Ok(None) } else { dijkstra::distances(self.grid, &self.query) }
    }
}

impl MaskSearch<'_, f64> {
    /// The sums of real costs. `None` if they need the general kernels.
    pub fn costs(&self) -> Result<Option<Distances<Cell, f64>>, Error> {
        dijkstra::distances(self.grid, &self.query)
    }
}

/// These count moves.
impl MaskSearch<'_> {
    /// See [`Search::distances`](crate::Search::distances).
    pub fn distances(&self) -> Result<Distances<Cell>, Error> {
        wave::distances(self.grid, &self.query)
    }

    /// See [`Search::layer_sizes`](crate::Search::layer_sizes).
    pub fn layer_sizes(&self) -> Result<Vec<u64>, Error> {
        wave::layer_sizes(self.grid, &self.query)
    }

    /// See [`Search::farthest`](crate::Search::farthest).
    pub fn farthest(&self) -> Result<Farthest<Cell>, Error> {
        wave::farthest(self.grid, &self.query)
    }

    /// See [`Search::nearest_sources`](crate::Search::nearest_sources). `None` for a short search.
    pub fn nearest_sources(&self) -> Result<Option<Nearest<Cell>>, Error> {
        wave::nearest_sources(self.grid, &self.query)
    }
}

//! Which kernel answers each question about a grid.

use super::costs::{Costs, GridCost};
use super::{Cell, Grid, dijkstra, route, wave};
use crate::search::{Answer, Engine, Invalid, Layout, Query, Table};
use crate::{Distances, Error, Farthest, Nearest, Path};

impl Grid {
    pub(super) fn check_end(&self, cell: Cell) -> Result<(), Error> {
        self.check(cell).map_err(|why| Error::Invalid(why.to_string()))
    }

    /// Runs a kernel, unless the grid is one that only the general kernels can search.
    fn tuned<A>(&self, kernel: impl FnOnce() -> Answer<A>) -> Answer<A> {
        if self.frame.fits_queue() { kernel() } else { Ok(None) }
    }
}

impl Engine<Cell> for Grid {
    fn check(&self, &cell: &Cell) -> Result<(), Error> {
        self.check_end(cell)
    }

    fn check_space(&self) -> Result<(), Error> {
        self.check_wrap()
    }

    fn layout(&self) -> Option<Layout<Cell>> {
        Some(self.shape().layout())
    }

    fn merges_parallel_moves(&self) -> bool {
        true
    }

    fn distances(&self, query: &Query<'_, Cell>) -> Answer<Distances<Cell>> {
        self.tuned(|| wave::distances(self, &query.into()).map(Some))
    }

    fn layer_sizes(&self, query: &Query<'_, Cell>) -> Answer<Vec<u64>> {
        self.tuned(|| wave::layer_sizes(self, &query.into()).map(Some))
    }

    fn farthest(&self, query: &Query<'_, Cell>) -> Answer<Farthest<Cell>> {
        self.tuned(|| wave::farthest(self, &query.into()).map(Some))
    }

    fn path(&self, query: &Query<'_, Cell>, goals: &[Cell]) -> Answer<Option<Path<Cell>>> {
        self.tuned(|| route::by_moves(self, query, goals).map(Some))
    }

    fn table(&self, query: &Query<'_, Cell>, goals: &[Cell]) -> Answer<Vec<u32>> {
        Table::new(query, goals, true)?.by_searches(self)
    }

    fn nearest_sources(&self, query: &Query<'_, Cell>) -> Answer<Nearest<Cell>> {
        self.tuned(|| wave::nearest_sources(self, &query.into()))
    }
}

impl<C: GridCost> Engine<Cell, C> for Grid {
    fn check(&self, &cell: &Cell) -> Result<(), Error> {
        self.check_end(cell)
    }

    fn check_space(&self) -> Result<(), Error> {
        if C::EXACT && self.has_real_costs() {
            return Err(Invalid::RealCosts.into());
        }
        self.check_wrap()
    }

    fn layout(&self) -> Option<Layout<Cell>> {
        Some(self.shape().layout())
    }

    fn merges_parallel_moves(&self) -> bool {
        true
    }

    fn distances(&self, query: &Query<'_, Cell, C>) -> Answer<Distances<Cell, C>> {
        self.tuned(|| dijkstra::distances(self, &query.into()))
    }

    fn path(&self, query: &Query<'_, Cell, C>, goals: &[Cell]) -> Answer<Option<Path<Cell, C>>> {
        self.tuned(|| route::by_cost(self, query, goals))
    }

    fn table(&self, query: &Query<'_, Cell, C>, goals: &[Cell]) -> Answer<Vec<C>> {
        // A move and its reverse enter different cells, so they may differ in cost.
        Table::new(query, goals, matches!(self.costs, Costs::Unit))?.by_searches(self)
    }
}

//! The distance from each of some sources to each of some goals.

use std::hash::Hash;
use std::sync::Mutex;

use super::moves::Side;
use super::queue_search::QueueSearch;
use super::space::Outcome;
use super::{Answer, Budget, Cost, Engine, Error, Limit, Query, Search, Space};
use crate::{sys, threads};

/// Cells that are written between two looks at the budget.
const CELLS_PER_CHECK: usize = 1 << 22;
/// The side of the squares in which a table is transposed.
const TILE: usize = 32;

impl<S: Space, C: Cost> Search<'_, S, C> {
    /// The distance from each source by itself to each of `goals`: a row for each source, one row after another, with
    /// [`Cost::UNREACHED`] where there is no path. Sources and goals may repeat.
    ///
    /// It costs at most a search from each source, so an endless space needs a [`max_depth`](Self::max_depth). Graphs
    /// and grids use threads, and search from the goals if those are fewer. A graph searches from hundreds of sources at
    /// once where that is faster, and [prepares](crate::graph::Graph::prepare) itself if the table repays it. The limit
    /// on states is for each search. A real distance is exact but for rounding.
    ///
    /// ```
    /// use neobi::Search;
    /// use neobi::graph::{Direction, Graph};
    ///
    /// let graph = Graph::from_edges(4, [(0, 1), (1, 2), (2, 3)], Direction::Directed)?;
    /// assert_eq!(Search::new(&graph, [0, 2]).distance_table([1, 2, 3])?, [1, 2, 3, u32::MAX, 0, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for any question. A table that is too large for the memory limit is refused before any search.
    pub fn distance_table(&self, goals: impl IntoIterator<Item = S::State>) -> Outcome<Vec<C>, S> {
        let goals: Vec<_> = goals.into_iter().collect();
        self.check(&goals)?;
        if self.sources.is_empty() || goals.is_empty() {
            return Ok(Vec::new());
        }
        if let Some(table) = self.ask(|engine, query| engine.table(query, &goals))? {
            return Ok(table);
        }
        let mut cells = unreached(self.sources.len().saturating_mul(goals.len()), &self.budget)?;
        let bytes = size_of_val(&cells[..]);
        for (source, row) in self.sources.chunks(1).zip(cells.chunks_mut(goals.len())) {
            let distances = QueueSearch::new(self, Side::Forward, source)?.beside(bytes).into_distances();
            let distances = distances.map_err(Error::of_part)?;
            row.iter_mut().zip(&goals).for_each(|(cell, goal)| *cell = distances.get(goal).unwrap_or(C::UNREACHED));
        }
        Ok(cells)
    }
}

/// A table that an [`Engine`] is filling.
pub(crate) struct Table<'a, T, C> {
    /// Where the search of each row starts.
    pub sources: &'a [T],
    pub goals: &'a [T],
    /// Whether `sources` are the question's goals, so that searches must go backward.
    pub is_turned: bool,
    pub max_depth: C,
    /// What is left beside the table.
    pub budget: Budget<'a>,
    /// [`Cost::UNREACHED`] until they are filled.
    cells: Vec<C>,
}

impl<'a, T: Clone + Eq + Hash + Sync, C: Cost> Table<'a, T, C> {
    /// With `may_turn`, it has the fewer ends as its sources, if a second copy fits for turning it back.
    pub fn new(query: &Query<'a, T, C>, goals: &'a [T], may_turn: bool) -> Result<Self, Limit> {
        let (count, limit) = (query.sources.len().saturating_mul(goals.len()), query.budget.max_memory());
        let cells = unreached::<C>(count, query.budget)?;
        let bytes = size_of_val(&cells[..]);
        let is_turned = may_turn && goals.len() < query.sources.len() && bytes <= limit / 2;
        let (sources, goals) = if is_turned { (goals, query.sources) } else { (query.sources, goals) };
        let budget = query.budget.clone().memory_limit(limit - bytes);
        Ok(Self { sources, goals, is_turned, max_depth: query.max_depth, budget, cells })
    }

    /// The rows, for threads to fill, and the budget.
    pub fn rows(&mut self) -> (Vec<Mutex<&mut [C]>>, &Budget<'a>) {
        (self.cells.chunks_mut(self.goals.len()).map(Mutex::new).collect(), &self.budget)
    }

    /// Fills it by a search from each source. `None` if the engine declines one.
    pub fn by_searches(mut self, engine: &(dyn Engine<T, C> + Sync)) -> Answer<Vec<C>> {
        let Self { sources, goals, max_depth, .. } = self;
        let (rows, budget) = self.rows();
        let answered = budget.run_parts(sources.len(), &|index, budget| {
            let query = Query { sources: &sources[index..=index], max_depth, budget };
            let Some(distances) = engine.distances(&query)? else { return Ok(false) };
            let mut row = threads::lock(&rows[index]);
            row.iter_mut().zip(goals).for_each(|(cell, goal)| *cell = distances.get(goal).unwrap_or(C::UNREACHED));
            Ok(true)
        })?;
        if answered.contains(&false) { Ok(None) } else { self.finish() }
    }

    /// The cells, with a row for each of the question's sources.
    pub fn finish(self) -> Answer<Vec<C>> {
        let (rows, columns) = (self.sources.len(), self.goals.len());
        if !self.is_turned || rows == 1 {
            return Ok(Some(self.cells));
        }
        let mut turned = unreached(self.cells.len(), &self.budget)?;
        for (band, out) in turned.chunks_mut(TILE * rows).enumerate() {
            self.budget.check_result(0)?;
            for (at, row) in self.cells.chunks(columns).enumerate() {
                out[at..].iter_mut().step_by(rows).zip(&row[band * TILE..]).for_each(|(out, &cell)| *out = cell);
            }
        }
        Ok(Some(turned))
    }
}

fn unreached<C: Cost>(count: usize, budget: &Budget<'_>) -> Result<Vec<C>, Limit> {
    let bytes = count.saturating_mul(size_of::<C>());
    budget.check_result(bytes)?;
    let mut cells = sys::try_vec_with_capacity(count).ok_or(Limit::Memory)?;
    while cells.len() < count {
        budget.check_result(bytes)?;
        cells.resize(count.min(cells.len() + CELLS_PER_CHECK), C::UNREACHED);
    }
    Ok(cells)
}

//! The questions that graphs and grids share.

use neobi_ask::question::AllPaths;
use neobi_ask::subject::GraphSubject;
use neobi_ask::{Ends, Metric, Subject};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arrays::{Array, DistanceArray, Number, counts, signed};
use crate::budget::Limits;
use crate::errors::{ask_error, value_error};
use crate::graph::Graph;
use crate::grid::Grid;
use crate::memory::make_room;

/// The `step`, `event`, `key` and `turns` of something that happens on a path.
type Event = (usize, &'static str, Option<char>, Option<u8>);

/// A path's distance, its cells and what happens on it.
type Journey = (Number, Array<u32>, Vec<Event>);

/// A search of a graph or grid, waiting for its question.
#[pyclass(frozen, module = "neobi._native")]
pub struct Query {
    pub query: neobi_ask::Query,
    pub limits: Limits,
}

/// A `Graph`, or a `Grid` as it is now.
fn subject(space: &Bound<'_, PyAny>) -> PyResult<Subject> {
    Ok(match space.cast::<Graph>() {
        Ok(graph) => graph.get().0.clone().into(),
        Err(_) => Subject::Grid(Grid::subject(space.cast()?)?),
    })
}

/// From a list of positions, or the `bytes` of a mask.
pub fn ends(given: &Bound<'_, PyAny>) -> PyResult<Ends> {
    match given.cast::<PyBytes>() {
        Ok(bits) => Ok(Ends::Mask(bits.as_bytes().to_vec())),
        Err(_) => given.extract().map(Ends::Listed),
    }
}

impl Query {
    pub fn graph(&self) -> PyResult<&GraphSubject> {
        match &self.query.subject {
            Subject::Graph(graph) => Ok(graph),
            Subject::Grid(_) => Err(value_error("only a graph has this question")),
        }
    }

    fn make_room<T>(&self) -> PyResult<()> {
        make_room::<T>(self.query.subject.position_count())
    }
}

#[pymethods]
impl Query {
    #[new]
    fn new(
        space: &Bound<'_, PyAny>,
        sources: &Bound<'_, PyAny>,
        goals: &Bound<'_, PyAny>,
        weighted: bool,
        max_depth: Option<Number>,
        limits: Limits,
    ) -> PyResult<Self> {
        let (subject, sources, goals) = (subject(space)?, ends(sources)?, ends(goals)?);
        let count = subject.position_count();
        if let Some(position) = sources.iter().chain(goals.iter()).find(|&end| end as usize >= count) {
            return Err(value_error(format_args!("there is no position {position}")));
        }
        let query = neobi_ask::Query { sources, goals, ..neobi_ask::Query::new(subject, Some(weighted)) };
        Ok(Self { query: query.within(max_depth.map(Into::into)), limits })
    }

    fn distances(&self, py: Python<'_>) -> PyResult<DistanceArray> {
        if self.query.metric == Metric::Moves { self.make_room::<i32>() } else { self.make_room::<f64>() }?;
        self.limits.spend(py, |budget| self.query.distances(budget).map(Into::into))
    }

    fn order(&self, py: Python<'_>) -> PyResult<Array<u32>> {
        self.limits.spend(py, |budget| self.query.order(budget).map(Array))
    }

    fn layers(&self, py: Python<'_>) -> PyResult<Array<i64>> {
        self.limits.spend(py, |budget| self.query.layers(budget).map(counts))
    }

    /// How many states were reached, the layers, and how many open states were not reached.
    fn spread(&self, py: Python<'_>) -> PyResult<(u64, Array<i64>, u64)> {
        let found = self.limits.spend(py, |budget| self.query.spread(None, budget))?;
        let reached = found.layers.iter().sum();
        Ok((reached, counts(found.layers), self.query.subject.state_count() as u64 + found.walls - reached))
    }

    fn farthest(&self, py: Python<'_>) -> PyResult<(Number, Array<u32>, u64)> {
        let found = self.limits.spend(py, |budget| self.query.farthest(budget))?;
        Ok((found.distance.into(), Array(found.states), found.reached))
    }

    fn nearest_sources(&self, py: Python<'_>) -> PyResult<Array<i32>> {
        self.make_room::<i32>()?;
        self.limits.spend(py, |budget| self.query.nearest(None, budget).map(signed))
    }

    fn parents(&self, py: Python<'_>) -> PyResult<Array<i64>> {
        self.make_room::<i64>()?;
        let signed = |parent: u32| if parent == u32::MAX { -1 } else { parent.into() };
        self.limits.spend(py, |budget| Ok(Array(self.query.parents(None, budget)?.into_iter().map(signed).collect())))
    }

    fn path(&self, py: Python<'_>) -> PyResult<Option<(Number, Array<u32>)>> {
        let path = self.limits.spend(py, |budget| self.query.path(budget))?;
        Ok(path.map(|path| (path.distance.into(), Array(path.states))))
    }

    /// As `path`, with what happens on the way.
    fn journey(&self, py: Python<'_>) -> PyResult<Option<Journey>> {
        let Some(path) = self.limits.spend(py, |budget| self.query.path(budget))? else { return Ok(None) };
        let events = path.happenings(&self.query.subject).map(|at| (at.step, at.event, at.key, at.turns)).collect();
        Ok(Some((path.distance.into(), Array(path.states), events)))
    }

    fn pair_distances(&self, py: Python<'_>) -> PyResult<DistanceArray> {
        self.limits.spend(py, |budget| self.query.pair_distances(budget).map(Into::into))
    }

    fn table(&self, py: Python<'_>) -> PyResult<DistanceArray> {
        self.limits.spend(py, |budget| Ok(self.query.table(budget).map(Into::into)))?.map_err(ask_error)
    }

    fn pair_paths(&self, py: Python<'_>) -> PyResult<Vec<Option<Array<u32>>>> {
        let pairs = self.limits.spend(py, |budget| self.query.pairs(false, budget))?;
        Ok(pairs.into_iter().map(|pair| pair.path.map(|path| Array(path.states))).collect())
    }

    fn alternatives(&self, py: Python<'_>, k: usize) -> PyResult<Vec<Array<u32>>> {
        let graph = self.graph()?;
        let paths = self.limits.spend(py, |budget| self.query.alternatives(&graph.view, k, budget))?;
        Ok(paths.into_iter().map(|path| Array(path.states)).collect())
    }

    /// The subgraph, and the positions that its vertices have here.
    fn around(&self, py: Python<'_>) -> PyResult<(Graph, Array<u32>)> {
        let graph = self.graph()?;
        let near = self.limits.spend(py, |budget| self.query.around(&graph.view, budget))?;
        Ok((Graph(near.graph().clone()), Array(near.vertices().to_vec())))
    }

    fn shortest_paths(&self, py: Python<'_>) -> PyResult<Paths> {
        self.limits.spend(py, |budget| self.query.all_paths(budget).map(Paths))
    }

    /// In decimal.
    fn count_paths(&self, py: Python<'_>) -> PyResult<String> {
        self.limits.spend(py, |budget| self.query.count_paths(budget))
    }
}

/// Shortest paths, one at a time.
#[pyclass(module = "neobi._native")]
pub struct Paths(AllPaths);

#[pymethods]
impl Paths {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<Array<u32>> {
        self.0.next().map(Array)
    }
}

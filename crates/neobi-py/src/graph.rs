//! Graphs: building one from columns, its views, and the questions about the whole of it.

use std::path::PathBuf;

use neobi::graph::{self, Direction, GraphError, Weight};
use neobi::read::graph::GraphFile;
use neobi::{Space, Weighted};
use neobi_ask::subject::GraphSubject;
use neobi_ask::{Metric, Query, Subject};
use numpy::PyReadonlyArray1 as Column;
use pyo3::exceptions::PyLookupError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::arrays::{Array, Costs, Number, signed};
use crate::budget::Limits;
use crate::errors::{graph_error, os_error, read_error};
use crate::memory::{GRAPH_ENTRY_BYTES, make_room, with_room};
use crate::states::named;

/// A graph on positions.
#[pyclass(frozen, module = "neobi._native")]
pub struct Graph(pub graph::Graph);

/// Both ends of every edge.
#[derive(FromPyObject)]
enum Ends<'py> {
    Narrow(Column<'py, u32>, Column<'py, u32>),
    Wide(Column<'py, u64>, Column<'py, u64>),
}

/// Columns of `u32`, `u64` or `f64`.
#[derive(FromPyObject)]
enum Weights<N, W, R> {
    Narrow(N),
    Wide(W),
    Real(R),
}

type Built = Result<graph::Graph, GraphError>;

/// What a list of pairs stands for.
#[derive(Clone, Copy)]
enum Pairs {
    Edges(Direction),
    /// Undirected edges, each named at one end or at both.
    Neighbours,
}

#[derive(Clone, Copy)]
struct Builder {
    vertices: usize,
    pairs: Pairs,
}

impl Builder {
    fn build(self, ends: impl Iterator<Item = (u32, u32)>, weights: Option<Weights<&[u32], &[u64], &[f64]>>) -> Built {
        match (weights, self.pairs) {
            (None, Pairs::Edges(direction)) => graph::Graph::from_edges(self.vertices, ends, direction),
            (None, Pairs::Neighbours) => graph::Graph::from_lists(self.vertices, ends),
            (Some(Weights::Narrow(weights)), _) => self.weighted(ends, weights.iter().copied()),
            (Some(Weights::Wide(weights)), _) => self.weighted(ends, weights.iter().copied()),
            // scipy keeps whole weights as floats. As integers they take half the memory, and sum exactly.
            (Some(Weights::Real(weights)), _) if weights.iter().all(|&weight| f64::from(weight as u32) == weight) => {
                self.weighted(ends, weights.iter().map(|&weight| weight as u32))
            }
            (Some(Weights::Real(weights)), _) => self.weighted(ends, weights.iter().copied()),
        }
    }

    fn weighted<W: Weight>(self, ends: impl Iterator<Item = (u32, u32)>, weights: impl Iterator<Item = W>) -> Built {
        let edges = ends.zip(weights).map(|((from, to), weight)| (from, to, weight));
        match self.pairs {
            Pairs::Edges(direction) => graph::Graph::from_weighted_edges(self.vertices, edges, direction),
            Pairs::Neighbours => graph::Graph::from_weighted_lists(self.vertices, edges),
        }
    }
}

impl Graph {
    /// As [`Subject::metric`].
    pub fn metric(&self, weighted: Option<bool>) -> Metric {
        Subject::from(self.0.clone()).metric(weighted)
    }

    /// Runs `work`, which makes another graph of this size.
    fn copying<T: Send>(&self, py: Python<'_>, work: impl FnOnce(&graph::Graph) -> T + Send) -> PyResult<T> {
        with_room(py, GRAPH_ENTRY_BYTES * (self.0.vertex_count() + self.0.edge_count()), || work(&self.0))
    }
}

#[pymethods]
impl Graph {
    /// With `listed`, an undirected edge may be named at both its ends.
    #[new]
    fn new(
        py: Python<'_>,
        vertices: usize,
        ends: Ends<'_>,
        weights: Option<Weights<Column<'_, u32>, Column<'_, u64>, Column<'_, f64>>>,
        directed: bool,
        listed: bool,
    ) -> PyResult<Self> {
        let pairs = match (directed, listed) {
            (true, _) => Pairs::Edges(Direction::Directed),
            (false, false) => Pairs::Edges(Direction::Undirected),
            (false, true) => Pairs::Neighbours,
        };
        let weights = match &weights {
            None => None,
            Some(Weights::Narrow(weights)) => Some(Weights::Narrow(weights.as_slice()?)),
            Some(Weights::Wide(weights)) => Some(Weights::Wide(weights.as_slice()?)),
            Some(Weights::Real(weights)) => Some(Weights::Real(weights.as_slice()?)),
        };
        let builder = Builder { vertices, pairs };
        let bytes = |edges: usize| vertices.saturating_add(edges).saturating_mul(GRAPH_ENTRY_BYTES);
        let built = match &ends {
            Ends::Narrow(from, to) => {
                let ends = from.as_slice()?.iter().copied().zip(to.as_slice()?.iter().copied());
                with_room(py, bytes(ends.len()), || builder.build(ends, weights))
            }
            Ends::Wide(from, to) => {
                // No graph has the last `u32` as a vertex, so the build refuses it.
                let narrow = |&end: &u64| u32::try_from(end).unwrap_or(u32::MAX);
                let ends = from.as_slice()?.iter().map(narrow).zip(to.as_slice()?.iter().map(narrow));
                with_room(py, bytes(ends.len()), || builder.build(ends, weights))
            }
        };
        built?.map(Self).map_err(graph_error)
    }

    #[getter]
    fn vertex_count(&self) -> usize {
        self.0.vertex_count()
    }

    #[getter]
    fn edge_count(&self) -> usize {
        self.0.edge_count()
    }

    #[getter]
    fn directed(&self) -> bool {
        self.0.is_directed()
    }

    #[getter]
    fn weighted(&self) -> bool {
        self.0.weight_kind().is_some()
    }

    fn reversed(&self) -> Self {
        Self(self.0.reversed())
    }

    fn avoiding(&self, vertices: Vec<u32>) -> PyResult<Self> {
        self.0.avoiding(vertices).map(Self).map_err(graph_error)
    }

    /// Raises `LookupError` with the ends of a pair that is no edge.
    fn avoiding_edges(&self, py: Python<'_>, pairs: Vec<(u32, u32)>) -> PyResult<Self> {
        self.copying(py, |graph| graph.avoiding_edges(pairs))?.map(Self).map_err(|error| match error {
            GraphError::NoEdge { from, to, .. } => PyLookupError::new_err((from, to)),
            error => graph_error(error),
        })
    }

    #[getter]
    fn prepared(&self) -> bool {
        self.0.is_prepared()
    }

    fn prepare(&self, py: Python<'_>, limits: Limits) -> PyResult<()> {
        limits.spend(py, |budget| self.0.prepare(budget).map(drop))
    }

    /// A shortest path as `states::named` gives it. It is one call, since a prepared route takes microseconds.
    fn path<'py>(
        &self,
        source: u32,
        goal: u32,
        weighted: bool,
        lookup: &Bound<'py, PyAny>,
    ) -> PyResult<Option<Bound<'py, PyList>>> {
        let query = Query::new(self.0.clone().into(), Some(weighted)).from([source]).to([goal]);
        let path = Limits::default().spend(lookup.py(), |budget| query.path(budget))?;
        path.map(|path| named(&path.states, lookup)).transpose()
    }

    fn save(&self, py: Python<'_>, path: PathBuf, names: Option<Vec<String>>, has_costs: bool) -> PyResult<()> {
        let file = self
            .copying(py, |graph| GraphFile::from_graph(graph.clone(), names.as_deref(), has_costs))?
            .map_err(read_error)?;
        py.detach(|| file.save(&path)).map_err(|error| os_error(py, &error, &path))
    }

    fn sorted(&self, py: Python<'_>, ranks: Option<Column<'_, i64>>) -> PyResult<Self> {
        let sorted = match ranks.as_ref().map(Column::as_slice).transpose()? {
            Some(ranks) => self.copying(py, |graph| graph.sorted_by_key(|vertex| ranks.get(vertex as usize))),
            None => self.copying(py, graph::Graph::sorted),
        };
        sorted.map(Self)
    }

    fn components(&self, py: Python<'_>, strong: bool, limits: Limits) -> PyResult<(Array<i32>, usize)> {
        let found = limits
            .spend(py, |budget| if strong { self.0.strong_components(budget) } else { self.0.components(budget) })?;
        let count = found.count();
        Ok((signed(found.into_labels()), count))
    }

    fn diameter(&self, py: Python<'_>, weighted: bool, limits: Limits) -> PyResult<Option<(Number, (u32, u32))>> {
        let (graph, metric) = (GraphSubject::from(self.0.clone()), self.metric(Some(weighted)));
        let diameter = limits.spend(py, |budget| graph.diameter(metric, budget))?;
        Ok(diameter.map(|diameter| (diameter.distance.into(), diameter.ends.into())))
    }

    /// Every arc's two ends, and its weight if it has one, for `pickle`.
    fn arcs(&self, py: Python<'_>) -> PyResult<(Array<u32>, Array<u32>, Option<Costs>)> {
        let (mut from, mut to, mut whole, mut real) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let (graph, metric) = (&self.0, self.metric(None));
        // An edge can be two arcs, and a growing list can have twice the room that it fills.
        make_room::<(u32, u32, u64)>(4 * graph.edge_count())?;
        py.detach(|| {
            for vertex in 0..graph.vertex_count() as u32 {
                let Ok(()) = match metric {
                    Metric::Moves => graph.successors(&vertex, |next| to.push(next)),
                    Metric::IntegerCosts => graph.weighted_successors(&vertex, |next, weight: u64| {
                        to.push(next);
                        whole.push(weight);
                    }),
                    Metric::RealCosts => graph.weighted_successors(&vertex, |next, weight: f64| {
                        to.push(next);
                        real.push(weight);
                    }),
                };
                from.resize(to.len(), vertex);
            }
        });
        let weights = match metric {
            Metric::Moves => None,
            Metric::IntegerCosts => Some(Costs::Whole(Array(whole))),
            Metric::RealCosts => Some(Costs::Real(Array(real))),
        };
        Ok((Array(from), Array(to), weights))
    }
}

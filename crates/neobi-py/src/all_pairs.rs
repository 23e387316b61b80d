//! The questions about all pairs of a graph's vertices.

use neobi::{Budget, Error, graph};
use neobi_ask::question::Centrality;
use neobi_ask::{Distance, Distances, Ends, Metric, Query, Subject};
use pyo3::prelude::*;

use crate::arrays::{Array, DistanceArray, MAX_EXACT, counts};
use crate::budget::Limits;
use crate::errors::choose;
use crate::graph::Graph;
use crate::query::ends;

/// A graph with a metric, and perhaps some of its vertices, waiting for a question.
#[pyclass(frozen, module = "neobi._native")]
pub struct AllPairs {
    graph: neobi_ask::subject::GraphSubject,
    metric: Metric,
    chosen: Option<Ends>,
    limits: Limits,
}

impl AllPairs {
    fn all_pairs<'a>(&'a self, budget: &'a Budget<'a>) -> graph::AllPairs<'a> {
        self.chosen.iter().fold(self.graph.all_pairs(self.metric, budget), |all, chosen| all.of(chosen.iter()))
    }
}

#[pymethods]
impl AllPairs {
    #[new]
    fn new(graph: &Graph, chosen: Option<&Bound<'_, PyAny>>, weighted: bool, limits: Limits) -> PyResult<Self> {
        let (graph, metric) = (graph.0.clone().into(), graph.metric(Some(weighted)));
        Ok(Self { graph, metric, chosen: chosen.map(ends).transpose()?, limits })
    }

    fn scores(&self, py: Python<'_>, by: &str) -> PyResult<Array<f64>> {
        let by: Centrality = choose("by", Some(by))?.unwrap_or_default();
        self.limits.spend(py, |budget| by.scores(&self.all_pairs(budget)).map(Array))
    }

    fn eccentricities(&self, py: Python<'_>) -> PyResult<DistanceArray> {
        self.limits.spend(py, |budget| {
            let found = self.all_pairs(budget).eccentricities()?;
            if self.metric == Metric::RealCosts {
                return Ok(DistanceArray::Costs(Array(found)));
            }
            let vertices: Vec<u32> = match &self.chosen {
                Some(chosen) => chosen.iter().collect(),
                None => (0..found.len() as u32).collect(),
            };
            // The library gives floats, so one that may have been rounded is found again.
            let exact = |(far, vertex): (f64, u32)| {
                if far < MAX_EXACT as f64 {
                    return Ok(Some(Distance::Whole(far as u64)));
                }
                let query = Query::new(Subject::Graph(self.graph.clone()), Some(true)).from([vertex]);
                query.farthest(budget).map(|farthest| Some(farthest.distance))
            };
            let found: Vec<_> = found.into_iter().zip(vertices).map(exact).collect::<Result<_, Error>>()?;
            Ok(Distances::collect(self.metric, found).into())
        })
    }

    fn separation(&self, py: Python<'_>) -> PyResult<(u64, Option<f64>, Option<Array<i64>>)> {
        let found = self.limits.spend(py, |budget| self.all_pairs(budget).separation())?;
        Ok((found.pairs(), found.mean(), (self.metric == Metric::Moves).then(|| counts(found.layers().to_vec()))))
    }
}

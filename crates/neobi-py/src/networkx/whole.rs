//! All of a networkx graph as one of the library's, for the questions whose answers have no ties to break.

use neobi::graph::{Direction, Graph};
use pyo3::prelude::*;

use super::length::{Length, decline};
use super::rows::{Rows, Side};
use crate::arrays::MAX_EXACT;
use crate::errors::graph_error;
use crate::memory::{GRAPH_ENTRY_BYTES, with_room};

/// A graph whose vertices are the places of networkx's nodes in their order.
#[pyclass(frozen, module = "neobi._native")]
pub struct WholeGraph {
    graph: Graph,
    /// Whether any weight is a `float`.
    #[pyo3(get)]
    has_floats: bool,
    #[pyo3(get)]
    has_integers: bool,
    #[pyo3(get)]
    has_zeros: bool,
}

impl WholeGraph {
    pub fn read(rows: &mut Rows, nodes: &Bound<'_, PyAny>) -> PyResult<Self> {
        let py = nodes.py();
        let numbers: Vec<u32> = nodes.try_iter()?.map(|node| rows.number(&node?)).collect::<PyResult<_>>()?;
        let mut places = vec![u32::MAX; numbers.iter().max().map_or(0, |&last| last as usize + 1)];
        (0..).zip(&numbers).for_each(|(place, &number)| places[number as usize] = place);

        let (is_directed, has_weights) = (rows.is_directed(), rows.has_weights());
        let (mut ends, mut weights, mut imbalance) = (Vec::new(), Vec::<Length>::new(), 0);
        for (from, &number) in (0_u32..).zip(&numbers) {
            let (row, _) = rows.row(py, Side::Leaving, number)?;
            for (arc, &target) in row.targets.iter().enumerate() {
                let to = places.get(target as usize).copied().unwrap_or(u32::MAX);
                imbalance += from.cmp(&to) as i64;
                if is_directed || from <= to {
                    ends.push((from, to));
                    weights.extend(has_weights.then(|| row.weights[arc]));
                }
            }
            py.check_signals()?;
        }
        if !is_directed && imbalance != 0 {
            return Err(decline("a view hides an undirected edge at one end only"));
        }
        let total = weights.iter().fold(Length::default(), |sum, &weight| sum.plus(weight));
        let integers: f64 = weights.iter().filter(|weight| !weight.is_float).map(|weight| weight.value).sum();
        // A distance must be exact as a float, and the sum of a row of them must fit an `int64`.
        if !total.value.is_finite() || integers >= MAX_EXACT.min(i64::MAX as u64 / numbers.len().max(1) as u64) as f64 {
            return Err(decline("a weight is None or infinite, or the integers are huge"));
        }

        let direction = if is_directed { Direction::Directed } else { Direction::Undirected };
        let edges = ends.iter().zip(&weights).map(|(&(from, to), weight)| (from, to, weight.value));
        let graph =
            with_room(py, GRAPH_ENTRY_BYTES * (numbers.len() + ends.len()), || match (has_weights, total.is_float) {
                (false, _) => Graph::from_edges(numbers.len(), ends.iter().copied(), direction),
                (true, true) => Graph::from_weighted_edges(numbers.len(), edges, direction),
                (true, false) => {
                    let edges = edges.map(|(from, to, weight)| (from, to, weight as u64));
                    Graph::from_weighted_edges(numbers.len(), edges, direction)
                }
            })?;
        let has_integers = weights.iter().any(|weight| !weight.is_float);
        let has_zeros = weights.iter().any(|weight| weight.value == 0.0);
        Ok(Self { graph: graph.map_err(graph_error)?, has_floats: total.is_float, has_integers, has_zeros })
    }
}

#[pymethods]
impl WholeGraph {
    fn graph(&self) -> crate::graph::Graph {
        crate::graph::Graph(self.graph.clone())
    }

    /// The vertices of a directed graph in the order in which a depth-first search leaves them. A strong component is
    /// complete when the last of its vertices is left.
    fn finishing_order(&self) -> Vec<u32> {
        let (mut is_seen, mut order) = (vec![false; self.graph.vertex_count()], Vec::new());
        for root in 0..self.graph.vertex_count() as u32 {
            let mut enter = |vertex: u32| !std::mem::replace(&mut is_seen[vertex as usize], true);
            let mut calls = Vec::from_iter(enter(root).then(|| (root, self.graph.neighbours(root))));
            while let Some((vertex, neighbours)) = calls.last_mut() {
                match neighbours.find(|&next| enter(next)) {
                    Some(next) => calls.push((next, self.graph.neighbours(next))),
                    None => {
                        order.push(*vertex);
                        calls.pop();
                    }
                }
            }
        }
        order
    }
}

//! Distances with weights: which kernel runs, and the plain Dijkstra that answers short searches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;

use super::csr::Graph;
use super::weights::GraphCost;
use super::{delta_stepping, serial_stepping, zero_one};
use crate::search::Query;
use crate::{Distances, Error};

/// Following one arc through a heap and a table takes about as long as clearing this many distances.
const VERTICES_PER_ARC: usize = 128;

pub(super) fn distances<C: GraphCost>(graph: &Graph, query: &Query<'_, u32, C>) -> Result<Distances<u32, C>, Error> {
    let layout = graph.vertex_layout();
    query.budget.limits().check_time()?;
    if let Some(reached) = short_search(graph, query) {
        query.budget.limits().check_states(reached.len() as u64)?;
        return Ok(Distances::sparse(layout, reached.into_iter()));
    }
    let distances = if graph.is_zero_one() {
        zero_one::distances(graph, query)?
    } else {
        serial_stepping::distances(graph, query)?.map_or_else(|| delta_stepping::distances(graph, query), Ok)?
    };
    Ok(Distances::dense(layout, distances))
}

/// Gives up once it has cost as much as the other kernels' arrays would, or if a sum overflows.
fn short_search<C: GraphCost>(graph: &Graph, query: &Query<'_, u32, C>) -> Option<HashMap<u32, C>> {
    let rows = graph.out_rows();
    let mut arcs_left = (graph.vertex_count() / VERTICES_PER_ARC).checked_sub(query.sources.len())?;
    let mut distances: HashMap<u32, C> = query.sources.iter().map(|&source| (source, C::ZERO)).collect();
    let mut heap: BinaryHeap<_> = distances.keys().map(|&source| Reverse((C::ZERO.sort_key(), source))).collect();
    while let Some(Reverse((key, vertex))) = heap.pop() {
        let here = distances[&vertex];
        if here.sort_key() < key {
            continue;
        }
        arcs_left = arcs_left.checked_sub(rows.degree(vertex))?;
        for arc in rows.span(vertex) {
            let (next, there) = (rows.targets[arc], here.plus(rows.cost(arc)));
            if there > query.max_depth || graph.avoids(next) {
                continue;
            }
            if there == C::UNREACHED {
                return None;
            }
            let known = distances.entry(next).or_insert(C::UNREACHED);
            if there < *known {
                *known = there;
                heap.push(Reverse((there.sort_key(), next)));
            }
        }
    }
    Some(distances)
}

//! Distances when every weight is 0 or 1: Dial's buckets (Dial, "Algorithm 360", 1969), of which two are enough.
//!
//! A layer grows along arcs of weight 0 until no more lead out of it. Arcs of weight 1 only propose vertices for the
//! next layer.
//!
//! Invariant: a vertex is marked when its distance is final, so the distances are written once and never read.

use super::csr::Graph;
use super::weights::GraphCost;
use crate::search::{Method, Query};
use crate::{Error, Progress, sys};

/// Vertices expanded between two checks of the budget.
const VERTICES_PER_CHECK: u64 = 4096;

pub(super) fn distances<C: GraphCost>(graph: &Graph, query: &Query<'_, u32, C>) -> Result<Vec<C>, Error> {
    query.budget.announce(Method::ZeroOne);
    let (rows, limits) = (graph.out_rows(), query.budget.limits());
    let fixed_bytes = graph.vertex_count() * size_of::<C>() + graph.vertex_count() / 4;
    limits.check_memory(fixed_bytes)?;
    let mut distances = sys::filled_vec(C::UNREACHED, graph.vertex_count());
    let (mut settled, mut ever_proposed) = (graph.new_marks(), graph.new_marks());
    let (mut layer, mut proposed) = (Vec::new(), query.sources.to_vec());
    let (mut depth, mut reached) = (0, 0_u64);
    while !proposed.is_empty() && C::from_moves(depth) <= query.max_depth {
        layer.clear();
        layer.extend(proposed.drain(..).filter(|&vertex| settled.insert(vertex)));
        let mut at = 0;
        while let Some(&vertex) = layer.get(at) {
            reached += 1;
            if reached.is_multiple_of(VERTICES_PER_CHECK) || reached > limits.max_states() {
                let lists = (layer.capacity() + proposed.capacity()) * size_of::<u32>();
                query.budget.check(Progress::new(depth.into(), reached, fixed_bytes + lists))?;
            }
            rows.prefetch_rows(&layer[at..]);
            distances[vertex as usize] = C::from_moves(depth);
            for arc in rows.span(vertex) {
                let next = rows.targets[arc];
                if settled.contains(next) {
                    continue;
                }
                if rows.cost::<C>(arc) == C::ZERO {
                    settled.insert(next);
                    layer.push(next);
                } else if ever_proposed.insert(next) {
                    proposed.push(next);
                }
            }
            at += 1;
        }
        depth += 1;
    }
    Ok(distances)
}

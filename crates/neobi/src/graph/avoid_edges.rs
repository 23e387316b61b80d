//! The view of a graph without some edges. It has rows of its own, so no kernel tests for them.

use super::csr::Graph;
use super::error::GraphError;
use super::rows::Rows;
use super::weights::Weights;
use crate::{sys, threads};

impl Graph {
    /// The graph without the edges from the first vertex of each pair to the second. Parallel edges all go, and in a
    /// directed graph an arc the other way stays. A pair may repeat, and its ends may be avoided.
    ///
    /// It copies the edges, so it takes linear time and as much memory as the graph: give all pairs in one call.
    ///
    /// ```
    /// use neobi::graph::{Direction, Graph};
    ///
    /// let ring = Graph::from_edges(3, [(0, 1), (1, 2), (2, 0)], Direction::Undirected)?;
    /// assert!(ring.avoiding_edges([(1, 0)])?.edges().eq([(0, 2), (1, 2)]));
    /// # Ok::<(), neobi::graph::GraphError>(())
    /// ```
    ///
    /// # Errors
    /// [`GraphError::VertexOutOfRange`], or [`GraphError::NoEdge`] for the first pair that is no edge of this view.
    pub fn avoiding_edges(&self, pairs: impl IntoIterator<Item = (u32, u32)>) -> Result<Self, GraphError> {
        let pairs: Vec<_> = pairs.into_iter().collect();
        pairs.iter().try_for_each(|&(from, to)| self.check_range(from).and(self.check_range(to)))?;
        let turned = pairs.iter().map(|&(from, to)| (to, from));
        let both_ways = turned.clone().filter(|_| !self.is_directed());
        let leaving = arcs_between(self.out_rows(), pairs.iter().copied().chain(both_ways).collect());

        let mut found: Vec<_> = leaving.iter().map(|&(from, arc)| (from, self.out_rows().targets[arc])).collect();
        found.sort_unstable();
        if let Some(&(from, to)) = pairs.iter().find(|pair| found.binary_search(pair).is_err()) {
            return Err(GraphError::NoEdge { from, to });
        }
        let entering = self.is_directed().then(|| arcs_between(self.in_rows(), turned.collect()));
        Ok(self.with_rows(without(self.out_rows(), &leaving), entering.map(|arcs| without(self.in_rows(), &arcs))))
    }
}

/// The arcs that join any of `pairs`, ascending, each with the vertex whose row holds it.
fn arcs_between(rows: &Rows, mut pairs: Vec<(u32, u32)>) -> Vec<(u32, usize)> {
    pairs.sort_unstable();
    let of_each_row = pairs.chunk_by(|one, other| one.0 == other.0).flat_map(|pairs| {
        let from = pairs[0].0;
        let is_listed = move |&arc: &usize| pairs.binary_search(&(from, rows.targets[arc])).is_ok();
        rows.span(from).filter(is_listed).map(move |arc| (from, arc))
    });
    of_each_row.collect()
}

fn without(rows: &Rows, arcs: &[(u32, usize)]) -> Rows {
    let mut before = 0;
    let offsets = rows.offsets.iter().map(|&offset| {
        before += arcs[before..].iter().take_while(|&&(_, arc)| arc < offset as usize).count();
        offset - before as u32
    });
    let weights = match &rows.weights {
        Weights::None => Weights::None,
        Weights::U32(list) => Weights::U32(copy_without(list, arcs)),
        Weights::U64(list) => Weights::U64(copy_without(list, arcs)),
        Weights::F64(list) => Weights::F64(copy_without(list, arcs)),
    };
    Rows::new(offsets.collect(), copy_without(&rows.targets, arcs), weights, threads::available())
}

fn copy_without<T: Copy>(list: &[T], arcs: &[(u32, usize)]) -> Vec<T> {
    let (mut kept, mut start) = (sys::vec_with_capacity(list.len() - arcs.len()), 0);
    for end in arcs.iter().map(|&(_, arc)| arc).chain([list.len()]) {
        kept.extend_from_slice(&list[start..end]);
        start = end + 1;
    }
    kept
}

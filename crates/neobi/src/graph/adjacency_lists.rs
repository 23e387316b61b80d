//! Undirected graphs from lists of neighbours, which may name an edge at one end or at both.

use std::hash::BuildHasher;

use foldhash::quality::RandomState;

use super::construct::{Direction, check, collect, collect_weighted};
use super::csr::Graph;
use super::error::GraphError;
use super::rows::Rows;
use super::sort_edges::{self, ArcDirection, EdgeChunk};
use super::weights::{GraphCost, Stored, Weight, Weights};
use crate::threads;

/// Vertices in one piece of work.
const PIECE: usize = 1 << 12;

impl Graph {
    /// An undirected graph from lists of neighbours, given as `(vertex, neighbour)`.
    ///
    /// An edge may be listed at one end or at both, and counts once. Each vertex keeps its own list in order, and then
    /// gets the neighbours that only listed it. It takes linear time if no list lacks any.
    ///
    /// ```
    /// use neobi::graph::Graph;
    ///
    /// let graph = Graph::from_lists(3, [(0, 1), (1, 2), (1, 0)])?;
    /// assert_eq!(graph.edge_count(), 2);
    /// assert!(graph.neighbours(1).eq([2, 0]) && graph.neighbours(2).eq([1]));
    /// # Ok::<(), neobi::graph::GraphError>(())
    /// ```
    ///
    /// # Errors
    /// As [`from_edges`](Self::from_edges).
    pub fn from_lists(vertices: usize, arcs: impl IntoIterator<Item = (u32, u32)>) -> Result<Self, GraphError> {
        let chunks = collect(arcs.into_iter().map(|(from, to)| (from, to, ())))?;
        Self::from_row_chunks(vertices, chunks, threads::available())
    }

    /// As [`from_lists`](Self::from_lists), with weights. Two ends that give different weights make two edges.
    ///
    /// # Errors
    /// As [`from_weighted_edges`](Self::from_weighted_edges).
    pub fn from_weighted_lists<W: Weight>(
        vertices: usize,
        arcs: impl IntoIterator<Item = (u32, u32, W)>,
    ) -> Result<Self, GraphError> {
        Self::from_row_chunks(vertices, collect_weighted(arcs.into_iter())?, threads::available())
    }

    pub(crate) fn from_row_chunks(
        vertices: usize,
        mut chunks: Vec<EdgeChunk>,
        threads: usize,
    ) -> Result<Self, GraphError> {
        let arcs = check(vertices, &chunks)?;
        let threads = threads.min((arcs + vertices) / sort_edges::MIN_RUN_EDGES).max(1);
        if !are_symmetric(&chunks, threads) {
            let listed = Self::from_chunks(vertices, chunks.clone(), Direction::Directed, threads)?;
            chunks.extend(threads::map(threads, (0..vertices as u32).step_by(PIECE), |first| {
                let piece = (first..vertices as u32).take(PIECE);
                match listed.out_rows().weights {
                    Weights::None => missing_arcs::<u64>(&listed, piece, |_, _| ()),
                    Weights::F64(_) => missing_arcs::<f64>(&listed, piece, Stored::push_to),
                    Weights::U32(_) | Weights::U64(_) => missing_arcs::<u64>(&listed, piece, Stored::push_to),
                }
            }));
        }
        let edges = chunks.iter().map(|chunk| chunk.ends.iter().filter(|[from, to]| from <= to).count()).sum();
        let rows =
            sort_edges::rows(vertices, chunks, &[ArcDirection::Forward], threads)?.pop().expect("there is a side");
        Ok(Self::new(rows, None, edges))
    }
}

/// Whether the arcs are the same when all are turned round. It compares sums of freshly seeded hashes, which agree by
/// chance once in about 2⁶⁴ times.
fn are_symmetric(chunks: &[EdgeChunk], threads: usize) -> bool {
    let hasher = RandomState::default();
    let differences = threads::map(threads, chunks.iter(), |chunk| {
        chunk.ends.iter().enumerate().fold(0_u64, |sum, (arc, &[from, to])| {
            let weight = match &chunk.weights {
                Weights::None => None,
                Weights::U32(list) => list.get(arc).map(|&weight| (false, weight.into())),
                Weights::U64(list) => list.get(arc).map(|&weight| (false, weight)),
                Weights::F64(list) => list.get(arc).map(|weight| (true, weight.to_bits())),
            };
            let hash = hasher.hash_one((from.min(to), from.max(to), weight));
            sum.wrapping_add(hash.wrapping_mul(from.cmp(&to) as u64))
        })
    });
    differences.into_iter().fold(0, u64::wrapping_add) == 0
}

/// The reverse of each arc into `vertices` that their own rows lack.
fn missing_arcs<C: GraphCost>(
    listed: &Graph,
    vertices: impl Iterator<Item = u32>,
    push: impl Fn(C, &mut Weights),
) -> EdgeChunk {
    let (out, into) = (listed.out_rows(), listed.in_rows());
    let key = |rows: &Rows, arc: usize| (rows.targets[arc], rows.cost::<C>(arc).sort_key());
    let (mut missing, mut own) = (EdgeChunk::default(), Vec::new());
    for vertex in vertices {
        own.clear();
        own.extend(out.span(vertex).map(|arc| key(out, arc)));
        own.sort_unstable();
        for arc in into.span(vertex).filter(|&arc| own.binary_search(&key(into, arc)).is_err()) {
            missing.ends.push([vertex, into.targets[arc]]);
            push(into.cost(arc), &mut missing.weights);
        }
    }
    missing
}

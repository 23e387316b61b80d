//! The checked ways to make a graph.

use super::csr::Graph;
use super::error::GraphError;
use super::sort_edges::{self, ArcDirection, EdgeChunk};
use super::weights::{Stored, Weight, Weights};
use crate::search::Arithmetic;
use crate::threads;

/// Edges in a chunk that is collected from an iterator.
const CHUNK: usize = 1 << 16;

/// Whether an edge leads both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// `(a, b)` leads from `a` to `b`.
    Directed,
    /// `(a, b)` leads from each to the other.
    Undirected,
}

impl Graph {
    /// The most vertices that a graph can have.
    pub const MAX_VERTICES: usize = u32::MAX as usize - 1;

    /// The most edges that a graph can have.
    pub const MAX_EDGES: usize = i32::MAX as usize;

    /// A graph on the vertices `0..vertices`. Each lists its neighbours in the order of `edges`.
    ///
    /// It takes linear time, on every core if the graph is large.
    ///
    /// # Errors
    /// [`GraphError::VertexOutOfRange`], [`GraphError::TooLarge`] or [`GraphError::OutOfMemory`].
    pub fn from_edges(
        vertices: usize,
        edges: impl IntoIterator<Item = (u32, u32)>,
        direction: Direction,
    ) -> Result<Self, GraphError> {
        let chunks = collect(edges.into_iter().map(|(from, to)| (from, to, ())))?;
        Self::from_chunks(vertices, chunks, direction, threads::available())
    }

    /// As [`from_edges`](Self::from_edges), with a weight for each edge. Zero is a weight.
    ///
    /// ```
    /// use neobi::Search;
    /// use neobi::graph::{Direction, Graph};
    ///
    /// let roads = [(0, 1, 7), (0, 2, 1), (2, 1, 2)];
    /// let graph = Graph::from_weighted_edges(3, roads, Direction::Directed)?;
    /// assert_eq!(Search::new(&graph, [0]).weighted::<u64>().distances()?.into_vec(), [0, 3, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Also [`GraphError::BadWeight`].
    pub fn from_weighted_edges<W: Weight>(
        vertices: usize,
        edges: impl IntoIterator<Item = (u32, u32, W)>,
        direction: Direction,
    ) -> Result<Self, GraphError> {
        Self::from_chunks(vertices, collect_weighted(edges.into_iter())?, direction, threads::available())
    }

    /// A graph from chunks in input order, which are freed as the build goes.
    pub(crate) fn from_chunks(
        vertices: usize,
        chunks: Vec<EdgeChunk>,
        direction: Direction,
        threads: usize,
    ) -> Result<Self, GraphError> {
        let edges = check(vertices, &chunks)?;
        let sides: &[ArcDirection] = match direction {
            Direction::Directed => &[ArcDirection::Forward, ArcDirection::Backward],
            Direction::Undirected => &[ArcDirection::Both],
        };
        let mut rows = sort_edges::rows(vertices, chunks, sides, threads)?.into_iter();
        Ok(Self::new(rows.next().expect("there is a first side"), rows.next(), edges))
    }
}

pub(super) fn collect<W: Stored>(mut edges: impl Iterator<Item = (u32, u32, W)>) -> Result<Vec<EdgeChunk>, GraphError> {
    let mut chunks = Vec::new();
    while chunks.len() * CHUNK <= Graph::MAX_EDGES {
        let mut ends = Vec::with_capacity(edges.size_hint().0.min(CHUNK));
        let mut weights = W::empty_list();
        for (from, to, weight) in edges.by_ref().take(CHUNK) {
            ends.push([from, to]);
            weight.push_to(&mut weights);
        }
        let is_last = ends.len() < CHUNK;
        chunks.push(EdgeChunk { ends, weights });
        if is_last {
            return Ok(chunks);
        }
    }
    Err(GraphError::TooLarge { what: "edges", limit: Graph::MAX_EDGES })
}

/// As [`collect`], for weights in the caller's type.
pub(super) fn collect_weighted<W: Weight>(
    edges: impl Iterator<Item = (u32, u32, W)>,
) -> Result<Vec<EdgeChunk>, GraphError> {
    let mut negative = None;
    let chunks = collect(edges.enumerate().map(|(edge, (from, to, weight))| {
        let stored = weight.stored().unwrap_or_else(|weight| {
            negative.get_or_insert(GraphError::BadWeight { edge, weight });
            Stored::ONE
        });
        (from, to, stored)
    }));
    negative.map_or(chunks, Err)
}

/// Checks the sizes and the weights, and counts the edges. The build checks the ends as it reads them.
pub(super) fn check(vertices: usize, chunks: &[EdgeChunk]) -> Result<usize, GraphError> {
    if vertices > Graph::MAX_VERTICES {
        return Err(GraphError::TooLarge { what: "vertices", limit: Graph::MAX_VERTICES });
    }
    // A huge vertex count must fail cleanly, so its memory is reserved once as a test. Untouched pages cost nothing.
    if crate::sys::allocate_fallibly(|| Vec::<[u32; 10]>::new().try_reserve_exact(vertices)).is_err() {
        return Err(GraphError::OutOfMemory { vertices });
    }
    let mut edges = 0;
    for chunk in chunks {
        if let Weights::F64(weights) = &chunk.weights
            && let Some(at) = weights.iter().position(|weight| !weight.is_valid_cost())
        {
            return Err(GraphError::BadWeight { edge: edges + at, weight: weights[at] });
        }
        edges += chunk.ends.len();
    }
    if edges > Graph::MAX_EDGES {
        return Err(GraphError::TooLarge { what: "edges", limit: Graph::MAX_EDGES });
    }
    Ok(edges)
}

//! What can go wrong when a graph is built.

use crate::search::Invalid;
use crate::sentence::Sentence;

/// Why a graph or a view could not be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
pub enum GraphError {
    /// An edge, or a list of vertices to avoid, names a vertex that the graph does not have.
    #[non_exhaustive]
    VertexOutOfRange {
        /// The vertex that was named.
        vertex: u32,
        /// How many vertices the graph has.
        vertices: usize,
    },
    /// A pair of vertices whose edge was to be avoided has none.
    #[non_exhaustive]
    NoEdge {
        /// The pair's first vertex.
        from: u32,
        /// Its second.
        to: u32,
    },
    /// A weight is negative, infinite or not a number.
    #[non_exhaustive]
    BadWeight {
        /// The edge's place in the input, from 0.
        edge: usize,
        /// The weight.
        weight: f64,
    },
    /// The graph has more vertices or edges than the limits allow.
    #[non_exhaustive]
    TooLarge {
        /// `"vertices"` or `"edges"`.
        what: &'static str,
        /// The greatest count that is allowed.
        limit: usize,
    },
    /// The system has no room for this many vertices.
    #[non_exhaustive]
    OutOfMemory {
        /// How many were asked for.
        vertices: usize,
    },
}

sentences! {
    "engine" GraphCause {
        BadWeight { edge: usize, weight: String } =>
            "the edge at index {edge} has the weight {weight}; a weight must be finite and at least 0",
        NoEdge { from: u32, to: u32 } => "no edge leads from vertex {from} to vertex {to}, so it cannot be avoided",
        TooManyVertices { limit: usize } => "the graph has more than {limit} vertices, which is the limit",
        TooManyEdges { limit: usize } => "the graph has more than {limit} edges, which is the limit",
        OutOfMemory { vertices: usize } => "there is not enough memory for {vertices} vertices",
    }
}

impl GraphError {
    /// What it displays, for wording in another language.
    #[doc(hidden)]
    pub fn sentence(&self) -> Sentence {
        match *self {
            Self::VertexOutOfRange { vertex, vertices } => Invalid::NoVertex { vertex, vertices }.sentence(),
            Self::NoEdge { from, to } => GraphCause::NoEdge { from, to }.sentence(),
            Self::BadWeight { edge, weight } => GraphCause::BadWeight { edge, weight: weight.to_string() }.sentence(),
            Self::TooLarge { what: "edges", limit } => GraphCause::TooManyEdges { limit }.sentence(),
            Self::TooLarge { limit, .. } => GraphCause::TooManyVertices { limit }.sentence(),
            Self::OutOfMemory { vertices } => GraphCause::OutOfMemory { vertices }.sentence(),
        }
    }
}

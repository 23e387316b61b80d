//! What can go wrong when a graph is built.

/// Why a graph or a view could not be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphError {
    /// An edge, or a list of vertices to avoid, names a vertex that the graph does not have.
    #[error("there is no vertex {vertex}: the graph has {vertices} vertices, numbered from 0")]
    #[non_exhaustive]
    VertexOutOfRange {
        /// The vertex that was named.
        vertex: u32,
        /// How many vertices the graph has.
        vertices: usize,
    },
    /// A weight is negative, infinite or not a number.
    #[error("the edge at index {edge} has the weight {weight}; a weight must be finite and at least 0")]
    #[non_exhaustive]
    BadWeight {
        /// The edge's place in the input, from 0.
        edge: usize,
        /// The weight.
        weight: f64,
    },
    /// The graph has more vertices or edges than the limits allow.
    #[error("the graph has more than {limit} {what}, which is the limit")]
    #[non_exhaustive]
    TooLarge {
        /// `"vertices"` or `"edges"`.
        what: &'static str,
        /// The greatest count that is allowed.
        limit: usize,
    },
    /// The system has no room for this many vertices.
    #[error("there is not enough memory for {vertices} vertices")]
    #[non_exhaustive]
    OutOfMemory {
        /// How many were asked for.
        vertices: usize,
    },
}

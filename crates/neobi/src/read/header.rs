//! What the first line of a table or a board is.

/// What the first line below any title is, where the content alone does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Header {
    /// The names of the columns.
    Names,
    /// For a graph, the numbers of vertices and edges, which declare the vertices 1 to n, or 0 to n-1 if 0 occurs. For
    /// a grid or a coin board, the size: one number, or two in either order.
    Counts,
    /// An edge or a row like the others.
    None,
}

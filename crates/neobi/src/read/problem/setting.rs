//! The settings that a remedy may ask for.

use crate::read::{graph, grid};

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

/// A call of the method of this name on a reader, which [`ReadError::readings`](super::ReadError::readings) offers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the methods have the documentation")]
pub enum Setting {
    Header(Header),
    Sheet(String),
    Weighted(bool),
    /// A [`direction`](graph::GraphReader::direction).
    Directed(bool),
    GraphFormat(graph::Format),
    Separator(String),
    Comments(bool),
    SourceColumn(String),
    TargetColumn(String),
    WeightColumn(String),
    Label(String),
    Missing(String),
    MaxVertices(u64),
    GridFormat(grid::Format),
    RowLabels(bool),
    Wall(String),
    Open(String),
    /// [`open`](grid::GridReader::open), in a grid that melts.
    Solid(String),
    Free(String),
    Threshold(u8),
    /// A [`mark`](grid::GridReader::mark) whose cells are the sources.
    SourceMark(String),
    /// A mark whose cells are the goals.
    GoalMark(String),
    /// A search from this cell.
    Source(crate::grid::Cell),
    /// A search to this cell.
    Goal(crate::grid::Cell),
}

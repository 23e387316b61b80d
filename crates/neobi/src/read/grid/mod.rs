//! Grid files.

/// What the first line of a text grid or a coin board is, where it could be either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Header {
    /// The size: one number, or two in either order.
    Counts,
    /// The names of the columns.
    Names,
    /// A row like the others.
    None,
}

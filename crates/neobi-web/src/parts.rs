//! The parts of the handler, as bits. A program holds the code of only those that it names.

/// Questions on grids and graphs, with the readers of their files.
pub const SEARCHES: u8 = 1;
/// The judge's problems and lessons.
pub const PROBLEMS: u8 = 2;
/// The whole handler.
pub const ALL: u8 = SEARCHES | PROBLEMS;

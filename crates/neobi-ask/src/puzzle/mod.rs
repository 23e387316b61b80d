//! Puzzles: one by its name, a [`Task`] with its ends, its [`Solution`], and its [`Census`].

mod named;
mod solution;
mod task;

pub use named::{Census, Puzzle};
pub use solution::{Found, Solution, Solved, State};
pub use task::{NumberTask, Task};

//! Puzzles: one by its name, a [`Task`] with its ends, its [`Solution`], and its [`Census`].

mod named;
mod numbers;
mod solution;
mod task;

pub use named::{Census, Puzzle};
pub use numbers::NumberTask;
pub use solution::{Found, Solution, Solved, State};
pub use task::Task;

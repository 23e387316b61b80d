//! Online judge problems, and stress tests of programs that solve them. Internal to neobi: nothing here is a stable API.
//!
//! The [`catalog`] finds a problem's [`Entry`], which reads a [`Case`]. A case solves and explains itself, and holds one
//! of the typed inputs in [`problems`]. A [`plan`] generates cases, [`run`] builds and runs a user's program,
//! [`stress`] brings the two together, and [`report`] words the outcome.

pub mod catalog;
pub mod plan;
mod problem;
pub mod problems;
pub mod report;
pub mod run;
pub mod scenes;
mod shared;
pub mod stress;

pub use problem::{
    Case, Entry, Explanation, Fault, Info, InputError, Mistake, Parameter, SolveError, Solved, Strictness,
};
pub use run::interrupt;

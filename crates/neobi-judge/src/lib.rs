//! Online judge problems, and stress tests of programs that solve them. This crate is internal to neobi.
//!
//! The [`catalog`] finds a problem's [`Entry`], which reads a [`Case`]. A case solves and explains itself. A [`plan`]
//! generates cases, [`run`] builds and runs a user's program, [`stress`] runs it on the cases, and [`report`] words the
//! outcome. The [`course`] has the statements and the learner's record.

pub mod catalog;
pub mod course;
mod error;
pub mod files;
pub mod layout;
mod model;
pub mod plan;
mod problem;
mod problems;
mod random;
pub mod report;
pub mod run;
pub mod scenes;
mod shared;
pub mod stress;

pub use error::{SolveError, Solved};
pub use problem::{Case, Entry, Explanation, Fault, Info, InputError, Mistake, Strictness};
pub use run::interrupt;

/// The id of a message without values. A reader names every number that it reads, and needs the words only for an
/// error.
type MessageId = &'static str;

//! A subject and a question give an answer. This crate is internal to neobi, and opens no file or stream.
//!
//! The command, the playground, Python and the pictures all ask through it. A [`Subject`] is a graph or a grid, whose
//! states are known by their *positions*: their places in a result array. A [`Query`] adds the ends and the
//! [`Metric`], which is chosen at run time, so the kernels are compiled here once and in no front end. A [`Question`]
//! gives an [`Answer`], and its [`Summary`] has the sentences and the JSON. [`puzzle`] does the same for puzzles.
//!
//! ```
//! use neobi::Budget;
//! use neobi::graph::{Direction, Graph};
//! use neobi_ask::{Query, Question};
//!
//! let graph = Graph::from_weighted_edges(3, [(0, 1, 1_u32), (1, 2, 1), (0, 2, 10)], Direction::Undirected)?;
//! let query = Query::new(graph.into(), None).from([0]).to([2]);
//! let answer = query.answer(Question::Path { count: false, all: false, smooth: false }, &Budget::new())?;
//! assert_eq!(answer.summary(&query).lines[0].to_string(), "Shortest path: distance 2, in 2 moves, 3 vertices.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choice;
mod distance;
mod error;
mod events;
pub mod json;
pub mod puzzle;
mod query;
pub mod question;
pub mod setting;
pub mod subject;
mod summary;

pub use choice::Choice;
pub use distance::{Distance, Distances, Metric, Number};
pub use error::{Error, Part, Topic};
pub use events::{Event, Events, events};
pub use query::{Ends, Query, within};
pub use question::{Answer, Question};
pub use subject::Subject;
pub use summary::Summary;

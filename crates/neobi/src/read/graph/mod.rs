//! Graph files, in every [`Format`].
//!
//! A [`GraphReader`] turns an [`Input`](super::Input) into a [`GraphFile`], which holds the
//! [`Graph`](crate::graph::Graph) and the [`Names`] of its vertices.
//!
//! ```
//! use neobi::Search;
//! use neobi::read::{Input, graph::GraphReader};
//!
//! let file = GraphReader::new().read(Input::from_bytes("friends.txt", b"Ann Bo\nBo Cy\nCy Di\n"))?;
//! let ann = file.names().vertex("Ann")?;
//! assert_eq!(Search::new(file.graph(), [ann]).layer_sizes()?, [1, 1, 1, 1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// From an input to a graph.
mod file;
pub(super) mod format;
pub(crate) mod job;
mod reader;
pub(super) mod source;

// Edges and names, as they are gathered.
pub(crate) mod chunk;
pub(super) mod counts;
pub(super) mod document;
pub(crate) mod intern;
mod names;
mod numbering;
mod plain;

// The parsers.
pub(super) mod adjacency;
mod dimacs;
mod dot;
mod gml;
pub(super) mod json;
mod konect;
pub(super) mod links;
pub(super) mod matrix;
mod matrix_market;
pub(super) mod metis;
mod pajek;
pub(super) mod table;
mod xml;

pub use file::GraphFile;
pub use format::Format;
pub use names::Names;
pub use reader::GraphReader;

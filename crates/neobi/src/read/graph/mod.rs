//! Graph files: edge lists, adjacency lists, CSV, TSV, JSON, Matrix Market, DIMACS and METIS.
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
mod format;
mod job;
mod reader;
mod share;
mod slips;
mod source;

// Edges and names, as they are gathered.
mod chunk;
mod declared;
mod intern;
mod lists;
mod names;
mod number;
mod numbering;

// Rows of cells.
mod columns;
mod doubts;
mod fields;
mod first_edge;
mod index;
mod opening;
mod plain;
mod rows;
mod sample;
mod separator;
mod table;

// Brackets.
mod brackets;
mod nested;
mod outline;
mod tokens;

// The other formats.
mod adjacency;
mod dimacs;
mod matrix_market;
mod metis;

pub use file::GraphFile;
pub use format::Format;
pub use names::Names;
pub use reader::GraphReader;
#[doc(hidden)]
pub use share::GraphShare;

//! Graph files, in every [`Format`].
//!
//! A [`GraphReader`] turns an [`Input`] into a [`GraphFile`], which holds the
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
mod context;
mod file;
mod format;
mod parsed;
mod reader;
mod two_ways;

// Edges and names, as they are gathered.
mod chunk;
mod counts;
mod document;
mod fast_path;
mod intern;
mod names;
mod numbering;

// The parsers.
pub(super) mod adjacency;
pub(super) mod arrows;
mod dimacs;
mod dot;
mod edge_rows;
mod gml;
pub(super) mod json;
mod konect;
pub(super) mod matrix;
mod matrix_market;
pub(super) mod metis;
mod pajek;
mod ways;
mod xml;

pub use {file::GraphFile, format::Format, names::Names, reader::GraphReader};

pub(crate) use {chunk::Chunk, chunk::count_edges, intern::INTERNED, parsed::Costs, parsed::Parsed};
use {chunk::Collector, chunk::note_once, intern::Interner};
pub(super) use {chunk::all_ends, context::Context, counts::Counts, counts::IdRange, document::Document};
pub(super) use {edge_rows::EdgeRows, format::PARSERS, format::Parser, ways::Ways};

use std::sync::Mutex;

use super::sniff::graph::{columns, weights};
use super::*;
use crate::graph::{Direction, Weights};
use crate::{share::Thinner, threads};

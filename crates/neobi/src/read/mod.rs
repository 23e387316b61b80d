//! File formats: graphs, grids and puzzles as people save them.
//!
//! Every reader takes an [`Input`] and fails with a [`ReadError`] that gives the place, the cause and the remedy. Where
//! a file can be read in several ways, the error has the [`Setting`]s for each. What was skipped is in a [`Note`].
//!
//! Any file may be gzipped, in any [`Encoding`], with any kind of line end:
//!
//! ```
//! use neobi::read::{Input, grid::GridReader};
//!
//! let file = GridReader::new().read(Input::from_bytes("pasted", b"\xEF\xBB\xBF1 0\r\n1 1\r\n"))?;
//! assert_eq!(file.grid().open_count(), 3);
//!
//! let error = GridReader::new().read(Input::from_bytes("pasted", b"101\n111\n11\n")).unwrap_err();
//! assert_eq!((error.name(), error.line()), (Some("pasted"), Some(3)));
//! # Ok::<(), neobi::read::ReadError>(())
//! ```

#[macro_use]
mod macros;

pub mod graph;
pub mod grid;
#[doc(hidden)]
pub mod problem;
pub mod puzzle;

mod brackets;
mod cells;
mod decode;
mod number;
mod size;
mod sniff;
mod text;

#[doc(inline)]
pub use problem::{Header, Note, ReadError, Setting};
pub use text::{Encoding, Input};
// What is hidden serves the project's own crates, and may change in any release.
#[doc(hidden)]
pub use {sniff::titles::below_titles, text::Text};

// Every file below has `use super::*`, which gives it these names and those that its folder's `mod.rs` adds.
use std::borrow::Cow;
use std::{fmt, mem};

use foldhash::{HashMap, HashSet, fast::RandomState};
use indexmap::{IndexMap, IndexSet};
use problem::{AtLine, Bytes, Cause, Damage, Doubt, Feature, Part, Remark, expected};
use {brackets::Item, brackets::ItemKind, cells::*, number::*, size::Size, text::*};

use crate::text::normalize;

/// What was read, with the notes on it.
type Noted<T> = (T, Vec<Note>);
type Result<T, E = ReadError> = std::result::Result<T, E>;

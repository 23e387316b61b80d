//! File formats: graphs, grids and puzzles as people save them.
//!
//! Every reader takes an [`Input`] and fails with a [`ReadError`] that gives the place, the cause and the remedy.
//! Whatever it had to guess or skip, it reports as a [`Note`].
//!
//! Any of them may be gzipped, in any [`Encoding`], with any kind of line end:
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

pub mod graph;
pub mod grid;
pub mod puzzle;

mod blocks;
#[allow(dead_code)]
mod decode;
mod encoding;
mod error;
mod gzip;
mod header;
mod input;
mod rule;
mod size_line;
mod text;
mod unicode;
mod utf16;

pub(crate) use blocks::{Block, Blocks};
pub use encoding::Encoding;
pub use error::{Note, ReadError};
pub use header::Header;
pub use input::Input;
pub(crate) use rule::is_table_rule;
pub(crate) use size_line::SizeLine;
#[doc(hidden)]
pub use text::{Line, Lines, Text};
#[doc(hidden)]
pub use unicode::{escape, normalize, quote};

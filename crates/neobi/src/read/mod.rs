//! File formats: graphs, grids and puzzles as people save them.
//!
//! Every reader takes an [`Input`] and fails with a [`ReadError`] that gives the place, the cause and the remedy.
//! Whatever it had to guess or skip, it reports as a [`Note`].
//!
//! All text passes through one layer first, so no reader sees gzip, an encoding or a carriage return:
//!
//! ```
//! use neobi::read::Input;
//!
//! let text = Input::from_bytes("pasted", b"\xEF\xBB\xBF1 2\r\n3 x\r\n").text()?;
//! assert_eq!(text.as_str(), "1 2\n3 x\n");
//!
//! let line = text.lines().last().unwrap();
//! let error = line.error_at(&line.text()[2..], "this is not a number");
//! assert_eq!(error.to_string(), "pasted:2:3: this is not a number");
//! # Ok::<(), neobi::read::ReadError>(())
//! ```

pub mod graph;
pub mod grid;
pub mod puzzle;

mod blocks;
mod encoding;
mod error;
mod input;
mod size_line;
mod text;
mod unicode;
mod utf16;

#[allow(unused_imports)]
pub(crate) use blocks::{Block, Blocks};
pub use encoding::Encoding;
pub use error::{Note, ReadError};
pub use input::Input;
#[allow(unused_imports)]
pub(crate) use size_line::SizeLine;
pub use text::{Line, Lines, Text};
pub use unicode::{escape, normalize, quote};

//! Sliding boards, coin boards and puzzle files.
//!
//! ```
//! use neobi::Search;
//! use neobi::read::{Input, puzzle};
//!
//! let setup = puzzle::slide(Input::from_bytes("board", b"1 2 3/4 0 6/7 5 8"))?;
//! let path = Search::new(&setup.puzzle, [setup.start]).path_to(&setup.puzzle.solved())?;
//! assert_eq!(path.map(|path| path.distance()), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coins;
mod permutation;
mod slide;

pub use coins::coins;
pub use permutation::{arrangement, pattern, permutation};
pub use slide::{board, board_pattern, slide};

use super::problem::Cause;
use super::text::Lines;
use super::{Note, ReadError};
use crate::Space;
use crate::puzzle::PuzzleError;

/// A puzzle as it was read.
#[derive(Debug)]
#[non_exhaustive]
pub struct Setup<S: Space> {
    /// The puzzle.
    pub puzzle: S,
    /// The state that the text shows.
    pub start: S::State,
    /// What was guessed or skipped.
    pub notes: Vec<Note>,
}

fn invalid(error: impl ToString) -> Cause {
    Cause::Invalid { reason: error.to_string() }
}

/// Places `error` at the part of the text that it blames, or else at the first.
fn blame(lines: Lines<'_>, parts: &[&str], error: &PuzzleError) -> ReadError {
    parts
        .get(error.index().unwrap_or(0))
        .map_or_else(|| invalid(error).into(), |part| lines.locate(part, invalid(error)))
}

/// Each character of `word`, as a part of it.
fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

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

use crate::Space;
use crate::puzzle::PuzzleError;

use super::*;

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

fn invalid(error: &PuzzleError) -> Cause {
    Cause::Invalid { reason: error.sentence() }
}

/// Places `error` at the part of the text that it blames, or else at the first.
fn blame(lines: Lines<'_>, parts: &[&str], error: &PuzzleError) -> ReadError {
    let part = parts.get(error.index().unwrap_or(0));
    part.map_or_else(|| invalid(error).into(), |part| lines.locate(part, invalid(error)))
}

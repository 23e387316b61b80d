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

use super::{Line, Note, ReadError, Text, quote};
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

fn filled_lines(text: &Text) -> Vec<Line<'_>> {
    text.lines().filter(|line| !line.text().trim().is_empty()).collect()
}

/// `lines` without the numbers that pandas writes above the columns and before the rows, if they have them.
fn without_index<'a>(lines: &[Line<'a>], notes: &mut Vec<Note>) -> Vec<Line<'a>> {
    let unnumbered = || {
        let (header, rows) = lines.split_first()?;
        let mut names = header.text().strip_prefix(',')?.split(',').zip(0_usize..);
        names.all(|(name, number)| name.trim().parse() == Ok(number)).then_some(())?;
        let cells = |(row, number): (&Line<'a>, usize)| {
            let (label, cells) = row.text().split_once(',')?;
            (label.parse() == Ok(number)).then(|| row.narrowed(cells))
        };
        rows.iter().zip(0..).map(cells).collect::<Option<Vec<_>>>().filter(|rows| !rows.is_empty())
    };
    let Some(rows) = unnumbered() else { return lines.to_vec() };
    notes.push(skipped(lines[0], "a header, above an index column"));
    rows
}

fn count_cells(count: usize) -> String {
    if count == 1 { "1 cell".into() } else { format!("{count} cells") }
}

fn skipped(line: Line<'_>, role: &str) -> Note {
    line.note(format!("{} was taken as {role}", quote(line.text().trim())))
}

/// Places `error` at the part of `text` that it blames, or else at the first.
fn blame(text: &Text, parts: &[&str], error: &PuzzleError) -> ReadError {
    match parts.get(error.index().unwrap_or(0)) {
        Some(part) => text.error_at(part, error.to_string()),
        None => text.error(error.to_string()),
    }
}

/// Each character of `word`, as a part of it.
fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

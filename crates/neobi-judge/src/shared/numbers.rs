//! Boards of spaced numbers, such as heights: 2468, 2573 and 16234.

use std::ops::RangeInclusive;

use super::{Board, Sides, Spacing};
use crate::problem::{Candidates, Parsed, Reader};

/// Past the judge's limits, a number may be this large. A simulation can take as many rounds.
const MAX_SOLVABLE: usize = 10_000;

impl Sides {
    /// Reads rows of numbers within the judge's `limits`.
    pub fn numbers(self, reader: &mut Reader<'_>, limits: RangeInclusive<usize>) -> Parsed<Board<i32>> {
        let (least, most) = if reader.is_strict() { limits.into_inner() } else { (0, MAX_SOLVABLE) };
        self.board(reader, Spacing::Spaced, |reader, _| {
            Ok(reader.digits("reader-cell", least as i64..=most as i64)? as i32)
        })
    }
}

impl Board<i32> {
    /// The board with fewer rows or columns, then with numbers made `least`, halved, or 1 less.
    pub fn lower(&self, least: fn(i32) -> i32) -> Candidates<'_, Self> {
        Box::new(
            self.smaller(least)
                .chain(self.plainer(|value| (value + 1) / 2))
                .chain(self.plainer(|value| (value - 1).max(0))),
        )
    }
}

//! The runs of a grid: its stretches of open cells along a row, numbered from 1 in scan order.
//!
//! No list of them is kept. The run that holds a position is found by counting the run starts up to it.

use crate::grid::bits::{Bits, Frame, low_bits};
use crate::grid::lanes::{Isa, on_lanes};
use crate::grid::{Cell, Grid, Moves};
use crate::sys;

#[derive(Clone, Debug)]
pub(super) struct Runs {
    pub(super) frame: Frame,
    pub(super) open: Bits,
    pub(super) isa: Isa,
    /// All ones if a cell is joined to the one on its left. For a knight or with partitions, each cell is a run.
    joins: u64,
    /// For each word, how many runs start before it.
    before: Vec<u32>,
}

/// Up to 64 positions in a row.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) open: u64,
    pub(super) starts: u64,
    /// How many runs start before the span.
    pub(super) before: usize,
}

impl Span {
    /// The run that holds an open position.
    #[inline(always)]
    pub(super) fn run_at(self, bit: usize) -> usize {
        self.before.wrapping_add((self.starts << (63 - bit)).count_ones() as usize)
    }
}

impl Runs {
    pub(super) fn of(grid: &Grid) -> Self {
        let words = grid.open.words().len();
        let joins = if grid.moves() == Moves::Knight || grid.has_partitions() { 0 } else { u64::MAX };
        let mut runs = Self { frame: grid.frame, open: grid.open.clone(), isa: grid.isa, joins, before: Vec::new() };
        let mut before = sys::zeroed_vec(words + 1);
        on_lanes!(grid.isa, V => {
            let mut count = 0;
            for (word, after) in before.iter_mut().skip(1).enumerate().skip(1) {
                count += runs.starts(word).count_ones();
                *after = count;
            }
        });
        runs.before = before;
        runs
    }

    /// Whether a wall lies between any two runs.
    #[inline(always)]
    pub(super) fn are_apart(&self) -> bool {
        self.joins != 0
    }

    pub(super) fn count(&self) -> usize {
        self.before_word(self.open.words().len())
    }

    #[inline(always)]
    pub(super) fn before_word(&self, word: usize) -> usize {
        self.before[word] as usize
    }

    #[inline(always)]
    fn starts(&self, word: usize) -> u64 {
        let pair = &self.open.words()[word - 1..][..2];
        pair[1] & !((pair[1] << 1 | pair[0] >> 63) & self.joins)
    }

    #[inline(always)]
    pub(super) fn word(&self, word: usize) -> Span {
        Span { open: self.open.words()[word], starts: self.starts(word), before: self.before_word(word) }
    }

    /// The 64 positions from any one on.
    #[inline(always)]
    pub(super) fn span(&self, position: usize) -> Span {
        let (first, skipped) = (self.word(position / 64), position % 64);
        if skipped == 0 {
            return first;
        }
        let second = self.word(position / 64 + 1);
        Span {
            open: first.open >> skipped | second.open << (64 - skipped),
            starts: first.starts >> skipped | second.starts << (64 - skipped),
            before: first.run_at(skipped - 1),
        }
    }

    /// The cells from one whose column is a multiple of 64, to the end of its word or row.
    #[inline(always)]
    pub(super) fn span_of_row(&self, first: Cell) -> Span {
        let span = self.span(self.frame.position(first));
        let inside = low_bits((self.frame.shape.columns() - first.column).min(64));
        Span { open: span.open & inside, starts: span.starts & inside, ..span }
    }

    /// The run that holds an open position.
    pub(super) fn run_at(&self, position: usize) -> usize {
        self.word(position / 64).run_at(position % 64)
    }

    pub(super) fn bytes(grid: &Grid) -> usize {
        grid.open.words().len() * (size_of::<u64>() + size_of::<u32>())
    }
}

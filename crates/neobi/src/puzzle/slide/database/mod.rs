//! Additive pattern databases, at one bit an entry.
//!
//! A database gives the moves that some of the tiles need to get home when the others are free to move. It also knows
//! which region the blank is shut in, so a move changes the distance by exactly one, and the distance's second-lowest
//! bit tells which way (Clausecker and Reinefeld, "Zero-aware pattern databases with 1-bit compression for sliding tile
//! puzzles", 2019).

mod build;
mod file;
mod layout;
mod orientation;
mod sum;

pub(super) use file::load;
pub(super) use layout::{TableLayout, TilePattern};
pub(super) use orientation::Orientation;
pub(super) use sum::{DatabaseSum, MAX_PATTERNS, PatternState};

use crate::puzzle::work_counter::WorkCounter;
use crate::search::Task;
use crate::{Budget, Limit, Progress, sys};

/// A byte for each cell of a board of at most 16 cells.
pub(super) type Cells = [u8; 16];

pub(super) struct Database {
    layout: TableLayout,
    bits: Vec<u64>,
}

impl Database {
    pub fn new(layout: TableLayout, bits: Vec<u64>) -> Self {
        Self { layout, bits }
    }

    pub fn build(layout: TableLayout, budget: &Budget<'_>) -> Result<Self, Limit> {
        let (counter, threads) = (WorkCounter::of_time(budget), budget.thread_count());
        let bits = if Self::is_slow_to_build(&layout) {
            let total = Some((layout.nodes.len() * layout.orders()) as u64);
            let progress =
                Progress { total, ..Progress::new(0, 0, Self::bytes_to_build(&layout)).during(Task::BuildingDatabase) };
            counter.report_during(budget, progress, || build::build(&layout, threads, &counter))?
        } else {
            build::build(&layout, threads, &counter)?
        };
        Ok(Self { layout, bits })
    }

    pub fn is_slow_to_build(layout: &TableLayout) -> bool {
        layout.bytes() > 1 << 20
    }

    /// The table and the layers, and about what the edges and the rank tables take.
    pub fn bytes_to_build(layout: &TableLayout) -> usize {
        2 * layout.bytes() + 128 * (layout.nodes.len() + layout.orders())
    }

    pub fn bytes(&self) -> usize {
        self.layout.bytes()
    }

    /// Finds an entry and starts to fetch it.
    #[inline(always)]
    fn entry(&self, node: usize, rank: u16) -> Entry<'_> {
        let index = usize::from(rank) * self.layout.row_words + node / 64;
        sys::prefetch(&self.bits, index);
        Entry { word: &self.bits[index], node: node as u32 }
    }
}

/// An entry that has been found but not yet read.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    word: &'a u64,
    node: u32,
}

impl Entry<'_> {
    /// A placeholder, for filling arrays.
    pub const NONE: Self = Self { word: &0, node: 0 };

    #[inline(always)]
    fn bit(self) -> u32 {
        self.word.wrapping_shr(self.node) as u32 & 1
    }
}

//! One side of a search through the hierarchy: the lengths that it has found, and the ranks that wait.

use std::hint::select_unpredictable;

use super::UpwardRows;

/// Above every rank.
pub(super) const NO_RANK: u32 = u32::MAX;

/// The type of a hierarchy's weights. Lengths are integers, or the bits of real numbers, which sort alike.
pub(super) trait ArcWeight: Copy {
    /// With rounding, stalling could cut off the only path that rises and falls.
    const MAY_STALL: bool = true;
    /// What a sum that overflows comes to.
    const OVERFLOW: u64 = u64::MAX;

    fn length(self) -> u64;

    #[inline]
    fn sum(a: u64, b: u64) -> u64 {
        a.saturating_add(b)
    }
}

impl ArcWeight for u32 {
    #[inline]
    fn length(self) -> u64 {
        self.into()
    }
}

impl ArcWeight for u64 {
    #[inline]
    fn length(self) -> u64 {
        self
    }
}

impl ArcWeight for f64 {
    const MAY_STALL: bool = false;
    const OVERFLOW: u64 = Self::INFINITY.to_bits();

    #[inline]
    fn length(self) -> u64 {
        self.to_bits()
    }

    #[inline]
    fn sum(a: u64, b: u64) -> u64 {
        (Self::from_bits(a) + Self::from_bits(b)).to_bits()
    }
}

/// All labels and bits are zeros between searches.
pub(super) struct Climb {
    /// The complement of each rank's length, so that untouched pages stand for "not reached".
    labels: Vec<u64>,
    parents: Vec<u32>,
    waiting: RankSet,
    taken: Vec<u32>,
}

impl Climb {
    pub fn new(ranks: usize) -> Self {
        let waiting = RankSet { words: vec![0; ranks.div_ceil(64)], summary: vec![0; ranks.div_ceil(4096)], first: 0 };
        Self { labels: vec![0; ranks], parents: vec![0; ranks], waiting, taken: Vec::new() }
    }

    pub fn start(&mut self, rank: u32) {
        (self.labels[rank as usize], self.parents[rank as usize]) = (!0, NO_RANK);
        self.waiting.insert(rank);
    }

    /// `u64::MAX` if `rank` has not been reached.
    #[inline]
    pub fn length(&self, rank: u32) -> u64 {
        !self.labels[rank as usize]
    }

    /// The lowest rank that waits, or [`NO_RANK`].
    #[inline]
    pub fn take(&mut self) -> u32 {
        let Some(rank) = self.waiting.pop() else { return NO_RANK };
        self.taken.push(rank);
        rank
    }

    /// Whether a higher rank offers `rank` less than `length`. `rows` are those of the other side.
    #[inline]
    pub fn is_stalled<W: ArcWeight>(&self, rows: &UpwardRows, weights: &[W], rank: u32, length: u64) -> bool {
        let span = rows.span(rank);
        let offers = rows.uppers[span.clone()].iter().zip(&weights[span]);
        W::MAY_STALL
            && offers.fold(false, |is, (&upper, weight)| is | (W::sum(self.length(upper), weight.length()) < length))
    }

    #[inline]
    pub fn relax<W: ArcWeight>(&mut self, rows: &UpwardRows, weights: &[W], rank: u32, length: u64) {
        let (span, labels) = (rows.span(rank), &mut self.labels[..]);
        let parents = &mut self.parents[..labels.len()];
        for (&upper, weight) in rows.uppers[span.clone()].iter().zip(&weights[span]) {
            let (label, at) = (!W::sum(length, weight.length()), upper as usize);
            if labels[at] == 0 {
                self.waiting.insert(upper);
            }
            // A branch here would often be mispredicted.
            let is_better = label > labels[at];
            parents[at] = select_unpredictable(is_better, rank, parents[at]);
            labels[at] = select_unpredictable(is_better, label, labels[at]);
        }
    }

    /// The ranks from `rank` down to a start.
    pub fn way_back(&self, rank: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(rank), |&rank| Some(self.parents[rank as usize]).filter(|&rank| rank != NO_RANK))
    }

    /// Call it when no rank waits.
    pub fn reset(&mut self) {
        self.taken.drain(..).for_each(|rank| self.labels[rank as usize] = 0);
        self.waiting.first = 0;
    }
}

/// A bit for each rank, and a bit for each word of them that is not 0.
struct RankSet {
    words: Vec<u64>,
    summary: Vec<u64>,
    /// All of the summary before this is 0.
    first: usize,
}

impl RankSet {
    #[inline]
    fn insert(&mut self, rank: u32) {
        self.words[rank as usize / 64] |= 1 << (rank % 64);
        self.summary[rank as usize / 4096] |= 1 << (rank / 64 % 64);
    }

    /// Removes the lowest rank. No lower one may be inserted afterwards.
    #[inline]
    fn pop(&mut self) -> Option<u32> {
        while *self.summary.get(self.first)? == 0 {
            self.first += 1;
        }
        let summary = &mut self.summary[self.first];
        let at = self.first * 64 + summary.trailing_zeros() as usize;
        let word = self.words[at];
        self.words[at] = word & (word - 1);
        *summary &= *summary - u64::from(self.words[at] == 0);
        Some(at as u32 * 64 + word.trailing_zeros())
    }
}

//! Seeded random numbers that are the same on every system, so a browser tries the cases that the command does.

use std::ops::{Deref, DerefMut, RangeBounds};

/// `fastrand`'s generator, but for the draws that depend on the width of `usize`. Here those are as at 64 bits.
#[derive(Debug)]
pub struct Rng(fastrand::Rng);

impl Rng {
    /// The numbers of one numbered part of a run, so that no part depends on which ran before it.
    pub fn for_part(seed: u64, part: u64) -> Self {
        let mixed = |seed| fastrand::Rng::with_seed(seed).u64(..);
        Self(fastrand::Rng::with_seed(mixed(seed) ^ mixed(!part)))
    }

    pub fn usize(&mut self, range: impl RangeBounds<usize>) -> usize {
        let bounds = [range.start_bound(), range.end_bound()].map(|bound| bound.map(|&end| end as u64));
        self.u64((bounds[0], bounds[1])) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.usize(..=last)));
    }
}

impl Deref for Rng {
    type Target = fastrand::Rng;

    fn deref(&self) -> &fastrand::Rng {
        &self.0
    }
}

impl DerefMut for Rng {
    fn deref_mut(&mut self) -> &mut fastrand::Rng {
        &mut self.0
    }
}

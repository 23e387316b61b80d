//! A hierarchy from lists that may have been forged.
//!
//! What is checked here keeps a search in bounds and makes it end. Checking each shortcut against the graph would make
//! the file slower to open than its text, and still not show that none is missing.

use super::{Hierarchy, NO_MIDDLE, UpwardRows};
use crate::graph::row_lists::are_offsets;

impl Hierarchy {
    /// The lists' lengths must agree, and both sides must have the same type of weights.
    pub fn checked(vertices: Vec<u32>, rising: UpwardRows, falling: Option<UpwardRows>) -> Option<Self> {
        let is_safe = rising.is_safe() && falling.as_ref().is_none_or(UpwardRows::is_safe);
        Self::new(vertices, rising, falling).filter(|_| is_safe)
    }
}

impl UpwardRows {
    fn is_safe(&self) -> bool {
        let starts = &self.offsets[..self.offsets.len() - 1];
        // An arc rises if the row of its upper end starts after it.
        let rises = |(&upper, arc): (&u32, u32)| starts.get(upper as usize).is_some_and(|&start| start > arc);
        let is_rank = |&middle: &u32| (middle < starts.len() as u32) | (middle == NO_MIDDLE);
        are_offsets(&self.offsets, self.uppers.len())
            && self.uppers.iter().zip(0..).all(rises)
            && self.middles.iter().fold(true, |all, middle| all & is_rank(middle))
            && self.weights.kind().is_some()
            && self.weights.are_valid()
    }
}

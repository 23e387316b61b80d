//! The count of a wave's layers, which says when a kernel must pause.

use crate::{Budget, Limit, Progress};

/// Cells reached between two checks of the budget.
const CELLS_PER_CHECK: u64 = 1 << 16;

/// The layers so far.
pub(super) struct Layers {
    /// The first of them: a question that needs none keeps a few for [`Stopped`](crate::Stopped).
    pub(super) sizes: Vec<u64>,
    pub(super) max_kept: usize,
    /// Of the last layer, which is not empty.
    pub(super) depth: u32,
    pub(super) reached: u64,
    /// Whether the layer after the last is known to be empty.
    pub(super) is_complete: bool,
    pub(super) max_depth: u32,
    /// Kernels return once so many cells are reached.
    pub(super) pause_at: u64,
}

impl Layers {
    /// Adds the next layer, and says whether a kernel may go on.
    #[inline(always)]
    pub(super) fn push(&mut self, size: u64) -> bool {
        if size == 0 {
            self.is_complete = true;
            return false;
        }
        if self.sizes.len() < self.max_kept {
            self.sizes.push(size);
        }
        self.depth += 1;
        self.reached += size;
        self.depth < self.max_depth && self.reached < self.pause_at
    }

    /// Checks the budget, and says when to do so again.
    pub(super) fn check(&mut self, budget: &Budget<'_>, bytes: usize) -> Result<(), Limit> {
        self.pause_at = (self.reached + CELLS_PER_CHECK).min(budget.limits().max_states().saturating_add(1));
        budget.check(Progress::new(self.depth.into(), self.reached, bytes + size_of_val(&self.sizes[..])))
    }

    pub(super) fn has_ended(&self) -> bool {
        self.is_complete || self.depth >= self.max_depth
    }
}

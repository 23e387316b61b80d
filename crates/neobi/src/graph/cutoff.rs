//! Putting off the long arcs of [delta-stepping](super::delta_stepping), most of which never matter.
//!
//! In a dense graph of small diameter, nearly every vertex is reached by short arcs. So at first an arc counts only if
//! it ends before a *cutoff*, which can be told from its weight, without reading its target's distance. When all before
//! the cutoff is settled, the arcs that were put off are relaxed from whichever side has fewer: the settled vertices
//! push again, to a farther cutoff, or the others pull (as in Beamer, Asanović and Patterson 2012).
//!
//! A cutoff is moved only while the settled arcs at least double, so all pushing again adds up to about two passes at
//! worst.

use std::sync::atomic::Ordering::Relaxed;

use super::relax::RoundState;
use super::rows::{BLOCK, Rows};
use super::weights::GraphCost;
use crate::threads;

/// With a lower mean degree, too many arcs are on shortest paths for a cutoff to help.
const MIN_DEGREE: usize = 8;
/// A step of the cutoff is longer than about one arc in this many.
const SHORT_SHARE: usize = 8;
const MAX_STEPS: u32 = 32;

pub(super) struct Cutoff<C> {
    distance: C,
    step: C,
    steps: u32,
    /// The arcs of the settled vertices, at the last step.
    settled_arcs: usize,
}

/// How to relax the arcs that were put off.
pub(super) enum CatchUp<C> {
    Push(Option<Cutoff<C>>),
    Pull,
}

impl<C: GraphCost> Cutoff<C> {
    /// `weights` is a sample of the positive ones, ascending.
    pub fn first(rows: &Rows, weights: &[C]) -> Option<Self> {
        let (&step, &median) = weights.get(weights.len() / SHORT_SHARE).zip(weights.get(weights.len() / 2))?;
        let is_worthwhile = rows.targets.len() >= MIN_DEGREE * rows.non_empty_count && step.plus(step) <= median;
        is_worthwhile.then_some(Self { distance: step, step, steps: 0, settled_arcs: 0 })
    }

    pub fn key(&self) -> u64 {
        self.distance.sort_key()
    }

    /// Call it when all before the cutoff is settled.
    pub fn pass(self, settled_arcs: usize, all_arcs: usize) -> CatchUp<C> {
        let (others, distance) = (all_arcs - settled_arcs, self.distance.plus(self.step));
        let is_growing = settled_arcs > 2 * self.settled_arcs || settled_arcs < all_arcs / 1024;
        let goes_on = is_growing && self.steps < MAX_STEPS && distance != C::UNREACHED;
        // An arc that is pulled costs a cache miss, and its vertex must still push.
        if others < settled_arcs / if goes_on { 5 } else { 2 } {
            return CatchUp::Pull;
        }
        CatchUp::Push(goes_on.then_some(Self { distance, steps: self.steps + 1, settled_arcs, ..self }))
    }
}

/// Gives each of `vertices` the least distance that the arcs of `entering` offer it.
pub(super) fn pull<C: GraphCost>(state: &RoundState<'_>, entering: &Rows, vertices: &[u32], threads: usize) {
    let unreached = C::UNREACHED.sort_key();
    threads::for_each(threads.min(vertices.len().div_ceil(BLOCK)), vertices.chunks(BLOCK), |vertices| {
        let mut has_overflowed = false;
        for &vertex in vertices {
            let mut best = unreached;
            for arc in entering.span(vertex) {
                let before = state.keys[entering.targets[arc] as usize].load(Relaxed);
                let key = C::from_key(before).plus(entering.cost(arc)).sort_key();
                has_overflowed |= (key == unreached) & (before != unreached);
                best = best.min(key);
            }
            if best < state.ceiling {
                state.keys[vertex as usize].store(best, Relaxed);
            }
        }
        state.has_overflowed.fetch_or(has_overflowed, Relaxed);
    });
}

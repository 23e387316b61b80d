//! A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, "Contraction hierarchies: faster and simpler
//! hierarchical routing in road networks", 2008).
//!
//! Vertices are removed one after another, and *shortcuts* keep the distances among those that remain. A vertex's
//! *level* is one more than that of the highest neighbour removed before it, and its *rank* is its place when vertices
//! are sorted by level. The hierarchy calls vertices by their ranks.
//!
//! Invariant: between any two vertices, some shortest path of arcs and shortcuts first only rises in rank, and then
//! only falls.

#[cfg(feature = "read")]
mod checked;
mod climb;
mod contract;
mod overlay;
mod prepare;
mod query;
mod ranking;
mod sweep;
mod unpack;
mod witness;

use std::ops::Range;
use std::sync::{Mutex, OnceLock};

pub(super) use query::{path, path_in_moves};
pub(super) use sweep::{Sweep, Sweeper};

use super::places::{ABSENT, places};
use super::weights::Weights;

/// The middle of an arc that is no shortcut.
const NO_MIDDLE: u32 = u32::MAX;

pub(crate) struct Hierarchy {
    /// The vertex of each rank.
    pub vertices: Vec<u32>,
    /// The rank of each vertex.
    ranks: Vec<u32>,
    /// The arcs that leave each rank for a higher one.
    pub rising: UpwardRows,
    /// The arcs that enter each rank from a higher one. `None` if they are the rising arcs turned round.
    pub falling: Option<UpwardRows>,
    /// These two are found when a search first needs them.
    may_overflow: OnceLock<bool>,
    has_free_cycles: OnceLock<bool>,
    /// Buffers that searches have given back.
    pool: Mutex<Vec<query::Buffers>>,
}

/// For each rank, its arcs to or from higher ranks, ascending.
pub(crate) struct UpwardRows {
    /// Row `r` is `offsets[r]..offsets[r + 1]` of the other lists.
    pub offsets: Vec<u32>,
    pub uppers: Vec<u32>,
    /// Never `Weights::None`.
    pub weights: Weights,
    /// The rank that a shortcut passes, which is below both its ends, or [`NO_MIDDLE`].
    pub middles: Vec<u32>,
}

impl Hierarchy {
    /// `None` unless `vertices` holds each vertex once.
    pub fn new(vertices: Vec<u32>, rising: UpwardRows, falling: Option<UpwardRows>) -> Option<Self> {
        let ranks = Some(places(&vertices, vertices.len())).filter(|ranks| !ranks.contains(&ABSENT))?;
        let (may_overflow, has_free_cycles, pool) = Default::default();
        Some(Self { vertices, ranks, rising, falling, may_overflow, has_free_cycles, pool })
    }

    /// Whether a shortest walk may repeat a vertex: some weight is 0, or so small that rounding can hide it.
    fn has_free_cycles(&self) -> bool {
        let has_free_arc = |rows: &&UpwardRows| match &rows.weights {
            Weights::None => false,
            Weights::U32(weights) => weights.contains(&0),
            Weights::U64(weights) => weights.contains(&0),
            Weights::F64(_) => true,
        };
        *self.has_free_cycles.get_or_init(|| self.sides(false).iter().any(has_free_arc))
    }

    /// Whether the graph's `weights` are so great that a path may exist whose length does not fit.
    fn may_overflow(&self, weights: &Weights) -> bool {
        // A shortest path has fewer arcs than there are vertices. Half the range leaves room for rounding.
        let arcs = self.ranks.len() as u64;
        *self.may_overflow.get_or_init(|| match weights {
            Weights::None | Weights::U32(_) => false,
            Weights::U64(weights) => weights.iter().any(|weight| weight.saturating_mul(arcs) == u64::MAX),
            Weights::F64(weights) => weights.iter().any(|weight| weight * arcs as f64 > f64::MAX / 2.0),
        })
    }

    /// The rows that a search climbs from the sources, and those that it climbs from the goals.
    pub fn sides(&self, is_reversed: bool) -> [&UpwardRows; 2] {
        let falling = self.falling.as_ref().unwrap_or(&self.rising);
        if is_reversed { [falling, &self.rising] } else { [&self.rising, falling] }
    }
}

impl UpwardRows {
    #[inline]
    fn span(&self, rank: u32) -> Range<usize> {
        let bounds = &self.offsets[rank as usize..rank as usize + 2];
        bounds[0] as usize..bounds[1] as usize
    }
}

//! Whether distances count moves, or add up whole or real costs.

use crate::graph::{Graph, WeightKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::graph) enum Measure {
    Moves,
    IntegerCosts,
    RealCosts,
}

impl Measure {
    pub fn of_weights(graph: &Graph) -> Self {
        match graph.weight_kind() {
            None => Self::Moves,
            Some(WeightKind::Integer) => Self::IntegerCosts,
            Some(WeightKind::Real) => Self::RealCosts,
        }
    }

    /// The distance that has this sort key.
    pub fn real(self, key: u64) -> f64 {
        if self == Self::RealCosts { f64::from_bits(key) } else { key as f64 }
    }
}

//! The distances from many sources to one vertex, in the lanes of a vector.

use bytemuck::{Pod, Zeroable};

use super::weights::Weights;

pub(super) const LANES: usize = 32;

/// The type of a distance in a lane.
pub(super) trait Lane: Pod + PartialOrd + std::ops::Add<Output = Self> + Sync {
    /// Adding a weight to it does not overflow.
    const UNREACHED: Self;

    fn of_weight(weight: f64) -> Self;

    fn real(self) -> f64;

    /// Of a distance that counts moves.
    fn moves(self) -> usize;
}

impl Lane for u32 {
    const UNREACHED: Self = i32::MAX as Self;

    #[inline(always)]
    fn of_weight(weight: f64) -> Self {
        weight as Self
    }

    #[inline(always)]
    fn real(self) -> f64 {
        // Vectors convert only signed integers.
        (self as i32).into()
    }

    #[inline(always)]
    fn moves(self) -> usize {
        self as usize
    }
}

impl Lane for f64 {
    const UNREACHED: Self = Self::INFINITY;

    #[inline(always)]
    fn of_weight(weight: f64) -> Self {
        weight
    }

    #[inline(always)]
    fn real(self) -> f64 {
        self
    }

    #[inline(always)]
    fn moves(self) -> usize {
        self as usize
    }
}

/// The distances to one vertex.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Lanes<L>(pub [L; LANES]);

// SAFETY: it holds only an array of them.
unsafe impl<L: Zeroable> Zeroable for Lanes<L> {}

impl<L: Lane> Lanes<L> {
    pub const UNREACHED: Self = Self([L::UNREACHED; LANES]);

    #[inline(always)]
    pub fn relax(&mut self, from: &Self, weight: L) {
        for lane in 0..LANES {
            let offer = from.0[lane] + weight;
            self.0[lane] = if offer < self.0[lane] { offer } else { self.0[lane] };
        }
    }

    /// As [`relax`](Self::relax), and says whether a lane has changed.
    #[inline(always)]
    pub fn improve(&mut self, from: &Self, weight: L) -> bool {
        let mut changes = 0;
        for lane in 0..LANES {
            let offer = from.0[lane] + weight;
            changes |= u32::from(offer < self.0[lane]);
        }
        self.relax(from, weight);
        changes != 0
    }
}

/// Weights in the type of the narrowest [`Lane`] that holds every distance up to `longest` exactly, if one does.
pub(super) fn lane_weights(weights: impl Iterator<Item = f64>, are_real: bool, longest: f64) -> Option<Weights> {
    match are_real {
        false if longest < u32::UNREACHED.into() => Some(Weights::U32(weights.map(u32::of_weight).collect())),
        false if longest >= (1_u64 << f64::MANTISSA_DIGITS) as f64 => None,
        // Half the range leaves room for rounding.
        _ => (longest < f64::MAX / 2.0).then(|| Weights::F64(weights.collect())),
    }
}

/// What [`lane_weights`] gave, whose type must be `L`.
pub(super) fn as_lanes<L: Lane>(weights: &Weights) -> &[L] {
    match (weights, size_of::<L>()) {
        (Weights::U32(weights), 4) => bytemuck::cast_slice(weights),
        (Weights::F64(weights), 8) => bytemuck::cast_slice(weights),
        _ => unreachable!("the weights have the type of the lanes"),
    }
}

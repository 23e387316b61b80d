//! The distances that [`serial_stepping`](super::serial_stepping) works with, which have the type of the weights.

use crate::Cost;

pub(super) trait Length: Cost + bytemuck::Pod {
    /// What turns a distance into the number of its bucket.
    type Scale: Copy;

    /// For buckets of about this width.
    fn scale(width: f64) -> Self::Scale;

    fn bucket(self, scale: Self::Scale) -> u64;

    /// The sum, where it is known to fit.
    fn plus_small(self, other: Self) -> Self;

    /// A bit for each arc that leads from this distance to its target in less than the target's distance. `N` is a
    /// multiple of 4.
    #[inline(always)]
    fn shorter<const N: usize>(self, distances: &[Self], targets: &[u32; N], weights: &[Self; N]) -> u64 {
        let is_shorter = |lane: usize| self.plus_small(weights[lane]) < distances[targets[lane] as usize];
        (0..N).fold(0, |word, lane| word | u64::from(is_shorter(lane)) << lane)
    }
}

impl Length for u32 {
    /// A shift.
    type Scale = u32;

    fn scale(width: f64) -> u32 {
        (width.log2().round() as u32).min(u32::BITS - 1)
    }

    #[inline]
    fn bucket(self, shift: u32) -> u64 {
        (self >> shift).into()
    }

    #[inline]
    fn plus_small(self, other: Self) -> Self {
        self + other
    }

    /// SSE2 compares only signed numbers, so both sides have their highest bits flipped.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn shorter<const N: usize>(self, distances: &[Self], targets: &[u32; N], weights: &[Self; N]) -> u64 {
        use std::arch::x86_64::*;
        let mut word = 0;
        for (at, (targets, weights)) in targets.as_chunks::<4>().0.iter().zip(weights.as_chunks::<4>().0).enumerate() {
            let known: [u32; 4] = std::array::from_fn(|lane| distances[targets[lane] as usize]);
            // SAFETY: every x86-64 processor has SSE2.
            let lanes = unsafe {
                let offered = _mm_add_epi32(bytemuck::cast(*weights), _mm_set1_epi32((self ^ 1 << 31) as i32));
                let known = _mm_xor_si128(bytemuck::cast(known), _mm_set1_epi32(i32::MIN));
                _mm_movemask_ps(_mm_castsi128_ps(_mm_cmplt_epi32(offered, known)))
            };
            word |= (lanes as u64) << (4 * at);
        }
        word
    }
}

impl Length for f64 {
    /// A factor.
    type Scale = f64;

    fn scale(width: f64) -> f64 {
        width.recip()
    }

    #[inline]
    fn bucket(self, factor: f64) -> u64 {
        (self * factor) as i64 as u64
    }

    #[inline]
    fn plus_small(self, other: Self) -> Self {
        self + other
    }
}

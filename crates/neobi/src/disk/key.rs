//! Packed states as numbers of `W` words, the least significant first.

use std::cmp::Ordering;

pub(super) const MAX_BYTES: usize = 256;

pub(super) type Key<const W: usize> = [u64; W];

/// The words of a key that holds `width` bytes. The kernel is compiled once for each answer.
pub(super) fn words_for(width: usize) -> usize {
    if width > 64 { MAX_BYTES / 8 } else { width.div_ceil(8).next_power_of_two() }
}

#[inline(always)]
pub(super) fn less<const W: usize>(a: &Key<W>, b: &Key<W>) -> bool {
    match (&a[..], &b[..]) {
        ([a], [b]) => a < b,
        (&[a0, a1], &[b0, b1]) => (u128::from(a1) << 64 | u128::from(a0)) < (u128::from(b1) << 64 | u128::from(b0)),
        _ => a.iter().rev().lt(b.iter().rev()),
    }
}

#[inline(always)]
pub(super) fn compare<const W: usize>(a: &Key<W>, b: &Key<W>) -> Ordering {
    if less(a, b) { Ordering::Less } else { less(b, a).cmp(&false) }
}

/// Sorts keys, and gives those that differ.
pub(super) fn sort_distinct<const W: usize>(keys: &mut [Key<W>]) -> &[Key<W>] {
    if W == 1 {
        keys.as_flattened_mut().sort_unstable();
    } else {
        keys.sort_unstable_by(compare);
    }
    let Some(&(mut previous)) = keys.first() else { return keys };
    let mut kept = 1;
    for index in 1..keys.len() {
        let key = keys[index];
        keys[kept] = key;
        kept += usize::from(less(&previous, &key));
        previous = key;
    }
    &keys[..kept]
}

/// Which member of a cluster keeps a state. Checkpoints depend on it, so it can never change.
#[inline]
pub(super) fn owner<const W: usize>(key: &Key<W>, members: usize) -> usize {
    let mix = |hash: u64, &word: &u64| (hash.rotate_left(32) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15_u64);
    (((key.iter().rev().fold(0, mix) >> 32) * members as u64) >> 32) as usize
}

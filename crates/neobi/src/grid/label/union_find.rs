//! Disjoint sets as a slice of parents, in which no parent is above its child. So a set's root is its first member.

/// Joins two sets, by Rem's method with splicing (Patwary, Blair and Manne 2010).
#[inline(always)]
pub(super) fn join(parents: &mut [u32], mut a: usize, mut b: usize) {
    let (mut above_a, mut above_b) = (parents[a], parents[b]);
    while above_a != above_b {
        if above_a < above_b {
            (a, b, above_a, above_b) = (b, a, above_b, above_a);
        }
        parents[a] = above_b;
        if a == above_a as usize {
            return;
        }
        a = above_a as usize;
        above_a = parents[a];
    }
}

/// Replaces each parent by the number of its set, counted from 0 in the order of the roots. Returns how many there are.
#[inline(always)]
pub(super) fn number_sets(parents: &mut [u32]) -> usize {
    let mut count = 0;
    for member in 0..parents.len() {
        let parent = parents[member] as usize;
        let number = std::hint::select_unpredictable(parent == member, count, parents[parent]);
        parents[member] = number;
        count += u32::from(parent == member);
    }
    count as usize
}

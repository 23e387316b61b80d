//! One form for each kind of answer, so that all entrants can be compared.

use bench_harness::digest;

use crate::plain::UNREACHED;

pub fn of_distances(distances: Vec<u32>) -> u64 {
    digest(distances.into_iter().map(u64::from))
}

/// Every sum in these graphs fits in 32 bits.
pub fn of_sums(sums: impl IntoIterator<Item = u64>) -> u64 {
    digest(sums.into_iter().map(|sum| sum.min(UNREACHED.into())))
}

/// Names each component by its least vertex. No label may exceed the number of vertices.
pub fn of_labels(labels: Vec<u32>) -> u64 {
    let mut least = vec![None; labels.len() + 1];
    digest((0..).zip(labels).map(|(vertex, label)| *least[label as usize].get_or_insert(vertex)))
}

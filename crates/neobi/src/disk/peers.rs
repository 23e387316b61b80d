//! The other members of a cluster, as the kernel sees them.

use crate::Limit;

/// How the members of a cluster reach each other, for [`Search::layer_sizes_among`](crate::Search::layer_sizes_among).
///
/// An error from any method stops this member's search with that limit.
pub trait Peers {
    /// This member's number, from 0.
    fn rank(&self) -> usize;

    /// How many members there are, with this one.
    fn count(&self) -> usize;

    /// Gives a parcel to each member, and waits for one from each. Both lists are by rank, and include this member.
    /// All members call it the same number of times.
    fn exchange(&mut self, parcels: Vec<Vec<u8>>) -> Result<Vec<Vec<u8>>, Limit>;

    /// Is called with the sizes of all finished layers, whenever there are more.
    fn finished(&mut self, _layers: &[u64]) {}

    /// Tells all members some numbers, and gives those of each.
    fn all_gather(&mut self, numbers: &[u64]) -> Result<Vec<Vec<u64>>, Limit> {
        let parcel: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
        let read = |parcel: &Vec<u8>| parcel.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
        Ok(self.exchange(vec![parcel; self.count()])?.iter().map(read).collect())
    }

    /// The sum of every member's `number`.
    fn sum(&mut self, number: u64) -> Result<u64, Limit> {
        Ok(self.all_gather(&[number])?.iter().flatten().sum())
    }
}

/// A cluster of one.
pub(super) struct Alone;

impl Peers for Alone {
    fn rank(&self) -> usize {
        0
    }

    fn count(&self) -> usize {
        1
    }

    fn exchange(&mut self, parcels: Vec<Vec<u8>>) -> Result<Vec<Vec<u8>>, Limit> {
        Ok(parcels)
    }
}

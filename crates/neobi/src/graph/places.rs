//! Numbering vertices by their places in a list.

use crate::sys;

/// The place of a vertex that is not listed.
pub(super) const ABSENT: u32 = u32::MAX;

/// The place in `order` of each of the vertices `0..count`. Others are ignored.
pub(super) fn places(order: &[u32], count: usize) -> Vec<u32> {
    let mut places = sys::filled_vec(ABSENT, count);
    for (place, &vertex) in (0..).zip(order) {
        if let Some(slot) = places.get_mut(vertex as usize) {
            *slot = place;
        }
    }
    places
}

//! JSON values that are made while they are written, so that a large result is never held twice.

use serde::{Serialize, Serializer};

/// A JSON array of what a closure's iterator gives.
pub struct List<F>(pub F);

/// A JSON object of the pairs that a closure's iterator gives.
pub struct Map<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

impl<F: Fn() -> I, I: IntoIterator<Item = (K, V)>, K: Serialize, V: Serialize> Serialize for Map<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0())
    }
}

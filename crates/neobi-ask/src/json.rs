//! JSON that is made while it is written, so that a large result is never held twice.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

/// Where output goes. It is a concrete buffer, so that a short write is no virtual call.
pub type Out<'a> = io::BufWriter<&'a mut dyn Write>;

/// Something that is written only if it is asked for.
pub type Writer<'a> = Box<dyn Fn(&mut Out<'_>) -> io::Result<()> + 'a>;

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

/// A value for each cell in scan order, as nested rows with `null` for [`UNREACHED`](neobi::Cost::UNREACHED).
pub(crate) struct CellValues<'a, C>(pub neobi::grid::Shape, pub &'a [C]);

impl<C: crate::Number> Serialize for CellValues<'_, C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(shape, values) = *self;
        let (columns, area) = (shape.columns(), shape.rows() * shape.columns());
        let row = |start: usize| List(move || values[start..start + columns].iter().map(|value| value.reached()));
        let layer = |start: usize| List(move || (start..start + area).step_by(columns).map(row));
        if shape.is_3d() {
            serializer.collect_seq((0..values.len()).step_by(area).map(layer))
        } else {
            layer(0).serialize(serializer)
        }
    }
}

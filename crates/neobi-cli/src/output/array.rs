//! NumPy's `.npy`.

use std::io;

use neobi_ask::Number;
use neobi_ask::json::Writer;
use neobi_words::say;
use npyz::{AutoSerialize, WriterBuilder};

use super::table::Table;
use super::{Out, Rows};

/// A result as an array, made while it is written.
pub struct Array<'a> {
    pub(super) write: Writer<'a>,
    /// A table for the file beside the array, which says what its positions or entries stand for.
    pub(super) names: Option<Box<Table<'a>>>,
}

/// A type of distance, with the signed one that a file has so that it can hold -1.
pub trait Npy: Number {
    type Signed: AutoSerialize + TryFrom<Self> + From<i8>;
}

impl Npy for u32 {
    type Signed = i32;
}

impl Npy for u64 {
    type Signed = i64;
}

impl Npy for f64 {
    type Signed = f64;
}

impl<'a> Array<'a> {
    /// `values` come in row-major order.
    pub fn new<T: AutoSerialize, I: IntoIterator<Item = T>>(shape: &[usize], values: impl Fn() -> I + 'a) -> Self {
        Self::fallible(shape, move || values().into_iter().map(Some))
    }

    /// With -1 for what was not reached.
    pub fn of_distances<C: Npy>(shape: &[usize], distances: &'a [C]) -> Self {
        Self::of_optional(shape, || distances.iter().map(|distance| distance.reached()))
    }

    /// With -1 for `None`.
    pub fn of_optional<C: Npy, I: Iterator<Item = Option<C>>>(shape: &[usize], values: impl Fn() -> I + 'a) -> Self {
        let signed = |value: Option<C>| value.map_or(Some((-1).into()), |value| C::Signed::try_from(value).ok());
        Self::fallible(shape, move || values().map(signed))
    }

    pub fn with_names(self, names: impl Fn(&mut Rows<'_>) -> io::Result<()> + 'a) -> Self {
        Self { names: Some(Box::new(names)), ..self }
    }

    fn fallible<T: AutoSerialize, I: Iterator<Item = Option<T>>>(shape: &[usize], values: impl Fn() -> I + 'a) -> Self {
        let shape: Vec<u64> = shape.iter().map(|&extent| extent as u64).collect();
        let write = move |out: &mut Out<'_>| {
            let mut file = npyz::WriteOptions::new().default_dtype().shape(&shape).writer(out).begin_nd()?;
            let too_large = || io::Error::other(say!("command-too-large-for-array"));
            values().try_for_each(|value| file.push(&value.ok_or_else(too_large)?))?;
            file.finish()
        };
        Self { write: Box::new(write), names: None }
    }
}

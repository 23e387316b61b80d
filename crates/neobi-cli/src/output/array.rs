//! NumPy's `.npy`.

use std::io;

use npyz::WriterBuilder;

use super::report::{Writer, writer};
use super::{Distance, Out, Rows};

pub(super) type Table<'a> = Box<dyn Fn(&mut Rows<'_>) -> io::Result<()> + 'a>;

/// A result as an array, made while it is written.
pub struct Array<'a> {
    pub(super) write: Writer<'a>,
    /// A table for the file beside the array, which says what its positions or entries stand for.
    pub(super) names: Option<Table<'a>>,
}

impl<'a> Array<'a> {
    /// `values` come in row-major order.
    pub fn new<T: npyz::AutoSerialize, I: IntoIterator<Item = T>>(
        shape: &[usize],
        values: impl Fn() -> I + 'a,
    ) -> Self {
        Self::fallible(shape, move || values().into_iter().map(Some))
    }

    /// With -1 for what was not reached.
    pub fn of_distances<C: Distance>(shape: &[usize], distances: &'a [C]) -> Self {
        Self::fallible(shape, || distances.iter().map(|distance| distance.to_npy()))
    }

    pub fn with_names(self, names: impl Fn(&mut Rows<'_>) -> io::Result<()> + 'a) -> Self {
        Self { names: Some(Box::new(names)), ..self }
    }

    fn fallible<T: npyz::AutoSerialize, I: Iterator<Item = Option<T>>>(
        shape: &[usize],
        values: impl Fn() -> I + 'a,
    ) -> Self {
        let shape: Vec<u64> = shape.iter().map(|&extent| extent as u64).collect();
        let write = writer(move |out: &mut Out<'_>| {
            let mut file = npyz::WriteOptions::new().default_dtype().shape(&shape).writer(out).begin_nd()?;
            let too_large =
                || io::Error::other("a distance is too large for a signed integer; write .csv or .json instead");
            values().try_for_each(|value| file.push(&value.ok_or_else(too_large)?))?;
            file.finish()
        });
        Self { write, names: None }
    }
}

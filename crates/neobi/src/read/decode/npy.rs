//! NumPy's `.npy` arrays.

use npyz::{DType, Deserialize, NpyFile, Order, TypeChar};

use super::{DecodeError, catch_panic, cell_count, damaged};
use crate::read::grid::values::{Value, Values};

/// NumPy's own limit.
const MAX_HEADER_BYTES: usize = 10_000;

pub(in crate::read) struct Array {
    pub sides: Vec<u64>,
    /// With the last index running fastest.
    pub values: Values,
    pub is_text: bool,
}

pub(in crate::read) fn npy(mut bytes: Vec<u8>, max_cells: usize) -> Result<Array, DecodeError> {
    let start = check_header(&bytes)?;
    let file = catch_panic(|| Ok(NpyFile::new(&bytes[..])?))?;
    let (sides, order) = (file.shape().to_vec(), file.order());
    let DType::Plain(element) = file.dtype() else { return Err(structured()) };
    let (kind, size) = (element.type_char(), element.size_field());
    // None for the types whose bytes are the cells.
    let read: Option<fn(_) -> _> = match (kind, size) {
        (TypeChar::Bool | TypeChar::Uint, 1) => None,
        (TypeChar::Uint, 2) => Some(numbers::<u16>),
        (TypeChar::Uint, 4) => Some(numbers::<u32>),
        (TypeChar::Uint, 8) => Some(|file| collect(file, |values, number| values.push(Value::whole(number)))),
        (TypeChar::Int, 1) => Some(numbers::<i8>),
        (TypeChar::Int, 2) => Some(numbers::<i16>),
        (TypeChar::Int, 4) => Some(numbers::<i32>),
        (TypeChar::Int, 8) => Some(|file| collect(file, |values, number| values.push(Value::signed(number)))),
        (TypeChar::Float, 2) => Some(numbers::<half::f16>),
        (TypeChar::Float, 4) => Some(numbers::<f32>),
        (TypeChar::Float, 8) => Some(numbers::<f64>),
        (TypeChar::UnicodeStr, 1) => Some(|file| collect(file, |values, text: String| values.push_text(&text))),
        (TypeChar::ByteStr, 1) => Some(|file| {
            collect(file, |values, text: Vec<u8>| values.push_text(&encoding_rs::mem::decode_latin1(&text)))
        }),
        _ => return Err(DecodeError::Unsupported(format!("the type '{element}'"))),
    };
    let length = cell_count(&sides, max_cells)?.saturating_mul(element.num_bytes().unwrap_or(usize::MAX));
    if bytes.len() - start < length {
        return Err(DecodeError::Truncated);
    }
    if bytes.len() - start > length {
        return Err(damaged("there is more data than the header declares"));
    }
    let mut values = if let Some(read) = read {
        read(file)?
    } else {
        bytes.drain(..start);
        Values::from_bytes(bytes)
    };
    if order == Order::Fortran {
        let side = |from_end: usize| sides.iter().rev().nth(from_end).map_or(1, |&side| side as usize);
        values.reverse_axes([2, 1, 0].map(side));
    }
    Ok(Array { sides, values, is_text: matches!(kind, TypeChar::ByteStr | TypeChar::UnicodeStr) })
}

/// Returns where the header ends. npyz allocates its declared length, and takes time exponential in its nesting.
fn check_header(bytes: &[u8]) -> Result<usize, DecodeError> {
    let (start, length) = match bytes.strip_prefix(b"\x93NUMPY") {
        Some(&[1, _, a, b, ..]) => (10, u16::from_le_bytes([a, b]).into()),
        Some(&[_, _, a, b, c, d, ..]) => (12, u32::from_le_bytes([a, b, c, d]) as usize),
        _ => return Err(damaged("there is no NumPy header")),
    };
    if length > MAX_HEADER_BYTES {
        return Err(damaged("the header is too long"));
    }
    let header = bytes[start..].get(..length).ok_or(DecodeError::Truncated)?;
    // The dictionary, the shape, and the unit of a type such as '<M8[s]'.
    if memchr::memchr3_iter(b'{', b'(', b'[', header).count() > 3 { Err(structured()) } else { Ok(start + length) }
}

fn structured() -> DecodeError {
    DecodeError::Unsupported("a structured type".into())
}

fn numbers<T: Deserialize + Into<f64>>(file: NpyFile<&[u8]>) -> Result<Values, DecodeError> {
    collect(file, |values, number: T| values.push(Value::real(number.into())))
}

fn collect<T: Deserialize>(file: NpyFile<&[u8]>, push: impl Fn(&mut Values, T)) -> Result<Values, DecodeError> {
    let mut values = Values::new();
    for element in file.data().map_err(damaged)? {
        push(&mut values, element?);
    }
    Ok(values)
}

//! NumPy's `.npy` arrays, versions 1 to 3: a header that is a Python dictionary, then the elements.
//!
//! The header's three keys are picked out here, not by a parser of Python, so that no size or nesting in it can cost
//! memory or time before it has been checked.

use super::table::{self, Kind, Table};
use super::values::{Value, Values};
use crate::read::{ReadError, quote};

pub(super) fn read(name: &str, mut bytes: Vec<u8>) -> Result<Table, ReadError> {
    let error = |cause: String, remedy: &str| ReadError::new(cause).with_remedy(remedy).in_file(name);
    let Some((header, start)) = Header::parse(&bytes) else {
        return Err(error("this is not a NumPy array, or its header is damaged".into(), "save it with numpy.save"));
    };
    let Some(element) = Element::parse(header.descr) else {
        let cause = format!("the array's type, {}, is not one that a cell can have", quote(header.descr));
        return Err(error(cause, "convert it to booleans, integers, or floats of at most 64 bits"));
    };
    if !matches!(header.sides.len(), 2 | 3) {
        return Err(error(format!("the array is {}-D", header.sides.len()), "reshape it to 2-D or 3-D"));
    }
    let shape = table::shape(name, &header.sides)?;
    let length = shape.cell_count().saturating_mul(element.bytes);
    let is_fortran = header.is_fortran;
    if bytes.len() - start < length {
        return Err(table::truncated(name, "its elements do"));
    }
    if bytes.len() - start > length {
        return Err(error("there is more data than the header declares".into(), "keep one array to a file"));
    }
    let mut values = if let (b'u' | b'b', 1) = (element.kind, element.bytes) {
        bytes.drain(..start);
        Values::from_bytes(bytes)
    } else {
        element.read(&bytes[start..])
    };
    if is_fortran {
        values.reverse_axes([shape.layers(), shape.rows(), shape.columns()]);
    }
    let kind = if matches!(element.kind, b'S' | b'U') { Kind::Characters } else { Kind::Fields };
    Ok(Table::binary(name, shape, values, kind))
}

struct Header<'a> {
    descr: &'a str,
    is_fortran: bool,
    sides: Vec<u64>,
}

impl<'a> Header<'a> {
    /// The header, and where the elements start.
    fn parse(bytes: &'a [u8]) -> Option<(Self, usize)> {
        let (start, length) = match *bytes.strip_prefix(b"\x93NUMPY")? {
            [1, _, a, b, ..] => (10, u16::from_le_bytes([a, b]).into()),
            [2 | 3, _, a, b, c, d, ..] => (12, u32::from_le_bytes([a, b, c, d]) as usize),
            _ => return None,
        };
        let text = str::from_utf8(bytes[start..].get(..length)?).ok()?;
        let value = |key: &str| Some(text.split_once(key)?.1.split_once(':')?.1.trim_start());
        let descr = value("descr")?;
        let sides = value("shape")?.strip_prefix('(')?.split_once(')')?.0.split(',').map(str::trim);
        let header = Self {
            descr: descr.split(['\'', '"']).nth(1).filter(|_| !descr.starts_with('[')).unwrap_or("structured"),
            is_fortran: match value("fortran_order")?.get(..4)? {
                "True" => true,
                "Fals" => false,
                _ => return None,
            },
            // Python 2 wrote an L after a long integer.
            sides: sides
                .filter(|side| !side.is_empty())
                .map(|side| side.trim_end_matches('L').parse().ok())
                .collect::<Option<_>>()?,
        };
        Some((header, start + length))
    }
}

#[derive(Clone, Copy)]
struct Element {
    kind: u8,
    bytes: usize,
    is_big_endian: bool,
}

impl Element {
    fn parse(descr: &str) -> Option<Self> {
        let is_big_endian = descr.starts_with('>') || (!descr.starts_with('<') && cfg!(target_endian = "big"));
        let (kind, bytes) = match *descr.trim_start_matches(['<', '>', '|', '=']).as_bytes() {
            [kind @ (b'b' | b'i' | b'u' | b'S'), b'1'] => (kind, 1),
            [kind @ (b'i' | b'u' | b'f'), size @ (b'2' | b'4' | b'8')] => (kind, usize::from(size - b'0')),
            [b'U', b'1'] => (b'U', 4),
            _ => return None,
        };
        Some(Self { kind, bytes, is_big_endian })
    }

    fn read(self, data: &[u8]) -> Values {
        match self.bytes {
            1 => self.read_sized::<1>(data),
            2 => self.read_sized::<2>(data),
            4 => self.read_sized::<4>(data),
            _ => self.read_sized::<8>(data),
        }
    }

    fn read_sized<const BYTES: usize>(self, data: &[u8]) -> Values {
        let mut values = Values::new();
        let unused = 64 - 8 * BYTES as u32;
        for element in data.as_chunks::<BYTES>().0 {
            let mut padded = [0; 8];
            padded[..BYTES].copy_from_slice(element);
            let bits =
                if self.is_big_endian { u64::from_be_bytes(padded) >> unused } else { u64::from_le_bytes(padded) };
            let signed = (bits << unused).cast_signed() >> unused;
            match (self.kind, BYTES) {
                (b'f', 2) => values.push(Value::real(half_float(bits as u16))),
                (b'f', 4) => values.push(Value::real(f32::from_bits(bits as u32).into())),
                (b'f', _) => values.push(Value::real(f64::from_bits(bits))),
                (b'i', _) if signed < 0 => values.push(Value::Number(signed as f64)),
                (b'i' | b'u', _) => values.push(Value::whole(bits)),
                _ if bits == 0 => values.push_text(""),
                _ => {
                    let character = char::from_u32(bits as u32).unwrap_or(char::REPLACEMENT_CHARACTER);
                    values.push_text(character.encode_utf8(&mut [0; 4]));
                }
            }
        }
        values
    }
}

fn half_float(bits: u16) -> f64 {
    let fraction = f64::from(bits & 0x3FF) / 1024.0;
    let size = match i32::from(bits >> 10 & 0x1F) {
        0 => fraction * 2_f64.powi(-14),
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        exponent => (1.0 + fraction) * 2_f64.powi(exponent - 15),
    };
    if bits >> 15 == 1 { -size } else { size }
}

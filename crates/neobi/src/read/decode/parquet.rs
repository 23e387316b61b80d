//! A Parquet table as a stream of CSV, read a batch at a time from each column.

use std::io::{self, Cursor, Read, Write};

use bytes::Bytes;
use num_bigint::BigInt;
use parquet::basic::{Compression, ConvertedType, LogicalType, Type};
use parquet::column::page::Page;
use parquet::column::reader::get_typed_column_reader;
use parquet::data_type::{
    BoolType, ByteArrayType, DataType, DoubleType, FixedLenByteArrayType, FloatType, Int32Type, Int64Type,
};
use parquet::file::reader::{FileReader, RowGroupReader, SerializedFileReader};

use super::cell::write_text;
use super::{DecodeError, catch_panic, damaged};

const BATCH_ROWS: usize = 1024;
const BUFFER_BYTES: usize = 1 << 16;
/// The digits of Arrow's widest decimal.
const MAX_SCALE: i32 = 76;

/// A line of the column names, then the rows. `max_bytes` limits both the uncompressed columns and the CSV.
///
/// An error of the stream holds a [`DecodeError`].
pub(in crate::read) fn csv(bytes: Vec<u8>, max_bytes: u64) -> Result<impl Read + Send + 'static, DecodeError> {
    let file = catch_panic(|| SerializedFileReader::new(Bytes::from(bytes)).map_err(damaged))?;
    let fields = file.metadata().file_metadata().schema().get_fields();
    let (mut unpacked, mut rows) = (0_u128, 0_u128);
    for group in file.metadata().row_groups() {
        rows += u128::try_from(group.num_rows()).map_err(damaged)?;
        for chunk in group.columns() {
            unpacked += u128::try_from(chunk.uncompressed_size()).map_err(damaged)?;
            if matches!(chunk.compression(), Compression::BROTLI(_) | Compression::LZO) {
                return Err(DecodeError::Unsupported("Brotli or LZO compression".into()));
            }
        }
    }
    // Each cell takes at least its separator.
    if unpacked.max(rows.saturating_mul(fields.len().max(1) as u128)) > max_bytes.into() {
        return Err(DecodeError::TooManyBytes);
    }
    let mut header = Vec::new();
    for field in fields {
        write_text(field.name().as_bytes(), &mut header);
        header.push(b',');
    }
    header.pop();
    header.push(b'\n');
    let bytes_left = max_bytes.checked_sub(header.len() as u64).ok_or(DecodeError::TooManyBytes)?;
    Ok(Rows { file, next_group: 0, columns: Vec::new(), rows_left: 0, buffer: Cursor::new(header), bytes_left })
}

/// Appends the column's next cell.
type Column = Box<dyn FnMut(&mut Vec<u8>) -> Result<(), DecodeError> + Send>;

struct Rows {
    file: SerializedFileReader<Bytes>,
    next_group: usize,
    columns: Vec<Column>,
    /// In the group that `columns` read.
    rows_left: i64,
    buffer: Cursor<Vec<u8>>,
    bytes_left: u64,
}

impl Read for Rows {
    fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
        if self.buffer.position() == self.buffer.get_ref().len() as u64 {
            let mut csv = std::mem::take(&mut self.buffer).into_inner();
            csv.clear();
            catch_panic(|| self.fill(&mut csv)).map_err(io::Error::other)?;
            self.bytes_left -= csv.len() as u64;
            self.buffer = Cursor::new(csv);
        }
        self.buffer.read(target)
    }
}

impl Rows {
    fn fill(&mut self, csv: &mut Vec<u8>) -> Result<(), DecodeError> {
        while csv.len() < BUFFER_BYTES {
            if self.rows_left > 0 {
                for column in &mut self.columns {
                    column(csv)?;
                    csv.push(b',');
                    if csv.len() as u64 > self.bytes_left {
                        return Err(DecodeError::TooManyBytes);
                    }
                }
                if let Some(last) = csv.last_mut() {
                    *last = b'\n';
                }
                self.rows_left -= 1;
            } else if self.next_group < self.file.num_row_groups() {
                let group = self.file.get_row_group(self.next_group).map_err(damaged)?;
                (self.columns, self.rows_left) = (columns(&*group)?, group.metadata().num_rows());
                self.next_group += 1;
            } else {
                break;
            }
        }
        Ok(())
    }
}

/// One column for each top-level field. Those that hold neither a number nor text give empty cells.
fn columns(group: &dyn RowGroupReader) -> Result<Vec<Column>, DecodeError> {
    use ConvertedType::{DECIMAL, ENUM, JSON, UINT_32, UINT_64, UTF8};
    let schema = group.metadata().schema_descr();
    let mut columns: Vec<_> = schema.root_schema().get_fields().iter().map(|_| Box::new(empty) as Column).collect();
    for (at, leaf) in schema.columns().iter().enumerate() {
        if schema.get_column_root(at).is_group() || leaf.max_rep_level() > 0 {
            continue;
        }
        let scale = leaf.type_scale();
        columns[schema.get_column_root_idx(at)] = match (leaf.physical_type(), leaf.converted_type()) {
            (_, DECIMAL) if scale > MAX_SCALE => Err(DecodeError::Unsupported(format!("{scale} decimal places"))),
            (Type::INT32, DECIMAL) => column::<Int32Type>(group, at, move |&n, csv| decimal(n.into(), scale, csv)),
            (Type::INT64, DECIMAL) => column::<Int64Type>(group, at, move |&n, csv| decimal(n.into(), scale, csv)),
            (Type::BYTE_ARRAY, DECIMAL) => column::<ByteArrayType>(group, at, move |n, csv| {
                decimal(BigInt::from_signed_bytes_be(n.data()), scale, csv);
            }),
            (_, DECIMAL) => column::<FixedLenByteArrayType>(group, at, move |n, csv| {
                decimal(BigInt::from_signed_bytes_be(n.data()), scale, csv);
            }),
            (Type::INT32, UINT_32) => column::<Int32Type>(group, at, |n, csv| integer(n.cast_unsigned(), csv)),
            (Type::INT64, UINT_64) => column::<Int64Type>(group, at, |n, csv| integer(n.cast_unsigned(), csv)),
            (Type::INT32, _) => column::<Int32Type>(group, at, |&n, csv| integer(n, csv)),
            (Type::INT64, _) => column::<Int64Type>(group, at, |&n, csv| integer(n, csv)),
            (Type::BOOLEAN, _) => column::<BoolType>(group, at, display),
            (Type::FLOAT, _) => column::<FloatType>(group, at, display),
            (Type::DOUBLE, _) => column::<DoubleType>(group, at, display),
            (_, UTF8 | ENUM | JSON) => column::<ByteArrayType>(group, at, |text, csv| write_text(text.data(), csv)),
            _ if leaf.logical_type_ref() == Some(&LogicalType::Float16) => {
                column::<FixedLenByteArrayType>(group, at, |n, csv| {
                    display(&half::f16::from_le_bytes([n.data()[0], n.data()[1]]), csv);
                })
            }
            _ => continue,
        }?;
    }
    Ok(columns)
}

fn column<T: DataType>(
    group: &dyn RowGroupReader,
    at: usize,
    write: impl Fn(&T::T, &mut Vec<u8>) + Send + 'static,
) -> Result<Column, DecodeError> {
    // The library allocates as many entries as a dictionary declares.
    let first_page = group.get_column_page_reader(at).and_then(|mut pages| pages.get_next_page()).map_err(damaged)?;
    if matches!(first_page, Some(Page::DictionaryPage { buf, num_values, .. }) if num_values as usize / 8 > buf.len()) {
        return Err(damaged("a dictionary is shorter than it declares"));
    }
    let mut reader = get_typed_column_reader::<T>(group.get_column_reader(at).map_err(damaged)?);
    let (mut levels, mut values, mut rows, mut next_value) = (Vec::new(), Vec::new(), 0..0, 0);
    Ok(Box::new(move |csv| {
        if rows.is_empty() {
            levels.clear();
            values.clear();
            let (count, ..) = reader.read_records(BATCH_ROWS, Some(&mut levels), None, &mut values).map_err(damaged)?;
            (rows, next_value) = (0..count, 0);
        }
        // A null has level 0 and no value. A column that cannot hold nulls has no levels.
        if levels.get(rows.next().ok_or(DecodeError::Truncated)?) != Some(&0) {
            write(&values[next_value], csv);
            next_value += 1;
        }
        Ok(())
    }))
}

fn empty(_: &mut Vec<u8>) -> Result<(), DecodeError> {
    Ok(())
}

fn integer(number: impl itoa::Integer, csv: &mut Vec<u8>) {
    csv.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

fn display(value: &impl std::fmt::Display, csv: &mut Vec<u8>) {
    write!(csv, "{value}").expect("a vector takes every write");
}

fn decimal(unscaled: BigInt, scale: i32, csv: &mut Vec<u8>) {
    let scale = scale.max(0) as usize;
    csv.extend((unscaled < BigInt::ZERO).then_some(b'-'));
    display(&format_args!("{:01$}", unscaled.magnitude(), scale + 1), csv);
    if scale > 0 {
        csv.insert(csv.len() - scale, b'.');
    }
}

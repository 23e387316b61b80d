//! A Parquet table as a stream of CSV, read a batch at a time from each column.

use std::io::{self, Cursor, Read, Write};

use ::parquet::basic::Compression::{BROTLI, LZO};
use ::parquet::basic::{ConvertedType, LogicalType, Type};
use ::parquet::column::page::Page;
use ::parquet::column::reader::get_typed_column_reader;
use ::parquet::data_type::{
    BoolType, ByteArray, ByteArrayType, DataType, DoubleType, FixedLenByteArrayType, FloatType, Int32Type, Int64Type,
};
use ::parquet::file::reader::{FileReader, RowGroupReader, SerializedFileReader};
use num_bigint::BigInt;

use super::*;

const BATCH_ROWS: usize = 1024;
const BUFFER_BYTES: usize = 1 << 16;
/// The digits of Arrow's widest decimal.
const MAX_SCALE: i32 = 76;

/// A line of the column names, then the rows. `max_bytes` limits the uncompressed columns.
pub fn csv(bytes: Vec<u8>, max_bytes: u64) -> Result<impl Read + Send + 'static> {
    let file = catch_panic(|| SerializedFileReader::new(bytes::Bytes::from(bytes)).map_err(damaged))?;
    let (fields, groups) = (file.metadata().file_metadata().schema().get_fields(), file.metadata().row_groups());
    let mut chunks = groups.iter().flat_map(|group| group.columns());
    // Each cell takes at least its separator. A negative count becomes a huge one.
    let cells: u128 = groups.iter().map(|group| u128::from(group.num_rows() as u64) * fields.len() as u128).sum();
    let unpacked: u128 = chunks.clone().map(|chunk| u128::from(chunk.uncompressed_size() as u64)).sum();
    ensure!(unpacked.max(cells) <= max_bytes.into(), ReadError::too_large(max_bytes));
    ensure!(!chunks.any(|chunk| matches!(chunk.compression(), BROTLI(_) | LZO)), Feature::Compression);
    ensure!(!fields.is_empty(), Cause::Empty);
    let mut header = Vec::new();
    for (place, field) in (1..).zip(fields) {
        write_cell(field.name().as_bytes(), &mut header);
        header.push(if place < fields.len() { b',' } else { b'\n' });
    }
    Ok(Rows { file, next_group: 0, columns: Vec::new(), rows_left: 0, buffer: Cursor::new(header) })
}

/// Appends the column's next cell.
type Column = Box<dyn FnMut(&mut Vec<u8>) -> Result<()> + Send>;

struct Rows {
    file: SerializedFileReader<bytes::Bytes>,
    next_group: usize,
    columns: Vec<Column>,
    /// In the group that `columns` read.
    rows_left: i64,
    buffer: Cursor<Vec<u8>>,
}

impl Read for Rows {
    fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
        if self.buffer.position() == self.buffer.get_ref().len() as u64 {
            self.buffer = Cursor::new(catch_panic(|| self.next_rows()).map_err(io::Error::other)?);
        }
        self.buffer.read(target)
    }
}

impl Rows {
    fn next_rows(&mut self) -> Result<Vec<u8>> {
        let (mut csv, last) = (Vec::with_capacity(2 * BUFFER_BYTES), self.file.num_row_groups());
        while csv.len() < BUFFER_BYTES && (self.rows_left > 0 || self.next_group < last) {
            if self.rows_left <= 0 {
                let group = self.file.get_row_group(self.next_group).map_err(damaged)?;
                (self.columns, self.rows_left) = (columns(&*group)?, group.metadata().num_rows());
                self.next_group += 1;
                continue;
            }
            for (later, column) in self.columns.iter_mut().rev().enumerate().rev() {
                column(&mut csv)?;
                csv.push(if later > 0 { b',' } else { b'\n' });
            }
            self.rows_left -= 1;
        }
        Ok(csv)
    }
}

/// One column for each top-level field. Those that hold neither a number nor text give empty cells.
fn columns(group: &dyn RowGroupReader) -> Result<Vec<Column>> {
    use ConvertedType::{DECIMAL, ENUM, JSON, UINT_32, UINT_64, UTF8};
    let schema = group.metadata().schema_descr();
    let empty = |_| Box::new(|_: &mut Vec<u8>| Ok(())) as Column;
    let mut columns: Vec<_> = schema.root_schema().get_fields().iter().map(empty).collect();
    for (at, leaf) in schema.columns().iter().enumerate() {
        if schema.get_column_root(at).is_group() || leaf.max_rep_level() > 0 {
            continue;
        }
        let (scale, is_half) = (leaf.type_scale(), leaf.logical_type_ref() == Some(&LogicalType::Float16));
        let wide = move |n: &ByteArray, csv: &mut Vec<u8>| decimal(BigInt::from_signed_bytes_be(n.data()), scale, csv);
        let half = |bytes: &[u8]| half::f16::from_le_bytes([bytes[0], bytes[1]]);
        columns[schema.get_column_root_idx(at)] = match (leaf.physical_type(), leaf.converted_type()) {
            (_, DECIMAL) if scale > MAX_SCALE => Err(Feature::Decimals { count: scale.into() }.into()),
            (Type::INT32, DECIMAL) => column::<Int32Type>(group, at, move |&n, csv| decimal(n.into(), scale, csv)),
            (Type::INT64, DECIMAL) => column::<Int64Type>(group, at, move |&n, csv| decimal(n.into(), scale, csv)),
            (Type::BYTE_ARRAY, DECIMAL) => column::<ByteArrayType>(group, at, wide),
            (_, DECIMAL) => column::<FixedLenByteArrayType>(group, at, move |n, csv| wide(n, csv)),
            (Type::INT32, UINT_32) => column::<Int32Type>(group, at, |n, csv| integer(n.cast_unsigned(), csv)),
            (Type::INT64, UINT_64) => column::<Int64Type>(group, at, |n, csv| integer(n.cast_unsigned(), csv)),
            (Type::INT32, _) => column::<Int32Type>(group, at, |&n, csv| integer(n, csv)),
            (Type::INT64, _) => column::<Int64Type>(group, at, |&n, csv| integer(n, csv)),
            (Type::BOOLEAN, _) => column::<BoolType>(group, at, display),
            (Type::FLOAT, _) => column::<FloatType>(group, at, display),
            (Type::DOUBLE, _) => column::<DoubleType>(group, at, display),
            (_, UTF8 | ENUM | JSON) => column::<ByteArrayType>(group, at, |text, csv| write_cell(text.data(), csv)),
            _ if is_half => column::<FixedLenByteArrayType>(group, at, move |n, csv| display(&half(n.data()), csv)),
            _ => continue,
        }?;
    }
    Ok(columns)
}

fn column<T: DataType>(
    group: &dyn RowGroupReader,
    at: usize,
    write: impl Fn(&T::T, &mut Vec<u8>) + Send + 'static,
) -> Result<Column> {
    // The library allocates as many entries as a dictionary declares.
    let first_page = group.get_column_page_reader(at).and_then(|mut pages| pages.get_next_page()).map_err(damaged)?;
    if let Some(Page::DictionaryPage { buf, num_values, .. }) = first_page {
        ensure!(num_values as usize / 8 <= buf.len(), Damage::ShortDictionary);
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
        if levels.get(rows.next().ok_or(Cause::Truncated)?) != Some(&0) {
            write(&values[next_value], csv);
            next_value += 1;
        }
        Ok(())
    }))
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

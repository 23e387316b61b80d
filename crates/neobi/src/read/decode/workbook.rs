//! The sheets of an Excel workbook, as CSV. Cells are streamed, since a sheet's declared range can be huge.

use std::io::{self, Cursor, Read, Write};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use zip::ZipArchive;

use super::cell::write_text;
use super::{DecodeError, catch_panic, damaged};

pub(in crate::read) struct Workbook {
    xlsx: Xlsx<Cursor<Vec<u8>>>,
    max_bytes: u64,
}

impl Workbook {
    /// `max_bytes` limits both the unzipped archive and the CSV of a sheet.
    pub(in crate::read) fn open(bytes: Vec<u8>, max_bytes: u64) -> Result<Self, DecodeError> {
        catch_panic(|| match Xlsx::new(check_size(Cursor::new(bytes), max_bytes)?) {
            Ok(xlsx) => Ok(Self { xlsx, max_bytes }),
            Err(XlsxError::FileNotFound(_) | XlsxError::RelationshipNotFound | XlsxError::XmlEof("workbook")) => {
                Err(DecodeError::Unsupported("zip".into()))
            }
            Err(error) => Err(damaged(error)),
        })
    }

    /// The visible worksheets that hold any cell. A damaged one is listed, so that reading it gives the error.
    pub(in crate::read) fn sheet_names(&mut self) -> Vec<String> {
        let mut sheets = self.xlsx.sheets_metadata().to_vec();
        sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
        sheets.retain(|sheet| self.visit(&sheet.name, &mut |_, _| false) != Ok(true));
        sheets.into_iter().map(|sheet| sheet.name).collect()
    }

    /// Line N is row N, the first cell is column A, and all rows have the same width.
    pub(in crate::read) fn csv(&mut self, sheet: &str) -> Result<Vec<u8>, DecodeError> {
        let (mut cells, mut texts, mut rows, mut columns) = (Vec::new(), Vec::new(), 0_u64, 0_u64);
        let max_bytes = self.max_bytes;
        let fits = self.visit(sheet, &mut |(row, column), text| {
            cells.push(((row, column), texts.len()..texts.len() + text.len()));
            texts.extend_from_slice(text);
            (rows, columns) = (rows.max(u64::from(row) + 1), columns.max(u64::from(column) + 1));
            rows.saturating_mul(columns).saturating_add(texts.len() as u64) <= max_bytes
        })?;
        let mut csv = Vec::new();
        if !fits || csv.try_reserve_exact((rows * columns) as usize + texts.len()).is_err() {
            return Err(DecodeError::TooManyBytes);
        }
        cells.sort_unstable_by_key(|&(place, _)| place);
        if cells.windows(2).any(|pair| pair[0].0 == pair[1].0) {
            return Err(damaged("a cell is given twice"));
        }
        let mut cells = cells.into_iter().peekable();
        for row in 0..rows {
            for column in 0..columns {
                if let Some((_, text)) = cells.next_if(|&(place, _)| place == (row as u32, column as u32)) {
                    csv.extend_from_slice(&texts[text]);
                }
                csv.push(if column + 1 < columns { b',' } else { b'\n' });
            }
        }
        Ok(csv)
    }

    /// Gives `proceed` the place and CSV of each cell that is not empty, until it says no. True if it never did.
    fn visit(&mut self, sheet: &str, proceed: &mut Visitor<'_>) -> Result<bool, DecodeError> {
        catch_panic(|| {
            let (mut cells, mut text) = (self.xlsx.worksheet_cells_reader(sheet).map_err(damaged)?, Vec::new());
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                text.clear();
                match cell.get_value() {
                    DataRef::Empty => {}
                    DataRef::Int(number) => write!(text, "{number}")?,
                    DataRef::Float(number) => write!(text, "{number}")?,
                    DataRef::Bool(truth) => write!(text, "{truth}")?,
                    DataRef::DateTime(days) => write!(text, "{}", days.as_f64())?,
                    DataRef::Error(error) => write_text(error.to_string().as_bytes(), &mut text),
                    DataRef::SharedString(words) => write_text(words.as_bytes(), &mut text),
                    DataRef::String(words) | DataRef::DateTimeIso(words) | DataRef::DurationIso(words) => {
                        write_text(words.as_bytes(), &mut text);
                    }
                }
                if !text.is_empty() && !proceed(cell.get_position(), &text) {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }
}

type Visitor<'a> = dyn FnMut((u32, u32), &[u8]) -> bool + 'a;

/// The declared sizes may be false, so each entry is also unzipped and discarded.
fn check_size(file: Cursor<Vec<u8>>, max_bytes: u64) -> Result<Cursor<Vec<u8>>, DecodeError> {
    let mut archive = ZipArchive::new(file).map_err(damaged)?;
    let mut left = max_bytes;
    for index in 0..archive.len() {
        let declared = archive.by_index_raw(index).map_err(damaged)?.size();
        left = left.checked_sub(declared).ok_or(DecodeError::TooManyBytes)?;
    }
    left = max_bytes;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(damaged)?.take(left.saturating_add(1));
        left = left.checked_sub(io::copy(&mut entry, &mut io::sink())?).ok_or(DecodeError::TooManyBytes)?;
    }
    Ok(archive.into_inner())
}

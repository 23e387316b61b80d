//! The sheets of an Excel workbook, as CSV. Cells are streamed, since a sheet's declared range can be huge.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use zip::ZipArchive;

use super::*;

/// A cell with so many empty rows or columns before it, and more than all other cells span, is a mistake.
const MAX_GAP: u32 = 20;

/// The text of each cell that is not empty, by its row and column from 0.
type Sheet = BTreeMap<(u32, u32), Box<str>>;

pub struct Workbook {
    xlsx: Xlsx<Cursor<Vec<u8>>>,
    /// It limits both the unzipped archive and the CSV of a sheet.
    max_bytes: u64,
}

impl Workbook {
    pub fn open(input: Input<'_>) -> Result<Self> {
        let max_bytes = input.limit();
        let mut archive = ZipArchive::new(Cursor::new(input.bytes()?)).map_err(damaged)?;
        let mut left = max_bytes;
        // The declared sizes may be false, so each entry is also unzipped and discarded.
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(damaged)?;
            ensure!(entry.size() <= left, ReadError::too_large(max_bytes));
            let size = io::copy(&mut entry.take(left.saturating_add(1)), &mut io::sink()).map_err(damaged_stream)?;
            left = left.checked_sub(size).ok_or(ReadError::too_large(max_bytes))?;
        }
        catch_panic(|| match Xlsx::new(archive.into_inner()) {
            Ok(xlsx) => Ok(Self { xlsx, max_bytes }),
            Err(XlsxError::FileNotFound(_) | XlsxError::RelationshipNotFound | XlsxError::XmlEof("workbook")) => {
                Err(Cause::Archive { kind: "zip" }.into())
            }
            Err(error) => Err(damaged(error)),
        })
    }

    /// The visible worksheets.
    pub fn sheet_names(&self) -> Vec<String> {
        let visible = self.xlsx.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
        visible.filter(|sheet| sheet.typ == SheetType::WorkSheet).map(|sheet| sheet.name.clone()).collect()
    }

    /// Line N is row N, the first cell is column A, and all rows have the same width.
    pub fn csv(&mut self, name: &str) -> Result<Vec<u8>> {
        let sheet = catch_panic(|| self.cells(name))?;
        let extent = |axis: fn(&(u32, u32)) -> u32| {
            let mut last: Vec<_> = sheet.keys().map(|place| (axis(place), *place)).collect();
            last.sort_unstable();
            match last[..] {
                [.., (other, _), (far, (row, column))] if far - other > other.max(MAX_GAP) => {
                    Err(Cause::FarCell { column: u64::from(column) + 1 }.at(u64::from(row) + 1))
                }
                _ => Ok(last.last().map_or(0, |&(far, _)| u64::from(far) + 1)),
            }
        };
        let (rows, columns) = (extent(|place| place.0)?, extent(|place| place.1)?);
        ensure!(rows.saturating_mul(columns) <= self.max_bytes, ReadError::too_large(self.max_bytes));
        let (mut cells, mut csv) = (sheet.into_iter().peekable(), Vec::new());
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            if let Some((_, text)) = cells.next_if(|cell| cell.0 == (row as u32, column as u32)) {
                write_cell(text.as_bytes(), &mut csv);
            }
            csv.push(if column + 1 < columns { b',' } else { b'\n' });
        }
        Ok(csv)
    }

    /// Each cell of a merged range gets the range's value, unless that is a title.
    fn cells(&mut self, name: &str) -> Result<Sheet> {
        let merged = self.xlsx.merge_cells_by_sheet_name(name).map_err(damaged)?;
        let (mut sheet, mut bytes, max_bytes) = (Sheet::new(), 0, self.max_bytes);
        // A cell takes about 64 bytes beside its text.
        let mut insert = |sheet: &mut Sheet, place, text: &str| {
            bytes += 64 + text.len() as u64;
            sheet.insert(place, text.into());
            if bytes <= max_bytes { Ok(()) } else { Err(ReadError::too_large(max_bytes)) }
        };
        let mut cells = self.xlsx.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let [row, column] = [cell.pos.0, cell.pos.1].map(|index| u64::from(index) + 1);
            ensure!(cell.value != DataRef::Empty || cell.formula.is_none(), Cause::Uncalculated { column }.at(row));
            let text = Data::from(cell.value).to_string();
            if !text.is_empty() {
                insert(&mut sheet, cell.pos, &text)?;
            }
        }
        for calamine::Dimensions { start, end } in merged {
            let Some(text) = sheet.get(&start).cloned() else { continue };
            let is_alone = sheet.range((start.0, 0)..=(start.0, u32::MAX)).nth(1).is_none();
            if !(is_alone && text.chars().filter(|letter| letter.is_alphabetic()).count() > 1) {
                let mut places = (start.0..=end.0).flat_map(|row| (start.1..=end.1).map(move |column| (row, column)));
                places.try_for_each(|place| insert(&mut sheet, place, &text))?;
            }
        }
        Ok(sheet)
    }
}

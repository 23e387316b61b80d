//! Maps of the Moving AI benchmarks (Sturtevant 2012): `type`, `height`, `width` and `map` lines, then the rows.

use super::plain::{Cut, Layout};
use super::table::{Kind, Table, shape};
use crate::grid::Shape;
use crate::read::ReadError;
use crate::read::number::count;
use crate::read::problem::{Cause, Part, expected};
use crate::read::text::Lines;

pub(super) fn read(lines: Lines<'_>) -> Result<Table, ReadError> {
    let find = |key: &str| {
        let mut header = lines
            .filled()
            .take(4)
            .map(|line| (line.text.split_once([' ', '\t']).unwrap_or((line.text, "")), line.number));
        let found =
            header.find(|((word, _), _)| word.eq_ignore_ascii_case(key)).map(|((_, rest), line)| (rest.trim(), line));
        found.ok_or_else(|| expected(Part::MapHeader, "").at_line(lines.line))
    };
    let ((height, line), (width, width_line), (_, last)) = (find("height")?, find("width")?, find("map")?);
    let declared = shape(&[count(height, line)?, count(width, width_line)?], Shape::MAX_CELLS)
        .map_err(|error| error.at_line(line))?;
    let layout =
        Layout { cut: Cut::Trimmed, width: declared.columns(), skipped: 0, has_blank_cells: false, pads: false };
    let table = layout.read(lines.skip_to(last + 1))?;
    let (things, found, declared) = (Part::Rows, table.shape.rows() as u64, declared.rows() as u64);
    match table.lines.line_of(declared as usize) {
        _ if found < declared => Err(Cause::TooFew { things, found, declared, line }.at(line)),
        Some(extra) if found > declared => Err(Cause::TooMany { things, declared, line }.at(extra)),
        _ => Ok(Table { kind: Kind::Terrain, ..table }),
    }
}

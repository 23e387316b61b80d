//! A first column that only numbers the rows, as pandas, R and spreadsheets add.

use super::columns::stem;
use super::number::{is_number, looks_like_weight};
use super::sample::{Row, counts_rows};

/// Names that an index may have.
const NAMES: [&str; 9] = ["id", "index", "no", "row", "edge", "번호", "순번", "연번", "순서"];

/// `header` with an empty name for the index, if it has none for it.
pub(super) fn aligned<'t>(header: &Row<'t>, data: &[Row<'_>]) -> Row<'t> {
    let corner = header.lacks_index_name(data).then(|| "".into());
    Row { cells: corner.into_iter().chain(header.cells.iter().cloned()).collect(), ..*header }
}

/// Whether an [`aligned`] header has an index, and `needed` columns beside it.
pub(super) fn is_under(header: &Row<'_>, data: &[Row<'_>], needed: usize) -> bool {
    let name = stem(header.cell(0));
    header.width() > needed
        && (name.is_empty() || name == "unnamed0" || NAMES.contains(&name.as_str()) && counts_rows(data, 0))
}

/// Whether a table without a header numbers its rows before two columns of names, which share some.
pub(super) fn is_bare(data: &[Row<'_>]) -> bool {
    let is_name = |cell: &str| !cell.is_empty() && !is_number(cell) && !looks_like_weight(cell);
    counts_rows(data, 0)
        && data.iter().all(|row| is_name(row.cell(1)) && is_name(row.cell(2)))
        && data.iter().any(|row| data.iter().any(|other| other.cell(1) == row.cell(2)))
}

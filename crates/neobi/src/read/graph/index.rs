//! A first column that only numbers the rows, as pandas, R and spreadsheets add.

use super::columns::{names_weight, stem};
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
    // `id,friend,km` has no column to spare.
    let weights = usize::from(!name.is_empty() && header.cells.last().is_some_and(|last| is_measure(last)));
    header.width() > needed + weights
        && (name.is_empty() || name == "unnamed0" || NAMES.contains(&name.as_str()) && counts_rows(data, 0))
}

fn is_measure(name: &str) -> bool {
    let measures = ["w", "cost", "distance", "dist", "length", "time", "km", "score", "거리", "비용", "시간"];
    names_weight(name) || measures.contains(&stem(name).as_str())
}

/// Whether a table without a header numbers its rows before two columns of names, which share some.
pub(super) fn is_bare(data: &[Row<'_>]) -> bool {
    let is_name = |cell: &str| !cell.is_empty() && !is_number(cell) && !looks_like_weight(cell);
    counts_rows(data, 0)
        && data.iter().all(|row| is_name(row.cell(1)) && is_name(row.cell(2)))
        && data.iter().any(|row| data.iter().any(|other| other.cell(1) == row.cell(2)))
}

//! Which columns of a table hold the ends of its edges, and which says their direction.

use foldhash::HashSet;

use super::table::{Table, count_up, is_numeric};
use super::{ask, columns};
use crate::read::ReadError;
use crate::read::number::whole_id;
use crate::read::problem::{Cause, Doubt};

/// Pairs of columns are compared among the first so many.
const MAX_COLUMNS: usize = 12;

/// The columns that are named as ends, else the first two, unless another pair could be meant.
pub(super) fn find(table: &Table<'_>, width: usize) -> Result<[usize; 2], ReadError> {
    let (first, names, rows) = (table.first_column(), table.names(), table.rows.len());
    let values: Vec<HashSet<&str>> = (0..width.max(first + 3))
        .map(|column| table.column(column).filter(|cell| !cell.is_empty()).collect())
        .collect();
    let (usual, is_number) = ([first, first + 1], |column| is_numeric(&table.rows, column));
    // The share of the smaller column's values that the other has too.
    let overlap = |[one, other]: [usize; 2]| {
        values[one].intersection(&values[other]).count() as f64
            / values[one].len().min(values[other].len()).max(1) as f64
    };
    let holds_names = |column: usize| !is_number(column) || values[column].iter().all(|cell| whole_id(cell).is_some());
    let is_shared = |pair: [usize; 2]| pair.into_iter().all(holds_names) && overlap(pair) >= 0.25;

    let named = columns::ends(&names);
    if let Some(ends) = named.filter(|ends| {
        ends.is_certain || is_shared(ends.columns) && (ends.columns[0] <= first + 1 || overlap(usual) == 0.0)
    }) {
        return Ok(ends.columns);
    }
    let (is_counter, after) = (rows > 1 && width > first + 2 && count_up(table.column(first)), [first + 1, first + 2]);
    if is_counter && !after.into_iter().any(is_number) && is_shared(after) {
        return Ok(after);
    }
    let are_flags =
        usual.iter().flat_map(|&column| &values[column]).all(|&cell| whole_id(cell).is_some_and(|id| id < 2));
    let are_axes = usual.iter().all(|&column| names.get(column).is_some_and(|name| columns::is_coordinate(name)));
    if width > first + 3 && (are_flags && rows > 2 || are_axes || names.is_empty() && rows < 3) {
        return Err(Cause::NoEdgeRows.at(table.line()).or_with(columns::as_ends(&names, usual)));
    }

    let is_chain = table
        .rows
        .iter()
        .all(|row| whole_id(row.cell(first)).map(|id| id.wrapping_add(1)) == whole_id(row.cell(first + 1)));
    let is_index = is_counter && !is_chain && (rows >= 8 || !names.is_empty());
    let is_rival = |pair: [usize; 2]| match pair.map(is_number) {
        _ if pair == usual || pair.iter().any(|&column| values[column].len() < 2) || !is_shared(pair) => false,
        [false, false] => overlap(usual) == 0.0 || names.is_empty() && pair[0] < first + 2,
        _ if pair[0] == first => !is_number(first + 1),
        _ => is_index || overlap(usual) == 0.0 && !names.is_empty(),
    };
    let mut pairs = (first..width.min(MAX_COLUMNS))
        .flat_map(|one| (one + 1..width.min(MAX_COLUMNS)).map(move |other| [one, other]));
    // In `a likes b` the second column is one relation, and beside `friend1` there is a `friend2`.
    let is_relation = width == first + 3
        && !after.into_iter().any(is_number)
        && values[first + 1].len() == 1
        && values[first + 2].len() > 1;
    let twin = named.map(|ends| ends.columns).filter(|twins| twins[0] == first + 1).map(|twins| [first, twins[1]]);
    match pairs.find(|&pair| is_rival(pair)).or(twin).or(is_relation.then_some([first, first + 2])) {
        Some(rival) => Err(ask(Doubt::Ends, [rival, usual].map(|pair| columns::as_ends(&names, pair)))),
        None => Ok(usual),
    }
}

//! Which columns of a table hold the ends of its edges.

use super::*;

/// Pairs of columns are compared among the first so many.
const MAX_COLUMNS: usize = 12;

/// The columns that are named as ends, else the first two, unless another pair could be meant.
pub fn find(table: &Table<'_>, width: usize) -> Result<[usize; 2]> {
    let (first, names, rows) = (table.first_column(), table.names(), table.rows.len());
    let distinct = |column| HashSet::from_iter(table.column(column).filter(|cell| !cell.is_empty()));
    let values: Vec<HashSet<&str>> = (0..width.max(first + 3)).map(distinct).collect();
    let (usual @ [_, second], after) = ([first, first + 1], [first + 1, first + 2]);
    let has_numbers = |column| is_numeric(&table.rows, column);
    let shared = |[one, other]: [usize; 2]| values[one].intersection(&values[other]).count();
    let holds_names =
        |column: usize| !has_numbers(column) || values[column].iter().all(|cell| whole_id(cell).is_some());
    let fewest = |[one, other]: [usize; 2]| values[one].len().min(values[other].len());
    let is_shared = |pair: [usize; 2]| pair.into_iter().all(holds_names) && 4 * shared(pair) >= fewest(pair).max(1);

    let (named, is_usual_apart) = (columns::ends(&names), shared(usual) == 0);
    let is_likely = |pair: [usize; 2]| is_shared(pair) && (pair[0] <= second || is_usual_apart);
    let is_counter = rows > 1 && width > first + 2 && count_up(table.column(first));
    let are_words_after = !after.into_iter().any(has_numbers);
    if let Some(ends) = named.filter(|ends| ends.is_certain || is_likely(ends.columns)) {
        return Ok(ends.columns);
    } else if is_counter && are_words_after && is_shared(after) {
        return Ok(after);
    }
    let are_flags = usual.iter().flat_map(|&at| &values[at]).all(|&cell| whole_id(cell).is_some_and(|id| id < 2));
    let are_axes = usual.iter().all(|&column| names.get(column).is_some_and(|name| columns::is_coordinate(name)));
    let is_other_data = width > first + 3 && (are_flags && rows > 2 || are_axes || names.is_empty() && rows < 3);
    ensure!(!is_other_data, Cause::NoEdgeRows.at(table.line()).or_with(columns::as_ends(&names, usual)));

    let is_step = |row: &Row<'_>| whole_id(row.cell(first)).map(|id| id.wrapping_add(1)) == whole_id(row.cell(second));
    let is_index = is_counter && !table.rows.iter().all(is_step) && (rows >= 8 || !names.is_empty());
    let is_rival = |&pair: &[usize; 2]| match pair.map(has_numbers) {
        _ if pair == usual || fewest(pair) < 2 || !is_shared(pair) => false,
        [false, false] => is_usual_apart || names.is_empty() && pair[0] <= second,
        _ if pair[0] == first => !has_numbers(second),
        _ => is_index || is_usual_apart && !names.is_empty(),
    };
    let end = width.min(MAX_COLUMNS);
    let mut pairs = (first..end).flat_map(|one| (one + 1..end).map(move |other| [one, other]));
    // In `a likes b` the second column is one relation, and beside `friend1` there is a `friend2`.
    let is_relation = width == first + 3 && are_words_after && values[second].len() == 1 && values[first + 2].len() > 1;
    let twin = named.map(|ends| ends.columns).filter(|twins| twins[0] == second).map(|twins| [first, twins[1]]);
    let Some(rival) = pairs.find(is_rival).or(twin).or(is_relation.then_some([first, first + 2])) else {
        return Ok(usual);
    };
    Err(Doubt::Ends.ask([]).or_with(columns::as_ends(&names, rival)).or_with(columns::as_ends(&names, usual)))
}

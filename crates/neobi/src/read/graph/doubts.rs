//! Files that parse as edges, and may yet mean something else. Each is refused, or gets a note.

use super::chunk::all_ends;
use super::columns::{end_named, named_ends, stem};
use super::fields::Passage;
use super::job::{Job, MOST_TITLES, Parsed};
use super::number::{is_number, looks_like_weight};
use super::outline;
use super::sample::Row;
use crate::read::{Note, ReadError, quote};

/// The refusal of an adjacency matrix that begins on `line`.
pub(super) fn matrix_refusal(line: u64) -> ReadError {
    ReadError::new("this looks like an adjacency matrix, which is not read").at_line(line).with_remedy(
        "list its edges, as numpy.argwhere does, or save it with scipy.io.mmwrite as a sparse matrix; \
         if each row is an edge, give --source-column 1",
    )
}

/// Whether `data`, the first rows of a table, are square and hold what an adjacency matrix does.
fn is_matrix(header: Option<&Row<'_>>, data: &[Row<'_>], has_more: bool) -> bool {
    // pandas and Gephi put the names of the vertices both above the columns and before the rows.
    if let Some(header) = header
        && header.width() > 2
        && data.len() > 1
        && data.iter().zip(&header.cells[1..]).all(|(row, name)| row.cell(0) == name)
        && (has_more || data.len() + 1 == header.width())
        && (header.width() > 3 || !is_number(header.cell(1)))
    {
        return true;
    }
    let width = data.first().map_or(0, Row::width);
    let is_square = width == data.len() || has_more && width > data.len();
    let value = |row: &Row<'_>, column: usize| row.cell(column).parse::<f64>().ok();
    let is_flag = |row: &Row<'_>| (0..width).all(|column| matches!(value(row, column), Some(0.0 | 1.0)));
    width >= 3
        && is_square
        && data.iter().all(|row| row.width() == width)
        && ((0..).zip(data).all(|(place, row)| value(row, place) == Some(0.0)) || data.iter().all(is_flag))
}

/// Refuses a matrix, unless it is as likely to be three weighted edges.
fn check_matrix(
    job: &mut Job<'_, '_>,
    header: Option<&Row<'_>>,
    data: &[Row<'_>],
    has_more: bool,
) -> Result<(), ReadError> {
    let Some(first) = data.first().filter(|_| is_matrix(header, data, has_more)) else { return Ok(()) };
    if header.is_some() || first.width() > 3 {
        return Err(matrix_refusal(header.unwrap_or(first).line));
    }
    job.note(first.line, "read these rows as three edges; an adjacency matrix is not read");
    Ok(())
}

/// Looks for a matrix in the list of lists at `start`.
pub(super) fn check_lists(job: &mut Job<'_, '_>, start: Passage<'_>) -> Result<(), ReadError> {
    let (rows, is_cut) = outline::square_rows(start);
    if job.options.chooses_ends() { Ok(()) } else { check_matrix(job, None, &rows, is_cut && !job.source.is_whole()) }
}

/// Looks at the shape of the first rows, unless the caller has said where an edge's ends are.
pub(super) fn check_shape(job: &mut Job<'_, '_>, header: Option<&Row<'_>>, data: &[Row<'_>]) -> Result<(), ReadError> {
    let (Some(first), Some(last)) = (data.first(), data.last()) else { return Ok(()) };
    if job.options.chooses_ends() {
        return Ok(());
    }
    let has_more = !job.source.is_whole() || last.rest.contents().next().is_some();
    check_matrix(job, header, data, has_more)?;
    if header.is_some() || first.width() <= 3 + usize::from(first.has_link()) || !looks_like_weight(first.cell(2)) {
        return Ok(());
    }
    let is_ragged = data.iter().any(|row| row.width() != first.width());
    if is_ragged && data.iter().all(Row::is_whole_numbers) && job.options.format.is_none() {
        return Err(ReadError::new("the rows differ in length, so they could be edges or lists of neighbours")
            .at_line(first.line)
            .with_remedy("say which with --format edges, or --format adjacency or metis"));
    }
    if job.options.weight_column.is_none() {
        job.note(first.line, "read each row as one edge, and ignored the cells after its third");
    }
    Ok(())
}

/// Refuses an object of columns, as pandas writes by default, which parses as an object of neighbours.
pub(super) fn check_keys(job: &mut Job<'_, '_>, parsed: &Parsed, start: Passage<'_>) -> Result<(), ReadError> {
    let keys = outline::first_keys(start);
    let vertices: Vec<u32> = keys.iter().take(3).filter_map(|key| parsed.names.find(key)).collect();
    if keys.is_empty() || all_ends(&parsed.chunks).any(|[_, neighbour]| vertices.contains(&neighbour)) {
        return Ok(());
    }
    // One column can be longer than the head of the file.
    let is_cut = keys.len() == 1 && !job.source.is_whole() && end_named(&keys[0]).is_some();
    if named_ends(&keys).is_some() || is_cut || keys[0] == "columns" {
        return Err(ReadError::new("the keys of this object look like the columns of a table").at_line(start.line).with_remedy(
            "write a list of edges, as to_json(orient='records') does; if they are vertices, give --format adjacency",
        ));
    }
    if (2..=3).contains(&keys.len()) {
        job.note(start.line, format!("took each key, such as {}, as a vertex and not as a column", quote(&keys[0])));
    }
    Ok(())
}

/// Gephi says in each row whether its edge is directed.
pub(super) fn note_directed_rows(job: &mut Job<'_, '_>, header: &Row<'_>, data: &[Row<'_>]) {
    if job.options.direction.is_none()
        && let Some(column) = header.cells.iter().position(|name| stem(name) == "type")
        && let Some(row) = data.iter().find(|row| row.cell(column).eq_ignore_ascii_case("directed"))
    {
        job.note(row.line, "edges are undirected in spite of their type; --directed makes them one-way");
    }
}

/// SNAP counts the edges in a comment. People cut such files short on purpose, so too few edges are no error.
pub(super) fn note_missing_edges(job: &mut Job<'_, '_>, mut head: Passage<'_>, found: u64) {
    let lines = std::iter::from_fn(|| head.next_line()).take(MOST_TITLES);
    let declared = lines.filter(|(_, text)| text.starts_with('#')).find_map(|(line, text)| {
        Some((line, text.split_once("Edges:")?.1.split_whitespace().next()?.parse::<u64>().ok()?))
    });
    if let Some((line, declared)) = declared.filter(|&(_, declared)| found < declared) {
        let text = format!("this comment counts {declared} edges, and the file has {found}; it may be truncated");
        job.notes.push(Note::new(text).at_line(line));
    }
}

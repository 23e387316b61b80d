//! Files that parse as edges, and may yet mean something else. Each is refused, or gets a note.

use super::chunk::{all_ends, count_edges};
use super::columns::{end_named, named_ends, stem};
use super::fields::Passage;
use super::format::Format;
use super::job::{Job, MOST_TITLES, Parsed};
use super::number::{canonical, is_number, looks_like_weight};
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

/// Looks at the shape of the first rows, unless the caller has said where an edge's ends are.
pub(super) fn check_shape(job: &mut Job<'_, '_>, header: Option<&Row<'_>>, data: &[Row<'_>]) -> Result<(), ReadError> {
    let (Some(first), Some(last)) = (data.first(), data.last()) else { return Ok(()) };
    if job.options.source_column.is_some() || job.options.target_column.is_some() {
        return Ok(());
    }
    let has_more = !job.source.is_whole() || last.rest.contents().next().is_some();
    if is_matrix(header, data, has_more) {
        if header.is_some() || first.width() > 3 {
            return Err(matrix_refusal(header.unwrap_or(first).line));
        }
        job.note(first.line, "read these rows as three edges; an adjacency matrix is not read");
    }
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

/// The numbers of `row`, if it has the form of counts: `n m`, or `n m start` above rows of two.
pub(super) fn counts_in(row: &Row<'_>, data: &[Row<'_>]) -> Option<(u64, u64)> {
    let mut numbers = row.filled().map(canonical);
    let is_short =
        row.filled().count() == 2 || data.len() > 1 && data[1..].iter().all(|other| other.width() < row.width());
    is_short.then(|| numbers.next()?.zip(numbers.next()?))?
}

/// Refuses a first edge that could as well be counts or column names. Only the whole file can show that.
pub(super) fn check_first_edge(
    job: &mut Job<'_, '_>,
    parsed: &Parsed,
    first: &Row<'_>,
    data: &[Row<'_>],
    kind: Format,
) -> Result<(), ReadError> {
    let refuse = |other: &str, flag: &str| {
        Err(ReadError::new(format!("{} could be {other} or an edge", quote(&first.text())))
            .at_line(first.line)
            .with_remedy(format!("say which with --header {flag} or --header none")))
    };
    let others = || all_ends(&parsed.chunks).skip(1).flatten();
    let other_count = count_edges(&parsed.chunks).saturating_sub(1);
    if let Some((vertices, edges)) = counts_in(first, data)
        && edges == other_count
        && others().max().is_none_or(|last| parsed.names.number(last).is_some_and(|id| id <= vertices))
    {
        return refuse("the counts of vertices and edges", "counts");
    }
    let has_text_names = parsed.names.number(0).is_none();
    let is_text = has_text_names && !first.has_link() && !first.begins_with_numbers();
    let ends = all_ends(&parsed.chunks).next().unwrap_or_default();
    if is_text && !others().any(|vertex| ends.contains(&vertex)) {
        if kind != Format::Edges && !first.filled().skip(2).any(looks_like_weight) {
            return refuse("column names", "names");
        }
        if other_count >= 2 {
            let text = quote(&first.text());
            job.note(
                first.line,
                format!("read {text} as an edge, though its names never recur; --header names skips it"),
            );
        }
    }
    Ok(())
}

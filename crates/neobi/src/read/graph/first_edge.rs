//! A first edge that could as well be counts or column names. Only the whole file can show that.

use super::chunk::{all_ends, count_edges};
use super::format::Format;
use super::job::{Job, Parsed};
use super::number::{canonical, is_number, looks_like_weight};
use super::sample::Row;
use crate::read::{ReadError, quote};

/// Whether the first of `data` has the form of counts: `n m`, or `n m start` above shorter rows.
pub(super) fn has_form_of_counts(data: &[Row<'_>]) -> bool {
    let [first, below @ ..] = data else { return false };
    let is_short =
        first.filled().count() == 2 || !below.is_empty() && below.iter().all(|row| row.width() < first.width());
    is_short && numbers(first).is_some()
}

fn numbers(row: &Row<'_>) -> Option<(u64, u64)> {
    let mut numbers = row.filled().map(canonical);
    numbers.next()?.zip(numbers.next()?)
}

fn refusal(first: &Row<'_>, other: &str, flags: [&str; 2]) -> ReadError {
    ReadError::new(format!("{} could be {other} or an edge", quote(&first.text())))
        .at_line(first.line)
        .with_remedy(format!("say which with --header {} or --header {}", flags[0], flags[1]))
}

/// Refuses a first row that fits the rest as counts. Where it is more likely an edge, it gets a note.
pub(super) fn check_counts(
    job: &mut Job<'_, '_>,
    parsed: &Parsed,
    data: &[Row<'_>],
    header: Option<&Row<'_>>,
) -> Result<(), ReadError> {
    let Some((first, (vertices, edges))) = data.first().and_then(|first| Some((first, numbers(first)?))) else {
        return Ok(());
    };
    let last = || all_ends(&parsed.chunks).skip(1).flatten().max();
    if edges != count_edges(&parsed.chunks).saturating_sub(1)
        || last().is_some_and(|last| parsed.names.number(last).is_none_or(|id| id > vertices))
    {
        return Ok(());
    }
    // `n m start` is as wide as a weighted edge, but m is no vertex if it is above n.
    let has_start = first.width() == 3 && canonical(first.cell(2)).is_some_and(|start| start <= vertices) && edges > 1;
    let is_short_name = |word: &str| word.len() == 1 || word.bytes().all(|letter| letter.is_ascii_lowercase());
    let is_under_names = header.is_some_and(|header| header.filled().all(is_short_name));
    if !is_under_names && (has_form_of_counts(data) || has_start && edges > vertices) {
        let as_edge = if header.is_some() { "names" } else { "none" };
        return Err(refusal(first, "the counts of vertices and edges", ["counts", as_edge]));
    }
    if has_start || has_form_of_counts(data) {
        let text = quote(&first.text());
        job.note(first.line, format!("read {text} as an edge; if it counts vertices and edges, give --header counts"));
    }
    Ok(())
}

/// Refuses or notes a first row whose names never recur.
pub(super) fn check_names(
    job: &mut Job<'_, '_>,
    parsed: &Parsed,
    data: &[Row<'_>],
    kind: Format,
) -> Result<(), ReadError> {
    let [first, below @ ..] = data else { return Ok(()) };
    let is_numbering = first.numbers_columns() && below.iter().all(|row| !row.filled().take(2).any(is_number));
    let is_text = parsed.names.number(0).is_none() && !first.has_link() && !first.begins_with_numbers();
    let ends = all_ends(&parsed.chunks).next().unwrap_or_default();
    if !(is_text || is_numbering && !below.is_empty())
        || all_ends(&parsed.chunks).skip(1).flatten().any(|vertex| ends.contains(&vertex))
    {
        return Ok(());
    }
    if kind != Format::Edges && (is_numbering || !first.filled().skip(2).any(looks_like_weight)) {
        return Err(refusal(first, "column names", ["names", "none"]));
    }
    if count_edges(&parsed.chunks) > 2 {
        let text = quote(&first.text());
        job.note(first.line, format!("read {text} as an edge, though its names never recur; --header names skips it"));
    }
    Ok(())
}

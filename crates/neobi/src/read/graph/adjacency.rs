//! Adjacency lists: on each line a vertex, a colon, and its neighbours.

use std::borrow::Cow;

use super::chunk::Collector;
use super::fields::{Passage, Separator, split_at_blanks};
use super::job::{Job, Parsed};
use super::number::is_digits;
use crate::graph::Direction;
use crate::read::{ReadError, quote};

const SAMPLE_LINES: usize = 200;

/// The vertex and its neighbours, if the line's colon is not part of a name, as it is in `wd:Q42` or in a URL.
fn split_clearly(line: &str) -> Option<(&str, &str)> {
    let mut splits = line.match_indices(':').map(|(at, _)| (&line[..at], &line[at + 1..]));
    let after_number = line.split_once(':').filter(|(vertex, rest)| is_digits(vertex) && !rest.contains(':'));
    let (vertex, neighbours) =
        after_number.or_else(|| splits.find(|(_, rest)| rest.is_empty() || rest.starts_with([' ', '\t', '['])))?;
    let vertex = vertex.trim();
    (!vertex.is_empty() && !vertex.contains(['{', '\t', '#']) && vertex.matches('"').count() % 2 == 0)
        .then_some((vertex, neighbours))
}

fn split(line: &str) -> Option<(&str, &str)> {
    split_clearly(line).or_else(|| line.split_once(':'))
}

/// Whether the lines of `head`, below any title, are of the form `vertex: neighbours`.
pub(super) fn recognises(head: Passage<'_>) -> bool {
    let lines: Vec<&str> = head.contents().take(SAMPLE_LINES).map(|(_, text)| text).collect();
    let lists = |lines: &[&str]| {
        lines.iter().filter_map(|line| split_clearly(line)).filter(|(vertex, _)| !vertex.contains([',', ';'])).count()
    };
    let lower = &lines[lines.len() / 2..];
    2 * lists(&lines) > lines.len() || !lower.is_empty() && lists(lower) == lower.len()
}

pub(super) fn read(job: &mut Job<'_, '_>) -> Result<Parsed, ReadError> {
    let mut body = job.source.head();
    if job.options.weighted {
        return Err(ReadError::new("an adjacency list has no weights")
            .at_line(body.next_content().map_or(1, |(line, _)| line))
            .with_remedy("leave out --weighted"));
    }
    // Without colons, as networkx writes them, the first name on a line is the vertex.
    let has_colons =
        recognises(body) || body.contents().take(SAMPLE_LINES).all(|(_, text)| text.matches(':').count() == 1);
    if has_colons {
        skip_titles(job, &mut body);
    }
    let (chunks, _) = job.source.parse(body, None, &job.interner, |passage, collector| {
        passage.check_row_lengths()?;
        let mut names = Vec::new();
        passage.contents().try_for_each(|(line, text)| {
            take_line(text, has_colons, &mut names, collector).map_err(|error| error.at_line(line))
        })
    })?;
    let mut parsed = job.number(chunks, Direction::Undirected)?;
    parsed.lists_neighbours = true;
    Ok(parsed)
}

/// Skips the lines above the first list: those without a colon, and text like `Graph:` above numbers.
fn skip_titles(job: &mut Job<'_, '_>, body: &mut Passage<'_>) {
    let is_numbered = |text: &str| split(text).is_some_and(|(vertex, _)| is_digits(vertex));
    let mut rest = *body;
    while let Some((line, text)) = rest.next_content() {
        let is_title = split(text).is_none_or(|(vertex, _)| {
            let mut below = rest.contents().take(SAMPLE_LINES).peekable();
            !is_digits(vertex)
                && below.peek().is_some()
                && below.all(|(_, text)| is_numbered(text) && !text.contains(vertex))
        });
        if !is_title {
            return;
        }
        job.note_title(line, text);
        *body = rest;
    }
}

/// A name without the single quotes that Python prints, or the spaces around it.
fn unquote(name: &str) -> &str {
    name.strip_prefix('\'').and_then(|name| name.strip_suffix('\'')).unwrap_or(name).trim()
}

fn take_line<'t>(
    text: &'t str,
    has_colons: bool,
    names: &mut Vec<Cow<'t, str>>,
    collector: &mut Collector<'_>,
) -> Result<(), ReadError> {
    names.clear();
    let mut list = text;
    let mut vertex = None;
    if has_colons {
        let named = split(text).map(|(before, after)| (unquote(before.trim().trim_matches('"')), after));
        let (name, after) = named.filter(|(name, _)| !name.is_empty()).ok_or_else(|| {
            ReadError::new(format!("{} does not begin with a vertex and a colon", quote(text)))
                .with_remedy("write each line as `vertex: neighbours`")
        })?;
        vertex = Some(name);
        list = after.split(" #").next().unwrap_or("").trim().trim_end_matches(',');
    }
    let bracketed = list.strip_prefix(['[', '{']).and_then(|list| list.strip_suffix([']', '}']));
    let list = bracketed.unwrap_or(list);
    if list.starts_with(['(', '[']) {
        return Err(ReadError::new("the neighbours have brackets of their own")
            .with_remedy("for weights, write a list of edges: `source target weight`"));
    }
    match b",;".iter().find(|mark| list.as_bytes().contains(mark)) {
        Some(&mark) => _ = Passage { text: list, line: 1 }.next_row(Separator::Mark(mark), names)?,
        None => split_at_blanks(list, names),
    }
    let mut names = names.iter().map(|name| unquote(name)).filter(|name| !name.is_empty()).peekable();
    let Some(vertex) = vertex.or_else(|| names.next()) else { return Ok(()) };
    if names.peek().is_none() {
        collector.declare(vertex);
    }
    names.for_each(|neighbour| collector.push(vertex, neighbour));
    Ok(())
}

//! DIMACS: `p sp n m` above arcs `a u v w`, or `p edge n m` above edges `e u v`. PACE's files leave out the letter.

use super::chunk::{Costs, count_edges};
use super::counts::Counts;
use super::format::Parser;
use super::job::{Job, Parsed};
use super::table::Layout;
use crate::graph::Direction;
use crate::read::ReadError;
use crate::read::cells::contents;
use crate::read::number::{count, is_digits};
use crate::read::problem::{Cause, Part, expected};
use crate::read::text::{Line, Lines};

pub(super) const PARSER: Parser =
    Parser { opens: |lines| first(lines).and_then(problem).is_some(), read, streams: true };

fn first(lines: Lines<'_>) -> Option<Line<'_>> {
    contents(lines).find(|line| line.text.split_whitespace().next() != Some("c"))
}

/// The kind and the two counts of a problem line.
fn problem(line: Line<'_>) -> Option<[&str; 3]> {
    match line.text.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        ["p", kind, vertices, edges] if kind.len() > 1 && !is_digits(kind) && is_digits(vertices) => {
            Some([kind, vertices, edges])
        }
        _ => None,
    }
}

fn read(job: &mut Job<'_, '_>, lines: Lines<'_>) -> Result<Parsed, ReadError> {
    job.refuse_columns()?;
    let line = first(lines).ok_or(Cause::EmptyGraph)?;
    let [kind, vertices, edges] =
        problem(line).ok_or_else(|| expected(Part::ProblemLine, line.text).at_line(line.number))?;
    let (line, body) = (line.number, lines.skip_to(line.number + 1));
    let (tag, direction) = match kind {
        "sp" => (Some('a'), Direction::Directed),
        "edge" | "edges" | "col" => (Some('e'), Direction::Undirected),
        "tw" | "td" | "cep" | "ds" | "tww" | "tdp" => (None, Direction::Undirected),
        _ => return Err(expected(Part::ProblemKind, kind).at_line(line)),
    };
    let mut counts = Counts::new(count(vertices, line)?, Some(count(edges, line)?), line)?;
    let at = usize::from(tag.is_some());
    // An `n` line colours or weighs a vertex.
    let (remarks, ids) = (&['c', 'n'], Some(counts.ids()));
    let layout =
        Layout { ends: [at, at + 1], weight: Some(at + 2), widths: [0, at + 3], tag, remarks, ids, ..Layout::PLAIN };
    let layout = Layout { costs: if kind == "sp" { Costs::Chosen } else { Costs::None }, ..layout };
    let chunks = layout.with_width_of_first(body).chunks(job, body)?;
    // Some of the colouring benchmarks count both directions of each edge.
    if direction == Direction::Undirected && counts.edges == Some(2 * count_edges(&chunks)) {
        counts.edges = None;
    }
    counts.check(job, &chunks)?;
    Ok(Parsed::new(chunks, counts.ids().names(), direction))
}

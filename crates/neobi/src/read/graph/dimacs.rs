//! DIMACS: `p sp n m` above arcs `a u v w`, or `p edge n m` above edges `e u v`.

use super::declared::Counts;
use super::job::{Job, Parsed};
use super::number::{count, is_digits};
use super::rows::RowFormat;
use crate::graph::Direction;
use crate::read::{ReadError, quote};

/// The kind and the two counts of a problem line.
pub(super) fn problem_line(line: &str) -> Option<[&str; 3]> {
    match line.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        ["p", kind, vertices, edges] if !is_digits(kind) => Some([kind, vertices, edges]),
        _ => None,
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    line.split_whitespace().next() == Some("c")
}

pub(super) fn read(job: &mut Job<'_, '_>) -> Result<Parsed, ReadError> {
    let mut body = job.source.head();
    let Some((line, [kind, vertices, edges])) = job.skip_to(&mut body, problem_line, is_comment) else {
        return Err(ReadError::new("the problem line `p sp VERTICES ARCS` is missing")
            .at_line(body.contents().find(|(_, text)| !is_comment(text)).map_or(1, |(line, _)| line))
            .with_remedy("put it above the arcs; if this is a list of edges, give --format edges"));
    };
    let (tag, direction) = match kind {
        "sp" => ("a", Direction::Directed),
        "edge" | "edges" | "col" => ("e", Direction::Undirected),
        _ => {
            let error = ReadError::new(format!("DIMACS problems of the kind {} are not read", quote(kind)));
            return Err(error.at_line(line).with_remedy("the kinds are sp and edge"));
        }
    };
    let counts = Counts::new(count(vertices, "vertices", line)?, Some(count(edges, "edges", line)?), line)?;
    let format = RowFormat {
        source: 1,
        target: 2,
        weight: Some(3),
        width: 4,
        fixed: Some((0, tag.to_owned())),
        is_remark: |first| first.starts_with('c'),
        ids: Some(counts.ids()),
        ..RowFormat::new(job.options.weighted)
    };
    let chunks = format.needing_cells_of_first(body).read(job.source, body, &job.interner)?;
    counts.check(&chunks, job.options.max_vertices)?;
    Ok(Parsed::new(chunks, counts.ids().names(), direction))
}

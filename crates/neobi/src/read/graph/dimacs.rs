//! DIMACS: `p sp n m` above arcs `a u v w`, or `p edge n m` above edges `e u v`. PACE's files leave out the letter.

use super::*;

pub fn opens(lines: Lines<'_>) -> bool {
    first(lines).and_then(problem).is_some()
}

fn first(lines: Lines<'_>) -> Option<Line<'_>> {
    contents(lines).find(|line| line.text.split_whitespace().next() != Some("c"))
}

/// The kind and the two counts of a problem line.
fn problem(line: Line<'_>) -> Option<[&str; 3]> {
    let ["p", kind, vertices, edges] = line.text.split_whitespace().take(5).collect::<Vec<_>>()[..] else {
        return None;
    };
    (kind.len() > 1 && !is_digits(kind) && is_digits(vertices)).then_some([kind, vertices, edges])
}

pub fn read(context: &Context<'_>, lines: Lines<'_>) -> Result<Parsed> {
    context.refuse_columns()?;
    let first @ Line { text, number: line } = first(lines).ok_or(Cause::EmptyGraph)?;
    let [kind, vertices, edges] = problem(first).ok_or_else(|| expected(Part::ProblemLine, text).at(line))?;
    let (tag, costs) = match kind {
        "sp" => (Some(b'a'), Costs::Chosen),
        "edge" | "edges" | "col" => (Some(b'e'), Costs::None),
        "tw" | "td" | "cep" | "ds" | "tww" | "tdp" => (None, Costs::None),
        _ => return Err(expected(Part::ProblemKind, kind).at(line)),
    };
    let mut counts = Counts::new(parse_count(vertices, line)?, Some(parse_count(edges, line)?), line)?;
    // An `n` line colours or weighs a vertex.
    let (at, comments) = (usize::from(tag.is_some()), &['c', 'n']);
    let (ends, weight, widths) = ([at, at + 1], Some(at + 2), [0, at + 3]);
    let rows = EdgeRows { ends, weight, widths, tag, costs, comments, ..EdgeRows::plain() };
    let chunks = rows.declared_chunks(context, lines.skip_to(line + 1), counts.ids)?;
    // Some of the colouring benchmarks count both directions of each edge.
    let doubled = counts.edges.take_if(|edges| kind != "sp" && *edges == 2 * count_edges(&chunks));
    let doubled = doubled.filter(|_| !reaches_end(&chunks, counts.ids.count));
    let mut parsed = Parsed { is_directed: kind == "sp", costs, ..counts.check(context, chunks)? };
    parsed.check_count(context.options, doubled.unwrap_or(0), line, Header::None).map(|()| parsed)
}

/// Whether the edges are in order by one of their ends, and come to the last vertices. The first half of such a list
/// lacks the last vertex, or stops at an edge from an early one.
fn reaches_end(chunks: &[Chunk], count: u32) -> bool {
    let is_sorted = |key: fn(u32, u32) -> u32| all_ends(chunks).map(|[one, other]| key(one, other)).is_sorted();
    (is_sorted(u32::min) || is_sorted(u32::max))
        && all_ends(chunks).flatten().any(|vertex| vertex + 1 == count)
        && all_ends(chunks).last().is_some_and(|[one, other]| one.min(other) >= count / 2)
}

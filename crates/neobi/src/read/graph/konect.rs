//! KONECT: `% sym|asym|bip WEIGHTS`, perhaps `% EDGES ROWS COLUMNS`, then rows of `u v [weight [time]]`, from 1.

use super::chunk::{all_ends, count_edges};
use super::counts::{Counts, IdRange};
use super::format::Parser;
use super::job::{Job, Parsed};
use super::table::Layout;
use crate::graph::Direction;
use crate::read::ReadError;
use crate::read::problem::{Part, Remark, expected};
use crate::read::sniff::columns;
use crate::read::sniff::weights::{self, Choice};
use crate::read::text::Lines;

pub(super) const PARSER: Parser = Parser { opens: |lines| kind(lines).is_some(), read, streams: true };

fn comment(lines: Lines<'_>, place: usize) -> Vec<&str> {
    let words = lines.filled().nth(place).and_then(|line| line.text.strip_prefix('%'));
    words.unwrap_or("").split_whitespace().take(4).collect()
}

fn kind(lines: Lines<'_>) -> Option<&str> {
    comment(lines, 0).first().copied().filter(|kind| ["sym", "asym", "bip"].contains(kind))
}

fn read(job: &mut Job<'_, '_>, lines: Lines<'_>) -> Result<Parsed, ReadError> {
    let kind = kind(lines).ok_or_else(|| expected(Part::KonectLine, "").at_line(lines.line))?;
    let declared: Vec<u32> = comment(lines, 1).iter().map_while(|word| word.parse().ok()).collect();
    let ends = columns::chosen(job.options, &[], 4, Ok([0, 1]))?;
    let Choice { column: weight, costs, .. } = weights::choose(job.options, &[], &[2], 4)?;
    let mut layout = Layout { ends, weight, costs, widths: [2, 4], remarks: &['%'], ..Layout::PLAIN };
    let mut parsed = if kind == "bip" {
        (layout.ids, layout.thins) = (Some(IdRange { first: 1, count: (1 << 30) - 1 }), false);
        let mut chunks = layout.chunks(job, lines)?;
        let side = |end: usize| all_ends(&chunks).map(|ends| ends[end] + 1).chain(declared.get(end + 1).copied()).max();
        let [left, right] = [0, 1].map(|end| side(end).unwrap_or(0));
        let counts = Counts::new(u64::from(left) + u64::from(right), None, lines.line)?;
        counts.check(job, &chunks)?;
        chunks.iter_mut().flat_map(|chunk| &mut chunk.edges.ends).for_each(|ends| ends[1] += left);
        let notes = vec![Remark::TwoSides { left }.at(lines.line)];
        Parsed { notes, ..Parsed::new(chunks, counts.ids().names(), Direction::Undirected) }
    } else {
        layout.read(job, lines, if kind == "asym" { Direction::Directed } else { Direction::Undirected })?
    };
    let (found, declared) = (count_edges(&parsed.chunks), declared.first().copied().unwrap_or(0).into());
    parsed.notes.extend((found < declared).then(|| Remark::FewerEdges { found, declared }.at(lines.line + 1)));
    Ok(parsed)
}

//! METIS: a header `n m [fmt [ncon]]`, then a line of neighbours for each vertex. An empty line is a vertex too.

use super::chunk::{Chunk, all_ends, count_edges};
use super::counts::Counts;
use super::format::Parser;
use super::job::{Job, Parsed};
use crate::graph::Direction;
use crate::read::ReadError;
use crate::read::cells::Splitter;
use crate::read::number::{Weight, count};
use crate::read::problem::{Cause, Part, expected};
use crate::read::text::{Line, Lines};

pub(super) const PARSER: Parser = Parser { opens: |_| false, read, streams: true };

struct Header {
    counts: Counts,
    /// How many numbers open each line: the vertex's size and its weights.
    skipped: usize,
    has_weights: bool,
}

fn is_row(line: &Line<'_>) -> bool {
    !line.text.trim_start().starts_with(['%', '#'])
}

pub(in crate::read) fn read(job: &mut Job<'_, '_>, lines: Lines<'_>) -> Result<Parsed, ReadError> {
    job.refuse_columns()?;
    let first = lines.filled().find(is_row).ok_or(Cause::EmptyGraph)?;
    let header = Header::parse(first)?;
    if job.options.weighted && !header.has_weights {
        return Err(Cause::NoWeights.at(first.number));
    }
    // Each block numbers its rows from 0, since those above it are not yet counted.
    let (mut chunks, rows) =
        job.parse_blocks(lines.skip_to(first.number + 1), &Splitter::BLANKS, |lines, collector| {
            lines.all().filter(is_row).try_fold(0, |row, line| {
                let parsed = header.parse_row(line, row, job.options.weighted, &mut collector.chunk);
                parsed.map(|()| row + 1).map_err(|error| error.at_line(line.number))
            })
        })?;
    header.check(job, &mut chunks, &rows)?;
    let parsed = Parsed::new(chunks, header.counts.ids().names(), Direction::Undirected);
    Ok(Parsed { lists_neighbours: true, edge_count: header.counts.edges, ..parsed })
}

impl Header {
    fn parse(Line { text, number: line }: Line<'_>) -> Result<Self, ReadError> {
        let words: Vec<&str> = text.split_whitespace().take(5).collect();
        let flags = u8::from_str_radix(words.get(2).unwrap_or(&"0"), 2).ok().filter(|&flags| flags < 8);
        let flags = flags.filter(|_| (2..=4).contains(&words.len()));
        let flags = flags.ok_or_else(|| expected(Part::MetisHeader, text).at_line(line))?;
        let constraints = words.get(3).map_or(Ok(1), |word| count(word, line))?;
        let vertex_weights = if flags & 2 == 0 { 0 } else { constraints.clamp(1, u32::MAX.into()) as usize };
        Ok(Self {
            counts: Counts::new(count(words[0], line)?, Some(count(words[1], line)?), line)?,
            skipped: vertex_weights.saturating_add(usize::from(flags & 4 != 0)),
            has_weights: flags & 1 != 0,
        })
    }

    fn parse_row(&self, line: Line<'_>, row: u32, weighted: bool, chunk: &mut Chunk) -> Result<(), ReadError> {
        let (first, mut words) = (chunk.len(), line.text.split_ascii_whitespace().skip(self.skipped));
        while let Some(neighbour) = words.next() {
            chunk.edges.ends.push([row, self.counts.ids().vertex(neighbour)?]);
            let weight = if self.has_weights { words.next().ok_or_else(|| expected(Part::Weight, ""))? } else { "" };
            if weighted {
                Weight::parse(weight)?.push_to(&mut chunk.edges.weights);
            }
        }
        if chunk.len() > first {
            chunk.mark_line(first, line.number, 0);
        }
        chunk.saw_weights = self.has_weights;
        Ok(())
    }

    /// Numbers the rows through the whole file, and holds them to the counts.
    fn check(&self, job: &Job<'_, '_>, chunks: &mut [Chunk], rows: &[u32]) -> Result<(), ReadError> {
        let (vertices, edges) = (u64::from(self.counts.vertices), self.counts.edges.unwrap_or(0));
        let mut above = 0;
        for (chunk, &rows) in chunks.iter_mut().zip(rows) {
            let surplus = chunk.edges.ends.partition_point(|&[row, _]| above + u64::from(row) < vertices);
            if surplus < chunk.len() {
                return Err(self
                    .counts
                    .miscount(Part::Vertices, vertices + 1, vertices)
                    .at_line(chunk.line_of(surplus)));
            }
            chunk.edges.ends.iter_mut().for_each(|[row, _]| *row += above as u32);
            above += u64::from(rows);
        }
        let (entries, twice) = (count_edges(chunks), edges.saturating_mul(2));
        let loops = || all_ends(chunks).filter(|[source, target]| source == target).count() as u64;
        let is_directed = job.options.direction == Some(Direction::Directed);
        let edges_fit = entries == twice || entries + loops() == twice || is_directed && entries == edges;
        match (job.source.is_cut, edges_fit) {
            (true, _) => Ok(()),
            // A last vertex without neighbours leaves no trace in a file that lacks its final line end.
            _ if above + u64::from(edges_fit) < vertices => {
                Err(self.counts.miscount(Part::Vertices, above, vertices).at_line(self.counts.line + above))
            }
            (_, false) => Err(Cause::MetisEdges { edges, entries }.at(self.counts.line)),
            (_, true) => Ok(()),
        }
    }
}

//! METIS: a header `n m [fmt [ncon]]`, then a line of neighbours for each vertex. An empty line is a vertex too.

use super::chunk::{Chunk, all_ends, count_edges};
use super::declared::Counts;
use super::fields::Passage;
use super::job::{Job, Parsed};
use super::number::{Weight, count, is_digits};
use crate::graph::Direction;
use crate::read::{ReadError, quote};

struct Header {
    counts: Counts,
    /// How many numbers open each line: the vertex's size and its weights.
    skipped: usize,
    has_weights: bool,
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(['%', '#'])
}

fn header_words(line: &str) -> Option<Vec<&str>> {
    let words: Vec<&str> = line.split_whitespace().take(5).collect();
    (!words.is_empty() && words.iter().all(|word| is_digits(word))).then_some(words)
}

/// Whether `head` is METIS and cannot be a list of edges, since its lines differ in length.
pub(super) fn recognises(mut head: Passage<'_>, is_whole: bool) -> bool {
    let first = std::iter::from_fn(|| head.next_content()).find(|(_, text)| !is_comment(text));
    let Some(Ok(header)) = first.and_then(|(line, text)| Some(Header::parse(&header_words(text)?, line))) else {
        return false;
    };
    let mut lengths = head.contents().take(1000).map(|(_, text)| text.split_whitespace().count());
    let first_length = lengths.next();
    let mut chunk = Chunk::default();
    if lengths.all(|length| Some(length) == first_length) {
        return false;
    }
    let Ok(rows) = header.parse_rows(head, false, &mut chunk) else { return false };
    if !is_whole {
        return rows < u64::from(header.counts.vertices) && chunk.len() as u64 > 2 * rows;
    }
    header.check(&mut [chunk], &[rows], head.line, false).is_ok()
}

pub(super) fn read(job: &mut Job<'_, '_>) -> Result<Parsed, ReadError> {
    let mut body = job.source.head();
    let (line, words) = job.skip_to(&mut body, header_words, is_comment).unwrap_or((1, Vec::new()));
    let header = Header::parse(&words, line)?;
    let weighted = job.options.weighted;
    if weighted && !header.has_weights {
        return Err(ReadError::new("the header declares no edge weights")
            .at_line(line)
            .with_remedy("leave out --weighted"));
    }
    let (mut chunks, rows) = job.source.parse(body, None, &job.interner, |passage, collector| {
        header.parse_rows(passage, weighted, &mut collector.chunk)
    })?;
    header.check(&mut chunks, &rows, line, job.options.direction == Some(Direction::Directed))?;
    let mut parsed = Parsed::new(chunks, header.counts.ids().names(), Direction::Undirected);
    parsed.lists_neighbours = true;
    parsed.edge_count = header.counts.edges;
    Ok(parsed)
}

impl Header {
    fn parse(words: &[&str], line: u64) -> Result<Self, ReadError> {
        let refuse = |cause: String| {
            Err(ReadError::new(cause).at_line(line).with_remedy(
                "METIS begins with `VERTICES EDGES [FORMAT [WEIGHTS]]`; for a list of edges, give --format edges",
            ))
        };
        if !(2..=4).contains(&words.len()) {
            return refuse("the header is missing, or has too few or too many numbers".to_owned());
        }
        let code = words.get(2).copied().unwrap_or("0");
        let Some(flags) = u8::from_str_radix(code, 2).ok().filter(|&flags| flags < 8) else {
            return refuse(format!("the format {} is not up to three digits 0 or 1", quote(code)));
        };
        let constraints = words.get(3).map_or(Ok(1), |word| count(word, "vertex weights", line))?;
        let vertex_weights = if flags & 2 == 0 { 0 } else { constraints.clamp(1, u32::MAX.into()) as usize };
        Ok(Self {
            counts: Counts::new(count(words[0], "vertices", line)?, Some(count(words[1], "edges", line)?), line)?,
            skipped: vertex_weights.saturating_add(usize::from(flags & 4 != 0)),
            has_weights: flags & 1 != 0,
        })
    }

    /// Gives the number of vertices in `passage`. They are numbered from 0, since those above it are not yet counted.
    fn parse_rows(&self, mut passage: Passage<'_>, weighted: bool, chunk: &mut Chunk) -> Result<u64, ReadError> {
        chunk.saw_weights = self.has_weights;
        let mut rows = 0;
        while let Some((line, text)) = passage.next_line() {
            if !is_comment(text) {
                self.parse_row(text, rows, line, weighted, chunk).map_err(|error| error.at_line(line))?;
                rows += 1;
            }
        }
        Ok(rows.into())
    }

    fn parse_row(&self, text: &str, row: u32, line: u64, weighted: bool, chunk: &mut Chunk) -> Result<(), ReadError> {
        let first = chunk.len();
        let mut words = text.split_ascii_whitespace().skip(self.skipped);
        while let Some(neighbour) = words.next() {
            chunk.edges.ends.push([row, self.counts.ids().vertex(neighbour)?]);
            if self.has_weights {
                let weight = words.next().ok_or_else(|| {
                    ReadError::new(format!("the neighbour {} has no weight", quote(neighbour)))
                        .with_remedy("the header declares a weight after each neighbour")
                })?;
                if weighted {
                    chunk.push_weight(Weight::parse(weight)?);
                }
            }
        }
        if chunk.len() > first {
            chunk.mark_line(first, line, 0);
        }
        Ok(())
    }

    /// Numbers the rows through the whole file, and holds them to the counts.
    fn check(&self, chunks: &mut [Chunk], rows: &[u64], header_line: u64, directed: bool) -> Result<(), ReadError> {
        let (vertices, edges) = (u64::from(self.counts.vertices), self.counts.edges.unwrap_or(0));
        let mut above = 0;
        for (chunk, rows) in chunks.iter_mut().zip(rows) {
            let surplus = chunk.edges.ends.partition_point(|&[row, _]| above + u64::from(row) < vertices);
            if surplus < chunk.len() {
                return Err(ReadError::new(format!("the header declares {vertices} vertices, and this is one more"))
                    .at_line(chunk.line_of(surplus))
                    .with_remedy("in METIS an empty line is a vertex too; for a list of edges, give --format edges"));
            }
            chunk.edges.ends.iter_mut().for_each(|[row, _]| *row += above as u32);
            above += rows;
        }
        let entries = count_edges(chunks);
        let loops = || all_ends(chunks).filter(|[source, target]| source == target).count() as u64;
        let twice = edges.saturating_mul(2);
        let edges_fit = entries == twice || entries + loops() == twice || (directed && entries == edges);
        // A last vertex without neighbours leaves no trace in a file that lacks its final line end.
        if above + u64::from(edges_fit) < vertices {
            return Err(self.counts.cut_short(above, vertices, "vertices", header_line + above));
        }
        if !edges_fit {
            return Err(ReadError::new(format!("{edges} edges are declared, and the lines list {entries} neighbours"))
                .at_line(self.counts.line)
                .with_remedy("METIS lists each edge from both its ends; for a list of edges, give --format edges"));
        }
        Ok(())
    }
}

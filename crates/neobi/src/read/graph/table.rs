//! Rows that each hold one edge: an edge list, a table, and the body of KONECT, Matrix Market or DIMACS.

use std::borrow::Cow;

use super::chunk::{Chunk, Collector, Costs, first_line_with};
use super::counts::{Counts, IdRange};
use super::intern::INTERNED;
use super::job::{Job, Parsed};
use super::numbering::count_from_zero;
use super::plain::{self, Shape, Third};
use crate::graph::Direction;
use crate::read::brackets::Value;
use crate::read::cells::{Splitter, contents, is_tag, width};
use crate::read::number::{MISSING, looks_like_weight};
use crate::read::problem::{Cause, Part, Remark, expected};
use crate::read::text::Lines;
use crate::read::{ReadError, Setting};
use crate::threads;

/// Where the parts of an edge stand in a row.
#[derive(Clone, Debug)]
pub(in crate::read) struct Layout {
    pub splitter: Splitter,
    pub ends: [usize; 2],
    pub weight: Option<usize>,
    /// The key of the weight, if its cell holds networkx's attributes.
    pub weight_key: Option<String>,
    pub costs: Costs,
    /// Whether a word in place of a weight is a fault even if the weights are not read.
    pub refuses_words: bool,
    /// The column that says whether an edge leads one way.
    pub way: Option<usize>,
    /// The least and the most cells of a row. Rows of two may still add a weight.
    pub widths: [usize; 2],
    /// The letter that opens each row, as `a` does in DIMACS.
    pub tag: Option<char>,
    /// The letters that open a comment, beyond the comments that all formats have.
    pub remarks: &'static [char],
    /// The declared ids. Without them, cells are names.
    pub ids: Option<IdRange>,
    /// The names of the ends' columns: a later row that repeats them is no edge.
    pub header: Option<[String; 2]>,
    /// What an end holds if it is no vertex, so that the row only declares the other.
    pub missing: Option<String>,
    /// Whether a cluster's member may drop edges as they come.
    pub thins: bool,
}

/// What a cell such as Gephi's `Type` or OpenStreetMap's `oneway` says.
pub(in crate::read) fn is_one_way(cell: &str) -> Option<bool> {
    let is_any = |words: &str| words.split(' ').any(|word| word.eq_ignore_ascii_case(cell));
    let is_two_way = || is_any("undirected mutual false no f n 0 0.0 아니오").then_some(false);
    is_any("directed true yes t y 1 1.0 예").then_some(true).or_else(is_two_way)
}

impl Layout {
    /// Rows of a source, a target and perhaps a weight, between blanks.
    pub const PLAIN: Self = Self {
        splitter: Splitter::BLANKS,
        ends: [0, 1],
        weight: Some(2),
        weight_key: None,
        costs: Costs::None,
        refuses_words: false,
        way: None,
        widths: [2, 3],
        tag: None,
        remarks: &[],
        ids: None,
        header: None,
        missing: None,
        thins: true,
    };

    /// Requires as many cells of every row as the first in `body` has, which shows a file that was cut in a row.
    pub fn with_width_of_first(self, body: Lines<'_>) -> Self {
        let first = contents(body).find(|line| !line.text.starts_with(self.remarks));
        let least = first.map_or(0, |line| line.text.split_whitespace().count()).min(self.widths[1]);
        Self { widths: [least, self.widths[1]], ..self }
    }

    /// Parses `body` and the rest of the file.
    pub fn chunks(&self, job: &Job<'_, '_>, body: Lines<'_>) -> Result<Vec<Chunk>, ReadError> {
        let thinner = job.source.thinner.filter(|_| self.thins && self.way.is_none() && self.missing.is_none());
        let parse = |lines: Lines<'_>, collector: &mut Collector<'_>| {
            self.parse(lines, job.options.reads_weights(self.costs == Costs::Chosen), collector)?;
            collector.chunk.costs = self.costs;
            if let Some(thinner) = thinner {
                collector.resolve()?;
                threads::lock(thinner).thin(&mut collector.chunk, lines.text);
            }
            Ok(())
        };
        Ok(job.parse_blocks(body, &self.splitter, parse)?.0)
    }

    /// Reads edges between names.
    pub fn read(&self, job: &mut Job<'_, '_>, body: Lines<'_>, direction: Direction) -> Result<Parsed, ReadError> {
        let mut parsed = job.number(self.chunks(job, body)?, direction)?;
        let first = |line_of: fn(&Chunk) -> Option<u64>| parsed.chunks.iter().find_map(line_of);
        let skipped = [
            first(|chunk| chunk.repeated_header).map(|line| Remark::RepeatedHeader.at(line)),
            first(|chunk| chunk.commented_row).map(|line| Remark::CommentedRow.at(line)),
        ];
        parsed.notes.extend(skipped.into_iter().flatten());
        Ok(parsed)
    }

    /// Reads the edges below a line of counts, which declares the vertices 1 to n, or 0 to n-1 if 0 occurs.
    pub fn read_counted(&self, job: &Job<'_, '_>, body: Lines<'_>, counts: Counts) -> Result<Parsed, ReadError> {
        let count = counts.vertices;
        let mut chunks =
            Self { ids: Some(IdRange { first: 0, count: count + 1 }), ..self.clone() }.chunks(job, body)?;
        counts.check(job, &chunks)?;
        let ids = IdRange { first: first_line_with(&chunks, 0).is_none().into(), count };
        if ids.first == 1 {
            count_from_zero(&mut chunks, job.options.thread_count());
        } else if let Some(line) = first_line_with(&chunks, count) {
            ids.vertex(&count.to_string()).map_err(|error| error.at_line(line))?;
        }
        let (first, last) = (ids.first, (count + ids.first).saturating_sub(1));
        let notes = vec![Remark::Counts { first, last }.at(counts.line)];
        Ok(Parsed { notes, ..Parsed::new(chunks, ids.names(), Direction::Undirected) })
    }

    fn parse(&self, mut lines: Lines<'_>, weighted: bool, collector: &mut Collector<'_>) -> Result<(), ReadError> {
        collector.chunk.edges.ends.reserve(memchr::memchr_iter(b'\n', lines.text.as_bytes()).count());
        let (mut cells, mut shape) = (Vec::new(), None);
        loop {
            if let Some(shape) = &shape {
                plain::take_rows(&mut lines, shape, &mut collector.chunk);
            }
            let (above, row) = (lines, self.splitter.next_row(&mut lines, &mut cells)?);
            if row != Some(above.line) && self.splitter.is_marked() && collector.chunk.commented_row.is_none() {
                let mut skipped = above.all().take_while(|line| row.is_none_or(|row| line.number < row));
                let commented = skipped.find(|line| is_tag(line.text) && line.text.contains(&*self.splitter.mark));
                collector.chunk.commented_row = commented.map(|line| line.number);
            }
            let Some(line) = row else { return Ok(()) };
            if !cells[0].starts_with(self.remarks) {
                self.take_row(&cells, line, weighted, collector).map_err(|error| error.at_line(line))?;
                shape = self.plain_shape(&cells, above.text, weighted);
            }
        }
    }

    /// The shape of the rows that are like this one, if the fast path can take them. `text` begins near the row.
    fn plain_shape(&self, cells: &[Cow<'_, str>], text: &str, weighted: bool) -> Option<Shape> {
        let first = usize::from(self.tag.is_some());
        let is_id = |cell: &str| cell.starts_with(|letter: char| letter.is_ascii_digit());
        if self.ends != [first, first + 1]
            || !is_id(&cells[first])
            || self.way.is_some()
            || self.missing.as_deref().is_some_and(is_id)
        {
            return None;
        }
        let third = match (cells.len() - first, self.weight == Some(first + 2) && self.weight_key.is_none()) {
            (2, _) => Third::Nothing,
            (3, true) if weighted => Third::Weight,
            (3, true) => Third::Skipped,
            _ => return None,
        };
        let separator = match self.splitter.mark.as_bytes() {
            [] => text.bytes().find(|byte| matches!(byte, b' ' | b'\t'))?,
            &[mark] if !b".+-eE".contains(&mark) && !mark.is_ascii_digit() => mark,
            _ => return None,
        };
        let (first_id, id_count) = self.ids.map_or((0, INTERNED), |ids| (ids.first, ids.count));
        Some(Shape { tag: self.tag.map(|tag| tag as u8), separator, first_id, id_count, third })
    }

    fn take_row(
        &self,
        cells: &[Cow<'_, str>],
        line: u64,
        weighted: bool,
        into: &mut Collector<'_>,
    ) -> Result<(), ReadError> {
        let cell = |column: usize| cells.get(column).map_or("", |cell| &**cell);
        if self.tag.is_some_and(|tag| !cell(0).chars().eq([tag])) {
            return Err(expected(Part::Edge, cell(0)));
        }
        let ([source, target], found) = (self.ends.map(cell), width(cells));
        if self.header.as_ref().is_some_and(|names| names[0] == source && names[1] == target) {
            into.chunk.repeated_header.get_or_insert(line);
            return Ok(());
        }
        let is_missing = |end: &str| end.is_empty() || self.missing.as_deref() == Some(end);
        if is_missing(source) || is_missing(target) {
            let vertex = [source, target].into_iter().find(|end| !is_missing(end));
            self.missing.as_ref().ok_or_else(|| Cause::HalfEdge { found: vertex.unwrap_or("").into() })?;
            vertex.filter(|_| self.ids.is_none()).into_iter().for_each(|vertex| into.declare(vertex));
            return Ok(());
        }
        let adds_weight = found == 3 && (looks_like_weight(cell(2)) || cell(2).starts_with('{'));
        if found < self.widths[0] {
            return Err(Cause::ShortRow { found, usual: self.widths[0] }.into());
        } else if found > self.widths[1] && !adds_weight {
            return Err(Cause::LongRow { found, usual: self.widths[1] }.into());
        }

        let chunk = &mut into.chunk;
        let mut weight = self.weight.map_or("", cell);
        if let Some(key) = self.weight_key.as_ref().filter(|_| weighted || !chunk.saw_weights) {
            let attributes = Value::list(weight).items().next();
            weight = attributes.and_then(|attributes| attributes.get(&[key])).map_or("", |value| value.text);
        }
        if weighted {
            chunk.marks.parse(weight, line, self.splitter.mark == ";")?.push_to(&mut chunk.edges.weights);
        }
        if self.refuses_words
            && !weighted
            && weight.starts_with(char::is_alphabetic)
            && !looks_like_weight(weight)
            && !MISSING.contains(&weight)
        {
            return Err(Cause::Sentence { text: (&cells.join(" ")).into() }.into());
        }
        if let Some(way) = self.way.map(cell) {
            let way = is_one_way(way).or(way.is_empty().then_some(false)).ok_or_else(|| {
                expected(Part::Way, way).or_with([Setting::Directed(true)]).or_with([Setting::Directed(false)])
            })?;
            chunk.is_one_way.push(way);
        }
        chunk.saw_weights = chunk.saw_weights || looks_like_weight(weight);
        chunk.mark_line(chunk.len(), line, 1);
        match self.ids {
            Some(ids) => chunk.edges.ends.push([ids.vertex(source)?, ids.vertex(target)?]),
            None => into.push(source, target),
        }
        Ok(())
    }
}

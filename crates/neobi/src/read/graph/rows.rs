//! Parses rows that each hold one edge: the body of an edge list, a table, Matrix Market or DIMACS.

use std::borrow::Cow;

use super::chunk::{Chunk, Collector};
use super::declared::IdRange;
use super::fields::{Passage, Separator, begins_with_hash_name};
use super::intern::{INTERNED, Interner};
use super::number::{attribute, looks_like_weight};
use super::plain::{self, Shape, Third};
use super::source::Source;
use crate::read::{ReadError, quote};

/// Where the parts of an edge stand in a row.
#[derive(Clone, Debug)]
pub(super) struct RowFormat {
    pub separator: Separator,
    pub source: usize,
    pub target: usize,
    pub weight: Option<usize>,
    /// The key of the weight, if its cell holds networkx's attributes.
    pub weight_key: String,
    /// Whether weights are read, or only noticed.
    pub weighted: bool,
    /// The most cells that a row may have. Rows of two may still add a weight.
    pub width: usize,
    /// Whether a row with fewer cells was cut short.
    pub needs_width: bool,
    /// A cell that is the same in every row, such as `a` in DIMACS or the arrow in `u -> v`.
    pub fixed: Option<(usize, String)>,
    /// Whether a row has begun a comment, beyond the comments that all formats have.
    pub is_remark: fn(&str) -> bool,
    /// The declared ids. Without them, cells are names.
    pub ids: Option<IdRange>,
    /// The usual column names, if the file has them: a later row that repeats them is no edge.
    pub header: Option<[String; 2]>,
    /// The line where the table begins. A comment above it is no row.
    pub first_line: u64,
}

impl RowFormat {
    /// Rows of a source, a target and perhaps a weight, between blanks.
    pub fn new(weighted: bool) -> Self {
        Self {
            separator: Separator::Blanks,
            source: 0,
            target: 1,
            weight: Some(2),
            weight_key: "weight".to_owned(),
            weighted,
            width: 3,
            needs_width: false,
            fixed: None,
            is_remark: |_| false,
            ids: None,
            header: None,
            first_line: 0,
        }
    }

    /// Requires all cells of every row, if the first in `body` has them.
    pub fn needing_cells_of_first(self, body: Passage<'_>) -> Self {
        let first = body.contents().map(|(_, text)| text).find(|text| !(self.is_remark)(text));
        Self { needs_width: first.is_some_and(|text| text.split_whitespace().count() == self.width), ..self }
    }

    /// Parses `body` and the rest of the file.
    pub fn read(&self, source: &Source<'_>, body: Passage<'_>, interner: &Interner) -> Result<Vec<Chunk>, ReadError> {
        let mark = match self.separator {
            Separator::Mark(mark) => Some(mark),
            Separator::Blanks => None,
        };
        let (chunks, _) = source.parse(body, mark, interner, |passage, collector| self.parse(passage, collector))?;
        Ok(chunks)
    }

    fn parse(&self, mut passage: Passage<'_>, collector: &mut Collector<'_>) -> Result<(), ReadError> {
        passage.check_row_lengths()?;
        collector.chunk.edges.ends.reserve(memchr::memchr_iter(b'\n', passage.text.as_bytes()).count());
        let mut cells = Vec::new();
        let mut shape = None;
        loop {
            if let Some(shape) = &shape {
                plain::take_rows(&mut passage, shape, &mut collector.chunk);
            }
            let (above, row) = (passage, passage.next_row(self.separator, &mut cells)?);
            if row != Some(above.line) && collector.chunk.commented_row.is_none() {
                collector.chunk.commented_row = self.commented_row(above, row.unwrap_or(u64::MAX));
            }
            let Some(line) = row else { return Ok(()) };
            if !(self.is_remark)(&cells[0]) {
                self.take_row(&cells, line, collector).map_err(|error| error.at_line(line))?;
                shape = self.plain_shape(&cells, above.text);
            }
        }
    }

    /// The first line above `end` that is a comment, but has the form of a row.
    fn commented_row(&self, mut skipped: Passage<'_>, end: u64) -> Option<u64> {
        let Separator::Mark(mark) = self.separator else { return None };
        let is_row = |text: &str| begins_with_hash_name(text) && text.as_bytes().contains(&mark);
        let mut lines = std::iter::from_fn(|| skipped.next_line()).take_while(|&(line, _)| line < end);
        lines.find(|&(line, text)| line > self.first_line && is_row(text)).map(|(line, _)| line)
    }

    /// The shape of the rows that are like this one, if the fast path can take them. `text` begins near the row.
    fn plain_shape(&self, cells: &[Cow<'_, str>], text: &str) -> Option<Shape> {
        let tag = match &self.fixed {
            None => None,
            Some((0, tag)) => Some(*tag.as_bytes().first()?),
            Some(_) => return None,
        };
        let first = usize::from(tag.is_some());
        if (self.source, self.target) != (first, first + 1) || !cells[first].starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let third = match cells.len() - first {
            2 => Third::Nothing,
            3 if self.weight == Some(first + 2) && self.weighted => Third::Weight,
            3 if self.weight == Some(first + 2) => Third::Skipped,
            _ => return None,
        };
        let separator = match self.separator {
            Separator::Mark(mark) => mark,
            Separator::Blanks => text.bytes().find(|byte| matches!(byte, b' ' | b'\t'))?,
        };
        let (first_id, id_count) = self.ids.map_or((0, INTERNED), |ids| (ids.first, ids.count));
        Some(Shape { tag, separator, first_id, id_count, third })
    }

    fn take_row(&self, cells: &[Cow<'_, str>], line: u64, collector: &mut Collector<'_>) -> Result<(), ReadError> {
        let cell = |column: usize| cells.get(column).map(|cell| &**cell).filter(|cell| !cell.is_empty());
        if let Some((column, fixed)) = &self.fixed
            && cell(*column) != Some(fixed)
        {
            let found = cell(*column).map_or("nothing".to_owned(), quote);
            return Err(ReadError::new(format!("this row has {found} where an edge has {}", quote(fixed))));
        }
        let (Some(source), Some(target)) = (cell(self.source), cell(self.target)) else {
            return Err(half_an_edge(cell(self.source).or(cell(self.target))));
        };
        if self.header.as_ref().is_some_and(|names| names[0] == source && names[1] == target) {
            collector.chunk.repeated_header.get_or_insert(line);
            return Ok(());
        }
        if cells.len() > self.width && !(cells.len() == 3 && looks_like_weight(&cells[2])) {
            return Err(self.too_wide(cells.len()));
        }
        if self.needs_width && cells.len() < self.width {
            return Err(
                ReadError::new("this edge has no weight, and the first has one").with_remedy("it may be truncated")
            );
        }

        let chunk = &mut collector.chunk;
        let weight = self.weight.and_then(cell);
        let weight =
            weight.and_then(|text| if text.starts_with('{') { attribute(text, &self.weight_key) } else { Some(text) });
        if self.weighted {
            let text = weight.ok_or_else(missing_weight)?;
            let weight = chunk.marks.parse(text, line, self.separator == Separator::Mark(b';'))?;
            chunk.push_weight(weight);
        }
        chunk.saw_weights = chunk.saw_weights || weight.is_some_and(looks_like_weight);
        chunk.mark_line(chunk.len(), line, 1);
        match self.ids {
            Some(ids) => chunk.edges.ends.push([ids.vertex(source)?, ids.vertex(target)?]),
            None => collector.push(source, target),
        }
        Ok(())
    }

    fn too_wide(&self, cells: usize) -> ReadError {
        let error = ReadError::new(format!("this row has {cells} cells, where {} were expected", self.width));
        match self.separator {
            _ if self.ids.is_some() => error.with_remedy("write one edge on each line"),
            Separator::Blanks => error.with_remedy(
                "put a name that has spaces in double quotes; if each line lists neighbours, give --format adjacency or metis",
            ),
            Separator::Mark(mark) => {
                error.with_remedy(format!("put a cell that holds {:?} in double quotes", char::from(mark)))
            }
        }
    }
}

fn half_an_edge(found: Option<&str>) -> ReadError {
    let found = found.map_or("none".to_owned(), |name| format!("only {}", quote(name)));
    ReadError::new(format!("an edge needs two vertices, and this row has {found}"))
        .with_remedy("complete or remove the row; if each line lists neighbours, give --format adjacency")
}

pub(super) fn missing_weight() -> ReadError {
    ReadError::new("this edge has no weight").with_remedy("give every edge one, or leave out --weighted")
}

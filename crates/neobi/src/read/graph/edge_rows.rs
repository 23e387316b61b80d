//! Rows that each hold one edge: an edge list, a table, and the body of KONECT, Matrix Market or DIMACS.

use super::fast_path::{self, RowShape, Third};
use super::*;

/// Where the parts of an edge stand in a row.
#[derive(Clone, Debug, Default)]
pub struct EdgeRows {
    pub splitter: Splitter,
    pub ends: [usize; 2],
    pub weight: Option<usize>,
    /// The key of the weight, if its cell holds networkx's attributes.
    pub weight_key: Option<String>,
    pub costs: Costs,
    /// Whether a word in place of a weight is a fault even if the weights are not read.
    pub refuses_words: bool,
    /// The column that says whether an edge leads one way.
    pub way: Option<(usize, Ways)>,
    /// The least and the most cells of a row. Rows of two may still add a weight.
    pub widths: [usize; 2],
    /// The letter that opens each row, as `a` does in DIMACS.
    pub tag: Option<u8>,
    /// The letters that open a comment, beyond the comments that all formats have.
    pub comments: &'static [char],
    /// The number of cells with which a comment such as `#rust,go` could as well be an edge.
    pub doubtful_width: Option<usize>,
    /// The declared ids. Without them, cells are names.
    pub ids: Option<IdRange>,
    /// The names of the ends' columns: a later row that repeats them is no edge.
    pub header: Option<[String; 2]>,
    /// What an end holds if it is no vertex, so that the row only declares the other.
    pub missing: Option<String>,
    /// Whether a cluster's member must keep other members' edges until the end.
    pub keeps_all: bool,
}

impl EdgeRows {
    /// Rows of a source, a target and perhaps a weight, between blanks.
    pub fn plain() -> Self {
        Self { ends: [0, 1], weight: Some(2), widths: [2, 3], ..Self::default() }
    }

    /// Parses `body` and the rest of the file.
    pub fn chunks(&self, context: &Context<'_>, body: Lines<'_>) -> Result<Vec<Chunk>> {
        let thinner = context.thinner.filter(|_| !self.keeps_all && self.way.is_none() && self.missing.is_none());
        context.parse_blocks(body, &self.splitter, |lines, collector| {
            self.parse(context, lines, collector)?;
            if let Some(thinner) = thinner {
                collector.resolve()?;
                crate::threads::lock(thinner).thin(&mut collector.chunk, lines.text);
            }
            Ok(())
        })
    }

    /// Parses rows of declared `ids`, each with as many cells as the first, which shows a file that was cut in a row.
    pub fn declared_chunks(self, context: &Context<'_>, body: Lines<'_>, ids: IdRange) -> Result<Vec<Chunk>> {
        let first = contents(body).find(|line| !line.text.starts_with(self.comments));
        let (least, most) = (first.map_or(0, |line| line.text.split_whitespace().count()), self.widths[1]);
        Self { widths: [least.min(most), most], ids: Some(ids), ..self }.chunks(context, body)
    }

    /// Reads edges between names.
    pub fn read(&self, context: &Context<'_>, body: Lines<'_>, is_directed: bool) -> Result<Parsed> {
        Ok(Parsed { is_directed, costs: self.costs, ..context.number(self.chunks(context, body)?)? })
    }

    /// Reads the edges below a line of counts, which declares the vertices 1 to n, or 0 to n-1 if 0 occurs.
    pub fn read_counted(&self, context: &Context<'_>, body: Lines<'_>, counts: Counts) -> Result<Parsed> {
        let count = counts.ids.count;
        let either = Self { ids: Some(IdRange { first: 0, count: count + 1 }), ..self.clone() };
        let mut parsed = counts.check(context, either.chunks(context, body)?)?;
        let first_line_with = |id| parsed.chunks.iter().find_map(|chunk| chunk.first_line_with(id));
        let ids = IdRange { first: first_line_with(0).is_none().into(), count };
        if ids.first == 1 {
            super::numbering::renumber(&mut parsed.chunks, context.options.thread_count(), |id| id - 1);
        } else if let Some(line) = first_line_with(count) {
            ids.vertex(&count.to_string()).at(line)?;
        }
        let note = Remark::Counts { first: ids.first, last: (count + ids.first).saturating_sub(1) }.at(counts.line);
        Ok(Parsed { names: ids.names(), costs: self.costs, notes: vec![note], ..parsed })
    }

    fn parse(&self, context: &Context<'_>, mut lines: Lines<'_>, into: &mut Collector<'_>) -> Result<()> {
        let weighted = context.options.reads_weights(self.costs.are_chosen());
        into.chunk.edges.ends.reserve(memchr::memchr_iter(b'\n', lines.text.as_bytes()).count());
        let (mut cells, mut shape) = (Vec::new(), None);
        loop {
            if let Some(shape) = &shape {
                fast_path::take_rows(&mut lines, shape, &mut into.chunk);
            }
            let (above, row) = (lines, self.splitter.next_row(&mut lines, &mut cells)?);
            if row != Some(above.line) && self.splitter.is_marked() && context.options.comments.is_none() {
                let skipped = above.all().take_while(|line| row.is_none_or(|row| line.number < row));
                for line in skipped.filter(|line| is_tag(line.text.trim()) && line.text.contains(&*self.splitter.mark))
                {
                    let is_doubtful = self.doubtful_width == Some(self.splitter.cells(line.text).len());
                    let doubt = || Doubt::Comment.ask([true, false].map(Setting::Comments)).at(line.number);
                    // A trial goes by the other rows, if there are any.
                    ensure!(!is_doubtful || context.is_trial && (row.is_some() || into.chunk.len() > 0), doubt());
                    note_once(&mut into.chunk.notes, &Remark::CommentedRow.at(line.number));
                }
            }
            let Some(line) = row else { return Ok(()) };
            if !cells[0].starts_with(self.comments) {
                self.take_row(&cells, line, weighted, into).at(line)?;
                shape = self.shape(&cells, above.text, weighted);
            }
        }
    }

    /// The shape of the rows that are like this one, if the fast path can take them. `text` begins near the row.
    fn shape(&self, cells: &[Cow<'_, str>], text: &str, weighted: bool) -> Option<RowShape> {
        let first = usize::from(self.tag.is_some());
        let is_id = |cell: &str| cell.starts_with(|letter: char| letter.is_ascii_digit());
        let has_ids = self.ends == [first, first + 1] && is_id(&cells[first]);
        let third = match (cells.len() - first, self.weight == Some(first + 2) && self.weight_key.is_none()) {
            _ if !has_ids || self.way.is_some() || self.missing.as_deref().is_some_and(is_id) => return None,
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
        let ids = self.ids.unwrap_or(IdRange { first: 0, count: INTERNED });
        Some(RowShape { tag: self.tag, separator, ids, third })
    }

    fn take_row(&self, cells: &[Cow<'_, str>], line: u64, weighted: bool, into: &mut Collector<'_>) -> Result<()> {
        let cell = |column: usize| cells.get(column).map_or("", |cell| &**cell);
        ensure!(self.tag.is_none_or(|tag| cell(0).as_bytes() == [tag]), expected(Part::Edge, cell(0)));
        let ([source, target], found) = (self.ends.map(cell), filled_width(cells));
        let is_missing = |end: &str| end.is_empty() || self.missing.as_deref() == Some(end);
        if self.header.as_ref().is_some_and(|names| names[0] == source && names[1] == target) {
            note_once(&mut into.chunk.notes, &Remark::RepeatedHeader.at(line));
            return Ok(());
        } else if is_missing(source) || is_missing(target) {
            let vertex = [source, target].into_iter().find(|end| !is_missing(end));
            ensure!(self.missing.is_some(), Cause::HalfEdge { found: vertex.unwrap_or("").into() });
            vertex.filter(|_| self.ids.is_none()).into_iter().for_each(|vertex| into.declare(vertex));
            return Ok(());
        }
        let adds_weight = || found == 3 && (looks_like_weight(cell(2)) || cell(2).starts_with('{'));
        ensure!(found >= self.widths[0], Cause::ShortRow { found, usual: self.widths[0] });
        ensure!(found <= self.widths[1] || adds_weight(), Cause::LongRow { found, usual: self.widths[1] });

        let (chunk, mut weight) = (&mut into.chunk, self.weight.map_or("", cell));
        if let Some(key) = self.weight_key.as_ref().filter(|_| weighted || !chunk.saw_weights) {
            weight = Item::list(weight).first().and_then(|all| all.get(&[key])).map_or("", |value| value.text);
        }
        if weighted {
            chunk.marks.parse(weight, line, self.splitter.mark == ";")?.push_to(&mut chunk.edges.weights);
        } else if self.refuses_words && weight.starts_with(char::is_alphabetic) {
            let is_weight = looks_like_weight(weight) || MISSING.contains(&weight);
            ensure!(is_weight, Cause::Sentence { text: (&cells.join(" ")).into() });
        }
        if let Some((column, ways)) = self.way {
            chunk.is_one_way.push(ways.is_one_way_in_row(cell(column)).ok_or_else(|| Ways::unknown(cell(column)))?);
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

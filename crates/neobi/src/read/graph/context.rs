//! What a parser works with: the options, and the blocks after the head of the file, which threads claim in turn.

use super::*;
use crate::threads::lock;

/// A quoted cell may run on through this many further blocks.
const MAX_BLOCKS_IN_A_CELL: usize = 2;

/// One reading of one file, or of its sample.
pub struct Context<'a> {
    pub options: &'a GraphReader,
    /// Whether this is a sample, on which a reading is only tried.
    pub is_trial: bool,
    /// Whether this is a sample that stops before the file does, so that no count can be checked.
    pub is_cut: bool,
    pub thinner: Option<&'a Mutex<Thinner>>,
    pub interner: Interner,
    /// The blocks after the head, until one fails, and how many were claimed.
    rest: Mutex<(Option<Blocks<'a>>, usize)>,
}

impl<'a> Context<'a> {
    pub fn new(options: &'a GraphReader, rest: Blocks<'a>, thinner: Option<&'a Mutex<Thinner>>) -> Self {
        Self { is_trial: false, thinner, rest: Mutex::new((Some(rest), 0)), ..Self::trial(options, false) }
    }

    pub fn trial(options: &'a GraphReader, is_cut: bool) -> Self {
        Self { options, is_trial: true, is_cut, thinner: None, interner: Interner::default(), rest: Mutex::default() }
    }

    /// What the text layer had to say.
    pub fn notes(&self) -> Vec<Note> {
        lock(&self.rest).0.take().map_or(Vec::new(), |blocks| blocks.notes)
    }

    /// Fills `block` with `body` or with the next text after it, and gives its place in the file's order.
    fn claim(&self, body: Lines<'_>, splitter: &Splitter, block: &mut Block) -> Option<(usize, Result<()>)> {
        let (rest, claimed) = &mut *lock(&self.rest);
        let index = mem::replace(claimed, *claimed + 1);
        let mut filled = if index == 0 {
            *block = Block { text: body.text.to_owned(), first_line: body.line };
            Ok(true)
        } else {
            rest.as_mut()?.next_into(block)
        };
        for _ in 0..MAX_BLOCKS_IN_A_CELL {
            if filled == Ok(true) && splitter.ends_inside_quotes(&block.text) {
                filled = rest.as_mut().map_or(Ok(true), |rest| rest.append_to(&mut block.text).map(|_| true));
            }
        }
        rest.take_if(|_| filled.is_err());
        (filled != Ok(false)).then_some((index, filled.map(drop)))
    }

    /// Hands `body`, which is the end of the head, and then each later block to a parser that works alone.
    pub fn for_each_block(&self, body: Lines<'_>, mut parse: impl FnMut(Lines<'_>) -> Result<()>) -> Result<()> {
        let mut block = Block::default();
        while let Some((_, claimed)) = self.claim(body, &Splitter::BLANKS, &mut block) {
            claimed.and_then(|()| parse(block.lines()))?;
        }
        Ok(())
    }

    /// The same on threads, with a chunk for each block, in file order. Of several errors, the first in the file is
    /// reported. No block ends inside a cell that `splitter` would find in quotes.
    pub fn parse_blocks(
        &self,
        body: Lines<'_>,
        splitter: &Splitter,
        parse: impl Fn(Lines<'_>, &mut Collector<'_>) -> Result<()> + Sync,
    ) -> Result<Vec<Chunk>> {
        let work = |_| {
            let (mut block, mut collector, mut outcomes) = (Block::default(), Collector::new(self), Vec::new());
            while let Some((index, claimed)) = self.claim(body, splitter, &mut block) {
                let parsed = claimed.and_then(|()| parse(block.lines(), &mut collector));
                lock(&self.rest).0.take_if(|_| parsed.is_err());
                outcomes.push((index, parsed.and_then(|()| collector.finish())));
            }
            outcomes
        };
        let has_more = lock(&self.rest).0.as_ref().is_some_and(|blocks| blocks.has_more);
        let threads = if has_more { self.options.thread_count() } else { 1 };
        let mut outcomes: Vec<_> = threads::run(threads, work).into_iter().flatten().collect();
        outcomes.sort_unstable_by_key(|&(index, _)| index);
        outcomes.into_iter().map(|(_, chunk)| chunk).collect()
    }

    /// Reads an undirected graph without columns, each of whose lines gives any number of edges between names.
    pub fn parse_lines(
        &self,
        body: Lines<'_>,
        parse: impl Fn(&str, &mut Collector<'_>) -> Result<()> + Sync,
    ) -> Result<Parsed> {
        self.refuse_columns()?;
        self.number(self.parse_blocks(body, &Splitter::BLANKS, |lines, into| {
            contents(lines).try_for_each(|line| {
                into.chunk.mark_line(into.chunk.len(), line.number, 0);
                parse(line.text, into).at(line.number)
            })
        })?)
    }

    /// Numbers the vertices of an undirected graph whose edges join names.
    pub fn number(&self, mut chunks: Vec<Chunk>) -> Result<Parsed> {
        let names = super::numbering::number_vertices(&mut chunks, &self.interner, self.options.thread_count())?;
        if names.is_empty() { Err(Cause::EmptyGraph.into()) } else { Ok(Parsed::new(chunks, names)) }
    }

    /// Refuses a choice of column, which this format would ignore.
    pub fn refuse_columns(&self) -> Result<()> {
        let GraphReader { source_column, target_column, weight_column, .. } = self.options;
        let choice = source_column.as_ref().or(target_column.as_ref()).or(weight_column.as_ref());
        choice.map_or(Ok(()), |name| Err(Cause::NoColumns { name: name.into() }.into()))
    }
}

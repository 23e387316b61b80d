//! Streams a file to its parser: the head, from which the format is judged, and then blocks on threads.

use std::sync::{Mutex, MutexGuard};

use super::chunk::{Chunk, Collector};
use super::job::Job;
use crate::read::cells::{Splitter, contents};
use crate::read::text::{Block, Blocks, Lines};
use crate::read::{Input, Note, ReadError};
use crate::share::Thinner;
use crate::threads;

/// The head grows until it has this many lines of content, or this many bytes.
const HEAD_LINES: usize = 64;
const HEAD_BYTES: usize = 8 << 20;

/// Readings are tried on this many lines of content, or on fewer if they are long.
const SAMPLE_LINES: usize = 1000;
const SAMPLE_BYTES: usize = 256 << 10;

/// A quoted cell may run on through this many further blocks.
const BLOCKS_IN_A_CELL: usize = 2;

/// An open file, or a sample of one.
pub(in crate::read) struct Source<'a> {
    head: String,
    /// Whether nothing follows the head.
    is_whole: bool,
    /// Whether this is a sample that stops before the file does, so that no count can be checked.
    pub is_cut: bool,
    /// Whether this is a sample, on which a reading is only tried.
    pub is_trial: bool,
    pub thinner: Option<&'a Mutex<Thinner>>,
    queue: Mutex<Queue<'a>>,
}

#[derive(Default)]
struct Queue<'a> {
    blocks: Option<Blocks<'a>>,
    handed_out: usize,
    failed: bool,
}

impl<'a> Source<'a> {
    pub fn open(input: Input<'a>, thinner: Option<&'a Mutex<Thinner>>) -> Result<Self, ReadError> {
        let (mut blocks, mut head) = (Blocks::new(input)?, String::new());
        // The second block shows whether a small file has ended.
        let mut has_more = blocks.append_to(&mut head)? && blocks.append_to(&mut head)?;
        while has_more && head.len() < HEAD_BYTES && contents(Lines::of(&head)).nth(HEAD_LINES).is_none() {
            has_more = blocks.append_to(&mut head)?;
        }
        let queue = Mutex::new(Queue { blocks: Some(blocks), ..Queue::default() });
        Ok(Self { head, is_whole: !has_more, is_cut: false, is_trial: false, thinner, queue })
    }

    /// The first lines, as a file of their own.
    pub fn sample(&self) -> Source<'static> {
        let (lines, mut bytes) = (self.head(), 0);
        let beyond = contents(lines).enumerate().find(|(count, line)| {
            bytes += line.text.len();
            *count == SAMPLE_LINES || *count >= 4 && bytes > SAMPLE_BYTES
        });
        let rest = beyond.map_or(0, |(_, line)| lines.skip_to(line.number).text.len());
        let (head, is_cut) = (self.head[..self.head.len() - rest].to_owned(), rest > 0 || !self.is_whole);
        Source { head, is_whole: true, is_cut, is_trial: true, thinner: None, queue: Mutex::default() }
    }

    /// Reads the rest of the file into the head.
    pub fn hold_whole(&mut self) -> Result<(), ReadError> {
        if let Some(blocks) = &mut threads::lock(&self.queue).blocks {
            while blocks.append_to(&mut self.head)? {}
        }
        self.is_whole = true;
        Ok(())
    }

    /// Hands `body`, which is the end of the head, and then each later block to a parser that works alone.
    pub fn for_each_block(
        &self,
        body: Lines<'_>,
        mut parse: impl FnMut(Lines<'_>) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        parse(body)?;
        let (mut queue, mut block) = (self.queue(), Block::default());
        while queue.blocks.as_mut().map_or(Ok(false), |blocks| blocks.next_into(&mut block))? {
            parse(block.lines())?;
        }
        Ok(())
    }

    pub fn head(&self) -> Lines<'_> {
        Lines::of(&self.head)
    }

    /// What the text layer had to say.
    pub fn notes(&self) -> Vec<Note> {
        self.queue().blocks.as_ref().map_or(Vec::new(), |blocks| blocks.notes.clone())
    }

    fn queue(&self) -> MutexGuard<'_, Queue<'a>> {
        threads::lock(&self.queue)
    }

    /// Fills `block` with the next text, and gives its place in the file's order.
    fn claim(&self, body: Lines<'_>, splitter: &Splitter, block: &mut Block) -> Option<(usize, Result<(), ReadError>)> {
        let mut queue = self.queue();
        let index = queue.handed_out;
        queue.handed_out += 1;
        let blocks = if queue.failed { return None } else { queue.blocks.as_mut()? };
        let mut filled = Ok(true);
        if index == 0 {
            *block = Block { text: body.text.to_owned(), first_line: body.line };
        } else {
            filled = blocks.next_into(block);
        }
        for _ in 0..BLOCKS_IN_A_CELL {
            if filled == Ok(true) && splitter.ends_inside_quotes(&block.text) {
                filled = blocks.append_to(&mut block.text).map(|_| true);
            }
        }
        (filled != Ok(false)).then_some((index, filled.map(drop)))
    }
}

impl Job<'_, '_> {
    /// Runs `parse` on `body`, which is the end of the head, and on every later block, and gives the chunks in file
    /// order with what `parse` returned for each. Of several errors, the first in the file is reported.
    ///
    /// No block ends inside a cell that `splitter` would find in quotes.
    pub fn parse_blocks<T: Send>(
        &self,
        body: Lines<'_>,
        splitter: &Splitter,
        parse: impl Fn(Lines<'_>, &mut Collector<'_>) -> Result<T, ReadError> + Sync,
    ) -> Result<(Vec<Chunk>, Vec<T>), ReadError> {
        let parse_one = |lines: Lines<'_>, collector: &mut Collector<'_>| {
            parse(lines, collector).and_then(|extra| Ok((collector.finish()?, extra)))
        };
        if self.source.is_whole {
            return [parse_one(body, &mut Collector::new(&self.interner))].into_iter().collect();
        }
        let work = |_| {
            let (mut block, mut collector, mut outcomes) =
                (Block::default(), Collector::new(&self.interner), Vec::new());
            while let Some((index, claimed)) = self.source.claim(body, splitter, &mut block) {
                let outcome = claimed.and_then(|()| parse_one(block.lines(), &mut collector));
                if outcome.is_err() {
                    self.source.queue().failed = true;
                }
                outcomes.push((index, outcome));
            }
            outcomes
        };
        let mut outcomes: Vec<_> = threads::run(self.options.thread_count(), work).into_iter().flatten().collect();
        outcomes.sort_unstable_by_key(|&(index, _)| index);
        outcomes.into_iter().map(|(_, outcome)| outcome).collect()
    }
}

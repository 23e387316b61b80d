//! Streams a file to its parser: the head, from which the format is judged, and then blocks on threads.

use std::sync::{Mutex, MutexGuard};

use super::chunk::{Chunk, Collector};
use super::fields::{Passage, ends_inside_quotes};
use super::intern::Interner;
use super::share::Thinner;
use crate::read::blocks::{Block, Blocks};
use crate::read::{Input, Note, ReadError};
use crate::threads;

/// The head grows until it has this many lines of content, or this many bytes.
const HEAD_LINES: usize = 64;
const HEAD_BYTES: usize = 8 << 20;

/// A quoted cell may run on through this many further blocks.
const BLOCKS_IN_A_CELL: usize = 2;

/// An open file.
pub(super) struct Source<'a> {
    head: String,
    is_whole: bool,
    queue: Mutex<Queue<'a>>,
    threads: usize,
    pub thinner: Option<&'a Mutex<Thinner>>,
}

struct Queue<'a> {
    blocks: Blocks<'a>,
    handed_out: usize,
    failed: bool,
}

/// A thread's share of the text: a block, or `joined` if that is not empty.
#[derive(Default)]
struct Piece {
    block: Block,
    joined: String,
    joined_line: u64,
}

impl Piece {
    fn passage(&self) -> Passage<'_> {
        match self.joined.as_str() {
            "" => Passage { text: self.block.text(), line: self.block.first_line() },
            text => Passage { text, line: self.joined_line },
        }
    }
}

impl<'a> Source<'a> {
    /// Reads the head. It may stop in the middle of a very long line, until `keep_lines_whole` is called.
    pub fn open(input: Input<'a>, threads: usize) -> Result<Self, ReadError> {
        let mut blocks = input.blocks()?;
        blocks.split_long_lines(true);
        let queue = Mutex::new(Queue { blocks, handed_out: 0, failed: false });
        let mut source = Self { head: String::new(), is_whole: false, queue, threads, thinner: None };
        // The second read shows whether a small file has ended.
        source.extend_head()?;
        source.extend_head()?;
        while !source.is_whole && source.head.len() < HEAD_BYTES && source.head().contents().nth(HEAD_LINES).is_none() {
            source.extend_head()?;
        }
        Ok(source)
    }

    pub fn keep_lines_whole(&mut self) -> Result<(), ReadError> {
        self.queue().blocks.split_long_lines(false);
        if self.head.ends_with('\n') { Ok(()) } else { self.extend_head() }
    }

    fn extend_head(&mut self) -> Result<(), ReadError> {
        let mut block = Block::default();
        self.is_whole = !self.next_block(&mut block)?;
        self.head.push_str(block.text());
        Ok(())
    }

    fn queue(&self) -> MutexGuard<'_, Queue<'a>> {
        threads::lock(&self.queue)
    }

    pub fn head(&self) -> Passage<'_> {
        Passage { text: &self.head, line: 1 }
    }

    /// Whether the head is all of the file.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The text after the head, for a parser that works alone.
    pub fn next_block(&self, block: &mut Block) -> Result<bool, ReadError> {
        self.queue().blocks.next_into(block)
    }

    pub fn take_notes(&self) -> Vec<Note> {
        self.queue().blocks.take_notes()
    }

    /// Runs `parse` on `body`, which is the end of the head, and on every later block, and gives the chunks in
    /// file order with what `parse` returned for each. Of several errors, the first in the file is reported.
    ///
    /// `cell_mark` is the separator of a table whose quoted cells may hold line ends.
    pub fn parse<T: Send>(
        &self,
        body: Passage<'_>,
        cell_mark: Option<u8>,
        interner: &Interner,
        parse: impl Fn(Passage<'_>, &mut Collector<'_>) -> Result<T, ReadError> + Sync,
    ) -> Result<(Vec<Chunk>, Vec<T>), ReadError> {
        let work = |_| {
            let (mut piece, mut collector, mut outcomes) = (Piece::default(), Collector::new(interner), Vec::new());
            while let Some((index, claimed)) = self.claim(body, cell_mark, &mut piece) {
                let outcome = claimed.and_then(|()| parse(piece.passage(), &mut collector));
                let mut outcome = outcome.and_then(|extra| Ok((collector.finish()?, extra)));
                if let (Some(thinner), Ok((chunk, _))) = (self.thinner, &mut outcome) {
                    threads::lock(thinner).thin(chunk, piece.passage().text);
                }
                if outcome.is_err() {
                    self.queue().failed = true;
                }
                outcomes.push((index, outcome));
            }
            outcomes
        };
        let threads = if self.is_whole { 1 } else { self.threads };
        let mut outcomes: Vec<_> = threads::run(threads, work).into_iter().flatten().collect();
        outcomes.sort_unstable_by_key(|&(index, _)| index);
        outcomes.into_iter().map(|(_, outcome)| outcome).collect()
    }

    /// Fills `piece` with the next text, and gives its place in the file's order.
    fn claim(
        &self,
        body: Passage<'_>,
        cell_mark: Option<u8>,
        piece: &mut Piece,
    ) -> Option<(usize, Result<(), ReadError>)> {
        let mut queue = self.queue();
        let index = queue.handed_out;
        queue.handed_out += 1;
        if queue.failed {
            return None;
        }
        piece.joined.clear();
        if index == 0 && !body.text.is_empty() {
            piece.joined.push_str(body.text);
            piece.joined_line = body.line;
        } else {
            match queue.blocks.next_into(&mut piece.block) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => return Some((index, Err(error))),
            }
        }
        Some((index, cell_mark.map_or(Ok(()), |mark| finish_cell(&mut queue.blocks, mark, piece))))
    }
}

/// Adds blocks to `piece` while it stops inside a quoted cell.
fn finish_cell(blocks: &mut Blocks<'_>, mark: u8, piece: &mut Piece) -> Result<(), ReadError> {
    for _ in 0..BLOCKS_IN_A_CELL {
        if !ends_inside_quotes(piece.passage().text, mark) {
            break;
        }
        if piece.joined.is_empty() {
            piece.joined.push_str(piece.block.text());
            piece.joined_line = piece.block.first_line();
        }
        blocks.next_into(&mut piece.block)?;
        piece.joined.push_str(piece.block.text());
    }
    Ok(())
}

/// Applies `work` to every chunk, on threads if there are several. The results come in any order.
pub(super) fn map_chunks<T: Send>(
    chunks: &mut [Chunk],
    threads: usize,
    work: impl Fn(&mut Chunk) -> T + Sync,
) -> Vec<T> {
    let threads = threads.min(chunks.len());
    let waiting = Mutex::new(chunks.iter_mut());
    let claim = || threads::lock(&waiting).next();
    threads::run(threads, |_| std::iter::from_fn(claim).map(&work).collect::<Vec<_>>()).into_iter().flatten().collect()
}

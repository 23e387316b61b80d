//! What the parsers of all formats share: the state of one reading, and the form of its result.

use super::chunk::{Chunk, count_edges};
use super::fields::{Passage, is_comment};
use super::intern::Interner;
use super::names::Names;
use super::numbering::number_vertices;
use super::reader::GraphReader;
use super::slips;
use super::source::Source;
use crate::graph::Direction;
use crate::read::{Note, ReadError, quote};

/// At most this many lines are skipped as titles.
pub(super) const MOST_TITLES: usize = 20;

/// One reading of one file.
pub(super) struct Job<'j, 'a> {
    pub options: &'j GraphReader,
    pub source: &'j Source<'a>,
    pub interner: Interner,
    pub notes: Vec<Note>,
}

impl Job<'_, '_> {
    pub fn note(&mut self, line: u64, text: impl Into<String>) {
        self.notes.push(Note::new(text).at_line(line));
    }

    pub fn note_title(&mut self, line: u64, text: &str) {
        self.notes.push(title_note(line, text));
    }

    /// Moves `body` past the first line that `recognise` accepts, and notes the titles above that.
    pub fn skip_to<'t, T>(
        &mut self,
        body: &mut Passage<'t>,
        recognise: impl Fn(&'t str) -> Option<T>,
        is_remark: impl Fn(&str) -> bool,
    ) -> Option<(u64, T)> {
        let mut rest = *body;
        let mut titles = Vec::new();
        while let Some((line, text)) = rest.next_line().filter(|_| titles.len() <= MOST_TITLES) {
            if let Some(found) = recognise(text) {
                self.notes.append(&mut titles);
                *body = rest;
                return Some((line, found));
            }
            let text = text.trim();
            if !text.is_empty() && !is_comment(text) && !is_remark(text) {
                titles.push(title_note(line, text));
            }
        }
        None
    }

    /// Numbers the vertices of chunks whose edges join names.
    pub fn number(&mut self, mut chunks: Vec<Chunk>, direction: Direction) -> Result<Parsed, ReadError> {
        let interner = std::mem::replace(&mut self.interner, Interner::new());
        let names = number_vertices(&mut chunks, interner, self.options.thread_count())?;
        self.notes.extend(slips::note(&names));
        Ok(Parsed::new(chunks, names, direction))
    }
}

pub(super) fn title_note(line: u64, text: &str) -> Note {
    Note::new(format!("skipped {} as a title", quote(text))).at_line(line)
}

/// The edges of a file, between the vertices of `names`.
pub(super) struct Parsed {
    pub chunks: Vec<Chunk>,
    pub names: Names,
    /// What the file itself says.
    pub direction: Direction,
    /// Whether the edges are lists of neighbours, which may give an undirected edge from both its ends.
    pub lists_neighbours: bool,
    /// The file's own count, where it differs from the graph's.
    pub edge_count: Option<u64>,
}

impl Parsed {
    pub fn new(chunks: Vec<Chunk>, names: Names, direction: Direction) -> Self {
        Self { chunks, names, direction, lists_neighbours: false, edge_count: None }
    }

    /// Adds the reverse of every edge.
    pub fn mirror(&mut self) {
        self.edge_count = Some(count_edges(&self.chunks));
        let mut reversed = self.chunks.clone();
        reversed.iter_mut().flat_map(|chunk| &mut chunk.edges.ends).for_each(|ends| ends.reverse());
        self.chunks.append(&mut reversed);
    }
}

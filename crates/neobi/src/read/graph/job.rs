//! What the parsers of all formats share: the state of one reading, and the form of its result.

use std::mem;

use super::chunk::{Chunk, count_edges};
use super::intern::Interner;
use super::names::Names;
use super::numbering::number_vertices;
use super::reader::GraphReader;
use super::source::Source;
use crate::graph::Direction;
use crate::read::problem::{Cause, Remark};
use crate::read::{Note, ReadError};

/// One reading of one file, or of its sample.
pub(in crate::read) struct Job<'j, 'a> {
    pub options: &'j GraphReader,
    pub source: &'j Source<'a>,
    pub interner: Interner,
}

impl<'j, 'a> Job<'j, 'a> {
    pub fn new(options: &'j GraphReader, source: &'j Source<'a>) -> Self {
        Self { options, source, interner: Interner::default() }
    }

    /// Numbers the vertices of chunks whose edges join names.
    pub fn number(&mut self, mut chunks: Vec<Chunk>, direction: Direction) -> Result<Parsed, ReadError> {
        let names = number_vertices(&mut chunks, mem::take(&mut self.interner), self.options.thread_count())?;
        if names.is_empty() { Err(Cause::EmptyGraph.into()) } else { Ok(Parsed::new(chunks, names, direction)) }
    }

    /// Refuses a choice of column, which this format would ignore.
    pub fn refuse_columns(&self) -> Result<(), ReadError> {
        let GraphReader { source_column, target_column, weight_column, .. } = self.options;
        let choice = source_column.as_ref().or(target_column.as_ref()).or(weight_column.as_ref());
        choice.map_or(Ok(()), |name| Err(Cause::NoColumns { name: name.into() }.into()))
    }
}

/// The edges of a file, between the vertices of `names`.
pub(crate) struct Parsed {
    pub chunks: Vec<Chunk>,
    pub names: Names,
    /// What the file itself says.
    pub direction: Direction,
    /// Whether the edges are lists of neighbours, which may give an undirected edge from both its ends.
    pub lists_neighbours: bool,
    /// The file's own count, where it differs from the graph's.
    pub edge_count: Option<u64>,
    pub notes: Vec<Note>,
}

impl Parsed {
    pub fn new(chunks: Vec<Chunk>, names: Names, direction: Direction) -> Self {
        Self { chunks, names, direction, lists_neighbours: false, edge_count: None, notes: Vec::new() }
    }

    /// Gives labels to the vertices of these ids, and declares any that is new.
    pub fn label(&mut self, labels: &[(String, String)], renames: bool) {
        let shared = self.names.label(labels, renames).filter(|_| renames);
        self.notes.extend(shared.map(|label| Remark::SharedLabel { label: (&label).into() }.into()));
    }

    /// Makes the graph directed, with an arc each way for every edge that is not marked as one-way.
    pub fn mirror(&mut self) {
        (self.direction, self.edge_count) = (Direction::Directed, Some(count_edges(&self.chunks)));
        let reversed = |chunk: &Chunk| chunk.reversed(|edge| chunk.is_one_way.get(edge) != Some(&true));
        self.chunks.extend(self.chunks.iter().map(reversed).collect::<Vec<_>>());
    }
}

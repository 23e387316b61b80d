//! The edges of one block of a file, as its parser leaves them.

use super::intern::{Batch, INTERNED, Interner, Spelling};
use crate::graph::{EdgeChunk, Weights};
use crate::read::ReadError;
use crate::read::number::{DecimalMarks, Weight, canonical, float_id};

/// Whether a file has numbers that are plainly costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Costs {
    #[default]
    None,
    /// It has, but other numbers were chosen as the weights.
    Other,
    Chosen,
}

/// Edges in file order, with the lines that they came from.
#[derive(Clone, Default)]
pub(crate) struct Chunk {
    pub edges: EdgeChunk,
    /// Places in `edges` of loops that only declare their vertex. `numbering` removes them.
    pub declarations: Vec<usize>,
    /// Whether each edge leads one way, in a file that says so edge by edge.
    pub is_one_way: Vec<bool>,
    /// Whether an edge had a weight, read or not.
    pub saw_weights: bool,
    pub costs: Costs,
    pub marks: DecimalMarks,
    /// The first line that repeats the column names.
    pub repeated_header: Option<u64>,
    /// The first comment that could be a row whose first name begins with `#`.
    pub commented_row: Option<u64>,
    /// Where a cluster's member left edges out: a place in `edges`, and how many in all are missing before it.
    pub gaps: Vec<(u32, u32)>,
    runs: Vec<Run>,
}

/// From the edge `first` on, each edge lies `step` lines below the one before. A clean block is a single run.
#[derive(Clone)]
struct Run {
    first: usize,
    line: u64,
    step: u64,
}

impl Chunk {
    pub fn len(&self) -> usize {
        self.edges.ends.len()
    }

    /// How many of the file's edges come before the place `edge`, counting those that were left out.
    pub fn edges_before(&self, edge: usize) -> usize {
        edge + self.gaps[..self.gaps.partition_point(|gap| gap.0 as usize <= edge)]
            .last()
            .map_or(0, |gap| gap.1 as usize)
    }

    /// Records that the edge at the place `first` is on `line`, and later ones `step` lines apart.
    pub fn mark_line(&mut self, first: usize, line: u64, step: u64) {
        let first = first - self.declarations.len();
        if !self.runs.last().is_some_and(|run| run.step == step && run.line_of(first) == line) {
            self.runs.push(Run { first, line, step });
        }
    }

    pub fn line_of(&self, edge: usize) -> u64 {
        self.runs[..self.runs.partition_point(|run| run.first <= edge)].last().map_or(1, |run| run.line_of(edge))
    }

    /// The reverse of each edge that is wanted, by its place.
    pub fn reversed(&self, is_wanted: impl Fn(usize) -> bool) -> Self {
        let places = || (0..self.len()).filter(|&place| is_wanted(place));
        let weights = match &self.edges.weights {
            Weights::None => Weights::None,
            Weights::U32(list) => Weights::U32(places().map(|place| list[place]).collect()),
            Weights::U64(list) => Weights::U64(places().map(|place| list[place]).collect()),
            Weights::F64(list) => Weights::F64(places().map(|place| list[place]).collect()),
        };
        let ends = places().map(|place| self.edges.ends[place]).map(|[source, target]| [target, source]).collect();
        Self { edges: EdgeChunk { ends, weights }, ..Self::default() }
    }
}

impl Weight {
    pub fn push_to(self, weights: &mut Weights) {
        match self {
            Self::Integer(integer) => weights.push_integer(integer),
            Self::Real(real) => weights.push_real(real),
        }
    }
}

impl Run {
    fn line_of(&self, edge: usize) -> u64 {
        self.line + (edge - self.first) as u64 * self.step
    }
}

pub(crate) fn count_edges(chunks: &[Chunk]) -> u64 {
    chunks.iter().map(|chunk| chunk.edges_before(chunk.len()) as u64).sum()
}

/// The ends of all edges, in file order.
pub(in crate::read) fn all_ends(chunks: &[Chunk]) -> impl Iterator<Item = [u32; 2]> {
    chunks.iter().flat_map(|chunk| chunk.edges.ends.iter().copied())
}

/// The line of the edge that has `before` edges above it.
pub(in crate::read) fn line_of_edge(chunks: &[Chunk], mut before: usize) -> u64 {
    for chunk in chunks {
        match before.checked_sub(chunk.edges_before(chunk.len())) {
            Some(rest) => before = rest,
            None => return chunk.line_of(before),
        }
    }
    1
}

/// The line of the first edge at the vertex `id`.
pub(in crate::read) fn first_line_with(chunks: &[Chunk], id: u32) -> Option<u64> {
    let line_in = |chunk: &Chunk| {
        Some(chunk.line_of(chunk.edges_before(chunk.edges.ends.iter().position(|ends| ends.contains(&id))?)))
    };
    chunks.iter().find_map(line_in)
}

/// Fills one chunk after another with edges between names. Each thread has its own.
pub(in crate::read) struct Collector<'i> {
    pub chunk: Chunk,
    interner: &'i Interner,
    batch: Batch,
}

impl<'i> Collector<'i> {
    pub fn new(interner: &'i Interner) -> Self {
        Self { chunk: Chunk::default(), interner, batch: Batch::default() }
    }

    #[inline]
    pub fn push(&mut self, source: &str, target: &str) {
        let place = 2 * self.chunk.len();
        let ends = [self.id(source, place), self.id(target, place + 1)];
        self.chunk.edges.ends.push(ends);
    }

    /// Makes `name` a vertex, even if no edge touches it.
    pub fn declare(&mut self, name: &str) {
        self.chunk.declarations.push(self.chunk.len());
        self.push(name, name);
    }

    #[inline]
    fn id(&mut self, name: &str, place: usize) -> u32 {
        let spelling = match canonical(name).or_else(|| float_id(name)) {
            Some(number) if number < u64::from(INTERNED) => return number as u32,
            Some(number) => Spelling::Number(number),
            None => Spelling::Text(name.as_bytes()),
        };
        self.interner.request(&mut self.batch, spelling, place);
        INTERNED
    }

    /// Gives ids to the names so far, which frees their text.
    pub fn resolve(&mut self) -> Result<(), ReadError> {
        self.interner.resolve(&mut self.batch, self.chunk.edges.ends.as_flattened_mut())
    }

    /// Hands over the chunk, and begins an empty one.
    pub fn finish(&mut self) -> Result<Chunk, ReadError> {
        self.resolve()?;
        self.chunk.edges.ends.shrink_to_fit();
        Ok(std::mem::take(&mut self.chunk))
    }
}

//! Holds a file to the counts that its header declares. No count reserves memory.

use super::chunk::{Chunk, count_edges, line_of_edge};
use super::job::Job;
use super::names::Names;
use crate::read::problem::{Cause, Part};
use crate::read::{ReadError, Setting};

/// The most vertices that a file may declare.
const MAX_VERTICES: u64 = (1 << 31) - 1;

/// Every vertex costs memory, so without `max_vertices` a file may declare only so many more than its edges touch.
const FREE_VERTICES: u64 = 1 << 20;
const VERTICES_PER_EDGE: u64 = 16;

/// The ids that a header allows.
#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct IdRange {
    pub first: u32,
    pub count: u32,
}

impl IdRange {
    /// The place of the id `text` in this range.
    #[inline]
    pub fn vertex(self, text: &str) -> Result<u32, ReadError> {
        let vertex = text.parse::<u32>().ok().and_then(|id| id.checked_sub(self.first));
        let last = (u64::from(self.first) + u64::from(self.count)).saturating_sub(1);
        vertex
            .filter(|&vertex| vertex < self.count)
            .ok_or_else(|| Cause::OutOfRange { name: text.into(), first: self.first.into(), last }.into())
    }

    pub fn names(self) -> Names {
        Names::consecutive(self.first.into(), self.count)
    }
}

/// The counts in a header.
#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct Counts {
    pub vertices: u32,
    pub edges: Option<u64>,
    pub line: u64,
}

impl Counts {
    pub fn new(vertices: u64, edges: Option<u64>, line: u64) -> Result<Self, ReadError> {
        if vertices > MAX_VERTICES {
            return Err(Cause::TooManyVertices { limit: MAX_VERTICES }.at(line));
        }
        Ok(Self { vertices: vertices as u32, edges, line })
    }

    /// The ids 1 to n.
    pub fn ids(self) -> IdRange {
        IdRange { first: 1, count: self.vertices }
    }

    /// Checks that the file has the declared number of edges, and that they justify its vertices.
    pub fn check(self, job: &Job<'_, '_>, chunks: &[Chunk]) -> Result<(), ReadError> {
        let found = count_edges(chunks);
        if let Some(declared) =
            self.edges.filter(|&declared| found > declared || found < declared && !job.source.is_cut)
        {
            let last = found.checked_sub(1).map_or(self.line, |last| line_of_edge(chunks, last.min(declared) as usize));
            return Err(self.miscount(Part::Edges, found, declared).at_line(last));
        }
        if job.source.is_cut { Ok(()) } else { self.check_vertices(job, found) }
    }

    pub fn check_vertices(self, job: &Job<'_, '_>, edges: u64) -> Result<(), ReadError> {
        let count = u64::from(self.vertices);
        let error = match job.options.max_vertices.map(|limit| limit as u64) {
            Some(limit) if count > limit => Cause::TooManyVertices { limit },
            None if count > FREE_VERTICES + VERTICES_PER_EDGE * edges => Cause::IdleVertices { count },
            _ => return Ok(()),
        };
        Err(error.at(self.line).or_with([Setting::MaxVertices(count)]))
    }

    pub fn miscount(self, things: Part, found: u64, declared: u64) -> ReadError {
        let line = self.line;
        if found < declared {
            Cause::TooFew { things, found, declared, line }
        } else {
            Cause::TooMany { things, declared, line }
        }
        .at(line)
    }
}

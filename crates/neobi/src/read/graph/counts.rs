//! Holds a file to the counts that its header declares. No count reserves memory.

use super::chunk::line_of_edge;
use super::*;

/// The most vertices that a file may declare.
const MAX_VERTICES: u64 = (1 << 31) - 1;

/// Every vertex costs memory, so without `max_vertices` a file may declare only so many more than its edges touch.
const MAX_LONE_VERTICES: u64 = 1 << 20;
const MAX_VERTICES_PER_EDGE: u64 = 16;

/// The ids that a header allows.
#[derive(Clone, Copy, Debug)]
pub struct IdRange {
    pub first: u32,
    pub count: u32,
}

impl IdRange {
    /// The place of the id `text` in this range.
    #[inline]
    pub fn vertex(self, text: &str) -> Result<u32> {
        let vertex = text.parse::<u32>().ok().and_then(|id| id.checked_sub(self.first)).filter(|&at| at < self.count);
        let last = (u64::from(self.first) + u64::from(self.count)).saturating_sub(1);
        vertex.ok_or_else(|| Cause::OutOfRange { name: text.into(), first: self.first.into(), last }.into())
    }

    pub fn names(self) -> Names {
        Names::consecutive(self.first.into(), self.count)
    }
}

/// The counts in a header.
#[derive(Clone, Copy, Debug)]
pub struct Counts {
    /// From 1.
    pub ids: IdRange,
    pub edges: Option<u64>,
    pub line: u64,
}

impl Counts {
    pub fn new(vertices: u64, edges: Option<u64>, line: u64) -> Result<Self> {
        ensure!(vertices <= MAX_VERTICES, Cause::TooManyVertices { limit: MAX_VERTICES }.at(line));
        Ok(Self { ids: IdRange { first: 1, count: vertices as u32 }, edges, line })
    }

    /// Checks that the file has the declared number of edges, and that they justify its vertices.
    pub fn check(self, context: &Context<'_>, chunks: Vec<Chunk>) -> Result<Parsed> {
        let found = count_edges(&chunks);
        if let Some(declared) = self.edges.filter(|&declared| found > declared || found < declared && !context.is_cut) {
            let last = found.checked_sub(1).and_then(|last| line_of_edge(&chunks, last.min(declared) as usize));
            return Err(Cause::miscount(Part::Edges, found, declared, self.line).at(last.unwrap_or(self.line)));
        } else if !context.is_cut {
            self.check_vertices(context.options, found)?;
        }
        Ok(Parsed::new(chunks, self.ids.names()))
    }

    pub fn check_vertices(self, options: &GraphReader, edges: u64) -> Result<()> {
        let count = u64::from(self.ids.count);
        let cause = match options.max_vertices.map(|limit| limit as u64) {
            Some(limit) if count > limit => Cause::TooManyVertices { limit },
            None if count > MAX_LONE_VERTICES + MAX_VERTICES_PER_EDGE * edges => Cause::IdleVertices { count },
            _ => return Ok(()),
        };
        Err(cause.at(self.line).or_with([Setting::MaxVertices(count)]))
    }
}

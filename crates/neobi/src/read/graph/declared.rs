//! Holds a file to the counts that its header declares. No count reserves memory.

use super::chunk::{Chunk, count_edges, line_of_edge};
use super::names::Names;
use super::number::is_digits;
use crate::read::{ReadError, quote};

/// The most vertices that a file may declare.
const MOST_VERTICES: u64 = (1 << 31) - 1;

/// Every vertex costs memory, so without `max_vertices` a file may declare only so many more than its edges touch.
const FREE_VERTICES: u64 = 1 << 20;
const VERTICES_PER_EDGE: u64 = 16;

/// The ids that a header allows.
#[derive(Clone, Copy, Debug)]
pub(super) struct IdRange {
    pub first: u32,
    pub count: u32,
}

impl IdRange {
    /// The place of the id `text` in this range.
    #[inline]
    pub fn vertex(self, text: &str) -> Result<u32, ReadError> {
        let vertex = text.parse::<u32>().ok().and_then(|id| id.checked_sub(self.first));
        vertex.filter(|&vertex| vertex < self.count).ok_or_else(|| self.refuse(text))
    }

    #[cold]
    pub fn refuse(self, text: &str) -> ReadError {
        let fault = if is_digits(text.trim_start_matches('-')) { "is out of range" } else { "is not a whole number" };
        let remedy = match self.count {
            0 => "the file declares no vertices".to_owned(),
            count => format!("the ids of this file are {} to {}", self.first, self.first + count - 1),
        };
        ReadError::new(format!("the vertex {} {fault}", quote(text))).with_remedy(remedy)
    }

    pub fn names(self) -> Names {
        Names::consecutive(self.first.into(), self.count)
    }
}

/// The counts in a header.
#[derive(Clone, Copy, Debug)]
pub(super) struct Counts {
    pub vertices: u32,
    pub edges: Option<u64>,
    pub line: u64,
}

impl Counts {
    pub fn new(vertices: u64, edges: Option<u64>, line: u64) -> Result<Self, ReadError> {
        if vertices > MOST_VERTICES {
            let cause = format!("{vertices} vertices are declared, and the limit is {MOST_VERTICES}");
            return Err(ReadError::new(cause).at_line(line).with_remedy("correct the count"));
        }
        Ok(Self { vertices: vertices as u32, edges, line })
    }

    /// The ids 1 to n.
    pub fn ids(self) -> IdRange {
        IdRange { first: 1, count: self.vertices }
    }

    /// Checks that the file has the declared number of edges, and that they justify its vertices.
    pub fn check(self, chunks: &[Chunk], max_vertices: Option<usize>) -> Result<(), ReadError> {
        let (found, line) = (count_edges(chunks), self.line);
        match self.edges {
            Some(declared) if found < declared => {
                let last = found.checked_sub(1).map_or(line, |last| line_of_edge(chunks, last as usize));
                return Err(self.cut_short(found, declared, "edges", last));
            }
            Some(declared) if found > declared => {
                return Err(ReadError::new(format!("line {line} declares {declared} edges, and this is one more"))
                    .at_line(line_of_edge(chunks, declared as usize))
                    .with_remedy(format!("the file has {found}; correct the count")));
            }
            _ => {}
        }
        if max_vertices.is_none() && u64::from(self.vertices) > FREE_VERTICES + VERTICES_PER_EDGE * found {
            let vertices = self.vertices;
            return Err(ReadError::new(format!("{vertices} vertices are declared, far more than the edges touch"))
                .at_line(line)
                .with_remedy(format!(
                    "if the count is right, allow the memory for it with --max-vertices {vertices}"
                )));
        }
        Ok(())
    }

    /// The error for a file that ends on the line `last`, too early.
    pub fn cut_short(self, found: u64, declared: u64, things: &str, last: u64) -> ReadError {
        ReadError::new(format!(
            "the file ends after {found} of the {declared} {things} that line {} declares",
            self.line
        ))
        .at_line(last)
        .with_remedy("it may be truncated; get it again, or correct the count")
    }
}

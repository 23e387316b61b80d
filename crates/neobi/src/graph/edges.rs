//! Listing and counting a graph's edges.

use std::convert::Infallible;

use super::csr::Graph;
use crate::{Cost, Error, Search, Weighted};

impl Graph {
    /// How many [`neighbours`](Self::neighbours) `vertex` has, so a loop counts once. In a directed graph these are the
    /// arcs that leave it, and [`reversed`](Self::reversed) counts those that enter.
    ///
    /// It takes constant time, unless the view avoids some vertices.
    pub fn degree(&self, vertex: u32) -> usize {
        if self.avoided().is_none() && (vertex as usize) < self.vertex_count() {
            return self.out_rows().degree(vertex);
        }
        self.neighbours(vertex).count()
    }

    /// Each edge of this view as `(from, to)`, by `from` and then in the order of its [`neighbours`](Self::neighbours).
    /// An undirected edge comes once, with its lower end first.
    ///
    /// ```
    /// use neobi::graph::{Direction, Graph};
    ///
    /// let graph = Graph::from_edges(3, [(2, 1), (0, 1)], Direction::Undirected)?;
    /// assert!(graph.edges().eq([(0, 1), (1, 2)]));
    /// assert_eq!(graph.degree(1), 2);
    /// # Ok::<(), neobi::graph::GraphError>(())
    /// ```
    pub fn edges(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..self.vertex_count() as u32).flat_map(move |from| {
            self.neighbours(from).filter(move |&to| self.lists_edge(from, to)).map(move |to| (from, to))
        })
    }

    /// As [`edges`](Self::edges), with each weight as `u64` or `f64`. In a graph without weights it is 1.
    ///
    /// # Errors
    /// [`Error::Invalid`] if `C` is `u64` and the weights are real.
    pub fn weighted_edges<C: Cost>(&self) -> Result<impl Iterator<Item = (u32, u32, C)>, Error>
    where
        Self: Weighted<C, State = u32, Error = Infallible>,
    {
        Search::new(self, []).weighted::<C>().check(&[])?;
        Ok((0..self.vertex_count() as u32).flat_map(move |from| {
            let mut row = Vec::new();
            let Ok(()) = self.weighted_successors(&from, |to, weight| {
                row.extend(self.lists_edge(from, to).then_some((from, to, weight)));
            });
            row
        }))
    }

    /// An undirected edge is in the rows of both its ends, and is listed from the lower.
    fn lists_edge(&self, from: u32, to: u32) -> bool {
        self.is_directed() || from <= to
    }
}

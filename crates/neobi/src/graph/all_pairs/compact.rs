//! A copy of a view for many searches: without avoided vertices, loops or parallel arcs, and numbered for the cache.
//!
//! In a small world the vertices go by degree. Hubs then share the cache and come first in each row, and the length of
//! the next row is easy to predict. Elsewhere they go ball by ball, so that neighbours are near in memory.

use std::cmp::Reverse;

use super::grouping;
use crate::graph::Graph;
use crate::graph::places::{ABSENT, places};
use crate::graph::rows::Rows;
use crate::{Budget, Limit};

/// Four neighbours. The last of a row is padded with the row's own vertex, which is on no shortest path to itself.
pub(super) type Quad = [u32; 4];

pub(super) struct QuadRows {
    offsets: Vec<u32>,
    quads: Vec<Quad>,
}

pub(super) struct Compact {
    /// The graph's vertex of each number.
    pub vertices: Vec<u32>,
    /// The number of each of the graph's vertices, or [`ABSENT`] if it is avoided.
    pub numbers: Vec<u32>,
    pub leaving: QuadRows,
    /// `None` if they are the leaving rows.
    entering: Option<QuadRows>,
    is_small_world: bool,
}

impl QuadRows {
    /// Each row of `rows`, ascending. `turned` are the same arcs from their other ends.
    fn new(rows: &Rows, turned: &Rows, vertices: &[u32], numbers: &[u32]) -> Self {
        let (mut starts, mut room) = (Vec::with_capacity(vertices.len()), 0);
        for &vertex in vertices {
            starts.push(room);
            room += rows.degree(vertex).next_multiple_of(4);
        }
        // Each row's end and last target so far.
        let mut tails: Vec<_> = starts.iter().map(|&start| (start, ABSENT)).collect();
        let mut targets = vec![[ABSENT; 4]; room / 4];
        let flat = targets.as_flattened_mut();
        // Reading the turned rows in order fills each row in order. Parallel arcs must be dropped here: lists of
        // neighbours may repeat an edge at only one end, so the row of the other has no room for the repeats.
        for (number, &vertex) in (0..).zip(vertices) {
            for other in turned.row(vertex).iter().map(|&other| numbers[other as usize]) {
                if other != ABSENT && other != number && tails[other as usize].1 != number {
                    let end = tails[other as usize].0;
                    (flat[end], tails[other as usize]) = (number, (end + 1, number));
                }
            }
        }
        let (mut offsets, mut end) = (Vec::with_capacity(vertices.len() + 1), 0);
        offsets.push(0);
        for (number, (start, (filled, _))) in (0..).zip(starts.into_iter().zip(tails)) {
            flat.copy_within(start..filled, end);
            end += filled - start;
            flat[end..end.next_multiple_of(4)].fill(number);
            end = end.next_multiple_of(4);
            offsets.push((end / 4) as u32);
        }
        targets.truncate(end / 4);
        Self { offsets, quads: targets }
    }

    #[inline(always)]
    pub fn row(&self, number: u32) -> &[Quad] {
        let bounds = &self.offsets[number as usize..number as usize + 2];
        &self.quads[bounds[0] as usize..bounds[1] as usize]
    }

    pub fn quad_count(&self) -> usize {
        self.quads.len()
    }
}

impl Compact {
    /// At least what it holds, and what making it takes.
    pub fn bytes(graph: &Graph) -> usize {
        let (vertices, arcs) = (graph.vertex_count(), graph.out_rows().targets.len());
        (1 + usize::from(graph.is_directed())) * 4 * (arcs + 4 * vertices) + 36 * vertices
    }

    /// For batches of `batch` sources.
    pub fn new(graph: &Graph, is_small_world: bool, batch: usize, budget: &Budget<'_>) -> Result<Self, Limit> {
        let (leaving, entering) = (graph.out_rows(), graph.in_rows());
        let vertices = if is_small_world {
            let mut vertices: Vec<u32> = graph.present().collect();
            vertices.sort_by_cached_key(|&vertex| Reverse(entering.degree(vertex) as u32));
            vertices
        } else {
            grouping::balls(graph, batch)
        };
        let numbers = places(&vertices, graph.vertex_count());
        let copy = |rows, turned| budget.check_result(0).map(|()| QuadRows::new(rows, turned, &vertices, &numbers));
        let (leaving, entering) =
            (copy(leaving, entering)?, graph.is_directed().then(|| copy(entering, leaving)).transpose()?);
        Ok(Self { vertices, numbers, leaving, entering, is_small_world })
    }

    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    #[inline(always)]
    pub fn entering(&self) -> &QuadRows {
        self.entering.as_ref().unwrap_or(&self.leaving)
    }

    /// The places in `sources`, which are the graph's vertices, in an order in which those of a batch share most work.
    pub fn batch_order(&self, sources: &[u32]) -> Vec<usize> {
        let ranks = self.is_small_world.then(|| grouping::breadth_first_ranks(self.entering(), self.len()));
        let mut places: Vec<usize> = (0..sources.len()).collect();
        places.sort_by_cached_key(|&place| {
            let number = self.numbers[sources[place] as usize];
            ranks.as_ref().map_or(number, |ranks| ranks[number as usize])
        });
        places
    }
}

//! A path by fewest moves, searched from the sources and the goals at once.
//!
//! The side whose layer has fewer arcs goes next, which puts off vertices of high degree (Borassi and Natale, "KADABRA
//! is an adaptive algorithm for betweenness via random approximation", 2016).
//!
//! Invariant: each side has seen exactly the vertices within its depth, and none was seen by both. So every path is
//! longer than the two depths together, and the first vertex at which the sides meet lies on a shortest one.

use super::bits::Bits;
use super::csr::Graph;
use super::rows::Rows;
use crate::search::{Method, Query};
use crate::{Error, Path, Progress};

/// Vertices expanded between two checks of the budget.
const VERTICES_PER_CHECK: usize = 1024;
const NO_PARENT: u32 = u32::MAX;

struct HalfSearch<'a> {
    graph: &'a Graph,
    rows: &'a Rows,
    seen: Bits,
    queue: Vec<u32>,
    /// For each place in the queue, the place of the vertex that led there.
    parents: Vec<u32>,
    /// The place of the next vertex to expand.
    next: usize,
    /// The arcs of the layer that starts at `next`.
    work: usize,
}

pub(super) fn path(graph: &Graph, query: &Query<'_, u32>, goals: &[u32]) -> Result<Option<Path<u32>>, Error> {
    query.budget.announce(Method::BothEnds);
    let mut forward = HalfSearch::new(graph, graph.out_rows(), query.sources);
    let mut backward = HalfSearch::new(graph, graph.in_rows(), goals);
    if let Some(&source) = query.sources.iter().find(|&&source| backward.seen.contains(source)) {
        return Ok(Some(Path::new(vec![source], 0)));
    }
    let (limits, mut unchecked) = (query.budget.limits(), VERTICES_PER_CHECK);
    for distance in 1..=query.max_depth {
        let (side, other) =
            if forward.work <= backward.work { (&mut forward, &backward) } else { (&mut backward, &forward) };
        let layer_end = side.queue.len();
        if side.next == layer_end {
            break;
        }
        while side.next < layer_end {
            let states = (side.queue.len() + other.queue.len()) as u64;
            if unchecked >= VERTICES_PER_CHECK || states > limits.max_states() {
                let progress = Progress::new(distance.into(), states, side.bytes() + other.bytes());
                query.budget.check(progress).map_err(|limit| limit.at_least(distance.into()))?;
                unchecked = 0;
            }
            unchecked += 1;
            if let Some(meeting) = side.expand_next(&other.seen) {
                let mut states: Vec<u32> = forward.way_back(meeting).collect();
                states.reverse();
                states.extend(backward.way_back(meeting).skip(1));
                return Ok(Some(Path::new(states, distance)));
            }
        }
        side.work = side.rows.work(&side.queue[layer_end..]);
    }
    Ok(None)
}

impl<'a> HalfSearch<'a> {
    fn new(graph: &'a Graph, rows: &'a Rows, starts: &[u32]) -> Self {
        let mut seen = graph.borrow_marks();
        let (mut queue, mut parents) = (Vec::with_capacity(64), Vec::with_capacity(64));
        queue.extend(starts.iter().filter(|&&start| seen.insert(start)));
        parents.resize(queue.len(), NO_PARENT);
        Self { graph, rows, seen, work: rows.work(&queue), queue, parents, next: 0 }
    }

    /// Expands one vertex, and stops at a new neighbour that the other side has seen.
    #[inline]
    fn expand_next(&mut self, seen_by_other: &Bits) -> Option<u32> {
        self.rows.prefetch_neighbours(&self.queue[self.next..]);
        for &neighbour in self.rows.neighbours(self.queue[self.next]) {
            if self.seen.insert(neighbour) {
                self.queue.push(neighbour);
                self.parents.push(self.next as u32);
                if seen_by_other.contains(neighbour) {
                    return Some(neighbour);
                }
            }
        }
        self.next += 1;
        None
    }

    /// The vertices from `vertex` back to a start.
    fn way_back(&self, vertex: u32) -> impl Iterator<Item = u32> {
        let place = self.queue.iter().rposition(|&seen| seen == vertex).map(|place| place as u32);
        let parent = |&place: &u32| Some(self.parents[place as usize]).filter(|&parent| parent != NO_PARENT);
        std::iter::successors(place, parent).map(|place| self.queue[place as usize])
    }

    fn bytes(&self) -> usize {
        2 * size_of_val(&self.queue[..]) + size_of_val(&self.seen.words[..])
    }
}

impl Drop for HalfSearch<'_> {
    fn drop(&mut self) {
        self.graph.return_marks(std::mem::take(&mut self.seen), &self.queue);
    }
}

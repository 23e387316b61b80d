//! The search tree and the nearest sources of a large graph, read off its distances on threads.
//!
//! An arc is *tight* when it adds exactly the difference of its ends' distances. Each vertex looks at the arcs that
//! enter it: any tight one gives a parent, and the least source number among the starts of all tight ones is its
//! nearest source.
//!
//! Invariant: a vertex takes its parent or source only from vertices that are strictly nearer, so no order of work can
//! close a cycle. Where a weight of 0 leaves a vertex without one, the general kernel answers instead.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use super::csr::Graph;
use super::rows::{BLOCK, Rows};
use crate::search::{Answer, Engine, Query, Task};
use crate::{Cost, Distances, Nearest, Progress, Tree, sys, threads};

/// A smaller graph is left to the general kernel, whose tree is the one that a plain queue makes.
const MIN_ARCS: usize = 1 << 16;
/// Vertices between two checks of the budget.
const VERTICES_PER_CHECK: usize = 1 << 18;
const NONE: u32 = u32::MAX;

/// A question about a graph, and the cost of an arc into a vertex: `None` when it counts moves.
pub(super) struct TightArcs<'a, C, F> {
    pub graph: &'a Graph,
    pub query: &'a Query<'a, u32, C>,
    pub cost: Option<F>,
}

impl<C: Cost, F: Fn(&Rows, usize) -> C + Copy + Sync> TightArcs<'_, C, F>
where
    Graph: Engine<u32, C>,
{
    pub fn tree(&self) -> Answer<Tree<u32, C>> {
        let Some(found) = self.distances(size_of::<u32>())? else { return Ok(None) };
        let Some(distances) = found.as_dense() else { return Ok(None) };
        let (rows, cost) = (self.graph.in_rows(), self.cost);
        let mut parents = sys::filled_vec(NONE, distances.len());
        self.query.sources.iter().for_each(|&source| parents[source as usize] = source);
        let lacks_parent = AtomicBool::new(false);
        for (first, slice) in (0..).step_by(VERTICES_PER_CHECK).zip(parents.chunks_mut(VERTICES_PER_CHECK)) {
            self.check_time(first)?;
            let blocks = (first..).step_by(BLOCK).zip(slice.chunks_mut(BLOCK));
            threads::for_each(self.query.budget.thread_count(), blocks, |(first, parents)| {
                for (vertex, parent) in (first..).zip(parents) {
                    if *parent == NONE && distances[vertex] != C::UNREACHED {
                        match find_parent(rows, cost, distances, vertex as u32) {
                            Some(found) => *parent = found,
                            None => lacks_parent.store(true, Relaxed),
                        }
                    }
                }
            });
        }
        Ok((!lacks_parent.into_inner()).then(|| Tree::dense(found, parents)))
    }

    pub fn nearest_sources(&self) -> Answer<Nearest<u32, C>> {
        let Some(found) = self.distances(size_of::<(u32, u32, C, u32)>())? else { return Ok(None) };
        let Some(distances) = found.as_dense() else { return Ok(None) };
        let (rows, cost) = (self.graph.in_rows(), self.cost);
        let mut owners: Vec<_> = sys::filled_vec(NONE, distances.len()).into_iter().map(AtomicU32::new).collect();
        for (place, &source) in self.query.sources.iter().enumerate().rev() {
            *owners[source as usize].get_mut() = place as u32;
        }
        let (order, has_ties) = (by_distance(distances), AtomicBool::new(false));
        let adopt = |vertices: &[u32]| {
            for (at, &vertex) in vertices.iter().enumerate() {
                rows.prefetch_rows(&vertices[at..]);
                let (here, own) = (distances[vertex as usize], &owners[vertex as usize]);
                let (mut owner, mut is_tied) = (own.load(Relaxed), false);
                for (arc, &previous) in rows.span(vertex).zip(rows.row(vertex)) {
                    let there = distances[previous as usize];
                    let is_tight = is_tight(there, cost.map_or(C::ONE, |cost| cost(rows, arc)), here);
                    is_tied |= is_tight & (there >= here) & (previous != vertex);
                    // Reading its own place for the other arcs avoids both a branch and a cache miss.
                    let behind = std::hint::select_unpredictable(is_tight, previous, vertex);
                    owner = owner.min(owners[behind as usize].load(Relaxed));
                }
                own.store(owner, Relaxed);
                if is_tied {
                    has_ties.store(true, Relaxed);
                }
            }
        };
        for (first, slice) in (0..).step_by(VERTICES_PER_CHECK).zip(order.chunks(VERTICES_PER_CHECK)) {
            self.check_time(first)?;
            for piece in slice.chunks(4 * BLOCK) {
                // Vertices at one distance do not depend on each other.
                if distances[piece[0] as usize] == distances[piece[piece.len() - 1] as usize] {
                    threads::for_each(self.query.budget.thread_count(), piece.chunks(BLOCK / 8), adopt);
                } else {
                    adopt(piece);
                }
            }
            if has_ties.load(Relaxed) {
                return Ok(None);
            }
        }
        Ok(Some(Nearest::dense(found, owners.into_iter().map(AtomicU32::into_inner).collect())))
    }

    /// The distances, if the graph is large and the budget has `more_bytes` for each vertex besides.
    fn distances(&self, more_bytes: usize) -> Answer<Distances<u32, C>> {
        let bytes = self.graph.vertex_count() * (size_of::<C>() + more_bytes);
        if self.graph.out_rows().targets.len() < MIN_ARCS || self.query.budget.limits().check_memory(bytes).is_err() {
            return Ok(None);
        }
        Engine::distances(self.graph, self.query)
    }

    fn check_time(&self, done: usize) -> Result<(), crate::Limit> {
        let total = Some(self.graph.vertex_count() as u64);
        self.query.budget.report(Progress { total, ..Progress::new(0, done as u64, 0).during(Task::TracingPaths) });
        self.query.budget.limits().check_time()
    }
}

#[inline]
fn is_tight<C: Cost>(from: C, cost: C, to: C) -> bool {
    (from != C::UNREACHED) & (from.plus(cost) <= to.with_slack())
}

#[inline]
fn find_parent<C: Cost>(
    rows: &Rows,
    cost: Option<impl Fn(&Rows, usize) -> C>,
    distances: &[C],
    vertex: u32,
) -> Option<u32> {
    let here = distances[vertex as usize];
    if let Some(head) = rows.heads.get(vertex as usize + 8) {
        head.iter().for_each(|&previous| sys::prefetch(distances, previous as usize));
    }
    let is_nearer = |&previous: &u32| distances[previous as usize] < here;
    let Some(cost) = cost else {
        // Without costs, no neighbour is more than one move nearer.
        let in_head = rows.heads[vertex as usize].into_iter().find(is_nearer);
        return in_head.or_else(|| rows.row(vertex).iter().copied().find(is_nearer));
    };
    let mut arcs = rows.span(vertex).zip(rows.row(vertex).iter().copied());
    let found = arcs.find(|(arc, from)| is_tight(distances[*from as usize], cost(rows, *arc), here) && is_nearer(from));
    found.map(|(_, previous)| previous)
}

/// The reached vertices, nearest first.
fn by_distance<C: Cost>(distances: &[C]) -> Vec<u32> {
    let mut reached: Vec<(C, u32)> = distances.iter().copied().zip(0..).filter(|pair| pair.0 != C::UNREACHED).collect();
    reached.sort_unstable_by_key(|&(distance, _)| distance.sort_key());
    reached.iter().map(|&(_, vertex)| vertex).collect()
}

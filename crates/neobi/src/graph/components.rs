//! Connected components by union-find on threads, which skips most of the largest one.
//!
//! A few layers of search from a hub find nearly all of a small-world graph (Slota, Rajamanickam and Madduri, "BFS and
//! coloring-based parallel algorithms for strongly connected components and related problems", 2014). Those vertices,
//! the *core*, are one set from the start, and their rows are never read (Sutton, Ben-Nun and Barak, "Optimizing
//! parallel graph connectivity computation via subgraph sampling", 2018). Each thread then unites the other vertices
//! within blocks that it owns, and only arcs that leave a block need atomic updates.
//!
//! Invariant: a vertex's parent is never above it. So a set's root is its least vertex, whatever the order of work, and
//! one ascending pass turns parents into labels.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::bits::{self, Bits};
use super::csr::Graph;
use super::layers::LayerSearch;
use super::rows::{HEAD, Rows};
use crate::search::{Method, Query, Task};
use crate::{Budget, Error, Progress, sys, threads};

/// A search that has not covered its component by this depth has thin layers, where union-find is faster.
const CORE_DEPTH: u32 = 24;
/// Vertices in a block. A multiple of 64.
const BLOCK_VERTICES: usize = 1 << 17;

/// The connected or the strong components of a graph, numbered from 1 in the order of their least vertices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Components {
    pub(super) labels: Vec<u32>,
    pub(super) sizes: Vec<u64>,
}

impl Components {
    /// How many components there are.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// Each vertex's component, or 0 if it is avoided.
    pub fn labels(&self) -> &[u32] {
        &self.labels
    }

    /// The labels, without a copy.
    pub fn into_labels(self) -> Vec<u32> {
        self.labels
    }

    /// How many vertices each component has: the first entry is for label 1.
    pub fn sizes(&self) -> &[u64] {
        &self.sizes
    }
}

impl Graph {
    /// The connected components, with direction ignored, in nearly linear time. Every vertex counts as a state.
    ///
    /// ```
    /// use neobi::Budget;
    /// use neobi::graph::{Direction, Graph};
    ///
    /// let graph = Graph::from_edges(5, [(3, 0), (4, 2), (3, 4)], Direction::Directed)?;
    /// let components = graph.components(&Budget::new())?;
    /// assert_eq!(components.labels(), [1, 2, 1, 1, 1]);
    /// assert_eq!(components.sizes(), [4, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Stopped`].
    pub fn components(&self, budget: &Budget<'_>) -> Result<Components, Error> {
        let (vertices, limits) = (self.vertex_count(), budget.limits());
        let bytes = vertices * size_of::<u32>() + vertices / 2;
        limits.check_states(self.present_count() as u64)?;
        limits.check_memory(bytes)?;

        let forest = Forest::new(self, budget)?;
        budget.announce(Method::UnionFind);
        let blocks = (0..vertices).step_by(BLOCK_VERTICES).map(|first| first..vertices.min(first + BLOCK_VERTICES));
        let leaving = threads::map(budget.thread_count(), blocks.clone(), |block| {
            limits.check_time().map(|()| forest.unite_within(block))
        });
        let leaving: Vec<Bits> = leaving.into_iter().collect::<Result<_, _>>()?;
        budget.report(Progress::new(0, vertices as u64, bytes).during(Task::JoiningComponents));
        let united = threads::map(budget.thread_count(), blocks.zip(leaving), |(block, leaving)| {
            limits.check_time().map(|()| forest.unite_across(block.start as u32, &leaving))
        });
        united.into_iter().collect::<Result<(), _>>()?;
        let components = forest.into_components();
        limits.check_memory(bytes + size_of_val(components.sizes()))?;
        Ok(components)
    }
}

struct Forest<'a> {
    graph: &'a Graph,
    /// One set of rows, or both of a directed graph.
    sides: Vec<&'a Rows>,
    parents: Vec<AtomicU32>,
    core: Bits,
    /// The core and the avoided vertices, unless there are none.
    skipped: Option<Bits>,
    core_root: u32,
}

impl<'a> Forest<'a> {
    fn new(graph: &'a Graph, budget: &Budget<'_>) -> Result<Self, Error> {
        let hub = graph.out_rows().hub().filter(|&hub| !graph.avoids(hub));
        let query = Query { sources: hub.as_slice(), max_depth: CORE_DEPTH, budget };
        let skipped = LayerSearch::seen_unless_short(graph, &query)?.or_else(|| graph.avoided().cloned());
        let mut core = skipped.clone().unwrap_or_else(|| Bits::new(graph.vertex_count()));
        if let Some(avoided) = graph.avoided() {
            core.words.iter_mut().zip(&avoided.words).for_each(|(core, avoided)| *core &= !avoided);
        }
        let mut sides = vec![graph.out_rows()];
        sides.extend(graph.is_directed().then(|| graph.in_rows()));
        let core_root = core.iter().next().unwrap_or(0);
        let parents = sys::zeroed_vec::<u32>(graph.vertex_count()).into_iter().map(AtomicU32::new).collect();
        Ok(Self { graph, sides, parents, core, skipped, core_root })
    }

    /// Sets the parents of `block`, touching no others. Returns its vertices, counted from its start, whose arcs to
    /// earlier blocks or to the core are still to be followed.
    fn unite_within(&self, block: Range<usize>) -> Bits {
        let (first, mut pairs) = (block.start as u32, [[0; 2]; 64 * HEAD]);
        let words = (block.start / 64..block.end.div_ceil(64)).map(|index| {
            let (core, parents) = (self.core.words[index], &self.parents[index * 64..block.end.min(index * 64 + 64)]);
            for (vertex, parent) in (index as u32 * 64..).zip(parents) {
                parent.store(if core >> (vertex % 64) & 1 != 0 { self.core_root } else { vertex }, Relaxed);
            }
            let open = !self.skipped.as_ref().map_or(0, |skipped| skipped.words[index]);
            let word = self.sides[0].non_empty.words[index] & open;
            let mut leaving = match &self.skipped {
                None => self.unite_heads(first, index, word, &mut pairs, |_| false),
                Some(skipped) => self.unite_heads(first, index, word, &mut pairs, |other| skipped.contains(other)),
            };
            for (side, rows) in self.sides.iter().enumerate() {
                let unread = if side == 0 { &rows.long } else { &rows.non_empty };
                for vertex in bits::members(index, unread.words[index] & open) {
                    leaving |= u64::from(self.unite_row(first, vertex, rows.neighbours(vertex))) << (vertex % 64);
                }
            }
            leaving
        });
        Bits { words: words.collect() }
    }

    /// Unites the vertices of `word` with their heads inside the block, and returns those whose heads leave it.
    ///
    /// Each is still a set of one, so an earlier neighbour becomes its parent without a search for roots. The others
    /// are listed without a branch.
    #[inline(never)]
    fn unite_heads(
        &self,
        first: u32,
        index: usize,
        word: u64,
        pairs: &mut [[u32; 2]; 64 * HEAD],
        is_skipped: impl Fn(u32) -> bool,
    ) -> u64 {
        let (parents, heads) = (self.parents.as_slice(), self.sides[0].heads.as_slice());
        let (mut count, mut leaving) = (0, 0);
        for vertex in bits::members(index, word) {
            let (mut anchor, mut leaves) = (vertex, false);
            for other in heads[vertex as usize] {
                let is_outside = (other < first) | is_skipped(other);
                let is_earlier = !is_outside & (other < vertex);
                pairs[count % (64 * HEAD)] = [anchor, other];
                count += usize::from(is_earlier & (anchor != vertex));
                anchor = select_unpredictable(is_earlier & (anchor == vertex), other, anchor);
                leaves |= is_outside;
            }
            let above = parents[anchor as usize].load(Relaxed);
            parents[vertex as usize].store(parents[above as usize].load(Relaxed), Relaxed);
            leaving |= u64::from(leaves) << (vertex % 64);
        }
        pairs[..count].iter().for_each(|&[one, other]| self.unite_unshared(one, other));
        leaving
    }

    /// Unites `vertex` with its earlier neighbours inside the block, and says whether any leaves it.
    fn unite_row(&self, first: u32, vertex: u32, neighbours: &[u32]) -> bool {
        let mut leaves = false;
        for &other in neighbours {
            if other < first || self.skipped.as_ref().is_some_and(|skipped| skipped.contains(other)) {
                leaves = true;
            } else if other < vertex {
                self.unite_unshared(vertex, other);
            }
        }
        leaves
    }

    /// Unites two sets that no other thread touches.
    #[inline]
    fn unite_unshared(&self, one: u32, other: u32) {
        let parent = |vertex: u32| &self.parents[vertex as usize];
        // Most vertices are this near their root, and two unconditional steps cost less than a mispredicted branch.
        let climb = |vertex: u32| self.find(parent(parent(vertex).load(Relaxed)).load(Relaxed));
        let roots = [climb(one), climb(other)];
        for vertex in [roots[0], roots[1], one, other] {
            parent(vertex).store(roots[0].min(roots[1]), Relaxed);
        }
    }

    fn unite_across(&self, first: u32, leaving: &Bits) {
        for vertex in leaving.iter().map(|at| first + at) {
            for rows in &self.sides {
                if let Some(head) = rows.heads.get(vertex as usize + 2 * HEAD) {
                    head.iter().for_each(|&other| sys::prefetch(&self.parents, other as usize));
                }
                for &other in rows.neighbours(vertex) {
                    if (other < first || self.core.contains(other)) && !self.graph.avoids(other) {
                        self.unite(vertex, other);
                    }
                }
            }
        }
    }

    /// The root above `vertex`. It halves the way there, which is safe beside other threads: only roots are ever
    /// relinked, so a grandparent stays an ancestor.
    #[inline]
    fn find(&self, mut vertex: u32) -> u32 {
        loop {
            let parent = self.parents[vertex as usize].load(Relaxed);
            let grandparent = self.parents[parent as usize].load(Relaxed);
            if grandparent == parent {
                return parent;
            }
            self.parents[vertex as usize].store(grandparent, Relaxed);
            vertex = grandparent;
        }
    }

    fn unite(&self, mut one: u32, mut other: u32) {
        loop {
            (one, other) = (self.find(one), self.find(other));
            let (low, high) = (one.min(other), one.max(other));
            if low == high || self.parents[high as usize].compare_exchange(high, low, Relaxed, Relaxed).is_ok() {
                return;
            }
        }
    }

    fn into_components(self) -> Components {
        let mut labels: Vec<u32> = self.parents.into_iter().map(AtomicU32::into_inner).collect();
        let mut count = 0;
        for vertex in 0..labels.len() {
            let parent = labels[vertex] as usize;
            let (is_root, is_avoided) = (parent == vertex, self.graph.avoids(vertex as u32));
            count += u32::from(is_root && !is_avoided);
            let own = if is_avoided { 0 } else { count };
            labels[vertex] = select_unpredictable(is_root, own, labels[parent]);
        }
        let mut sizes = sys::zeroed_vec(count as usize);
        // Each addition to one counter waits for the last, so a run of equal labels is added at once.
        for run in labels.chunks(32) {
            let is_even = run.iter().fold(0, |bits, label| bits | label ^ run[0]) == 0;
            let (labels, each) = if is_even { (&run[..1], run.len() as u64) } else { (run, 1) };
            labels.iter().filter(|&&label| label != 0).for_each(|&label| sizes[label as usize - 1] += each);
        }
        Components { labels, sizes }
    }
}

//! Breadth-first search from many sources at once, with a bit for each (Then and others, "The more the merrier:
//! efficient multi-source graph traversal", 2015).
//!
//! A thin layer *pushes* its words along the arcs that leave it. After a wide one, each vertex that some search has yet
//! to see *pulls* the words of its neighbours, and stops as soon as it has every bit (Beamer, Asanović and Patterson,
//! 2012).
//!
//! Invariant: `seen[v]` has the lanes whose sources are at most `depth` from `v`, and the layer has those that are just
//! so far. A batch that never pulls costs only what it reaches.

use super::compact::Compact;
use super::word::Word;
use crate::ones::ones;
use crate::search::Worker;
use crate::{Limit, sys};

/// Pushing along an arc takes about as long as pulling along this many.
const PUSH_COST: usize = 3;
/// Quads that are read between two checks of the budget.
const QUADS_PER_CHECK: usize = 1 << 16;

/// The vertices that have been pushed to.
struct Offers {
    /// A bit for each vertex.
    words: Vec<u64>,
    /// The places of the words that are not 0.
    used: Vec<u32>,
}

impl Offers {
    #[inline(always)]
    fn insert(&mut self, vertex: u32) {
        let word = &mut self.words[vertex as usize / 64];
        if *word == 0 {
            self.used.push(vertex / 64);
        }
        *word |= 1 << (vertex % 64);
    }
}

/// Its methods are inlined, so that they are compiled for the caller's instructions.
///
/// A list is filled 64 candidates at a time, and then those that are kept move up. If the place of each store depended
/// on the word before it, the processor could not wait for several cache misses at once.
pub(super) struct Wave<'a, W> {
    graph: &'a Compact,
    seen: Vec<W>,
    /// What has been pushed to each vertex. Empty between layers.
    incoming: Vec<W>,
    offered: Offers,
    /// The first `len` of these two are the layer.
    vertices: Vec<u32>,
    words: Vec<W>,
    len: usize,
    depth: u32,
    /// The lanes that the layer has. The other searches have ended.
    live: W,
    /// The quads that leave the layer.
    layer_quads: usize,
    /// After the first pull, at least the vertices that lack a live lane.
    open: Vec<u32>,
    /// What a pull would read at most, with a vertex counted as a quad.
    open_quads: usize,
    has_pulled: bool,
    /// The vertices of the layers so far, unless they were so many that clearing all of `seen` is as quick.
    touched: Option<Vec<u32>>,
    unchecked_quads: usize,
}

impl<'a, W: Word> Wave<'a, W> {
    pub const BYTES_PER_VERTEX: usize = 3 * size_of::<W>() + 3 * size_of::<u32>() + 1;

    pub fn new(graph: &'a Compact) -> Self {
        let count = graph.len();
        Self {
            graph,
            seen: sys::zeroed_vec(count),
            incoming: sys::zeroed_vec(count),
            offered: Offers { words: vec![0; count.div_ceil(64)], used: Vec::new() },
            vertices: vec![0; count],
            words: sys::zeroed_vec(count),
            len: 0,
            depth: 0,
            live: W::EMPTY,
            layer_quads: 0,
            open: Vec::new(),
            open_quads: 0,
            has_pulled: false,
            touched: Some(Vec::new()),
            unchecked_quads: 0,
        }
    }

    /// Begins a batch, whose layer 0 is `sources`, one in each lane. They may repeat.
    #[inline(always)]
    pub fn start(&mut self, sources: impl Iterator<Item = u32>) {
        let mut touched = self.touched.take().unwrap_or_else(|| {
            self.seen.fill(W::EMPTY);
            Vec::new()
        });
        touched.drain(..).for_each(|vertex| self.seen[vertex as usize] = W::EMPTY);
        (self.touched, self.depth, self.has_pulled) = (Some(touched), 0, false);
        self.open_quads = self.graph.len() + self.graph.entering().quad_count();
        for (lane, source) in sources.enumerate() {
            self.incoming[source as usize] = self.incoming[source as usize] | W::lane(lane);
            self.offered.insert(source);
        }
        self.accept();
        self.end_layer();
    }

    #[inline(always)]
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The vertices of the layer, each once, and the lanes that are new to each.
    #[inline(always)]
    pub fn layer(&self) -> (&[u32], &[W]) {
        (&self.vertices[..self.len], &self.words[..self.len])
    }

    /// Goes to the next layer, and says whether it has a vertex.
    #[inline(always)]
    pub fn advance(&mut self, worker: &Worker<'_>) -> Result<bool, Limit> {
        let pushing = PUSH_COST * (self.layer_quads + self.len);
        self.unchecked_quads += pushing.min(self.open_quads);
        if self.unchecked_quads > QUADS_PER_CHECK {
            self.unchecked_quads = 0;
            worker.check()?;
        }
        if pushing < self.open_quads {
            self.push();
        } else {
            self.pull();
        }
        self.end_layer();
        self.depth += 1;
        Ok(self.len > 0)
    }

    #[inline(always)]
    fn push(&mut self) {
        let (rows, incoming) = (&self.graph.leaving, &mut self.incoming[..]);
        for (&vertex, &word) in self.vertices[..self.len].iter().zip(&self.words) {
            for quad in rows.row(vertex) {
                for &next in quad {
                    incoming[next as usize] = incoming[next as usize] | word;
                    self.offered.insert(next);
                }
            }
        }
        self.accept();
    }

    /// Makes a layer of what is new among the offers.
    #[inline(always)]
    fn accept(&mut self) {
        let (seen, incoming) = (&self.seen[..], &mut self.incoming[..self.seen.len()]);
        let (vertices, words, mut len) = (&mut self.vertices[..], &mut self.words[..], 0);
        for at in self.offered.used.drain(..) {
            let (offers, mut kept) = (std::mem::take(&mut self.offered.words[at as usize]), 0);
            for (place, bit) in ones(offers).enumerate() {
                let vertex = 64 * at as usize + bit;
                let new = incoming[vertex] & !seen[vertex];
                (vertices[len + place], words[len + place], incoming[vertex]) = (vertex as u32, new, W::EMPTY);
                kept |= u64::from(!new.is_empty()) << place;
            }
            keep(&mut vertices[len..], kept);
            len += keep(&mut words[len..], kept);
        }
        self.len = len;
    }

    #[inline(always)]
    fn pull(&mut self) {
        if !std::mem::replace(&mut self.has_pulled, true) {
            self.open.clear();
            self.open.extend(0..self.graph.len() as u32);
        }
        let (rows, seen, ended) = (self.graph.entering(), &self.seen[..], !self.live);
        let (open, vertices, words) = (&mut self.open[..], &mut self.vertices[..], &mut self.words[..]);
        let (mut len, mut still_open, mut open_quads) = (0, 0, 0);
        for start in (0..open.len()).step_by(64) {
            let (block, mut are_new, mut are_open) = (start..open.len().min(start + 64), 0, 0);
            for (place, (&vertex, word)) in open[block.clone()].iter().zip(&mut words[len..]).enumerate() {
                let (row, before) = (rows.row(vertex), seen[vertex as usize] | ended);
                let mut after = before;
                // A neighbour's older lanes are in `before` already, so the layer itself need not be looked up.
                for &[a, b, c, d] in row {
                    after = after | (seen[a as usize] | seen[b as usize]) | (seen[c as usize] | seen[d as usize]);
                    if (!after).is_empty() {
                        break;
                    }
                }
                let is_open = !(!after).is_empty();
                *word = after ^ before;
                are_new |= u64::from(!(after ^ before).is_empty()) << place;
                are_open |= u64::from(is_open) << place;
                open_quads += usize::from(is_open) * (1 + row.len());
            }
            vertices[len..][..block.len()].copy_from_slice(&open[block]);
            keep(&mut vertices[len..], are_new);
            len += keep(&mut words[len..], are_new);
            for place in ones(are_open) {
                open[still_open] = open[start + place];
                still_open += 1;
            }
        }
        self.open.truncate(still_open);
        (self.len, self.open_quads) = (len, open_quads);
    }

    #[inline(always)]
    fn end_layer(&mut self) {
        let (layer, seen, rows) = (&self.vertices[..self.len], &mut self.seen[..], &self.graph.leaving);
        let (mut live, mut quads) = (W::EMPTY, 0);
        for (&vertex, &new) in layer.iter().zip(&self.words) {
            (seen[vertex as usize], live) = (seen[vertex as usize] | new, live | new);
            quads += rows.row(vertex).len();
        }
        (self.live, self.layer_quads) = (live, quads);
        self.touched.take_if(|touched| touched.len() + layer.len() > self.graph.len() / 2);
        self.touched.iter_mut().for_each(|touched| touched.extend_from_slice(layer));
    }
}

/// Moves the items whose bits are set to the front, and counts them.
#[inline(always)]
fn keep<T: Copy>(items: &mut [T], kept: u64) -> usize {
    let settled = kept.trailing_ones() as usize;
    for (to, from) in (settled..).zip(ones(kept & kept.wrapping_add(1))) {
        items[to] = items[from];
    }
    kept.count_ones() as usize
}

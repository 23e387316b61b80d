//! The two ways to expand a wide layer on threads.
//!
//! A *push* marks every neighbour of the layer. A *pull* asks of every unseen vertex whether a neighbour is in the
//! layer, and stops at the first that is (Beamer, Asanović and Patterson 2012); the vertex's head nearly always has
//! one, so the rows stay unread (after Yasui, Fujisawa and Sato, "Fast and energy-efficient breadth-first search on a
//! single NUMA system", 2014).
//!
//! Invariant: no two threads write to one word. Pushing threads mark sets of their own, which `settle` unites, and in
//! all else a thread owns the block of vertices that it claimed. So nothing needs an atomic update.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::bits::{self, Bits};
use super::rows::{BLOCK, HEAD, Rows};
use crate::threads::{self, Claims};
use crate::{Limit, sys};

/// Reading this many arcs takes about as long as starting a thread.
pub(super) const ARCS_PER_THREAD: usize = 1 << 16;
const BLOCK_WORDS: usize = BLOCK / 64;

#[derive(Default)]
pub(super) struct PushPull {
    layer: Bits,
    next: Bits,
    /// What the last push or pull found: the union of the first `marks_in_use`, less what was seen before.
    marks: Vec<Bits>,
    marks_in_use: usize,
}

impl PushPull {
    /// Makes room, and returns how many of `threads` threads fit in `bytes`.
    pub fn prepare(&mut self, vertices: usize, threads: usize, bytes: usize) -> Result<usize, Limit> {
        let threads = threads.min((bytes / vertices.div_ceil(64) / size_of::<u64>()).saturating_sub(2));
        if threads == 0 {
            return Err(Limit::Memory);
        }
        if self.marks.is_empty() {
            (self.layer, self.next, self.marks) = (Bits::new(vertices), Bits::new(vertices), vec![Bits::new(vertices)]);
        }
        Ok(threads)
    }

    pub fn bytes(&self) -> usize {
        (2 + self.marks.len()) * size_of_val(&self.layer.words[..])
    }

    /// The layer that was last set or settled.
    pub fn layer(&self) -> &Bits {
        &self.layer
    }

    pub fn set_layer(&mut self, layer: &[u32]) {
        self.layer.words.fill(0);
        for &vertex in layer {
            self.layer.insert(vertex);
        }
    }

    /// Marks the neighbours of `layer`, whose rows hold `arcs` arcs.
    pub fn push(&mut self, out: &Rows, layer: &[u32], arcs: usize, threads: usize) {
        let words = self.layer.words.len();
        let threads = threads.min(arcs / ARCS_PER_THREAD.max(words)).min(layer.len()).max(1);
        self.marks.resize_with(self.marks.len().max(threads), || Bits::new(out.vertex_count()));
        let pieces = Claims::new(0..layer.len(), (layer.len() / (16 * threads)).min(1024));
        let marks = Mutex::new(self.marks.iter_mut());
        let workers = threads::run(threads, |_| {
            let marks = threads::lock(&marks).next().expect("each thread has a set").words.as_mut_slice();
            marks.fill(0);
            while let Some(piece) = pieces.claim() {
                mark_neighbours(out, &layer[piece], marks);
            }
        });
        self.marks_in_use = workers.len();
    }

    /// Marks the vertices outside `seen`, about `unseen` of them, that have an arc from the layer.
    pub fn pull(&mut self, into: &Rows, seen: &Bits, unseen: usize, threads: usize) {
        let blocks = self.marks[0].words.chunks_mut(BLOCK_WORDS).enumerate();
        threads::for_each(threads.min(unseen * HEAD / ARCS_PER_THREAD), blocks, |(block, found)| {
            pull_block(into, &self.layer.words, seen, block * BLOCK_WORDS, found);
        });
        self.marks_in_use = 1;
    }

    /// Makes the marked vertices that are new the layer at `depth`, and returns how many they are and how many arcs
    /// they have. If there are none, the layer stays. `depths` may be empty.
    pub fn settle(
        &mut self,
        out: &Rows,
        seen: &mut Bits,
        depths: &mut [u32],
        depth: u32,
        threads: usize,
    ) -> Option<(usize, usize)> {
        let marks = &self.marks[..self.marks_in_use];
        let (size, arcs) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let threads = threads.min(seen.words.len() * 16 / ARCS_PER_THREAD);
        let mut depths = depths.chunks_mut(BLOCK);
        let words = seen.words.chunks_mut(BLOCK_WORDS).zip(self.next.words.chunks_mut(BLOCK_WORDS));
        let blocks = words.enumerate().map(|block| (block, depths.next().unwrap_or_default()));
        threads::for_each(threads, blocks, |((block, (seen, next)), depths)| {
            let offsets = &out.offsets[block * BLOCK..];
            let (mut found, mut found_arcs) = (0, 0);
            for (at, (seen, next)) in seen.iter_mut().zip(next).enumerate() {
                *next = marks.iter().fold(0, |word, marks| word | marks.words[block * BLOCK_WORDS + at]) & !*seen;
                *seen |= *next;
                for vertex in bits::members(at, *next).map(|vertex| vertex as usize) {
                    found += 1;
                    found_arcs += (offsets[vertex + 1] - offsets[vertex]) as usize;
                    if let Some(place) = depths.get_mut(vertex) {
                        *place = depth;
                    }
                }
            }
            size.fetch_add(found, Ordering::Relaxed);
            arcs.fetch_add(found_arcs, Ordering::Relaxed);
        });
        let size = size.into_inner();
        (size > 0).then(|| {
            std::mem::swap(&mut self.layer, &mut self.next);
            (size, arcs.into_inner())
        })
    }
}

fn mark_neighbours(out: &Rows, vertices: &[u32], marks: &mut [u64]) {
    for (at, &vertex) in vertices.iter().enumerate() {
        out.prefetch_neighbours(&vertices[at..]);
        for &next in out.neighbours(vertex) {
            bits::insert(marks, next);
        }
    }
}

/// Fills `found`, which stands for the words of a set from `first_word` on.
fn pull_block(into: &Rows, layer: &[u64], seen: &Bits, first_word: usize, found: &mut [u64]) {
    let mut unsettled = Vec::new();
    for (index, found) in (first_word..).zip(found.iter_mut()) {
        let unseen = into.non_empty.words[index] & !seen.words[index];
        *found = bits::members(index, unseen).fold(0, |word, vertex| {
            sys::prefetch(&into.heads, vertex as usize + 128);
            let head = &into.heads[vertex as usize];
            let hits = head.iter().fold(0, |hits, &previous| hits | layer[previous as usize / 64] >> (previous % 64));
            word | (hits & 1) << (vertex % 64)
        });
        unsettled.extend(bits::members(index, unseen & !*found & into.long.words[index]));
    }
    // Reading the rows apart from the heads lets their cache misses overlap.
    for (at, &vertex) in unsettled.iter().enumerate() {
        into.prefetch_rows(&unsettled[at..]);
        let is_found = into.row(vertex).iter().any(|&previous| bits::contains(layer, previous));
        found[vertex as usize / 64 - first_word] |= u64::from(is_found) << (vertex % 64);
    }
}

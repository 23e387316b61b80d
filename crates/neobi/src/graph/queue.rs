//! Thin layers, expanded through a queue on one thread (Moore, "The shortest path through a maze", 1959).
//!
//! In a layer of some width the processor cannot predict whether a neighbour is new, so every neighbour is written and
//! only the new ones are kept, without a branch. In tiny layers it predicts well, and branches are faster.
//!
//! Invariant: the queue holds whole layers, one after another, and all their vertices are in `seen`.

use super::bits;
use super::rows::{HEAD, Rows};
use crate::sys;

/// In layers smaller than this, branches are cheaper than the longer chain of work that avoids them.
const MIN_BRANCHLESS: usize = 8;

const BATCH: usize = 1 << u8::BITS;

/// The latest layers.
pub(super) struct Queue {
    /// Places past `len` are unused.
    pub vertices: Vec<u32>,
    pub len: usize,
    pub sizes: Vec<u32>,
}

/// What an expansion reads and marks.
pub(super) struct Arrays<'a> {
    pub rows: &'a Rows,
    pub seen: &'a mut [u64],
    /// Each vertex gets its depth as it is expanded, unless this is empty.
    pub depths: &'a mut [u32],
}

/// An expansion pauses after the first layer that passes one of these.
pub(super) struct PauseAt {
    pub len: usize,
    pub depth: u32,
    pub arcs: usize,
}

impl Queue {
    pub fn of(vertices: Vec<u32>) -> Self {
        let len = vertices.len();
        Self { vertices, len, sizes: if len == 0 { Vec::new() } else { vec![len as u32] } }
    }

    pub fn last_layer(&self) -> &[u32] {
        &self.vertices[self.len - self.sizes.last().map_or(0, |&size| size as usize)..self.len]
    }

    pub fn keep_last_layer(&mut self) {
        let size = self.last_layer().len();
        self.sizes.drain(..self.sizes.len().saturating_sub(1));
        self.vertices.copy_within(self.len - size..self.len, 0);
        self.len = size;
    }

    /// Calls `visit` with each vertex and its depth, given the depth of the last layer.
    #[inline]
    pub fn for_each(&self, last_depth: u32, mut visit: impl FnMut(u32, u32)) {
        let mut rest = &self.vertices[..self.len];
        for (depth, &size) in (last_depth + 1 - self.sizes.len() as u32..).zip(&self.sizes) {
            let layer;
            (layer, rest) = rest.split_at(size as usize);
            layer.iter().for_each(|&vertex| visit(vertex, depth));
        }
    }

    /// Adds layers after the last, which is at `depth`. Says whether the latest that it expanded led anywhere.
    pub fn expand(&mut self, mut arrays: Arrays<'_>, depth: &mut u32, pause: &PauseAt) -> bool {
        let may_be_wide = pause.arcs / arrays.rows.max_degree.max(HEAD);
        loop {
            let depth_before = *depth;
            self.expand_tiny_layers(&mut arrays, depth, pause);
            if *depth == depth_before {
                let (start, end) = (self.len - self.last_layer().len(), self.len);
                self.len = expand_layer(&mut arrays, &mut self.vertices, start, end, *depth);
                if self.len == end {
                    return false;
                }
                self.sizes.push((self.len - end) as u32);
                *depth += 1;
            }
            let layer = self.last_layer();
            let is_wide = || layer.len() >= may_be_wide && arrays.rows.work(layer) >= pause.arcs;
            if self.len > pause.len || *depth >= pause.depth || is_wide() {
                return true;
            }
        }
    }

    /// Adds layers for as long as they are tiny, and their rows are short and lead somewhere.
    fn expand_tiny_layers(&mut self, arrays: &mut Arrays<'_>, depth: &mut u32, pause: &PauseAt) {
        while self.last_layer().len() < MIN_BRANCHLESS && self.len <= pause.len && *depth < pause.depth {
            let (mut vertices, mut sizes, size) = ([0; BATCH], [0; BATCH], self.last_layer().len());
            vertices[..size].copy_from_slice(self.last_layer());
            let max_layers = (pause.depth - *depth).min(BATCH as u32) as usize;
            let last_end = (size + pause.len - self.len).min(BATCH - MIN_BRANCHLESS * HEAD) as u8;
            let batch = Batch { vertices: &mut vertices, end: size as u8, last_end };
            let (layers, end) = batch.expand(arrays, &mut sizes[..max_layers], *depth);
            if layers == 0 {
                return;
            }
            make_room(&mut self.vertices, self.len, end - size);
            self.vertices[self.len..][..end - size].copy_from_slice(&vertices[size..end]);
            self.sizes.extend_from_slice(&sizes[..layers]);
            (self.len, *depth) = (self.len + end - size, *depth + layers as u32);
        }
    }
}

/// A short queue of tiny layers. Its places are bytes, so they need no checks.
struct Batch<'a> {
    vertices: &'a mut [u32; BATCH],
    end: u8,
    /// No layer that ends past this is expanded.
    last_end: u8,
}

impl Batch<'_> {
    /// Fills `sizes` with those of the layers after the one at `depth`. Returns how many they are, and where they end.
    #[inline(never)]
    fn expand(self, arrays: &mut Arrays<'_>, sizes: &mut [u32], depth: u32) -> (usize, usize) {
        let Self { vertices, mut end, last_end } = self;
        let (seen, depths, heads) = (&mut *arrays.seen, &mut *arrays.depths, arrays.rows.heads.as_slice());
        let long = (arrays.rows.max_degree > HEAD).then_some(&arrays.rows.long);
        let (mut at, mut layers) = (0_u8, 0);
        while layers < sizes.len() && end <= last_end && usize::from(end - at) < MIN_BRANCHLESS {
            if long.is_some_and(|long| vertices[at.into()..end.into()].iter().any(|&vertex| long.contains(vertex))) {
                break;
            }
            let layer_end = end;
            while at != layer_end {
                let vertex = vertices[usize::from(at)];
                at += 1;
                if let Some(place) = depths.get_mut(vertex as usize) {
                    *place = depth + layers as u32;
                }
                for &next in &heads[vertex as usize] {
                    if next != vertex && !bits::contains(seen, next) {
                        bits::insert(seen, next);
                        vertices[usize::from(end)] = next;
                        end += 1;
                    }
                }
            }
            if end == layer_end {
                break;
            }
            sizes[layers] = (end - layer_end).into();
            layers += 1;
        }
        (layers, end.into())
    }
}

/// Makes sure that `queue` has `more` places past `end`.
#[inline]
fn make_room(queue: &mut Vec<u32>, end: usize, more: usize) {
    #[cold]
    fn grow(queue: &mut Vec<u32>, len: usize) {
        queue.resize(2 * len, 0);
    }
    if queue.len() < end + more {
        grow(queue, end + more);
    }
}

#[inline(always)]
fn append(neighbours: &[u32], places: &mut [u32], end: &mut usize, seen: &mut [u64]) {
    for &next in neighbours {
        places[*end] = next;
        *end += usize::from(bits::insert(seen, next));
    }
}

/// Appends the unseen neighbours of `queue[start..layer_end]`, and returns the queue's new end.
#[inline(never)]
fn expand_layer(arrays: &mut Arrays<'_>, queue: &mut Vec<u32>, start: usize, layer_end: usize, depth: u32) -> usize {
    let (rows, seen, depths) = (arrays.rows, &mut *arrays.seen, &mut *arrays.depths);
    let (heads, has_long_rows) = (rows.heads.as_slice(), rows.max_degree > HEAD);
    make_room(queue, layer_end, HEAD * (layer_end - start));
    let (mut places, mut end) = (queue.as_mut_slice(), layer_end);
    for at in start..layer_end {
        let vertex = places[at];
        if at + 32 < end {
            let ahead = places[at + 32] as usize;
            sys::prefetch(heads, ahead);
            if ahead < depths.len() {
                sys::prefetch(depths, ahead);
            }
        }
        if let Some(place) = depths.get_mut(vertex as usize) {
            *place = depth;
        }
        if has_long_rows && rows.long.contains(vertex) {
            rows.prefetch_rows(&places[at..layer_end]);
            let row = rows.row(vertex);
            make_room(queue, end, row.len() + HEAD * (layer_end - at));
            places = queue.as_mut_slice();
            append(row, places, &mut end, seen);
        } else {
            append(&heads[vertex as usize], places, &mut end, seen);
        }
    }
    end
}

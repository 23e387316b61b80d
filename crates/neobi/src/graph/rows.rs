//! Compressed rows: the arcs that leave (or enter) each vertex, side by side in the order in which they were given.
//!
//! Reading a row costs two cache misses, one for its offset and one for its targets. So each vertex also has a
//! *head*: four of its neighbours in a dense array. A short row is all in its head, and a long row's head holds its
//! best-connected neighbours, which a search is likely to reach first.

use std::ops::Range;

use super::bits::Bits;
use super::weights::{GraphCost, Weights};
use crate::{Cost, sys, threads};

/// How many neighbours a head holds.
pub(super) const HEAD: usize = 4;
/// How many neighbours at the start of a long row are considered for its head. Each costs a random read.
const CANDIDATES: usize = 4 * HEAD;
/// Vertices in one piece of work. A multiple of 64, so that pieces share no word of a bit set.
pub(super) const BLOCK: usize = 1 << 14;

pub(super) struct Rows {
    /// Row `v` is `offsets[v]..offsets[v + 1]` of `targets` and `weights`.
    pub offsets: Vec<u32>,
    pub targets: Vec<u32>,
    pub weights: Weights,
    /// Padded with the vertex itself, which does no harm: a loop is on no shortest path.
    pub heads: Vec<[u32; HEAD]>,
    /// The vertices whose row is longer than a head.
    pub long: Bits,
    /// The vertices whose row is not empty.
    pub non_empty: Bits,
    pub non_empty_count: usize,
    pub max_degree: usize,
}

impl Rows {
    pub fn new(offsets: Vec<u32>, targets: Vec<u32>, weights: Weights, threads: usize) -> Self {
        let max_degree = offsets.windows(2).map(|row| row[1] - row[0]).max().unwrap_or(0) as usize;
        let (heads, long, non_empty) = Default::default();
        let mut rows = Self { offsets, targets, weights, heads, long, non_empty, non_empty_count: 0, max_degree };
        (rows.heads, rows.long, rows.non_empty) = rows.index(threads);
        rows.non_empty_count = rows.non_empty.len();
        rows
    }

    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.offsets.len() - 1
    }

    #[inline]
    pub fn span(&self, vertex: u32) -> Range<usize> {
        let bounds = &self.offsets[vertex as usize..vertex as usize + 2];
        bounds[0] as usize..bounds[1] as usize
    }

    #[inline]
    pub fn row(&self, vertex: u32) -> &[u32] {
        &self.targets[self.span(vertex)]
    }

    #[inline]
    pub fn degree(&self, vertex: u32) -> usize {
        let span = self.span(vertex);
        span.end - span.start
    }

    #[inline]
    pub fn cost<C: GraphCost>(&self, arc: usize) -> C {
        self.weights.cost(arc)
    }

    /// The least `cost` of the arcs between two vertices, or `UNREACHED` if there is none.
    #[inline]
    pub fn lightest<C: Cost>(&self, from: u32, to: u32, cost: impl Fn(&Self, usize) -> C) -> C {
        let parallel = self.span(from).filter(|&arc| self.targets[arc] == to).map(|arc| cost(self, arc));
        parallel.fold(C::UNREACHED, |least, cost| if cost < least { cost } else { least })
    }

    /// The row or, if it is short, the head: the same neighbours but for loops, at one cache miss fewer.
    #[inline]
    pub fn neighbours(&self, vertex: u32) -> &[u32] {
        if self.long.contains(vertex) { self.row(vertex) } else { &self.heads[vertex as usize] }
    }

    /// The total length of the [`neighbours`](Self::neighbours) of `vertices`.
    #[inline]
    pub fn work(&self, vertices: &[u32]) -> usize {
        vertices.iter().map(|&vertex| if self.long.contains(vertex) { self.degree(vertex) } else { HEAD }).sum()
    }

    /// Prefetches the rows of the vertices that come soon in a list: offsets far ahead, then targets.
    #[inline]
    pub fn prefetch_rows(&self, coming: &[u32]) {
        if let Some(&vertex) = coming.get(16) {
            sys::prefetch(&self.offsets, vertex as usize);
        }
        if let Some(&vertex) = coming.get(8) {
            let start = self.offsets[vertex as usize] as usize;
            sys::prefetch(&self.targets, start);
            sys::prefetch(&self.targets, start + 16);
        }
    }

    /// As [`prefetch_rows`](Self::prefetch_rows), for [`neighbours`](Self::neighbours).
    #[inline]
    pub fn prefetch_neighbours(&self, coming: &[u32]) {
        if let Some(&vertex) = coming.get(12) {
            sys::prefetch(&self.heads, vertex as usize);
        }
        if self.max_degree > HEAD {
            self.prefetch_rows(coming);
        }
    }

    /// A vertex of the greatest degree, if there is a vertex.
    pub fn hub(&self) -> Option<u32> {
        self.offsets.windows(2).position(|row| (row[1] - row[0]) as usize == self.max_degree).map(|at| at as u32)
    }

    fn index(&self, threads: usize) -> (Vec<[u32; HEAD]>, Bits, Bits) {
        let vertices = self.vertex_count();
        // Where degrees are even, one neighbour is as good as another.
        let is_skewed = self.max_degree > 4 * HEAD.max(self.targets.len() / vertices.max(1));
        let magnitudes: Option<Vec<u8>> =
            is_skewed.then(|| self.offsets.windows(2).map(|row| magnitude(row[1] - row[0])).collect());

        let mut heads = sys::zeroed_vec(vertices);
        let (mut long, mut non_empty) = (Bits::new(vertices), Bits::new(vertices));
        let words = long.words.chunks_mut(BLOCK / 64).zip(non_empty.words.chunks_mut(BLOCK / 64));
        threads::for_each(
            threads,
            heads.chunks_mut(BLOCK).zip(words).enumerate(),
            |(block, (heads, (long, non_empty)))| {
                for (at, head) in heads.iter_mut().enumerate() {
                    let vertex = (block * BLOCK + at) as u32;
                    if let Some(&ahead) = self.offsets.get(vertex as usize + 16) {
                        sys::prefetch(&self.targets, ahead as usize);
                        sys::prefetch(&self.targets, ahead as usize + CANDIDATES - 1);
                    }
                    let row = self.row(vertex);
                    long[at / 64] |= u64::from(row.len() > HEAD) << (at % 64);
                    non_empty[at / 64] |= u64::from(!row.is_empty()) << (at % 64);
                    *head = match &magnitudes {
                        Some(magnitudes) if row.len() > HEAD => best_connected(row, magnitudes),
                        _ => self.first_neighbours(vertex),
                    };
                }
            },
        );
        (heads, long, non_empty)
    }

    #[inline]
    fn first_neighbours(&self, vertex: u32) -> [u32; HEAD] {
        let span = self.span(vertex);
        std::array::from_fn(|lane| {
            // Reading past the row and then choosing avoids a branch on the degree.
            let target = self.targets.get(span.start + lane).copied().unwrap_or(vertex);
            std::hint::select_unpredictable(span.start + lane < span.end, target, vertex)
        })
    }
}

/// A byte that grows with the logarithm of `degree`.
fn magnitude(degree: u32) -> u8 {
    // A float's exponent and first two bits of mantissa are such a logarithm; 127 is the exponent's bias.
    (((degree as f32 + 1.0).to_bits() >> 21) - (127 << 2)) as u8
}

/// For each lane of a head, the best of the candidates that fall in that lane.
#[inline]
fn best_connected(row: &[u32], magnitudes: &[u8]) -> [u32; HEAD] {
    let mut best = [0_u64; HEAD];
    for (at, &target) in row.iter().take(CANDIDATES).enumerate() {
        let lane = &mut best[at % HEAD];
        *lane = (*lane).max(u64::from(magnitudes[target as usize]) << 32 | u64::from(target));
    }
    best.map(|key| key as u32)
}

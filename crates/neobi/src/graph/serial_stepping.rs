//! [Delta-stepping](super::delta_stepping) on one thread, for graphs that fit in cache or whose rounds are small.
//!
//! There the time goes to mispredicted branches, and to loads that wait for the address of an earlier store. So each
//! step tests 64 items into the bits of a word, with no branch, and then visits the bits that are set. One step finds
//! the vertices that still wait, and the next the arcs that beat a distance. Rows are read a fixed number of *lanes* at
//! a time, so no loop depends on a degree.
//!
//! Invariant: a vertex whose distance has fallen since its arcs were last relaxed has an entry with that distance. So
//! the distances are exact in any order of work, and the buckets only save work. It gives up if they save too little,
//! if a round is large enough for threads, or if a sum might not fit in the type of the weights.

use super::bits::{Bits, members};
use super::bucket_width::{sample_weights, width};
use super::csr::Graph;
use super::length::Length;
use super::rows::Rows;
use super::weights::{GraphCost, Weights};
use crate::search::{Method, Query};
use crate::{Budget, Limit, Progress, sys};

/// A graph with more arcs is left to threads if it is dense, or once a round has `MAX_ROUND` entries.
const MAX_CACHED_ARCS: usize = 1 << 22;
const MAX_ROUND: usize = 1 << 14;
const MAX_SPARSE_DEGREE: usize = 8;
/// Wider buckets repeat some work, but use a cache line again before it is evicted.
const UNCACHED_WIDENING: f64 = 8.0;
/// It gives up when it has relaxed its vertices, or the graph's arcs, this many times over.
const MAX_REPEATS: usize = 3;
/// An entry that is more buckets ahead waits in the last.
const BUCKETS: usize = 256;
/// Entries that are relaxed together.
const SLICE: usize = 256;
const SHORT_LANES: usize = 4;
const LONG_LANES: usize = 16;
const MAX_SHORT_ROW: u32 = 8;
const WORD: usize = u64::BITS as usize;
/// Arcs relaxed between two checks of the budget.
const ARCS_PER_CHECK: usize = 1 << 14;

/// A vertex, and a distance at which an arc reaches it.
type Entry<L> = (u32, L);

/// Arcs of one vertex, and its distance.
#[derive(Clone, Copy)]
struct Piece<L> {
    start: u32,
    end: u32,
    distance: L,
}

struct SerialStepping<'a, L: Length> {
    rows: &'a Rows,
    weights: &'a [L],
    distances: &'a mut [L],
    max_depth: L,
    buckets: Box<[Vec<Entry<L>>; BUCKETS]>,
    present: u64,
    scale: L::Scale,
    /// The short and the long rows of a slice. Each is a ring, with room for the rest of every row.
    pieces: Box<[[Piece<L>; 2 * SLICE]; 2]>,
    offers: Vec<Entry<L>>,
    /// Whether a distance has passed `max_summand`, to which every weight can be added.
    may_overflow: bool,
    max_summand: L,
    reached: usize,
    relaxed_vertices: usize,
    relaxed_arcs: usize,
}

/// `None` if the graph does not suit it.
pub(super) fn distances<C: GraphCost>(graph: &Graph, query: &Query<'_, u32, C>) -> Result<Option<Vec<C>>, Limit> {
    let (rows, vertices) = (graph.out_rows(), graph.vertex_count());
    let is_dense = rows.targets.len() > MAX_CACHED_ARCS.max(MAX_SPARSE_DEGREE * rows.non_empty_count);
    if is_dense || matches!(rows.weights, Weights::U64(_)) {
        return Ok(None);
    }
    query.budget.announce(Method::SerialStepping);
    query.budget.limits().check_memory(vertices * size_of::<C>())?;
    // The result's memory holds the lengths too.
    let mut keys = sys::zeroed_vec::<u64>(vertices);
    let (sources, budget, max_depth) = (query.sources, query.budget, query.max_depth.to_real());
    let is_done = match &rows.weights {
        Weights::U32(weights) => {
            let lengths = &mut bytemuck::cast_slice_mut(&mut keys)[vertices..];
            let max_summand = (u32::MAX - 1).saturating_sub(graph.heaviest_weight() as u32);
            let query = Query { sources, max_depth: max_depth as u32, budget };
            let is_done = max_summand > 0 && run(graph, &query, weights, max_summand, lengths)?;
            widen::<C>(&mut keys);
            is_done
        }
        Weights::F64(weights) => {
            let max_summand = f64::MAX / 2.0 - graph.heaviest_weight();
            run(
                graph,
                &Query { sources, max_depth, budget },
                weights,
                max_summand,
                bytemuck::cast_slice_mut(&mut keys),
            )?
        }
        Weights::None | Weights::U64(_) => false,
    };
    Ok(is_done.then(|| keys.into_iter().map(C::from_key).collect()))
}

/// Turns the `u32` lengths in the second half of `keys` into sort keys. No block overwrites a later one's lengths.
fn widen<C: GraphCost>(keys: &mut [u64]) {
    const BLOCK: usize = 1024;
    let (vertices, mut lengths) = (keys.len(), [0_u32; BLOCK]);
    for first in (0..vertices).step_by(BLOCK) {
        let lengths = &mut lengths[..BLOCK.min(vertices - first)];
        lengths.copy_from_slice(&bytemuck::cast_slice(keys)[vertices + first..][..lengths.len()]);
        for (key, &length) in keys[first..].iter_mut().zip(&*lengths) {
            *key = if length == u32::MAX { C::UNREACHED } else { C::from_moves(length) }.sort_key();
        }
    }
}

/// Says whether it came to the end.
fn run<L: Length>(
    graph: &Graph,
    query: &Query<'_, u32, L>,
    weights: &[L],
    max_summand: L,
    distances: &mut [L],
) -> Result<bool, Limit> {
    let (rows, piece) = (graph.out_rows(), Piece { start: 0, end: 0, distance: L::ZERO });
    distances.fill(L::UNREACHED);
    // No offer beats a distance of 0, so no loop tests for avoided vertices.
    let avoided = || graph.avoided().into_iter().flat_map(Bits::iter);
    avoided().for_each(|vertex| distances[vertex as usize] = L::ZERO);
    let widening = if rows.targets.len() > MAX_CACHED_ARCS { UNCACHED_WIDENING } else { 1.0 };
    let mut search = SerialStepping {
        rows,
        weights,
        distances,
        max_depth: query.max_depth,
        buckets: Box::new([const { Vec::new() }; BUCKETS]),
        present: 0,
        scale: L::scale(width(rows, &sample_weights::<f64>(rows)) * widening),
        pieces: Box::new([[piece; 2 * SLICE]; 2]),
        offers: query.sources.iter().map(|&source| (source, L::ZERO)).collect(),
        may_overflow: false,
        max_summand,
        reached: 0,
        relaxed_vertices: 0,
        relaxed_arcs: 0,
    };
    search.accept();
    let is_done = search.empty_buckets(query.budget)?;
    avoided().for_each(|vertex| distances[vertex as usize] = L::UNREACHED);
    Ok(is_done)
}

impl<L: Length> SerialStepping<'_, L> {
    fn empty_buckets(&mut self, budget: &Budget<'_>) -> Result<bool, Limit> {
        let (arcs, max_states) = (self.rows.targets.len(), budget.limits().max_states());
        let (mut round, mut next_check) = (Vec::new(), 0);
        let slot = |bucket: u64| bucket as usize % BUCKETS;
        while let Some(bucket) = (self.present..).take(BUCKETS).find(|&at| !self.buckets[slot(at)].is_empty()) {
            self.present = bucket;
            round.clear();
            std::mem::swap(&mut round, &mut self.buckets[slot(bucket)]);
            let repeats = self.relaxed_vertices > MAX_REPEATS * self.reached || self.relaxed_arcs / MAX_REPEATS > arcs;
            if repeats || (arcs > MAX_CACHED_ARCS && round.len() > MAX_ROUND) {
                return Ok(false);
            }
            for slice in round.chunks(SLICE) {
                if self.may_overflow {
                    return Ok(false);
                }
                if self.relaxed_arcs >= next_check || self.reached as u64 > max_states {
                    next_check = self.relaxed_arcs + ARCS_PER_CHECK;
                    let entries = self.buckets.iter().chain([&round]).map(Vec::len).sum::<usize>();
                    let bytes = self.distances.len() * size_of::<u64>() + entries * size_of::<Entry<L>>();
                    budget.check(Progress::new(slice[0].1.whole_steps(), self.reached as u64, bytes))?;
                }
                let [short, long] = self.plan(slice);
                self.gather::<SHORT_LANES>(short);
                self.gather::<LONG_LANES>(long);
                self.accept();
            }
        }
        Ok(!self.may_overflow)
    }

    /// Lists the short and the long rows of the entries that still count, and returns how many there are of each.
    #[inline(never)]
    fn plan(&mut self, entries: &[Entry<L>]) -> [usize; 2] {
        let (distances, offsets, targets) = (&*self.distances, &self.rows.offsets[..], &self.rows.targets[..]);
        let (mut counts, mut arcs, weights) = ([0; 2], 0, self.weights);
        let mut found = [Piece { start: 0, end: 0, distance: L::ZERO }; WORD];
        for entries in entries.chunks(WORD) {
            let (mut waiting, mut is_long) = (0_u64, 0_u64);
            for (&(vertex, distance), piece) in entries.iter().zip(&mut found).rev() {
                let bounds = &offsets[vertex as usize..vertex as usize + 2];
                *piece = Piece { start: bounds[0], end: bounds[1], distance };
                waiting = 2 * waiting + u64::from(distances[vertex as usize] == distance);
                is_long = 2 * is_long + u64::from(bounds[1] - bounds[0] > MAX_SHORT_ROW);
            }
            for (kind, word, lanes) in [(0, waiting & !is_long, SHORT_LANES), (1, waiting & is_long, LONG_LANES)] {
                for piece in members(0, word).map(|at| found[at as usize % WORD]) {
                    for arc in [piece.start as usize, piece.start as usize + lanes - 1] {
                        sys::prefetch(targets, arc);
                        sys::prefetch(weights, arc);
                    }
                    self.pieces[kind][counts[kind] % SLICE] = piece;
                    counts[kind] += 1;
                    arcs += (piece.end - piece.start) as usize;
                }
            }
        }
        self.relaxed_vertices += counts[0] + counts[1];
        self.relaxed_arcs += arcs + counts[0];
        counts
    }

    /// Makes the offers of so many short or long rows. The rest of a row joins the end of its ring.
    #[inline(never)]
    fn gather<const LANES: usize>(&mut self, mut end: usize) {
        let targets = &self.rows.targets[..];
        let (weights, mut first) = (&self.weights[..targets.len()], 0);
        while first < end {
            let (distances, ring) = (&*self.distances, &mut self.pieces[usize::from(LANES == LONG_LANES)]);
            let (next, mut shorter) = (end.min(first + WORD / LANES), 0_u64);
            for at in (first..next).rev() {
                let piece = ring[at % (2 * SLICE)];
                let (start, len) = (piece.start as usize, (piece.end - piece.start) as usize);
                // Lanes past the row are tested too. Past the arrays, `accept` is left to test them all.
                let lanes = match (targets[start..].first_chunk::<LANES>(), weights[start..].first_chunk()) {
                    (Some(targets), Some(weights)) => piece.distance.shorter(distances, targets, weights),
                    _ => u64::MAX,
                };
                shorter = shorter << LANES | lanes & ((1 << len.min(LANES)) - 1);
                if LANES == LONG_LANES {
                    let ahead = start + if len > LANES { 2 * LANES - 1 } else { 0 };
                    sys::prefetch(targets, ahead);
                    sys::prefetch(weights, ahead);
                }
                ring[end % (2 * SLICE)] = Piece { start: piece.start.wrapping_add(LANES as u32), ..piece };
                end += usize::from(len > LANES);
            }
            self.offers.extend((0..shorter.count_ones()).map(|_| {
                let bit = shorter.trailing_zeros() as usize;
                shorter &= shorter - 1;
                let piece = ring[(first + bit / LANES) % (2 * SLICE)];
                let arc = piece.start as usize + bit % LANES;
                (targets[arc], piece.distance.plus_small(weights[arc]))
            }));
            first = next;
            if self.offers.len() >= SLICE / 2 {
                self.accept();
            }
        }
    }

    #[inline(never)]
    fn accept(&mut self) {
        let (distances, buckets, offsets) = (&mut *self.distances, &mut *self.buckets, &self.rows.offsets[..]);
        let (scale, last, mut reached) = (self.scale, self.present + BUCKETS as u64 - 1, 0);
        let limit = if self.max_depth < self.max_summand { self.max_depth } else { self.max_summand };
        for &(vertex, distance) in &self.offers {
            let known = &mut distances[vertex as usize];
            if distance >= *known {
                continue;
            }
            if distance > limit {
                self.may_overflow |= distance <= self.max_depth;
                continue;
            }
            reached += usize::from(*known == L::UNREACHED);
            *known = distance;
            sys::prefetch(offsets, vertex as usize);
            let bucket = &mut buckets[distance.bucket(scale).min(last) as usize % BUCKETS];
            if bucket.len() == bucket.capacity() {
                bucket.reserve(SLICE);
            }
            bucket.push((vertex, distance));
        }
        self.offers.clear();
        self.reached += reached;
    }
}

//! From chunks of edges to compressed rows, on threads.
//!
//! Writing each arc straight to its row would miss the cache on every arc. So this is a stable radix sort in two
//! passes (as in radix joins: Manegold, Boncz and Kersten, "Optimizing main-memory join on modern hardware", 2002).
//! The first sorts each *run* of the input into *bands* of neighbouring vertices. The second gathers one band from
//! every run into its rows, which fit in the cache together.
//!
//! Invariant: runs are in input order and both passes are stable, so every row is in input order. Each pass frees
//! what it has read as it goes, so little more than one copy of the arcs exists at any time.

use super::error::GraphError;
use super::rows::Rows;
use super::weights::{Stored, Weights};
use crate::{sys, threads};

/// Arcs in a band, on average: their rows should fit in a core's own cache.
const BAND_ARCS: usize = 1 << 17;
/// The first pass writes to every band at once, which is slow past this many.
const MAX_BANDS: usize = 2048;
/// Each pass frees its input in about this many steps.
const STEPS: usize = 24;
/// A thread is started only for at least this many edges.
pub(super) const MIN_RUN_EDGES: usize = 1 << 15;

/// Consecutive edges of the input.
#[derive(Clone, Debug, Default)]
pub(crate) struct EdgeChunk {
    pub ends: Vec<[u32; 2]>,
    /// Edges past the end of this list weigh 1.
    pub weights: Weights,
}

/// Which arcs an edge gives to a set of rows.
#[derive(Clone, Copy)]
pub(super) enum ArcDirection {
    Forward,
    Backward,
    /// Both, but only one for a loop.
    Both,
}

/// An arc between the passes.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct BandArc<W: Copy> {
    /// The arc's source, counted from the first vertex of its band.
    source: u16,
    target: u32,
    weight: W,
}

// SAFETY: every field may be all zeros.
unsafe impl<W: Stored> bytemuck::Zeroable for BandArc<W> {}
// SAFETY: the fields are plain data, and a packed struct has no padding.
unsafe impl<W: Stored> bytemuck::Pod for BandArc<W> {}

/// One run's arcs, sorted by band. Band `b` is `records[starts[b]..starts[b + 1]]`.
struct Run<W: Copy> {
    records: Vec<BandArc<W>>,
    starts: Vec<usize>,
}

impl<W: Copy> Run<W> {
    fn band(&self, band: usize) -> &[BandArc<W>] {
        &self.records[self.starts[band]..self.starts[band + 1]]
    }
}

#[derive(Clone, Copy)]
struct Bands {
    vertices: usize,
    /// A band has `1 << shift` vertices.
    shift: u32,
}

impl Bands {
    fn new(vertices: usize, arcs: usize) -> Self {
        let wanted = (arcs / BAND_ARCS).clamp(1, MAX_BANDS);
        Self { vertices, shift: vertices.div_ceil(wanted).next_power_of_two().ilog2().min(u16::BITS) }
    }

    fn count(self) -> usize {
        self.vertices.div_ceil(1 << self.shift)
    }
}

/// One set of rows for each of `sides`. There must be fewer than 2³¹ edges.
pub(super) fn rows(
    vertices: usize,
    chunks: Vec<EdgeChunk>,
    sides: &[ArcDirection],
    threads: usize,
) -> Result<Vec<Rows>, GraphError> {
    let has = |kind: fn(&Weights) -> bool| chunks.iter().any(|chunk| kind(&chunk.weights));
    if has(|weights| matches!(weights, Weights::F64(_))) {
        sort::<f64>(vertices, chunks, sides, threads)
    } else if has(|weights| matches!(weights, Weights::U64(_))) {
        sort::<u64>(vertices, chunks, sides, threads)
    } else if has(|weights| matches!(weights, Weights::U32(_))) {
        sort::<u32>(vertices, chunks, sides, threads)
    } else {
        sort::<()>(vertices, chunks, sides, threads)
    }
}

fn sort<W: Stored>(
    vertices: usize,
    chunks: Vec<EdgeChunk>,
    sides: &[ArcDirection],
    threads: usize,
) -> Result<Vec<Rows>, GraphError> {
    let edges: usize = chunks.iter().map(|chunk| chunk.ends.len()).sum();
    let threads = threads.min((edges + vertices) / MIN_RUN_EDGES).max(1);
    let bands = Bands::new(vertices, 2 * edges / sides.len() * size_of::<(u32, W)>() / size_of::<u32>());
    let groups = group(chunks, (edges / STEPS.max(2 * threads)).max(MIN_RUN_EDGES));

    let sorted = threads::map(threads, groups.into_iter(), |group| {
        let group: Vec<_> = group.into_iter().map(|chunk| (chunk.ends, W::unwrap(chunk.weights))).collect();
        let runs: Result<Vec<_>, _> = sides.iter().map(|&side| partition(&group, side, bands)).collect();
        for (ends, weights) in group {
            sys::release(ends);
            sys::release(weights);
        }
        runs
    });
    let mut runs_by_side: Vec<Vec<Run<W>>> = sides.iter().map(|_| Vec::new()).collect();
    for runs in sorted {
        runs_by_side.iter_mut().zip(runs?).for_each(|(side, run)| side.push(run));
    }
    Ok(runs_by_side.into_iter().map(|runs| gather(runs, bands, threads)).collect())
}

/// Joins consecutive chunks until each group has `least` edges.
fn group(chunks: Vec<EdgeChunk>, least: usize) -> Vec<Vec<EdgeChunk>> {
    let (mut groups, mut group, mut edges) = (Vec::new(), Vec::new(), 0);
    for chunk in chunks {
        if edges >= least {
            groups.push(std::mem::take(&mut group));
            edges = 0;
        }
        edges += chunk.ends.len();
        group.push(chunk);
    }
    groups.push(group);
    groups
}

/// The first pass, over one run.
fn partition<W: Stored>(
    group: &[(Vec<[u32; 2]>, Vec<W>)],
    side: ArcDirection,
    bands: Bands,
) -> Result<Run<W>, GraphError> {
    let Bands { vertices, shift } = bands;
    let mut starts = vec![0; bands.count() + 1];
    for (ends, weights) in group {
        let ids = ends.as_flattened();
        if let Some(vertex) = ids.iter().copied().max().filter(|&vertex| vertex as usize >= vertices) {
            return Err(GraphError::VertexOutOfRange { vertex, vertices });
        }
        for_each_arc(ends, weights, side, |source, _, _| starts[(source >> shift) as usize + 1] += 1);
    }
    for band in 1..starts.len() {
        starts[band] += starts[band - 1];
    }

    let mut records = sys::zeroed_vec(starts[bands.count()]);
    let mut cursors = starts.clone();
    for (ends, weights) in group {
        let (records, cursors) = (records.as_mut_slice(), cursors.as_mut_slice());
        for_each_arc(ends, weights, side, |source, target, weight| {
            let cursor = &mut cursors[(source >> shift) as usize];
            let at = std::mem::replace(cursor, *cursor + 1);
            // The processor's own prefetcher cannot follow this many streams.
            sys::prefetch(records, at + 64_usize.div_ceil(size_of::<BandArc<W>>()));
            records[at] = BandArc { source: (source & ((1 << shift) - 1)) as u16, target, weight };
        });
    }
    Ok(Run { records, starts })
}

#[inline(always)]
fn for_each_arc<W: Stored>(ends: &[[u32; 2]], weights: &[W], side: ArcDirection, mut visit: impl FnMut(u32, u32, W)) {
    let edges = ends.iter().enumerate().map(|(at, &[from, to])| (from, to, weights.get(at).copied().unwrap_or(W::ONE)));
    match side {
        ArcDirection::Forward => edges.for_each(|(from, to, weight)| visit(from, to, weight)),
        ArcDirection::Backward => edges.for_each(|(from, to, weight)| visit(to, from, weight)),
        ArcDirection::Both => edges.for_each(|(from, to, weight)| {
            visit(from, to, weight);
            if from != to {
                visit(to, from, weight);
            }
        }),
    }
}

/// A band's share of the finished arrays.
struct BandSlices<'a, W> {
    band: usize,
    first_arc: usize,
    /// Where the row of each vertex ends.
    ends: &'a mut [u32],
    targets: &'a mut [u32],
    weights: &'a mut [W],
}

/// The second pass. It goes from the last band to the first, so that runs can give memory back from their ends.
fn gather<W: Stored>(mut runs: Vec<Run<W>>, bands: Bands, threads: usize) -> Rows {
    let arcs: usize = runs.iter().map(|run| run.records.len()).sum();
    let mut offsets = sys::zeroed_vec(bands.vertices + 1);
    let (mut targets, mut weights) = (sys::zeroed_vec(arcs), W::zeroed_list(arcs));

    let (mut targets_left, mut weights_left) = (targets.as_mut_slice(), weights.as_mut_slice());
    let (mut shares, mut freed_from) = (Vec::new(), arcs);
    for (band, ends) in offsets[1..].chunks_mut(1 << bands.shift).enumerate().rev() {
        let first_arc = runs.iter().map(|run| run.starts[band]).sum();
        let targets = targets_left.split_off_mut(first_arc..).expect("bands ascend");
        let weights = weights_left.split_off_mut(first_arc..).expect("bands ascend");
        shares.push(BandSlices { band, first_arc, ends, targets, weights });
        if band == 0 || freed_from - first_arc > (arcs / STEPS).max(8 * BAND_ARCS * threads) {
            threads::for_each(threads, shares.drain(..), |share| fill(share, &runs));
            for run in &mut runs {
                run.records.truncate(run.starts[band]);
                run.records.shrink_to_fit();
            }
            freed_from = first_arc;
        }
    }
    Rows::new(offsets, targets, W::wrap(weights), threads)
}

/// A counting sort of one band.
fn fill<W: Stored>(BandSlices { band, first_arc, ends, targets, weights }: BandSlices<W>, runs: &[Run<W>]) {
    for run in runs {
        run.band(band).iter().for_each(|record| ends[record.source as usize] += 1);
    }
    let mut start = 0;
    for count in ends.iter_mut() {
        start += std::mem::replace(count, start);
    }
    // Writing the band in order brings it into the cache faster than the scattered writes below would.
    targets.fill(0);
    weights.fill(W::ONE);
    for run in runs {
        for record in run.band(band) {
            let end = &mut ends[record.source as usize];
            let at = std::mem::replace(end, *end + 1) as usize;
            (targets[at], weights[at]) = (record.target, record.weight);
        }
    }
    ends.iter_mut().for_each(|end| *end += first_arc as u32);
}

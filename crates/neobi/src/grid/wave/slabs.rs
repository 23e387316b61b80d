//! A wave in tiles, on threads.
//!
//! A step is too short for threads to synchronise after each. So the grid is cut into *slabs* of columns, and each also
//! keeps a *halo* of its neighbours' nearest columns. A wave moves one column a step, so a slab can go as many steps
//! alone as its halo is wide, and still be right in its own columns. Then the halos are brought up to date (ghost
//! zones: Ding and He 2001).

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::layers::Layers;
use super::queue::CellQueue;
use super::record::BoxedTileRecord;
use super::tiles::{StepBatch, TileSearch};
use super::workers::with_workers;
use crate::Limit;
use crate::grid::Grid;
use crate::grid::lanes::SIDE;
use crate::grid::tiling::Tiling;
use crate::threads::lock;

/// A smaller grid takes less time to search than a thread takes to start.
const MIN_CELLS: usize = 1 << 20;

/// The steps of a batch without halos.
const MAX_BATCH_STEPS: u32 = 64;

/// The queue is faster than tiles that gain fewer cells than this a visit, over this many visits.
const MIN_GAIN: f64 = 0.6;
const VISITS_PER_SAMPLE: u64 = 1 << 13;

/// The slabs that suit a number of threads: a few each, since a front is seldom spread evenly.
pub(super) fn cut(whole: Tiling, threads: usize) -> Vec<Tiling> {
    let (strips, cells) = (whole.strips(), whole.shape.cell_count());
    let halo = if strips >= 128 { 2 } else { 1 };
    let count = (strips / (16 * halo)).max(2).min(4 * threads);
    if threads == 1 || cells < MIN_CELLS || strips < 16 {
        return vec![whole];
    }
    let slabs: Vec<_> = (0..count).map(|n| whole.slab(n * strips / count..(n + 1) * strips / count, halo)).collect();
    if Tiling::are_compact(&slabs) { slabs } else { vec![whole] }
}

/// Why the tiles stopped.
#[derive(PartialEq)]
pub(super) enum End {
    Finished,
    TooThin,
}

struct Slab<'a, 'r> {
    tiles: Option<TileSearch<'a>>,
    record: BoxedTileRecord<'r>,
    batch: StepBatch,
}

/// Takes the wave from the queue, and goes on for as long as tiles are faster. `check_budget` is called between batches.
pub(super) fn run<'a>(
    grid: &'a Grid,
    (tilings, tile_records, threads): (&[Tiling], Vec<BoxedTileRecord<'_>>, usize),
    cells: &CellQueue<'_>,
    layers: &mut Layers,
    mut check_budget: impl FnMut(&mut Layers) -> Result<(), Limit>,
) -> Result<(End, Vec<TileSearch<'a>>), Limit> {
    let new = |record| Mutex::new(Slab { tiles: None, record, batch: StepBatch::default() });
    let slabs: Vec<_> = tile_records.into_iter().map(new).collect();
    let order: Vec<_> = (0..slabs.len()).map(AtomicUsize::new).collect();
    let work = |job: usize| {
        let number = order[job].load(Relaxed);
        let Slab { tiles, record, batch } = &mut *lock(&slabs[number]);
        let new = || TileSearch::new(grid, tilings[number], cells, batch.depth, &mut **record);
        tiles.get_or_insert_with(new).advance(batch, &mut **record);
    };
    let max_steps = if slabs.len() == 1 { MAX_BATCH_STEPS } else { (tilings[0].halo() * SIDE) as u32 };
    let end = with_workers(threads, slabs.len(), work, |workers| {
        let (mut visits, mut sampled) = (0, layers.reached);
        loop {
            check_budget(layers)?;
            let steps = max_steps.min(layers.max_depth - layers.depth);
            let enough = if slabs.len() == 1 { layers.pause_at - layers.reached } else { u64::MAX };
            slabs.iter().for_each(|slab| lock(slab).batch.prepare(layers.depth, steps, enough));
            workers.round();

            let mut slabs: Vec<_> = slabs.iter().map(lock).collect();
            for step in 0..slabs.iter().map(|slab| slab.batch.sizes.len()).max().unwrap_or(0) {
                if !layers.is_complete {
                    layers.push(slabs.iter().filter_map(|slab| slab.batch.sizes.get(step)).sum());
                }
            }
            if layers.has_ended() || slabs.iter().any(|slab| slab.batch.is_answered) {
                return Ok(End::Finished);
            }
            visits += slabs.iter().map(|slab| slab.batch.visits).sum::<u64>();
            if visits >= VISITS_PER_SAMPLE {
                if ((layers.reached - sampled) as f64) < MIN_GAIN * visits as f64 {
                    return Ok(End::TooThin);
                }
                (visits, sampled) = (0, layers.reached);
            }
            for right in 1..slabs.len() {
                let [left, right] = slabs.get_disjoint_mut([right - 1, right]).expect("they are two");
                std::mem::swap(&mut left.batch.halo_tiles[1], &mut right.batch.halo_tiles[0]);
            }
            // The busiest go first, so that threads end together.
            let mut numbers: Vec<_> = (0..slabs.len()).collect();
            numbers.sort_by_key(|&number| std::cmp::Reverse(slabs[number].batch.visits));
            order.iter().zip(numbers).for_each(|(job, number)| job.store(number, Relaxed));
        }
    })?;
    let close = |slab: &Mutex<Slab<'a, '_>>| {
        let mut slab = lock(slab);
        slab.tiles.take().inspect(|tiles| tiles.sleep_all(&mut *slab.record))
    };
    Ok((end, slabs.iter().filter_map(close).collect()))
}

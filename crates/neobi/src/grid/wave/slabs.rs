//! A wave in tiles, on threads.
//!
//! A step is too short for threads to meet after each. So the grid is cut into *slabs* of columns, and each also keeps
//! a *halo* of its neighbours' nearest columns. A wave moves one column a step, so a slab can go as many steps alone as
//! its halo is wide, and still be right in its own columns. Then the halos are brought up to date (ghost zones: Ding
//! and He 2001).

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::cells::Cells;
use super::tiles::{Stint, Tiles};
use super::workers::with_crew;
use super::{Follower, Layers};
use crate::Limit;
use crate::grid::Grid;
use crate::grid::lanes::SIDE;
use crate::grid::tiling::Tiling;
use crate::threads::lock;

/// A smaller grid is searched before a thread has started.
const LEAST_CELLS: usize = 1 << 20;

/// The steps of a stint without halos.
const LONG_STINT: u32 = 64;

/// The queue is faster than tiles that gain fewer cells than this a visit, over this many visits.
const LEAST_GAIN: f64 = 0.6;
const VISITS_JUDGED: u64 = 1 << 13;

/// The slabs that suit a number of threads: a few each, since a front is seldom spread evenly.
pub(super) fn cut(whole: Tiling, threads: usize) -> Vec<Tiling> {
    let (strips, cells) = (whole.strips(), whole.shape.cell_count());
    let halo = if strips >= 128 { 2 } else { 1 };
    let count = (strips / (16 * halo)).max(2).min(4 * threads);
    if threads == 1 || cells < LEAST_CELLS || strips < 16 {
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
    tiles: Option<Tiles<'a>>,
    follower: Follower<'r>,
    stint: Stint,
}

/// Takes the wave from the queue, and goes on for as long as tiles pay. `look_up` checks the budget between stints.
pub(super) fn run<'a>(
    grid: &'a Grid,
    (tilings, followers, threads): (&[Tiling], Vec<Follower<'_>>, usize),
    cells: &Cells<'_>,
    layers: &mut Layers,
    mut look_up: impl FnMut(&mut Layers) -> Result<(), Limit>,
) -> Result<(End, Vec<Tiles<'a>>), Limit> {
    let new = |follower| Mutex::new(Slab { tiles: None, follower, stint: Stint::default() });
    let slabs: Vec<_> = followers.into_iter().map(new).collect();
    let order: Vec<_> = (0..slabs.len()).map(AtomicUsize::new).collect();
    let work = |job: usize| {
        let number = order[job].load(Relaxed);
        let Slab { tiles, follower, stint } = &mut *lock(&slabs[number]);
        let new = || Tiles::new(grid, tilings[number], cells, stint.depth, &mut **follower);
        tiles.get_or_insert_with(new).advance(stint, &mut **follower);
    };
    let most_steps = if slabs.len() == 1 { LONG_STINT } else { (tilings[0].halo() * SIDE) as u32 };
    let end = with_crew(threads, slabs.len(), work, |workers| {
        let (mut visits, mut judged) = (0, layers.reached);
        loop {
            look_up(layers)?;
            let steps = most_steps.min(layers.max_depth - layers.depth);
            let enough = if slabs.len() == 1 { layers.pause_at - layers.reached } else { u64::MAX };
            slabs.iter().for_each(|slab| lock(slab).stint.prepare(layers.depth, steps, enough));
            workers.round();

            let mut slabs: Vec<_> = slabs.iter().map(lock).collect();
            for step in 0..slabs.iter().map(|slab| slab.stint.sizes.len()).max().unwrap_or(0) {
                if !layers.is_complete {
                    layers.push(slabs.iter().filter_map(|slab| slab.stint.sizes.get(step)).sum());
                }
            }
            if layers.has_ended() || slabs.iter().any(|slab| slab.stint.is_answered) {
                return Ok(End::Finished);
            }
            visits += slabs.iter().map(|slab| slab.stint.visits).sum::<u64>();
            if visits >= VISITS_JUDGED {
                if ((layers.reached - judged) as f64) < LEAST_GAIN * visits as f64 {
                    return Ok(End::TooThin);
                }
                (visits, judged) = (0, layers.reached);
            }
            for right in 1..slabs.len() {
                let [left, right] = slabs.get_disjoint_mut([right - 1, right]).expect("they are two");
                std::mem::swap(&mut left.stint.news[1], &mut right.stint.news[0]);
            }
            // The busiest go first, so that threads end together.
            let mut numbers: Vec<_> = (0..slabs.len()).collect();
            numbers.sort_by_key(|&number| std::cmp::Reverse(slabs[number].stint.visits));
            order.iter().zip(numbers).for_each(|(job, number)| job.store(number, Relaxed));
        }
    })?;
    let close = |slab: &Mutex<Slab<'a, '_>>| {
        let mut slab = lock(slab);
        slab.tiles.take().inspect(|tiles| tiles.sleep_all(&mut *slab.follower))
    };
    Ok((end, slabs.iter().filter_map(close).collect()))
}

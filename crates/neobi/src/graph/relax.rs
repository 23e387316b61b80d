//! Relaxing the arcs of one round of [delta-stepping](super::delta_stepping), on one thread or beside others.
//!
//! An *offer* is a vertex with a distance at which an arc reaches it. Offers are gathered first, filtered next and
//! applied last, so that the cache misses of each step overlap and no branch depends on a distance.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::bits::{self, Bits};
use super::rows::{HEAD, Rows};
use super::weights::{GraphCost, Weights};
use crate::sys;

/// Longer rows are cut, so that threads can share a hub.
pub(super) const MAX_TASK_ARCS: usize = 512;
/// The start of a row is prefetched this many tasks ahead, and the rest of a long one a quarter as many.
const TASKS_AHEAD: usize = 32;
const ARCS_PER_LINE: usize = 16;

/// Arcs of one vertex, and the sort key of its distance.
#[derive(Clone, Copy)]
pub(super) struct RelaxTask {
    pub start: u32,
    pub end: u32,
    pub key: u64,
}

/// A vertex, and the sort key of a distance at which it can be reached.
type Offer = (u32, u64);

/// What the threads of a round share.
pub(super) struct RoundState<'a> {
    pub rows: &'a Rows,
    /// Sort keys of the best distances so far.
    pub keys: Vec<AtomicU64>,
    pub settled: Bits,
    /// No key from this one up counts.
    pub ceiling: u64,
    /// Whether the ceiling is a [cutoff](super::cutoff), which most arcs pass.
    pub has_cutoff: bool,
    pub has_overflowed: AtomicBool,
}

/// One thread's buffers.
#[derive(Default)]
pub(super) struct RelaxBuffers {
    offers: Vec<Offer>,
    filtered: Vec<Offer>,
    short_arcs: Vec<u16>,
    pub accepted: Vec<Offer>,
}

impl RoundState<'_> {
    /// Relaxes the arcs of `tasks`, and adds the offers that lowered a distance to `worker.accepted`.
    pub fn relax<C: GraphCost, const IS_SHARED: bool>(&self, tasks: &[RelaxTask], worker: &mut RelaxBuffers) {
        match &self.rows.weights {
            Weights::U32(weights) => self.relax_with::<C, _, IS_SHARED>(weights, C::from_moves, tasks, worker),
            Weights::U64(weights) => self.relax_with::<C, _, IS_SHARED>(weights, C::from_integer, tasks, worker),
            Weights::F64(weights) => self.relax_with::<C, _, IS_SHARED>(weights, C::from_real, tasks, worker),
            Weights::None => unreachable!("the 0-1 kernel takes graphs without weights"),
        }
    }

    #[inline(never)]
    fn relax_with<C: GraphCost, W: Copy, const IS_SHARED: bool>(
        &self,
        weights: &[W],
        cost: impl Fn(W) -> C,
        tasks: &[RelaxTask],
        worker: &mut RelaxBuffers,
    ) {
        let (targets, settled) = (self.rows.targets.as_slice(), self.settled.words.as_slice());
        let prefetch = |arc: u32| {
            sys::prefetch(targets, arc as usize);
            sys::prefetch(weights, arc as usize);
        };
        tasks.iter().take(TASKS_AHEAD).for_each(|task| prefetch(task.start));
        let RelaxBuffers { offers, filtered, short_arcs, accepted } = worker;
        short_arcs.resize(MAX_TASK_ARCS, 0);
        let short_arcs = &mut short_arcs[..MAX_TASK_ARCS];
        offers.resize(2 * MAX_TASK_ARCS, (0, 0));
        filtered.resize(2 * MAX_TASK_ARCS, (0, 0));
        let (offers, mut count) = (offers.as_mut_slice(), 0);
        for (at, task) in tasks.iter().enumerate() {
            if let Some(ahead) = tasks.get(at + TASKS_AHEAD) {
                prefetch(ahead.start);
                prefetch(ahead.start + HEAD as u32 - 1);
            }
            let (start, len, here) = (task.start as usize, (task.end - task.start) as usize, C::from_key(task.key));
            let mut offer = |next: u32, weight: W, is_in_row: bool| {
                offers[count] = (next, here.plus(cost(weight)).sort_key());
                count += usize::from(is_in_row & !bits::contains(settled, next));
            };
            // Reading past a short row and then discarding avoids a branch on its length.
            if len <= HEAD
                && let Some(targets) = targets[start..].first_chunk::<HEAD>()
                && let Some(weights) = weights[start..].first_chunk::<HEAD>()
            {
                (0..HEAD).for_each(|lane| offer(targets[lane], weights[lane], lane < len));
            } else {
                if let Some(ahead) = tasks.get(at + TASKS_AHEAD / 4) {
                    (ahead.start..ahead.end).step_by(ARCS_PER_LINE).skip(1).for_each(prefetch);
                    prefetch(ahead.end);
                }
                let (targets, weights) = (&targets[start..][..len], &weights[start..][..len]);
                if self.has_cutoff {
                    let mut kept = 0;
                    for (arc, &weight) in weights.iter().enumerate() {
                        short_arcs[kept % MAX_TASK_ARCS] = arc as u16;
                        kept += usize::from(here.plus(cost(weight)).sort_key() < self.ceiling);
                    }
                    short_arcs[..kept]
                        .iter()
                        .for_each(|&arc| offer(targets[usize::from(arc)], weights[usize::from(arc)], true));
                } else {
                    targets.iter().zip(weights).for_each(|(&next, &weight)| offer(next, weight, true));
                }
            }
            if count >= MAX_TASK_ARCS || at + 1 == tasks.len() {
                let kept = self.filter::<C>(&offers[..std::mem::take(&mut count)], filtered);
                self.accept::<IS_SHARED>(&filtered[..kept], accepted);
            }
        }
    }

    /// Copies the offers that beat the present distances to `filtered`, and counts them.
    #[inline(never)]
    fn filter<C: GraphCost>(&self, offers: &[Offer], filtered: &mut [Offer]) -> usize {
        const OFFERS_AHEAD: usize = 48;
        let (keys, mut kept, mut greatest) = (self.keys.as_slice(), 0, 0);
        offers.iter().take(OFFERS_AHEAD).for_each(|&(vertex, _)| sys::prefetch(keys, vertex as usize));
        for (at, &(vertex, key)) in offers.iter().enumerate() {
            if let Some(&(ahead, _)) = offers.get(at + OFFERS_AHEAD) {
                sys::prefetch(keys, ahead as usize);
            }
            filtered[kept] = (vertex, key);
            kept += usize::from(key < keys[vertex as usize].load(Relaxed).min(self.ceiling));
            greatest = greatest.max(key);
        }
        if greatest == C::UNREACHED.sort_key() {
            self.has_overflowed.store(true, Relaxed);
        }
        kept
    }

    #[inline(never)]
    fn accept<const IS_SHARED: bool>(&self, offers: &[Offer], accepted: &mut Vec<Offer>) {
        let keys = self.keys.as_slice();
        accepted.extend(offers.iter().filter(|&&(vertex, key)| {
            let best = &keys[vertex as usize];
            if IS_SHARED {
                return key < best.fetch_min(key, Relaxed);
            }
            let before = best.load(Relaxed);
            best.store(before.min(key), Relaxed);
            key < before
        }));
    }
}

//! Counting layers with hash tables, on one thread or many.
//!
//! States are split by hash into [`Shard`]s. A batch of the layer is first expanded, each worker sorting successors
//! into its own list (a *box*) for each shard; then each shard inserts the states of its boxes. So no table is shared,
//! a table stays in cache while it is used, and memory grows a shard at a time instead of doubling.

use std::hash::BuildHasher;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use foldhash::fast::RandomState;

use super::budget::STATES_PER_CHECK;
use super::shard::{Shard, shard_of};
use super::space::Outcome;
use super::{Cost, Error, Limits, Method, Progress, Search, Space};
use crate::sys;
use crate::threads::lock;

const SHARDS: usize = 128;

/// A layer this wide moves the search from one shard to many.
const WIDE_LAYER: usize = 1 << 12;

/// Threads are started only for a layer this wide.
const PARALLEL_LAYER: usize = 1 << 13;

/// A batch holds this many bytes of successors, or more in a large search.
const MIN_BATCH_BYTES: usize = 1 << 19;

/// Counts the layers. `None` once more than `give_up_at` states are reached.
pub(super) fn layer_sizes<S: Space, C: Cost>(
    search: &Search<'_, S, C>,
    give_up_at: u64,
) -> Outcome<Option<Vec<u64>>, S> {
    search.budget.announce(if search.kernel.undirected { Method::ThreeLayers } else { Method::HashTables });
    let mut batch = Batch::new(search);
    let mut layers = Vec::new();
    loop {
        let width = batch.advance_layer();
        if width > 0 {
            layers.push(width as u64);
        }
        let depth = (layers.len() as u64).saturating_sub(1);
        // In an endless space of thin layers, this list is the only thing that grows.
        batch.layer_bytes = size_of_val(&layers[..]);
        if let Err(limit) = search.budget.check(batch.progress(depth)) {
            return Err(limit.after(layers).into());
        }
        if width == 0 || depth >= search.max_depth.whole_steps() {
            return Ok(Some(layers));
        }
        if batch.reached.load(Relaxed) > give_up_at {
            return Ok(None);
        }
        match expand_layer(search, &mut batch, width, depth) {
            Err(Error::Stopped(stopped)) => return Err(stopped.limit.after(layers).into()),
            other => other?,
        }
    }
}

fn expand_layer<S: Space, C: Cost>(
    search: &Search<'_, S, C>,
    batch: &mut Batch<'_, S>,
    width: usize,
    depth: u64,
) -> Outcome<(), S> {
    if width >= WIDE_LAYER {
        batch.split();
    }
    let parallel = search.kernel.parallel.as_ref().filter(|_| width >= PARALLEL_LAYER);
    let workers = parallel.map_or(1, |_| search.budget.thread_count().min(SHARDS));
    let shards = batch.shards.len();
    batch.boxes.resize_with(workers.max(batch.boxes.len()), Vec::new);
    batch.boxes.iter_mut().for_each(|boxes| boxes.resize_with(shards, Mutex::default));

    *batch.next_to_expand.get_mut() = 0;
    while batch.next_to_expand.load(Relaxed) < shards {
        *batch.boxed_bytes.get_mut() = 0;
        *batch.next_to_insert.get_mut() = 0;
        for phase in [Phase::Expand, Phase::Insert] {
            batch.phase = phase;
            match parallel {
                Some(parallel) => (parallel.hashed)(batch, workers),
                None => batch.work(0),
            }
            lock(&batch.failure).take().map_or(Ok(()), Err)?;
        }
        if batch.next_to_expand.load(Relaxed) < shards {
            search.budget.check(batch.progress(depth))?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum Phase {
    Expand,
    Insert,
}

/// All that workers share.
pub(super) struct Batch<'a, S: Space> {
    space: &'a S,
    limits: Limits<'a>,
    hasher: RandomState,
    shards: Vec<Mutex<Shard<S::State>>>,
    /// For each worker, a box of successors for each shard.
    boxes: Vec<Vec<Mutex<Vec<S::State>>>>,
    phase: Phase,
    next_to_expand: AtomicUsize,
    next_to_insert: AtomicUsize,
    reached: AtomicU64,
    shard_bytes: AtomicUsize,
    boxed_bytes: AtomicUsize,
    layer_bytes: usize,
    /// The size of the tables that were outgrown since the allocator last gave its free pages back.
    outgrown_bytes: AtomicUsize,
    failure: Mutex<Option<Error<S::Error>>>,
}

impl<'a, S: Space> Batch<'a, S> {
    /// Starts with the sources as the next layer.
    fn new<C: Cost>(search: &'a Search<'_, S, C>) -> Self {
        let hasher = RandomState::default();
        let mut shard = Shard::new(search.kernel.undirected);
        let reached =
            shard.insert_new(&mut search.sources.clone(), &hasher, usize::MAX).expect("the sources fit in memory");
        Self {
            space: search.space,
            limits: search.budget.limits(),
            hasher,
            shards: vec![Mutex::new(shard)],
            boxes: Vec::new(),
            phase: Phase::Expand,
            next_to_expand: AtomicUsize::new(0),
            next_to_insert: AtomicUsize::new(0),
            reached: AtomicU64::new(reached as u64),
            shard_bytes: AtomicUsize::new(0),
            boxed_bytes: AtomicUsize::new(0),
            layer_bytes: 0,
            outgrown_bytes: AtomicUsize::new(0),
            failure: Mutex::new(None),
        }
    }

    pub(super) fn work(&self, worker: usize) {
        let outcome = match self.phase {
            Phase::Expand => self.expand(&self.boxes[worker]),
            Phase::Insert => self.insert_new(),
        };
        if let Err(error) = outcome {
            lock(&self.failure).get_or_insert(error);
        }
    }

    fn expand(&self, boxes: &[Mutex<Vec<S::State>>]) -> Outcome<(), S> {
        let mut guards: Vec<_> = boxes.iter().map(lock).collect();
        // The boxes are moved here so that they share no cache line with another worker's.
        let mut boxes: Vec<_> = guards.iter_mut().map(|guard| std::mem::take(&mut **guard)).collect();
        let full = MIN_BATCH_BYTES.max(self.shard_bytes.load(Relaxed) / 32).min(self.limits.max_memory() / 16).max(1);
        let bytes_each = size_of::<S::State>() + self.space.heap_bytes();
        while self.boxed_bytes.load(Relaxed) < full {
            let Some(shard) = self.shards.get(self.next_to_expand.fetch_add(1, Relaxed)) else { break };
            let (mut shard, mut emitted) = (lock(shard), 0);
            for (expanded, state) in (1_usize..).zip(shard.present_layer()) {
                let emit = |next| {
                    emitted += 1;
                    boxes[shard_of(self.hasher.hash_one(&next), self.shards.len())].push(next);
                };
                self.space.successors(state, emit).map_err(Error::Space)?;
                if expanded.is_multiple_of(STATES_PER_CHECK) {
                    self.boxed_bytes.fetch_add(std::mem::take(&mut emitted) * bytes_each, Relaxed);
                    self.limits.check_memory(self.bytes())?;
                    self.limits.check_time()?;
                }
            }
            self.boxed_bytes.fetch_add(emitted * bytes_each, Relaxed);
            if self.shards.len() > 1 {
                shard.free_present_list();
                self.limits.check_time()?;
            }
        }
        guards.iter_mut().zip(boxes).for_each(|(guard, filled)| **guard = filled);
        Ok(())
    }

    fn insert_new(&self) -> Outcome<(), S> {
        let heap_bytes = self.space.heap_bytes();
        loop {
            let index = self.next_to_insert.fetch_add(1, Relaxed);
            let Some(mut shard) = self.shards.get(index).map(lock) else { return Ok(()) };
            for boxes in &self.boxes {
                let (before, room) = (shard.bytes(heap_bytes), self.limits.max_memory().saturating_sub(self.bytes()));
                let old_table = shard.table_bytes();
                let inserted = shard.insert_new(&mut lock(&boxes[index]), &self.hasher, room)?;
                self.shard_bytes.fetch_add(shard.bytes(heap_bytes) - before, Relaxed);
                self.reached.fetch_add(inserted as u64, Relaxed);
                if shard.table_bytes() > old_table && !shard.forgets() {
                    self.note_outgrown(old_table);
                }
            }
            if self.shards.len() > 1 {
                self.limits.check_time()?;
            }
        }
    }

    /// All shards grow at about the same time, and the allocator would keep the old tables, for which it has no use.
    fn note_outgrown(&self, bytes: usize) {
        let outgrown = self.outgrown_bytes.fetch_add(bytes, Relaxed) + bytes;
        if outgrown > MIN_BATCH_BYTES.max(self.shard_bytes.load(Relaxed) / 16) {
            self.outgrown_bytes.store(0, Relaxed);
            sys::trim();
        }
    }

    fn advance_layer(&mut self) -> usize {
        let width = self.shards.iter().map(|shard| lock(shard).advance_layer()).sum();
        self.recount_bytes();
        width
    }

    fn split(&mut self) {
        if self.shards.len() == 1 {
            let whole = std::mem::replace(&mut *lock(&self.shards[0]), Shard::new(false));
            self.shards = whole.split(SHARDS, &self.hasher).into_iter().map(Mutex::new).collect();
            self.recount_bytes();
        }
    }

    fn recount_bytes(&mut self) {
        let heap_bytes = self.space.heap_bytes();
        *self.shard_bytes.get_mut() = self.shards.iter().map(|shard| lock(shard).bytes(heap_bytes)).sum();
    }

    fn bytes(&self) -> usize {
        // A box has room for up to twice what it holds.
        self.shard_bytes.load(Relaxed) + 2 * self.boxed_bytes.load(Relaxed) + self.layer_bytes
    }

    fn progress(&self, depth: u64) -> Progress {
        Progress::new(depth, self.reached.load(Relaxed), self.bytes())
    }
}

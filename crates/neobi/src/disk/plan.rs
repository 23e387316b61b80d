//! How a layer's work is cut to fit the memory limit, and the count of what is held.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::error::KernelError;
use crate::Budget;
use crate::search::Limits;

/// A thread is worth starting for this many states, if it can have this much memory.
const STATES_PER_THREAD: u64 = 1 << 13;
const BYTES_PER_THREAD: usize = 1 << 20;

/// What all threads know while one layer is made.
pub(super) struct MemoryPlan<'a> {
    pub threads: usize,
    /// The successors that a thread sorts at a time.
    pub buffer_keys: usize,
    pub block_keys: usize,
    /// The keys that a cursor decodes at a time.
    pub step_keys: usize,
    /// The most runs that are merged at once.
    pub fan_in: usize,
    /// Bytes of runs and buffers.
    pub held: AtomicUsize,
    limits: Limits<'a>,
}

impl<'a> MemoryPlan<'a> {
    /// For expanding `states` keys of `key_bytes`, as one of `members`, beside runs that take `held` bytes.
    pub fn new(budget: &Budget<'a>, states: u64, key_bytes: usize, members: usize, held: usize) -> Self {
        let memory = budget.limits().max_memory().saturating_sub(held);
        let worthwhile = usize::try_from(states / STATES_PER_THREAD).unwrap_or(usize::MAX);
        let threads = budget.thread_count().min(worthwhile).min(memory / BYTES_PER_THREAD).max(1);
        // Sorting and then merging use a third of the memory. The rest is for the runs, or the lists of their blocks.
        let room = memory / 3 / threads;
        let layer_bytes = usize::try_from(states).unwrap_or(usize::MAX).saturating_mul(key_bytes);
        // What is sent and received exists in several copies for a moment.
        let buffer_room = if members > 1 { room / 4 } else { room };
        let buffer_bytes = (layer_bytes / 16 / threads).clamp(1 << 20, 1 << 30).min(buffer_room);
        let block_bytes = (layer_bytes / 4096).clamp(32 << 10, 1 << 20).min(room / 64).min(room / 4 / members);
        let step_bytes = block_bytes.min(8 << 10);
        let keys = |bytes: usize| (bytes / key_bytes).max(8);
        // A cursor has a block, a window of two steps, and as much again in each of two lists of merged keys.
        let cursor_bytes = (keys(block_bytes) + 6 * keys(step_bytes)) * key_bytes;
        Self {
            threads,
            buffer_keys: keys(buffer_bytes),
            block_keys: keys(block_bytes),
            step_keys: keys(step_bytes),
            fan_in: (room / cursor_bytes).clamp(2, 1024),
            held: AtomicUsize::new(held + threads * buffer_bytes),
            limits: budget.limits(),
        }
    }

    pub fn held(&self) -> usize {
        self.held.load(Relaxed)
    }

    /// It reads the clock.
    pub fn check(&self) -> Result<(), KernelError> {
        self.limits.check_memory(self.held())?;
        Ok(self.limits.check_time()?)
    }
}

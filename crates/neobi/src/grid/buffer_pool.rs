//! The buffers that a grid keeps between searches, so that a short search need not allocate or clear them.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Grid;
use super::bits::Bits;

/// What one search borrows. It gives them back only if it can reset them as cheaply as it used them.
pub(super) struct Buffers {
    /// The open cells that have not been reached: all of them, between searches.
    pub(super) unseen: Bits,
    pub(super) queue: Vec<u32>,
    /// Four bits a position for finding a path, or empty. Zeros between searches.
    pub(super) marks: Vec<u8>,
    /// A word a cell for weighted searches, or empty. Zeros between searches.
    pub(super) keys: Vec<u64>,
}

/// There are as many as searches have ever run at once.
pub(super) struct BufferPool<T>(Mutex<Vec<T>>);

/// Another search holds the lock for nanoseconds, but in a forked process its holder may not exist.
const MAX_LOCK_TRIES: usize = 256;

impl<T> Default for BufferPool<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Clone for BufferPool<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<T> BufferPool<T> {
    pub(super) fn take(&self) -> Option<T> {
        self.lock()?.pop()
    }

    pub(super) fn put(&self, buffers: T) {
        if let Some(mut pool) = self.lock() {
            pool.push(buffers);
        }
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner).iter_mut()
    }

    fn lock(&self) -> Option<MutexGuard<'_, Vec<T>>> {
        (0..MAX_LOCK_TRIES).find_map(|_| self.0.try_lock().inspect_err(|_| std::hint::spin_loop()).ok())
    }
}

impl Grid {
    pub(super) fn borrow_buffers(&self) -> Buffers {
        self.pool.take().unwrap_or_else(|| Buffers {
            unseen: self.open.clone(),
            queue: Vec::new(),
            marks: Vec::new(),
            keys: Vec::new(),
        })
    }

    pub(super) fn give_back(&self, buffers: Buffers) {
        self.pool.put(buffers);
    }
}

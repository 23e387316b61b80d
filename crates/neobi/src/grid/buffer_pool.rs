//! The buffers that a grid keeps between searches, so that a short search need not allocate or clear them.

use std::sync::{Mutex, PoisonError};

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
#[derive(Default)]
pub(super) struct BufferPool(Mutex<Vec<Buffers>>);

impl Clone for BufferPool {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl BufferPool {
    pub(super) fn set_open(&mut self, position: usize, is_open: bool) {
        for buffers in self.0.get_mut().unwrap_or_else(PoisonError::into_inner) {
            buffers.unseen.set(position, is_open);
        }
    }
}

// Neither waits for the lock: in a forked process its holder may not exist.
impl Grid {
    pub(super) fn borrow_buffers(&self) -> Buffers {
        let spare = self.pool.0.try_lock().ok().and_then(|mut pool| pool.pop());
        spare.unwrap_or_else(|| Buffers {
            unseen: self.open.clone(),
            queue: Vec::new(),
            marks: Vec::new(),
            keys: Vec::new(),
        })
    }

    pub(super) fn give_back(&self, buffers: Buffers) {
        if let Ok(mut pool) = self.pool.0.try_lock() {
            pool.push(buffers);
        }
    }
}

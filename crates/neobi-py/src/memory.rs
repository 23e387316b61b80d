//! Raising when the system refuses memory, where Rust would abort the interpreter.
//!
//! A search is given a budget within what is left. A result of a known size is asked for beforehand. Other work, such as
//! reading a file, has no budget, so near a limit it is first tried in a child process.

use std::num::NonZero;
use std::thread;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::sys;

/// Less than this is taken without asking, since asking takes longer than small work.
const MIN_CHECKED_BYTES: usize = 1 << 18;

/// More than any work without a budget takes for each cell, vertex, edge or name.
const MAX_ENTRY_BYTES: usize = 128;

/// The address space of a thread: its stack, and the heap that glibc reserves for it.
const THREAD_BYTES: usize = 66 << 20;

/// Asks the system for a vector's memory beforehand. Room that is not touched costs no time.
pub fn make_room<T>(count: usize) -> PyResult<()> {
    let mut room = Vec::<T>::new();
    if count.saturating_mul(size_of::<T>()) < MIN_CHECKED_BYTES || room.try_reserve_exact(count).is_ok() {
        // The compiler may leave out an allocation that nothing sees.
        std::hint::black_box(room);
        return Ok(());
    }
    Err(PyMemoryError::new_err(format!("there is not enough memory for a result of {count} entries")))
}

/// Runs `work` on so many `entries`, with the GIL released. It may run twice, as [`sys::try_in_child`] says.
pub fn guarded<T: Send>(py: Python<'_>, entries: usize, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    let most = entries.saturating_mul(MAX_ENTRY_BYTES);
    let done = py.detach(|| match (most >= MIN_CHECKED_BYTES).then(sys::bytes_left).flatten() {
        // Two runs with threads do not take quite the same.
        Some(left) if most > left / 2 => sys::try_in_child(left / 8, work),
        _ => Some(work()),
    });
    done.ok_or_else(|| PyMemoryError::new_err("there is not enough memory within the process's limit (ulimit)"))
}

/// As many of the `wanted` threads as fit in a quarter of the bytes that are `left`. 0 wants one a core.
pub fn threads_within(left: usize, wanted: usize) -> usize {
    let wanted = NonZero::new(wanted).or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
    wanted.min(1 + left / 4 / THREAD_BYTES)
}

//! Raising when the system refuses memory, where Rust would abort the interpreter.
//!
//! A search is given a budget within what is left. Other work asks for its memory beforehand, if its size is known.

use std::num::NonZero;
use std::thread;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

/// Less than this is taken without asking, since asking takes longer than small work.
const MIN_CHECKED_BYTES: usize = 1 << 18;

/// About what building a graph takes for each vertex and edge.
pub const GRAPH_ENTRY_BYTES: usize = 16;

/// The address space of a thread: its stack, and the heap that glibc reserves for it.
const THREAD_BYTES: usize = 66 << 20;

/// Asks the system for a vector's memory beforehand. Room that is not touched costs no time.
pub fn make_room<T>(count: usize) -> PyResult<()> {
    let mut room = Vec::<T>::new();
    let bytes = count.saturating_mul(size_of::<T>());
    if bytes < MIN_CHECKED_BYTES || room.try_reserve_exact(count).is_ok() {
        // The compiler may leave out an allocation that nothing sees.
        std::hint::black_box(room);
        return Ok(());
    }
    Err(PyMemoryError::new_err(format!("the system refused {bytes} bytes of memory")))
}

/// Runs `work` with the GIL released, unless the system refuses the `bytes` that it is expected to take.
pub fn with_room<T: Send>(py: Python<'_>, bytes: usize, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    make_room::<u8>(bytes).map(|()| py.detach(work))
}

/// As many of the `wanted` threads as fit in a quarter of the bytes that are `left`. 0 wants one a core.
pub fn threads_within(left: usize, wanted: usize) -> usize {
    let wanted = NonZero::new(wanted).or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
    wanted.min(1 + left / 4 / THREAD_BYTES)
}

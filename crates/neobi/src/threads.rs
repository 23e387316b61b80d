//! Work on several threads, with the caller taking part.
//!
//! There is no pool: threads end with the call, so a forked process never waits for workers that it did not inherit.
//! Each worker takes the next piece when it is free, so a core that is busy elsewhere takes fewer.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::{panic, thread};

/// A browser starts no threads. As a constant, this keeps the code for them out of its module.
pub(crate) const CAN_START: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// How many threads the machine can run at once.
pub(crate) fn available() -> usize {
    // Asking costs several system calls.
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, usize::from))
}

/// Calls `work(worker)` on up to `threads` threads and returns the results. Worker 0 is the calling thread.
///
/// A thread that the system refuses is left out, so no worker may wait for another to start.
pub(crate) fn run<R: Send>(threads: usize, work: impl Fn(usize) -> R + Sync) -> Vec<R> {
    let work: &(dyn Fn(usize) -> R + Sync) = &work;
    run_beside(threads, &mut || work(0), work)
}

/// As [`run`], where the calling thread does `own` instead, which may use what no other thread can, such as a budget.
pub(crate) fn run_beside<R: Send>(
    threads: usize,
    own: &mut dyn FnMut() -> R,
    work: &(dyn Fn(usize) -> R + Sync),
) -> Vec<R> {
    if !CAN_START || threads <= 1 {
        return vec![own()];
    }
    let results = Ordered::new();
    fork(threads, &mut || results.put(0, own()), &|worker| results.put(worker, work(worker)));
    results.into_vec()
}

/// Calls `work` on every item, on up to `threads` threads. Taking an item costs a lock, so pass chunks, not elements.
pub(crate) fn for_each<I>(threads: usize, items: I, work: impl Fn(I::Item) + Sync)
where
    I: Iterator + Send,
{
    let threads = threads.min(items.size_hint().1.unwrap_or(usize::MAX));
    let items = Mutex::new(items);
    let claim = || lock(&items).next();
    run(threads, |_| std::iter::from_fn(claim).for_each(&work));
}

/// As [`for_each`], with the results in the items' order.
pub(crate) fn map<I, R: Send>(threads: usize, items: I, work: impl Fn(I::Item) -> R + Sync) -> Vec<R>
where
    I: Iterator + Send,
{
    let results = Ordered::new();
    for_each(threads, items.enumerate(), |(index, item)| results.put(index, work(item)));
    results.into_vec()
}

/// Not generic, since a copy of the code that starts threads for each caller was a tenth of this crate.
fn fork(threads: usize, own: &mut dyn FnMut(), work: &(dyn Fn(usize) + Sync)) {
    thread::scope(|scope| {
        let spawn = |worker| thread::Builder::new().spawn_scoped(scope, move || work(worker)).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        own();
        others.into_iter().for_each(|other| other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
    });
}

/// Results that arrive in any order, each with its place.
struct Ordered<R>(Mutex<Vec<Option<R>>>);

impl<R> Ordered<R> {
    fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    fn put(&self, place: usize, result: R) {
        let mut results = lock(&self.0);
        if results.len() <= place {
            results.resize_with(place + 1, || None);
        }
        results[place] = Some(result);
    }

    fn into_vec(self) -> Vec<R> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().flatten().collect()
    }
}

/// Locks a mutex. A worker's panic is raised again when it is joined, so poisoning is ignored.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A range that workers claim piece by piece.
pub(crate) struct Claims {
    next: AtomicUsize,
    end: usize,
    piece: usize,
}

impl Claims {
    pub(crate) fn new(range: Range<usize>, piece: usize) -> Self {
        Self { next: AtomicUsize::new(range.start), end: range.end, piece: piece.max(1) }
    }

    pub(crate) fn claim(&self) -> Option<Range<usize>> {
        let start = self.next.fetch_add(self.piece, Ordering::Relaxed);
        (start < self.end).then(|| start..self.end.min(start + self.piece))
    }
}

//! Threads that are kept for many rounds of work, each of which is too short to start threads for.

use std::sync::atomic::Ordering::{AcqRel, Acquire, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;

/// How often a waiting thread spins before it yields.
const SPINS: u32 = 1 << 8;

pub(super) struct Workers<'a> {
    jobs: usize,
    work: &'a (dyn Fn(usize) + Sync),
    /// Counts of jobs over all rounds.
    offered: AtomicUsize,
    claimed: AtomicUsize,
    done: AtomicUsize,
    is_stopped: AtomicBool,
}

/// Calls `lead` on this thread, while up to `threads - 1` others wait for its rounds.
pub(super) fn with_workers<R>(
    threads: usize,
    jobs: usize,
    work: impl Fn(usize) + Sync,
    lead: impl FnOnce(&Workers<'_>) -> R,
) -> R {
    let [offered, claimed, done] = [0; 3].map(AtomicUsize::new);
    let workers = Workers { jobs, work: &work, offered, claimed, done, is_stopped: AtomicBool::new(false) };
    thread::scope(|scope| {
        // This and the count of jobs done are deferred, so that a panic in one thread leaves no other waiting.
        scopeguard::defer!(workers.is_stopped.store(true, Release));
        for _ in 1..threads.min(jobs) {
            // If the system refuses a thread, the others do its jobs.
            drop(
                thread::Builder::new().spawn_scoped(scope, || workers.work_until(|| workers.is_stopped.load(Acquire))),
            );
        }
        lead(&workers)
    })
}

impl Workers<'_> {
    /// Runs each job once, lowest numbers first, on the workers and on this thread.
    pub(super) fn round(&self) {
        let end = self.offered.fetch_add(self.jobs, AcqRel) + self.jobs;
        self.work_until(|| self.done.load(Acquire) == end);
    }

    fn work_until(&self, is_over: impl Fn() -> bool) {
        let mut spins = 0;
        while !is_over() {
            let next = |claimed: usize| (claimed < self.offered.load(Acquire)).then_some(claimed + 1);
            if let Ok(ticket) = self.claimed.fetch_update(AcqRel, Acquire, next) {
                scopeguard::defer!(_ = self.done.fetch_add(1, AcqRel));
                (self.work)(ticket % self.jobs);
                spins = 0;
            } else if spins < SPINS {
                spins += 1;
                std::hint::spin_loop();
            } else {
                thread::yield_now();
            }
        }
    }
}

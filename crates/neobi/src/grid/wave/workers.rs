//! Threads that stay for many rounds of work, each too short to be worth starting one.

use std::sync::atomic::Ordering::{AcqRel, Acquire, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;

/// How often a thread asks again before it offers its core to others.
const SPINS: u32 = 1 << 8;

pub(super) struct Workers<'a> {
    jobs: usize,
    work: &'a (dyn Fn(usize) + Sync),
    /// Counts of jobs over all rounds.
    offered: AtomicUsize,
    claimed: AtomicUsize,
    done: AtomicUsize,
    is_dismissed: AtomicBool,
}

/// Acts when it is dropped, so that a panic in one thread leaves no other waiting.
struct Finally<F: FnMut()>(F);

impl<F: FnMut()> Drop for Finally<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

/// Calls `lead` on this thread, with up to `threads - 1` others standing by.
pub(super) fn with_crew<R>(
    threads: usize,
    jobs: usize,
    work: impl Fn(usize) + Sync,
    lead: impl FnOnce(&Workers<'_>) -> R,
) -> R {
    let [offered, claimed, done] = [0; 3].map(AtomicUsize::new);
    let workers = Workers { jobs, work: &work, offered, claimed, done, is_dismissed: AtomicBool::new(false) };
    thread::scope(|scope| {
        let _dismiss = Finally(|| workers.is_dismissed.store(true, Release));
        for _ in 1..threads.min(jobs) {
            // A thread that the system refuses is not missed.
            drop(
                thread::Builder::new()
                    .spawn_scoped(scope, || workers.work_until(|| workers.is_dismissed.load(Acquire))),
            );
        }
        lead(&workers)
    })
}

impl Workers<'_> {
    /// Has each job done once, lowest numbers first, and takes part.
    pub(super) fn round(&self) {
        let end = self.offered.fetch_add(self.jobs, AcqRel) + self.jobs;
        self.work_until(|| self.done.load(Acquire) == end);
    }

    fn work_until(&self, is_over: impl Fn() -> bool) {
        let mut spins = 0;
        while !is_over() {
            let next = |claimed: usize| (claimed < self.offered.load(Acquire)).then_some(claimed + 1);
            if let Ok(ticket) = self.claimed.fetch_update(AcqRel, Acquire, next) {
                let _done = Finally(|| _ = self.done.fetch_add(1, AcqRel));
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

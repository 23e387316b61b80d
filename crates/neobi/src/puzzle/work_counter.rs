//! Counts work on several threads, checks it against a budget, and reports its progress.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{OnceLock, mpsc};
use std::time::Duration;
use std::{panic, thread};

use crate::search::Limits;
use crate::{Budget, Limit, Progress};

const REPORT_EVERY: Duration = Duration::from_millis(60);

/// A count of the work done, which any thread can add to, and the limit that stopped that work.
pub(super) struct WorkCounter<'a> {
    limits: Limits<'a>,
    max_count: u64,
    count: AtomicU64,
    stopped: OnceLock<Limit>,
}

impl<'a> WorkCounter<'a> {
    /// Counts states, against the budget's limit on them.
    pub fn of_states(budget: &Budget<'a>) -> Self {
        Self { max_count: budget.limits().max_states(), ..Self::of_time(budget) }
    }

    /// Counts work that only the clock limits.
    pub fn of_time(budget: &Budget<'a>) -> Self {
        Self { limits: budget.limits(), max_count: u64::MAX, count: AtomicU64::new(0), stopped: OnceLock::new() }
    }

    /// Adds to the count, and returns whether the work may go on.
    pub fn advance(&self, count: u64) -> bool {
        if self.count.fetch_add(count, Relaxed) + count > self.max_count {
            self.stopped.get_or_init(|| Limit::States);
        } else if let Err(limit) = self.limits.check_time() {
            self.stopped.get_or_init(|| limit);
        }
        self.stopped.get().is_none()
    }

    pub fn count(&self) -> u64 {
        self.count.load(Relaxed)
    }

    /// The limit that [`advance`](Self::advance) has met, if any.
    pub fn check(&self) -> Result<(), Limit> {
        self.stopped.get().map_or(Ok(()), |&limit| Err(limit))
    }

    /// Does long `work` on another thread while this one reports `progress` with the latest count. Only the calling
    /// thread may report.
    pub fn report_during<T: Send>(&self, budget: &Budget<'_>, progress: Progress, work: impl Fn() -> T + Sync) -> T {
        let (working, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, || {
                let _dropped_at_the_end = working;
                work()
            });
            let Ok(worker) = worker else { return work() };
            while ended.recv_timeout(REPORT_EVERY) == Err(mpsc::RecvTimeoutError::Timeout) {
                budget.report(Progress { states: self.count(), ..progress });
            }
            worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
        })
    }
}

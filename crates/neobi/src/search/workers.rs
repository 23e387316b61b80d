//! Batches of sources on threads, each of which keeps its buffers from one batch to the next.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Budget, Error, Limit, Limits, Progress, Task};
use crate::threads::{self, Claims};

/// The searches that are shared out.
#[derive(Clone, Copy)]
pub(crate) struct Work {
    pub sources: usize,
    /// How many sources a worker takes at a time.
    pub batch: usize,
    /// What is held once.
    pub shared_bytes: usize,
    /// What each worker holds.
    pub worker_bytes: usize,
}

/// One thread's part in some [`Work`].
pub(crate) struct Worker<'a> {
    shared: &'a Shared<'a>,
    /// Only the calling thread has it, and reports progress.
    budget: Option<&'a Budget<'a>>,
    /// The size of the batch that it is working on.
    claimed: usize,
}

struct Shared<'a> {
    limits: Limits<'a>,
    claims: Claims,
    total: usize,
    done: AtomicUsize,
    failure: OnceLock<Error>,
}

impl Work {
    /// Whether the memory limit has room for one worker.
    pub fn fits(self, budget: &Budget<'_>) -> bool {
        self.shared_bytes + self.worker_bytes <= budget.max_memory()
    }

    /// Calls `work` once on each thread that the budget has room for. The first error stops them all.
    pub fn run(
        self,
        budget: &Budget<'_>,
        work: &(dyn Fn(&mut Worker<'_>) -> Result<(), Error> + Sync),
    ) -> Result<(), Error> {
        budget.limits().check_memory(self.shared_bytes + self.worker_bytes)?;
        let room = (budget.max_memory() - self.shared_bytes) / self.worker_bytes.max(1);
        let threads = budget.thread_count().min(room).min(self.sources.div_ceil(self.batch));
        let (claims, (done, failure)) = (Claims::new(0..self.sources, self.batch), Default::default());
        let shared = Shared { limits: budget.limits(), claims, total: self.sources, done, failure };
        let serve = |budget: Option<&Budget<'_>>| {
            if let Err(error) = work(&mut Worker { shared: &shared, budget, claimed: 0 }) {
                shared.failure.get_or_init(|| error);
            }
        };
        threads::run_beside(threads, &mut || serve(Some(budget)), &|_| serve(None));
        shared.failure.into_inner().map_or(Ok(()), Err)
    }
}

impl<'a> Worker<'a> {
    pub fn limits(&self) -> Limits<'a> {
        self.shared.limits
    }

    /// Counts its last batch as done, and takes the places of the next among the sources.
    pub fn claim(&mut self) -> Result<Option<Range<usize>>, Limit> {
        self.shared.done.fetch_add(self.claimed, Relaxed);
        self.check()?;
        let batch = self.shared.claims.claim();
        self.claimed = batch.as_ref().map_or(0, Range::len);
        Ok(batch)
    }

    /// Reports progress, and checks the time. It may read the clock, so call it once in thousands of states.
    pub fn check(&self) -> Result<(), Limit> {
        let Shared { limits, total, done, failure, .. } = self.shared;
        if let Some(budget) = self.budget {
            let progress = Progress::new(0, done.load(Relaxed) as u64, 0).during(Task::Batch);
            budget.report(Progress { total: Some(*total as u64), ..progress });
        }
        if failure.get().is_some() { Err(Limit::Cancelled) } else { limits.check_time() }
    }
}

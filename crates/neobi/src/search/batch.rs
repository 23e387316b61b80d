//! Many searches that do not depend on each other, side by side.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::{Budget, Error, Limit, Progress, Task};
use crate::threads;

/// Fewer searches than this do not repay a thread.
const MIN_PER_THREAD: usize = 16;

impl Budget<'_> {
    /// Calls `search(index, budget)` for each index below `count`, on threads, and gives the results in that order.
    ///
    /// Each call gets a budget with one thread and a share of the memory. One that its share stops is made again, alone,
    /// with the whole of this budget. The limit on states is for each call, and the others are for all together.
    ///
    /// # Errors
    /// That of the first call to fail, in the order of the indices, or a limit that ran out between calls.
    pub fn run_batch<T: Send>(
        &self,
        count: usize,
        search: impl Fn(usize, &Budget<'_>) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let between_calls = |done: usize| {
            self.report(Progress { total: Some(count as u64), ..Progress::new(0, done as u64, 0).during(Task::Batch) });
            self.limits().check_time()
        };
        let mut results: Vec<Option<Result<T, Error>>> = std::iter::repeat_with(|| None).take(count).collect();
        let threads = self.thread_count().min(count / MIN_PER_THREAD);
        if threads > 1 {
            for (index, result) in self.run_on_threads(threads, count, &search, &between_calls) {
                results[index] = Some(result).filter(|result| !is_out_of_memory(result));
            }
        }
        let finish = |(index, result): (usize, Option<Result<T, Error>>)| {
            result.unwrap_or_else(|| between_calls(index).map_err(Error::from).and_then(|()| search(index, self)))
        };
        results.into_iter().enumerate().map(finish).collect()
    }

    /// As [`run_batch`](Self::run_batch), for searches that are parts of one answer. Many of them report only how many
    /// are done, and a stop keeps nothing of the one that it met.
    pub(crate) fn run_parts<T: Send>(
        &self,
        count: usize,
        search: &(dyn Fn(usize, &Budget<'_>) -> Result<T, Error> + Sync),
    ) -> Result<Vec<T>, Error> {
        let results = self.run_batch(count, |index, share| match count < MIN_PER_THREAD {
            true => search(index, share),
            false => search(index, &share.clone().on_progress(|_| ())),
        });
        results.map_err(Error::of_part)
    }

    /// Stops early after a failure. Indices are taken in order, so none below a failed one is left out.
    fn run_on_threads<T: Send>(
        &self,
        threads: usize,
        count: usize,
        search: &(dyn Fn(usize, &Budget<'_>) -> Result<T, Error> + Sync),
        between_calls: &dyn Fn(usize) -> Result<(), Limit>,
    ) -> Vec<(usize, Result<T, Error>)> {
        let (limits, next, has_failed) = (self.limits(), AtomicUsize::new(0), AtomicBool::new(false));
        let work = |budget: Budget<'_>, between_calls: &dyn Fn(usize) -> Result<(), Limit>| {
            let (budget, mut results) = (budget.threads(1).memory_limit(limits.max_memory() / threads), Vec::new());
            while !has_failed.load(Relaxed) {
                let index = next.fetch_add(1, Relaxed);
                if index >= count {
                    break;
                }
                let result = between_calls(index).map_err(Error::from).and_then(|()| search(index, &budget));
                if result.is_err() && !is_out_of_memory(&result) {
                    has_failed.store(true, Relaxed);
                }
                results.push((index, result));
            }
            results
        };
        // Only the calling thread reports progress.
        let other = |_| work(Budget::of_limits(limits), &|_| limits.check_time());
        threads::run_beside(threads, &mut || work(self.clone(), between_calls), &other).into_iter().flatten().collect()
    }
}

fn is_out_of_memory<T>(result: &Result<T, Error>) -> bool {
    matches!(result, Err(Error::Stopped(stopped)) if stopped.limit == Limit::Memory)
}

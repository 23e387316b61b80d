//! Running a search within its budget, with the GIL released and regular checks for Ctrl-C.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use neobi::{Budget, Error};
use pyo3::prelude::*;

use crate::errors::{Cause, search_error};
use crate::memory::threads_within;
use crate::sys;

/// Seconds, bytes, states and threads, as `_budget.py` has checked them.
#[derive(Clone, Copy, Default, FromPyObject)]
pub struct Limits(Option<f64>, Option<usize>, Option<u64>, usize);

impl Limits {
    /// What is left for a later stage of the same call.
    pub fn after(self, spent: Duration) -> Self {
        Self(self.0.map(|seconds| (seconds - spent.as_secs_f64()).max(0.0)), self.1, self.2, self.3)
    }

    /// Runs `work` with the GIL released.
    pub fn spend<T: Send>(
        self,
        py: Python<'_>,
        work: impl FnOnce(&Budget<'_>) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        py.detach(|| self.watch(|| (), work))
    }

    /// Runs `work`, which calls Python. A callback written in C never yields the GIL, so that is done for it.
    pub fn spend_attached<T, E: Cause>(
        self,
        py: Python<'_>,
        work: impl FnOnce(&Budget<'_>) -> Result<T, Error<E>>,
    ) -> PyResult<T> {
        self.watch(|| py.detach(|| ()), work)
    }

    /// Python's signal handlers run at each progress report. One that raises cancels the search.
    fn watch<T, E: Cause>(
        self,
        on_report: impl Fn(),
        work: impl FnOnce(&Budget<'_>) -> Result<T, Error<E>>,
    ) -> PyResult<T> {
        let Self(seconds, bytes, states, threads) = self;
        let system = System::lately();
        let (bytes, left) = (bytes.unwrap_or(system.default_bytes), system.is_limited.then(sys::bytes_left).flatten());
        // The system also counts the room that a growing vector has not used yet, which a search does not.
        let cap = left.map_or(usize::MAX, |left| left / 2);
        let (cancelled, raised) = (AtomicBool::new(false), Cell::new(None));
        let mut budget = Budget::new()
            .threads(left.map_or(threads, |left| threads_within(left, threads)))
            .memory_limit(bytes.min(cap))
            .max_states(states.unwrap_or(u64::MAX))
            .cancel_on(&cancelled)
            .on_progress(|_| {
                on_report();
                // There is no interpreter to attach to once it is shutting down.
                if let Some(Err(exception)) = Python::try_attach(|py| py.check_signals()) {
                    raised.set(Some(exception));
                    cancelled.store(true, Ordering::Relaxed);
                }
            });
        if let Some(limit) = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
            budget = budget.time_limit(limit);
        }
        let outcome = work(&budget);
        raised.take().map_or_else(|| outcome.map_err(|error| search_error(error, cap < bytes)), Err)
    }
}

/// What the system has said about memory. Asking it takes longer than a small search.
#[derive(Clone, Copy)]
struct System {
    asked: Instant,
    /// The command's default, so that an endless search raises instead of having the interpreter killed.
    default_bytes: usize,
    is_limited: bool,
}

impl System {
    fn lately() -> Self {
        const FRESH_FOR: Duration = Duration::from_secs(1);
        thread_local!(static LATEST: Cell<Option<System>> = const { Cell::new(None) });
        LATEST.get().filter(|latest| latest.asked.elapsed() < FRESH_FOR).unwrap_or_else(|| {
            let default_bytes = neobi_cli::default_memory_limit();
            let system = Self { asked: Instant::now(), default_bytes, is_limited: sys::bytes_left().is_some() };
            LATEST.set(Some(system));
            system
        })
    }
}

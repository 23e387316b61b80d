//! What a search may spend, and the callbacks that it reports to.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use super::{Method, Progress, Task};
use crate::sentence::Sentence;
use crate::threads;

const REPORT_EVERY: Duration = Duration::from_millis(50);

/// How many states the general kernels handle between two calls of [`Budget::check`].
pub(super) const STATES_PER_CHECK: usize = 1024;

/// More threads than this only cost memory.
const MAX_THREADS: usize = 1024;

/// What a search may spend: time, memory, states and threads. The default has no limit, and uses every core.
///
/// [`Search`](crate::Search) has the same methods. A budget of its own serves several searches, or work that is no
/// single search. Kernels look at it between slices of work, so they stop a little late, and never before
/// a call of [`successors`](crate::Space::successors) returns.
///
/// Its callback need not be `Send`, so neither is a budget. Make one on each thread; they can share the flag of
/// [`cancel_on`](Self::cancel_on).
///
/// ```
/// use neobi::{Budget, Error, Limit, Search, from_fn};
///
/// let endless = from_fn(|&x: &u64| [2 * x, 2 * x + 1]);
/// let budget = Budget::new().max_states(10);
/// let Err(Error::Stopped(stopped)) = Search::new(&endless, [1]).budget(&budget).layer_sizes() else { panic!() };
/// assert_eq!(stopped.limit, Limit::States);
/// assert!(stopped.layers.starts_with(&[1, 2, 4]));
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Budget<'a> {
    limits: Limits<'a>,
    threads: usize,
    report: Option<Rc<Report<'a>>>,
    announce: Option<Rc<Announce<'a>>>,
}

type Report<'a> = dyn Fn(&Progress) + 'a;
type Announce<'a> = dyn Fn(&Sentence) + 'a;

/// The part of a [`Budget`] that worker threads can check.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits<'a> {
    deadline: Option<Instant>,
    memory: Option<usize>,
    states: Option<u64>,
    cancelled: Option<&'a AtomicBool>,
}

/// Which part of a [`Budget`] ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
pub enum Limit {
    /// See [`Budget::time_limit`].
    Time,
    /// See [`Budget::memory_limit`]. Also given when the system refuses a large array.
    Memory,
    /// See [`Budget::max_states`].
    States,
    /// See [`Budget::cancel_on`].
    Cancelled,
}

sentences! {
    "engine" Spent {
        Time => "the time limit ran out",
        Memory => "the memory limit was reached",
        States => "the limit on states was reached",
        Cancelled => "the search was cancelled",
    }
}

impl Limit {
    /// What it displays, for wording in another language.
    #[doc(hidden)]
    pub fn sentence(&self) -> Sentence {
        match self {
            Self::Time => Spent::Time,
            Self::Memory => Spent::Memory,
            Self::States => Spent::States,
            Self::Cancelled => Spent::Cancelled,
        }
        .sentence()
    }
}

impl<'a> Budget<'a> {
    /// A budget without limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops once this much time has passed, counted from this call.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.limits.deadline = Instant::now().checked_add(limit);
        self
    }

    /// Stops rather than hold more than this many bytes. The space itself is not counted.
    pub fn memory_limit(mut self, bytes: usize) -> Self {
        self.limits.memory = Some(bytes);
        self
    }

    /// Stops when more than this many states have been reached without an answer.
    pub fn max_states(mut self, states: u64) -> Self {
        self.limits.states = Some(states);
        self
    }

    /// Uses at most this many threads; 0 means one a core. Answers never depend on it.
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads.min(MAX_THREADS);
        self
    }

    /// Stops soon after `flag` is set, by any thread.
    pub fn cancel_on(mut self, flag: &'a AtomicBool) -> Self {
        self.limits.cancelled = Some(flag);
        self
    }

    /// Calls `report` on the searching thread, at most 20 times a second. A short search never calls it.
    pub fn on_progress(mut self, report: impl FnMut(&Progress) + 'a) -> Self {
        let state = RefCell::new((Instant::now() + REPORT_EVERY, report));
        self.report = Some(Rc::new(move |progress| {
            let Ok(mut state) = state.try_borrow_mut() else { return };
            let (due, report) = &mut *state;
            if Instant::now() >= *due {
                report(progress);
                *due = Instant::now() + REPORT_EVERY;
            }
        }));
        self
    }

    /// Calls `announce` with a few words on each kernel as it starts.
    #[doc(hidden)]
    pub fn on_kernel(mut self, announce: impl Fn(&Sentence) + 'a) -> Self {
        self.announce = Some(Rc::new(announce));
        self
    }

    /// Reports progress and checks the limits, during work on a result that takes this many bytes.
    #[doc(hidden)]
    pub fn check_result(&self, bytes: usize) -> Result<(), Limit> {
        self.check_listing(0, bytes)
    }

    /// As [`check_result`](Self::check_result), for a result that lists this many states too.
    #[doc(hidden)]
    pub fn check_listing(&self, states: u64, bytes: usize) -> Result<(), Limit> {
        self.check(Progress::new(0, states, bytes).during(Task::MakingResult))
    }

    pub(crate) fn announce(&self, kernel: Method) {
        if let Some(announce) = &self.announce {
            announce(&kernel.sentence());
        }
    }

    /// A budget for another thread, which has no callbacks.
    pub(super) fn of_limits(limits: Limits<'a>) -> Self {
        Self { limits, ..Self::default() }
    }

    /// The [`memory_limit`](Self::memory_limit), or `usize::MAX`.
    #[doc(hidden)]
    pub fn max_memory(&self) -> usize {
        self.limits.max_memory()
    }

    pub(crate) fn limits(&self) -> Limits<'a> {
        self.limits
    }

    #[inline]
    pub(crate) fn thread_count(&self) -> usize {
        match self.threads {
            _ if !threads::CAN_START => 1,
            0 => threads::available(),
            threads => threads,
        }
    }

    /// Reports progress, and checks every limit. It may read the clock, so call it once in thousands of states.
    pub(crate) fn check(&self, progress: Progress) -> Result<(), Limit> {
        self.report(progress);
        self.limits.check_states(progress.states)?;
        self.limits.check_memory(progress.memory)?;
        self.limits.check_time()
    }

    pub(crate) fn report(&self, progress: Progress) {
        if let Some(report) = &self.report {
            report(&progress);
        }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("limits", &self.limits).field("threads", &self.threads).finish_non_exhaustive()
    }
}

impl Limits<'_> {
    pub(crate) fn max_states(&self) -> u64 {
        self.states.unwrap_or(u64::MAX)
    }

    pub(crate) fn max_memory(&self) -> usize {
        self.memory.unwrap_or(usize::MAX)
    }

    #[inline]
    pub(crate) fn check_states(&self, states: u64) -> Result<(), Limit> {
        if states > self.max_states() { Err(Limit::States) } else { Ok(()) }
    }

    /// Call it with the total that will be held, before allocating.
    #[inline]
    pub(crate) fn check_memory(&self, bytes: usize) -> Result<(), Limit> {
        if bytes > self.max_memory() { Err(Limit::Memory) } else { Ok(()) }
    }

    /// Checks the clock and the cancel flag.
    pub(crate) fn check_time(&self) -> Result<(), Limit> {
        if self.cancelled.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(Limit::Cancelled);
        }
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) { Err(Limit::Time) } else { Ok(()) }
    }
}

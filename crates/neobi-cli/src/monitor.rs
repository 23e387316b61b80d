//! A thread that shows progress on a terminal, and holds the whole process to its time and memory limits.
//!
//! Kernels keep to their budget by themselves. This covers the rest, such as reading: it first asks the search to
//! stop, which keeps the finished layers, and ends the process if that does not help. A reader cannot be asked, so while
//! one runs the process is ended at the memory limit, and is measured more often as it nears that.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{FormattedDuration, HumanBytes, ProgressBar, ProgressDrawTarget, ProgressStyle};
use neobi::{Limit, Progress};
use neobi_words::{Message, say};

use crate::failure::Failure;
use crate::language::word;
use crate::{allocator, interrupt, sys};

const TICK: Duration = Duration::from_millis(20);

const SHORTEST_TICK: Duration = Duration::from_micros(250);

/// More than a reader can fill, on huge pages too.
const BYTES_PER_MICROSECOND: usize = 16 << 10;

/// Work that ends sooner shows no progress.
const SHOW_AFTER: Duration = Duration::from_millis(300);

/// How long a search has to notice that it was asked to stop.
const GRACE: Duration = Duration::from_millis(500);

/// Memory that no limit counts: the program's own code and buffers, which are paged in as it runs.
const MEMORY_ALLOWANCE: usize = 2 << 20;

pub struct Monitor {
    pub started: Instant,
    pub deadline: Option<Instant>,
    /// What the work may hold: the limit less what the process needs to start, but at least half of it.
    pub memory_limit: usize,
    /// What the process held before any work. Limits apply to the rest.
    pub memory_at_start: usize,
    /// What the whole process may hold while it reads: the limit, unless that leaves less than half of it for the work.
    pub reading_limit: usize,
    /// Whether progress has anywhere to show.
    pub has_terminal: bool,
    pub cancelled: AtomicBool,
    /// Why `cancelled` was set.
    pub overrun: OnceLock<Limit>,
    bar: ProgressBar,
    phase: Mutex<Phase>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Nothing is drawn yet.
    Quiet,
    Drawing,
    /// The answer is being written, and no limit may take it away.
    Ended,
}

impl Monitor {
    pub fn start(time_limit: Option<Duration>, memory_limit: Option<usize>, as_json: bool) -> Arc<Self> {
        let (started, mut memory) = (Instant::now(), sys::Memory::new());
        let (at_start, limit) = (memory.in_use(), memory_limit.unwrap_or_else(|| memory.default_limit()));
        let monitor = Arc::new(Self {
            started,
            deadline: time_limit.and_then(|limit| started.checked_add(limit)),
            memory_limit: limit.saturating_sub(at_start).max(limit / 2),
            memory_at_start: at_start + MEMORY_ALLOWANCE,
            reading_limit: limit.max(at_start + MEMORY_ALLOWANCE + limit / 2),
            has_terminal: io::stderr().is_terminal(),
            cancelled: AtomicBool::new(false),
            overrun: OnceLock::new(),
            bar: ProgressBar::hidden().with_style(style(false)),
            phase: Mutex::new(Phase::Quiet),
        });
        let watched = Arc::clone(&monitor);
        // Without the thread, the kernels still keep to the budget.
        drop(thread::Builder::new().spawn(move || watched.watch(memory, as_json)));
        monitor
    }

    /// Says what is being done. Until it is first called, nothing is drawn.
    pub fn show(&self, message: &Message, share: Option<(u64, u64)>) {
        if share.is_some() != self.bar.length().is_some() {
            self.bar.set_style(style(share.is_some()));
        }
        match share {
            Some((done, total)) => self.bar.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            }),
            None => self.bar.unset_length(),
        }
        self.bar.set_message(word(message));
    }

    pub fn show_search(&self, progress: &Progress, since: Instant) {
        let rate = (progress.states as f64 / since.elapsed().as_secs_f64()) as u64;
        let Progress { depth, states, total, memory, .. } = *progress;
        let (task, memory) = (progress.sentence(), HumanBytes(memory as u64).to_string());
        // A batch counts its searches, and holds no memory of its own.
        let line = match total.filter(|_| progress.memory == 0) {
            Some(total) if !self.bar.eta().is_zero() => {
                let left = FormattedDuration(self.bar.eta()).to_string();
                say!("command-progress-left", task, done = states, total, left)
            }
            Some(total) => say!("command-progress-share", task, done = states, total),
            None => say!("command-progress", task, depth, states, rate, memory),
        };
        self.show(&line, total.map(|total| (states, total)));
    }

    /// Runs `print` with the progress line out of its way.
    pub fn suspend(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    pub fn end(&self) {
        allocator::set_reading_limit(None);
        *self.phase() = Phase::Ended;
        self.clear();
    }

    fn watch(&self, mut memory: sys::Memory, as_json: bool) {
        let (mut asked_at, mut tick) = (None, time_to_fill(self.memory_limit));
        loop {
            thread::sleep(tick);
            let mut phase = self.phase();
            match *phase {
                Phase::Ended => return,
                Phase::Drawing => self.bar.tick(),
                Phase::Quiet if self.is_worth_drawing() => {
                    self.bar.set_draw_target(ProgressDrawTarget::stderr_with_hz(10));
                    *phase = Phase::Drawing;
                }
                Phase::Quiet => {}
            }
            let (in_use, is_reading) = (memory.in_use(), allocator::is_reading());
            let over_memory = in_use.saturating_sub(self.memory_at_start).saturating_sub(self.memory_limit);
            if is_reading && in_use > self.reading_limit {
                interrupt::end(|| Failure::from(Limit::Memory).report(as_json));
            }
            // At the start, reading may be about to begin.
            let may_read = is_reading || self.started.elapsed() < TICK;
            tick = if may_read { time_to_fill(self.reading_limit.saturating_sub(in_use)) } else { TICK };
            let limit = match self.overrun.get() {
                Some(&limit) => limit,
                None if over_memory > self.memory_limit / 20 => Limit::Memory,
                None if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) => Limit::Time,
                None => continue,
            };
            self.overrun.get_or_init(|| limit);
            self.cancelled.store(true, Relaxed);
            let is_far_over = over_memory > (self.memory_limit / 8).max(2 * MEMORY_ALLOWANCE);
            if is_far_over || asked_at.get_or_insert_with(Instant::now).elapsed() > GRACE {
                interrupt::end(|| Failure::from(limit).report(as_json));
            }
        }
    }

    fn is_worth_drawing(&self) -> bool {
        self.started.elapsed() >= SHOW_AFTER && self.has_terminal && !self.bar.message().is_empty()
    }

    fn phase(&self) -> MutexGuard<'_, Phase> {
        self.phase.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn time_to_fill(bytes: usize) -> Duration {
    Duration::from_micros((bytes / BYTES_PER_MICROSECOND) as u64).clamp(SHORTEST_TICK, TICK)
}

fn style(with_share: bool) -> ProgressStyle {
    let template =
        if with_share { "{spinner} {elapsed} [{bar:16}] {wide_msg}" } else { "{spinner} {elapsed} {wide_msg}" };
    ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ")
}

//! Ending the process from another thread, after tidying up.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{failure, sys};

type Hooks = Vec<(u64, Box<dyn Fn() + Send>)>;

static HOOKS: Mutex<Hooks> = Mutex::new(Vec::new());

/// Makes Ctrl-C, and a request to terminate, end the process at once.
pub fn watch() {
    // Without a handler the signal still ends the process, only less tidily.
    sys::keeping_nohup(|| drop(ctrlc::set_handler(|| end(|| failure::INTERRUPTED))));
}

/// Runs the hooks, newest first, then `report`, and exits with the status that it gives.
pub fn end(report: impl FnOnce() -> u8) -> ! {
    // The lock is never released, so a thread that drops a hook waits here for the exit.
    let hooks = hooks();
    hooks.iter().rev().for_each(|(_, hook)| hook());
    std::process::exit(report().into())
}

/// Has `hook` run if the process is ended early while the guard lives.
pub fn on_early_end(hook: impl Fn() + Send + 'static) -> Guard {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
    hooks().push((id, Box::new(hook)));
    Guard(id)
}

#[must_use]
pub struct Guard(u64);

impl Drop for Guard {
    fn drop(&mut self) {
        hooks().retain(|&(id, _)| id != self.0);
    }
}

fn hooks() -> MutexGuard<'static, Hooks> {
    HOOKS.lock().unwrap_or_else(PoisonError::into_inner)
}

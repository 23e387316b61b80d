//! Work on two threads.

use std::sync::Mutex;
use std::thread;

/// Runs `other` on another thread while `here` runs, or after it if no thread can be started.
pub fn join<A: Send, B>(other: impl FnOnce() -> A + Send, here: impl FnOnce() -> B) -> (A, B) {
    let other = Mutex::new(Some(other));
    let run = || other.lock().ok().and_then(|mut work| work.take()).expect("it runs once")();
    thread::scope(|scope| {
        let handle = thread::Builder::new().spawn_scoped(scope, run);
        let here = here();
        let join = |handle: thread::ScopedJoinHandle<'_, A>| {
            handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        (handle.map_or_else(|_| run(), join), here)
    })
}

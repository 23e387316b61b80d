//! Work on two threads.

use std::sync::Mutex;
use std::thread;

/// Runs `aside` on another thread while `here` runs, or after it if no thread can be started.
pub fn join<A: Send, B>(aside: impl FnOnce() -> A + Send, here: impl FnOnce() -> B) -> (A, B) {
    let aside = Mutex::new(Some(aside));
    let run = || aside.lock().ok().and_then(|mut work| work.take()).expect("it runs once")();
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, run);
        let here = here();
        let join = |helper: thread::ScopedJoinHandle<'_, A>| {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        (helper.map_or_else(|_| run(), join), here)
    })
}

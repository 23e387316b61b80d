//! Timing a whole process, and its peak memory. Linux only.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub struct Finished {
    pub time: Duration,
    /// At least what this process held at the start, so measure from a small one.
    pub peak_bytes: u64,
    pub status: i32,
    pub stdout: String,
}

/// The release build of the command: `NEOBI`, or the one in the checkout.
pub fn neobi() -> Command {
    Command::new(crate::setting("NEOBI", "../../target/release/neobi"))
}

#[allow(clippy::zombie_processes, reason = "wait4 reaps it")]
pub fn run_measured(command: &mut Command) -> Finished {
    let started = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn().expect("the command starts");
    let mut stdout = String::new();
    child.stdout.take().expect("it is piped").read_to_string(&mut stdout).expect("the output is text");
    // SAFETY: all zeros is a valid `rusage`.
    let (mut status, mut usage) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
    // SAFETY: both pointers are to live values of the right types.
    let reaped = unsafe { libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage) };
    assert!(reaped > 0 && libc::WIFEXITED(status), "{command:?} was killed");
    Finished {
        time: started.elapsed(),
        peak_bytes: usage.ru_maxrss as u64 * 1024,
        status: libc::WEXITSTATUS(status),
        stdout,
    }
}

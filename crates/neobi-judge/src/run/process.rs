//! One run of one process, under limits.
//!
//! The input is a file, so a program that ignores it blocks no writer. A thread drains each output pipe and another
//! waits for the exit, while the caller samples the process group's time and memory until they all have reported.

use std::io::{self, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use neobi_words::{Message, say};

use super::sys::Group;
use super::{Cancel, Ending, Limits, MAX_OUTPUT_BYTES, Run, RunError, cleanup};

/// Of standard error, this much is kept from each end.
const MAX_ERROR_BYTES: usize = 8 << 10;
/// The same for a text that is parsed: a function's result after its prints, or a tool's reports.
const MAX_PARSED_BYTES: usize = 512 << 10;
const SAMPLE_EVERY: Duration = Duration::from_millis(10);
/// A program may wait this much longer than its time limit before it counts as blocked.
const WAITING_GRACE: Duration = Duration::from_millis(500);
/// How long to wait for pipes that a process outside the group may be holding open.
const CLOSING_GRACE: Duration = Duration::from_secs(2);

/// If we are suspended, as by Ctrl-Z, the system ends a program this long after its time limit.
const ORPHAN_GRACE: Duration = Duration::from_secs(10);

enum Event {
    Exited,
    TooMuchOutput,
    Closed,
}

type Kept = Arc<Mutex<Vec<u8>>>;

/// How much of a process's output is kept.
#[derive(Clone, Copy, Default)]
pub(super) struct Capture {
    /// Only the ends of standard output are kept, and so it has no limit.
    pub ends_of_output: bool,
    /// More is kept of standard error.
    pub long_errors: bool,
}

/// Runs a command, and words a failure to start it.
pub(super) fn run(
    command: &mut Command,
    input: &str,
    limits: Limits,
    capture: Capture,
    cancel: Cancel<'_>,
) -> Result<Run, RunError> {
    supervise(command, input, limits, capture, cancel).map_err(|error| {
        let command = Message::quoted(&command.get_program().to_string_lossy());
        say!("judge-cannot-run", command, reason = error).into()
    })
}

fn supervise(
    command: &mut Command,
    input: &str,
    limits: Limits,
    capture: Capture,
    cancel: Cancel<'_>,
) -> io::Result<Run> {
    let keep_output = if capture.ends_of_output { keep_ends::<MAX_PARSED_BYTES> } else { keep_all };
    let keep_errors = if capture.long_errors { keep_ends::<MAX_PARSED_BYTES> } else { keep_ends::<MAX_ERROR_BYTES> };
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let (mut child, group) = cleanup::start(command.stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped()))?;

    group.cap_time(limits.time.saturating_add(ORPHAN_GRACE));

    let (sender, events) = mpsc::channel();
    let mut watch = Watch { events, open_pipes: 2, too_much_output: false, time: Duration::ZERO, memory: 0 };
    let listeners = (|| {
        let output = drain(child.stdout.take().expect("it is piped"), sender.clone(), keep_output)?;
        let errors = drain(child.stderr.take().expect("it is piped"), sender.clone(), keep_errors)?;
        let group = Arc::clone(&group);
        let waiter = thread::Builder::new().spawn(move || {
            group.wait_for_leader();
            let _ = sender.send(Event::Exited);
        })?;
        io::Result::Ok((output, errors, waiter))
    })();
    let stopped = if listeners.is_ok() { watch.until_exit(&group, limits, cancel) } else { None };
    cleanup::end(&group);
    let (output, errors, waiter) = listeners?;
    let _ = waiter.join();
    let usage = group.reap(child)?;
    watch.until_closed();

    let (time, memory) = (usage.time.max(watch.time), usage.memory.max(watch.memory));
    let ending = match stopped {
        Some(ending) => ending,
        None if watch.too_much_output => Ending::TooMuchOutput,
        None if memory > limits.memory => Ending::OutOfMemory,
        None if time > limits.time => Ending::OutOfTime,
        None => usage.ending,
    };
    Ok(Run { ending, output: text_of(&output), errors: text_of(&errors), time, memory, ..Run::default() })
}

struct Watch {
    events: Receiver<Event>,
    open_pipes: usize,
    too_much_output: bool,
    time: Duration,
    memory: u64,
}

impl Watch {
    /// Waits for the leader's exit, or gives the reason to stop it first.
    fn until_exit(&mut self, group: &Group, limits: Limits, cancel: Cancel<'_>) -> Option<Ending> {
        let started = Instant::now();
        let (mut sampled, mut waited) = (started, Duration::ZERO);
        loop {
            match self.events.recv_timeout(SAMPLE_EVERY) {
                Ok(Event::Exited) => return None,
                Ok(Event::TooMuchOutput) => return Some(Ending::TooMuchOutput),
                Ok(Event::Closed) => {
                    self.open_pipes -= 1;
                    continue;
                }
                Err(_) if cancel() => return Some(Ending::Cancelled),
                Err(_) => {}
            }
            let sample = group.sample();
            // Time spent waiting for a core depends on the load, so it does not count as blocked.
            if !sample.runnable {
                waited += sampled.elapsed().saturating_sub(sample.time.saturating_sub(self.time));
            }
            sampled = Instant::now();
            self.time = self.time.max(sample.time);
            self.memory = self.memory.max(sample.memory);
            if self.memory > limits.memory {
                return Some(Ending::OutOfMemory);
            } else if self.time > limits.time {
                return Some(Ending::OutOfTime);
            } else if waited.saturating_sub(WAITING_GRACE) > limits.time || started.elapsed() / 100 > limits.time {
                return Some(Ending::Blocked);
            }
        }
    }

    fn until_closed(&mut self) {
        while self.open_pipes > 0 {
            match self.events.recv_timeout(CLOSING_GRACE) {
                Ok(Event::Closed) => self.open_pipes -= 1,
                Ok(Event::TooMuchOutput) => self.too_much_output = true,
                Ok(Event::Exited) => {}
                Err(_) => return,
            }
        }
    }
}

/// Reads `pipe` on a thread until it closes or `keep` returns false.
fn drain(
    mut pipe: impl Read + Send + 'static,
    events: Sender<Event>,
    keep: fn(&mut Vec<u8>, &[u8]) -> bool,
) -> io::Result<Kept> {
    let kept = Kept::default();
    let shared = Arc::clone(&kept);
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; 16 << 10];
        loop {
            match pipe.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => break,
                Ok(length) if keep(&mut shared.lock().expect("no holder panics"), &buffer[..length]) => {}
                Ok(_) => {
                    let _ = events.send(Event::TooMuchOutput);
                    break;
                }
            }
        }
        let _ = events.send(Event::Closed);
    })?;
    Ok(kept)
}

fn keep_all(kept: &mut Vec<u8>, bytes: &[u8]) -> bool {
    kept.extend_from_slice(bytes);
    kept.len() <= MAX_OUTPUT_BYTES
}

/// Java names its exception first and Python last, so both ends are kept.
fn keep_ends<const BYTES: usize>(kept: &mut Vec<u8>, bytes: &[u8]) -> bool {
    kept.extend_from_slice(bytes);
    // Cutting only now and then keeps the cost linear.
    if kept.len() > 3 * BYTES {
        kept.splice(BYTES..kept.len() - BYTES, *b"\n");
    }
    true
}

fn text_of(kept: &Kept) -> String {
    let bytes = std::mem::take(&mut *kept.lock().expect("no holder panics"));
    let text = String::from_utf8(bytes).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
    // Runtimes on Windows write `\n` as `\r\n`, and a generator's output is another program's input.
    if cfg!(windows) { text.replace("\r\n", "\n") } else { text }
}

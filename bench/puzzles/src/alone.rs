//! Runs one piece of work in a process of its own, so that the peak memory is that work's. Linux only.

use std::process::Command;
use std::time::{Duration, Instant};

use bench_harness::run_measured;

use crate::{census, fifteen};

pub const FLAG: &str = "--alone";

pub struct Measured {
    pub time: Duration,
    pub answer: u64,
    /// The peak of resident memory, less the program's code and what the process held before the work.
    pub bytes: u64,
}

pub fn measure(name: &str) -> Measured {
    let finished = run_measured(Command::new(std::env::current_exe().expect("there is a program")).args([FLAG, name]));
    let numbers: Vec<u64> = finished.stdout.split_whitespace().map_while(|word| word.parse().ok()).collect();
    let [nanoseconds, answer, bytes] = numbers[..] else { panic!("{name} failed") };
    Measured { time: Duration::from_nanos(nanoseconds), answer, bytes }
}

pub fn serve(name: &str) {
    let (before, started) = (status_bytes("RssAnon:"), Instant::now());
    let answer = if name == fifteen::BUILD { fifteen::build() } else { census::work(name) };
    let time = started.elapsed();
    println!(
        "{} {answer} {}",
        time.as_nanos(),
        status_bytes("VmHWM:").saturating_sub(before + status_bytes("RssFile:"))
    );
}

fn status_bytes(field: &str) -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("this is Linux");
    let kibibytes = status.split_whitespace().skip_while(|&word| word != field).nth(1);
    1024 * kibibytes.and_then(|number| number.parse::<u64>().ok()).expect("the field is a number")
}

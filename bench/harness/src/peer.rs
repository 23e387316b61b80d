//! A Python program that stays alive and times its own work, so that its start and its loading are not counted.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

/// A running script that calls `peer.serve`.
pub struct Peer {
    child: Child,
    replies: BufReader<ChildStdout>,
}

/// Python with the peers installed, and able to `import peer`.
pub fn python() -> Command {
    let mut command = Command::new(crate::setting("NEOBI_BENCH_PYTHON", "../target/venv/bin/python"));
    command.env("PYTHONPATH", env!("CARGO_MANIFEST_DIR"));
    command
}

impl Peer {
    pub fn start(script: &str) -> Self {
        let child = python().arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.expect("Python starts; bench/run installs it");
        Self { replies: BufReader::new(child.stdout.take().expect("it is piped")), child }
    }

    /// Has the script call its function `request[0]` with the other words, and gives the time and digest that it returns.
    pub fn ask(&mut self, request: &[&str]) -> (Duration, u64) {
        writeln!(self.child.stdin.as_ref().expect("it is piped"), "{}", request.join("\t")).expect("the peer listens");
        let mut reply = String::new();
        self.replies.read_line(&mut reply).expect("the peer replies");
        let (seconds, digest) =
            reply.trim().split_once(' ').unwrap_or_else(|| panic!("the peer failed on {request:?}"));
        (Duration::from_secs_f64(seconds.parse().expect("a time")), digest.parse().expect("a digest"))
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        drop(self.child.wait());
    }
}

//! Commands that run in the background, and ports for them.

#[cfg(unix)]
use std::io::BufRead;
use std::io::{BufReader, Read};
use std::net::TcpListener;
use std::process::{Child, ChildStderr, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use crate::support::{Run, Scratch};

/// It is killed when dropped.
pub struct Running {
    child: Child,
    stdout: tempfile::NamedTempFile,
    stderr: BufReader<ChildStderr>,
}

impl Running {
    pub fn start(scratch: &Scratch, arguments: &str) -> Self {
        let stdout = tempfile::NamedTempFile::new().unwrap();
        let mut command = scratch.command(&Vec::from_iter(arguments.split_whitespace()));
        let mut child = command.stdout(stdout.reopen().unwrap()).stderr(Stdio::piped()).spawn().unwrap();
        Self { stderr: BufReader::new(child.stderr.take().unwrap()), stdout, child }
    }

    /// The process of the next member that `--verbose` announces.
    #[cfg(unix)]
    pub fn next_member(&mut self) -> u32 {
        let mut lines = (&mut self.stderr).lines().map(Result::unwrap);
        lines.find_map(|line| line.split_once(" is process ")?.1.parse().ok()).expect("a member starts")
    }

    #[cfg(unix)]
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// Members share the command's standard error, so this returns only once they are gone too.
    pub fn finish(mut self) -> Run {
        let mut stderr = String::new();
        self.stderr.read_to_string(&mut stderr).unwrap();
        let status = self.child.wait().unwrap().code().unwrap_or(-1);
        Run { status, stdout: std::fs::read_to_string(self.stdout.path()).unwrap(), stderr }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Runs a command for each rank, with `hosts.txt`.
pub fn run_members(scratch: &Scratch, commands: &[&str]) -> Vec<Run> {
    let start = |(rank, command)| Running::start(scratch, &format!("{command} --hosts hosts.txt --rank {rank}"));
    let members: Vec<_> = commands.iter().enumerate().map(start).collect();
    members.into_iter().map(Running::finish).collect()
}

/// Loopback ports that this test has to itself.
pub struct Ports {
    pub addresses: Vec<String>,
    _claims: Vec<TcpListener>,
}

impl Ports {
    /// They lie below those that systems hand out unasked. Holding the port above each keeps other tests away from it.
    pub fn pick(count: usize) -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        let try_one = || {
            let port =
                20_000 + 2 * ((std::process::id() % 100 * 50 + NEXT.fetch_add(1, Ordering::Relaxed)) % 5000) as u16;
            let claim = TcpListener::bind(("127.0.0.1", port + 1)).ok()?;
            Some((TcpListener::bind(("127.0.0.1", port)).ok()?.local_addr().ok()?.to_string(), claim))
        };
        let (addresses, _claims) = std::iter::repeat_with(try_one).flatten().take(count).unzip();
        Self { addresses, _claims }
    }

    pub fn scratch(&self) -> Scratch {
        Scratch::new().with("hosts.txt", self.addresses.join("\n"))
    }
}

/// Waits until member 0 has saved `depth` or a later layer in the folder `saved`.
pub fn wait_for_depth(scratch: &Scratch, depth: u32) {
    let since = Instant::now();
    while !(depth..100).any(|depth| scratch.path(&format!("saved/neobi-0-{depth}.manifest")).exists()) {
        assert!(since.elapsed() < Duration::from_secs(300), "depth {depth} was never saved");
        std::thread::sleep(Duration::from_millis(1));
    }
}

#[cfg(unix)]
pub fn signal(process: u32, signal: libc::c_int) {
    // SAFETY: it takes no pointers.
    assert_eq!(unsafe { libc::kill(process as libc::pid_t, signal) }, 0);
}

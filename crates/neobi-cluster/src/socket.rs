//! A socket for timely that counts bytes, and records the loss of a member where timely would panic.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

use neobi::sentence::Sentence;
use neobi_words::{Message, say};
use timely::communication::allocator::zero_copy::stream::Stream;

use crate::job::Fault;

/// What the threads of one member share.
#[derive(Default)]
pub struct Status {
    pub own_failure: OnceLock<Fault>,
    losses: Mutex<Vec<(usize, Fault)>>,
    /// The thread to wake after a loss.
    pub worker: OnceLock<thread::Thread>,
    pub bytes_sent: AtomicU64,
    /// Whether the work is done, so that other members may close their connections.
    pub is_closing: AtomicBool,
}

impl Status {
    /// The members whose connections broke, in the order in which they did.
    pub fn losses(&self) -> MutexGuard<'_, Vec<(usize, Fault)>> {
        self.losses.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Socket {
    pub stream: TcpStream,
    /// Of the member at the other end.
    pub rank: usize,
    pub name: Message,
    pub status: Arc<Status>,
}

impl Read for Socket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let how = loop {
            match self.stream.read(buffer) {
                Ok(0) if !self.status.is_closing.load(Relaxed) => break say!("cluster-closed"),
                Ok(bytes) => return Ok(bytes),
                // As after Ctrl-Z and `fg`.
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {
                    let seconds = self.stream.read_timeout().ok().flatten().unwrap_or_default().as_secs_f64().round();
                    break say!("cluster-silent", seconds = seconds.to_string());
                }
                Err(error) => break Sentence::from(&error).into(),
            }
        };
        self.status.losses().push((self.rank, Fault::Failed(say!("cluster-lost", member = &self.name, how))));
        // The worker sees the loss, and ends the process.
        self.status.worker.get().inspect(|worker| worker.unpark());
        loop {
            thread::park();
        }
    }
}

impl Write for Socket {
    fn write(&mut self, buffer: &[u8]) -> io::Result<usize> {
        self.status.bytes_sent.fetch_add(buffer.len() as u64, Relaxed);
        // A broken connection is left for its reader to report, once it has read all that came before.
        if self.stream.write_all(buffer).is_err() {
            drop(self.stream.shutdown(Shutdown::Write));
        }
        Ok(buffer.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

impl Stream for Socket {
    fn try_clone(&self) -> io::Result<Self> {
        Ok(Self {
            stream: self.stream.try_clone()?,
            name: self.name.clone(),
            status: Arc::clone(&self.status),
            ..*self
        })
    }

    fn set_nonblocking(&self, nonblocking: bool) -> io::Result<()> {
        self.stream.set_nonblocking(nonblocking)
    }

    fn shutdown(&self, how: Shutdown) -> io::Result<()> {
        self.stream.shutdown(how)
    }
}

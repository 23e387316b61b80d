//! Connects every member to every other, once they are known to agree.
//!
//! timely can open its own sockets, but then waits for a missing member for ever, prints while it does, and trusts
//! whatever connects. So it is handed sockets over which both ends have sent a line of greeting.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream, ToSocketAddrs};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use neobi::sentence::Sentence;
use neobi_words::{Message, say};

use crate::job::{Fault, Job, member_name};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The shortest sleep between two checks for incoming connections. It grows with the wait, up to `RETRY_EVERY`.
const MIN_POLL: Duration = Duration::from_millis(2);
const RETRY_EVERY: Duration = Duration::from_millis(50);

/// After a disagreement, the other members have this long to connect and find it too.
const MISMATCH_GRACE: Duration = Duration::from_secs(3);

const MAX_GREETING_BYTES: u64 = 256;

/// `neobi VERSION RANK TERMS`. The first three words must stay as they are, for releases to tell each other apart.
#[derive(Clone)]
struct Greeting {
    version: String,
    rank: usize,
    /// The number of members, the checksum of the work, the greatest depth, and whether there is a checkpoint.
    terms: Vec<String>,
}

impl Greeting {
    fn exchange(&self, mut socket: TcpStream, patience: Duration) -> io::Result<(Self, TcpStream)> {
        socket.set_nonblocking(false)?;
        socket.set_nodelay(true)?;
        socket.set_read_timeout(Some(patience))?;
        socket.write_all(format!("neobi {} {} {}\n", self.version, self.rank, self.terms.join(" ")).as_bytes())?;
        #[allow(clippy::unbuffered_bytes, reason = "what follows the line is timely's")]
        let bytes = (&socket).take(MAX_GREETING_BYTES).bytes().take_while(|byte| !matches!(byte, Ok(b'\n')));
        let line = bytes.collect::<io::Result<Vec<_>>>()?;
        let greeting = str::from_utf8(&line).ok().and_then(Self::parse);
        Ok((greeting.ok_or_else(|| io::Error::other(say!("cluster-not-neobi")))?, socket))
    }

    fn parse(line: &str) -> Option<Self> {
        let mut words = line.strip_prefix("neobi ")?.split(' ').map(str::to_owned);
        Some(Self { version: words.next()?, rank: words.next()?.parse().ok()?, terms: words.collect() })
    }

    /// What is wrong with the greeting of `member`.
    fn mismatch_with(&self, other: &Self, member: Message) -> Option<Message> {
        if other.version != self.version {
            return Some(say!("cluster-other-version", member, theirs = &other.version, ours = VERSION));
        }
        Some(match (0..self.terms.len()).find(|&term| other.terms.get(term) != self.terms.get(term))? {
            0 => say!("cluster-other-hosts", member),
            1 => say!("cluster-other-work", member),
            2 => say!("cluster-other-depth", member),
            _ => say!("cluster-other-checkpoint", member),
        })
    }
}

/// The result of one connection: the other member's rank if this one made it, and that member's greeting and socket.
type Connection = (Option<usize>, io::Result<(Greeting, TcpStream)>);

/// Gives a socket to each other member. Members connect to those of lower rank.
pub fn connect_all(listener: &TcpListener, job: &Job, checksum: u32) -> Result<Vec<Option<TcpStream>>, Fault> {
    let (members, patience) = (job.addresses.len(), job.patience);
    let terms = [members as u64, checksum.into(), job.max_depth.into(), job.folders.checkpoint.is_some().into()];
    let ours =
        Greeting { version: VERSION.to_owned(), rank: job.rank, terms: terms.map(|term| term.to_string()).into() };
    let (caller, calls) = mpsc::channel::<Connection>();
    for (rank, address) in job.addresses[..job.rank].iter().cloned().enumerate() {
        let (ours, caller) = (ours.clone(), caller.clone());
        thread::spawn(move || {
            loop {
                let call = connect(&address, patience).and_then(|socket| ours.exchange(socket, patience));
                if call.is_ok() | caller.send((Some(rank), call)).is_err() {
                    return;
                }
                thread::sleep(RETRY_EVERY);
            }
        });
    }

    listener
        .set_nonblocking(true)
        .map_err(|error| Fault::Failed(say!("cluster-cannot-wait", why = Sentence::from(&error))))?;
    let mut sockets: Vec<_> = (0..members).map(|_| None).collect();
    let mut errors = vec![None; members];
    let (since, mut time, mut mismatch) = (Instant::now(), patience, None);
    while let Some(missing) = (0..members).find(|&rank| rank != job.rank && sockets[rank].is_none()) {
        if since.elapsed() >= time {
            return Err(mismatch.unwrap_or_else(|| missing_members(job, &sockets, errors[missing].take())));
        }
        while let Ok((socket, _)) = listener.accept() {
            let (ours, caller) = (ours.clone(), caller.clone());
            thread::spawn(move || caller.send((None, ours.exchange(socket, patience))));
        }
        match calls.recv_timeout((since.elapsed() / 8).clamp(MIN_POLL, RETRY_EVERY)) {
            Ok((connected_to, Ok((theirs, socket)))) => {
                let rank = connected_to.unwrap_or(theirs.rank);
                let is_expected = connected_to.map_or(rank > job.rank, |_| rank == theirs.rank);
                let place = sockets.get_mut(rank).filter(|place| is_expected && place.is_none());
                let member = || member_name(rank, &job.addresses);
                let misplaced = || place.is_none().then(|| say!("cluster-other-rank", member = member()));
                if let Some(why) = ours.mismatch_with(&theirs, member()).or_else(misplaced) {
                    mismatch.get_or_insert(Fault::Failed(why));
                    time = time.min(since.elapsed() + MISMATCH_GRACE);
                }
                if let Some(place) = place {
                    *place = Some(socket);
                }
            }
            Ok((Some(rank), Err(error))) => {
                errors[rank] = Some(error.downcast().unwrap_or_else(|error| Message::from(Sentence::from(&error))));
            }
            // No connection, or one from something that is no member.
            Ok((None, Err(_))) | Err(_) => {}
        }
    }
    mismatch.map_or(Ok(sockets), Err)
}

fn connect(address: &str, patience: Duration) -> io::Result<TcpStream> {
    let mut outcome = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in address.to_socket_addrs()? {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(&address, patience.min(Duration::from_secs(3))));
    }
    outcome
}

fn missing_members(job: &Job, sockets: &[Option<TcpStream>], error: Option<Message>) -> Fault {
    let missing = (0..sockets.len()).filter(|&rank| rank != job.rank && sockets[rank].is_none());
    let members = Message::join(missing.map(|rank| member_name(rank, &job.addresses)), ", ");
    let seconds = job.patience.as_secs_f64().to_string();
    Fault::Failed(match error {
        Some(why) => say!("cluster-unreachable", members, seconds, why),
        None => say!("cluster-absent", members, seconds),
    })
}

//! The process of one member.
//!
//! It may end at any moment without harm: its checkpoint is always whole, and its other files have no names. So on any
//! failure it tells its supervisor and exits, from whichever thread found out.

use std::io::{self, BufRead};
use std::net::TcpListener;
use std::{panic, process, thread};

use neobi::sentence::Sentence;
use neobi_words::say;

use crate::job::{Event, Fault, Job, Work};
use crate::link::Link;
use crate::pipe::{self, end, tell};
use crate::{census, graph, handshake};

/// The exit status by which a member says that the system refused it memory. Any other way would need some.
pub const OUT_OF_MEMORY: u8 = 3;

/// Does the job that a supervisor writes to standard input, and exits. It exits too as soon as that input closes.
///
/// `is_out_of_memory` is asked after a failure, such as a thread that cannot start.
pub fn serve(is_out_of_memory: fn() -> bool) -> ! {
    let fail =
        move |fault: Fault| -> ! { if is_out_of_memory() { process::exit(OUT_OF_MEMORY.into()) } else { end(&fault) } };
    panic::set_hook(Box::new(move |panic| fail(Fault::Failed(say!("cluster-panic", why = panic.to_string())))));
    match work() {
        Ok(()) => process::exit(0),
        Err(fault) => fail(fault),
    }
}

fn work() -> Result<(), Fault> {
    let no_supervisor = |error: io::Error| Fault::Failed(say!("cluster-no-supervisor", why = Sentence::from(&error)));
    let address: String = pipe::receive(&mut io::stdin().lock()).map_err(no_supervisor)?;
    let cannot_listen = |error: io::Error| {
        Fault::Failed(say!("cluster-cannot-listen", address = &address, why = Sentence::from(&error)))
    };
    let listener = TcpListener::bind(&address).map_err(cannot_listen)?;
    tell(&Event::Listening(listener.local_addr().map_err(cannot_listen)?.to_string()));
    let (job, work, edges) = read_job(&mut io::stdin().lock()).map_err(no_supervisor)?;
    thread::spawn(|| {
        drop(io::copy(&mut io::stdin(), &mut io::sink()));
        process::exit(2)
    });

    let (budget, since) = (job.limits.budget(), std::time::Instant::now());
    let checksum = crc32fast::hash(&serde_json::to_vec(&work).expect("the work came as JSON"));
    let mut link = Link::open(&job, handshake::connect_all(&listener, &job, checksum)?)?;
    drop(listener);
    let outcome = match &work {
        Work::Census(puzzle) => census::count(puzzle, &job, &budget, &mut link).map(|()| Vec::new()),
        Work::Graph(question) => graph::search(question, edges, &job, since, &mut link),
    };
    let distances = outcome.unwrap_or_else(|fault| link.abandon(fault));
    tell(&Event::Done { bytes_sent: link.close()? });
    pipe::send_array(&mut io::stdout().lock(), &distances).map_err(no_supervisor)
}

fn read_job(input: &mut impl BufRead) -> io::Result<(Job, Work, Vec<graph::Edges>)> {
    let (job, work, lists): (Job, Work, usize) = pipe::receive(input)?;
    Ok((job, work, (0..lists).map(|_| pipe::receive_array(input)).collect::<Result<_, _>>()?))
}

//! Starts members, passes on what they say, and ends them all when one fails.

use std::io::{self, BufReader};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use neobi::sentence::Sentence;
use neobi_words::{Message, say};

use crate::graph::Edges;
use crate::hosts::Hosts;
use crate::job::{Event, Fault, Folders, Job, Limits, Work, member_name};
use crate::member::OUT_OF_MEMORY;
use crate::pipe;

/// After one member's failure, the others have this long to end. One of them may report a more exact cause.
const FAILURE_GRACE: Duration = Duration::from_millis(300);

/// Members stop at the time limit by themselves, and tell each other. They are killed this long after it.
const TIME_LIMIT_GRACE: Duration = Duration::from_millis(300);

/// About what a member holds for itself and for each connection, which its search does not count.
const BYTES_PER_MEMBER: usize = 4 << 20;

/// Which members a command starts.
pub enum Members {
    /// All of them, on loopback ports that the system picks.
    Local(usize),
    /// The one of this rank.
    Among(Hosts, usize),
}

/// A search for a cluster to do.
pub struct Cluster {
    /// Who takes part.
    pub members: Members,
    /// How long a member may be missing or silent. It is not zero.
    pub patience: Duration,
    /// The question.
    pub work: Work,
    /// Nothing farther counts as reached.
    pub max_depth: u32,
    /// Only a census uses them.
    pub folders: Folders,
    /// They are shared out evenly.
    pub limits: Limits,
}

/// What a cluster found, beyond the layers that the [`Observer`] was given.
pub struct Answer {
    /// By vertex, with `u32::MAX` for unreached, if they were wanted.
    pub distances: Vec<u32>,
    /// By all members, with timely's own messages.
    pub bytes_sent: u64,
}

/// Receives a cluster's progress.
pub trait Observer {
    /// A member's process has started.
    fn started(&mut self, rank: usize, process: u32);
    /// A sentence for the user. Several members may say the same.
    fn note(&mut self, note: Message);
    /// The sizes of further finished layers.
    fn layers(&mut self, sizes: &[u64]);
}

/// The members' processes. Any thread may end them.
#[derive(Clone, Default)]
pub struct Children(Arc<Mutex<Vec<Child>>>);

impl Children {
    /// Kills them, and waits until they are gone.
    pub fn end(&self) {
        let mut children = self.lock();
        children.iter_mut().for_each(|child| drop(child.kill()));
        children.iter_mut().for_each(|child| drop(child.wait()));
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Child>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

enum Report {
    Event(Event),
    Finished(Answer),
    /// The process ended without a last event.
    Exited,
}

impl Cluster {
    /// Runs the search, in processes that `launch` makes and that call [`serve`](crate::serve). Each is given some of the
    /// lists of `edges`. None is left when this returns.
    ///
    /// # Errors
    /// The first cause of failure.
    pub fn run(
        &self,
        launch: impl Fn() -> io::Result<Command>,
        edges: Vec<Vec<[u32; 2]>>,
        children: &Children,
        observer: &mut dyn Observer,
    ) -> Result<Answer, Fault> {
        let (ranks, addresses) = match &self.members {
            Members::Local(count) => (0..*count, vec!["127.0.0.1:0".to_owned(); *count]),
            Members::Among(hosts, rank) => (*rank..rank + 1, hosts.addresses().to_vec()),
        };
        let (reporter, reports) = mpsc::channel();
        let start = |rank: usize| {
            let mut child = launch()?.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
            let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
            observer.started(rank, child.id());
            children.lock().push(child);
            let reporter = reporter.clone();
            thread::Builder::new().spawn(move || listen(output, |report| drop(reporter.send((rank, report)))))?;
            // If it has died already, the listener says so.
            drop(pipe::send(&mut input, &addresses[rank]));
            Ok(Arc::new(input))
        };
        let inputs = ranks.clone().map(start).collect::<io::Result<Vec<_>>>();
        drop(reporter);
        let outcome = inputs
            .map_err(|error| Fault::Failed(say!("cluster-cannot-start-member", why = Sentence::from(&error))))
            .and_then(|inputs| {
                let since = Instant::now();
                let mut supervisor = Supervisor {
                    cluster: self,
                    since,
                    ranks,
                    addresses,
                    reports,
                    layers_received: 0,
                    children,
                    observer,
                };
                supervisor.wait_for_ports()?;
                supervisor.hand_out(&inputs, edges);
                supervisor.wait_for_answers()
            });
        children.end();
        outcome
    }
}

fn listen(output: ChildStdout, report: impl Fn(Report)) {
    let mut output = BufReader::new(output);
    let last_report = loop {
        match pipe::receive(&mut output) {
            Ok(Event::Done { bytes_sent }) => {
                let answer = pipe::receive_array(&mut output).map(|distances| Answer { distances, bytes_sent });
                break answer.map_or(Report::Exited, Report::Finished);
            }
            Ok(failure @ Event::Failed(_)) => break Report::Event(failure),
            Ok(event) => report(Report::Event(event)),
            Err(_) => break Report::Exited,
        }
    };
    report(last_report);
}

struct Supervisor<'a> {
    cluster: &'a Cluster,
    since: Instant,
    /// Of this command's own members.
    ranks: std::ops::Range<usize>,
    addresses: Vec<String>,
    reports: mpsc::Receiver<(usize, Report)>,
    layers_received: usize,
    children: &'a Children,
    observer: &'a mut dyn Observer,
}

impl Supervisor<'_> {
    fn wait_for_ports(&mut self) -> Result<(), Fault> {
        for _ in self.ranks.clone() {
            match (self.next()?, &self.cluster.members) {
                ((rank, Report::Event(Event::Listening(address))), Members::Local(_)) => self.addresses[rank] = address,
                ((_, Report::Event(Event::Listening(_))), Members::Among(..)) => {}
                (failure, _) => return Err(self.find_cause(failure)),
            }
        }
        Ok(())
    }

    /// Writes on threads, since a member that is stuck would block the supervisor.
    fn hand_out(&self, inputs: &[Arc<ChildStdin>], edges: Vec<Edges>) {
        let Cluster { members, patience, work, max_depth, folders, limits } = self.cluster;
        let mut shares = vec![Vec::new(); inputs.len()];
        edges.into_iter().enumerate().for_each(|(index, list)| shares[index % inputs.len()].push(list));
        let time = limits.time.map(|time| time.saturating_sub(self.since.elapsed()));
        let (memory, threads) = (limits.memory / inputs.len(), (limits.threads / inputs.len()).max(1));
        let memory = memory.saturating_sub(BYTES_PER_MEMBER * self.addresses.len()).max(memory / 4);
        for ((rank, input), share) in self.ranks.clone().zip(inputs.iter().cloned()).zip(shares) {
            let job = Job {
                rank,
                addresses: self.addresses.clone(),
                patience: *patience,
                all_report: matches!(members, Members::Among(..)),
                max_depth: *max_depth,
                folders: folders.clone(),
                limits: Limits { time, memory, threads, ..*limits },
            };
            let mut line = Vec::new();
            pipe::send(&mut line, &(job, work, share.len())).expect("a job can be written as JSON");
            thread::spawn(move || {
                io::Write::write_all(&mut &*input, &line)?;
                share.into_iter().try_for_each(|list| pipe::send_array(&mut &*input, &list))
            });
        }
    }

    fn wait_for_answers(&mut self) -> Result<Answer, Fault> {
        let (mut first_answer, mut running) = (None, self.ranks.len());
        while running > 0 {
            let (rank, report) = self.next()?;
            match self.pass_on(report) {
                None => {}
                Some(Report::Finished(answer)) => {
                    running -= 1;
                    first_answer = first_answer.or((rank == self.ranks.start).then_some(answer));
                }
                Some(failure) => return Err(self.find_cause((rank, failure))),
            }
        }
        Ok(first_answer.expect("every member has answered"))
    }

    fn next(&self) -> Result<(usize, Report), Fault> {
        let limit = self.cluster.limits.time.map_or(Duration::MAX, |time| time.saturating_add(TIME_LIMIT_GRACE));
        self.reports.recv_timeout(limit.saturating_sub(self.since.elapsed())).map_err(|_| Fault::Time)
    }

    /// Gives back what is not for the observer.
    fn pass_on(&mut self, report: Report) -> Option<Report> {
        match report {
            Report::Event(Event::Note(note)) => self.observer.note(note),
            Report::Event(Event::Layers(depth, sizes)) => {
                if let Some(fresh @ [_, ..]) = sizes.get(self.layers_received - depth..) {
                    self.layers_received += fresh.len();
                    self.observer.layers(fresh);
                }
            }
            report => return Some(report),
        }
        None
    }

    /// A member that ended without a last event is the cause, since the others only report its loss.
    fn find_cause(&mut self, mut first: (usize, Report)) -> Fault {
        let since = Instant::now();
        while !matches!(first.1, Report::Event(Event::Failed(Fault::Time)))
            && let Ok((rank, report)) = self.reports.recv_timeout(FAILURE_GRACE.saturating_sub(since.elapsed()))
        {
            if matches!(self.pass_on(report), Some(Report::Exited)) && !matches!(first.1, Report::Exited) {
                first = (rank, Report::Exited);
            }
        }
        match first {
            (_, Report::Event(Event::Failed(fault))) => fault,
            (rank, _) => self.describe_exit(rank),
        }
    }

    fn describe_exit(&self, rank: usize) -> Fault {
        self.children.end();
        let status = self.children.lock()[rank - self.ranks.start].wait();
        if status.as_ref().is_ok_and(|status| status.code() == Some(OUT_OF_MEMORY.into())) {
            return Fault::Memory;
        }
        let how = status.map_or_else(|error| error.to_string(), |status| status.to_string());
        let how = if how.contains("SIGKILL") { say!("cluster-killed", how) } else { say!("cluster-ended", how) };
        Fault::Failed(say!("cluster-lost", member = member_name(rank, &self.addresses), how))
    }
}

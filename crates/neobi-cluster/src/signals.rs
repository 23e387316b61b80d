//! The small messages between members: heartbeats, notices of failure and sums.
//!
//! They have a channel outside the dataflow. Inside it, each member that took one would report that to all others.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use timely::Bincode;
use timely::communication::{Pull, Push};
use timely::worker::Worker;

use crate::job::Fault;

const HEARTBEAT_EVERY: Duration = Duration::from_millis(200);

#[derive(Clone, Serialize, Deserialize)]
enum Signal {
    Heartbeat,
    /// From whom, and why that member is leaving.
    Failed(usize, Fault),
    /// For member 0 to add up. No member sends another before it has the sum.
    Term(u64),
    Sum(u64),
}

pub struct Signals {
    rank: usize,
    /// By member.
    senders: Vec<Box<dyn Push<Bincode<Signal>>>>,
    receiver: Box<dyn Pull<Bincode<Signal>>>,
    heartbeat_due: Instant,
    terms: Vec<u64>,
    /// Once it is known.
    pub sum: Option<u64>,
    /// Why each member that has said so is leaving.
    pub failures: BTreeMap<usize, Fault>,
}

impl Signals {
    /// Call it after the dataflow is built, which would otherwise close the channel when it ends.
    pub fn new(worker: &Worker) -> Self {
        // An address that no dataflow has, so a signal schedules no operator.
        let (senders, receiver) = worker.allocate(worker.new_identifier(), [usize::MAX].into());
        let (terms, sum, failures) = Default::default();
        Self { rank: worker.index(), senders, receiver, heartbeat_due: Instant::now(), terms, sum, failures }
    }

    pub fn send_term(&mut self, term: u64) {
        self.senders[0].send(Signal::Term(term).into());
        self.senders[0].done();
    }

    pub fn send_failure(&mut self, fault: &Fault) {
        self.send_to_others(&Signal::Failed(self.rank, fault.clone()));
    }

    /// Sends a heartbeat if one is due, and gives the time until the next.
    pub fn heartbeat(&mut self) -> Duration {
        if Instant::now() >= self.heartbeat_due {
            self.send_to_others(&Signal::Heartbeat);
        }
        self.heartbeat_due.saturating_duration_since(Instant::now())
    }

    /// Call it when something else was sent to every member.
    pub fn postpone_heartbeat(&mut self) {
        self.heartbeat_due = Instant::now() + HEARTBEAT_EVERY;
    }

    /// Takes in what the worker's last step delivered.
    pub fn receive(&mut self) {
        while let Some(signal) = self.receiver.recv() {
            match signal.payload {
                Signal::Heartbeat => {}
                Signal::Failed(from, fault) => drop(self.failures.insert(from, fault)),
                Signal::Term(term) => self.terms.push(term),
                Signal::Sum(sum) => self.sum = Some(sum),
            }
        }
        if self.terms.len() == self.senders.len() {
            let sum = self.terms.drain(..).sum();
            self.send_to_others(&Signal::Sum(sum));
            self.sum = Some(sum);
        }
    }

    fn send_to_others(&mut self, signal: &Signal) {
        for (_, sender) in self.senders.iter_mut().enumerate().filter(|&(to, _)| to != self.rank) {
            sender.send(signal.clone().into());
            sender.done();
        }
        self.postpone_heartbeat();
    }
}

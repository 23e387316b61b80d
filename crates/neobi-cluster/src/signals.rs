//! The small messages between members: pulses, farewells and sums.
//!
//! They have a channel outside the dataflow. Inside it, each member that took one would report that to all others.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use timely::Bincode;
use timely::communication::{Pull, Push};
use timely::worker::Worker;

use crate::job::Fault;

const PULSE: Duration = Duration::from_millis(200);

#[derive(Clone, Serialize, Deserialize)]
enum Signal {
    Pulse,
    /// From whom, and why that member is leaving.
    Farewell(usize, Fault),
    /// For member 0 to add up. No member sends another before it has the sum.
    Term(u64),
    Sum(u64),
}

pub struct Signals {
    rank: usize,
    /// By member.
    senders: Vec<Box<dyn Push<Bincode<Signal>>>>,
    receiver: Box<dyn Pull<Bincode<Signal>>>,
    pulse_due: Instant,
    terms: Vec<u64>,
    /// Once it is known.
    pub sum: Option<u64>,
    /// Why each member that has said so is leaving.
    pub farewells: BTreeMap<usize, Fault>,
}

impl Signals {
    /// Call it after the dataflow is built, which would otherwise close the channel when it ends.
    pub fn new(worker: &Worker) -> Self {
        // An address that no dataflow has, so a signal schedules no operator.
        let (senders, receiver) = worker.allocate(worker.new_identifier(), [usize::MAX].into());
        let (terms, sum, farewells) = Default::default();
        Self { rank: worker.index(), senders, receiver, pulse_due: Instant::now(), terms, sum, farewells }
    }

    pub fn send_term(&mut self, term: u64) {
        self.senders[0].send(Signal::Term(term).into());
        self.senders[0].done();
    }

    pub fn send_farewell(&mut self, fault: &Fault) {
        self.send_to_others(&Signal::Farewell(self.rank, fault.clone()));
    }

    /// Sends a pulse if one is due, and gives the time until the next.
    pub fn pulse(&mut self) -> Duration {
        if Instant::now() >= self.pulse_due {
            self.send_to_others(&Signal::Pulse);
        }
        self.pulse_due.saturating_duration_since(Instant::now())
    }

    /// Call it when something else was sent to every member.
    pub fn postpone_pulse(&mut self) {
        self.pulse_due = Instant::now() + PULSE;
    }

    /// Takes in what the worker's last step delivered.
    pub fn receive(&mut self) {
        while let Some(signal) = self.receiver.recv() {
            match signal.payload {
                Signal::Pulse => {}
                Signal::Farewell(from, fault) => drop(self.farewells.insert(from, fault)),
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
        self.postpone_pulse();
    }
}

//! The dataflow: rounds in which every member sends a parcel to every other.
//!
//! Each round is a timestamp. A fast member's next round may arrive before this one is complete, so pieces are kept by
//! their timestamps, and a round is handed to the search only when the frontier has passed it.
//!
//! timely's worker has a thread to itself. So it goes on sending a pulse, and hears of a failure, while the search sorts
//! for an hour.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use timely::communication::Push;
use timely::container::CapacityContainerBuilder;
use timely::dataflow::InputHandle;
use timely::dataflow::channels::pact::DistributorPact;
use timely::dataflow::channels::pushers::exchange::Distributor;
use timely::dataflow::channels::{Message, Stamp};
use timely::dataflow::operators::Operator;
use timely::worker::Worker;

use crate::job::Fault;
use crate::member::end;
use crate::socket::Status;

/// timely's buffers grow to its longest message, and never shrink.
const PIECE_BYTES: usize = 64 << 10;

const PULSE: Duration = Duration::from_millis(200);
const NAP: Duration = Duration::from_millis(20);

/// A member that has failed stays until the others answer its farewell, or for this long.
const LINGER: Duration = Duration::from_secs(1);

/// By member.
pub type Parcels = Vec<Vec<u8>>;

/// It takes records with the ranks that they go to.
type Input<D> = InputHandle<u64, CapacityContainerBuilder<Vec<(usize, D)>>>;

#[derive(Clone, Serialize, Deserialize)]
struct Piece {
    from: usize,
    parcel_bytes: usize,
    offset: usize,
    bytes: ByteBuf,
}

/// From whom, and why that member is leaving, if it is.
type Pulse = (usize, Option<Fault>);

/// Sends each record by itself. timely's own exchange holds records back until it has hundreds, or the time moves on.
struct AtOnce;

impl<D> Distributor<Vec<(usize, D)>> for AtOnce {
    fn partition<T: Clone, P>(&mut self, records: &mut Vec<(usize, D)>, stamp: &Stamp<T>, pushers: &mut [P])
    where
        P: Push<Message<T, Vec<(usize, D)>>>,
    {
        for record in records.drain(..) {
            let pusher = &mut pushers[record.0];
            Message::push_at(&mut vec![record], stamp.clone(), pusher);
        }
    }

    fn flush<T: Clone, P: Push<Message<T, Vec<(usize, D)>>>>(&mut self, _: &Stamp<T>, _: &mut [P]) {}
}

/// What the dataflow has delivered.
#[derive(Default)]
struct Arrivals {
    by_round: RefCell<BTreeMap<u64, Parcels>>,
    /// Nothing more can come for the rounds before this.
    frontier: Cell<u64>,
    farewells: RefCell<BTreeMap<usize, Fault>>,
}

fn build(worker: &mut Worker) -> (Input<Piece>, Input<Pulse>, Rc<Arrivals>) {
    let (mut pieces, mut pulses) = (Input::<Piece>::new(), Input::<Pulse>::new());
    let (members, arrivals) = (worker.peers(), Rc::new(Arrivals::default()));
    worker.dataflow(|scope| {
        let arrived = Rc::clone(&arrivals);
        pieces.to_stream(scope).sink(DistributorPact(|_| AtOnce), "parcels", move |(input, frontier)| {
            input.for_each(|time, pieces| {
                let mut by_round = arrived.by_round.borrow_mut();
                let round = *time.least().expect("a piece has a timestamp");
                let parcels = by_round.entry(round).or_insert_with(|| vec![Vec::new(); members]);
                for (_, Piece { from, parcel_bytes, offset, bytes }) in pieces.drain(..) {
                    parcels[from].resize(parcel_bytes, 0);
                    parcels[from][offset..][..bytes.len()].copy_from_slice(&bytes);
                }
            });
            arrived.frontier.set(frontier.frontier().first().copied().unwrap_or(u64::MAX));
        });
        let arrived = Rc::clone(&arrivals);
        pulses.to_stream(scope).sink(DistributorPact(|_| AtOnce), "pulses", move |(input, _)| {
            input.for_each(|_, pulses| {
                let farewells = pulses.drain(..).filter_map(|(_, (from, fault))| Some((from, fault?)));
                arrived.farewells.borrow_mut().extend(farewells);
            });
        });
    });
    (pieces, pulses, arrivals)
}

/// Runs until the search hangs up, or a failure ends the process.
pub fn carry(worker: &mut Worker, to_send: &Receiver<Parcels>, received: &Sender<Parcels>, status: &Status) {
    let (mut pieces, mut pulses, arrivals) = build(worker);
    let (rank, members) = (worker.index(), worker.peers());
    let mut pulse = |farewell: Option<&Fault>| {
        (0..members).filter(|&to| to != rank).for_each(|to| pulses.send((to, (rank, farewell.cloned()))));
        pulses.flush();
    };
    let (mut next_round, mut pulse_due) = (0, Instant::now());
    loop {
        match to_send.try_recv() {
            Ok(parcels) => send_round(&mut pieces, rank, parcels),
            Err(TryRecvError::Empty) => {}
            Err(TryRecvError::Disconnected) => break,
        }
        if Instant::now() >= pulse_due {
            pulse(None);
            pulse_due = Instant::now() + PULSE;
        }
        if let Some(fault) = step(worker, &arrivals, status) {
            pulse(Some(&fault));
            linger(worker, &arrivals, status);
            end(&fault);
        }
        if next_round < arrivals.frontier.get() {
            let parcels = arrivals.by_round.borrow_mut().remove(&next_round);
            drop(received.send(parcels.unwrap_or_else(|| vec![Vec::new(); members])));
            next_round += 1;
        }
    }
    drop((pieces, pulses));
    while worker.has_dataflows() {
        if let Some(fault) = step(worker, &arrivals, status) {
            end(&fault);
        }
    }
}

fn send_round(pieces: &mut Input<Piece>, from: usize, parcels: Parcels) {
    for (to, parcel) in parcels.into_iter().enumerate() {
        for (bytes, offset) in parcel.chunks(PIECE_BYTES).zip((0..).step_by(PIECE_BYTES)) {
            pieces.send((to, Piece { from, parcel_bytes: parcel.len(), offset, bytes: ByteBuf::from(bytes) }));
            pieces.flush();
        }
    }
    pieces.advance_to(pieces.time() + 1);
}

/// Does what there is to do, or waits a little. Gives the reason to leave, if there is one.
fn step(worker: &mut Worker, arrivals: &Arrivals, status: &Status) -> Option<Fault> {
    // What a lost member sent is queued before it is found lost. So this step reads its farewell, if it had one.
    let loss = status.losses().first().map(|(_, loss)| loss.clone());
    worker.step_or_park(Some(NAP));
    let farewell = || arrivals.farewells.borrow().values().next().cloned();
    status.own_failure.get().cloned().or_else(farewell).or(loss)
}

fn linger(worker: &mut Worker, arrivals: &Arrivals, status: &Status) {
    let (since, others) = (Instant::now(), worker.peers() - 1);
    worker.step_or_park_while(Some(NAP), || {
        let mut gone: BTreeSet<_> = status.losses().iter().map(|&(rank, _)| rank).collect();
        gone.extend(arrivals.farewells.borrow().keys());
        gone.len() < others && since.elapsed() < LINGER
    });
}

//! The dataflow: rounds in which every member sends a parcel to every other.
//!
//! Each round is a timestamp. A fast member's next round may arrive before this one is complete, so pieces are kept by
//! their timestamps, and a round is handed to the search only when the frontier has passed it.
//!
//! Whenever a member is done with a piece, timely tells all the others. So a member holds the timestamps of a round's
//! pieces (its *receipts*) until its last piece is in, and the messages of a round grow with the square of the members
//! and not the cube.
//!
//! timely's worker has a thread to itself. So it sends heartbeats and notices failures however long the search is busy.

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
use crate::pipe::end;
use crate::signals::Signals;
use crate::socket::Status;

/// timely's buffers grow to its longest message, and never shrink.
const PIECE_BYTES: usize = 64 << 10;

/// A member that has failed stays until the others answer its notice, or for this long.
const LINGER: Duration = Duration::from_secs(1);

/// By member.
pub type Parcels = Vec<Vec<u8>>;

/// What the search hands to the worker, and gets back in the same form.
pub enum Transfer {
    Round(Parcels),
    Sum(u64),
}

/// It takes records with the ranks that they go to.
type Input<D> = InputHandle<u64, CapacityContainerBuilder<Vec<(usize, D)>>>;

#[derive(Clone, Serialize, Deserialize)]
struct Piece {
    from: usize,
    parcel_bytes: usize,
    offset: usize,
    bytes: ByteBuf,
}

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
}

fn build(worker: &mut Worker) -> (Input<Piece>, Rc<Arrivals>) {
    let mut pieces = Input::<Piece>::new();
    let (members, arrivals) = (worker.peers(), Rc::new(Arrivals::default()));
    worker.dataflow(|scope| {
        let arrived = Rc::clone(&arrivals);
        // By round: how many parcels are whole, and the receipts.
        let mut unfinished = BTreeMap::<u64, (usize, Vec<_>)>::new();
        pieces.to_stream(scope).sink(DistributorPact(|_| AtOnce), "parcels", move |(input, frontier)| {
            input.for_each(|time, pieces| {
                let mut by_round = arrived.by_round.borrow_mut();
                let round = *time.least().expect("a piece has a timestamp");
                let parcels = by_round.entry(round).or_insert_with(|| vec![Vec::new(); members]);
                let (whole, receipts) = unfinished.entry(round).or_default();
                for (_, Piece { from, parcel_bytes, offset, bytes }) in pieces.drain(..) {
                    parcels[from].resize(parcel_bytes, 0);
                    parcels[from][offset..][..bytes.len()].copy_from_slice(&bytes);
                    *whole += usize::from(offset + bytes.len() == parcel_bytes);
                }
                receipts.push(time);
                if *whole == members {
                    unfinished.remove(&round);
                }
            });
            arrived.frontier.set(frontier.frontier().first().copied().unwrap_or(u64::MAX));
        });
    });
    (pieces, arrivals)
}

/// Runs until the search drops its channel, or a failure ends the process.
pub fn run_worker(worker: &mut Worker, to_send: &Receiver<Transfer>, received: &Sender<Transfer>, status: &Status) {
    status.worker.get_or_init(std::thread::current);
    let (mut pieces, arrivals) = build(worker);
    let (rank, mut signals, mut next_round) = (worker.index(), Signals::new(worker), 0);
    loop {
        match to_send.try_recv() {
            Ok(Transfer::Round(parcels)) => {
                send_round(&mut pieces, rank, parcels);
                signals.postpone_heartbeat();
            }
            Ok(Transfer::Sum(term)) => signals.send_term(term),
            Err(TryRecvError::Empty) => {}
            Err(TryRecvError::Disconnected) => break,
        }
        if let Some(fault) = step(worker, &mut signals, status) {
            signals.send_failure(&fault);
            linger(worker, &mut signals, status);
            end(&fault);
        }
        if next_round < arrivals.frontier.get() {
            let parcels = arrivals.by_round.borrow_mut().remove(&next_round);
            drop(received.send(Transfer::Round(parcels.expect("every member sends a piece"))));
            next_round += 1;
        }
        if let Some(sum) = signals.sum.take() {
            drop(received.send(Transfer::Sum(sum)));
        }
    }
    drop(pieces);
    while worker.has_dataflows() {
        if let Some(fault) = step(worker, &mut signals, status) {
            end(&fault);
        }
    }
}

fn send_round(pieces: &mut Input<Piece>, from: usize, parcels: Parcels) {
    for (to, parcel) in parcels.into_iter().enumerate() {
        // An empty parcel has a piece too, so that its receiver can count it.
        for offset in (0..parcel.len().max(1)).step_by(PIECE_BYTES) {
            let bytes = ByteBuf::from(&parcel[offset..parcel.len().min(offset + PIECE_BYTES)]);
            pieces.send((to, Piece { from, parcel_bytes: parcel.len(), offset, bytes }));
            pieces.flush();
        }
    }
    pieces.advance_to(pieces.time() + 1);
}

/// Does what there is to do, or sleeps until there is something. Gives the reason to leave, if there is one.
fn step(worker: &mut Worker, signals: &mut Signals, status: &Status) -> Option<Fault> {
    // What a lost member sent is queued before it is found lost. So this step reads its notice of failure, if it had
    // one.
    let loss = status.losses().first().map(|(_, loss)| loss.clone());
    let until_heartbeat = signals.heartbeat();
    worker.step_or_park(Some(if loss.is_some() { Duration::ZERO } else { until_heartbeat }));
    signals.receive();
    let reported = || signals.failures.values().next().cloned();
    status.own_failure.get().cloned().or_else(reported).or(loss)
}

fn linger(worker: &mut Worker, signals: &mut Signals, status: &Status) {
    let (since, others) = (Instant::now(), worker.peers() - 1);
    worker.step_or_park_while(Some(LINGER / 10), || {
        let mut gone: BTreeSet<_> = status.losses().iter().map(|&(rank, _)| rank).collect();
        signals.receive();
        gone.extend(signals.failures.keys());
        gone.len() < others && since.elapsed() < LINGER
    });
}

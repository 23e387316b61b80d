//! The search's end of the [`dataflow`](crate::dataflow).

use std::net::TcpStream;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use neobi::Limit;
use neobi::disk::Peers;
use neobi_words::{Message, say};
use timely::WorkerConfig;
use timely::communication::allocator::ProcessBuilder;
use timely::communication::allocator::zero_copy::initialize::initialize_networking_from_sockets;
use timely::communication::{AllocatorBuilder, Hooks, WorkerGuards};
use timely::worker::Worker;

use crate::dataflow::{Parcels, Transfer, run_worker};
use crate::job::{Event, Fault, Job, member_name};
use crate::pipe::tell;
use crate::socket::{Socket, Status};

pub struct Link {
    rank: usize,
    members: usize,
    name: Message,
    /// How many layers the supervisor has been told of.
    layers_told: usize,
    outgoing: mpsc::Sender<Transfer>,
    incoming: mpsc::Receiver<Transfer>,
    status: Arc<Status>,
    worker: WorkerGuards<()>,
}

impl Link {
    pub fn open(job: &Job, streams: Vec<Option<TcpStream>>) -> Result<Self, Fault> {
        let (rank, members, status) = (job.rank, streams.len(), Arc::new(Status::default()));
        let socket =
            |stream, rank| Socket { stream, rank, name: member_name(rank, &job.addresses), status: status.clone() };
        let sockets = streams.into_iter().zip(0..).map(|(stream, rank)| Some(socket(stream?, rank))).collect();
        let cannot_start = |why: String| Fault::Failed(say!("cluster-cannot-start", why));

        let mut hooks = Hooks::default();
        // timely would keep every buffer that it ever needed, at a megabyte each.
        hooks.refill.limit = Some(0);
        let within_process = ProcessBuilder::new_typed_vector(1, hooks.refill.clone(), None);
        let (builders, threads) = initialize_networking_from_sockets(within_process, sockets, rank, 1, hooks)
            .map_err(|error| cannot_start(error.to_string()))?;
        let ((outgoing, to_send), (received, incoming)) = (mpsc::channel(), mpsc::channel());
        let (to_send, shared) = (Mutex::new(to_send), Arc::clone(&status));
        let run_worker = move |worker: &mut Worker| {
            run_worker(worker, &to_send.lock().expect("there is one worker"), &received, &shared);
        };
        let builders = builders.into_iter().map(AllocatorBuilder::Tcp).collect();
        // A worker that spins takes the core from the member that it waits for.
        let config = WorkerConfig::default().idle_spin(Duration::ZERO);
        let worker = timely::execute::execute_from(builders, Box::new(threads), config, run_worker);
        let (name, worker) = (member_name(rank, &job.addresses), worker.map_err(cannot_start)?);
        Ok(Self { rank, members, name, layers_told: 0, outgoing, incoming, status, worker })
    }

    /// Waits for all members to finish, and gives the bytes that they sent.
    pub fn close(mut self) -> Result<u64, Limit> {
        let bytes_sent = self.status.bytes_sent.load(Relaxed);
        let bytes_sent = self.sum(bytes_sent)?;
        self.status.is_closing.store(true, Relaxed);
        drop(self.outgoing);
        self.worker.guards()[0].thread().unpark();
        Ok(bytes_sent)
    }

    fn exchange_one(&self, ours: Transfer) -> Result<Transfer, Limit> {
        self.outgoing.send(ours).map_err(|_| Limit::Cancelled)?;
        self.worker.guards()[0].thread().unpark();
        self.incoming.recv().map_err(|_| Limit::Cancelled)
    }

    /// Tells the other members why this one cannot go on, and ends the process.
    pub fn abandon(&self, fault: Fault) -> ! {
        self.status.own_failure.get_or_init(|| match fault {
            Fault::Failed(why) if self.members > 1 => {
                Fault::Failed(say!("cluster-fault-of-member", member = &self.name, why))
            }
            fault => fault,
        });
        self.worker.guards()[0].thread().unpark();
        loop {
            thread::park();
        }
    }
}

impl Peers for Link {
    fn rank(&self) -> usize {
        self.rank
    }

    fn count(&self) -> usize {
        self.members
    }

    fn exchange(&mut self, mut parcels: Parcels) -> Result<Parcels, Limit> {
        let own = std::mem::take(&mut parcels[self.rank]);
        let Transfer::Round(mut parcels) = self.exchange_one(Transfer::Round(parcels))? else {
            unreachable!("members keep in step")
        };
        parcels[self.rank] = own;
        Ok(parcels)
    }

    /// Through member 0, which takes two messages a member where a round takes some for each pair.
    fn sum(&mut self, number: u64) -> Result<u64, Limit> {
        let Transfer::Sum(sum) = self.exchange_one(Transfer::Sum(number))? else {
            unreachable!("members keep in step")
        };
        Ok(sum)
    }

    fn finished(&mut self, layers: &[u64]) {
        tell(&Event::Layers(self.layers_told, layers[self.layers_told..].to_vec()));
        self.layers_told = layers.len();
    }
}

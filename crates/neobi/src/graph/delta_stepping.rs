//! Delta-stepping (Meyer and Sanders, "Δ-stepping: a parallelizable shortest path algorithm", 2003).
//!
//! Vertices wait in [`Buckets`] by distance. Each *round* relaxes the arcs of all that waits in the first bucket, in
//! any order, and rounds repeat until that bucket stays empty.
//!
//! Invariant: the vertices of earlier buckets are `settled`, and a vertex is `waiting` exactly while its distance has
//! fallen since its arcs were last relaxed. Distances only fall, to a limit that no order of work can change.
//!
//! Only a round with enough arcs starts threads. They claim small pieces and never spin, so a thread that is not
//! scheduled takes none. If the buckets prove too wide and a round mostly repeats work, its bucket is finished in
//! order. In a dense graph, long arcs are put off by a [`Cutoff`].

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::bits::Bits;
use super::bucket_width::{sample_weights, width};
use super::buckets::Buckets;
use super::csr::Graph;
use super::cutoff::{self, CatchUp, Cutoff};
use super::relax::{MAX_TASK_ARCS, RelaxBuffers, RelaxTask, RoundState};
use super::rows::Rows;
use super::weights::GraphCost;
use crate::search::{Method, Query};
use crate::threads::{self, Claims};
use crate::{Error, Progress, sys};

/// Relaxing this many arcs takes a few times as long as starting a thread.
const ARCS_PER_THREAD: usize = 1 << 15;
/// Arcs relaxed between two checks of the budget.
const ARCS_PER_CHECK: usize = 1 << 13;
/// How many vertices ahead the planning of a round prefetches.
const VERTICES_AHEAD: usize = 32;
/// Vertices in one round at most, which bounds its memory and its time.
const MAX_ROUND_VERTICES: usize = 1 << 15;
/// Vertices that may pull between two checks of the time.
const MAX_PULL_VERTICES: usize = 1 << 18;

struct DeltaStepping<'a, C> {
    state: RoundState<'a>,
    query: &'a Query<'a, u32, C>,
    buckets: Buckets<C>,
    waiting: Bits,
    /// The vertices whose arcs have been relaxed at least once.
    opened: Bits,
    opened_in_bucket: Vec<u32>,
    /// Arcs relaxed in the present bucket for the first time, and again.
    arcs_in_bucket: [usize; 2],
    reached: u64,
    opened_arcs: usize,
    arcs_unchecked: usize,
    tasks: Vec<RelaxTask>,
    workers: Vec<RelaxBuffers>,
}

pub(super) fn distances<C: GraphCost>(graph: &Graph, query: &Query<'_, u32, C>) -> Result<Vec<C>, Error> {
    query.budget.announce(Method::DeltaStepping);
    let (rows, vertices) = (graph.out_rows(), graph.vertex_count());
    query.budget.limits().check_memory(fixed_bytes(vertices))?;
    let mut keys = sys::vec_with_capacity(vertices);
    keys.resize_with(vertices, || AtomicU64::new(C::UNREACHED.sort_key()));
    // Adding zero turns a limit of -0.0, whose sort key is the greatest, into 0.0.
    let ceiling = query.max_depth.plus(C::ZERO).sort_key().saturating_add(1);
    let weights = sample_weights::<C>(rows);
    let mut search = DeltaStepping {
        state: RoundState {
            rows,
            keys,
            settled: graph.new_marks(),
            ceiling,
            has_cutoff: false,
            has_overflowed: AtomicBool::new(false),
        },
        query,
        buckets: Buckets::new(width(rows, &weights), vertices),
        waiting: Bits::new(vertices),
        opened: Bits::new(vertices),
        opened_in_bucket: Vec::new(),
        arcs_in_bucket: [0; 2],
        reached: 0,
        opened_arcs: 0,
        arcs_unchecked: 0,
        tasks: Vec::new(),
        workers: vec![RelaxBuffers::default()],
    };
    search.run(graph, Cutoff::first(rows, &weights))?;
    let RoundState { keys, has_overflowed, .. } = search.state;
    let distances: Vec<C> = keys.into_iter().map(|key| C::from_key(key.into_inner())).collect();
    if has_overflowed.into_inner() && query.max_depth == C::UNREACHED {
        check_overflow(graph, &distances)?;
    }
    Ok(distances)
}

fn fixed_bytes(vertices: usize) -> usize {
    vertices * size_of::<u64>() + 4 * vertices / 8
}

/// An arc from a reached vertex to one that was not can only be one whose sum did not fit.
fn check_overflow<C: GraphCost>(graph: &Graph, distances: &[C]) -> Result<(), Error> {
    let is_reached = |vertex: u32| distances[vertex as usize] != C::UNREACHED;
    let lost = |from| graph.neighbours(from).find(|&to| !is_reached(to)).map(|to| (from, to));
    match (0..distances.len() as u32).filter(|&from| is_reached(from)).find_map(lost) {
        None => Ok(()),
        edge => Err(Error::Overflow { edge }),
    }
}

impl<C: GraphCost> DeltaStepping<'_, C> {
    fn run(&mut self, graph: &Graph, first: Option<Cutoff<C>>) -> Result<(), Error> {
        for &source in self.query.sources {
            *self.state.keys[source as usize].get_mut() = C::ZERO.sort_key();
            self.waiting.insert(source);
            self.buckets.push(source, C::ZERO.sort_key());
        }
        let ceiling = self.state.ceiling;
        let mut cutoff = self.set_cutoff(first, ceiling);
        loop {
            self.empty_buckets()?;
            let Some(passed) = cutoff else { return Ok(()) };
            match passed.pass(self.opened_arcs, self.state.rows.targets.len()) {
                CatchUp::Push(next) => {
                    cutoff = self.set_cutoff(next, ceiling);
                    self.push_again()?;
                }
                CatchUp::Pull => {
                    cutoff = self.set_cutoff(None, ceiling);
                    self.pull(graph.in_rows())?;
                }
            }
        }
    }

    /// Lets offers count up to `cutoff`, and gives it back, unless the question's own `ceiling` is lower.
    fn set_cutoff(&mut self, cutoff: Option<Cutoff<C>>, ceiling: u64) -> Option<Cutoff<C>> {
        let cutoff = cutoff.filter(|cutoff| cutoff.key() < ceiling);
        self.state.ceiling = cutoff.as_ref().map_or(ceiling, Cutoff::key);
        self.state.has_cutoff = cutoff.is_some();
        cutoff
    }

    fn push_again(&mut self) -> Result<(), Error> {
        let (opened, mut batch) = (self.opened.clone(), Vec::new());
        let mut vertices = opened.iter().peekable();
        while vertices.peek().is_some() {
            batch.clear();
            batch.extend(vertices.by_ref().take(MAX_ROUND_VERTICES).inspect(|&vertex| _ = self.waiting.insert(vertex)));
            self.round(&mut batch)?;
        }
        self.arcs_in_bucket = [0; 2];
        Ok(())
    }

    fn pull(&mut self, entering: &Rows) -> Result<(), Error> {
        self.query.budget.announce(Method::PulledArcs);
        let mut batch = Vec::new();
        for first in (0..self.state.keys.len()).step_by(MAX_PULL_VERTICES) {
            self.query.budget.limits().check_time()?;
            let vertices = first as u32..(first + MAX_PULL_VERTICES).min(self.state.keys.len()) as u32;
            batch.clear();
            batch.extend(
                vertices.filter(|&vertex| entering.non_empty.contains(vertex) && !self.state.settled.contains(vertex)),
            );
            cutoff::pull::<C>(&self.state, entering, &batch, self.query.budget.thread_count());
            for &vertex in &batch {
                let key = *self.state.keys[vertex as usize].get_mut();
                if key != C::UNREACHED.sort_key() {
                    self.waiting.insert(vertex);
                    self.buckets.push(vertex, key);
                }
            }
        }
        Ok(())
    }

    fn empty_buckets(&mut self) -> Result<(), Error> {
        let mut batch = Vec::new();
        loop {
            self.buckets.take(&mut batch);
            if !batch.is_empty() {
                let [first_time, again] = self.arcs_in_bucket;
                if again > 2 * first_time + 64 {
                    self.buckets.make_strict();
                }
                batch.chunks_mut(MAX_ROUND_VERTICES).try_for_each(|vertices| self.round(vertices))?;
                continue;
            }
            for vertex in self.opened_in_bucket.drain(..) {
                self.state.settled.insert(vertex);
            }
            self.arcs_in_bucket = [0; 2];
            if !self.buckets.advance() {
                return Ok(());
            }
        }
    }

    fn round(&mut self, vertices: &mut [u32]) -> Result<(), Error> {
        let arcs = self.plan(vertices);
        self.arcs_unchecked += arcs + 1;
        if self.arcs_unchecked >= ARCS_PER_CHECK || self.reached > self.query.budget.limits().max_states() {
            self.arcs_unchecked = 0;
            let depth = self.tasks.first().map_or(0, |task| C::from_key(task.key).whole_steps());
            let bytes = fixed_bytes(self.state.keys.len()) + self.buckets.bytes() + size_of_val(&self.tasks[..]);
            self.query.budget.check(Progress::new(depth, self.reached, bytes))?;
        }

        let threads = self.query.budget.thread_count().min(arcs / ARCS_PER_THREAD).max(1);
        if threads == 1 {
            self.state.relax::<C, false>(&self.tasks, &mut self.workers[0]);
        } else {
            self.workers.resize_with(self.workers.len().max(threads), RelaxBuffers::default);
            let pieces = Claims::new(0..self.tasks.len(), self.tasks.len() * (ARCS_PER_THREAD / 4) / arcs);
            let (workers, state, tasks) = (Mutex::new(self.workers.iter_mut()), &self.state, &self.tasks);
            threads::run(threads, |_| {
                let place = threads::lock(&workers).next().expect("each thread has buffers");
                // Side by side, the buffers' lengths would share a cache line.
                let mut worker = std::mem::take(place);
                while let Some(piece) = pieces.claim() {
                    state.relax::<C, true>(&tasks[piece], &mut worker);
                }
                *place = worker;
            });
        }
        for (vertex, key) in self.workers[..threads].iter_mut().flat_map(|worker| worker.accepted.drain(..)) {
            self.waiting.insert(vertex);
            self.buckets.push(vertex, key);
        }
        Ok(())
    }

    /// Makes the tasks for those of `vertices` that are still waiting, and returns how many arcs they have.
    #[inline(never)]
    fn plan(&mut self, vertices: &mut [u32]) -> usize {
        let RoundState { rows, keys, .. } = &self.state;
        let mut kept = 0;
        for at in 0..vertices.len() {
            let vertex = vertices[at];
            vertices[kept] = vertex;
            kept += usize::from(self.waiting.contains(vertex));
            self.waiting.remove(vertex);
        }
        self.tasks.clear();
        let (vertices, mut arcs) = (&vertices[..kept], 0);
        let prefetch = |&vertex: &u32| {
            sys::prefetch(&rows.offsets, vertex as usize);
            sys::prefetch(keys, vertex as usize);
        };
        vertices.iter().take(VERTICES_AHEAD).for_each(prefetch);
        for (at, &vertex) in vertices.iter().enumerate() {
            vertices.get(at + VERTICES_AHEAD).inspect(|&ahead| prefetch(ahead));
            let (mut span, key) = (rows.span(vertex), keys[vertex as usize].load(Relaxed));
            let is_first_time = self.opened.insert(vertex);
            if is_first_time {
                self.opened_in_bucket.push(vertex);
                self.reached += 1;
                self.opened_arcs += span.len();
            }
            self.arcs_in_bucket[usize::from(!is_first_time)] += span.len();
            arcs += span.len();
            while span.len() > MAX_TASK_ARCS {
                self.tasks.push(RelaxTask { start: span.start as u32, end: (span.start + MAX_TASK_ARCS) as u32, key });
                span.start += MAX_TASK_ARCS;
            }
            self.tasks.push(RelaxTask { start: span.start as u32, end: span.end as u32, key });
        }
        arcs
    }
}

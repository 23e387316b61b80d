//! Betweenness (Brandes, "A faster algorithm for betweenness centrality", 2001). In moves it takes many sources at
//! once, with a lane of a vector for each, over the layers of a [`Wave`].
//!
//! Going out, a vertex's count of paths is the sum over the vertices that lead to it. Coming back, its *share* is 1
//! over that count, plus the shares of the vertices that it leads to. Count times those shares is what passes through
//! it.
//!
//! Invariant: a lane holds 0 until its vertex's layer is done. So a sum over all neighbours takes in just those of the
//! layer before, and no arc is tested.

use std::sync::Mutex;

use bytemuck::Zeroable;

use super::brandes::{Brandes, CostRows};
use super::choice;
use super::compact::{Compact, Quad};
use super::measure::Measure;
use super::wave::Wave;
use crate::graph::Graph;
use crate::graph::weights::GraphCost;
use crate::isa::Isa;
use crate::search::{Method, Work, Worker};
use crate::{Budget, Error, Limit, sys, threads};

const LANES: usize = u32::BITS as usize;
/// A batch with a greater count of paths is left to [`Brandes`], whose counts have no limit.
const MAX_PATHS: f64 = 1e280;
/// Vertices of layers that are taken between two checks of the budget.
const ENTRIES_PER_CHECK: usize = 1 << 12;
/// What 1 is in a [`Totals`]. No total is above the square of the number of vertices.
const UNIT: f64 = (1_u64 << 63) as f64;

/// What passes through each of the graph's vertices. In fixed point, the order of adding does not matter.
struct Totals(Mutex<Vec<u128>>);

impl Totals {
    fn add(&self, flows: impl Iterator<Item = (u32, f64)>) {
        let mut totals = threads::lock(&self.0);
        flows.for_each(|(vertex, flow)| totals[vertex as usize] += (flow * UNIT) as u128);
    }
}

pub(super) fn scores(graph: &Graph, measure: Measure, budget: &Budget<'_>) -> Result<Vec<f64>, Error> {
    let bytes = graph.vertex_count() * (size_of::<u128>() + size_of::<f64>() + size_of::<u32>());
    budget.check_result(bytes)?;
    let budget = &budget.clone().memory_limit(budget.max_memory() - bytes);
    let (sources, totals) = (Vec::from_iter(graph.present()), Totals(Mutex::new(vec![0; graph.vertex_count()])));
    match measure {
        Measure::Moves => {
            let left_out = in_lanes(graph, &sources, &totals, budget)?;
            one_by_one::<u64>(graph, false, &left_out, &totals, budget)?;
        }
        Measure::IntegerCosts => one_by_one::<u64>(graph, true, &sources, &totals, budget)?,
        Measure::RealCosts => one_by_one::<f64>(graph, true, &sources, &totals, budget)?,
    }
    let others = sources.len() as f64 - 1.0;
    let pairs = (others * (others - 1.0)).max(1.0);
    Ok(threads::lock(&totals.0).iter().map(|&total| total as f64 / UNIT / pairs).collect())
}

fn one_by_one<C: GraphCost>(
    graph: &Graph,
    is_weighted: bool,
    sources: &[u32],
    totals: &Totals,
    budget: &Budget<'_>,
) -> Result<(), Error> {
    if sources.is_empty() {
        return Ok(());
    }
    budget.announce(Method::Brandes);
    let rows = CostRows::<C>::new(graph, is_weighted, budget)?;
    let (shared_bytes, worker_bytes) = rows.bytes();
    Work { sources: sources.len(), batch: LANES, shared_bytes, worker_bytes }.run(budget, &|worker| {
        let mut brandes = Brandes::new(&rows);
        while let Some(batch) = worker.claim()? {
            sources[batch].iter().try_for_each(|&source| brandes.add_source(source, worker))?;
            totals.add(brandes.take_flows());
        }
        Ok(())
    })
}

/// Gives the sources that it has left out.
fn in_lanes(graph: &Graph, sources: &[u32], totals: &Totals, budget: &Budget<'_>) -> Result<Vec<u32>, Error> {
    let work = Work {
        sources: sources.len(),
        batch: LANES,
        shared_bytes: Compact::bytes(graph),
        worker_bytes: Batch::BYTES_PER_VERTEX * graph.vertex_count(),
    };
    if !choice::is_unlimited(graph, budget) || !work.fits(budget) {
        return Ok(sources.to_vec());
    }
    let compact = Compact::new(graph, choice::is_small_world(graph, budget)?, LANES, budget)?;
    budget.announce(Method::BrandesInLanes);
    let (order, left_out) = (compact.batch_order(sources), Mutex::new(Vec::new()));
    work.run(budget, &|worker| {
        let mut batch = Batch::new(&compact);
        while let Some(places) = worker.claim()? {
            let sources = order[places].iter().map(|&place| sources[place]);
            let numbers: Vec<u32> = sources.clone().map(|source| compact.numbers[source as usize]).collect();
            let fits = Isa::best().vectorised(
                #[inline(always)]
                || batch.run(&numbers, worker),
            )?;
            if fits { totals.add(batch.flows()) } else { threads::lock(&left_out).extend(sources) }
        }
        Ok(())
    })?;
    let mut left_out = left_out.into_inner().expect("no worker has panicked");
    left_out.sort_unstable();
    Ok(left_out)
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Reals([f64; LANES]);

// SAFETY: it holds only real numbers.
unsafe impl Zeroable for Reals {}

impl Reals {
    const ZERO: Self = Self([0.0; LANES]);

    /// The sum over a row, in the lanes of `mask`, and 0 in the others.
    #[inline(always)]
    fn sum(values: &[Self], row: &[Quad], mask: u32) -> Self {
        let mut sum = Self::ZERO;
        for quad in row {
            for &other in quad {
                sum.add(&values[other as usize]);
            }
        }
        sum.only(mask)
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for lane in 0..LANES {
            self.0[lane] += other.0[lane];
        }
    }

    #[inline(always)]
    fn only(mut self, mask: u32) -> Self {
        for lane in 0..LANES {
            self.0[lane] = if u64::from(mask) & 1 << lane != 0 { self.0[lane] } else { 0.0 };
        }
        self
    }
}

/// One thread's buffers.
struct Batch<'a> {
    graph: &'a Compact,
    wave: Wave<'a, u32>,
    /// The layers one after another: each vertex with its lanes.
    entries: Vec<(u32, u32)>,
    /// Where each layer ends.
    ends: Vec<usize>,
    /// The vertices that have an entry, each once.
    reached: Vec<u32>,
    is_reached: Vec<bool>,
    paths: Vec<Reals>,
    shares: Vec<Reals>,
    /// The results of a layer, which are added only once it is done.
    pending: Vec<Reals>,
    flows: Vec<f64>,
}

impl<'a> Batch<'a> {
    const BYTES_PER_VERTEX: usize = Wave::<u32>::BYTES_PER_VERTEX + 3 * size_of::<Reals>() + 8 * LANES + 24;

    fn new(graph: &'a Compact) -> Self {
        let (entries, ends, reached) = Default::default();
        let [paths, shares, pending] = [(); 3].map(|()| sys::zeroed_vec(graph.len()));
        let (is_reached, flows) = (vec![false; graph.len()], vec![0.0; graph.len()]);
        Self { graph, wave: Wave::new(graph), entries, ends, reached, is_reached, paths, shares, pending, flows }
    }

    /// What the last run sent through each of the graph's vertices.
    fn flows(&self) -> impl Iterator<Item = (u32, f64)> {
        self.reached.iter().map(|&vertex| (self.graph.vertices[vertex as usize], self.flows[vertex as usize]))
    }

    /// Says whether the counts of paths fit.
    #[inline(always)]
    fn run(&mut self, sources: &[u32], worker: &Worker<'_>) -> Result<bool, Limit> {
        for vertex in self.reached.drain(..).map(|vertex| vertex as usize) {
            (self.paths[vertex], self.shares[vertex]) = (Reals::ZERO, Reals::ZERO);
            (self.is_reached[vertex], self.flows[vertex]) = (false, 0.0);
        }
        self.entries.clear();
        self.ends.clear();
        self.wave.start(sources.iter().copied());
        loop {
            if !self.count_paths() {
                return Ok(false);
            }
            if !self.wave.advance(worker)? {
                break;
            }
        }
        for depth in (1..self.ends.len()).rev() {
            self.share(depth);
            if self.ends[depth] / ENTRIES_PER_CHECK != self.ends[depth - 1] / ENTRIES_PER_CHECK {
                worker.check()?;
            }
        }
        Ok(true)
    }

    /// Takes in the wave's layer, and says whether its counts fit.
    #[inline(always)]
    fn count_paths(&mut self) -> bool {
        let (vertices, masks) = self.wave.layer();
        for ((&vertex, &mask), pending) in vertices.iter().zip(masks).zip(&mut self.pending) {
            *pending = match self.wave.depth() {
                0 => Reals([1.0; LANES]).only(mask),
                _ => Reals::sum(&self.paths, self.graph.entering().row(vertex), mask),
            };
        }
        let mut all = Reals::ZERO;
        for (&vertex, pending) in vertices.iter().zip(&self.pending) {
            self.paths[vertex as usize].add(pending);
            all.add(pending);
            if !std::mem::replace(&mut self.is_reached[vertex as usize], true) {
                self.reached.push(vertex);
            }
        }
        self.entries.extend(vertices.iter().copied().zip(masks.iter().copied()));
        self.ends.push(self.entries.len());
        all.0.iter().all(|&paths| paths < MAX_PATHS)
    }

    #[inline(always)]
    fn share(&mut self, depth: usize) {
        let layer = &self.entries[self.ends[depth - 1]..self.ends[depth]];
        for (&(vertex, mask), pending) in layer.iter().zip(&mut self.pending) {
            let (onward, paths) =
                (Reals::sum(&self.shares, self.graph.leaving.row(vertex), mask), &self.paths[vertex as usize]);
            let (mut share, mut flows) = (Reals::ZERO, [0.0; 4]);
            for lane in 0..LANES {
                share.0[lane] = 1.0 / paths.0[lane] + onward.0[lane];
                flows[lane % 4] += paths.0[lane] * onward.0[lane];
            }
            *pending = share.only(mask);
            self.flows[vertex as usize] += (flows[0] + flows[2]) + (flows[1] + flows[3]);
        }
        for (&(vertex, _), pending) in layer.iter().zip(&self.pending) {
            self.shares[vertex as usize].add(pending);
        }
    }
}

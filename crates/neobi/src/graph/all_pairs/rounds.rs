//! Distances with costs from many sources at once, by rounds of relaxing (Bellman, "On a routing problem", 1958), with
//! a lane of a vector for each source.
//!
//! In a small world a shortest path has few arcs, and most pass hubs, which go first in each round. So an arc is read a
//! few times for all lanes together, where Dijkstra's method would read it once for each.
//!
//! Invariant: no arc from a vertex that is not marked can shorten a distance.

use std::cmp::Reverse;

use crate::graph::lanes::{LANES, Lane, Lanes, as_lanes, lane_weights};
use crate::graph::places::places;
use crate::graph::weights::Weights;
use crate::graph::{Graph, WeightKind};
use crate::isa::Isa;
use crate::{Budget, Limit, sys};

/// If a batch reads each arc more often than this, single searches are faster.
const MAX_READS_PER_ARC: usize = 16;
/// Looking at the marks of this many vertices takes as long as reading an arc.
const MARKS_PER_READ: usize = 8;
/// How many arcs ahead the distances are fetched.
const PREFETCHED: usize = 8;

/// A view's arcs, with its vertices at *places* by falling degree.
pub(super) struct Rounds {
    places: Vec<u32>,
    offsets: Vec<u32>,
    targets: Vec<u32>,
    /// Of the type of a lane.
    weights: Weights,
}

impl Rounds {
    /// `None` if a lane cannot hold the distances, memory is short, or a trial with some of `sources` takes too long.
    pub fn new(graph: &Graph, sources: &[u32], budget: &Budget<'_>) -> Result<Option<Self>, Limit> {
        let (rows, count) = (graph.out_rows(), graph.vertex_count());
        if 12 * rows.targets.len() + (16 + size_of::<Lanes<f64>>()) * count > budget.max_memory() {
            return Ok(None);
        }
        let mut vertices: Vec<u32> = (0..count as u32).collect();
        vertices.sort_by_cached_key(|&vertex| Reverse(rows.degree(vertex) as u32));
        let places = places(&vertices, count);
        let (mut offsets, mut targets) = (vec![0], Vec::with_capacity(rows.targets.len()));
        for &vertex in &vertices {
            graph.for_each_arc(rows, vertex, |target, _| targets.push(places[target as usize]));
            offsets.push(targets.len() as u32);
        }
        let costs = vertices.iter().flat_map(|&vertex| graph.arcs(rows, vertex)).map(|(_, arc)| rows.cost::<f64>(arc));
        let (are_real, longest) =
            (graph.weight_kind() == Some(WeightKind::Real), graph.heaviest_weight() * count as f64);
        let Some(weights) = lane_weights(costs, are_real, longest) else { return Ok(None) };

        let rounds = Self { places, offsets, targets, weights };
        let trial = Vec::from_iter(sources.iter().copied().step_by(sources.len().div_ceil(LANES)));
        let max_reads = MAX_READS_PER_ARC * (rounds.targets.len() + count);
        let go_on = |reads| budget.check_result(0).map(|()| reads <= max_reads);
        let is_quick = match rounds.is_narrow() {
            true => rounds.settle::<u32>(&trial, &mut Vec::new(), Isa::best(), &go_on)?,
            false => rounds.settle::<f64>(&trial, &mut Vec::new(), Isa::best(), &go_on)?,
        };
        Ok(is_quick.then_some(rounds))
    }

    pub fn is_narrow(&self) -> bool {
        matches!(self.weights, Weights::U32(_))
    }

    /// What it holds, and what [`settle`](Self::settle) does.
    pub fn bytes(&self) -> (usize, usize) {
        let (lane, count) = (if self.is_narrow() { 4 } else { 8 }, self.places.len());
        (8 * count + (4 + lane) * self.targets.len(), (lane * LANES + 1) * count)
    }

    pub fn place(&self, vertex: u32) -> u32 {
        self.places[vertex as usize]
    }

    /// Finds the distances from `sources`, one in each lane, to each place. After each round, `go_on` hears how many
    /// arcs have been read. It says whether it has finished.
    pub fn settle<L: Lane>(
        &self,
        sources: &[u32],
        distances: &mut Vec<Lanes<L>>,
        isa: Isa,
        go_on: &dyn Fn(usize) -> Result<bool, Limit>,
    ) -> Result<bool, Limit> {
        let (count, mut reads) = (self.places.len(), 0);
        if distances.is_empty() {
            *distances = sys::zeroed_vec(count);
        }
        distances.fill(Lanes::UNREACHED);
        let mut is_marked = vec![false; count];
        for (lane, place) in sources.iter().map(|&source| self.place(source) as usize).enumerate() {
            (distances[place].0[lane], is_marked[place]) = (L::zeroed(), true);
        }
        while is_marked.contains(&true) {
            if !go_on(reads)? {
                return Ok(false);
            }
            reads += count / MARKS_PER_READ;
            reads += isa.vectorised(
                #[inline(always)]
                || self.round(distances, &mut is_marked),
            );
        }
        Ok(true)
    }

    /// Gives how many arcs it has read.
    #[inline(always)]
    fn round<L: Lane>(&self, distances: &mut [Lanes<L>], is_marked: &mut [bool]) -> usize {
        let (weights, is_marked, mut reads) = (as_lanes::<L>(&self.weights), &mut is_marked[..distances.len()], 0);
        for place in 0..distances.len() {
            if !std::mem::take(&mut is_marked[place]) {
                continue;
            }
            let (here, arcs) = (distances[place], self.offsets[place] as usize..self.offsets[place + 1] as usize);
            reads += arcs.len();
            for (arc, (&target, &weight)) in arcs.clone().zip(self.targets[arcs.clone()].iter().zip(&weights[arcs])) {
                if let Some(&ahead) = self.targets.get(arc + PREFETCHED) {
                    sys::prefetch(distances, ahead as usize);
                }
                is_marked[target as usize] |= distances[target as usize].improve(&here, weight);
            }
        }
        reads
    }
}

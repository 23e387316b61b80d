//! Distances from many sources at once, with a lane of a vector for each (Delling, Goldberg, Nowatzyk and Werneck,
//! "PHAST: hardware-accelerated shortest path trees", 2011).
//!
//! The sources first climb the rising arcs. Then each vertex, after all that are above it, takes the best that its
//! falling arcs offer. Only the vertices above a goal take part (Delling, Goldberg and Werneck, "Faster batched
//! shortest paths in road networks", 2011). They go in depth-first order, so a vertex mostly reads what was written
//! just before.
//!
//! Invariant: when the sweep comes to a vertex, the distances to the upper ends of its arcs are final.

use super::{Hierarchy, UpwardRows};
use crate::graph::lanes::{LANES, Lane, Lanes, as_lanes, lane_weights};
use crate::graph::weights::Weights;
use crate::graph::{Graph, WeightKind};
use crate::isa::Isa;
use crate::sys;

/// Some ranks and all that their arcs lead up to. Each has a *place*, after the places of its upper ends.
struct Above {
    /// The rank at each place.
    ranks: Vec<u32>,
    /// One more than the place of each rank, or 0.
    marks: Vec<u32>,
}

impl Above {
    fn new(rank_count: usize) -> Self {
        Self { ranks: Vec::new(), marks: vec![0; rank_count] }
    }

    fn select(&mut self, rows: &UpwardRows, starts: impl Iterator<Item = u32>) {
        self.ranks.drain(..).for_each(|rank| self.marks[rank as usize] = 0);
        let mut calls = Vec::new();
        for start in starts {
            calls.extend((self.marks[start as usize] == 0).then(|| (start, rows.uppers[rows.span(start)].iter())));
            // Arcs only rise, so none leads to a rank whose call is open.
            while let Some((rank, uppers)) = calls.last_mut() {
                if let Some(&upper) = uppers.find(|&&upper| self.marks[upper as usize] == 0) {
                    calls.push((upper, rows.uppers[rows.span(upper)].iter()));
                } else {
                    self.ranks.push(*rank);
                    self.marks[*rank as usize] = self.ranks.len() as u32;
                    calls.pop();
                }
            }
        }
    }

    #[inline(always)]
    fn place(&self, rank: u32) -> usize {
        self.marks[rank as usize] as usize - 1
    }

    /// The greatest length of any chain of its arcs.
    fn longest_chain(&self, rows: &UpwardRows) -> f64 {
        let mut lengths = Vec::with_capacity(self.ranks.len());
        for &rank in &self.ranks {
            let through = |arc: usize| lengths[self.place(rows.uppers[arc])] + rows.weights.cost::<f64>(arc);
            lengths.push(rows.span(rank).map(through).fold(0.0, f64::max));
        }
        lengths.into_iter().fold(0.0, f64::max)
    }
}

/// What all batches of sources share.
pub(in crate::graph) struct Sweep<'a> {
    hierarchy: &'a Hierarchy,
    rising: &'a UpwardRows,
    /// How many ranks all the sources can climb to.
    climbed: usize,
    swept: Above,
    /// Where the arcs of each place end, in the next two lists.
    ends: Vec<u32>,
    /// The place of each arc's upper end.
    uppers: Vec<u32>,
    /// Of the type of a lane.
    weights: Weights,
}

impl<'a> Sweep<'a> {
    /// `None` if the graph has no hierarchy, if selecting may need more than `max_bytes`, or if a distance may be too
    /// great for a lane to hold exactly.
    pub fn new(graph: &'a Graph, sources: &[u32], goals: &[u32], max_bytes: usize) -> Option<Self> {
        let hierarchy = graph.hierarchy().filter(|hierarchy| !hierarchy.may_overflow(&graph.out_rows().weights))?;
        let [rising, falling] = hierarchy.sides(graph.is_reversed());
        if 20 * hierarchy.ranks.len() + 12 * falling.uppers.len() > max_bytes {
            return None;
        }
        let mut swept = Above::new(hierarchy.ranks.len());
        swept.select(rising, sources.iter().map(|&source| hierarchy.ranks[source as usize]));
        let (climbed, longest_climb) = (swept.ranks.len(), swept.longest_chain(rising));
        swept.select(falling, goals.iter().map(|&goal| hierarchy.ranks[goal as usize]));
        let longest = longest_climb + swept.longest_chain(falling);

        let arcs = || swept.ranks.iter().flat_map(|&rank| falling.span(rank));
        let lengths = arcs().map(|arc| falling.weights.cost::<f64>(arc));
        let weights = lane_weights(lengths, graph.weight_kind() == Some(WeightKind::Real), longest)?;
        let uppers = arcs().map(|arc| swept.place(falling.uppers[arc]) as u32).collect();
        let ends = swept.ranks.iter().scan(0, |end, &rank| {
            *end += falling.span(rank).len() as u32;
            Some(*end)
        });
        Some(Self { hierarchy, rising, climbed, ends: ends.collect(), uppers, weights, swept })
    }

    /// Whether its lanes are `u32`. Otherwise they are `f64`.
    pub fn is_narrow(&self) -> bool {
        matches!(self.weights, Weights::U32(_))
    }

    /// What it holds with the hierarchy, which may have been built for it, and the most that each [`Sweeper`] does.
    pub fn bytes(&self) -> (usize, usize) {
        let (lane, ranks, places) = (if self.is_narrow() { 4 } else { 8 }, self.hierarchy.ranks.len(), self.ends.len());
        let lanes = lane * LANES * (places + self.climbed + 1);
        let sides = 1 + usize::from(self.hierarchy.falling.is_some());
        let hierarchy = 8 * ranks + sides * (4 * ranks + (8 + lane) * self.rising.uppers.len());
        (
            hierarchy + 4 * ranks + 8 * places + (4 + lane) * self.uppers.len(),
            lanes + 4 * (ranks + places + self.climbed),
        )
    }

    /// Where [`Sweeper::distances`] has one of the goals.
    pub fn place(&self, goal: u32) -> u32 {
        self.swept.place(self.hierarchy.ranks[goal as usize]) as u32
    }
}

/// One thread's buffers.
pub(in crate::graph) struct Sweeper<'a, L> {
    sweep: &'a Sweep<'a>,
    weights: &'a [L],
    isa: Isa,
    climbed: Above,
    /// The lengths of the climb, by the marks of `climbed`. The first stands for every rank that was not climbed to.
    climbs: Vec<Lanes<L>>,
    /// For each place of the sweep, its rank's mark in `climbed`.
    starts: Vec<u32>,
    distances: Vec<Lanes<L>>,
}

impl<'a, L: Lane> Sweeper<'a, L> {
    pub fn new(sweep: &'a Sweep<'a>, isa: Isa) -> Self {
        let weights = as_lanes(&sweep.weights);
        let (climbed, places) = (Above::new(sweep.hierarchy.ranks.len()), sweep.ends.len());
        Self {
            sweep,
            weights,
            isa,
            climbed,
            climbs: Vec::new(),
            starts: vec![0; places],
            distances: sys::zeroed_vec(places),
        }
    }

    /// The distances from `sources`, one in each lane, to each place. They must be among those of the sweep.
    pub fn distances(&mut self, sources: &[u32]) -> &[Lanes<L>] {
        let ranks = sources.iter().map(|&source| self.sweep.hierarchy.ranks[source as usize]);
        self.climbed.select(self.sweep.rising, ranks.clone());
        self.climbs.clear();
        self.climbs.resize(self.climbed.ranks.len() + 1, Lanes::UNREACHED);
        for (lane, rank) in ranks.enumerate() {
            self.climbs[self.climbed.marks[rank as usize] as usize].0[lane] = L::zeroed();
        }
        self.isa.vectorised(
            #[inline(always)]
            || {
                self.climb();
                self.fall();
            },
        );
        &self.distances
    }

    #[inline(always)]
    fn climb(&mut self) {
        let (rows, climbs) = (self.sweep.rising, &mut self.climbs[..]);
        for (place, &rank) in self.climbed.ranks.iter().enumerate().rev() {
            let here = climbs[place + 1];
            for arc in rows.span(rank) {
                let upper = self.climbed.marks[rows.uppers[arc] as usize];
                climbs[upper as usize].relax(&here, L::of_weight(rows.weights.cost(arc)));
            }
            if let Some(swept) = self.sweep.swept.marks[rank as usize].checked_sub(1) {
                self.starts[swept as usize] = place as u32 + 1;
            }
        }
    }

    #[inline(always)]
    fn fall(&mut self) {
        let (distances, mut first) = (&mut self.distances[..], 0);
        for (place, (&end, start)) in self.sweep.ends.iter().zip(&mut self.starts).enumerate() {
            let (mut best, arcs) = (self.climbs[std::mem::take(start) as usize], first..end as usize);
            for (&upper, &weight) in self.sweep.uppers[arcs.clone()].iter().zip(&self.weights[arcs]) {
                best.relax(&distances[upper as usize], weight);
            }
            (distances[place], first) = (best, end as usize);
        }
    }
}

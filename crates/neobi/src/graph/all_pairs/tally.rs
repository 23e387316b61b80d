//! What the distances from each of many sources add up to.

use std::sync::Mutex;

use super::choice;
use super::compact::Compact;
use super::counter::count_lanes;
use super::lane_kernel::LaneKernel;
use super::measure::Measure;
use super::wave::Wave;
use super::word::Wide;
use crate::graph::lanes::{LANES, Lane, Lanes};
use crate::graph::weights::GraphCost;
use crate::graph::{Graph, weighted};
use crate::isa::Isa;
use crate::search::{Method, Query, Work};
use crate::{Budget, Cost, Error, Search, threads};

pub(super) const OVERFLOW: Error = Error::Overflow { edge: None };

/// What a [`Tally`] must have. Its other fields may hold anything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::graph) enum Wanted {
    /// `others`, and the `sum` of their distances.
    Sum,
    /// The same, and in moves the [`Tallies::layers`].
    Layers,
    /// The `sum` of 1 over each distance but 0.
    Reciprocals,
    Farthest,
}

/// The distances from one source.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::graph) struct Tally {
    /// How many other vertices it reaches.
    pub others: u32,
    pub sum: f64,
    /// The sort key of the greatest distance.
    pub farthest: u64,
}

#[derive(Debug, PartialEq)]
pub(in crate::graph) struct Tallies {
    /// In the order of the sources.
    pub each: Vec<Tally>,
    /// The sizes of layer 1, 2 and so on, over all sources, if they are wanted.
    pub layers: Vec<u64>,
}

impl Tally {
    /// Adds `count` vertices at one distance, whose key is `key`.
    #[inline(always)]
    fn add(&mut self, count: u32, distance: f64, key: u64, wanted: Wanted) {
        self.others += count;
        self.farthest = self.farthest.max(if count > 0 { key } else { 0 });
        match wanted {
            Wanted::Reciprocals if distance > 0.0 => self.sum += f64::from(count) / distance,
            Wanted::Sum | Wanted::Layers => self.sum += f64::from(count) * distance,
            _ => {}
        }
    }
}

impl Tallies {
    fn add_layers(&mut self, layers: &[u64]) {
        self.layers.resize(self.layers.len().max(layers.len()), 0);
        self.layers.iter_mut().zip(layers).for_each(|(total, size)| *total += size);
    }
}

/// Searches from each of `sources`, none of which is avoided.
pub(in crate::graph) fn tallies(
    graph: &Graph,
    measure: Measure,
    sources: &[u32],
    wanted: Wanted,
    budget: &Budget<'_>,
) -> Result<Tallies, Error> {
    let bytes = sources.len() * 2 * size_of::<Tally>();
    budget.check_result(bytes)?;
    let budget = &budget.clone().memory_limit(budget.max_memory() - bytes);
    let found = Mutex::new(Tallies { each: vec![Tally::default(); sources.len()], layers: Vec::new() });
    let job = Job { sources, wanted, isa: Isa::best(), found: &found };
    let copy = choice::graph_for_lanes(graph, measure, sources.len(), budget)?;
    let lanes = match &copy {
        Some(copy) => choice::plan_lanes(copy, sources, &Vec::from_iter(graph.present()), budget)?,
        None => None,
    };
    match (lanes, measure) {
        (Some((kernel, work)), _) if kernel.is_narrow() => job.in_lanes::<u32>(&kernel, work, measure, budget)?,
        (Some((kernel, work)), _) => job.in_lanes::<f64>(&kernel, work, measure, budget)?,
        (None, Measure::Moves) => match choice::plan_waves(graph, sources.len(), budget)? {
            Some((compact, work)) => job.by_waves(&compact, work, budget)?,
            None => job.by_layers(graph, budget)?,
        },
        (None, Measure::IntegerCosts) => job.by_distances::<u64>(graph, budget)?,
        (None, Measure::RealCosts) => job.by_distances::<f64>(graph, budget)?,
    }
    let found = found.into_inner().expect("no worker has panicked");
    if found.each.iter().all(|tally| tally.sum.is_finite()) { Ok(found) } else { Err(OVERFLOW) }
}

#[derive(Clone, Copy)]
struct Job<'a> {
    sources: &'a [u32],
    wanted: Wanted,
    isa: Isa,
    found: &'a Mutex<Tallies>,
}

impl Job<'_> {
    fn by_waves(self, graph: &Compact, work: Work, budget: &Budget<'_>) -> Result<(), Error> {
        budget.announce(Method::ManySources);
        let order = graph.batch_order(self.sources);
        work.run(budget, &|worker| {
            let (mut wave, mut layers) = (Wave::<Wide>::new(graph), Vec::new());
            while let Some(batch) = worker.claim()? {
                let places = &order[batch];
                let mut each = vec![Tally::default(); places.len()];
                layers.clear();
                self.isa.vectorised(
                    #[inline(always)]
                    || {
                        wave.start(places.iter().map(|&place| graph.numbers[self.sources[place] as usize]));
                        while wave.advance(worker)? {
                            let (counts, depth) = (count_lanes(wave.layer().1), wave.depth());
                            layers.push(counts.iter().copied().map(u64::from).sum());
                            for (tally, &count) in each.iter_mut().zip(&counts) {
                                tally.add(count, depth.into(), depth.into(), self.wanted);
                            }
                        }
                        Ok::<_, Error>(())
                    },
                )?;
                let mut found = threads::lock(self.found);
                places.iter().zip(each).for_each(|(&place, tally)| found.each[place] = tally);
                found.add_layers(&layers);
            }
            Ok(())
        })
    }

    fn by_layers(self, graph: &Graph, budget: &Budget<'_>) -> Result<(), Error> {
        let search = |place: usize, budget: &Budget<'_>| {
            let layers = Search::new(graph, [self.sources[place]]).budget(budget).layer_sizes()?;
            let (mut tally, layers) = (Tally::default(), &layers[1..]);
            (1..).zip(layers).for_each(|(depth, &size)| tally.add(size as u32, depth as f64, depth, self.wanted));
            let mut found = threads::lock(self.found);
            found.each[place] = tally;
            found.add_layers(layers);
            Ok(())
        };
        budget.run_parts(self.sources.len(), &search).map(drop)
    }

    fn by_distances<C: GraphCost>(self, graph: &Graph, budget: &Budget<'_>) -> Result<(), Error> {
        let search = |place: usize, budget: &Budget<'_>| {
            let query = Query { sources: &self.sources[place..=place], max_depth: <C as Cost>::UNREACHED, budget };
            let mut tally = Tally::default();
            for (_, distance) in weighted::distances(graph, &query)?.iter() {
                tally.add(1, distance.to_real(), distance.sort_key(), self.wanted);
            }
            threads::lock(self.found).each[place] = Tally { others: tally.others - 1, ..tally };
            Ok(())
        };
        budget.run_parts(self.sources.len(), &search).map(drop)
    }

    fn in_lanes<L: Lane>(
        self,
        kernel: &LaneKernel<'_>,
        work: Work,
        measure: Measure,
        budget: &Budget<'_>,
    ) -> Result<(), Error> {
        kernel.run::<L>(self.sources, work, self.isa, budget, &|batch, distances| {
            let (reached, totals) = self.isa.vectorised(
                #[inline(always)]
                || match self.wanted {
                    Wanted::Sum | Wanted::Layers => fold_lanes(distances, |sum, distance| sum + distance),
                    Wanted::Reciprocals => {
                        fold_lanes(distances, |sum, distance| sum + if distance > 0.0 { 1.0 / distance } else { 0.0 })
                    }
                    Wanted::Farthest => fold_lanes(distances, |most, next| if next > most { next } else { most }),
                },
            );
            let has_layers = self.wanted == Wanted::Layers && measure == Measure::Moves;
            let layers = if has_layers { layer_sizes(distances) } else { Vec::new() };
            let mut found = threads::lock(self.found);
            found.add_layers(layers.get(1..).unwrap_or_default());
            for (tally, (reached, sum)) in found.each[batch].iter_mut().zip(reached.into_iter().zip(totals)) {
                let farthest = if measure == Measure::RealCosts { sum.to_bits() } else { sum as u64 };
                *tally = Tally { others: reached - 1, sum, farthest };
            }
        })
    }
}

/// How many of the distances, which count moves, are 0, 1, 2 and so on.
fn layer_sizes<L: Lane>(distances: &[Lanes<L>]) -> Vec<u64> {
    // Lanes often hold the same depth, and each count would wait for the one before.
    let mut sizes: Vec<[u64; 4]> = Vec::new();
    // A shortest path has fewer moves than there are vertices. A forged hierarchy may give more, which must take no
    // room.
    let limit = L::of_weight(distances.len().min(i32::MAX as usize) as f64);
    for lanes in distances {
        for (lane, &distance) in lanes.0.iter().enumerate().filter(|&(_, &distance)| distance < limit) {
            if distance.moves() >= sizes.len() {
                sizes.resize(distance.moves() + 1, [0; 4]);
            }
            sizes[distance.moves()][lane % 4] += 1;
        }
    }
    sizes.iter().map(|parts| parts.iter().sum()).collect()
}

/// How many distances each lane has, and their fold. What was not reached is folded as 0.
#[inline(always)]
fn fold_lanes<L: Lane>(distances: &[Lanes<L>], fold: impl Fn(f64, f64) -> f64) -> ([u32; LANES], [f64; LANES]) {
    let (mut reached, mut totals) = ([0; LANES], [0.0; LANES]);
    for lanes in distances {
        for lane in 0..LANES {
            let is_reached = lanes.0[lane] < L::UNREACHED;
            reached[lane] += u32::from(is_reached);
            totals[lane] = fold(totals[lane], if is_reached { lanes.0[lane] } else { L::zeroed() }.real());
        }
    }
    (reached, totals)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::Direction;

    #[test]
    fn portable_code_gives_what_the_best_instructions_give() {
        let mut rng = fastrand::Rng::with_seed(1);
        let edges: Vec<_> = (1..1500).map(|to| (rng.u32(..to), to, rng.u32(..50))).collect();
        let graph = Graph::from_weighted_edges(1500, edges, Direction::Undirected).unwrap();
        let (sources, budget) = (Vec::from_iter(graph.present()), Budget::new());
        let (compact, waves) = choice::plan_waves(&graph, sources.len(), &budget).unwrap().unwrap();
        assert!(graph.prepare(&budget).unwrap());
        let (sweep, sweeps) = choice::plan_lanes(&graph, &sources, &sources, &budget).unwrap().unwrap();
        for measure in [Measure::Moves, Measure::IntegerCosts] {
            let found = Mutex::new(Tallies { each: vec![Tally::default(); sources.len()], layers: Vec::new() });
            let job = Job { sources: &sources, wanted: Wanted::Reciprocals, isa: Isa::PORTABLE, found: &found };
            match measure {
                Measure::Moves => job.by_waves(&compact, waves, &budget).unwrap(),
                _ => job.in_lanes::<u32>(&sweep, sweeps, measure, &budget).unwrap(),
            }
            assert_eq!(*threads::lock(&found), tallies(&graph, measure, &sources, job.wanted, &budget).unwrap());
        }
    }
}

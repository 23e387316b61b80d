//! Cheapest routes along one-way edges with costs: 1753 and 1916.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::ops::RangeInclusive;

use fastrand::Rng;
use neobi::graph::{Direction, Graph};
use neobi::{Budget, Search};
use neobi_words::say;

use super::text::lines;
use super::{Edge, Network};
use crate::problem::{Mistake, Scale, Solved, one_thread};

/// The cost to each vertex, by its number.
pub type Costs = Vec<Option<u64>>;

impl Network {
    /// The graph to search, with costs. Vertices keep their numbers, so vertex 0 is unused.
    pub fn weighted_graph(&self, direction: Direction) -> Solved<Graph> {
        let edges = self.edges.iter().map(|edge| (edge.from, edge.to, edge.cost));
        Ok(Graph::from_weighted_edges(self.vertices + 1, edges, direction)?)
    }

    pub(crate) fn costs(&self, direction: Direction, budget: &Budget) -> Solved<Costs> {
        let costs = Search::new(&self.weighted_graph(direction)?, [self.source])
            .weighted::<u64>()
            .budget(budget)
            .distances()?;
        Ok((0..=self.vertices as u32).map(|vertex| costs.get(&vertex)).collect())
    }

    pub(crate) fn print_edges_with_costs(&self) -> String {
        lines(self.edges.iter().map(|edge| format!("{} {} {}", edge.from, edge.to, edge.cost)))
    }

    pub(crate) fn priced(mut self, rng: &mut Rng, costs: RangeInclusive<u32>) -> Self {
        self.edges.iter_mut().for_each(|edge| edge.cost = rng.u32(costs.clone()));
        self
    }

    /// The costs that a wrong variant finds after keeping only some edges.
    pub(crate) fn costs_over(&self, edges: impl IntoIterator<Item = Edge>) -> Option<Costs> {
        Self { edges: edges.into_iter().collect(), ..*self }.costs(Direction::Directed, &one_thread()).ok()
    }
}

/// Random edges, some of them parallel or opposed, between random ends. They have no costs yet.
pub fn random(rng: &mut Rng, scale: Scale) -> Network {
    let mut network = Network::random(rng, scale, 2, false);
    for _ in 0..rng.usize(..=network.edges.len()) {
        let edge = network.edges[rng.usize(..network.edges.len())];
        network.edges.push(if rng.bool() { edge } else { Edge { from: edge.to, to: edge.from, ..edge } });
    }
    rng.shuffle(&mut network.edges);
    Network { source: network.edges[0].from, goal: network.any_vertex(rng), ..network }
}

pub fn at_unit_cost(mut network: Network) -> Network {
    network.edges.iter_mut().for_each(|edge| edge.cost = 1);
    network
}

/// How a wrong search picks the next vertex, and when it stops improving one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    PlainQueue,
    FixedOnPush,
    CostliestFirst,
    LowestVertexFirst,
}

fn search_with(network: &Network, flaw: Flaw) -> Costs {
    let mut leaving = vec![Vec::new(); network.vertices + 1];
    network.edges.iter().for_each(|edge| leaving[edge.from as usize].push(*edge));
    let (mut costs, mut done) = (vec![None; leaving.len()], vec![false; leaving.len()]);
    costs[network.source as usize] = Some(0);
    let (mut waiting, mut pushes) = (BinaryHeap::from([Reverse((0, network.source as usize))]), 0);
    while let Some(Reverse((_, vertex))) = waiting.pop() {
        if std::mem::replace(&mut done[vertex], true) {
            continue;
        }
        for edge in &leaving[vertex] {
            let (next, cost) = (edge.to as usize, costs[vertex].unwrap_or(0) + u64::from(edge.cost));
            if costs[next]
                .is_none_or(|known| cost < known && matches!(flaw, Flaw::CostliestFirst | Flaw::LowestVertexFirst))
            {
                (costs[next], pushes) = (Some(cost), pushes + 1);
                let rank = match flaw {
                    Flaw::PlainQueue => pushes,
                    Flaw::FixedOnPush => cost,
                    Flaw::CostliestFirst => !cost,
                    Flaw::LowestVertexFirst => next as u64,
                };
                waiting.push(Reverse((rank, next)));
            }
        }
    }
    costs
}

/// The mistakes in finding cheapest costs, each printed by `output`.
pub fn mistakes(output: fn(&Network, Costs) -> Option<String>) -> Vec<Mistake<Network>> {
    let searches = [
        ("plain-queue", say!("advice-plain-queue"), Flaw::PlainQueue),
        ("fixed-on-push", say!("advice-cost-fixed-on-push"), Flaw::FixedOnPush),
        ("dearest-first", say!("advice-heap-order"), Flaw::CostliestFirst),
        ("lowest-vertex-first", say!("advice-heap-order"), Flaw::LowestVertexFirst),
    ];
    let mut mistakes = Vec::from(searches.map(|(name, advice, flaw)| {
        Mistake::new(name, advice, move |network| output(network, search_with(network, flaw)))
    }));
    mistakes.push(Mistake::new("last-parallel-edge", say!("advice-last-parallel-edge"), move |network: &Network| {
        let last: HashMap<_, _> = network.edges.iter().map(|&edge| ((edge.from, edge.to), edge)).collect();
        output(network, network.costs_over(last.into_values())?)
    }));
    mistakes.push(Mistake::new("costs-ignored", say!("advice-costs-ignored"), move |network: &Network| {
        output(network, network.costs_over(network.edges.iter().map(|&edge| Edge { cost: 1, ..edge }))?)
    }));
    mistakes.push(Mistake::new("two-way-edges", say!("advice-two-way-edges"), move |network: &Network| {
        output(network, network.costs(Direction::Undirected, &one_thread()).ok()?)
    }));
    mistakes
}

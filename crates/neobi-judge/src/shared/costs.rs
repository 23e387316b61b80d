//! Cheapest routes along one-way edges with costs: 1753 and 1916.

use std::ops::RangeInclusive;

use neobi::graph::{Direction, Graph};
use neobi::{Budget, Search};

use super::text::lines;
use super::{Edge, Network};
use crate::problem::{Scale, Solved};
use crate::random::Rng;

/// The cost to each vertex, by its number.
pub type Costs = Vec<Option<u64>>;

impl Network {
    /// The graph to search, with costs. Vertices keep their numbers, so vertex 0 is unused.
    pub fn weighted_graph(&self, direction: Direction) -> Solved<Graph> {
        let edges = self.edges.iter().map(|edge| (edge.from, edge.to, edge.cost));
        Ok(Graph::from_weighted_edges(self.vertices + 1, edges, direction)?)
    }

    pub fn costs(&self, direction: Direction, budget: &Budget) -> Solved<Costs> {
        let costs = Search::new(&self.weighted_graph(direction)?, [self.source])
            .weighted::<u64>()
            .budget(budget)
            .distances()?;
        Ok((0..=self.vertices as u32).map(|vertex| costs.get(&vertex)).collect())
    }

    pub fn print_edges_with_costs(&self) -> String {
        lines(self.edges.iter().map(|edge| format!("{} {} {}", edge.from, edge.to, edge.cost)))
    }

    pub fn priced(mut self, rng: &mut Rng, costs: RangeInclusive<u32>) -> Self {
        self.edges.iter_mut().for_each(|edge| edge.cost = rng.u32(costs.clone()));
        self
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

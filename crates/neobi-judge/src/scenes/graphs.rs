//! The scenes of problems on graphs.

use neobi::Budget;
use neobi::graph::{Direction, Graph};
use neobi_ask::Query;
use neobi_view::{Scene, scenes};

use crate::Solved;
use crate::shared::Network;

impl Network {
    /// The search from its source, along edges that go both ways.
    pub fn scene(&self, budget: &Budget) -> Solved<Scene> {
        search(self, Direction::Undirected, &|query| query, budget)
    }
}

/// A search of `network`, as `ask` completes it. Its vertices count from 0 there, and are drawn from 1.
pub fn search(network: &Network, direction: Direction, ask: &dyn Fn(Query) -> Query, budget: &Budget) -> Solved<Scene> {
    let query = Query::new(network.graph_from_zero(direction)?.sorted().into(), None).from([network.source - 1]);
    Ok(scenes::solved(&ask(query), Some(&|vertex| (vertex + 1).to_string()), budget)?)
}

/// The cheapest routes along one-way edges.
pub fn costs(network: &Network, goal: Option<u32>, budget: &Budget) -> Solved<Scene> {
    let edges = network.edges.iter().map(|edge| (edge.from - 1, edge.to - 1, edge.cost));
    let graph = Graph::from_weighted_edges(network.vertices, edges, Direction::Directed)?;
    let query = Query::new(graph.into(), Some(true)).from([network.source - 1]).to(goal.map(|goal| goal - 1));
    Ok(scenes::solved(&query, Some(&|vertex| (vertex + 1).to_string()), budget)?)
}

/// A search from vertex 0.
pub fn named(graph: Graph, goal: Option<u32>, names: scenes::Names<'_>, budget: &Budget) -> Solved<Scene> {
    Ok(scenes::solved(&Query::new(graph.into(), None).from([0]).to(goal), Some(names), budget)?)
}

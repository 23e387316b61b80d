//! The problems on graphs and on the number line.

use neobi::Budget;
use neobi::graph::{Direction, Graph};
use neobi_view::{Ask, Metric, Scene, scenes};

use crate::Solved;
use crate::shared::{Network, NumberLine};

/// The graphs here count from 0, since the solvers' unused vertex 0 would be drawn.
fn name(vertex: u32) -> String {
    (vertex + 1).to_string()
}

pub fn layers(network: &Network, budget: &Budget) -> Solved<Scene> {
    let edges = network.edges.iter().map(|edge| (edge.from - 1, edge.to - 1));
    let graph = Graph::from_edges(network.vertices, edges, Direction::Undirected)?.sorted();
    Ok(scenes::graph(&graph, &name, &Ask::new([network.source - 1]).budget(budget))?)
}

pub fn costs(network: &Network, goal: Option<u32>, budget: &Budget) -> Solved<Scene> {
    let edges = network.edges.iter().map(|edge| (edge.from - 1, edge.to - 1, edge.cost));
    let graph = Graph::from_weighted_edges(network.vertices, edges, Direction::Directed)?;
    let ask = Ask::new([network.source - 1]).metric(Metric::IntegerCosts).budget(budget);
    Ok(scenes::graph(&graph, &name, &ask.solve(&graph, goal.map(|goal| goal - 1))?)?)
}

pub fn number_line(ends: &NumberLine, doubling: u64, budget: &Budget) -> Solved<Scene> {
    let (numbers, ask) = (ends.space(doubling)?, Ask::new([ends.source]).budget(budget));
    let search = neobi::Search::new(&numbers, [ends.source]).budget(budget);
    let ask = match doubling {
        1 => ask.path([ends.goal], Some(&ends.route(budget)?)),
        _ => ask.metric(Metric::IntegerCosts).path([ends.goal], search.weighted::<u64>().path_to(&ends.goal)?.as_ref()),
    };
    Ok(scenes::numbers(&numbers, &ask)?)
}

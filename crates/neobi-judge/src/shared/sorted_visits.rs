//! Visits that take the lowest neighbour first: 1260 and 24444.

use neobi::graph::{Direction, Graph};
use neobi_words::say;

use super::Network;
use crate::problem::Mistake;

/// The mistakes in building the adjacency lists, each printed by `output` from the graph that results.
pub fn mistakes(output: fn(&Network, &Graph) -> Option<String>) -> Vec<Mistake<Network>> {
    let building = |name: &str, advice, direction, arrange: fn(Graph) -> Graph| {
        Mistake::new(name, advice, move |network: &Network| output(network, &arrange(network.graph(direction).ok()?)))
    };
    vec![
        building("unsorted", say!("advice-neighbours-unsorted"), Direction::Undirected, |graph| graph),
        building("descending", say!("advice-neighbours-descending"), Direction::Undirected, |graph| {
            graph.sorted_by_key(std::cmp::Reverse)
        }),
        building("sorted-as-text", say!("advice-sorted-as-text"), Direction::Undirected, |graph| {
            graph.sorted_by_key(|vertex| vertex.to_string())
        }),
        building("one-way-edges", say!("advice-one-way-edges"), Direction::Directed, |graph| graph.sorted()),
    ]
}

//! The vertices farthest from vertex 1: 6118 and Programmers 49189.

use neobi::graph::Direction;
use neobi::{Budget, Search};
use neobi_words::say;

use super::Network;
use super::wrong_searches::depth_first;
use crate::problem::{Mistake, Solved, one_thread};

/// The greatest distance, and the vertices at it in ascending order.
pub type Far = (u32, Vec<u32>);

pub fn solve(network: &Network, direction: Direction, budget: &Budget) -> Solved<Far> {
    let farthest = Search::new(&network.graph(direction)?, [1]).budget(budget).farthest()?;
    Ok((farthest.distance, farthest.states))
}

/// What a wrong variant starts from.
pub fn right(network: &Network) -> Option<Far> {
    solve(network, Direction::Undirected, &one_thread()).ok()
}

/// The mistakes in finding the farthest vertices, each printed by `output`.
pub fn mistakes(output: fn(Far) -> String) -> Vec<Mistake<Network>> {
    vec![
        Mistake::new("one-way-edges", say!("advice-one-way-edges"), move |network| {
            solve(network, Direction::Directed, &one_thread()).ok().map(output)
        }),
        Mistake::new("depth-first", say!("advice-depth-first-distance"), move |network: &Network| {
            let graph = network.graph(Direction::Undirected).ok()?;
            let mut entered = depth_first(1, |vertex| graph.neighbours(vertex));
            entered.sort_unstable();
            let deepest = entered.iter().map(|&(_, depth)| depth).max()?;
            let vertices = entered.iter().filter(|&&(_, depth)| depth == deepest).map(|&(vertex, _)| vertex);
            Some(output((deepest as u32, vertices.collect())))
        }),
        Mistake::new("start-unmarked", say!("advice-start-unmarked"), move |network| {
            Some(output(match right(network)? {
                (1, _) => (2, vec![1]),
                (2, vertices) => (2, [vec![1], vertices].concat()),
                far => far,
            }))
        }),
    ]
}

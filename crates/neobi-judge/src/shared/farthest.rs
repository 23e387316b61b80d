//! The vertices farthest from vertex 1: 6118 and Programmers 49189.

use neobi::graph::Direction;
use neobi::{Budget, Search};

use super::flawed::depth_first;
use super::{Network, advice};
use crate::lang::say;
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
    let unmarked = say(
        "Vertex 1 is reached again from its neighbours and gets the distance 2. Mark it as visited before the search: \
         a distance of 0 cannot also mean \"not visited\".",
        "1번 정점을 이웃에서 다시 방문해 거리가 2로 덮어써집니다. 거리 0을 '방문하지 않음'으로 쓰지 말고, 탐색 전에 1번 정점부터 방문 표시해 주세요.",
    );
    vec![
        Mistake::new("one-way-edges", advice::one_way_edges(), move |network| {
            solve(network, Direction::Directed, &one_thread()).ok().map(output)
        }),
        Mistake::new("depth-first", advice::depth_first_distance(), move |network: &Network| {
            let graph = network.graph(Direction::Undirected).ok()?;
            let mut entered = depth_first(1, |vertex| graph.neighbours(vertex));
            entered.sort_unstable();
            let deepest = entered.iter().map(|&(_, depth)| depth).max()?;
            let vertices = entered.iter().filter(|&&(_, depth)| depth == deepest).map(|&(vertex, _)| vertex);
            Some(output((deepest as u32, vertices.collect())))
        }),
        Mistake::new("start-unmarked", unmarked, move |network| {
            Some(output(match right(network)? {
                (1, _) => (2, vec![1]),
                (2, vertices) => (2, [vec![1], vertices].concat()),
                far => far,
            }))
        }),
    ]
}

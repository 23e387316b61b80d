//! The vertices farthest from vertex 1: 6118 and Programmers 49189.

use neobi::graph::Direction;
use neobi::{Budget, Search};

use super::Network;
use crate::model::Slips;
use crate::problem::Solved;

/// The greatest distance, and the vertices at it in ascending order.
pub type Far = (u32, Vec<u32>);

pub fn solve(network: &Network, budget: &Budget) -> Solved<Far> {
    let farthest = Search::new(&network.graph(Direction::Undirected)?, [1]).budget(budget).farthest()?;
    Ok((farthest.distance, farthest.states))
}

/// The greatest distance, the vertex at it that a program picks, and how many are at it.
pub fn model(slips: &Slips<'_>, network: &Network) -> (i64, u32, i64) {
    let lists = slips.lists(network, Direction::Undirected);
    let found = slips.search([lists.source(1)]).by(|vertex| lists.neighbours(vertex));
    let mut reached: Vec<_> =
        lists.vertices().filter_map(|vertex| Some((vertex, found.distance_to(vertex)?))).collect();
    let choice = slips.one_of("advice-not-the-lowest", 3);
    if matches!(choice, Some(1 | 2)) {
        reached = found.visits().collect();
    }
    let keeps_count = slips.has("advice-count-not-restarted");
    let (mut greatest, mut picked, mut count) = (0, 1, 0);
    for (vertex, distance) in reached {
        if distance > greatest {
            (greatest, picked, count) = (distance, vertex, if keeps_count { count + 1 } else { 1 });
        } else if distance == greatest && distance > 0 {
            (picked, count) = (if matches!(choice, Some(0 | 1)) { vertex } else { picked }, count + 1);
        }
    }
    (greatest, picked, slips.count(count, "advice-counts-ties"))
}

/// The items that both problems share.
macro_rules! farthest_input {
    () => {
        const LARGEST: &[fn(&mut Rng) -> Self] = &[
            |rng| Self(Network::sized(rng, 20_000, 50_000, true)),
            |_| Self(Network::chain(20_000)),
            |rng| Self(Network::star(rng, 20_000)),
        ];

        network_input!();
        shows!();

        fn random(rng: &mut Rng, scale: Scale) -> Self {
            Self(Network::random(rng, scale, 2, true))
        }
    };
}
pub(crate) use farthest_input;

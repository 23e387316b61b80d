//! 11724: how many components an undirected graph has.

use super::prelude::*;
use crate::shared::components::{self, components_input};

/// An undirected graph.
pub struct Components(Network);

impl Problem for Components {
    const INFO: Info = Info::new("11724", "components", "problem-title-components").limits(3000, 512);
    const CORNERS: &[&str] = &["2 1/1 2", "2 1/2 1", "1 0", "2 0", "3 1/1 2", "3 1/2 3", "3 2/1 3/2 3", "4 2/1 4/2 3"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| {
            let edges = (1..=1000).flat_map(|to| (1..to).map(move |from| Edge::new(from, to, 0)));
            Self(Network::new(1000, edges).shuffled(rng))
        },
        |_| Self(Network::chain(1000)),
        |rng| Self(Network::sized(rng, 1000, 500, false)),
    ];

    components_input!(1, 1000);

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let network = Network::read_size(reader, 1..=1000)?;
        let pairs = network.vertices.saturating_mul(network.vertices - 1) / 2;
        network.read_counted(reader, 0..=pairs, &EdgeRules::plain(Rule::Forbidden, Rule::Forbidden)).map(Self)
    }

    fn print(&self) -> String {
        self.0.print_counted()
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        slips.fails_if("advice-no-edges", || self.0.edges.is_empty());
        let lists = slips.lists(&self.0, Direction::Undirected);
        components::count(slips, &slips.search(lists.vertices()).groups(|vertex| lists.neighbours(vertex)))
    }
}

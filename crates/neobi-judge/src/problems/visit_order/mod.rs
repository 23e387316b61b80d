//! 24444: each vertex's rank in a breadth-first visit, lowest neighbour first.

use super::prelude::*;

/// An undirected graph, and the vertex to start from.
pub struct VisitOrder(Network);

const RULES: EdgeRules = EdgeRules { loops: Rule::Forbidden, repeats: Rule::Forbidden, ascending: true, costs: None };

fn ranks(network: &Network, order: &[u32]) -> String {
    let mut ranks = vec![0; network.vertices];
    order.iter().zip(1..).for_each(|(&vertex, rank)| ranks[vertex as usize - 1] = rank);
    lines(ranks)
}

impl VisitOrder {
    fn tidy(rng: &mut Rng, mut network: Network) -> Self {
        network.edges.iter_mut().for_each(|edge| *edge = edge.ascending());
        let source = network.any_vertex(rng);
        Self(network.starting_at(source))
    }
}

impl Problem for VisitOrder {
    const INFO: Info =
        Info::new("24444", "visit-order", "problem-title-visit-order").limits(1000, 512).derived("view-why-places");
    const CORNERS: &[&str] = &[
        "5 1 1/1 2",
        "5 1 2/1 2",
        "5 1 5/1 2",
        "5 2 1/1 3/1 2",
        "5 2 2/2 3/1 3",
        "5 3 1/1 2/1 3/2 4",
        "10 2 1/1 2/1 10",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| {
            let network = Network::sized(rng, 100_000, 200_000, true);
            Self::tidy(rng, network)
        },
        |_| Self(Network::chain(100_000).starting_at(100_000)),
        |rng| Self(Network::star(rng, 100_000)),
    ];

    network_input!();
    shows!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        Network::read_size(reader, 5..=100_000)?
            .read_with_source(reader, 1..=200_000, "reader-start-r", &RULES)
            .map(Self)
    }

    fn print(&self) -> String {
        self.0.print_with_source()
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(ranks(&self.0, &self.0.breadth_first(budget)?))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let network = Network::random(rng, scale, 5, false);
        Self::tidy(rng, network)
    }

    fn long_to_read(rng: &mut Rng) -> Option<Self> {
        let Self(network) = Self::LARGEST[0](rng);
        let apart = network.edges.into_iter().filter(|edge| edge.to < 100_000);
        Some(Self(Network::new(100_000, apart).starting_at(100_000)))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let lists = slips.lists(&self.0, Direction::Undirected).sorted();
        let found = slips.search([lists.source(self.0.source)]).by(|vertex| lists.neighbours(vertex));
        if let Some(way) = slips.one_of("advice-prints-the-sequence", 2) {
            let zeros = std::iter::repeat_n(0, way * self.0.vertices);
            return lines(found.visits().map(|(vertex, _)| vertex).chain(zeros).take(self.0.vertices));
        }
        let (mut ranks, takes_depth) = (vec![0; self.0.vertices + 2], slips.has("advice-depth-for-rank"));
        for ((vertex, depth), rank) in found.visits().zip(1..) {
            ranks[vertex as usize] = slips.count(if takes_depth { depth + 1 } else { rank }, "advice-counts-ranks");
        }
        lines(lists.vertices().map(|vertex| ranks[vertex as usize]))
    }
}

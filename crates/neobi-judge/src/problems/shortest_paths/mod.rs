//! 1753: the cheapest cost from one vertex to every other.

use super::prelude::*;
use crate::shared::costs::{self, Costs};

/// A directed graph with costs, and the vertex to start from.
pub struct ShortestPaths(Network);

const RULES: EdgeRules =
    EdgeRules { loops: Rule::Forbidden, repeats: Rule::Allowed, ascending: false, costs: Some(1..=10) };

fn output(costs: Costs) -> String {
    lines(costs[1..].iter().map(|cost| cost.map_or_else(|| "INF".into(), |cost| cost.to_string())))
}

impl Problem for ShortestPaths {
    const INFO: Info = Info::new("1753", "shortest-paths", "problem-title-shortest-paths")
        .limits(1000, 256)
        .derived("view-why-distances");
    const CORNERS: &[&str] = &[
        "2 1/1/1 2 3",
        "2 1/2/1 2 3",
        "2 2/1/1 2 1/1 2 5",
        "2 2/1/1 2 5/1 2 1",
        "3 3/1/1 3 5/1 2 1/2 3 1",
        "4 4/1/1 2 9/1 3 1/3 2 1/2 4 1",
        "3 3/2/2 3 10/3 1 10/1 2 10",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Network::sized(rng, 20_000, 300_000, true).priced(rng, 1..=10)),
        |rng| Self(Network::chain(20_000).priced(rng, 10..=10)),
        // Each vertex leads to the next fifteen, so a search in the wrong order improves every cost over and over.
        |rng| {
            let hops =
                (1..20_000).flat_map(|from| (from + 1..=20_000.min(from + 15)).map(move |to| Edge::new(from, to, 0)));
            Self(Network::new(20_000, hops).priced(rng, 1..=10))
        },
        // As many edges in two layers, which any order searches quickly.
        |rng| {
            let leaves = (2..=16).flat_map(|hub| (17..=20_000).map(move |leaf| Edge::new(hub, leaf, 0)));
            Self(Network::new(20_000, (2..=16).map(|hub| Edge::new(1, hub, 0)).chain(leaves)).priced(rng, 1..=10))
        },
    ];

    shrinks!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let network = Network::read_size(reader, 1..=20_000)?;
        let edges = reader.count("reader-edges", 1..=300_000)?;
        reader.end_line()?;
        let source = network.read_vertex(reader, "reader-start-k")?;
        reader.end_line()?;
        network.starting_at(source).read_edges(reader, edges, &RULES).map(Self)
    }

    fn print(&self) -> String {
        format!("{} {}\n{}\n{}", self.0.vertices, self.0.edges.len(), self.0.source, self.0.print_edges_with_costs())
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        self.0.costs(Direction::Directed, budget).map(output)
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        const MAX_SHOWN: usize = 24;
        let graph = self.0.weighted_graph(Direction::Directed)?;
        let tree = Search::new(&graph, [self.0.source]).weighted::<u64>().budget(budget).tree()?;
        let routes = (1..=self.0.vertices as u32).filter_map(|vertex| tree.path_to(&vertex));
        let routes = routes.map(|path| format!("{} ({})", join(path.states(), " → "), path.distance()));
        let caption = say!("problem-cheapest-routes");
        Ok(text::captioned(caption, (self.0.vertices <= MAX_SHOWN).then(|| lines(routes))))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let network = costs::random(rng, scale).priced(rng, 1..=10);
        Self(Network { goal: network.source, ..network })
    }

    fn many_routes() -> Option<Self> {
        Some(Self(costs::at_unit_cost(Network::ladder()).starting_at(1)))
    }

    fn few_routes() -> Option<Self> {
        Some(Self(costs::at_unit_cost(Network::chain(99))))
    }

    fn long_to_read(rng: &mut Rng) -> Option<Self> {
        let network = Network::sized(rng, 1000, 300_000, false).priced(rng, 1..=10);
        Some(Self(Network { vertices: 1001, ..network }.starting_at(1001)))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let lists = slips.lists(&self.0, Direction::Directed);
        let found = slips.search([lists.source(self.0.source)]).by_cost(|vertex| lists.edges(vertex));
        lines(lists.vertices().map(|vertex| slips.answer(found.distance_to(vertex), "advice-counts-costs", "INF")))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        graphs::costs(&self.0, None, budget)
    }
}

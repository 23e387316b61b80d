//! 6118: the lowest of the vertices farthest from vertex 1, its distance, and how many there are.

use neobi::graph::Direction;

use super::prelude::*;
use crate::shared::farthest::{self, Far};

/// A connected, undirected graph.
pub struct Barns(pub Network);

const RULES: EdgeRules =
    EdgeRules { loops: Rule::Forbidden, repeats: Rule::Unspecified, ascending: false, costs: None };

fn output((distance, vertices): Far) -> String {
    format!("{} {distance} {}\n", vertices[0], vertices.len())
}

impl Problem for Barns {
    const INFO: Info = Info::new("6118", "barns", "problem-title-barns").limits(1000, 256);
    const CORNERS: &[&str] =
        &["2 1/1 2", "2 1/2 1", "3 2/1 3/1 2", "3 3/1 2/2 3/3 1", "3 2/1 3/3 2", "5 4/1 2/1 3/2 5/3 4"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Network::sized(rng, 20_000, 50_000, true)),
        |_| Self(Network::chain(20_000)),
        |rng| Self(Network::star(rng, 20_000)),
    ];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let network = Network::read_size(reader, 2..=20_000)?;
        let place = reader.last();
        let edges = reader.count("reader-edges", 1..=50_000)?;
        reader.end_line()?;
        let network = network.read_edges(reader, edges, &RULES)?;
        reader.refuse_if(place, || !network.is_connected(), "reader-barn-unreachable")?;
        Ok(Self(network))
    }

    fn print(&self) -> String {
        format!("{} {}\n{}", self.0.vertices, self.0.edges.len(), self.0.print_edges())
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        farthest::solve(&self.0, Direction::Undirected, budget).map(output)
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        self.0.layers(budget)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        Self(Network::random(rng, scale, 2, true))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Network::ladder().starting_at(1)))
    }

    fn few_routes() -> Option<Self> {
        Some(Self(Network::chain(99)))
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        Box::new(self.0.smaller().map(Self))
    }

    fn size(&self) -> usize {
        self.0.size()
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        // Each of these is given the farthest vertices in the order of a search that does not sort its lists.
        let choosing = |name: &str, choose: fn(&[u32]) -> Option<&u32>| {
            Mistake::new(name, say!("advice-not-the-lowest-barn"), move |network: &Network| {
                let (distance, vertices) = farthest::right(network)?;
                let order = Search::new(&network.graph(Direction::Undirected).ok()?, [1]).order().ok()?;
                Some(format!("{} {distance} {}\n", choose(&order[order.len() - vertices.len()..])?, vertices.len()))
            })
        };
        let mut mistakes = farthest::mistakes(output);
        mistakes.extend([
            choosing("first-found", <[u32]>::first),
            choosing("last-found", <[u32]>::last),
            choosing("highest", |found| found.iter().max()),
            Mistake::new("counts-barns", say!("advice-counts-from-one"), |network| {
                farthest::right(network).map(|(distance, vertices)| output((distance + 1, vertices)))
            }),
        ]);
        lift(mistakes, |barns: &Self| &barns.0)
    }
}

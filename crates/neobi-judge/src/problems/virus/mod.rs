//! 2606: how many other computers are connected to computer 1.

use std::collections::HashSet;

use super::prelude::*;

/// An undirected graph.
pub struct Virus(Network);

const RULES: EdgeRules = EdgeRules::plain(Rule::Unspecified, Rule::Unspecified);

impl Virus {
    /// How many are infected by going through the edges once.
    fn in_one_pass(&self) -> usize {
        let mut infected = HashSet::from([1]);
        for edge in &self.0.edges {
            if infected.contains(&edge.from) || infected.contains(&edge.to) {
                infected.extend([edge.from, edge.to]);
            }
        }
        infected.len()
    }
}

impl Problem for Virus {
    const INFO: Info =
        Info::new("2606", "virus", "problem-title-virus").limits(1000, 128).derived("view-why-without-start");
    const CORNERS: &[&str] = &["2/1/1 2", "2/1/2 1", "3/1/2 3", "3/2/2 3/1 2", "3/3/1 2/2 3/3 1", "4/2/1 4/2 3"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Network::sized(rng, 100, 4950, true)),
        |_| Self(Network::chain(100)),
        |rng| Self(Network::sized(rng, 100, 90, false)),
    ];

    network_input!();
    shows!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let network = Network::read_size(reader, 1..=100)?;
        reader.end_line()?;
        let edges = reader.count("reader-edges", 0..=i32::MAX as usize)?;
        reader.warn_if(reader.last(), || edges == 0, "reader-no-edge");
        reader.end_line()?;
        network.read_edges(reader, edges, &RULES).map(Self)
    }

    fn print(&self) -> String {
        format!("{}\n{}\n{}", self.0.vertices, self.0.edges.len(), self.0.print_edges())
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        Self(Network::random(rng, scale, 2, false))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let lists = slips.lists(&self.0, Direction::Undirected);
        let found = slips.search([lists.source(1)]).by(|computer| lists.neighbours(computer));
        let infected = if slips.has("advice-one-pass") {
            self.in_one_pass()
        } else if slips.habit("count", 2) == 0 {
            lists.vertices().filter(|&computer| found.distance_to(computer).is_some()).count()
        } else {
            found.visits().count()
        };
        line(slips.count(infected as i64 - 1, "advice-counts-the-others"))
    }
}

//! 2606: how many other computers are connected to computer 1.

use neobi::graph::Direction;

use super::prelude::*;
use crate::shared::wrong_searches::marking_on_pop;

/// An undirected graph.
pub struct Virus(pub Network);

const RULES: EdgeRules =
    EdgeRules { loops: Rule::Unspecified, repeats: Rule::Unspecified, ascending: false, costs: None };

impl Virus {
    fn infected(&self, direction: Direction, steps: u32, budget: &Budget) -> Solved<u64> {
        let layers = Search::new(&self.0.graph(direction)?, [1]).max_depth(steps).budget(budget).layer_sizes()?;
        Ok(layers[1..].iter().sum())
    }
}

impl Problem for Virus {
    const INFO: Info = Info::new("2606", "virus", "problem-title-virus").limits(1000, 128);
    const CORNERS: &[&str] = &["2/1/1 2", "2/1/2 1", "3/1/2 3", "3/2/2 3/1 2", "3/3/1 2/2 3/3 1", "4/2/1 4/2 3"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Network::sized(rng, 100, 4950, true)),
        |_| Self(Network::chain(100)),
        |rng| Self(Network::sized(rng, 100, 90, false)),
    ];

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

    fn solve(&self, budget: &Budget) -> Solved<String> {
        self.infected(Direction::Undirected, u32::MAX, budget).map(line)
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        self.0.layers(budget)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        Self(Network::random(rng, scale, 2, false))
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
        let infected = |virus: &Self, direction, steps| virus.infected(direction, steps, &one_thread()).ok();
        vec![
            Mistake::new("counts-the-first", say!("advice-counts-the-first-computer"), move |virus| {
                Some(line(infected(virus, Direction::Undirected, u32::MAX)? + 1))
            }),
            Mistake::new("first-unmarked", say!("advice-counts-the-first-computer"), move |virus| {
                infected(virus, Direction::Undirected, u32::MAX).map(|others| line(others + u64::from(others > 0)))
            }),
            Mistake::new("one-way-edges", say!("advice-one-way-edges"), move |virus| {
                infected(virus, Direction::Directed, u32::MAX).map(line)
            }),
            Mistake::new("neighbours-only", say!("advice-neighbours-only"), move |virus| {
                infected(virus, Direction::Undirected, 1).map(line)
            }),
            Mistake::new("one-pass", say!("advice-one-pass"), |virus: &Self| {
                let mut infected = std::collections::HashSet::from([1]);
                for edge in &virus.0.edges {
                    if infected.contains(&edge.from) || infected.contains(&edge.to) {
                        infected.extend([edge.from, edge.to]);
                    }
                }
                Some(line(infected.len() - 1))
            }),
            Mistake::new("marks-on-pop", say!("advice-marks-on-pop"), |Self(network): &Self| {
                let graph = network.graph(Direction::Undirected).ok()?;
                Some(line(marking_on_pop(1, |vertex| graph.neighbours(vertex))?.len() - 1))
            }),
            Mistake::only_when("isolated-start", say!("advice-isolated-start"), |virus: &Self| {
                virus.0.source_is_isolated()
            }),
        ]
    }
}

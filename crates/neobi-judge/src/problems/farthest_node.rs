//! Programmers 49189: how many vertices are farthest from vertex 1.

use std::collections::HashSet;

use neobi::graph::Direction;

use super::prelude::*;
use crate::problem::Argument;
use crate::shared::farthest;

/// An undirected graph.
pub struct FarthestNode(pub Network);

const RULES: EdgeRules = EdgeRules { loops: Rule::Unsettled, repeats: Rule::Unsettled, ascending: false, costs: None };

impl Problem for FarthestNode {
    const INFO: Info = Info::new("programmers-49189", "farthest-node", "가장 먼 노드", "Farthest Node")
        .function(&[Argument::Integer, Argument::Table]);
    const CORNERS: &[&str] =
        &["2/[[1,2]]", "3/[[2,1],[3,1]]", "3/[[1,2],[2,3]]", "3/[[1,2],[2,3],[3,1]]", "4/[[1,2],[2,3],[2,4]]"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Network::sized(rng, 20_000, 50_000, true)),
        |_| Self(Network::chain(20_000)),
        |rng| Self(Network::star(rng, 20_000)),
    ];

    fn read(reader: &mut Reader<'_>) -> Read<Self> {
        let mut network = Network::read_size(reader, 2..=20_000)?;
        reader.end_line()?;
        if !reader.is_strict() {
            // The judge's console shows both arguments on one line.
            reader.separate();
            reader.symbol(b",");
        }
        let mut known = HashSet::new();
        let edges = reader.array("the list of edges", |reader| {
            let [from, to] = reader.array("an edge", |reader| network.read_vertex(reader, "a vertex"))?[..] else {
                return Err(reader.error("an edge must be a pair of vertices, as in [1,2]"));
            };
            let edge = Edge { from, to, cost: 0 };
            RULES.check(reader, edge, &mut known).map(|()| edge)
        })?;
        reader.promise(reader.last(), || edges.len() > 50_000, "the number of edges must be from 1 to 50,000")?;
        network.edges = edges;
        reader.doubt(reader.last(), || !network.is_connected(), "a vertex that cannot be reached");
        reader.end_line()?;
        Ok(Self(network))
    }

    fn print(&self) -> String {
        format!(
            "{}\n[{}]\n",
            self.0.vertices,
            join(self.0.edges.iter().map(|edge| format!("[{},{}]", edge.from, edge.to)), ",")
        )
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(farthest::solve(&self.0, Direction::Undirected, budget)?.1.len()))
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

    fn smaller(&self) -> Steps<'_, Self> {
        Box::new(self.0.smaller().map(Self))
    }

    fn size(&self) -> usize {
        self.0.size()
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        let mut mistakes = farthest::mistakes(|(_, vertices)| line(vertices.len()));
        mistakes.push(Mistake::new(
            "returns-the-distance",
            say(
                "The greatest distance is being returned. The answer is how many nodes are at that distance.",
                "가장 먼 거리 자체를 반환하고 있습니다. 그 거리에 있는 노드의 개수를 반환해 주세요.",
            ),
            |network| farthest::right(network).map(|(distance, _)| line(distance)),
        ));
        lift(mistakes, |problem: &Self| &problem.0)
    }
}

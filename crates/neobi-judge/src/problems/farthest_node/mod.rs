//! Programmers 49189: how many vertices are farthest from vertex 1.

use std::collections::HashSet;

use super::prelude::*;
use crate::shared::farthest::{self, farthest_input};

/// An undirected graph.
pub struct FarthestNode(Network);

const RULES: EdgeRules = EdgeRules::plain(Rule::Unspecified, Rule::Unspecified);

impl Problem for FarthestNode {
    const INFO: Info = Info::new("programmers-49189", "farthest-node", "problem-title-farthest-node")
        .function("int solution(int n, int[][] edge)")
        .derived("view-why-last-layer-size");
    const CORNERS: &[&str] =
        &["2/[[1,2]]", "3/[[2,1],[3,1]]", "3/[[1,2],[2,3]]", "3/[[1,2],[2,3],[3,1]]", "4/[[1,2],[2,3],[2,4]]"];

    farthest_input!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let mut network = json::argument(reader, "n", |reader| Network::read_size(reader, 2..=20_000))?;
        let mut known = HashSet::new();
        let edge = |reader: &mut Reader<'_>| {
            let ends = reader.array("reader-edge", |reader| network.read_vertex(reader, "reader-vertex"))?;
            let [from, to] = ends[..] else { return Err(reader.error(say!("reader-edge-not-a-pair"))) };
            let edge = Edge { from, to, cost: 0 };
            RULES.check(reader, edge, &mut known).map(|()| edge)
        };
        network.edges = json::argument(reader, "edge", |reader| reader.array("reader-edge-list", edge))?;
        reader.refuse_if(reader.last(), || network.edges.len() > 50_000, "reader-too-many-edges")?;
        reader.warn_if(reader.last(), || !network.is_connected(), "reader-vertex-unreachable");
        Ok(Self(network))
    }

    fn print(&self) -> String {
        line(self.0.vertices) + &line(json::list(self.0.edges.iter().map(|edge| json::list([edge.from, edge.to]))))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(farthest::solve(&self.0, budget)?.1.len()))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let (distance, _, count) = farthest::model(slips, &self.0);
        line(if slips.has("advice-returns-the-distance") { distance } else { count })
    }
}

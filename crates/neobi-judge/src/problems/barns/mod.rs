//! 6118: the lowest of the vertices farthest from vertex 1, its distance, and how many there are.

use super::prelude::*;
use crate::shared::farthest::{self, farthest_input};

/// A connected, undirected graph.
pub struct Barns(Network);

const RULES: EdgeRules = EdgeRules::plain(Rule::Forbidden, Rule::Unspecified);

impl Problem for Barns {
    const INFO: Info = Info::new("6118", "barns", "problem-title-barns").limits(1000, 256).derived("view-why-farthest");
    const CORNERS: &[&str] =
        &["2 1/1 2", "2 1/2 1", "3 2/1 3/1 2", "3 3/1 2/2 3/3 1", "3 2/1 3/3 2", "5 4/1 2/1 3/2 5/3 4"];

    farthest_input!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let network = Network::read_size(reader, 2..=20_000)?;
        let place = reader.last();
        let network = network.read_counted(reader, 1..=50_000, &RULES)?;
        reader.refuse_if(place, || !network.is_connected(), "reader-barn-unreachable")?;
        Ok(Self(network))
    }

    fn print(&self) -> String {
        self.0.print_counted()
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        let (distance, vertices) = farthest::solve(&self.0, budget)?;
        Ok(format!("{} {distance} {}\n", vertices[0], vertices.len()))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let (distance, vertex, count) = farthest::model(slips, &self.0);
        let vertex = slips.count(vertex.into(), "advice-numbered-from-one");
        format!("{vertex} {} {count}\n", slips.count(distance, "advice-counts-moves"))
    }
}

//! Graphs given as `n m` and a line for each edge, one-way edges, and trees.

use std::ops::RangeInclusive;

use neobi::Budget;
use neobi::graph::{Direction, Graph};

use super::{Edge, EdgeRules, Network, Rule};
use crate::problem::{MessageId, Parsed, Reader, Scale, Solved};
use crate::random::Rng;

impl EdgeRules {
    /// Edges without costs, with either end first.
    pub const fn plain(loops: Rule, repeats: Rule) -> Self {
        Self { loops, repeats, ascending: false, costs: None }
    }
}

impl Edge {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

impl Network {
    /// Reads the number of edges, the end of its line, and the edges.
    pub fn read_counted(
        self,
        reader: &mut Reader<'_>,
        limits: RangeInclusive<usize>,
        rules: &EdgeRules,
    ) -> Parsed<Self> {
        let count = reader.count("reader-edges", limits)?;
        reader.end_line()?;
        self.read_edges(reader, count, rules)
    }

    /// Reads the number of edges, the source, the end of their line, and the edges.
    pub fn read_with_source(
        self,
        reader: &mut Reader<'_>,
        limits: RangeInclusive<usize>,
        source: MessageId,
        rules: &EdgeRules,
    ) -> Parsed<Self> {
        let (count, source) = (reader.count("reader-edges", limits)?, self.read_vertex(reader, source)?);
        reader.end_line()?;
        self.starting_at(source).read_edges(reader, count, rules)
    }

    pub fn print_with_source(&self) -> String {
        format!("{} {} {}\n{}", self.vertices, self.edges.len(), self.source, self.print_edges())
    }

    pub fn print_counted(&self) -> String {
        format!("{} {}\n{}", self.vertices, self.edges.len(), self.print_edges())
    }

    /// Warns of a one-way edge that is listed twice. Two opposed edges are not that.
    pub fn warn_of_repeats(self, reader: &mut Reader<'_>) -> Self {
        let has_repeat = || {
            let mut ends: Vec<_> =
                self.edges.iter().map(|edge| u64::from(edge.from) << 32 | u64::from(edge.to)).collect();
            ends.sort_unstable();
            ends.windows(2).any(|pair| pair[0] == pair[1])
        };
        reader.warn_if(reader.last(), has_repeat, "reader-repeated-edge");
        self
    }

    /// The graph with its vertices numbered from 0, so that none is unused.
    pub fn graph_from_zero(&self, direction: Direction) -> Solved<Graph> {
        let edges = self.edges.iter().map(|edge| (edge.from - 1, edge.to - 1));
        Ok(Graph::from_edges(self.vertices, edges, direction)?)
    }

    pub fn component_count(&self, budget: &Budget) -> Solved<usize> {
        Ok(self.graph_from_zero(Direction::Undirected)?.components(budget)?.count())
    }

    /// Random one-way edges, some of them opposed.
    pub fn one_way(rng: &mut Rng, scale: Scale) -> Self {
        let mut network = Self::random(rng, scale, 2, false);
        let opposed: Vec<_> = network.edges.iter().filter(|_| rng.u8(..5) == 0).map(|edge| edge.reversed()).collect();
        network.edges.extend(opposed);
        rng.shuffle(&mut network.edges);
        network
    }

    /// A random tree. Each edge leads away from one root.
    pub fn tree(rng: &mut Rng, vertices: usize) -> Self {
        Self::sized(rng, vertices, vertices - 1, true)
    }

    /// The same edges in a random order, with either end first.
    pub fn shuffled(mut self, rng: &mut Rng) -> Self {
        self.edges.iter_mut().for_each(|edge| *edge = if rng.bool() { edge.reversed() } else { *edge });
        rng.shuffle(&mut self.edges);
        self
    }
}

/// The items that problems on one [`Network`] share.
macro_rules! network_input {
    () => {
        shrinks!();

        fn many_routes() -> Option<Self> {
            Some(Self(Network::ladder().starting_at(1)))
        }

        fn few_routes() -> Option<Self> {
            Some(Self(Network::chain(99)))
        }
    };
}
pub(crate) use network_input;

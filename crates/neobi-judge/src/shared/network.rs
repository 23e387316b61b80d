//! A graph, as a problem gives it.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use neobi::graph::{Direction, Graph};
use neobi::{Budget, Search};
use neobi_words::{Message, say};

use super::shrink::{lower, spans, without};
use super::text::{lines, numbered};
use crate::problem::{Candidates, Explanation, MessageId, Parsed, Reader, Scale, Solved, one_thread};
use crate::random::Rng;

/// A short input can declare any count of vertices, so even a lenient reading limits it.
const MAX_VERTICES: usize = 10_000_000;

/// An edge between vertices numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    /// 0 in a problem without costs.
    pub cost: u32,
}

/// Vertices numbered from 1, and the edges in input order.
#[derive(Clone, Debug)]
pub struct Network {
    /// How many vertices there are.
    pub vertices: usize,
    /// The edges.
    pub edges: Vec<Edge>,
    /// Where the search starts.
    pub source: u32,
    /// Where it ends: the source again, in a problem without a goal.
    pub goal: u32,
}

/// What a statement says of loops, or of repeated edges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Allowed,
    Unspecified,
    Forbidden,
}

pub struct EdgeRules {
    pub loops: Rule,
    pub repeats: Rule,
    /// Whether the lower vertex must come first.
    pub ascending: bool,
    pub costs: Option<RangeInclusive<usize>>,
}

impl Edge {
    pub fn new(from: usize, to: usize, cost: u32) -> Self {
        Self { from: from as u32, to: to as u32, cost }
    }

    /// The same edge with its lower vertex first.
    pub fn ascending(self) -> Self {
        Self { from: self.from.min(self.to), to: self.from.max(self.to), ..self }
    }
}

impl Network {
    /// A network searched from vertex 1.
    pub fn new(vertices: usize, edges: impl IntoIterator<Item = Edge>) -> Self {
        Self { vertices, edges: edges.into_iter().collect(), source: 1, goal: 1 }
    }

    pub fn starting_at(self, source: u32) -> Self {
        Self { source, goal: source, ..self }
    }

    /// Reads the number of vertices.
    pub fn read_size(reader: &mut Reader<'_>, limits: RangeInclusive<usize>) -> Parsed<Self> {
        Ok(Self::new(reader.limited("reader-vertices", limits, 1..=MAX_VERTICES)?, []))
    }

    pub fn read_vertex(&self, reader: &mut Reader<'_>, what: MessageId) -> Parsed<u32> {
        Ok(reader.number(what, 1..=self.vertices)? as u32)
    }

    /// Reads `count` edges, one to a line.
    pub fn read_edges(mut self, reader: &mut Reader<'_>, count: usize, rules: &EdgeRules) -> Parsed<Self> {
        let mut known = HashSet::new();
        for index in 0..count {
            if reader.at_end() {
                return Err(reader.unexpected(say!("reader-nth-edge", number = index + 1, count)));
            }
            let (from, to) = (self.read_vertex(reader, "reader-vertex")?, self.read_vertex(reader, "reader-vertex")?);
            let mut edge = Edge { from, to, cost: 0 };
            rules.check(reader, edge, &mut known)?;
            if let Some(costs) = rules.costs.clone() {
                edge.cost = reader.limited("reader-cost", costs, 0..=u32::MAX as usize)? as u32;
            }
            reader.end_line()?;
            self.edges.push(edge);
        }
        Ok(self)
    }

    pub fn print_edges(&self) -> String {
        lines(self.edges.iter().map(|edge| format!("{} {}", edge.from, edge.to)))
    }

    /// The graph to search, without costs. Vertices keep their numbers, so vertex 0 is unused.
    pub fn graph(&self, direction: Direction) -> Solved<Graph> {
        Ok(Graph::from_edges(self.vertices + 1, self.edges.iter().map(|edge| (edge.from, edge.to)), direction)?)
    }

    /// The vertices in the order of a queue search that takes the lowest neighbour first.
    pub fn breadth_first(&self, budget: &Budget) -> Solved<Vec<u32>> {
        Ok(Search::new(&self.graph(Direction::Undirected)?.sorted(), [self.source]).budget(budget).order()?)
    }

    pub fn is_connected(&self) -> bool {
        self.breadth_first(&one_thread()).is_ok_and(|order| order.len() == self.vertices)
    }

    /// The vertices at each distance from the source, in the order of [`breadth_first`](Self::breadth_first).
    pub fn layers(&self, direction: Direction, budget: &Budget) -> Solved<Option<Explanation>> {
        let graph = self.graph(direction)?.sorted();
        let search = Search::new(&graph, [self.source]).budget(budget);
        let (distances, order) = (search.distances()?, search.order()?);
        let layers = order.chunk_by(|a, b| distances.get(a) == distances.get(b)).enumerate();
        Ok(Some(Explanation { caption: say!("problem-layers"), body: numbered(layers) }))
    }

    /// Its [`layers`](Self::layers), along edges that go both ways.
    pub fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        self.layers(Direction::Undirected, budget)
    }

    /// Random edges without loops or repeats, a quarter to twice as many as vertices, on top of a tree if `connected`.
    pub fn random(rng: &mut Rng, scale: Scale, least: usize, connected: bool) -> Self {
        let vertices = scale.pick(rng, least, usize::MAX) + if scale == Scale::Small { rng.usize(..3) } else { 0 };
        let extra = rng.usize(if connected { 0..=vertices } else { vertices / 4 + 1..=vertices * 2 });
        Self::sized(rng, vertices, extra + if connected { vertices - 1 } else { 0 }, connected)
    }

    /// As many random edges as asked for and as fit, without loops or repeats.
    pub fn sized(rng: &mut Rng, vertices: usize, edges: usize, connected: bool) -> Self {
        let mut order: Vec<_> = (1..=vertices).collect();
        rng.shuffle(&mut order);
        let tree = (1..if connected { vertices } else { 0 })
            .map(|index| Edge::new(order[rng.usize(..index)], order[index], 0));
        let tree: Vec<_> = tree.collect();
        let others = std::iter::repeat_with(|| Edge::new(rng.usize(1..=vertices), rng.usize(1..=vertices), 0));
        let mut known = HashSet::new();
        let fresh =
            tree.into_iter().chain(others).filter(|edge| edge.from != edge.to && known.insert(edge.ascending()));
        // The square of 100,000 does not fit a browser's `usize`.
        let mut network = Self::new(vertices, fresh.take(edges.min(vertices.saturating_mul(vertices - 1) / 2)));
        rng.shuffle(&mut network.edges);
        network
    }

    pub fn any_vertex(&self, rng: &mut Rng) -> u32 {
        rng.u32(1..=self.vertices as u32)
    }

    /// One path through all the vertices.
    pub fn chain(vertices: usize) -> Self {
        Self::new(vertices, (1..vertices).map(|from| Edge::new(from, from + 1, 0)))
    }

    /// Vertex 1 joined to every other, in a random order.
    pub fn star(rng: &mut Rng, vertices: usize) -> Self {
        let mut star = Self::new(vertices, (2..=vertices).map(|leaf| Edge::new(1, leaf, 0)));
        rng.shuffle(&mut star.edges);
        star
    }

    /// Layers of two vertices, each joined to both of the next, so that every layer doubles the shortest routes.
    pub fn ladder() -> Self {
        let rungs = (2..=98).step_by(2).flat_map(|low: usize| {
            (low.saturating_sub(2).max(1)..low)
                .flat_map(move |from| [Edge::new(from, low, 0), Edge::new(from, low + 1, 0)])
        });
        Self { goal: 99, ..Self::new(99, rungs) }
    }

    pub fn size(&self) -> usize {
        self.vertices + self.edges.len()
    }

    /// The network with each vertex given a new number, or dropped with its edges. `None` if an end would be dropped.
    fn renumbered(&self, vertices: usize, number: impl Fn(u32) -> Option<u32>) -> Option<Self> {
        let edges =
            self.edges.iter().filter_map(|edge| Some(Edge { from: number(edge.from)?, to: number(edge.to)?, ..*edge }));
        let edges = edges.filter(|edge| edge.from != edge.to).collect();
        Some(Self { vertices, edges, source: number(self.source)?, goal: number(self.goal)? })
    }

    /// The network with fewer vertices or edges, with an edge contracted, or with lower costs.
    pub fn smaller(&self) -> Candidates<'_, Self> {
        let fewer_vertices = spans(self.vertices).filter_map(|span| {
            let (first, past) = (span.start as u32 + 1, span.end as u32 + 1);
            let number = |vertex: u32| {
                if vertex < first { Some(vertex) } else { vertex.checked_sub(past).map(|rest| first + rest) }
            };
            self.renumbered(self.vertices - span.len(), number)
        });
        let with_edges = |edges| Self { edges, ..*self };
        let fewer_edges = spans(self.edges.len()).map(move |span| with_edges(without(&self.edges, span)));
        let contracted =
            self.edges.iter().map(|edge| edge.ascending()).filter_map(|Edge { from: kept, to: gone, .. }| {
                self.renumbered(self.vertices - 1, |vertex| {
                    Some(if vertex == gone { kept } else { vertex - u32::from(vertex > gone) })
                })
            });
        let cheaper = (0..self.edges.len()).flat_map(move |index| {
            lower(self.edges[index].cost as usize).map(move |cost| {
                let mut edges = self.edges.clone();
                edges[index].cost = cost as u32;
                with_edges(edges)
            })
        });
        Box::new(fewer_vertices.chain(fewer_edges).chain(contracted).chain(cheaper))
    }
}

impl EdgeRules {
    /// Checks the edge just read against the rules. `known` has the edges before it.
    pub fn check(&self, reader: &mut Reader<'_>, edge: Edge, known: &mut HashSet<Edge>) -> Parsed<()> {
        if !reader.is_strict() {
            return Ok(());
        }
        let repeated = self.repeats != Rule::Allowed && !known.insert(edge.ascending());
        let found =
            [(self.loops, edge.from == edge.to, "reader-self-loop"), (self.repeats, repeated, "reader-repeated-edge")];
        for (rule, _, what) in found.into_iter().filter(|&(_, found, _)| found) {
            if rule == Rule::Forbidden {
                return Err(reader.error(say!("reader-forbidden", what = Message::new(what))));
            }
            reader.warn_if(reader.last(), || rule == Rule::Unspecified, what);
        }
        reader.refuse_if(reader.last(), || self.ascending && edge.from > edge.to, "reader-edge-descending")
    }
}

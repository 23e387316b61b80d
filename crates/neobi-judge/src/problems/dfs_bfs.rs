//! 1260: the depth-first and the breadth-first order of a graph, lowest neighbour first.

use neobi::graph::{Direction, Graph};

use super::prelude::*;
use crate::shared::sorted_visits;
use crate::shared::wrong_searches::{depth_first, marking_on_pop};

/// An undirected graph, and the vertex to start from.
pub struct DfsBfs(pub Network);

const RULES: EdgeRules = EdgeRules { loops: Rule::Unspecified, repeats: Rule::Allowed, ascending: false, costs: None };

/// The vertices in the order in which a recursive search enters them.
pub fn depth_first_order(graph: &Graph, source: u32) -> Vec<u32> {
    depth_first(source, |vertex| graph.neighbours(vertex)).into_iter().map(|(vertex, _)| vertex).collect()
}

fn output(orders: [Vec<u32>; 2]) -> String {
    lines(orders.map(|order| join(order, " ")))
}

fn both_orders(graph: &Graph, source: u32, budget: &Budget) -> Solved<String> {
    Ok(output([depth_first_order(graph, source), Search::new(graph, [source]).budget(budget).order()?]))
}

impl DfsBfs {
    /// The output of a program whose depth-first half is `walk`, over the sorted graph.
    fn walking(&self, walk: impl Fn(&Graph, u32) -> Vec<u32>) -> Option<String> {
        let graph = self.0.graph(Direction::Undirected).ok()?.sorted();
        Some(output([walk(&graph, self.0.source), self.0.breadth_first(&one_thread()).ok()?]))
    }
}

impl Problem for DfsBfs {
    const INFO: Info = Info::new("1260", "dfs-bfs", "problem-title-dfs-bfs").limits(2000, 128);
    const CORNERS: &[&str] = &[
        "2 1 1/1 2",
        "2 1 2/1 2",
        "3 1 3/1 2",
        "3 2 1/1 3/1 2",
        "2 2 1/1 2/2 1",
        "4 4 1/1 2/1 3/1 4/2 4",
        "4 3 1/1 2/1 3/2 4",
        "10 2 1/1 2/1 10",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self(Network::chain(1000)),
        |rng| Self(Network::sized(rng, 1000, 10_000, true).starting_at(1000)),
        |rng| Self(Network::sized(rng, 1000, 900, false).starting_at(500)),
    ];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let network = Network::read_size(reader, 1..=1000)?;
        let edges = reader.count("reader-edges", 1..=10_000)?;
        let source = network.read_vertex(reader, "reader-start-v")?;
        reader.end_line()?;
        network.starting_at(source).read_edges(reader, edges, &RULES).map(Self)
    }

    fn print(&self) -> String {
        format!("{} {} {}\n{}", self.0.vertices, self.0.edges.len(), self.0.source, self.0.print_edges())
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        both_orders(&self.0.graph(Direction::Undirected)?.sorted(), self.0.source, budget)
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        self.0.layers(budget)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let mut network = Network::random(rng, scale, 2, false);
        if rng.u8(..4) == 0 {
            network.edges.push(network.edges[0].ascending());
        }
        let source = network.any_vertex(rng);
        Self(network.starting_at(source))
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        Box::new(self.0.smaller().map(Self))
    }

    fn size(&self) -> usize {
        self.0.size()
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        let walks = sorted_visits::mistakes(|network, graph| both_orders(graph, network.source, &one_thread()).ok());
        let mut mistakes = lift(walks, |problem: &Self| &problem.0);
        mistakes.extend([
            Mistake::new("stack-marks-on-push", say!("advice-stack-marks-on-push"), |problem: &Self| {
                problem.walking(stack_marking_on_push)
            }),
            Mistake::new("stack-takes-the-highest", say!("advice-stack-takes-the-highest"), |problem: &Self| {
                problem.walking(|graph, source| depth_first_order(&graph.sorted_by_key(std::cmp::Reverse), source))
            }),
            Mistake::new("marks-not-cleared", say!("advice-marks-not-cleared"), |problem: &Self| {
                Some(lines([problem.output()?.lines().next()?, &problem.0.source.to_string()]))
            }),
            Mistake::new("marks-on-pop", say!("advice-marks-on-pop"), |Self(network): &Self| {
                let graph = network.graph(Direction::Undirected).ok()?.sorted();
                let popped = marking_on_pop(network.source, |vertex| graph.neighbours(vertex))?;
                Some(output([depth_first_order(&graph, network.source), popped]))
            }),
            Mistake::only_when("isolated-start", say!("advice-isolated-start"), |problem: &Self| {
                problem.0.source_is_isolated()
            }),
        ]);
        mistakes
    }
}

fn stack_marking_on_push(graph: &Graph, source: u32) -> Vec<u32> {
    let (mut order, mut stack, mut marked) = (Vec::new(), vec![source], std::collections::HashSet::from([source]));
    while let Some(vertex) = stack.pop() {
        order.push(vertex);
        let fresh: Vec<_> = graph.neighbours(vertex).filter(|&next| marked.insert(next)).collect();
        stack.extend(fresh.into_iter().rev());
    }
    order
}

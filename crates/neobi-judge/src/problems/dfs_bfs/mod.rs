//! 1260: the depth-first and the breadth-first order of a graph, lowest neighbour first.

use std::collections::HashSet;

use super::prelude::*;
use crate::model::Lists;

/// An undirected graph, and the vertex to start from.
pub struct DfsBfs(Network);

const RULES: EdgeRules = EdgeRules::plain(Rule::Unspecified, Rule::Allowed);

/// The vertices in the order in which a recursive search enters them, given those that are `seen` at first.
fn depth_first<I: Iterator<Item = u32>>(source: u32, mut seen: HashSet<u32>, next: impl Fn(u32) -> I) -> Vec<u32> {
    let (mut entered, mut calls) = (vec![source], vec![next(source)]);
    while let Some(call) = calls.last_mut() {
        match call.find(|&vertex| seen.insert(vertex)) {
            Some(vertex) => {
                entered.push(vertex);
                calls.push(next(vertex));
            }
            None => drop(calls.pop()),
        }
    }
    entered
}

fn depth_first_model(slips: &Slips<'_>, lists: &Lists<'_>, source: u32) -> Vec<u32> {
    let backwards = |vertex| Vec::from_iter(lists.neighbours(vertex)).into_iter().rev();
    if slips.has("advice-stack-marks-on-push") {
        let (mut order, mut stack, mut marked) = (Vec::new(), vec![source], HashSet::from([source]));
        while let Some(vertex) = stack.pop() {
            order.push(vertex);
            stack.extend(backwards(vertex).filter(|&next| marked.insert(next)));
        }
        return order;
    } else if slips.has("advice-stack-takes-the-highest") {
        return depth_first(source, [source].into(), backwards);
    } else if slips.has("advice-never-marks") && lists.neighbours(source).next().is_some() {
        slips.never_ends();
    }
    let seen = if slips.has_in_order("advice-source-unmarked") { HashSet::new() } else { [source].into() };
    depth_first(source, seen, |vertex| lists.neighbours(vertex))
}

fn output(orders: [Vec<u32>; 2]) -> String {
    lines(orders.map(|order| join(order, " ")))
}

impl Problem for DfsBfs {
    const INFO: Info =
        Info::new("1260", "dfs-bfs", "problem-title-dfs-bfs").limits(2000, 128).derived("view-why-two-orders");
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

    shrinks!();
    shows!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        Network::read_size(reader, 1..=1000)?.read_with_source(reader, 1..=10_000, "reader-start-v", &RULES).map(Self)
    }

    fn print(&self) -> String {
        self.0.print_with_source()
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        let (graph, source) = (self.0.graph(Direction::Undirected)?.sorted(), self.0.source);
        let first = depth_first(source, [source].into(), |vertex| graph.neighbours(vertex));
        Ok(output([first, Search::new(&graph, [source]).budget(budget).order()?]))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let mut network = Network::random(rng, scale, 2, false);
        if rng.u8(..4) == 0 {
            network.edges.push(network.edges[0].ascending());
        }
        let source = network.any_vertex(rng);
        Self(network.starting_at(source))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let lists = slips.lists(&self.0, Direction::Undirected).sorted();
        let source = lists.source(self.0.source);
        let first = slips.part("advice-part-dfs", || depth_first_model(slips, &lists, source));
        let second = slips.part("advice-part-bfs", || match slips.has_in_order("advice-marks-not-cleared") {
            true => vec![source],
            false => slips
                .search([source])
                .by(|vertex| lists.neighbours(vertex))
                .visits()
                .map(|(vertex, _)| vertex)
                .collect(),
        });
        output([first, second])
    }
}

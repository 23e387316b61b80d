//! Cheapest routes along one-way edges with costs: 1753 and 1916.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::ops::RangeInclusive;

use fastrand::Rng;
use neobi::graph::{Direction, Graph};
use neobi::{Budget, Search};

use super::show::lines;
use super::{Edge, Network};
use crate::lang::say;
use crate::problem::{Mistake, Scale, Solved, one_thread};

/// The cost to each vertex, by its number.
pub type Costs = Vec<Option<u64>>;

impl Network {
    /// The graph to search, with costs. Vertices keep their numbers, so vertex 0 is spare.
    pub fn weighted_graph(&self, direction: Direction) -> Solved<Graph> {
        let edges = self.edges.iter().map(|edge| (edge.from, edge.to, edge.cost));
        Ok(Graph::from_weighted_edges(self.vertices + 1, edges, direction)?)
    }

    pub(crate) fn costs(&self, direction: Direction, budget: &Budget) -> Solved<Costs> {
        let costs = Search::new(&self.weighted_graph(direction)?, [self.source])
            .weighted::<u64>()
            .budget(budget)
            .distances()?;
        Ok((0..=self.vertices as u32).map(|vertex| costs.get(&vertex)).collect())
    }

    pub(crate) fn print_edges_with_costs(&self) -> String {
        lines(self.edges.iter().map(|edge| format!("{} {} {}", edge.from, edge.to, edge.cost)))
    }

    pub(crate) fn priced(mut self, rng: &mut Rng, costs: RangeInclusive<u32>) -> Self {
        self.edges.iter_mut().for_each(|edge| edge.cost = rng.u32(costs.clone()));
        self
    }

    /// The costs that a wrong variant finds after keeping only some edges.
    pub(crate) fn costs_over(&self, edges: impl IntoIterator<Item = Edge>) -> Option<Costs> {
        Self { edges: edges.into_iter().collect(), ..*self }.costs(Direction::Directed, &one_thread()).ok()
    }
}

/// Random edges, some of them parallel or opposed, between random ends. They have no costs yet.
pub fn random(rng: &mut Rng, scale: Scale) -> Network {
    let mut network = Network::random(rng, scale, 2, false);
    for _ in 0..rng.usize(..=network.edges.len()) {
        let edge = network.edges[rng.usize(..network.edges.len())];
        network.edges.push(if rng.bool() { edge } else { Edge { from: edge.to, to: edge.from, ..edge } });
    }
    rng.shuffle(&mut network.edges);
    Network { source: network.edges[0].from, goal: network.any_vertex(rng), ..network }
}

pub fn at_unit_cost(mut network: Network) -> Network {
    network.edges.iter_mut().for_each(|edge| edge.cost = 1);
    network
}

/// How a wrong search picks the next vertex, and when it stops improving one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    PlainQueue,
    FixedOnPush,
    DearestFirst,
    LowestVertexFirst,
}

fn search_with(network: &Network, flaw: Flaw) -> Costs {
    let mut leaving = vec![Vec::new(); network.vertices + 1];
    network.edges.iter().for_each(|edge| leaving[edge.from as usize].push(*edge));
    let (mut costs, mut done) = (vec![None; leaving.len()], vec![false; leaving.len()]);
    costs[network.source as usize] = Some(0);
    let (mut waiting, mut pushes) = (BinaryHeap::from([Reverse((0, network.source as usize))]), 0);
    while let Some(Reverse((_, vertex))) = waiting.pop() {
        if std::mem::replace(&mut done[vertex], true) {
            continue;
        }
        for edge in &leaving[vertex] {
            let (next, cost) = (edge.to as usize, costs[vertex].unwrap_or(0) + u64::from(edge.cost));
            if costs[next]
                .is_none_or(|known| cost < known && matches!(flaw, Flaw::DearestFirst | Flaw::LowestVertexFirst))
            {
                (costs[next], pushes) = (Some(cost), pushes + 1);
                let rank = match flaw {
                    Flaw::PlainQueue => pushes,
                    Flaw::FixedOnPush => cost,
                    Flaw::DearestFirst => !cost,
                    Flaw::LowestVertexFirst => next as u64,
                };
                waiting.push(Reverse((rank, next)));
            }
        }
    }
    costs
}

/// The mistakes in finding cheapest costs, each printed by `output`.
pub fn mistakes(output: fn(&Network, Costs) -> Option<String>) -> Vec<Mistake<Network>> {
    let heap_order = || {
        say(
            "The heap is not giving the cheapest vertex first. Order it by (cost, vertex), smallest first; \
             C++'s priority_queue gives the largest unless it is told otherwise.",
            "우선순위 큐에서 비용이 가장 작은 정점이 먼저 나오지 않습니다. (비용, 정점) 순서로 넣고 최소 힙을 쓰는지 확인해 보세요. \
             C++의 priority_queue는 기본이 최대 힙입니다.",
        )
    };
    let plain_queue = say(
        "A plain BFS finds the route with the fewest edges, which need not be the cheapest. Use Dijkstra's algorithm with a heap.",
        "일반 BFS는 간선 수가 가장 적은 경로를 찾을 뿐, 비용이 가장 작은 경로를 찾지 못합니다. 우선순위 큐를 쓰는 다익스트라로 바꿔 주세요.",
    );
    let fixed_on_push = say(
        "A vertex's cost is fixed as soon as it is pushed, but a cheaper route may turn up later. \
         Push it again whenever its cost improves; it is final only when popped.",
        "정점을 큐에 넣는 순간 비용을 확정하고 있는데, 더 싼 경로가 나중에 나올 수 있습니다. 비용이 줄어들 때마다 다시 넣고, 꺼낼 때 확정해 주세요.",
    );
    let searches = [
        ("plain-queue", plain_queue, Flaw::PlainQueue),
        ("fixed-on-push", fixed_on_push, Flaw::FixedOnPush),
        ("dearest-first", heap_order(), Flaw::DearestFirst),
        ("lowest-vertex-first", heap_order(), Flaw::LowestVertexFirst),
    ];
    let mut mistakes = Vec::from(searches.map(|(name, advice, flaw)| {
        Mistake::new(name, advice, move |network| output(network, search_with(network, flaw)))
    }));
    mistakes.push(Mistake::new(
        "last-parallel-edge",
        say(
            "Where two vertices have several edges, the last one overwrites the others. Keep them all, or keep the cheapest.",
            "같은 두 정점 사이에 간선이 여러 개일 때 마지막 간선이 앞의 것을 덮어씁니다. 모두 저장하거나 가장 싼 것만 남겨 주세요.",
        ),
        move |network: &Network| {
            let last: HashMap<_, _> = network.edges.iter().map(|&edge| ((edge.from, edge.to), edge)).collect();
            output(network, network.costs_over(last.into_values())?)
        },
    ));
    mistakes.push(Mistake::new(
        "costs-ignored",
        say(
            "Edges are being counted, and their costs ignored. Add up the costs, with Dijkstra's algorithm in place of a plain BFS.",
            "가중치를 무시하고 간선의 개수만 세고 있습니다. 일반 BFS 대신 다익스트라로 비용을 더해 주세요.",
        ),
        move |network: &Network| output(network, network.costs_over(network.edges.iter().map(|&edge| Edge { cost: 1, ..edge }))?),
    ));
    mistakes.push(Mistake::new(
        "two-way-edges",
        say(
            "Edges are being followed backwards too. They are one-way: add each to its first vertex's list only.",
            "간선을 반대 방향으로도 따라가고 있습니다. 단방향 간선이므로 출발 정점의 인접 리스트에만 넣어 주세요.",
        ),
        move |network: &Network| output(network, network.costs(Direction::Undirected, &one_thread()).ok()?),
    ));
    mistakes
}

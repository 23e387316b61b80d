//! petgraph, pathfinding and the `graph` crate, each on the fastest representation that it takes.

use std::cell::OnceCell;
use std::sync::atomic::Ordering;

use bench_graphs::{Edges, MAX_WEIGHT};
use bench_harness::{Entrant, digest};
use graph::prelude::{
    Components, CsrLayout, DeltaSteppingConfig, DirectedCsrGraph, Graph, GraphBuilder, UndirectedCsrGraph,
    UndirectedNeighbors, WccConfig, delta_stepping, wcc_afforest,
};
use pathfinding::prelude::{bfs_reach, dijkstra_all};
use petgraph::csr::Csr;
use petgraph::unionfind::UnionFind;
use petgraph::visit::{Bfs, Walker};

use crate::answers;
use crate::plain::{Rows, UNREACHED};

pub struct Crates<'a> {
    edges: &'a Edges,
    rows: Rows,
    petgraph: OnceCell<Csr<(), u32>>,
}

impl<'a> Crates<'a> {
    /// `rows` must be simplified.
    pub fn new(edges: &'a Edges, rows: Rows) -> Self {
        Self { edges, rows, petgraph: OnceCell::new() }
    }

    fn arcs(&self) -> impl Iterator<Item = (u32, u32, u32)> {
        self.rows.vertices().flat_map(|from| self.rows.arcs(from).map(move |(to, weight)| (from, to, weight)))
    }

    fn petgraph(&self) -> &Csr<(), u32> {
        self.petgraph.get_or_init(|| Csr::from_sorted_edges(&self.arcs().collect::<Vec<_>>()).expect("they are sorted"))
    }

    /// The `graph` crate counts vertices up to the last that an edge names, so a loop names the last.
    fn edges_to_last_vertex(&self) -> impl Iterator<Item = (u32, u32)> {
        let last = self.edges.vertices as u32 - 1;
        self.edges.ends.iter().copied().chain([(last, last)])
    }

    pub fn build(&self) -> Vec<Entrant<'_>> {
        let build = || -> UndirectedCsrGraph<u32> {
            GraphBuilder::new().csr_layout(CsrLayout::Unsorted).edges(self.edges_to_last_vertex()).build()
        };
        let degrees = |graph: UndirectedCsrGraph<u32>| {
            let degree = |vertex| graph.neighbors(vertex).filter(|&&to| to != vertex).count();
            digest((0..graph.node_count()).map(|vertex| degree(vertex) as u64))
        };
        vec![Entrant::new("graph", build, degrees).max_rounds(1)]
    }

    /// Their searches give only the order of the visit. Turning that into distances is not timed.
    pub fn distances(&self, source: u32) -> Vec<Entrant<'_>> {
        let (rows, petgraph) = (&self.rows, self.petgraph());
        let depths = move |order: Vec<u32>| {
            let mut depths = rows.unreached();
            depths[source as usize] = 0;
            for &vertex in &order[1..] {
                let nearest = rows.row(vertex).iter().map(|&next| depths[next as usize]).min();
                depths[vertex as usize] = nearest.expect("something led here") + 1;
            }
            answers::of_distances(depths)
        };
        let reach = move || bfs_reach(source, |&vertex| rows.row(vertex).iter().copied()).collect();
        vec![
            Entrant::new("petgraph", move || Bfs::new(petgraph, source).iter(petgraph).collect(), depths).max_rounds(1),
            Entrant::new("pathfinding", reach, depths).max_rounds(1),
        ]
    }

    pub fn weighted(&self, source: u32) -> Vec<Entrant<'_>> {
        let (rows, petgraph) = (&self.rows, self.petgraph());
        let scatter = move |reached: &mut dyn Iterator<Item = (u32, u32)>| {
            let mut distances = rows.unreached();
            reached.chain([(source, 0)]).for_each(|(vertex, distance)| distances[vertex as usize] = distance);
            answers::of_distances(distances)
        };
        let mut entrants = vec![
            Entrant::new(
                "petgraph",
                move || petgraph::algo::dijkstra(petgraph, source, None, |edge| *edge.weight()),
                move |found| scatter(&mut found.into_iter()),
            )
            .max_rounds(1),
            Entrant::new(
                "pathfinding",
                move || dijkstra_all(&source, |&vertex| rows.arcs(vertex)),
                move |found| scatter(&mut found.into_iter().map(|(vertex, (_, distance))| (vertex, distance))),
            )
            .max_rounds(1),
        ];

        let last = self.edges.vertices as u32 - 1;
        let arcs = self.arcs().chain([(last, last, MAX_WEIGHT)]).map(|(from, to, weight)| (from, to, weight as f32));
        let graph: DirectedCsrGraph<u32, (), f32> = GraphBuilder::new().edges_with_values(arcs).build();
        let graph = std::rc::Rc::new(graph);
        // It leaves the width of a bucket to its caller, so it enters with several and the table shows the best.
        let widths =
            if rows.targets.len() > 8 * self.edges.vertices { [1.0, 4.0, 16.0] } else { [256.0, 1024.0, 4096.0] };
        entrants.extend(widths.map(|width| {
            let graph = graph.clone();
            let search = move || delta_stepping(&*graph, DeltaSteppingConfig::new(source as usize, width));
            Entrant::new("graph", search, |sums| {
                answers::of_sums(sums.iter().map(|sum| sum.load(Ordering::Relaxed) as u64))
            })
            .max_rounds(1)
        }));
        entrants
    }

    pub fn components(&self) -> Vec<Entrant<'_>> {
        // petgraph's `connected_components` is this loop, but returns only the count.
        let union_find = || {
            let mut sets = UnionFind::new(self.edges.vertices);
            for &(from, to) in &self.edges.ends {
                sets.union(from, to);
            }
            sets.into_labeling()
        };
        // This is faster than pathfinding's `connected_components`, which makes a hash set for each vertex.
        let floods = || {
            let mut labels = self.rows.unreached();
            for start in self.rows.vertices() {
                if labels[start as usize] == UNREACHED {
                    let reached = bfs_reach(start, |&vertex| self.rows.row(vertex).iter().copied());
                    reached.for_each(|vertex| labels[vertex as usize] = start);
                }
            }
            labels
        };
        let graph: DirectedCsrGraph<u32> = GraphBuilder::new().edges(self.edges_to_last_vertex()).build();
        vec![
            Entrant::new("petgraph", union_find, answers::of_labels).max_rounds(3),
            Entrant::new("pathfinding", floods, answers::of_labels).max_rounds(1),
            Entrant::new("graph", move || wcc_afforest(&graph, WccConfig::default()).to_vec(), answers::of_labels),
        ]
    }
}

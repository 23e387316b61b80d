//! The search tree and the nearest sources of graphs large enough for their own kernel.

use neobi::graph::Graph;
use neobi::{Cost, Search, Weighted};

use crate::samples::{Sample, plain_distances};

/// `joins` says whether an arc from the first vertex to the second takes the third value to the fourth.
fn check<'g, C: Cost>(
    graph: &'g Graph,
    sources: &[u32],
    search: impl Fn(&[u32]) -> Search<'g, Graph, C>,
    joins: impl Fn(u32, u32, C, C) -> bool,
) {
    let apart: Vec<_> = sources.iter().map(|&source| search(&[source]).distances().unwrap().into_vec()).collect();
    let distances = plain_distances(graph, search(sources));
    let (tree, nearest) =
        (search(sources).threads(3).tree().unwrap(), search(sources).threads(3).nearest_sources().unwrap());
    let alone = search(sources).threads(1).tree().unwrap();
    for (vertex, &distance) in (0..).zip(&distances) {
        let is_reached = distance != C::UNREACHED;
        let owner = apart.iter().position(|own| is_reached && own[vertex as usize] == distance);
        assert_eq!(nearest.source_of(&vertex), owner, "vertex {vertex}");
        assert_eq!(tree.parent(&vertex), alone.parent(&vertex));
        match tree.parent(&vertex) {
            Some(parent) => assert!(joins(parent, vertex, distances[parent as usize], distance), "vertex {vertex}"),
            None => assert!(!is_reached || sources.contains(&vertex), "vertex {vertex}"),
        }
        if is_reached && vertex % 997 == 0 {
            let mut way = std::iter::successors(Some(vertex), |vertex| tree.parent(vertex)).take(distances.len());
            assert!(way.any(|vertex| sources.contains(&vertex)), "vertex {vertex} is below a cycle");
        }
    }
}

#[test]
fn by_moves() {
    for (seed, vertices) in [(0, 150_000), (3, 50_000), (6, 12_000), (7, 20_000), (4, 14_000)] {
        let mut sample = Sample::new(seed, vertices);
        let (graph, sources) = (sample.graph(), [sample.ends(3), sample.ends(2)].concat());
        let reversed = graph.reversed();
        let joins = |from, to, here, there| here + 1 == there && reversed.neighbours(to).any(|other| other == from);
        check(&graph, &sources, |sources| Search::new(&graph, sources.to_vec()), joins);
    }
}

#[test]
fn by_weights() {
    for (seed, lightest) in [(0, 1), (6, 1), (1, 1), (0, 0), (6, 0)] {
        let mut sample = Sample::new(seed, 12_000);
        let (graph, sources) =
            (sample.weighted_graph(|rng| rng.u32(lightest..6)), [sample.ends(3), sample.ends(2)].concat());
        let reversed = graph.reversed();
        let joins = |from, to, here: u64, there| {
            let mut is_tight = false;
            let Ok(()) =
                reversed.weighted_successors(&to, |other, cost: u64| is_tight |= other == from && here + cost == there);
            is_tight
        };
        check(&graph, &sources, |sources| Search::new(&graph, sources.to_vec()).weighted(), joins);
    }
}

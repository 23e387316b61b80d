//! Distances, layers and paths by number of moves.

use neobi::graph::{Direction, Graph};
use neobi::{Error, Search};

use crate::samples::{Sample, plain_distances};

fn check_layers(graph: &Graph, sources: &[u32], max_depth: u32, case: &str) {
    let search = || Search::new(graph, sources.iter().copied()).max_depth(max_depth);
    let expected = plain_distances(graph, search());
    let reached = || expected.iter().copied().filter(|&depth| depth != u32::MAX);
    let mut layers = vec![0; reached().max().map_or(0, |depth| depth as usize + 1)];
    reached().for_each(|depth| layers[depth as usize] += 1);
    let depth = reached().max().unwrap_or(0);
    let farthest: Vec<u32> = (0..expected.len() as u32).filter(|&vertex| expected[vertex as usize] == depth).collect();
    for threads in [1, 3] {
        let search = search().threads(threads);
        assert!(search.distances().unwrap().into_vec() == expected, "{case}");
        assert_eq!(search.layer_sizes().unwrap(), layers, "{case}");
        let found = search.farthest().unwrap();
        assert_eq!(
            (found.distance, &found.states, found.reached),
            (depth, &farthest, reached().count() as u64),
            "{case}"
        );
    }
}

fn check_sample(mut sample: Sample, seed: u64, most_sources: usize) {
    let (graph, case) = (sample.graph(), format!("seed {seed}, {:?}", sample.shape));
    // A short search comes first, so that the long one gets the marks that it gave back.
    for max_depth in [sample.rng.u32(..5), u32::MAX] {
        check_layers(&graph, &sample.ends(most_sources), max_depth, &case);
    }
}

#[test]
fn layers_of_small_graphs() {
    (0..600).for_each(|seed| check_sample(Sample::small(seed), seed, 3));
}

#[test]
fn layers_wide_enough_to_push_and_pull() {
    (0..48).for_each(|seed| check_sample(Sample::new(seed, 3001), seed, if seed < 24 { 2 } else { 900 }));
}

#[test]
fn layers_wide_enough_for_threads() {
    for seed in [0, 1, 7, 9] {
        check_sample(
            Sample::new(seed, if seed == 1 { 530_001 } else { 150_001 }),
            seed,
            if seed == 9 { 90_000 } else { 4 },
        );
    }
}

#[test]
fn a_long_path_and_a_star() {
    let path =
        Graph::from_edges(70_000, (1..70_000).map(|vertex| (vertex - 1, vertex)), Direction::Undirected).unwrap();
    check_layers(&path, &[0], u32::MAX, "path");
    let star = Graph::from_edges(70_000, (1..70_000).map(|vertex| (0, vertex)), Direction::Undirected).unwrap();
    check_layers(&star, &[5], u32::MAX, "star");
}

#[test]
fn paths_are_shortest_and_follow_edges() {
    for seed in 0..400 {
        let mut sample = if seed < 36 { Sample::new(seed, 2000) } else { Sample::small(seed) };
        let graph = sample.graph();
        for _ in 0..4 {
            let (sources, goals) = (sample.ends(3), sample.ends(3));
            let max_depth = if sample.rng.bool() { u32::MAX } else { sample.rng.u32(..6) };
            let search = || Search::new(&graph, sources.iter().copied()).max_depth(max_depth);
            let distances = plain_distances(&graph, search());
            let nearest = goals.iter().map(|&goal| distances[goal as usize]).min().filter(|&depth| depth != u32::MAX);
            let path = search().path_to_any(goals.iter().copied()).unwrap();
            assert_eq!(path.as_ref().map(neobi::Path::distance), nearest, "seed {seed}");
            let Some(path) = path else { continue };
            let states = path.states();
            assert_eq!(states.len() as u32, path.distance() + 1, "seed {seed}");
            assert!(sources.contains(&states[0]) && goals.contains(&states[states.len() - 1]), "seed {seed}");
            assert!(states.windows(2).all(|pair| graph.neighbours(pair[0]).any(|next| next == pair[1])), "seed {seed}");
        }
    }
}

#[test]
fn parallel_edges_make_one_path() {
    let graph = Graph::from_edges(4, [(0, 1), (1, 0), (1, 3), (1, 1), (0, 2), (2, 3)], Direction::Undirected).unwrap();
    assert_eq!(Search::new(&graph, [0]).count_paths([3]).unwrap().to_string(), "2");
}

#[test]
fn an_end_must_be_in_the_view() {
    let graph = Graph::from_edges(3, [(0, 1)], Direction::Directed).unwrap().avoiding([1]).unwrap();
    assert_eq!([0, 1, 3, u32::MAX].map(|vertex| graph.avoids(vertex)), [false, true, false, false]);
    let why = |error| match error {
        Error::Invalid(why) => why,
        other => panic!("{other}"),
    };
    assert!(why(Search::new(&graph, [3]).distances().unwrap_err()).contains("no vertex 3"));
    assert!(why(Search::new(&graph, [0]).path_to(&1).unwrap_err()).contains("vertex 1 is avoided"));
}

#[test]
fn a_loop_over_distances_gives_the_reached_vertices() {
    // Few vertices make the distances dense, and many make them sparse.
    for vertices in [6, 60_000] {
        let graph = Graph::from_edges(vertices, [(4, 1), (1, 3)], Direction::Directed).unwrap();
        let distances = Search::new(&graph, [4]).distances().unwrap();
        assert_eq!(Vec::from_iter(&distances), [(1, 1), (3, 2), (4, 0)]);
        assert_eq!(Vec::from_iter(distances), [(1, 1), (3, 2), (4, 0)]);
    }
}

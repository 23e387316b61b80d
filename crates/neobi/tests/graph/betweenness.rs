//! Betweenness, against the shortest paths themselves and against counts without a limit.

use neobi::graph::{AllPairs, Direction, Graph};
use neobi::{Budget, Error, Search};

use crate::samples::{Sample, assert_close, kernels_of};

const IN_LANES: &str = "Brandes' method, from many";
const ONE_BY_ONE: &str = "Brandes' method over";

/// By the definition: each pair shares 1 among its paths.
fn by_listing_paths(graph: &Graph, sample: &Sample) -> Vec<f64> {
    let (mut scores, others) = (vec![0.0; graph.vertex_count()], sample.present().count() as f64 - 1.0);
    for (source, goal) in sample.present().flat_map(|source| sample.present().map(move |goal| (source, goal))) {
        let paths: Vec<_> = Search::new(graph, [source]).weighted::<f64>().shortest_paths([goal]).unwrap().collect();
        for &vertex in paths.iter().flat_map(|path| path.states()).filter(|&&at| at != source && at != goal) {
            scores[vertex as usize] += 1.0 / paths.len() as f64 / others / (others - 1.0);
        }
    }
    scores
}

#[test]
fn scores_are_the_shares_of_the_listed_paths() {
    for seed in (0..96).filter(|seed| seed % 24 < 12) {
        let mut sample = Sample::new(seed, 1 + seed as u32 * 7 % 41);
        let graph = match seed / 24 {
            0 => sample.graph(),
            1 => sample.weighted_graph(|rng| rng.u32(1..4)),
            // Quarters add up exactly, so that ties are ties.
            2 => sample.weighted_graph(|rng| f64::from(rng.u8(1..9)) / 4.0),
            _ => sample.weighted_graph(|rng| rng.u32(..14).div_ceil(6)),
        };
        let expected = by_listing_paths(&graph, &sample);
        assert_close(&AllPairs::new(&graph).weighted().betweenness().unwrap(), &expected, seed);
    }
}

#[test]
fn cycles_of_weight_0_count_the_paths_that_repeat_no_vertex() {
    for seed in 0..120 {
        let mut sample = Sample::new(seed, 3 + seed as u32 % 5);
        let graph = sample.weighted_graph(|rng| rng.u32(..3));
        assert_close(
            &AllPairs::new(&graph).weighted().betweenness().unwrap(),
            &by_listing_paths(&graph, &sample),
            seed,
        );
    }
    let clique = (0..12).flat_map(|from| (0..from).map(move |to| (from, to, 0)));
    let clique = Graph::from_weighted_edges(12, clique, Direction::Undirected).unwrap();
    assert_eq!(AllPairs::new(&clique).weighted().betweenness(), Err(Error::ZeroCycle));
}

#[test]
fn both_kernels_agree_at_any_thread_count() {
    for seed in 0..12 {
        let mut sample = Sample::new(seed, 400);
        let graph = sample.weighted_graph(|_| 2);
        let scores = |all: AllPairs<'_>, kernel| {
            let alone = all.clone().budget(&Budget::new().threads(1)).betweenness().unwrap();
            let kernels = kernels_of(3, |budget| {
                assert_eq!(AllPairs::budget(all, budget).betweenness().unwrap(), alone, "seed {seed}");
            });
            assert!(kernels.contains(kernel), "{kernels}");
            alone
        };
        assert_close(
            &scores(AllPairs::new(&graph), IN_LANES),
            &scores(AllPairs::new(&graph).weighted(), ONE_BY_ONE),
            seed,
        );
    }
}

#[test]
fn more_paths_than_a_real_number_holds() {
    // Each layer of 4 is joined to all of the next, so there are 4^538 = 2^1076 paths from the first to the last.
    let (layers, width) = (540, 4);
    let count = layers * width;
    let edges = (width..count).flat_map(|to| (0..width).map(move |from| ((to / width - 1) * width + from, to)));
    let graph = Graph::from_edges(count as usize, edges, Direction::Directed).unwrap();
    let pairs = f64::from((count - 1) * (count - 2));
    let expected = (0..count).map(|vertex| f64::from(vertex / width * (layers - 1 - vertex / width) * width) / pairs);
    let kernels = kernels_of(2, |budget| {
        assert_close(&AllPairs::new(&graph).budget(budget).betweenness().unwrap(), &Vec::from_iter(expected), 0);
    });
    assert!(kernels.contains(IN_LANES) && kernels.contains(ONE_BY_ONE), "{kernels}");
}

//! Distances and paths with weights.

use std::cell::Cell;
use std::convert::Infallible;

use fastrand::Rng;
use neobi::graph::{Direction, Graph, Weight};
use neobi::{Budget, Cost, Error, Search, Weighted};

use crate::samples::{Sample, check_path, plain_distances};

fn check<C: Cost>(graph: &Graph, sample: &mut Sample, limit: C, seed: u64)
where
    Graph: Weighted<C, State = u32, Error = Infallible>,
{
    for max_depth in [limit, C::UNREACHED] {
        let sources = sample.ends(3);
        let search = || Search::new(graph, sources.iter().copied()).weighted::<C>().max_depth(max_depth);
        let expected = plain_distances(graph, search());
        for threads in [1, 3] {
            assert!(search().threads(threads).distances().unwrap().into_vec() == expected, "seed {seed}");
        }
    }
}

/// Each suits another width of bucket, or defeats any single one.
const INTEGER_WEIGHTS: [fn(&mut Rng) -> u64; 5] = [
    |rng| rng.u64(1..=1000),
    |rng| rng.u64(0..=1),
    |rng| rng.u64(0..=3),
    |rng| 1 << rng.u32(..40),
    |rng| if rng.u8(..10) < 4 { rng.u64(1..100) } else { 1 << 30 },
];

const REAL_WEIGHTS: [fn(&mut Rng) -> f64; 4] = [
    Rng::f64,
    |rng| [0.0, -0.0, 1.0][rng.usize(..3)],
    |rng| 10_f64.powi(rng.i32(-320..300)),
    |rng| f64::from(rng.u8(..4)) / 10.0,
];

/// With one loop of the `greatest` weight, the kernel for one thread leaves a graph to the one for threads.
fn with_heavy_loop<W: Weight>(sample: &mut Sample, weight: fn(&mut Rng) -> W, greatest: W) -> Graph {
    sample.edges.insert(0, (0, 0));
    let mut first = Some(greatest);
    sample.weighted_graph(|rng| first.take().unwrap_or_else(|| weight(rng)))
}

fn for_either_kernel<W: Weight>(sample: &mut Sample, weight: fn(&mut Rng) -> W, greatest: W) -> Graph {
    if sample.rng.bool() { sample.weighted_graph(weight) } else { with_heavy_loop(sample, weight, greatest) }
}

fn sample(seed: u64) -> Sample {
    if seed < 60 { Sample::new(seed, 2500) } else { Sample::small(seed) }
}

#[test]
fn integer_distances() {
    for seed in 0..600 {
        let mut sample = sample(seed);
        let graph = for_either_kernel(&mut sample, INTEGER_WEIGHTS[seed as usize / 12 % 5], u64::MAX);
        let limit = sample.rng.u64(..2000) >> sample.rng.u32(..12);
        check(&graph, &mut sample, limit, seed);
        check(&graph, &mut sample, limit as f64 + 0.5, seed);
    }
}

#[test]
fn real_distances() {
    for seed in 0..600 {
        let mut sample = sample(seed);
        let graph = for_either_kernel(&mut sample, REAL_WEIGHTS[seed as usize / 12 % 4], f64::MAX);
        let limit = if seed % 7 == 0 { -0.0 } else { sample.rng.f64() * 2.0 };
        check(&graph, &mut sample, limit, seed);
    }
}

#[test]
fn rounds_wide_enough_for_threads() {
    for seed in [0, 1, 6] {
        let mut sample = Sample::new(seed, 70_001);
        let graph = with_heavy_loop(&mut sample, INTEGER_WEIGHTS[if seed == 0 { 0 } else { 2 }], u64::MAX);
        check(&graph, &mut sample, 0_u64, seed);
    }
}

/// The last kernel that a search for all distances starts.
fn last_kernel(graph: &Graph, sources: &[u32]) -> String {
    let last = Cell::new(String::new());
    let budget = Budget::new().on_kernel(|kernel| last.set(kernel.to_string()));
    Search::new(graph, sources.to_vec()).weighted::<f64>().budget(&budget).distances().unwrap();
    last.take()
}

#[test]
fn one_thread_finishes_a_graph_that_fits_in_cache() {
    for seed in 0..24 {
        let mut sample = Sample::new(seed, 3000);
        let graph =
            if seed < 12 { sample.weighted_graph(INTEGER_WEIGHTS[0]) } else { sample.weighted_graph(REAL_WEIGHTS[0]) };
        check(&graph, &mut sample, 1.5, seed);
        let sources: Vec<_> = sample.present().step_by(100).collect();
        assert_eq!(last_kernel(&graph, &sources), "delta-stepping on one thread", "seed {seed}");
    }
}

#[test]
fn sums_of_narrow_weights_may_be_wide() {
    for (weight, kernel) in [(u32::MAX / 4, "delta-stepping on one thread"), (u32::MAX / 3, "delta-stepping")] {
        let graph =
            Graph::from_weighted_edges(4, (0..3).map(|at| (at, at + 1, weight)), Direction::Undirected).unwrap();
        let distances = Search::new(&graph, [0]).weighted::<u64>().distances().unwrap().into_vec();
        assert_eq!(distances, [0, 1, 2, 3].map(|moves| moves * u64::from(weight)));
        assert_eq!(last_kernel(&graph, &[0]), kernel);
    }
}

#[test]
fn without_weights_each_edge_weighs_one() {
    for seed in 0..24 {
        let mut sample = Sample::new(seed, 300);
        check(&sample.graph(), &mut sample, 2_u64, seed);
    }
}

#[test]
fn paths_have_the_least_weight() {
    for seed in 0..500 {
        let mut sample = sample(seed);
        let graph = sample.weighted_graph(INTEGER_WEIGHTS[seed as usize / 12 % 5]);
        let (sources, goals) = (sample.ends(3), sample.ends(3));
        let max_depth = if seed % 3 == 0 { sample.rng.u64(..2000) >> sample.rng.u32(..12) } else { u64::MAX };
        let search = || Search::new(&graph, sources.iter().copied()).weighted::<u64>().max_depth(max_depth);
        let distances = plain_distances(&graph, search());
        let nearest = goals.iter().map(|&goal| distances[goal as usize]).min().filter(|&depth| depth != u64::MAX);
        let path = search().path_to_any(goals.iter().copied()).unwrap();
        assert_eq!(path.as_ref().map(neobi::Path::distance), nearest, "seed {seed}");
        path.inspect(|path| check_path(&graph, &sources, &goals, path));
    }
}

#[test]
fn an_overflow_names_its_edge_only_on_a_shortest_path() {
    let huge = u64::MAX - 5;
    for vertices in [4, 5000] {
        let build = |edges: &[(u32, u32, u64)]| {
            Graph::from_weighted_edges(vertices, edges.to_vec(), Direction::Directed).unwrap()
        };
        let graph = build(&[(0, 1, huge), (1, 2, 4), (2, 3, 9)]);
        let search = Search::new(&graph, [0]).weighted::<u64>();
        assert!(matches!(search.distances(), Err(Error::Overflow { edge: Some((2, 3)), .. })));
        assert!(matches!(search.path_to(&3), Err(Error::Overflow { edge: Some((2, 3)), .. })));
        assert_eq!(search.path_to(&2).unwrap().unwrap().distance(), huge + 4);
        assert_eq!(search.max_depth(huge).distances().unwrap().reached(), 2);

        let graph = build(&[(0, 1, huge), (1, 2, huge), (0, 2, huge + 1)]);
        assert_eq!(Search::new(&graph, [0]).weighted::<u64>().distances().unwrap().get(&2), Some(huge + 1));
    }
    let graph = Graph::from_weighted_edges(3, [(0, 1, 1e308), (1, 2, 1e308)], Direction::Undirected).unwrap();
    let outcome = Search::new(&graph, [2]).weighted::<f64>().distances();
    assert!(matches!(outcome, Err(Error::Overflow { edge: Some((1, 0)), .. })));
}

#[test]
fn real_weights_give_no_integer_distances() {
    let graph = Graph::from_weighted_edges(2, [(0, 1, 0.5)], Direction::Undirected).unwrap();
    assert!(matches!(Search::new(&graph, [0]).weighted::<u64>().distances(), Err(Error::Invalid(_))));
    assert!(matches!(graph.weighted_diameter::<u64>(&neobi::Budget::new()), Err(Error::Invalid(_))));
}

/// A core in which long arcs are put off, and a tail of the sample's own shape.
fn dense_sample(seed: u64, vertices: u32) -> Sample {
    let mut sample = Sample::new(seed, vertices);
    let (core, degree) = (sample.rng.u32(vertices / 3..=vertices), sample.rng.u32(8..24));
    let rng = &mut sample.rng;
    sample.edges.extend((0..vertices * degree).map(|_| (rng.u32(..core), rng.u32(..core) >> rng.u32(..3))));
    sample
}

#[test]
fn long_arcs_that_are_put_off_still_count() {
    let pulls = Cell::new(0);
    let budget =
        Budget::new().on_kernel(|kernel| pulls.set(pulls.get() + usize::from(kernel.to_string().contains("pulled"))));
    for seed in 0..120 {
        let mut sample = dense_sample(seed, if seed == 0 { 40_000 } else { 300 });
        let graph = with_heavy_loop(&mut sample, INTEGER_WEIGHTS[[0, 3, 4][seed as usize / 12 % 3]], u64::MAX);
        let limit = sample.rng.u64(..1500);
        check(&graph, &mut sample, limit, seed);
        Search::new(&graph, sample.ends(1)).weighted::<u64>().budget(&budget).distances().unwrap();
        check(&with_heavy_loop(&mut sample, REAL_WEIGHTS[seed as usize / 12 % 4], f64::MAX), &mut sample, 0.4, seed);
    }
    assert!((10..110).contains(&pulls.get()), "{} searches pulled", pulls.get());
}

#[test]
fn a_long_arc_that_is_put_off_may_still_overflow() {
    let mut rng = Rng::with_seed(1);
    let core = (0..8000).map(|_| (rng.u32(..200), rng.u32(..200), rng.u64(1..1000)));
    let graph = Graph::from_weighted_edges(201, core.chain([(7, 200, u64::MAX - 1)]), Direction::Directed).unwrap();
    let outcome = Search::new(&graph, [0]).weighted::<u64>().distances();
    assert!(matches!(outcome, Err(Error::Overflow { edge: Some((7, 200)), .. })));
}

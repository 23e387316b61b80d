//! Closeness, harmonic centrality, eccentricities and separation, against a plain search from every vertex.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use neobi::graph::{AllPairs, Direction, Graph};
use neobi::{Budget, Error, Limit, Search};

use crate::samples::{Sample, assert_close, kernels_of, plain_distances, ring, stop, tight_budgets};

const WAVES: &str = "with a bit for each";
const SWEEPS: &str = "sweeps of the contraction hierarchy";
const ROUNDS: &str = "rounds of Bellman";

/// Checks every question, and gives the kernels that ran. Distances add up the weights if there are any.
fn check(graph: &Graph, sample: &mut Sample, seed: u64) -> String {
    let present: Vec<usize> = sample.present().map(|vertex| vertex as usize).collect();
    let count = graph.vertex_count();
    let [mut reached, mut sums, mut harmonic, mut eccentricities] = [(); 4].map(|()| vec![0.0; count]);
    let mut layers = Vec::new();
    for &source in &present {
        let distances = plain_distances(graph, Search::new(graph, [source as u32]).weighted::<f64>());
        for (goal, &distance) in distances.iter().enumerate().filter(|&(goal, at)| goal != source && at.is_finite()) {
            (reached[goal], sums[goal]) = (reached[goal] + 1.0, sums[goal] + distance);
            harmonic[goal] += if distance > 0.0 { 1.0 / distance } else { 0.0 };
            eccentricities[source] = distance.max(eccentricities[source]);
            if graph.weight_kind().is_none() {
                layers.resize(layers.len().max(distance as usize), 0);
                layers[distance as usize - 1] += 1;
            }
        }
    }
    let others = present.len() as f64 - 1.0;
    let closeness = reached.iter().zip(&sums).map(|(n, &sum)| if sum > 0.0 { n * n / sum / others } else { 0.0 });
    let (closeness, pairs) = (Vec::from_iter(closeness), reached.iter().sum::<f64>());
    let mean = (pairs > 0.0).then(|| sums.iter().sum::<f64>() / pairs);

    let answers = |budget: &Budget<'_>| {
        let all = AllPairs::new(graph).weighted().budget(budget);
        ([all.closeness(), all.harmonic(), all.eccentricities()].map(Result::unwrap), all.separation().unwrap())
    };
    let chosen = sample.ends(100);
    kernels_of(3, |budget| {
        let found @ (scores, separation) = &answers(budget);
        scores.iter().zip([&closeness, &harmonic, &eccentricities]).for_each(|(a, b)| assert_close(a, b, seed));
        assert_eq!((separation.pairs(), separation.layers()), (pairs as u64, &layers[..]), "seed {seed}");
        assert_close(separation.mean().as_slice(), mean.as_slice(), seed);
        assert_eq!(*found, answers(&Budget::new().threads(1)), "seed {seed}");
        let some = AllPairs::new(graph).weighted().of(chosen.iter().copied()).closeness().unwrap();
        assert_close(&some, &Vec::from_iter(chosen.iter().map(|&vertex| closeness[vertex as usize])), seed);
    })
}

#[test]
fn small_graphs_of_every_kind() {
    for seed in 0..120 {
        let mut sample = Sample::small(seed);
        let graph = match seed % 5 {
            0 => sample.weighted_graph(|rng| rng.u32(..4)),
            1 => sample.weighted_graph(|rng| rng.f64() * f64::from(rng.u8(..3))),
            _ => sample.graph(),
        };
        check(&graph, &mut sample, seed);
    }
}

#[test]
fn waves_over_several_batches() {
    // Each shape once, and half of them directed.
    for seed in [0, 2, 4, 7, 9, 11] {
        let mut sample = Sample::new(seed, 560 + 50 * (seed as u32 % 3));
        assert!(check(&sample.graph(), &mut sample, seed).contains(WAVES), "seed {seed}");
    }
}

#[test]
fn lists_may_repeat_an_edge_at_only_one_end() {
    let arcs = (1..70).flat_map(|to| [(to - 1, to); 9].into_iter().chain([(to, to - 1)]));
    let plain = Graph::from_edges(70, (1..70).map(|to| (to - 1, to)), Direction::Undirected).unwrap();
    let answers = |graph: &Graph, budget: &Budget<'_>| {
        let all = AllPairs::new(graph).budget(budget);
        (all.separation(), all.betweenness())
    };
    let kernels = kernels_of(1, |budget| {
        assert_eq!(answers(&Graph::from_lists(70, arcs).unwrap(), budget), answers(&plain, &Budget::new()));
    });
    assert!(kernels.contains(WAVES));
}

#[test]
fn sweeps_in_every_type_of_lane() {
    for seed in 0..36 {
        let mut sample = Sample::new(seed, 150);
        let graph = match seed / 12 {
            0 => sample.weighted_graph(|rng| rng.u32(..9)),
            1 => sample.weighted_graph(|rng| rng.u64(..1 << 34)),
            _ => sample.weighted_graph(|rng| rng.f64() * f64::from(rng.u8(..5))),
        };
        let is_prepared = graph.prepare(&Budget::new()).unwrap();
        assert_eq!(check(&graph, &mut sample, seed).contains(SWEEPS), is_prepared, "seed {seed}");
    }
}

#[test]
fn rounds_in_a_small_world_without_a_hierarchy() {
    for (seed, scale) in [(0, 1.0), (6, 1e10), (12, 0.1), (18, 1.0)] {
        let mut sample = Sample::new(seed, 200);
        let graph = match scale < 1.0 {
            true => sample.weighted_graph(|rng| f64::from(rng.u8(..9)) * scale),
            false => sample.weighted_graph(|rng| rng.u64(..9) * scale as u64),
        };
        assert!(check(&graph, &mut sample, seed).contains(ROUNDS), "seed {seed}");
    }
}

#[test]
fn rounds_are_given_up_where_shortest_paths_are_long() {
    // The hub makes it a small world, but no shortest path passes it. The rim is in no order.
    let rim = (1..400_u32).map(|at| (1 + at * 97 % 401, 1 + (at + 1) * 97 % 401, 1));
    let wheel =
        Graph::from_weighted_edges(402, rim.chain((1..402).map(|to| (0, to, 999))), Direction::Undirected).unwrap();
    let kernels = kernels_of(2, |budget| {
        let found = AllPairs::new(&wheel).weighted().budget(budget).of(1..402).eccentricities().unwrap();
        assert_eq!(found, [1998.0; 401]);
    });
    assert!(!kernels.contains(ROUNDS) && !kernels.contains(SWEEPS), "{kernels}");
}

#[test]
fn a_road_gets_a_hierarchy_of_its_own_in_either_metric() {
    let graph = ring(1801, |_| 3);
    let kernels = kernels_of(2, |budget| {
        let all = AllPairs::new(&graph).budget(budget);
        assert_eq!(all.separation().unwrap().layers(), [2 * 1801; 900]);
        assert_eq!(all.weighted().eccentricities().unwrap(), [2700.0; 1801]);
    });
    assert_eq!(kernels.matches(SWEEPS).count(), 2);
    assert!(!graph.is_prepared());
}

#[test]
fn a_diameter_that_bounds_cannot_settle_takes_the_other_sources_at_once() {
    let graph = ring(1000, |_| 3);
    let kernels = kernels_of(2, |budget| {
        assert_eq!(graph.diameter(budget).unwrap().unwrap().distance(), 500);
        assert_eq!(graph.weighted_diameter::<u64>(budget).unwrap().unwrap().distance(), 1500);
    });
    assert!(kernels.contains(WAVES) && kernels.contains(SWEEPS), "{kernels}");
}

#[test]
fn sums_that_do_not_fit_are_refused() {
    let graph = ring(5, |_| u64::MAX / 2 + 1);
    assert!(graph.prepare(&Budget::new()).unwrap());
    let all = AllPairs::new(&graph).weighted();
    assert!(matches!(all.closeness(), Err(Error::Overflow { .. })));
    assert!(matches!(all.betweenness(), Err(Error::Overflow { .. })));
    assert!(matches!(all.of([5]).harmonic(), Err(Error::Invalid(_))));
}

#[test]
fn budgets_stop_every_question_or_choose_a_leaner_kernel() {
    let graph = ring(300, |_| 2);
    for (budget, limit) in tight_budgets() {
        for all in [AllPairs::new(&graph).budget(&budget), AllPairs::new(&graph).weighted().budget(&budget)] {
            for outcome in [all.closeness(), all.betweenness()] {
                assert!(matches!(outcome, Err(Error::Stopped(stop)) if stop.limit == limit && stop.layers.is_empty()));
            }
        }
    }
    let all = AllPairs::new(&graph);
    let kernels = kernels_of(2, |budget| {
        let lean = all.clone().budget(&budget.clone().memory_limit(64 << 10));
        assert_eq!(lean.harmonic(), all.harmonic());
    });
    assert!(!kernels.contains(WAVES));
}

#[test]
fn a_long_run_reports_its_share_and_can_be_cancelled() {
    let (graph, cancelled) = (ring(40_000, |_| 1), AtomicBool::new(false));
    let budget = Budget::new().cancel_on(&cancelled).on_progress(|progress| {
        cancelled.fetch_or(progress.total == Some(40_000) && progress.task == "running searches", Relaxed);
    });
    assert_eq!(stop(AllPairs::new(&graph).budget(&budget).separation()).limit, Limit::Cancelled);
}

//! The k shortest paths against a listing of every path.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use neobi::graph::{Direction, Graph};
use neobi::{Budget, Cost, Error, Limit, Path, Search, Weighted};

use crate::samples::Sample;

/// Each path that has a source only at its start and a goal only at its end, with its length.
fn every_path(graph: &Graph, sources: &[u32], goals: &[u32], max_depth: f64, by_cost: bool) -> BTreeMap<Vec<u32>, f64> {
    let (mut found, mut stack) = (BTreeMap::new(), sources.iter().map(|&at| (vec![at], 0.0)).collect::<Vec<_>>());
    while let Some((path, length)) = stack.pop() {
        let last = path[path.len() - 1];
        if goals.contains(&last) {
            found.insert(path, length);
            continue;
        }
        let mut lightest = BTreeMap::new();
        let Ok(()) = graph.weighted_successors(&last, |next, weight: f64| {
            let known = lightest.entry(next).or_insert(f64::INFINITY);
            *known = known.min(if by_cost { weight } else { 1.0 });
        });
        for (next, weight) in lightest {
            if !path.contains(&next) && !sources.contains(&next) && length + weight <= max_depth {
                stack.push(([&path[..], &[next]].concat(), length + weight));
            }
        }
    }
    found
}

fn check<C: Cost>(paths: &[Path<u32, C>], expected: &BTreeMap<Vec<u32>, f64>, k: usize, seed: u64) {
    let mut lengths: Vec<_> = expected.values().copied().collect();
    lengths.sort_by(f64::total_cmp);
    assert_eq!(paths.len(), lengths.len().min(k), "seed {seed}");
    assert_eq!(paths.iter().map(Path::states).collect::<BTreeSet<_>>().len(), paths.len(), "seed {seed}");
    assert!(paths.is_sorted_by_key(Path::distance), "seed {seed}");
    for (path, length) in paths.iter().zip(lengths) {
        assert_eq!(path.distance().to_string(), expected[path.states()].to_string(), "seed {seed}");
        assert!((expected[path.states()] - length).abs() < 1e-9, "seed {seed}");
    }
}

#[test]
fn they_are_the_shortest_of_all_paths() {
    let (runs, mut listed) = (Cell::new(0), 0);
    let budget = Budget::new().on_kernel(|kernel| runs.set(runs.get() + usize::from(kernel.id().ends_with("Yen"))));
    for seed in 0..600 {
        let mut sample = Sample::new(seed, 2 + seed as u32 / 12 % [7, 12, 24, 16, 10, 30][seed as usize % 6]);
        let (sources, goals) = (sample.ends(2), sample.ends(2));
        let k = if sample.rng.bool() { usize::MAX } else { sample.rng.usize(1..12) };
        let limit = if sample.rng.u8(..3) == 0 { sample.rng.u32(..9) } else { u32::MAX };
        let whole = sample.weighted_graph(|rng| rng.u8(..5));
        let search = || Search::new(&whole, sources.clone()).max_depth(limit).budget(&budget);
        let expected = every_path(&whole, &sources, &goals, limit.into(), false);
        check(&search().alternatives(goals.clone(), k).unwrap(), &expected, k, seed);
        let expected = every_path(&whole, &sources, &goals, limit.into(), true);
        check(&search().weighted::<u64>().alternatives(goals.clone(), k).unwrap(), &expected, k, seed);
        listed += expected.len().min(k);

        let real = sample.weighted_graph(|rng| f64::from(rng.u8(..9)) / 10.0);
        let limit = f64::from(limit) / 4.0 + 0.01;
        let paths = Search::new(&real, sources.clone()).weighted().max_depth(limit).alternatives(goals.clone(), k);
        check(&paths.unwrap(), &every_path(&real, &sources, &goals, limit, true), k, seed);
    }
    assert!(runs.get() == 1200 && listed > 2000, "{listed}");
}

fn lattice(side: u32) -> impl Iterator<Item = (u32, u32)> {
    let across = (0..side * side).filter(move |at| at % side + 1 < side).map(|at| (at, at + 1));
    across.chain((side..side * side).map(move |at| (at - side, at)))
}

#[test]
fn a_search_that_cannot_succeed_is_put_off() {
    // The goal hangs from the middle by one edge, so a search that may not take it would cover the lattice.
    let graph = Graph::from_edges(3601, lattice(60).chain([(1830, 3600)]), Direction::Undirected).unwrap();
    let paths = Search::new(&graph, [1828]).max_states(3601).alternatives([3600], 300).unwrap();
    check(&paths, &every_path(&graph, &[1828], &[3600], 11.0, false), 300, 0);
    assert_eq!(paths, Search::new(&graph, [1828]).threads(1).alternatives([3600], 300).unwrap());
}

#[test]
fn a_budget_ends_a_list_that_is_too_long() {
    let graph = Graph::from_edges(400, lattice(20), Direction::Undirected).unwrap();
    for (budget, limit) in [
        (Budget::new().max_states(5000), Limit::States),
        (Budget::new().memory_limit(100_000), Limit::Memory),
        (Budget::new().time_limit(std::time::Duration::from_millis(5)), Limit::Time),
    ] {
        let outcome = Search::new(&graph, [0]).budget(&budget).alternatives([399], usize::MAX);
        assert!(matches!(outcome, Err(Error::Stopped(stopped)) if stopped.limit == limit));
    }
}

#[test]
fn odd_questions() -> Result<(), Error<Infallible>> {
    let edges = [(0, 1, 1), (0, 2, u64::MAX - 2), (2, 1, 5)];
    let graph = Graph::from_weighted_edges(3, edges, Direction::Directed).unwrap();
    let search = Search::new(&graph, [0]).weighted::<u64>();
    assert!(search.alternatives([1], 0)?.is_empty() && search.alternatives([], 3)?.is_empty());
    assert!(matches!(search.alternatives([3], 1), Err(Error::Invalid(_))));
    assert_eq!(search.alternatives([1], 1)?[0].states(), [0, 1]);
    assert!(matches!(search.alternatives([1], 2), Err(Error::Overflow { .. })));
    assert_eq!(search.max_depth(100).alternatives([1], 2)?.len(), 1);

    let parallel = Graph::from_weighted_edges(2, [(0, 1, -0.0), (0, 1, 5.0)], Direction::Directed).unwrap();
    assert_eq!(Search::new(&parallel, [0]).weighted::<f64>().alternatives([1], 2)?[0].distance(), 0.0);
    Ok(())
}

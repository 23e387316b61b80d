//! A* against plain Dijkstra, and the contract of its heuristic.

use std::cell::Cell;
use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use fastrand::Rng;
use neobi::{Budget, Error, Limit, Path, Search, from_fn, try_from_fn, weighted_from_fn};

use crate::spaces::Net;

/// Each state's distance to the goals, by Bellman and Ford's method.
fn remaining(net: &Net, goals: &[usize], cost: fn(u64) -> u64) -> Vec<u64> {
    let mut left: Vec<_> = (0..net.moves.len()).map(|at| if goals.contains(&at) { 0 } else { u64::MAX }).collect();
    for (from, moves) in net.moves.iter().enumerate().cycle().take(net.moves.len().pow(2)) {
        left[from] = moves.iter().fold(left[from], |best, &(to, paid)| best.min(left[to].saturating_add(cost(paid))));
    }
    left
}

fn length(net: &Net, states: &[usize]) -> u64 {
    states.windows(2).map(|pair| net.cheapest(pair[0], pair[1])).sum()
}

#[test]
fn any_estimate_that_is_not_too_high_gives_a_shortest_path() {
    let (mut rng, runs) = (Rng::with_seed(1), Cell::new(0));
    let budget = Budget::new().on_kernel(|kernel| runs.set(runs.get() + usize::from(kernel.id().ends_with("AStar"))));
    for round in 0..1500 {
        let net = Net::random(&mut rng, 1..40, [&[0, 1, 2][..], &[1, 7, 30, 200]][round % 2]);
        let (sources, goals) = (net.some_states(&mut rng), net.some_states(&mut rng));
        let limit = if round % 3 == 0 { rng.u64(..60) } else { u64::MAX };
        let nearest =
            |left: &[u64]| sources.iter().map(|&at| left[at]).min().filter(|&at| at <= limit && at < u64::MAX);
        let mut lowered = |left: &[u64]| -> Vec<u64> {
            left.iter().map(|&left| if rng.bool() { left } else { rng.u64(..=left.min(500)) }).collect()
        };
        let search = || net.promised(&sources).budget(&budget);

        let left = remaining(&net, &goals, |_| 1);
        let estimates = lowered(&left);
        let guided = search().max_depth(limit as u32).heuristic(|&at| estimates[at] as u32);
        let path = guided.path_to_any(goals.clone()).unwrap();
        assert_eq!(
            path.map(|path| (path.distance().into(), path.states().len() as u64 - 1)),
            nearest(&left).map(|at| (at, at))
        );

        let left = remaining(&net, &goals, |cost| cost);
        let estimates = lowered(&left);
        let (mut estimated, mut tested) = (HashSet::new(), HashSet::new());
        let guided = search().weighted::<u64>().max_depth(limit).heuristic(|&at| {
            assert!(estimated.insert(at));
            estimates[at]
        });
        let path = guided.find(|at| {
            assert!(tested.insert(*at));
            goals.contains(at)
        });
        let path = path.unwrap();
        assert_eq!(path.as_ref().map(Path::distance), nearest(&left), "round {round}");
        if let Some(path) = path {
            assert_eq!(length(&net, path.states()), path.distance());
            assert!(sources.contains(&path.states()[0]) && goals.contains(path.states().last().unwrap()));
        }

        let real =
            search().weighted::<f64>().max_depth(limit as f64 / 10.0).heuristic(|&at| estimates[at] as f64 / 10.0);
        real.verify_with_goal(100, |at| goals.contains(at)).unwrap();
        let path = real.path_to_any(goals.clone()).unwrap();
        assert_eq!(path.map(|path| (path.distance() * 10.0).round() as u64), nearest(&left), "round {round}");
        if let Err(Error::Stopped(stopped)) = real.budget(&Budget::new().max_states(4)).path_to_any(goals.clone()) {
            assert!(stopped.lower_bound.unwrap() <= nearest(&left).unwrap_or(u64::MAX) / 10);
        }
    }
    assert_eq!(runs.get(), 4500);
}

#[test]
fn an_estimate_that_is_too_high_still_gives_a_true_path() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..1000 {
        let net = Net::random(&mut rng, 1..40, &[0, 1, 5, 20]);
        let estimates: Vec<_> = net.moves.iter().map(|_| rng.u64(..100)).collect();
        let (plain, goal) = (|| Search::new(&net, [0]).weighted::<u64>(), net.moves.len() - 1);
        let guided = plain().heuristic(|&at| estimates[at]);
        let path = guided.path_to(&goal).unwrap();
        assert_eq!(path.is_some(), plain().path_to(&goal).unwrap().is_some());
        assert!(path.is_none_or(|path| path.distance() == length(&net, path.states())));
        assert_eq!(guided.count_paths([goal]), plain().count_paths([goal]));
    }
}

#[test]
fn a_large_search_in_any_type_of_cost() {
    let moves = |&at: &u32| [(at * 3 % 20_011, 9), ((at + 1) % 20_011, 4), (at / 2, 7)];
    let (narrow, wide) =
        (weighted_from_fn(moves), weighted_from_fn(|at| moves(at).map(|(to, cost)| (to, i128::from(cost) << 90))));
    let farthest = Search::new(&narrow, [1]).weighted::<u8>().farthest().unwrap();
    let path = Search::new(&narrow, [1]).weighted().heuristic(|_| 0).path_to(&farthest.states[0]).unwrap();
    assert_eq!(path.unwrap().distance(), farthest.distance);
    let path = Search::new(&wide, [1]).weighted().heuristic(|_| 0).path_to(&farthest.states[0]).unwrap();
    assert_eq!(path.unwrap().distance(), i128::from(farthest.distance) << 90);

    let line = weighted_from_fn(|&at: &u32| [(at + 1, 100_u8)]);
    let search = Search::new(&line, [0]).weighted().heuristic(|&at| if at < 2 { 100 } else { 0 });
    assert_eq!(search.path_to(&2).unwrap().unwrap().distance(), 200);
    assert!(matches!(search.path_to(&3), Err(Error::Overflow { .. })));
}

#[test]
fn bad_estimates_are_errors() {
    let net = Net::new(3, &[(0, 1, 10), (1, 2, 10)], false);
    let search = || Search::new(&net, [0]).weighted::<f64>();
    for bad in [-1.0, f64::NAN] {
        let fault = search().heuristic(|&at| if at == 1 { bad } else { -0.0 }).path_to(&2).unwrap_err();
        assert_eq!(fault.to_string(), format!("the heuristic gives {bad}, but an estimate must be 0 or more"));
    }
    let early = Search::new(&net, [0]).heuristic(|_| 0).weighted::<f64>();
    assert!(early.path_to(&2).unwrap_err().to_string().contains("before weighted()"));

    let line = try_from_fn(|&at: &u32| Ok([at + 1]));
    let failing = Search::new(&line, [0]).try_heuristic(|&at| if at == 4 { Err("four") } else { Ok(0) });
    assert_eq!(failing.path_to(&9), Err(Error::Space("four")));
}

#[test]
fn verify_names_a_broken_contract() {
    let net = Net::new(3, &[(0, 1, 5), (1, 2, 5)], false);
    let with = |estimates: [u64; 3]| Search::new(&net, [0]).weighted().heuristic(move |&at| estimates[at]);
    with([10, 5, 0]).verify(9).unwrap();
    with([10, 0, 0]).verify_with_goal(9, |&at| at == 2).unwrap();
    assert!(
        with([10, 0, 0]).verify(9).unwrap_err().to_string().ends_with("10 for 0 and 0 for 1, but that move costs 5")
    );
    let fault = |estimates| with(estimates).verify_with_goal(9, |&at| at == 2).unwrap_err().to_string();
    assert!(fault([11, 0, 0]).ends_with("it gives 11 for 0, but a goal is 10 away"));
    assert!(fault([1, 1, 1]).ends_with("it gives 1 for 2, but a goal is 0 away"));
    let mut calls = 0..;
    let unstable = Search::new(&net, [0]).heuristic(|_| calls.next().unwrap()).verify(9).unwrap_err();
    assert_eq!(unstable.to_string(), "the estimate for 0 changes from one call to the next");
}

#[test]
fn a_stop_gives_the_bound_that_was_proven() {
    let (wide, cancelled) = (from_fn(|&at: &u64| (1..5000).map(move |step| at + 2 * step)), AtomicBool::new(false));
    for (budget, limit) in [
        (Budget::new().max_states(3000), Limit::States),
        (Budget::new().memory_limit(50_000), Limit::Memory),
        (Budget::new().cancel_on(&cancelled), Limit::Cancelled),
    ] {
        cancelled.store(false, Ordering::Relaxed);
        let search = Search::new(&wide, [0]).budget(&budget).heuristic(|&at| {
            cancelled.store(at > 0, Ordering::Relaxed);
            40
        });
        let Err(Error::Stopped(stopped)) = search.path_to(&1) else { panic!("no odd state can be reached") };
        assert_eq!((stopped.limit, stopped.lower_bound), (limit, Some(40)));
    }
}

//! Prepared routes against plain Dijkstra.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use fastrand::Rng;
use neobi::graph::{Direction, Graph};
use neobi::{Budget, Cost, Error, Limit, Path, Search, Weighted};

use crate::samples::{Sample, Shape, check_path, edges, plain_distances, stop, tight_budgets};

/// What `ask` gives, and whether the hierarchy alone answered.
fn watch<A>(ask: impl FnOnce(&Budget<'_>) -> A) -> (A, bool) {
    let kernels = RefCell::new(Vec::new());
    let answer = ask(&Budget::new().on_kernel(|kernel| kernels.borrow_mut().push(kernel.id().to_owned())));
    (answer, kernels.take() == ["engine-Method-Hierarchy"])
}

fn prepared(graph: Graph) -> Graph {
    assert!(!graph.is_prepared() && graph.prepare(&Budget::new()).unwrap() && graph.is_prepared());
    graph
}

/// A square of streets with weights from 1 to 99.
fn town(side: u32, direction: Direction) -> Graph {
    let mut rng = Rng::with_seed(side.into());
    let streets = edges(Shape::Lattice, side * side, &mut rng).into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
    Graph::from_weighted_edges((side * side) as usize, streets.map(|(a, b)| (a, b, rng.u32(1..100))), direction)
        .unwrap()
}

fn route(graph: &Graph, from: u32, to: u32) -> (Option<Path<u32, u64>>, bool) {
    watch(|budget| Search::new(graph, [from]).budget(budget).weighted().path_to(&to).unwrap())
}

/// Holds routes between random ends to the plain search. `is_close` compares two distances.
fn check_routes<C>(sample: &mut Sample, graph: &Graph, is_close: fn(C, C) -> bool)
where
    C: Cost + std::iter::Sum,
    Graph: Weighted<C, State = u32, Error = Infallible>,
{
    let least = |a: C, b: C| if b < a { b } else { a };
    for most in [1, 1, 1, 3] {
        let sources = sample.ends(most);
        let search = || Search::new(graph, sources.iter().copied()).weighted::<C>();
        let distances = plain_distances(graph, search());
        for goals in (0..6).map(|_| sample.ends(most)).filter(|goals| !goals.is_empty() && !sources.is_empty()) {
            let (path, used_index) = watch(|budget| search().budget(budget).path_to_any(goals.clone()).unwrap());
            let nearest = goals.iter().map(|&goal| distances[goal as usize]).fold(C::UNREACHED, least);
            assert!(used_index && path.is_some() == (nearest != C::UNREACHED), "{sources:?} to {goals:?}");
            let Some(path) = path else { continue };
            assert!(is_close(path.distance(), nearest), "{path:?} is not {nearest} long");
            check_path(graph, &sources, &goals, &path);
        }
    }
}

fn samples() -> impl Iterator<Item = Sample> {
    (0..120).map(Sample::small).chain((0..12).map(|seed| Sample::new(seed, if seed % 6 < 2 { 100 } else { 200 })))
}

#[test]
fn whole_weights_give_shortest_simple_paths() {
    let weights: [fn(&mut Rng) -> u64; 5] =
        [|rng| rng.u64(1..1000), |rng| rng.u64(..3), |_| 0, |rng| rng.u64(1 << 31..1 << 32), |rng| rng.u64(..1 << 55)];
    for (round, mut sample) in samples().enumerate() {
        let graph = prepared(sample.weighted_graph(weights[round % weights.len()]));
        check_routes::<u64>(&mut sample, &graph, |a, b| a == b);
        check_routes::<u64>(&mut sample, &graph.reversed().sorted(), |a, b| a == b);
        check_routes::<f64>(&mut sample, &graph, |a, b| (a - b).abs() <= b * 1e-12);
    }
}

#[test]
fn real_weights_are_summed_along_the_path() {
    let weights: [fn(&mut Rng) -> f64; 5] = [
        Rng::f64,
        |rng| f64::from(rng.u8(..4)) / 10.0,
        |rng| 10_f64.powi(rng.i32(-20..20)),
        |rng| [-0.0, 0.1][rng.usize(..2)],
        |rng| [1e-17, 0.3, 1.0][rng.usize(..3)],
    ];
    for (round, mut sample) in samples().enumerate() {
        let graph = prepared(sample.weighted_graph(weights[round % weights.len()]));
        check_routes::<f64>(&mut sample, &graph, |a, b| (a - b).abs() <= b * 1e-12);
    }
}

#[test]
fn a_graph_without_weights_is_prepared_for_moves() {
    for mut sample in samples().step_by(5) {
        let graph = prepared(sample.graph());
        check_routes::<u64>(&mut sample, &graph, |a, b| a == b);
        let Some(source) = sample.present().next() else { continue };
        let distances = plain_distances(&graph, Search::new(&graph, [source]));
        for goal in sample.present() {
            let search = || Search::new(&graph, [source]).max_depth(3);
            let (path, used_index) = watch(|budget| search().budget(budget).path_to(&goal).unwrap());
            assert!(used_index);
            assert_eq!(path.map(|path| path.distance()), Some(distances[goal as usize]).filter(|&moves| moves <= 3));
        }
    }
}

#[test]
fn an_index_serves_only_the_searches_that_it_is_true_for() {
    let edges = [(0, 1, 1), (1, 2, 1), (2, 3, 1), (0, 3, 9), (0, 4, 2), (4, 3, 2)];
    let graph = Graph::from_weighted_edges(5, edges, Direction::Directed).unwrap();
    let (clone, reversed, closed) = (graph.clone(), graph.reversed(), graph.avoiding([1]).unwrap());
    assert!(reversed.prepare(&Budget::new()).unwrap() && clone.is_prepared() && !closed.is_prepared());
    let states = |graph: &Graph| {
        let (path, used_index) = route(graph, 0, 3);
        (path.unwrap().into_states(), used_index)
    };
    assert_eq!(states(&graph), (vec![0, 1, 2, 3], true));
    assert_eq!(states(&graph.avoiding([2]).unwrap()), (vec![0, 4, 3], false));
    assert_eq!(states(&graph.avoiding_edges([(1, 2)]).unwrap()), (vec![0, 4, 3], false));
    assert_eq!(states(&prepared(reversed.avoiding_edges([(2, 1)]).unwrap()).reversed()), (vec![0, 4, 3], true));
    assert_eq!(states(&prepared(closed)), (vec![0, 4, 3], true));
    assert_eq!(states(&graph), (vec![0, 1, 2, 3], true));
    assert_eq!(Search::new(&graph, [0]).path_to(&3).unwrap().unwrap().states(), [0, 3]);

    let within = |depth| Search::new(&graph, [0]).weighted::<u64>().max_depth(depth).path_to(&3).unwrap().is_some();
    assert!(within(3) && !within(2));
}

#[test]
fn a_distance_that_overflows_is_still_an_error() {
    let chain = (0..8).map(|vertex| (vertex, vertex + 1, u64::MAX / 3 - 1));
    let graph = prepared(Graph::from_weighted_edges(9, chain, Direction::Undirected).unwrap());
    for source in 0..5 {
        let search = Search::new(&graph, [source]).weighted::<u64>();
        assert_eq!(search.path_to(&(source + 3)).unwrap().unwrap().distance(), u64::MAX - 3);
        assert!(matches!(search.path_to(&(source + 4)), Err(Error::Overflow { .. })));
    }
    assert_eq!(Search::new(&graph, [0]).weighted::<f64>().path_to(&8).unwrap().unwrap().states().len(), 9);

    let reals = [(0, 1, f64::MAX), (1, 2, f64::MAX)];
    let graph = prepared(Graph::from_weighted_edges(3, reals, Direction::Directed).unwrap());
    assert!(matches!(Search::new(&graph, [0]).weighted::<f64>().path_to(&2), Err(Error::Overflow { .. })));
}

#[test]
fn paths_are_the_same_at_any_thread_count_and_from_any_thread() {
    let streets = edges(Shape::Lattice, 5000, &mut Rng::with_seed(1));
    let routes = |graph: &Graph| Vec::from_iter((0..100).map(|step| route(graph, step * 7, 4999 - step * 31)));
    let graphs = [1, 4].map(|threads| {
        let graph = Graph::from_edges(5000, streets.iter().copied(), Direction::Undirected).unwrap();
        assert!(graph.prepare(&Budget::new().threads(threads)).unwrap());
        graph
    });
    let wanted = routes(&graphs[0]);
    assert!(wanted.iter().filter(|(path, used_index)| path.is_some() && *used_index).count() > 90);
    for path in wanted.iter().filter_map(|(path, _)| path.as_ref()).take(5) {
        let distances = plain_distances(&graphs[0], Search::new(&graphs[0], [path.states()[0]]).weighted::<u64>());
        assert_eq!(path.distance(), distances[path.states()[path.states().len() - 1] as usize]);
    }
    std::thread::scope(|scope| (0..3).for_each(|_| _ = scope.spawn(|| assert_eq!(routes(&graphs[1]), wanted))));
}

#[test]
fn it_gives_up_on_random_networks_once_and_not_on_a_hub() {
    let mut rng = Rng::with_seed(5);
    let friends = (0..20_000).map(|_| (rng.u32(..1000), rng.u32(..1000)));
    let graph = Graph::from_edges(1000, friends, Direction::Undirected).unwrap();
    assert!(!graph.prepare(&Budget::new()).unwrap() && !graph.is_prepared());
    assert!(!graph.prepare(&Budget::new().time_limit(Duration::ZERO)).unwrap());
    assert!(matches!(route(&graph, 0, 1), (Some(_), false)));

    let acquaintances = (0..12_000).map(|_| (rng.u32(..4000), rng.u32(..4000)));
    assert!(!Graph::from_edges(4000, acquaintances, Direction::Undirected).unwrap().prepare(&Budget::new()).unwrap());

    let spokes = (2..5000).flat_map(|leaf| [(0, leaf), (1, leaf)]);
    let hubs = prepared(Graph::from_edges(5000, spokes, Direction::Undirected).unwrap());
    assert_eq!(route(&hubs, 7, 9).0.unwrap().distance(), 2);
    prepared(Graph::from_edges(0, [], Direction::Directed).unwrap());
}

#[test]
fn preparing_and_routes_keep_to_a_budget() {
    let graph = town(30, Direction::Directed);
    for (budget, limit) in tight_budgets() {
        assert_eq!(stop(graph.prepare(&budget)).limit, limit);
        match limit {
            Limit::States | Limit::Memory => assert_eq!(graph.prepare_for(1 << 30, &budget), Ok(false)),
            _ => assert_eq!(stop(graph.prepare_for(1 << 30, &budget)).limit, limit),
        }
    }
    assert!(graph.prepare(&Budget::new().memory_limit(150_000)).is_err());
    let graph = prepared(graph);
    for (budget, limit) in tight_budgets() {
        assert_eq!(stop(Search::new(&graph, [31]).weighted::<u64>().budget(&budget).path_to(&868)).limit, limit);
    }
    assert!(matches!(route(&graph, 31, 868), (Some(_), true)));
}

#[test]
fn progress_counts_vertices_and_can_cancel() {
    let (graph, cancelled, total) = (town(20, Direction::Undirected), AtomicBool::new(false), Cell::new(None));
    let budget = Budget::new().cancel_on(&cancelled).on_progress(|progress| {
        total.set(progress.total);
        cancelled.store(true, Ordering::Relaxed);
    });
    // The first report is due 50 ms after the budget is made.
    std::thread::sleep(Duration::from_millis(60));
    assert!(graph.prepare(&budget).is_err() && !graph.is_prepared());
    assert_eq!(total.get(), Some(400));
}

#[test]
fn a_batch_prepares_only_when_that_repays() {
    let graph = town(50, Direction::Undirected);
    assert!(!graph.prepare_for(0, &Budget::new()).unwrap() && !graph.prepare_for(20, &Budget::new()).unwrap());
    assert!(graph.prepare_for(100_000, &Budget::new()).unwrap() && graph.prepare_for(1, &Budget::new()).unwrap());

    let pairs = Graph::from_edges(4000, (0..2000).map(|at| (2 * at, 2 * at + 1)), Direction::Undirected).unwrap();
    assert!(!pairs.prepare_for(usize::MAX, &Budget::new()).unwrap());
}

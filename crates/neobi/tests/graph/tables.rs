//! Tables of distances, against a plain search from each source.

use neobi::graph::{Direction, Graph};
use neobi::grid::{Cell, Grid, Shape};
use neobi::{Budget, Cost, Error, Limit, Search, from_fn};

use crate::samples::{Sample, assert_close, kernels_of, plain_distances};

/// The plain table, and the one that the kernels give.
fn tables<C: Cost>(
    graph: &Graph,
    [sources, goals]: &[Vec<u32>; 2],
    budget: &Budget<'_>,
    setup: impl for<'a> Fn(Search<'a, Graph>) -> Search<'a, Graph, C>,
) -> [Vec<C>; 2] {
    let plain = sources.iter().flat_map(|&source| {
        let distances = plain_distances(graph, setup(Search::new(graph, [source])));
        goals.iter().map(move |&goal| distances[goal as usize])
    });
    let search = setup(Search::new(graph, sources.iter().copied()).budget(budget));
    [plain.collect(), search.distance_table(goals.iter().copied()).unwrap()]
}

#[test]
fn tables_of_moves() {
    let mut kernels = String::new();
    for seed in 0..48 {
        let mut sample = Sample::new(seed, 300);
        let (graph, most) = (sample.graph(), [5, 200, 200, 900][seed as usize / 12]);
        if seed / 12 == 2 {
            graph.prepare(&Budget::new()).unwrap();
        }
        let (ends, depth) = ([sample.ends(most), sample.ends(most)], if seed % 5 == 0 { 3 } else { u32::MAX });
        kernels += &kernels_of(1 + seed as usize % 3, |budget| {
            let [plain, found] = tables(&graph, &ends, budget, |search| search.max_depth(depth));
            assert!(plain == found, "seed {seed}");
        });
    }
    assert!(["a bit for each", "sweeps of the", "pushes or pulls"].iter().all(|kernel| kernels.contains(kernel)));
}

#[test]
fn tables_of_costs() {
    for seed in [0..12, 24..36, 48..60].into_iter().flatten() {
        let mut sample = Sample::new(seed, 200);
        let (ends, scale) = (
            [(); 2].map(|()| sample.ends(if seed % 10 == 0 { 400 } else { 40 })),
            [9, 1 << 33, 1 << 54][seed as usize / 24],
        );
        let (whole, real) = (sample.weighted_graph(|rng| rng.u64(..scale)), sample.weighted_graph(|rng| rng.f64()));
        let is_prepared = seed % 5 != 0 && [&whole, &real].iter().all(|graph| graph.prepare(&Budget::new()).unwrap());
        let depth = if seed % 7 == 0 { 2 * scale } else { u64::MAX };
        let kernels = kernels_of(1 + seed as usize % 3, |budget| {
            let [plain, found] = tables(&whole, &ends, budget, |search| search.weighted().max_depth(depth));
            assert!(plain == found, "seed {seed}");
            let [plain, found] = tables(&real, &ends, budget, |search| search.weighted::<f64>());
            assert_close(&found, &plain, seed);
            let [plain, found] = tables(&whole, &ends, budget, |search| search);
            assert!(plain == found, "seed {seed}");
        });
        if is_prepared && ends.iter().all(|ends| ends.len() > 4) {
            assert!(kernels.contains("sweeps of the"), "seed {seed}");
        }
    }
}

#[test]
fn grids_and_other_spaces_have_tables() {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut grid = Grid::open(Shape::new(20, 30).unwrap());
    let mut cell = || Cell::new(rng.usize(..20), rng.usize(..30));
    (0..200).for_each(|_| drop(grid.set_open(cell(), false)));
    let ends: Vec<Cell> = (0..90).map(|_| cell()).filter(|&end| grid.is_open(end)).collect();
    let costly = grid.clone().with_costs((0..600).map(|at| at % 7 + 1).collect()).unwrap();
    for (grid, (sources, goals)) in
        [&grid, &costly].into_iter().flat_map(|grid| [9, 45].map(|at| (grid, ends.split_at(at))))
    {
        let between = |source: Cell, goal| Search::new(grid, [source]).weighted::<u64>().path_to(goal).unwrap();
        let plain = sources.iter().flat_map(|&source| goals.iter().map(move |goal| between(source, goal)));
        let found = Search::new(grid, sources.to_vec()).weighted::<u64>().distance_table(goals.to_vec()).unwrap();
        assert!(plain.map(|path| path.map_or(u64::MAX, |path| path.distance())).eq(found));
    }
    let line = from_fn(|&x: &i32| [x + 1]);
    assert_eq!(Search::new(&line, [0, 2]).max_depth(2).distance_table([2, 3]).unwrap(), [2, u32::MAX, 0, 1]);
}

#[test]
fn a_table_that_is_too_large_is_refused_before_any_search() {
    let graph = Graph::from_edges(1000, [(0, 1)], Direction::Directed).unwrap();
    let kernels = kernels_of(1, |budget| {
        let outcome = Search::new(&graph, 0..1000).budget(budget).memory_limit(3_999_999).distance_table(0..1000);
        assert!(matches!(outcome, Err(Error::Stopped(stopped)) if stopped.limit == Limit::Memory));
    });
    assert_eq!(kernels, "");
    assert_eq!(Search::new(&graph, 0..1000).distance_table([]), Ok(Vec::new()));
}

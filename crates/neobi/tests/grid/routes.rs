//! Searches that aim at their goals, against `steps()`.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use neobi::grid::{Cell, Corners, Grid, Moves, Shape};
use neobi::{Budget, Cost, Error, Event, Limit, Path, Search, Weighted};

use crate::samples::*;

const JUMPS: &str = "jump points";
const A_STAR: &str = "A* on an array";
const LABELS: &str = "the labels of components, without a search";
const DIJKSTRA: &str = "Dijkstra's method on an array";
const QUEUE: &str = "a queue of cells";

/// The path, and the kernels that ran.
fn ask<C: Cost>(search: Search<'_, Grid, C>, goals: &[Cell]) -> (Option<Path<Cell, C>>, Vec<String>) {
    let kernels = std::rc::Rc::new(RefCell::new(Vec::new()));
    let heard = kernels.clone();
    let budget = Budget::new().on_kernel(move |kernel| heard.borrow_mut().push(kernel.to_string()));
    (search.budget(&budget).path_to_any(goals.iter().copied()).unwrap(), kernels.take())
}

/// Asks for paths from the same sources to several sets of goals. Gives the kernels that answered.
fn check<'a, C: Cost>(
    random: &mut Rng,
    grid: &'a Grid,
    search: impl Fn(&[Cell]) -> Search<'a, Grid, C>,
    real: fn(C) -> f64,
    cost: impl Fn(Cell, Cell) -> Option<f64>,
) -> Vec<String> {
    let count = *random.choice(&[1, 1, 1, 3]).unwrap();
    let (sources, mut depths, mut order) = (open_cells(random, grid, count), HashMap::new(), Vec::new());
    for event in search(&sources).steps().unwrap() {
        if let Event::Expand { state, depth, .. } = event.unwrap() {
            depths.insert(state, depth);
            order.push(state);
        }
    }
    let is_close = |a: f64, b: f64| (a - b).abs() <= a * 1e-13;
    let mut answered = Vec::new();
    for count in [1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 12] {
        let mut goals = open_cells(random, grid, count);
        if random.usize(..4) == 0 {
            goals.extend(random.choice(&order[..order.len().min(200)]));
        }
        let about = format!("{grid:?} from {sources:?} to {goals:?}");
        let nearest =
            goals.iter().filter_map(|goal| depths.get(goal).copied()).reduce(|a, b| if a < b { a } else { b });
        let (path, mut kernels) = ask(search(&sources), &goals);
        answered.extend(kernels.pop());
        assert_eq!(path.is_some(), nearest.is_some(), "{about}");
        let Some((path, nearest)) = path.zip(nearest) else { continue };
        let cells = path.states();
        let sum = cells.windows(2).map(|pair| cost(pair[0], pair[1]).expect(&about)).sum();
        assert!(is_close(real(nearest), sum) && is_close(real(path.distance()), sum), "{about}");
        assert!(sources.contains(&cells[0]) && goals.contains(cells.last().unwrap()), "{about}");
        assert_eq!(cells.iter().collect::<HashSet<_>>().len(), cells.len(), "{about}");
        if random.usize(..4) == 0 {
            let distance = |max_depth| ask(search(&sources).max_depth(max_depth), &goals).0.map(|path| path.distance());
            assert!(distance(nearest).is_some_and(|within| is_close(real(within), sum)), "{about}");
            let before = cells.iter().map(|cell| depths[cell]).rfind(|&depth| real(depth) < sum * (1.0 - 1e-11));
            assert!(before.and_then(distance).is_none(), "{about}");
        }
    }
    answered
}

fn check_moves(random: &mut Rng, grid: &Grid) -> Vec<String> {
    let cost = |from, to| successors(grid, from).contains(&to).then_some(1.0);
    check(random, grid, |sources| Search::new(grid, sources.to_vec()), f64::from, cost)
}

fn check_costs<C: Cost>(random: &mut Rng, grid: &Grid, real: fn(C) -> f64) -> Vec<String>
where
    Grid: Weighted<C, State = Cell, Error = Infallible>,
{
    let cost = |from, to| {
        let mut found = None;
        let Ok(()) = grid.weighted_successors(&from, |next, cost| found = found.or((next == to).then(|| real(cost))));
        found
    };
    check(random, grid, |sources| Search::new(grid, sources.to_vec()).weighted::<C>(), real, cost)
}

/// Boxes and diagonal lines of wall, with some noise.
fn town(random: &mut Rng, shape: Shape, walls: f32) -> Grid {
    let mut grid = noise(random, shape, walls);
    for _ in 0..shape.cell_count() / 300 {
        let corner = shape.cell(random.usize(..shape.cell_count())).unwrap();
        let (rows, columns, slope) = (random.usize(1..16), random.usize(1..9), random.isize(-1..=1));
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let column = (corner.column + column).wrapping_add_signed(slope * row as isize);
            let cell = Cell { row: corner.row + row, column, ..corner };
            if shape.contains(cell) {
                grid.set_open(cell, false).unwrap();
            }
        }
    }
    grid
}

fn count(kernels: &[String], name: &str) -> usize {
    kernels.iter().filter(|kernel| *kernel == name).count()
}

#[test]
fn jump_points_match_the_plain_queue_and_dijkstra() {
    let mut random = Rng::with_seed(1);
    for (moves, corners) in
        MOVE_SETS.into_iter().filter(|rule| matches!(rule.0, Moves::Four | Moves::Eight | Moves::Octile))
    {
        let mut answered = Vec::new();
        for (rows, columns) in [(33, 32), (64, 64), (40, 129), (130, 62), (70, 65)] {
            for walls in [0.0, 0.03, 0.3] {
                let grid =
                    town(&mut random, flat(rows, columns), walls).with_moves(moves).unwrap().with_corners(corners);
                let grid = if random.bool() { grid.with_portable_kernels() } else { grid };
                answered.extend(match moves {
                    Moves::Octile => check_costs(&mut random, &grid, |length: f64| length),
                    _ => check_moves(&mut random, &grid),
                });
            }
        }
        assert!(count(&answered, JUMPS) > answered.len() / 2, "{moves} {corners:?}: {answered:?}");
    }
}

#[test]
fn lines_may_be_longer_than_a_scan_and_nodes_more_than_a_table() {
    let mut random = Rng::with_seed(2);
    for (shape, walls) in [(flat(32, 1000), 0.0005), (flat(1000, 32), 0.0005), (flat(150, 150), 0.2)] {
        let grid = noise(&mut random, shape, walls).with_moves(Moves::Octile).unwrap();
        assert!(count(&check_costs(&mut random, &grid, |length: f64| length), JUMPS) > 5);
    }
    // The sources' totals lie further apart than the ring of buckets is long.
    let hall = Grid::open(flat(32, 9000)).with_moves(Moves::Octile).unwrap();
    let sources = [0, 4000, 3000].map(|column| Cell::new(5, column));
    let (path, kernels) = ask(Search::new(&hall, sources).weighted::<f64>(), &[Cell::new(5, 8999)]);
    assert_eq!((path.unwrap().distance(), kernels), (4999.0, vec![JUMPS.into()]));
}

/// Every move set, with and without wrapping, and partitions.
fn every_kind(random: &mut Rng) -> Vec<Grid> {
    let mut grids = Vec::new();
    for (moves, corners) in MOVE_SETS {
        for wraps in [false, true] {
            let shape = if is_3d(moves) { solid(9, 10, 13) } else { flat(random.usize(25..=31), 51) };
            let walls = *random.choice(&[0.0, 0.1, 0.3]).unwrap();
            grids.push(town(random, shape, walls).with_moves(moves).unwrap().with_corners(corners).with_wrap(wraps));
        }
    }
    grids.push(noise(random, flat(40, 40), 0.05).with_partitions(|_, _| random.f32() < 0.2).unwrap());
    grids
}

#[test]
fn a_star_matches_the_plain_queue_for_every_move_set() {
    let mut random = Rng::with_seed(3);
    for grid in every_kind(&mut random) {
        let answered = [(); 2].map(|()| check_moves(&mut random, &grid)).concat();
        assert!(count(&answered, A_STAR) > 0, "{grid:?}");
    }
}

#[test]
fn a_star_matches_dijkstra_for_costs_of_every_range() {
    let mut random = Rng::with_seed(4);
    for grid in every_kind(&mut random) {
        for is_real in [grid.has_real_costs(), true] {
            let (least, max) = *random.choice(&[(1, 2), (3, 9), (1, 9), (2, 900), (1, 3500), (7, 1 << 40)]).unwrap();
            let share = random.f32();
            let costs =
                grid.shape().cells().map(|_| if random.f32() < share { random.u64(least..=max) } else { least });
            let answered = if is_real {
                let grid = grid.clone().with_real_costs(costs.map(|cost| cost as f64 * 0.1).collect()).unwrap();
                check_costs(&mut random, &grid, |cost: f64| cost)
            } else {
                let grid = grid.clone().with_costs(costs.collect()).unwrap();
                check_costs(&mut random, &grid, |cost: u64| cost as f64)
            };
            assert!(count(&answered, A_STAR) > 0, "{grid:?}");
        }
    }
}

#[test]
fn in_a_maze_the_kernels_without_an_estimate_take_over() {
    let mut random = Rng::with_seed(7);
    let grid = maze(&mut random, 161);
    for (moves, first) in [(Moves::Four, JUMPS), (Moves::Hex, A_STAR)] {
        let grid = grid.clone().with_moves(moves).unwrap();
        let search = || Search::new(&grid, [Cell::new(80, 80)]);
        let farthest = search().farthest().unwrap();
        let (path, kernels) = ask(search(), &farthest.states[..1]);
        assert_eq!((path.unwrap().distance(), kernels), (farthest.distance, vec![first.into(), QUEUE.into()]));
    }
    let costs: Vec<_> = grid.shape().cells().map(|_| random.u64(1..50)).collect();
    let whole = grid.clone().with_costs(costs.clone()).unwrap();
    assert!(count(&check_costs(&mut random, &whole, |cost: u64| cost as f64), DIJKSTRA) > 0);
    let real = grid.with_moves(Moves::Octile).unwrap().with_costs(costs).unwrap();
    assert!(count(&check_costs(&mut random, &real, |cost: f64| cost), DIJKSTRA) > 0);
}

#[test]
fn edits_between_searches_are_seen_and_earlier_searches_are_not() {
    let mut random = Rng::with_seed(5);
    for (moves, corners) in [MOVE_SETS[0], MOVE_SETS[1], MOVE_SETS[4], MOVE_SETS[6]] {
        let walls = if moves == Moves::Eight || moves == Moves::Knight { 0.6 } else { 0.35 };
        let mut grid = town(&mut random, flat(66, 66), walls).with_moves(moves).unwrap().with_corners(corners);
        let mut answered = Vec::new();
        for _ in 0..25 {
            for _ in 0..random.usize(1..12) {
                // Half of them are where blocks of 64 x 64 cells meet.
                let least = if random.bool() { 62 } else { 0 };
                grid.set_open(Cell::new(random.usize(least..66), random.usize(..66)), random.bool()).unwrap();
            }
            answered.extend(check_moves(&mut random, &grid));
            answered.extend(check_costs(&mut random, &grid, |cost: f64| cost));
            let ends = open_cells(&mut random, &grid, 4);
            let path = |grid| ask(Search::new(grid, [ends[0]]).weighted::<f64>(), &ends[1..]).0;
            assert_eq!(path(&grid), path(&grid.clone()));
        }
        assert!(count(&answered, LABELS) > 0, "{moves}");
    }
}

#[test]
fn another_component_is_ruled_out_until_something_joins_them() {
    let (source, goal, door) = (Cell::new(0, 0), Cell::new(99, 99), Cell::new(30, 69));
    let is_ruled_out = |grid: &Grid| {
        let asked = [(); 40].map(|()| ask(Search::new(grid, [source]), &[goal]));
        assert!(asked.iter().all(|(path, _)| *path == asked[0].0));
        asked[39] == (None, vec![LABELS.into()])
    };
    let has_path = |grid: &Grid| Search::new(grid, [source]).path_to(&goal).unwrap().is_some();
    let mut grid = Grid::from_fn(flat(100, 100), |cell| cell.row + cell.column != 99 && cell != Cell::new(9, 9));
    assert!(is_ruled_out(&grid));
    grid.set_open(Cell::new(9, 9), true).unwrap();
    grid.set_open(Cell::new(5, 5), false).unwrap();
    assert_eq!(ask(Search::new(&grid, [Cell::new(9, 9)]), &[goal]), (None, vec![LABELS.into()]));
    for _ in 0..2 {
        grid.set_open(door, true).unwrap();
        assert!(has_path(&grid));
        grid.set_open(door, false).unwrap();
        assert!(is_ruled_out(&grid));
    }
    let grid = grid.with_wrap(true);
    assert!(has_path(&grid));
    let grid = grid.with_wrap(false).with_corners(Corners::One);
    assert!(is_ruled_out(&grid));
    let grid = grid.with_moves(Moves::Hex).unwrap().with_moves(Moves::Eight).unwrap();
    assert!(is_ruled_out(&grid));
    assert!(has_path(&grid.with_corners(Corners::Always)));
}

#[test]
fn threads_that_share_a_grid_find_the_same_paths() {
    let mut random = Rng::with_seed(6);
    let grid = town(&mut random, flat(90, 90), 0.25).with_moves(Moves::Octile).unwrap();
    let ends = open_cells(&mut random, &grid, 60);
    let paths = |grid: &Grid| -> Vec<_> {
        ends.windows(2).map(|pair| Search::new(grid, [pair[0]]).weighted::<f64>().path_to(&pair[1]).unwrap()).collect()
    };
    let alone = paths(&grid.clone());
    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(|| assert_eq!(paths(&grid), alone)))));
}

#[test]
fn an_aimed_search_keeps_to_its_budget() {
    let grid = Grid::open(flat(200, 200)).with_moves(Moves::Octile).unwrap();
    let (search, goal) = (|| Search::new(&grid, [Cell::new(0, 0)]), Cell::new(199, 0));
    let limit = |search: Search<'_, Grid>| match search.weighted::<f64>().path_to(&goal) {
        Err(Error::Stopped(stopped)) => stopped.limit,
        other => panic!("{other:?}"),
    };
    assert_eq!(limit(search().memory_limit(1000)), Limit::Memory);
    assert_eq!(limit(search().max_states(100)), Limit::States);
    let cancelled = AtomicBool::new(true);
    assert_eq!(limit(Search::new(&grid, [Cell::new(0, 0)]).cancel_on(&cancelled)), Limit::Cancelled);
    let path = search().memory_limit(100_000).weighted::<f64>().path_to(&goal).unwrap();
    assert_eq!(path.unwrap().distance(), 199.0, "jump points need less than an array of distances");
}

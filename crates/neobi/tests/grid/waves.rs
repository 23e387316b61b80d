//! Searches that count moves, against `steps()`.

use std::cell::RefCell;
use std::collections::HashMap;

use fastrand::Rng;
use neobi::grid::{Cell, Grid, Moves};
use neobi::{Budget, Error, Event, Limit, Search};

use crate::samples::*;

const QUEUE: &str = "a queue of cells";
const TILES: &str = "tiles of 16 x 16 bits";

/// Each cell's depth and the number of its source, by the plain queue.
fn plain(grid: &Grid, sources: &[Cell], max_depth: u32) -> Vec<(u32, u32)> {
    let shape = grid.shape();
    let numbers: HashMap<_, _> = sources.iter().enumerate().rev().map(|(number, cell)| (cell, number as u32)).collect();
    let mut found = vec![(u32::MAX, u32::MAX); shape.cell_count()];
    for event in Search::new(grid, sources.iter().copied()).max_depth(max_depth).steps().unwrap() {
        if let Event::Discover { state, depth, from: parent, .. } = event.unwrap() {
            let source = parent.map_or_else(|| numbers[&state], |parent| found[shape.index(parent).unwrap()].1);
            found[shape.index(state).unwrap()] = (depth, source);
        }
    }
    found
}

/// Asks every question, and returns the kernels that the distances took.
fn check(random: &mut Rng, grid: &Grid, sources: &[Cell], max_depth: u32) -> Vec<String> {
    let (shape, about) =
        (grid.shape(), format!("{grid:?} from {:?} within {max_depth}", &sources[..sources.len().min(5)]));
    let (depths, owners): (Vec<_>, Vec<_>) = plain(grid, sources, max_depth).into_iter().unzip();
    let kernels = RefCell::new(Vec::new());
    let budget = Budget::new().threads(2).on_kernel(|kernel| kernels.borrow_mut().push(kernel.to_string()));
    let search = Search::new(grid, sources.iter().copied()).budget(&budget).max_depth(max_depth);
    assert!(search.distances().unwrap().into_vec() == depths, "distances of {about}");
    let taken = kernels.take();

    let mut layers = Vec::new();
    for &depth in depths.iter().filter(|&&depth| depth != u32::MAX) {
        layers.resize(layers.len().max(depth as usize + 1), 0);
        layers[depth as usize] += 1;
    }
    assert_eq!(search.layer_sizes().unwrap(), layers, "{about}");
    let (farthest, last) = (search.farthest().unwrap(), layers.len().saturating_sub(1) as u32);
    let cells: Vec<_> = shape.cells().zip(&depths).filter(|&(_, &depth)| depth == last).map(|(cell, _)| cell).collect();
    assert_eq!((farthest.distance, &farthest.states, farthest.reached), (last, &cells, layers.iter().sum()), "{about}");
    assert!(search.nearest_sources().unwrap().into_vec() == owners, "sources of {about}");

    let depth_of = |cell: &Cell| depths[shape.index(*cell).unwrap()];
    for goals in [open_cells(random, grid, 1), open_cells(random, grid, 3), cells] {
        let path = search.path_to_any(goals.iter().copied()).unwrap();
        let nearest = goals.iter().map(depth_of).min().filter(|&depth| depth != u32::MAX);
        assert_eq!(path.as_ref().map(|path| path.distance()), nearest, "path of {about}");
        if let Some(path) = path {
            let cells = path.states();
            assert!(
                cells.iter().map(depth_of).eq(0..=path.distance()) && goals.contains(cells.last().unwrap()),
                "{about}"
            );
            assert!(cells.windows(2).all(|pair| successors(grid, pair[0]).contains(&pair[1])), "{about}");
        }
    }
    taken
}

#[test]
fn every_move_set_matches_the_plain_queue() {
    let mut random = Rng::with_seed(1);
    for rule in MOVE_SETS {
        let mut tiled = 0;
        for grid in grids(&mut random, rule) {
            let count = *random.choice(&[0, 1, 1, 1, 2, 20]).unwrap();
            let sources = open_cells(&mut random, &grid, count);
            let max_depth = if random.usize(..4) == 0 { random.u32(..90) } else { u32::MAX };
            tiled += usize::from(check(&mut random, &grid, &sources, max_depth).iter().any(|kernel| kernel == TILES));
        }
        assert!(tiled >= 2 || rule.0 == Moves::Knight, "{rule:?} took tiles {tiled} times");
    }
}

#[test]
fn tiles_match_it_on_both_kinds_of_processor() {
    let mut random = Rng::with_seed(2);
    for (moves, corners) in MOVE_SETS.into_iter().filter(|rule| rule.0 != Moves::Knight) {
        let shape = if is_3d(moves) { solid(12, 48, 50) } else { flat(160, 177) };
        let grid = noise(&mut random, shape, 0.15).with_moves(moves).unwrap().with_corners(corners);
        for grid in [grid.clone().with_portable_kernels(), grid] {
            let sources = open_cells(&mut random, &grid, 3);
            assert_eq!(check(&mut random, &grid, &sources, u32::MAX), [QUEUE, TILES], "{grid:?}");
        }
    }
}

/// Two halls, joined by a corridor that winds through the rows between them.
fn halls(columns: usize) -> Grid {
    let is_corridor =
        |cell: Cell| cell.row.is_multiple_of(2) || cell.column == if cell.row % 4 == 1 { 0 } else { columns - 1 };
    Grid::from_fn(flat(400, columns), |cell| !(125..200).contains(&cell.row) || is_corridor(cell))
}

#[test]
fn a_wave_changes_kernel_as_its_front_narrows_and_widens() {
    let taken = check(&mut Rng::with_seed(3), &halls(300), &[Cell::new(0, 0)], u32::MAX);
    assert_eq!(taken, [QUEUE, TILES, QUEUE, TILES]);
}

#[test]
fn a_tile_may_hold_depths_that_lie_far_apart() {
    // Each lane is a tile and a half high, and takes over 256 steps.
    let is_open = |cell: Cell| {
        cell.row % 101 != 100 || (cell.column < 60) == (cell.row % 202 == 100) && !(60..440).contains(&cell.column)
    };
    let grid = Grid::from_fn(flat(400, 500), is_open);
    for grid in [grid.clone().with_portable_kernels(), grid] {
        assert_eq!(check(&mut Rng::with_seed(4), &grid, &[Cell::new(0, 499)], u32::MAX), [QUEUE, TILES]);
    }
    let mut random = Rng::with_seed(5);
    let grid = noise(&mut random, flat(500, 500), 0.39);
    let sources = open_cells(&mut random, &grid, 6);
    assert!(check(&mut random, &grid, &sources, u32::MAX).contains(&TILES.to_string()));
}

#[test]
fn slabs_on_threads_match_it() {
    let mut random = Rng::with_seed(7);
    let cases = [
        (flat(510, 2100), 0.37, Moves::Four, 2),
        (flat(1030, 1030), 0.0, Moves::Four, 300),
        (flat(1300, 820), 0.5, Moves::Eight, 5),
        (solid(62, 63, 270), 0.6, Moves::Six, 3),
    ];
    for (shape, walls, moves, count) in cases {
        let grid = noise(&mut random, shape, walls).with_moves(moves).unwrap();
        let sources = open_cells(&mut random, &grid, count);
        let max_depth = if walls == 0.5 { 333 } else { u32::MAX };
        assert!(check(&mut random, &grid, &sources, max_depth).contains(&TILES.to_string()), "{grid:?}");
    }
    assert_eq!(check(&mut random, &halls(2700), &[Cell::new(0, 0)], u32::MAX), [QUEUE, TILES, QUEUE, TILES]);
}

#[test]
fn depths_go_past_65535() {
    for shape in [flat(1, 70_000), flat(70_000, 1)] {
        let distances = Search::new(&Grid::open(shape), [Cell::new(0, 0)]).distances().unwrap();
        assert!(distances.into_vec().into_iter().eq(0..70_000));
    }
    let shape = flat(66_000, 64);
    let distances = Search::new(&Grid::open(shape), [Cell::new(0, 0)]).distances().unwrap().into_vec();
    assert!(shape.cells().map(|cell| (cell.row + cell.column) as u32).eq(distances));
}

#[test]
fn searches_see_changes_to_a_grid_that_keeps_their_buffers() {
    let mut random = Rng::with_seed(6);
    let mut grid = noise(&mut random, flat(90, 90), 0.3);
    for round in 0..60 {
        for _ in 0..200 {
            grid.set_open(Cell::new(random.usize(..90), random.usize(..90)), random.f32() > 0.3).unwrap();
        }
        let sources = open_cells(&mut random, &grid, 2);
        check(&mut random, &grid, &sources, if round % 10 == 9 { u32::MAX } else { 12 });
    }
}

#[test]
fn a_stopped_wave_keeps_the_layers_it_finished() {
    let grid = Grid::open(flat(600, 600));
    for states in [10, 100_000] {
        let search = Search::new(&grid, [Cell::new(0, 0)]).max_states(states);
        let errors = [search.layer_sizes().err(), search.distances().err(), search.path_to(&Cell::new(599, 599)).err()];
        for error in errors {
            let Some(Error::Stopped(stopped)) = error else { panic!("{error:?}") };
            assert_eq!(stopped.limit, Limit::States);
            assert!(stopped.layers.iter().copied().eq(1..=stopped.layers.len() as u64));
            assert!((states..states + 600).contains(&stopped.layers.iter().sum::<u64>().saturating_sub(1)));
        }
    }
    let search = Search::new(&grid, [Cell::new(0, 0)]).memory_limit(100_000);
    assert!(matches!(search.distances(), Err(Error::Stopped(stopped)) if stopped.limit == Limit::Memory));
    assert_eq!(search.layer_sizes().unwrap().len(), 1199, "the queue needs less than tiles");
}

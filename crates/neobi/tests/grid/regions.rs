//! Grids by value, against a flood over the same grid without values.

use fastrand::Rng;
use neobi::grid::{Cell, Grid, GridError, Integer, Moves, Order, Shape};
use neobi::{Budget, Search};

use crate::components::{check, flood, regions};
use crate::samples::*;

/// Values from 0 in scan order. Each copies an earlier neighbour with the chance `clumping`.
fn values(random: &mut Rng, shape: Shape, kinds: u64, clumping: f32) -> Vec<u64> {
    let (mut values, backs) = (Vec::new(), [1, 1, 1, shape.columns(), shape.rows() * shape.columns()]);
    for index in 0..shape.cell_count() {
        let copied = index.checked_sub(backs[random.usize(..5)]).filter(|_| random.f32() < clumping);
        values.push(copied.map_or_else(|| random.u64(..kinds), |earlier| values[earlier]));
    }
    values
}

fn by_value<T: Integer>(grid: Grid, values: &[u64], order: Order, cast: fn(u64) -> T) -> Grid {
    let (shape, mut cells) = (grid.shape(), Vec::from_iter(grid.shape().cells()));
    if order == Order::ColumnMajor {
        cells.sort_by_key(|cell| (cell.column, cell.row, cell.layer));
    }
    let stored = Vec::from_iter(cells.iter().map(|&cell| cast(values[shape.index(cell).unwrap()])));
    grid.by_value(&stored, order, &[cast(0), cast(5)], 2).unwrap()
}

fn in_any_type(random: &mut Rng, grid: Grid, values: &[u64]) -> Grid {
    let order = if random.bool() { Order::RowMajor } else { Order::ColumnMajor };
    match random.u8(..6) {
        0 => by_value(grid, values, order, |value| value as u8),
        1 => by_value(grid, values, order, |value| -(value as i16) << 8),
        2 => by_value(grid, values, order, |value| (value as u32) << 29),
        3 => by_value(grid, values, order, |value| value << 32),
        4 => by_value(grid, values, order, |value| value + (1 << 31) - 3),
        _ => by_value(grid, values, order, |value| i64::MIN + value as i64),
    }
}

/// The grid without values whose walls are the cells of 0 and 5.
fn walled(mut grid: Grid, values: &[u64]) -> Grid {
    for (cell, _) in grid.shape().cells().zip(values).filter(|(_, value)| [0, 5].contains(*value)) {
        grid.set_open(cell, false).unwrap();
    }
    grid
}

#[test]
fn regions_and_searches_match_a_flood_of_equal_cells() {
    let mut random = Rng::with_seed(1);
    for rule in MOVE_SETS {
        for base in grids(&mut random, rule) {
            let shape = base.shape();
            if shape.cell_count() > 3000 && base.open_count() < shape.cell_count() && random.u8(..6) > 0 {
                continue;
            }
            let (kinds, clumping) = (random.u64(2..8), [0.0, 0.8, 0.99][random.usize(..3)]);
            let values = values(&mut random, shape, kinds, clumping);
            let (grid, plain) = (in_any_type(&mut random, base.clone(), &values), walled(base, &values));
            assert!(shape.cells().all(|cell| grid.is_open(cell) == plain.is_open(cell)), "{grid:?}");
            let (found, mut regions) = (grid.components(&Budget::new()).unwrap(), regions(&plain, &values));
            check(found.clone(), shape, &regions);
            regions.retain(|cells| cells.len() >= 4);
            check(found.with_min_size(2).with_min_size(4), shape, &regions);

            for source in open_cells(&mut random, &grid, 2) {
                let reached = flood(&plain, &values, source, &mut vec![false; values.len()]);
                let search = Search::new(&grid, [source]);
                let (field, &(last, depth)) = (search.distances().unwrap(), reached.last().unwrap());
                assert_eq!(field.iter().count(), reached.len(), "{grid:?}");
                assert!(reached.iter().all(|(cell, depth)| field.get(cell) == Some(*depth)), "{grid:?}");
                let path = search.path_to(&last).unwrap().unwrap();
                assert_eq!(path.distance(), depth, "{grid:?}");
                assert!(path.states().windows(2).all(|pair| successors(&grid, pair[0]).contains(&pair[1])));
            }
            crate::weighted::check(&mut random, &grid, f64::INFINITY);
        }
    }
}

#[test]
fn regions_that_span_bands_and_pieces_are_joined_on_any_number_of_threads() {
    let mut random = Rng::with_seed(2);
    for (shape, moves) in
        [(flat(700, 801), Moves::Hex), (solid(97, 70, 90), Moves::Six), (solid(75, 60, 130), Moves::TwentySix)]
    {
        let (base, values) = (Grid::open(shape).with_moves(moves).unwrap(), values(&mut random, shape, 7, 0.9));
        let regions = regions(&walled(base.clone(), &values), &values);
        for (order, threads) in [(Order::RowMajor, 1), (Order::ColumnMajor, 3)] {
            let grid = by_value(base.clone(), &values, order, |value| value << 40);
            check(grid.components(&Budget::new().threads(threads)).unwrap(), shape, &regions);
        }
    }
}

#[test]
fn edits_and_partitions_count_beside_values() {
    let mut random = Rng::with_seed(4);
    let rooms = Grid::open(flat(40, 40)).with_partitions(|_, _| random.u8(..9) == 0).unwrap();
    for base in [Grid::open(flat(40, 40)).with_moves(Moves::Octile).unwrap(), Grid::open(flat(40, 40)), rooms] {
        let values = values(&mut random, base.shape(), 3, 0.7);
        let (mut grid, mut plain) = (in_any_type(&mut random, base.clone(), &values), walled(base, &values));
        for round in 0..300 {
            let (cell, is_open) = (Cell::new(random.usize(..40), random.usize(..40)), random.bool());
            grid.set_open(cell, is_open).and(plain.set_open(cell, is_open)).unwrap();
            // Failed searches make the grid keep labels, which must stay true.
            let ends = open_cells(&mut random, &grid, 2);
            let reached = flood(&plain, &values, ends[0], &mut [false; 1600]);
            let search = Search::new(&grid, [ends[0]]);
            assert_eq!(search.path_to(&ends[1]).unwrap().is_some(), reached.iter().any(|found| found.0 == ends[1]));
            assert!(search.path_to(&reached.last().unwrap().0).unwrap().is_some());
            if round % 50 == 0 {
                check(grid.components(&Budget::new()).unwrap(), grid.shape(), &regions(&plain, &values));
            }
        }
    }
}

#[test]
fn values_must_fill_the_grid() {
    let error = Grid::open(flat(2, 2)).by_value(&[1, 2, 3], Order::RowMajor, &[], 1).unwrap_err();
    assert!(matches!(error, GridError::WrongLength { found: 3, .. }));
}

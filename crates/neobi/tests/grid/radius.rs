//! A radius, against measuring from every wall.

use fastrand::Rng;
use neobi::grid::{Cell, Grid, GridError, Moves, Order};
use neobi::{Budget, Search};

use crate::samples::*;
use crate::spacing::any_spacing;

#[test]
fn the_cells_within_the_radius_of_any_wall_are_closed() {
    let mut random = Rng::with_seed(1);
    for round in 0..24 {
        for shape in shapes(&mut random, round % 2 == 0).into_iter().filter(|shape| shape.cell_count() < 2000) {
            let walls = [0.0, 0.003, 0.02, 0.2][random.usize(..4)];
            let grid = noise(&mut random, shape, walls).with_wrap(round % 3 == 0);
            let steps = any_spacing(&mut random, &grid);
            let radius = [0.0, 1.0, 2.0, 5.0, 1e200, 20.0 * random.f64()][random.usize(..6)] * steps[round % 2];
            let square = |a: Cell, b: Cell| -> f64 {
                let axes = [
                    (a.column, b.column, shape.columns()),
                    (a.row, b.row, shape.rows()),
                    (a.layer, b.layer, shape.layers()),
                ];
                let gap = |(a, b, extent): (usize, usize, usize)| {
                    a.abs_diff(b).min(if grid.wraps() { extent - a.abs_diff(b) } else { extent })
                };
                axes.into_iter().zip(steps.iter().rev()).map(|(axis, step)| (gap(axis) as f64 * step).powi(2)).sum()
            };
            let walls = Vec::from_iter(shape.cells().filter(|&cell| !grid.is_open(cell)));
            let narrowed = grid.clone().with_spacing(&steps).unwrap().with_radius(radius).unwrap();
            for cell in shape.cells() {
                let is_near = walls.iter().any(|&wall| square(cell, wall).sqrt() <= radius * (1.0 + 1e-9));
                assert_eq!(narrowed.is_open(cell), !is_near, "{narrowed:?}: {cell} with {radius}");
                assert_eq!(narrowed.is_closed_by_radius(cell), is_near && grid.is_open(cell));
            }
        }
    }
}

#[test]
fn the_radius_follows_edits_and_later_settings() {
    let mut random = Rng::with_seed(2);
    for (round, shape) in [flat(30, 41), flat(1, 70), flat(6, 5), solid(4, 16, 19)].repeat(6).into_iter().enumerate() {
        let (mut plain, wraps) = (noise(&mut random, shape, 0.01), round % 3 == 0);
        let steps = any_spacing(&mut random, &plain);
        let radius = [0.0, 1.0, 2.5, 1e200][random.usize(..4)] * steps[round % 2];
        let mut grid = plain.clone().with_radius(9.0).unwrap().with_radius(radius).unwrap();
        grid = grid.with_wrap(wraps).with_spacing(&steps).unwrap();
        for _ in 0..6 {
            let walls = Vec::from_iter(shape.cells().filter(|&cell| !plain.is_open(cell)));
            let any = shape.cell(random.usize(..shape.cell_count())).unwrap();
            let (cell, is_open) = (random.choice(walls).filter(|_| random.bool()).unwrap_or(any), random.bool());
            grid.set_open(cell, is_open).and(plain.set_open(cell, is_open)).unwrap();
            let fresh = plain.clone().with_wrap(wraps).with_spacing(&steps).unwrap().with_radius(radius).unwrap();
            assert!(shape.cells().all(|cell| grid.check(cell) == fresh.check(cell)), "{grid:?} with {radius}");
            let sources = open_cells(&mut random, &fresh, 1);
            let layers = |grid| Search::new(grid, sources.clone()).layer_sizes().unwrap();
            assert_eq!(layers(&grid), layers(&fresh));
        }
    }
    let parcels = drawn("....").with_radius(1.0).unwrap().by_value(&[0, 7, 7, 7], Order::RowMajor, &[0], 1).unwrap();
    assert_eq!(parcels.components(&Budget::new()).unwrap().labels(), [0, 0, 1, 1]);
}

#[test]
fn a_radius_in_decimals_reaches_as_far_as_it_reads() {
    let hall = drawn("#.....").with_spacing(&[0.05, 0.05]).unwrap().with_radius(0.15).unwrap();
    assert_eq!(hall.open_count(), 2);
    assert!(matches!(hall.check(Cell::new(0, 3)), Err(GridError::NearWall { .. })));
    assert!(matches!(hall.check(Cell::new(0, 0)), Err(GridError::Wall { .. })));
}

#[test]
fn earlier_searches_leave_no_closed_cell_open() {
    let grid = drawn("...../..#../.....");
    let path = |grid: &Grid| Search::new(grid, [Cell::new(0, 0)]).path_to(&Cell::new(0, 4)).unwrap();
    assert!(path(&grid).is_some());
    assert!(path(&grid.with_radius(1.0).unwrap()).is_none());
}

#[test]
fn a_radius_without_a_meaning_is_refused() {
    for radius in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(matches!(drawn("..").with_radius(radius), Err(GridError::BadRadius { .. })));
    }
    assert_eq!(drawn("..").with_moves(Moves::Hex).unwrap().with_radius(1.0).unwrap_err(), GridError::Hexagons);
    let rooms = drawn("..").with_partitions(|_, _| true).unwrap();
    assert_eq!(rooms.with_radius(1.0).unwrap_err(), GridError::PartitionedRadius);
    let robot = || drawn("..").with_radius(1.0).unwrap();
    assert_eq!(robot().with_moves(Moves::Hex).unwrap_err(), GridError::Hexagons);
    assert_eq!(robot().with_partitions(|_, _| true).unwrap_err(), GridError::PartitionedRadius);
}

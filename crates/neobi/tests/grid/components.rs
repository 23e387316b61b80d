//! Labels, sizes, boxes and centroids, against a flood from each cell in turn.

use std::collections::VecDeque;

use fastrand::Rng;
use neobi::grid::{Cell, Components, Grid, Moves, Order, Shape};
use neobi::{Budget, Error, Limit};

use crate::samples::{MOVE_SETS, drawn, flat, grids, noise, solid, successors};

/// Floods what `seen` lacks, and gives the cells with their depths.
pub fn flood(plain: &Grid, values: &[u64], source: Cell, seen: &mut [bool]) -> Vec<(Cell, u32)> {
    let index = |cell| plain.shape().index(cell).unwrap();
    let (mut queue, mut found) = (VecDeque::from([(source, 0)]), Vec::new());
    seen[index(source)] = true;
    while let Some((cell, depth)) = queue.pop_front() {
        found.push((cell, depth));
        for next in successors(plain, cell) {
            if values[index(next)] == values[index(cell)] && !std::mem::replace(&mut seen[index(next)], true) {
                queue.push_back((next, depth + 1));
            }
        }
    }
    found
}

/// The connected cells of equal value.
pub fn regions(plain: &Grid, values: &[u64]) -> Vec<Vec<Cell>> {
    let (mut seen, mut regions) = (vec![false; values.len()], Vec::new());
    for (index, cell) in plain.shape().cells().enumerate() {
        if plain.is_open(cell) && !seen[index] {
            regions.push(flood(plain, values, cell, &mut seen).into_iter().map(|(cell, _)| cell).collect());
        }
    }
    regions
}

pub fn check(found: Components, shape: Shape, regions: &[Vec<Cell>]) {
    let mut labels = vec![0; shape.cell_count()];
    assert_eq!(found.count(), regions.len(), "{shape}");
    for (number, cells) in regions.iter().enumerate() {
        cells.iter().for_each(|&cell| labels[shape.index(cell).unwrap()] = number as u32 + 1);
        let along = |axis: usize| cells.iter().map(move |cell| [cell.layer, cell.row, cell.column][axis]);
        let corner =
            |[layer, row, column]: [Option<usize>; 3]| Cell::new_3d(layer.unwrap(), row.unwrap(), column.unwrap());
        let [least, most] = [[0, 1, 2].map(|axis| along(axis).min()), [0, 1, 2].map(|axis| along(axis).max())];
        assert_eq!(found.sizes()[number], cells.len() as u64);
        assert_eq!(found.bounds()[number], corner(least)..=corner(most));
        assert_eq!(
            found.centroids()[number],
            [0, 1, 2].map(|axis| along(axis).sum::<usize>() as f64 / cells.len() as f64)
        );
    }
    assert!(found.labels() == labels, "{shape}");
    let (short, (stored, order)) = (found.clone().into_short_labels(), found.into_stored_labels());
    let place = |cell: Cell| match order {
        Order::RowMajor => shape.index(cell).unwrap(),
        Order::ColumnMajor => (cell.column * shape.rows() + cell.row) * shape.layers() + cell.layer,
    };
    assert!(shape.cells().map(|cell| stored[place(cell)]).eq(labels), "{shape}");
    assert_eq!(short.is_some(), regions.len() < 1 << 16);
    assert!(short.is_none_or(|short| short.1 == order && short.0.into_iter().map(u32::from).eq(stored)));
}

fn islands(grid: &Grid) -> Vec<Vec<Cell>> {
    regions(grid, &vec![1; grid.shape().cell_count()])
}

#[test]
fn every_move_set_matches_a_flood() {
    let mut random = Rng::with_seed(1);
    for rule in MOVE_SETS {
        for grid in grids(&mut random, rule) {
            let (found, mut islands) = (grid.components(&Budget::new().threads(1)).unwrap(), islands(&grid));
            check(found.clone(), grid.shape(), &islands);
            islands.retain(|cells| cells.len() >= 3);
            check(found.with_min_size(2).with_min_size(3), grid.shape(), &islands);
        }
    }
}

#[test]
fn bands_are_joined_across_their_seams() {
    let mut random = Rng::with_seed(2);
    let cases = [
        (flat(1100, 520), Moves::Four, 0.41),
        (flat(5000, 65), Moves::Eight, 0.6),
        (flat(5000, 65), Moves::Knight, 0.7),
        (flat(140_000, 3), Moves::Hex, 0.3),
        (solid(260, 33, 31), Moves::Six, 0.68),
        (solid(260, 33, 31), Moves::TwentySix, 0.9),
    ];
    for (place, (shape, moves, walls)) in cases.into_iter().enumerate() {
        let grid = noise(&mut random, shape, walls).with_moves(moves).unwrap().with_wrap(place % 2 == 1);
        check(grid.components(&Budget::new().threads(3)).unwrap(), shape, &islands(&grid));
    }
}

#[test]
fn a_grid_of_walls_has_none() {
    let components = drawn("##/##").components(&Budget::new()).unwrap();
    assert_eq!((components.count(), components.labels(), components.sizes()), (0, &[0; 4][..], &[][..]));
}

#[test]
fn budgets_stop_it() {
    let grid = Grid::open(flat(300, 300));
    let limit = |budget: Budget<'_>| match grid.components(&budget) {
        Err(Error::Stopped(stopped)) => stopped.limit,
        other => panic!("{other:?}"),
    };
    assert_eq!(limit(Budget::new().max_states(10)), Limit::States);
    assert_eq!(limit(Budget::new().memory_limit(100)), Limit::Memory);
    assert_eq!(limit(Budget::new().time_limit(std::time::Duration::ZERO)), Limit::Time);
}

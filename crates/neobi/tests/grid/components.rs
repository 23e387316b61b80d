//! Labels, sizes and boxes, against a flood from each cell in turn.

use fastrand::Rng;
use neobi::grid::{Cell, Grid, Moves};
use neobi::{Budget, Error, Limit};

use crate::samples::{RULES, drawn, flat, grids, noise, solid, successors};

fn flood(grid: &Grid) -> (Vec<u32>, Vec<Vec<Cell>>) {
    let shape = grid.shape();
    let (mut labels, mut groups) = (vec![0; shape.cell_count()], Vec::new());
    for first in shape.cells().filter(|&cell| grid.is_open(cell)) {
        let (mut group, mut waiting) = (Vec::new(), vec![first]);
        while let Some(cell) = waiting.pop() {
            let label = &mut labels[shape.index(cell).unwrap()];
            if *label == 0 {
                *label = groups.len() as u32 + 1;
                group.push(cell);
                waiting.extend(successors(grid, cell));
            }
        }
        groups.extend((!group.is_empty()).then_some(group));
    }
    (labels, groups)
}

fn check(grid: &Grid, threads: usize) {
    let (labels, groups) = flood(grid);
    let components = grid.components(&Budget::new().threads(threads)).unwrap();
    assert_eq!(components.count(), groups.len(), "{grid:?}");
    assert!(components.labels() == labels, "{grid:?}");
    assert!(components.sizes().iter().copied().eq(groups.iter().map(|group| group.len() as u64)), "{grid:?}");
    let corner = |group: &[Cell], pick: fn(usize, usize) -> usize| {
        let both =
            |a: Cell, b: Cell| Cell::new_3d(pick(a.layer, b.layer), pick(a.row, b.row), pick(a.column, b.column));
        group.iter().copied().reduce(both).unwrap()
    };
    let bounds = groups.iter().map(|group| corner(group, usize::min)..=corner(group, usize::max));
    assert!(components.bounds().iter().cloned().eq(bounds), "{grid:?}");
}

#[test]
fn every_move_set_matches_a_flood() {
    let mut random = Rng::with_seed(1);
    for rule in RULES {
        grids(&mut random, rule).iter().for_each(|grid| check(grid, 1));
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
        check(&noise(&mut random, shape, walls).with_moves(moves).unwrap().with_wrap(place % 2 == 1), 3);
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

//! Melting, against a simulation that floods the air anew each hour.

use fastrand::Rng;
use neobi::grid::{Cell, Grid, Melting};
use neobi::{Budget, Error, Limit, Search};

use crate::samples::{drawn, flat, noise, shapes, solid, successors};

fn simulate(grid: &Grid, sides: usize) -> Vec<u32> {
    let shape = grid.shape();
    let depth = usize::from(shape.is_3d());
    let (rows, columns) = (shape.rows() + 2, shape.columns() + 2);
    let room = if shape.is_3d() { solid(shape.layers() + 2, rows, columns) } else { flat(rows, columns) };
    let in_room = |cell: Cell| Cell::new_3d(cell.layer + depth, cell.row + 1, cell.column + 1);
    let everywhere = Grid::open(room);
    let mut empty = everywhere.clone();
    let mut hours: Vec<u32> = shape.cells().map(|cell| if grid.is_open(cell) { Melting::NEVER } else { 0 }).collect();
    for hour in 1.. {
        shape.cells().zip(&hours).for_each(|(cell, &melts)| empty.set_open(in_room(cell), melts < hour).unwrap());
        let air = Search::new(&empty, [Cell::default()]).distances().unwrap();
        let mut changed = false;
        for (cell, melts) in shape.cells().zip(&mut hours).filter(|(_, melts)| **melts == Melting::NEVER) {
            if successors(&everywhere, in_room(cell)).iter().filter(|side| air.get(side).is_some()).count() >= sides {
                (*melts, changed) = (hour, true);
            }
        }
        if !changed {
            break;
        }
    }
    hours
}

fn check(grid: &Grid, sides: usize) {
    let expected = simulate(grid, sides);
    let (melting, hours) = grid.melting_hours(sides, &Budget::new()).unwrap();
    assert!(hours == expected, "{grid:?}, {sides} sides");
    let count = |hour: u32| expected.iter().filter(|&&melts| melts == hour).count() as u64;
    assert_eq!(melting.layers(), (1..).map(count).take_while(|&count| count > 0).collect::<Vec<_>>());
    assert_eq!(melting.remaining(), count(Melting::NEVER));
    assert_eq!(melting.hours().is_some(), melting.remaining() == 0);
    assert_eq!(grid.melt(sides, &Budget::new()).unwrap(), melting);
}

#[test]
fn any_number_of_sides_matches_a_simulation() {
    let mut random = Rng::with_seed(3);
    for (is_3d, most_sides) in [(false, 4), (true, 6)] {
        for sides in 1..=most_sides {
            for walls in [0.0, 0.25, 0.55] {
                for shape in shapes(&mut random, is_3d) {
                    let grid = noise(&mut random, shape, walls);
                    check(&if random.bool() { grid.with_portable_kernels() } else { grid }, sides);
                }
            }
        }
    }
}

#[test]
fn sealed_halls_fill_with_air_once_opened() {
    let ring = |cell: Cell| cell.row.min(cell.column).min(149 - cell.row).min(169 - cell.column);
    let onion = Grid::from_fn(flat(150, 170), |cell| ring(cell) % 19 < 2);
    (1..=2).for_each(|sides| check(&onion, sides));
}

#[test]
fn a_hole_is_not_outside_air() {
    let melting = drawn("......./......./......./...#.../......./......./.......").melt(1, &Budget::new()).unwrap();
    assert_eq!((melting.hours(), melting.last(), melting.layers()), (Some(3), 8, &[24, 16, 8][..]));
    let nothing = drawn("##").melt(1, &Budget::new()).unwrap();
    assert_eq!((nothing.hours(), nothing.last()), (Some(0), 0));
}

#[test]
fn impossible_sides_and_budgets_are_errors() {
    for grid in [Grid::open(flat(9, 9)), Grid::open(flat(200, 200))] {
        for sides in [0, 5, usize::MAX] {
            assert!(grid.melt(sides, &Budget::new()).unwrap_err().to_string().contains("from 1 to 4"));
        }
        let Err(Error::Stopped(stopped)) = grid.melt(1, &Budget::new().max_states(5)) else { panic!() };
        assert_eq!((stopped.limit, stopped.layers), (Limit::States, vec![4 * grid.shape().rows() as u64 - 4]));
        assert!(grid.melting_hours(1, &Budget::new().memory_limit(50)).is_err());
    }
}

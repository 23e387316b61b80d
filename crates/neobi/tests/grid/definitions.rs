//! What a grid is: its moves, its limits and its errors, on cases worked out from the definitions.

use fastrand::Rng;
use neobi::Search;
use neobi::grid::{Cell, Corners, Grid, GridError, Moves, Shape};

use crate::samples::{MOVE_SETS, drawn, flat, grids, open_cells, solid, successors};

fn corner_to_corner(grid: &Grid) -> Option<u32> {
    let last = grid.shape().cells().last().unwrap();
    Search::new(grid, [Cell::default()]).path_to(&last).unwrap().map(|path| path.distance())
}

#[test]
fn successors_go_up_down_left_right() {
    let around = [(0, 1), (2, 1), (1, 0), (1, 2)].map(Cell::from);
    assert_eq!(successors(&Grid::open(flat(3, 3)), Cell::new(1, 1)), around);
}

#[test]
fn each_move_set_has_its_own_distances() {
    let cases = [
        (flat(8, 8), Moves::Four, 14),
        (flat(8, 8), Moves::Eight, 7),
        (flat(8, 8), Moves::Knight, 6),
        (flat(8, 8), Moves::Hex, 14),
        (solid(5, 5, 5), Moves::Six, 12),
        (solid(5, 5, 5), Moves::Eighteen, 6),
        (solid(5, 5, 5), Moves::TwentySix, 4),
    ];
    for (shape, moves, distance) in cases {
        assert_eq!(corner_to_corner(&Grid::open(shape).with_moves(moves).unwrap()), Some(distance), "{moves}");
    }
    assert_eq!(corner_to_corner(&Grid::open(solid(5, 5, 5)).with_wrap(true)), Some(3));
}

#[test]
fn corner_rules_say_how_many_walls_a_diagonal_passes() {
    let distances = |text| {
        let grid = drawn(text).with_moves(Moves::Eight).unwrap();
        [Corners::Always, Corners::One, Corners::Never].map(|rule| corner_to_corner(&grid.clone().with_corners(rule)))
    };
    assert_eq!(distances("../.."), [Some(1); 3]);
    assert_eq!(distances(".#/.."), [Some(1), Some(1), Some(2)]);
    assert_eq!(distances(".#/#."), [Some(1), None, None]);
}

#[test]
fn every_move_is_undone_by_another() {
    let mut random = Rng::with_seed(4);
    for rule in MOVE_SETS {
        for grid in grids(&mut random, rule) {
            for cell in open_cells(&mut random, &grid, 10) {
                assert!(successors(&grid, cell).into_iter().all(|next| successors(&grid, next).contains(&cell)));
            }
        }
    }
}

#[test]
fn every_constructor_gives_the_same_grid() {
    let mut random = Rng::with_seed(5);
    for shape in [flat(1, 1), flat(7, 5), flat(3, 64), flat(5, 200), solid(3, 4, 62), solid(9, 1, 1)] {
        let bytes: Vec<u8> = shape.cells().map(|_| if random.bool() { 0 } else { random.u8(1..) }).collect();
        let from_fn = Grid::from_fn(shape, |cell| bytes[shape.index(cell).unwrap()] != 0);
        let from_values = Grid::from_values(shape, &bytes, |&byte| byte != 0).unwrap();
        for grid in [from_fn, from_values, Grid::from_bytes(shape, &bytes).unwrap()] {
            assert!(shape.cells().map(|cell| grid.is_open(cell)).eq(bytes.iter().map(|&byte| byte != 0)));
            assert_eq!(grid.open_count(), bytes.iter().filter(|&&byte| byte != 0).count());
        }
    }
}

#[test]
fn bad_shapes_lengths_moves_and_costs_are_refused() {
    assert_eq!(Shape::new(0, 4), Err(GridError::Empty));
    assert!(matches!(Shape::new_3d(usize::MAX, usize::MAX, usize::MAX), Err(GridError::TooLarge { .. })));
    assert!(Shape::new(1, Shape::MAX_CELLS).is_ok() && Shape::new(1, Shape::MAX_CELLS + 1).is_err());
    let message = |result: Result<Grid, GridError>| result.unwrap_err().to_string();
    assert_eq!(message(Grid::from_bytes(flat(2, 2), &[1])), "a 2 x 2 grid needs 4 values, but 1 were given");
    assert!(message(drawn("..").with_moves(Moves::Six)).contains("use 4, 8, knight"));
    assert!(message(Grid::open(solid(1, 1, 1)).with_moves(Moves::Hex)).contains("use 6, 18 or 26"));
    for cost in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(message(drawn("..").with_real_costs(vec![1.0, cost])).starts_with("cell 0,1 costs"));
        assert!(drawn("..").set_real_cost(Cell::new(0, 0), cost).is_err());
    }
    let octile = drawn("..").with_moves(Moves::Octile).unwrap();
    assert!(Search::new(&octile, [Cell::new(0, 0)]).weighted::<u64>().distances().is_err());
}

#[test]
fn an_end_on_a_wall_or_off_the_grid_is_an_error() {
    let mut grid = drawn(".#./...");
    let message = |goal| Search::new(&grid, [Cell::new(0, 0)]).path_to(&goal).unwrap_err().to_string();
    assert_eq!(message(Cell::new(0, 1)), "cell 0,1 is a wall");
    assert_eq!(message(Cell::new(2, 0)), "cell 2,0 is off the 2 x 3 grid: rows go from 0 to 1");
    assert!(message(Cell::new(0, usize::MAX)).ends_with("columns go from 0 to 2"));
    assert!(message(Cell::new_3d(1, 0, 0)).ends_with("row,column"));
    assert!(Search::new(&grid, [Cell::new(0, 1)]).layer_sizes().is_err());
    assert!(grid.set_open(Cell::new(0, 3), true).is_err() && grid.set_cost(Cell::new(2, 0), 1).is_err());
}

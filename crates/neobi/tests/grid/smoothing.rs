//! Smoothed paths, against clipping each line to every cell.

use fastrand::Rng;
use neobi::Search;
use neobi::grid::{Cell, Grid, GridError, Moves, Order};

use crate::samples::*;

fn places(cell: Cell) -> [f64; 3] {
    [cell.layer, cell.row, cell.column].map(|place| place as f64)
}

/// Whether the line meets the box, edges included, that reaches `half` from `centre`.
fn touches([from, to]: [Cell; 2], centre: [f64; 3], half: [f64; 3]) -> bool {
    let (from, to, mut times) = (places(from), places(to), [0.0_f64, 1.0]);
    for axis in 0..3 {
        let [a, b] =
            [-1.0, 1.0].map(|side| (centre[axis] + side * (half[axis] + 1e-9) - from[axis]) / (to[axis] - from[axis]));
        times = [times[0].max(a.min(b)), times[1].min(a.max(b))];
    }
    times[0] <= times[1]
}

fn is_clear(grid: &Grid, line: [Cell; 2]) -> bool {
    grid.shape().cells().filter(|&cell| touches(line, places(cell), [0.5; 3])).all(|cell| {
        let [_, row, column] = places(cell);
        let right = grid.is_parted(cell, Cell::new(cell.row, cell.column + 1))
            && touches(line, [0.0, row, column + 0.5], [0.5, 0.5, 0.0]);
        let below = grid.is_parted(cell, Cell::new(cell.row + 1, cell.column))
            && touches(line, [0.0, row + 0.5, column], [0.5, 0.0, 0.5]);
        grid.is_open(cell) && grid.class(cell) == grid.class(line[0]) && !right && !below
    })
}

fn length(cells: &[Cell]) -> f64 {
    let line =
        |pair: &[Cell]| (0..3).fold(0.0, |sum: f64, axis| sum.hypot(places(pair[0])[axis] - places(pair[1])[axis]));
    cells.windows(2).map(line).sum()
}

#[test]
fn no_line_touches_a_closed_cell_and_no_corner_is_needless() {
    let (mut random, mut shortened, mut squeezed) = (Rng::with_seed(1), 0, 0);
    for (moves, corners) in MOVE_SETS.into_iter().filter(|rule| ![Moves::Knight, Moves::Hex].contains(&rule.0)) {
        for round in 0..60 {
            let shape = if is_3d(moves) { solid(7, 8, 9) } else { flat(21, 27) };
            let grid = noise(&mut random, shape, [0.02, 0.1, 0.25][round % 3])
                .with_moves(moves)
                .unwrap()
                .with_corners(corners);
            let grid = match round % 4 {
                0 if moves == Moves::Four => grid.with_partitions(|_, _| random.u8(..12) == 0).unwrap(),
                1 => grid
                    .by_value(&Vec::from_iter(shape.cells().map(|_| random.u8(..20) / 19)), Order::RowMajor, &[], 1)
                    .unwrap(),
                _ => grid,
            };
            let ends = open_cells(&mut random, &grid, 2);
            let Some(path) = Search::new(&grid, [ends[0]]).path_to(&ends[1]).unwrap() else { continue };
            let smoothed = match grid.smooth(path.states()) {
                Err(GridError::Squeezed { from, to, moves: safe, .. }) => {
                    assert!(safe != moves && !is_clear(&grid, [from, to]));
                    squeezed += 1;
                    continue;
                }
                smoothed => smoothed.unwrap(),
            };
            let corners = &smoothed.corners;
            assert_eq!([corners[0], corners[corners.len() - 1]], ends[..]);
            assert!(corners.windows(2).all(|pair| is_clear(&grid, [pair[0], pair[1]])), "{grid:?}: {corners:?}");
            assert!(corners.windows(3).all(|three| !is_clear(&grid, [three[0], three[2]])), "{grid:?}: {corners:?}");
            assert_eq!(corners.len() <= 2, is_clear(&grid, [ends[0], ends[1]]));
            assert!((smoothed.length - length(corners)).abs() < 1e-9);
            if path.states().windows(2).all(|pair| is_clear(&grid, [pair[0], pair[1]])) {
                assert!(smoothed.length <= length(path.states()) + 1e-9);
                shortened += usize::from(smoothed.length < length(path.states()) - 1e-9);
            }
        }
    }
    assert!(shortened > 150 && squeezed > 10, "{shortened} {squeezed}");
}

#[test]
fn a_line_does_not_cut_through_costly_cells() {
    let path = [(0, 0), (1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (0, 4)].map(Cell::from);
    let corners = |cost| {
        drawn("...../.....").with_costs(vec![1, 1, cost, 1, 1, 1, 1, 1, 1, 1]).unwrap().smooth(&path).unwrap().corners
    };
    assert_eq!(corners(2), [path[0], path[6]]);
    assert_eq!(corners(50), [path[0], path[3], path[6]]);
}

#[test]
fn what_cannot_be_smoothed_is_refused() {
    let cells = [(0, 0), (1, 1)].map(Cell::from);
    let eight = |text| drawn(text).with_moves(Moves::Eight).unwrap();
    assert_eq!(eight(".#/..").smooth(&cells).unwrap().corners, [cells[0], Cell::new(1, 0), cells[1]]);
    assert!(matches!(eight(".#/#.").smooth(&cells), Err(GridError::Squeezed { moves: Moves::Octile, .. })));
    assert!(matches!(drawn("../..").smooth(&cells), Err(GridError::NoMove { .. })));
    assert!(matches!(drawn("../.#").smooth(&cells), Err(GridError::Wall { .. })));
    assert_eq!(drawn("..").with_wrap(true).smooth(&[]), Err(GridError::Jumps));
    assert_eq!(drawn("..").smooth(&cells[..1]).unwrap().length, 0.0);
}

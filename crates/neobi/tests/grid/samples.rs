//! Random grids of every kind.

use fastrand::Rng;
use neobi::grid::{Cell, Corners, Grid, Moves, Shape};

/// Every move set, and every corner rule.
pub const MOVE_SETS: [(Moves, Corners); 10] = [
    (Moves::Four, Corners::Always),
    (Moves::Eight, Corners::Always),
    (Moves::Eight, Corners::One),
    (Moves::Eight, Corners::Never),
    (Moves::Knight, Corners::Always),
    (Moves::Hex, Corners::Always),
    (Moves::Octile, Corners::Always),
    (Moves::Six, Corners::Always),
    (Moves::Eighteen, Corners::Always),
    (Moves::TwentySix, Corners::Always),
];

pub fn is_3d(moves: Moves) -> bool {
    matches!(moves, Moves::Six | Moves::Eighteen | Moves::TwentySix)
}

pub fn flat(rows: usize, columns: usize) -> Shape {
    Shape::new(rows, columns).unwrap()
}

pub fn solid(layers: usize, rows: usize, columns: usize) -> Shape {
    Shape::new_3d(layers, rows, columns).unwrap()
}

/// From rows of `.` and `#`, separated by `/`.
pub fn drawn(text: &str) -> Grid {
    let rows: Vec<&[u8]> = text.split('/').map(str::as_bytes).collect();
    Grid::from_fn(flat(rows.len(), rows[0].len()), |cell| rows[cell.row][cell.column] == b'.')
}

/// Tiny, thin, and large enough for tiles, with sides on both sides of a word and of a tile.
pub fn shapes(random: &mut Rng, is_3d: bool) -> Vec<Shape> {
    let mut side = |least: usize, most: usize| random.usize(least..=most);
    if is_3d {
        vec![
            solid(side(1, 3), side(1, 3), side(1, 3)),
            solid(side(2, 9), side(2, 9), side(2, 9)),
            solid(side(30, 90), 1, side(1, 2)),
            solid(side(1, 2), side(2, 5), side(62, 70)),
            solid(side(9, 14), side(30, 33), side(30, 33)),
        ]
    } else {
        vec![
            flat(side(1, 3), side(1, 3)),
            flat(side(2, 12), side(2, 12)),
            flat(1, side(60, 200)),
            flat(side(60, 200), 1),
            flat(side(3, 20), side(61, 66)),
            flat(side(63, 65), side(127, 129)),
            flat(side(90, 130), side(70, 110)),
        ]
    }
}

pub fn noise(random: &mut Rng, shape: Shape, walls: f32) -> Grid {
    Grid::from_fn(shape, |_| random.f32() >= walls)
}

/// Random grids under one rule: each shape with and without wrapping, at several densities, on both kinds of kernel.
pub fn grids(random: &mut Rng, (moves, corners): (Moves, Corners)) -> Vec<Grid> {
    let mut grids = Vec::new();
    for (place, walls) in [0.0, 0.2, 0.38, 0.65].into_iter().enumerate() {
        for shape in shapes(random, is_3d(moves)) {
            let grid = noise(random, shape, walls).with_moves(moves).unwrap().with_corners(corners);
            if shape.cell_count() < 2000 || place == 2 {
                grids.push(grid.clone().with_wrap(true));
            }
            grids.push(if place % 2 == 1 { grid.with_portable_kernels() } else { grid });
        }
    }
    grids
}

/// Up to `count` open cells, which may repeat.
pub fn open_cells(random: &mut Rng, grid: &Grid, count: usize) -> Vec<Cell> {
    let shape = grid.shape();
    let cells = (0..20 * count).filter_map(|_| shape.cell(random.usize(..shape.cell_count())));
    cells.filter(|&cell| grid.is_open(cell)).take(count).collect()
}

pub fn successors(grid: &Grid, cell: Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    let Ok(()) = neobi::Space::successors(grid, &cell, |next| cells.push(next));
    cells
}

/// A perfect maze, dug by a random depth-first walk.
pub fn maze(random: &mut Rng, side: usize) -> Grid {
    let (mut grid, mut way) = (Grid::from_fn(flat(side, side), |cell| cell == Cell::new(0, 0)), vec![Cell::new(0, 0)]);
    while let Some(&Cell { row, column, .. }) = way.last() {
        let rooms =
            [(row.wrapping_sub(2), column), (row + 2, column), (row, column.wrapping_sub(2)), (row, column + 2)];
        let rooms =
            rooms.map(Cell::from).into_iter().filter(|&room| grid.shape().contains(room) && !grid.is_open(room));
        let Some(room) = random.choice(rooms.collect::<Vec<_>>()) else {
            way.pop();
            continue;
        };
        grid.set_open(room, true).unwrap();
        grid.set_open(Cell::new((row + room.row) / 2, (column + room.column) / 2), true).unwrap();
        way.push(room);
    }
    grid
}

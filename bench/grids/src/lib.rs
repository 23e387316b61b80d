//! The grids that the benchmarks search.

use fastrand::Rng;
use neobi::grid::{Cell, Grid, Shape};
use neobi::{Budget, Search};

/// One byte a cell, in scan order: 1 is open, and 0 a wall.
pub struct Map {
    pub shape: Shape,
    pub bytes: Vec<u8>,
}

/// Makes a map of a shape.
pub type Generator = fn(Shape) -> Map;

/// The five kinds of 2-D map.
pub const KINDS: [(&str, Generator); 5] = [
    ("open", |shape| noise(shape, 0.0)),
    ("25% walls", |shape| noise(shape, 0.25)),
    ("38% walls", |shape| noise(shape, 0.38)),
    ("blobs", blobs),
    ("maze", maze),
];

pub fn flat(rows: usize, columns: usize) -> Shape {
    Shape::new(rows, columns).expect("the size is allowed")
}

/// Each cell is a wall with this chance.
pub fn noise(shape: Shape, walls: f32) -> Map {
    let mut random = Rng::with_seed(1);
    Map { shape, bytes: (0..shape.cell_count()).map(|_| u8::from(random.f32() >= walls)).collect() }
}

/// Smooth walls some tens of cells across, on about 40% of the map: a level set of interpolated random heights.
pub fn blobs(shape: Shape) -> Map {
    const SPACING: usize = 32;
    let (mut random, width) = (Rng::with_seed(2), shape.columns() / SPACING + 2);
    let heights: Vec<f32> = (0..width * (shape.rows() / SPACING + 2)).map(|_| random.f32()).collect();
    let blend = |first: f32, second: f32, place: usize| {
        let part = (place % SPACING) as f32 / SPACING as f32;
        first + (second - first) * part * part * (3.0 - 2.0 * part)
    };
    let is_open = |Cell { row, column, .. }| {
        let along = |line: usize| {
            let pair = &heights[line * width + column / SPACING..];
            blend(pair[0], pair[1], column)
        };
        blend(along(row / SPACING), along(row / SPACING + 1), row) > 0.44
    };
    Map { shape, bytes: shape.cells().map(|cell| u8::from(is_open(cell))).collect() }
}

/// A perfect maze, dug by a random depth-first walk.
pub fn maze(shape: Shape) -> Map {
    let (rows, columns, mut random) = (shape.rows(), shape.columns(), Rng::with_seed(3));
    let (mut bytes, mut way) = (vec![0; shape.cell_count()], vec![(0_usize, 0_usize)]);
    bytes[0] = 1;
    while let Some(&(row, column)) = way.last() {
        let rooms =
            [(row.wrapping_sub(2), column), (row + 2, column), (row, column.wrapping_sub(2)), (row, column + 2)];
        let closed: Vec<_> =
            rooms.into_iter().filter(|&(r, c)| r < rows && c < columns && bytes[r * columns + c] == 0).collect();
        match random.choice(closed) {
            Some((r, c)) => {
                bytes[r * columns + c] = 1;
                bytes[(r + row) / 2 * columns + (c + column) / 2] = 1;
                way.push((r, c));
            }
            None => drop(way.pop()),
        }
    }
    Map { shape, bytes }
}

impl Map {
    pub fn grid(&self) -> Grid {
        Grid::from_bytes(self.shape, &self.bytes).expect("there is a byte a cell")
    }

    /// Random cells of the largest component.
    pub fn sources(&self, count: usize) -> Vec<Cell> {
        let (grid, mut random) = (self.grid(), Rng::with_seed(4));
        let components = grid.components(&Budget::new()).expect("there is no limit");
        let (sizes, labels) = (components.sizes(), components.labels());
        let largest = (0..sizes.len()).max_by_key(|&place| sizes[place]).expect("a cell is open") as u32 + 1;
        let places = std::iter::repeat_with(|| random.usize(..labels.len())).filter(|&place| labels[place] == largest);
        places.filter_map(|place| self.shape.cell(place)).take(count).collect()
    }

    /// Pairs of cells that are `distance` moves apart.
    pub fn near_pairs(&self, count: usize, distance: u32) -> Vec<(Cell, Cell)> {
        let grid = self.grid();
        let farthest = |source| Search::new(&grid, [source]).max_depth(distance).farthest().expect("there is no limit");
        self.sources(count).into_iter().map(|source| (source, farthest(source).states[0])).collect()
    }
}

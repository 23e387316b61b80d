//! How a board is turned, and its tiles cut into patterns.

use super::Cells;
use super::layout::TilePattern;
use crate::puzzle::rectangle::Rectangle;

/// A way to turn and flip the board so that it stands upright with the goal's blank towards the top left. Goals that
/// are then alike share their databases.
#[derive(Clone, Copy)]
pub(in crate::puzzle::slide) struct Orientation {
    pub(super) shape: Rectangle,
    /// Where each cell of the board appears.
    pub(super) cells: Cells,
    blank: usize,
}

impl Orientation {
    /// The orientations for a goal with its blank at `blank`: two for a square board, else one.
    pub fn all(shape: Rectangle, blank: usize) -> Vec<Self> {
        let upright = shape.upright();
        let turns = [(false, shape.rows >= shape.columns), (true, shape.rows <= shape.columns)];
        let orientation = |(transposed, _)| {
            let turn = |cell| upright.row_and_column(if transposed { shape.transpose(cell) } else { cell });
            let flip = |at: usize, blank: usize, size: usize| if 2 * blank >= size { size - 1 - at } else { at };
            let (blank_row, blank_column) = turn(blank);
            let mut cells = [0; 16];
            for (cell, image) in cells.iter_mut().enumerate().take(shape.cells()) {
                let (row, column) = turn(cell);
                let (row, column) = (flip(row, blank_row, upright.rows), flip(column, blank_column, upright.columns));
                *image = (row * upright.columns + column) as u8;
            }
            Self { shape: upright, cells, blank: cells[blank].into() }
        };
        turns.into_iter().filter(|&(_, is_upright)| is_upright).map(orientation).collect()
    }

    /// Cuts the tiles into patterns of `size`, from the bottom up.
    pub fn patterns(&self, size: usize) -> Vec<TilePattern> {
        let homes: Vec<usize> = (0..self.shape.cells()).filter(|&cell| cell != self.blank).collect();
        let mask = |homes: &[usize]| homes.iter().fold(0, |mask, home| mask | 1 << home);
        homes.rchunks(size).map(|homes| TilePattern::new(self.shape, mask(homes), self.blank)).collect()
    }
}

//! How a board is turned, and its tiles cut into patterns.

use super::Cells;
use super::layout::Pattern;
use crate::puzzle::direction::Shape;

/// A way to turn and flip the board so that it stands upright with the goal's blank towards the top left. Goals that
/// look alike from there share their databases.
#[derive(Clone, Copy)]
pub(in crate::puzzle::slide) struct Viewpoint {
    pub(super) shape: Shape,
    /// Where each cell of the board appears.
    pub(super) cells: Cells,
    blank: usize,
}

impl Viewpoint {
    /// The viewpoints for a goal with its blank at `blank`: two for a square board, else one.
    pub fn all(shape: Shape, blank: usize) -> Vec<Self> {
        let upright = shape.upright();
        let turns = [(false, shape.rows >= shape.columns), (true, shape.rows <= shape.columns)];
        let viewpoint = |(transposed, _)| {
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
        turns.into_iter().filter(|&(_, is_upright)| is_upright).map(viewpoint).collect()
    }

    /// Cuts the tiles into patterns of `size`, from the bottom up.
    pub fn patterns(&self, size: usize) -> Vec<Pattern> {
        let homes: Vec<usize> = (0..self.shape.cells()).filter(|&cell| cell != self.blank).collect();
        let mask = |homes: &[usize]| homes.iter().fold(0, |mask, home| mask | 1 << home);
        homes.rchunks(size).map(|homes| Pattern::new(self.shape, mask(homes), self.blank)).collect()
    }
}

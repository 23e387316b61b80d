//! The cells of a grid, as an indexed image whose palette changes with time.

use crate::ink::{Ink, Paint};

#[derive(Clone, Debug)]
pub(crate) struct Raster {
    pub columns: usize,
    /// Each cell's index in `looks`, in scan order. Cells that change together share a look.
    pub cells: Vec<u16>,
    pub looks: Vec<Paint>,
    /// A cell's side in the scene's units: 1, until the field is shrunk.
    pub side: f32,
    /// How many cells each row lies to the right of the one above: a half, for hexagonal moves.
    pub shear: f32,
}

impl Raster {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The ink of each look.
    pub fn inks(&self, tick: u32) -> Vec<Ink> {
        self.looks.iter().map(|look| look.at(tick)).collect()
    }

    /// Merges squares of `factor` cells a side. Sampling would lose a thin route, so each shows what matters most in it.
    pub fn shrunk(&self, factor: usize) -> Self {
        let rank = |(index, look): (u32, &Paint)| {
            let importance = match look.at(u32::MAX) {
                Ink::ROUTE => 4,
                _ if look.changes() => 3,
                Ink::NONE => 0,
                Ink::WALL => 1,
                _ => 2,
            };
            importance << 16 | index
        };
        let ranks: Vec<u32> = (0..).zip(&self.looks).map(rank).collect();
        let columns = self.columns.div_ceil(factor);
        let mut cells = Vec::with_capacity(columns * self.rows().div_ceil(factor));
        for band in self.cells.chunks(self.columns * factor) {
            let mut best = vec![0; self.columns];
            for row in band.chunks(self.columns) {
                best.iter_mut().zip(row).for_each(|(best, &look)| *best = ranks[usize::from(look)].max(*best));
            }
            cells.extend(best.chunks(factor).map(|square| square.iter().fold(0, |best, &rank| rank.max(best)) as u16));
        }
        Self { columns, cells, looks: self.looks.clone(), side: self.side * factor as f32, shear: self.shear }
    }
}

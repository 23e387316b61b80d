//! The cells of a grid, as an indexed image whose colours change with time.

use crate::colour::Colour;
use crate::mark::{Point, Tip};
use crate::timeline::Timeline;

/// The corners of a hexagon, as shares of its width and height.
pub(crate) const HEXAGON: [Point; 6] = [[0.5, 0.0], [1.0, 0.25], [1.0, 0.75], [0.5, 1.0], [0.0, 0.75], [0.0, 0.25]];

#[derive(Clone, Debug)]
pub(crate) struct CellImage {
    pub columns: usize,
    /// Each cell's index in `timelines`, in scan order. Cells that change together share a timeline.
    pub cells: Vec<u16>,
    pub timelines: Vec<Timeline>,
    /// The hover label of the first timelines' cells.
    pub tips: Vec<Tip>,
    /// A cell's side in the scene's units: 1, until the image is shrunk.
    pub side: f32,
    /// How many cells each row lies to the right of the one above: a half, for hexagonal moves.
    pub shear: f32,
    /// The distance between two rows, in sides. Regular hexagons have less than 1.
    pub pitch: f32,
}

impl CellImage {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The colour of each timeline.
    pub fn colours(&self, tick: u32) -> Vec<Colour> {
        self.timelines.iter().map(|timeline| timeline.at(tick)).collect()
    }

    /// Merges squares of `factor` cells a side. Sampling would lose a thin path, so each shows its cell of highest rank.
    pub fn shrunk(&self, factor: usize) -> Self {
        let rank = |(index, timeline): (u32, &Timeline)| {
            let importance = match timeline.at(u32::MAX) {
                Colour::PATH => 4,
                _ if timeline.changes() => 3,
                Colour::NONE => 0,
                Colour::WALL => 1,
                _ => 2,
            };
            importance << 16 | index
        };
        let ranks: Vec<u32> = (0..).zip(&self.timelines).map(rank).collect();
        let columns = self.columns.div_ceil(factor);
        let mut cells = Vec::with_capacity(columns * self.rows().div_ceil(factor));
        for band in self.cells.chunks(self.columns * factor) {
            let mut best = vec![0; self.columns];
            for row in band.chunks(self.columns) {
                best.iter_mut()
                    .zip(row)
                    .for_each(|(best, &timeline_id)| *best = ranks[usize::from(timeline_id)].max(*best));
            }
            cells.extend(best.chunks(factor).map(|square| square.iter().fold(0, |best, &rank| rank.max(best)) as u16));
        }
        let (timelines, side) = (self.timelines.clone(), self.side * factor as f32);
        // A dot stands for several cells, so no label is true of it.
        Self { columns, cells, timelines, tips: Vec::new(), side, ..*self }
    }
}

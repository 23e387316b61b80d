//! The colours of a grid's cells, and the image that they make in a scene.

use std::collections::HashMap;
use std::hash::Hash;

use neobi::Space;
use neobi::grid::{Cell, Grid};
use neobi_words::{Message, say};

use super::grid_layout::GridLayout;
use super::regions;
use crate::Scene;
use crate::board::Board;
use crate::cell_image::CellImage;
use crate::colour::Colour;
use crate::mark::{Align, Mark, Tip};
use crate::timeline::Timeline;
use crate::words::format_distance;

/// An image is shrunk to these limits.
const MAX_CELLS: usize = 2100 * 2100;
const MAX_SIDE: usize = 8192;
const MAX_NAMED_SLICES: usize = 100;

/// Cells that change together share a timeline. There may be 65,535 timelines.
pub struct Cells {
    /// Each cell's index in `timelines`, in scan order.
    pub ids: Vec<u16>,
    pub timelines: Vec<Timeline>,
    /// The hover label of the first timelines' cells.
    pub tips: Vec<Tip>,
}

impl Cells {
    /// Walls have the first timeline, and open cells the second.
    pub fn plain(grid: &Grid) -> Self {
        let shape = grid.shape();
        let mut ids = Vec::with_capacity(shape.cell_count());
        for (layer, row) in (0..shape.layers()).flat_map(|layer| (0..shape.rows()).map(move |row| (layer, row))) {
            ids.extend((0..shape.columns()).map(|column| u16::from(grid.is_open(Cell::new_3d(layer, row, column)))));
        }
        Self { ids, timelines: vec![Colour::WALL.into(), Colour::OPEN.into()], tips: Vec::new() }
    }

    /// Cells with equal keys share a timeline.
    pub fn by_key<K: Copy + Eq + Hash>(keys: impl Iterator<Item = K>, mut timeline: impl FnMut(K) -> Timeline) -> Self {
        let (mut known, mut timelines, mut last) = (HashMap::new(), Vec::new(), None);
        let id_of = |key| {
            let id = match last {
                Some((same, id)) if same == key => id,
                _ => *known.entry(key).or_insert_with(|| {
                    timelines.push(timeline(key));
                    u16::try_from(timelines.len() - 1).expect("each scene bounds its ticks")
                }),
            };
            last = Some((key, id));
            id
        };
        Self { ids: keys.map(id_of).collect(), timelines, tips: Vec::new() }
    }

    /// The timeline of the cell at `index`.
    pub fn timeline(&self, index: usize) -> &Timeline {
        &self.timelines[usize::from(self.ids[index])]
    }

    /// Adds a timeline with its hover label, and gives its id.
    pub fn add(&mut self, timeline: Timeline, tip: Tip) -> u16 {
        if !tip.is_empty() {
            self.tips.resize(self.timelines.len(), Tip::new());
            self.tips.push(tip);
        }
        self.timelines.push(timeline);
        self.timelines.len() as u16 - 1
    }

    /// Gives the scene its image and its board. `names` replace the numbers of the slices.
    pub fn draw(mut self, scene: &mut Scene, layout: &GridLayout<'_>, names: &[Message]) {
        let &GridLayout { grid, shape, shear, pitch, .. } = layout;
        let ([columns, rows], is_named) = (layout.extent(), shape.layers() <= MAX_NAMED_SLICES);
        regions::outline(layout, scene, &mut self.ids, &mut self.timelines);
        if grid.has_partitions() {
            self.set_among_walls(layout);
        }
        if shape.is_3d() {
            self.set_side_by_side(layout);
            for layer in (0..shape.layers()).filter(|_| is_named) {
                let ([left, top], gap) = (layout.corner(layer), layout.gap as f32);
                let name = names.get(layer).cloned().unwrap_or_else(|| say!("view-slice", layer));
                let size = (0.55 * gap).min(layout.longest_side() / 30.0);
                scene.marks.push(Mark::label(
                    [left as f32, top as f32 - 0.4 * gap],
                    size,
                    Align::Left,
                    name,
                    Colour::MUTED,
                ));
            }
        }
        let Self { ids: cells, timelines, tips } = self;
        let mut image = CellImage { columns, cells, timelines, tips, side: 1.0, shear, pitch };
        let by_area = (image.cells.len() as f64 / MAX_CELLS as f64).sqrt().ceil() as usize;
        let factor = by_area.max(columns.max(rows).div_ceil(MAX_SIDE));
        if factor > 1 {
            image = image.shrunk(factor);
            let side = format_distance(factor as f64 / if grid.has_partitions() { 2.0 } else { 1.0 });
            scene.add_note(say!("view-dot-size", side, kind = layout.kind.name()));
        }
        scene.image = Some(image);
        scene.board = is_named.then(|| Board {
            rows: shape.rows(),
            columns: shape.columns(),
            origins: (0..shape.layers()).map(|layer| layout.centre(Cell::new_3d(layer, 0, 0))).collect(),
            step: if grid.has_partitions() { [2.0; 2] } else { [1.0, pitch] },
            shear,
            is_3d: shape.is_3d(),
            is_numbered_below: shape.is_3d(),
        });
    }

    /// Puts walls and doors between rooms. A door takes the lower id of its two rooms, which in a search is the plain
    /// one unless both are reached.
    fn set_among_walls(&mut self, layout: &GridLayout<'_>) {
        let [columns, rows] = layout.extent();
        let place = |room: Cell| (2 * room.row + 1) * columns + 2 * room.column + 1;
        let mut sheet = vec![self.add(Colour::WALL.into(), Tip::new()); columns * rows];
        for (room, &id) in layout.shape.cells().zip(&self.ids) {
            sheet[place(room)] = id;
            let Ok(()) = layout.grid.successors(&room, |next| {
                sheet[place(room).midpoint(place(next))] = id.min(self.ids[layout.index(next)]);
            });
        }
        self.ids = sheet;
    }

    /// Puts the slices of a volume at their places, with nothing drawn between them.
    fn set_side_by_side(&mut self, layout: &GridLayout<'_>) {
        let ([columns, rows], shape) = (layout.extent(), layout.shape);
        let mut sheet = vec![self.add(Timeline::default(), Tip::new()); columns * rows];
        for (at, row) in self.ids.chunks(shape.columns()).enumerate() {
            let [left, top] = layout.corner(at / shape.rows());
            sheet[(top + at % shape.rows()) * columns + left..][..row.len()].copy_from_slice(row);
        }
        self.ids = sheet;
    }
}

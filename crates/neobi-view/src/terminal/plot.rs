//! A scene's cells and marks as characters.

use neobi_words::Lang;
use ratatui_core::buffer::{Buffer, Cell, CellWidth};
use ratatui_core::layout::Rect;

use super::style::{colours_of, style};
use crate::Scene;
use crate::cell_image::CellImage;
use crate::colour::Colour;
use crate::mark::{Align, Geometry, Point, between};

/// The columns and rows that a cell may take, best first. Smaller cells share a character.
const CELL_SIZES: [[usize; 2]; 4] = [[4, 2], [4, 1], [3, 1], [2, 1]];
const BRAILLE: u32 = 0x2800;

pub struct Plot {
    buffer: Buffer,
    /// Where words are written, which nothing else may write over.
    is_written: Vec<Vec<bool>>,
    /// Columns and rows in a unit of the scene.
    scale: Point,
    is_plain: bool,
    has_cells: bool,
}

impl Plot {
    /// Without colour (`is_plain`), each colour has a character.
    pub fn draw(scene: &Scene, lang: Lang, tick: u32, room: [usize; 2], is_plain: bool) -> Buffer {
        let (scale, window) = (scale(scene, room, is_plain), room[1]);
        let unit = unit(scene, room, is_plain);
        let room = [room[0], if scene.is_list { u16::MAX.into() } else { window }];
        let [columns, rows] = std::array::from_fn(|axis| {
            ((extent(scene)[axis] * scale[axis] - 0.01).ceil() as usize).clamp(1, room[axis])
        });
        let columns = if scene.image.is_some() { columns } else { room[0] };
        let buffer = Buffer::empty(Rect::new(0, 0, columns as u16, rows as u16));
        let is_written = vec![vec![false; columns]; rows];
        let mut plot = Self { buffer, is_written, scale, is_plain, has_cells: scene.image.is_some() };
        scene.image.iter().for_each(|image| plot.cells(image, tick));
        let marks = if scene.coarse_marks.is_empty() { &scene.marks } else { &scene.coarse_marks };
        for mark in marks.iter().filter(|mark| !mark.is_decoration && mark.timeline.at(tick) != Colour::NONE) {
            let (colour, offset) = (mark.timeline.at(tick), mark.offset(tick as f32));
            let place = |point: &Point| [0, 1].map(|axis| (point[axis] + offset[axis]) * unit[axis]);
            match &mark.geometry {
                Geometry::Box { at, size, .. } => {
                    plot.fill(place(at), [size[0] * scale[0], size[1] * scale[1]], colour);
                }
                Geometry::Line { points, .. } => plot.line(&points.iter().map(place).collect::<Vec<_>>(), colour),
                Geometry::Label { at, align, text, .. } => plot.write(place(at), *align, &text.get(lang), colour),
                Geometry::Name { at, text, .. } => plot.write(place(at), Align::Center, text, colour),
            }
        }
        // The heading stays, and the rows under it scroll to keep this tick's in view.
        let hidden = (tick as usize + 2).min(rows).saturating_sub(window);
        plot.buffer.content.drain(columns..columns * (1 + hidden));
        plot.buffer.resize(Rect { height: rows.min(window) as u16, ..plot.buffer.area });
        plot.buffer
    }

    fn solid(&self, colour: Colour, is_centre: bool) -> Cell {
        let is_drawn = self.is_plain && (is_centre || colour == Colour::WALL);
        cell(if is_drawn { colour.glyph() } else { ' ' }, colour.for_text(), colour)
    }

    fn cells(&mut self, image: &CellImage, tick: u32) {
        let ([across, down], colours) = (self.scale.map(|scale| scale * image.side), image.colours(tick));
        let shrunk = (across < 1.0).then(|| image.shrunk(across.recip().round() as usize));
        let (image, [across, down]) =
            shrunk.as_ref().map_or((image, [across, down]), |image| (image, [1.0, down / across]));
        let colour_at = |x: usize, y: f32| {
            let row = (y / down) as usize;
            let column = (x as f32 + 0.5) / across - image.shear * row as f32;
            let id = image
                .cells
                .get(row * image.columns + column as usize)
                .filter(|_| (0.0..image.columns as f32).contains(&column));
            (id.map_or(Colour::NONE, |&id| colours[usize::from(id)]), (column.fract() * across) as usize)
        };
        for at in self.buffer.area.positions() {
            let [(upper, part), (lower, _)] = [0.25, 0.75].map(|half| colour_at(at.x.into(), f32::from(at.y) + half));
            self.buffer[at] = match (upper, lower) {
                _ if self.is_plain => {
                    self.solid(if lower == Colour::PATH { lower } else { upper }, part == across as usize / 2)
                }
                _ if upper == lower => self.solid(upper, false),
                (Colour::NONE, _) => cell('▄', lower, upper),
                _ => cell('▀', upper, lower),
            };
        }
    }

    fn put(&mut self, x: usize, y: usize, cell: Cell) {
        let Some(is_written) = self.is_written.get_mut(y).and_then(|row| row.get_mut(x)) else { return };
        // A part of a name or a number would read as another.
        if *is_written && !self.has_cells {
            return;
        }
        let (x, y) = (x as u16, y as u16);
        // A wide character on the left would hide this one.
        if x > 0 && self.buffer[(x - 1, y)].cell_width() > 1 {
            self.buffer[(x - 1, y)].set_char(' ');
        }
        (self.buffer[(x, y)], *is_written) = (cell, false);
    }

    /// On a grid it takes the whole of the cell that it is centred in.
    fn fill(&mut self, centre: Point, size: Point, colour: Colour) {
        let span = |axis: usize| {
            let length = if self.has_cells { self.scale[axis].max(1.0) } else { (size[axis] + 0.3).floor().max(1.0) };
            let start = (centre[axis] - length / 2.0 + 0.5 - 0.001 * (1.0 - axis as f32)).floor().max(0.0) as usize;
            start..start + length as usize
        };
        let (columns, rows) = (span(0), span(1));
        for (y, x) in rows.flat_map(|y| columns.clone().map(move |x| (y, x))) {
            let is_centre = !self.has_cells || x == columns.start + columns.len() / 2;
            self.put(x, y, self.solid(colour, is_centre));
        }
    }

    fn line(&mut self, points: &[Point], colour: Colour) {
        if self.has_cells {
            return points.iter().for_each(|&point| self.fill(point, [0.0; 2], colour));
        }
        // Without colour a thin edge would look like an edge of the tree, so it is dotted.
        let stride = if self.is_plain && colour == Colour::FAINT { 3 } else { 1 };
        let dots = points.windows(2).flat_map(|pair| {
            let steps =
                (2.0 * (pair[1][0] - pair[0][0]).abs()).max(4.0 * (pair[1][1] - pair[0][1]).abs()).ceil().max(1.0);
            (0..steps as u16).map(move |step| between(pair[0], pair[1], f32::from(step) / steps))
        });
        for [x, y] in dots.step_by(stride).filter(|&[x, y]| x >= 0.0 && y >= 0.0) {
            let Some(old) = self.buffer.cell((x as u16, y as u16)) else { continue };
            let dot = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]][(x.fract() * 2.0) as usize]
                [(y.fract() * 4.0) as usize];
            let old =
                old.symbol().chars().next().map(u32::from).filter(|code| code >> 8 == BRAILLE >> 8).unwrap_or(BRAILLE);
            let character = char::from_u32(old | dot)
                .filter(|_| !self.is_plain || colour != Colour::PATH)
                .unwrap_or(colour.glyph());
            self.put(x as usize, y as usize, cell(character, colour, Colour::NONE));
        }
    }

    /// Words take the fill that lies under their place. They are left out where there is no room.
    fn write(&mut self, [x, y]: Point, align: Align, text: &str, colour: Colour) {
        let (row, columns) = (y as usize, usize::from(self.buffer.area.width));
        let Some([_, fill]) = self.buffer.cell((x as u16, y as u16)).map(colours_of) else { return };
        let (width, is_in_cell) = (usize::from(text.cell_width()), self.has_cells && align == Align::Center);
        // A number needs a gap from the next.
        if is_in_cell && (width > 1 && (width + 1) as f32 > self.scale[0] || self.scale[1] < 1.0) {
            return;
        }
        let has_prefix =
            self.is_plain && matches!(fill, Colour::FRONTIER | Colour::CURRENT | Colour::PATH | Colour::FLAME);
        let start = (x - align.share() * width as f32 + 0.5).max(0.0) as usize;
        let start = start.min(columns.saturating_sub(width)).saturating_sub(usize::from(has_prefix));
        let start = start + usize::from(!self.has_cells && start > 0 && self.is_written[row][start - 1]);
        let end = start + usize::from(has_prefix) + width;
        if end > columns || self.is_written[row][start..end].contains(&true) {
            return;
        }
        // Without colour, the characters that fill a box would run into its label.
        if self.is_plain && !self.has_cells && !matches!(fill, Colour::NONE | Colour::TILE) {
            for x in (start.saturating_sub(3)..(end + 3).min(columns)).filter(|&x| !self.is_written[row][x]) {
                let beside = &mut self.buffer[(x as u16, row as u16)];
                if colours_of(beside)[1] == fill {
                    beside.reset();
                }
            }
        }
        let text: String = has_prefix.then(|| fill.glyph()).into_iter().chain(text.chars()).collect();
        self.buffer.set_string(start as u16, row as u16, text, style(colour, fill));
        self.is_written[row][start..end].fill(true);
    }
}

fn cell(character: char, colour: Colour, fill: Colour) -> Cell {
    let mut cell = Cell::EMPTY;
    cell.set_char(character).set_style(style(colour, fill));
    cell
}

/// The scene's size, with rows of hexagons a unit apart.
fn extent(scene: &Scene) -> Point {
    let hexagons = scene.image.as_ref().filter(|image| image.shear > 0.0 && image.side == 1.0);
    [scene.size[0], hexagons.map_or(scene.size[1], |image| image.rows() as f32)]
}

/// The columns and rows that a unit of the scene takes in [`Plot::draw`].
pub fn unit(scene: &Scene, room: [usize; 2], is_plain: bool) -> Point {
    let [across, down] = scale(scene, room, is_plain);
    [across, down / scene.image.as_ref().map_or(1.0, |image| image.pitch)]
}

fn scale(scene: &Scene, room: [usize; 2], is_plain: bool) -> Point {
    let [across, down]: Point = std::array::from_fn(|axis| room[axis] as f32 / extent(scene)[axis]);
    let Some(image) = &scene.image else {
        let tallest = if is_plain || scene.size[1] > 12.0 { 2.0 } else { 3.0 };
        return if scene.is_list { [across.min(4.0), 1.0] } else { [across.min(7.0), down.min(tallest)] };
    };
    let fits =
        |&[columns, rows]: &[usize; 2]| columns as f32 <= across * image.side && rows as f32 <= down * image.side;
    match CELL_SIZES.into_iter().skip(usize::from(is_plain)).find(fits) {
        Some(size) => size.map(|characters| characters as f32 / image.side),
        None => {
            let cells = (across.min(2.0 * down) * image.side).recip().ceil().max(1.0) * image.side;
            [1.0 / cells, 0.5 / cells]
        }
    }
}

//! A scene's cells and marks as characters.

use neobi_words::Lang;

use super::screen::{Glyph, glyphs};
use crate::Scene;
use crate::cell_image::CellImage;
use crate::colour::Colour;
use crate::mark::{Align, Geometry, Point, between};

/// The columns and rows that a cell may take, best first. Smaller cells share a character.
const CELL_SIZES: [[usize; 2]; 4] = [[4, 2], [4, 1], [3, 1], [2, 1]];
const BRAILLE: u32 = 0x2800;

pub struct Stage {
    rows: Vec<Vec<Glyph>>,
    /// Where words are written, which nothing else may write over.
    is_written: Vec<Vec<bool>>,
    /// Columns and rows in a unit of the scene.
    scale: Point,
    is_plain: bool,
    has_cells: bool,
}

impl Stage {
    /// Without colour (`is_plain`), each ink has a character.
    pub fn draw(scene: &Scene, lang: Lang, tick: u32, room: [usize; 2], is_plain: bool) -> Vec<Vec<Glyph>> {
        let (scale, window) = (scale(scene, room, is_plain), room[1]);
        let room = [room[0], if scene.is_list { usize::MAX } else { window }];
        let [columns, rows] =
            std::array::from_fn(|axis| ((scene.size[axis] * scale[axis] - 0.01).ceil() as usize).clamp(1, room[axis]));
        let columns = if scene.image.is_some() { columns } else { room[0] };
        let (glyphs, is_written) = (vec![vec![Glyph::BLANK; columns]; rows], vec![vec![false; columns]; rows]);
        let mut stage = Self { rows: glyphs, is_written, scale, is_plain, has_cells: scene.image.is_some() };
        scene.image.iter().for_each(|image| stage.cells(image, tick));
        for mark in scene.marks.iter().filter(|mark| !mark.is_decoration && mark.timeline.at(tick) != Colour::NONE) {
            let (colour, offset) = (mark.timeline.at(tick), mark.offset(tick as f32));
            let place =
                |point: &Point| -> Point { std::array::from_fn(|axis| (point[axis] + offset[axis]) * scale[axis]) };
            match &mark.geometry {
                Geometry::Box { at, size, .. } => {
                    stage.fill(place(at), [size[0] * scale[0], size[1] * scale[1]], colour)
                }
                Geometry::Line { points, .. } => stage.line(&points.iter().map(place).collect::<Vec<_>>(), colour),
                Geometry::Label { at, align, text, .. } => stage.write(place(at), *align, &text.get(lang), colour),
            }
        }
        // The heading stays, and the rows under it scroll to keep this tick's in view.
        let hidden = (tick as usize + 2).min(rows).saturating_sub(window);
        stage.rows.drain(1..1 + hidden);
        stage.rows.truncate(window);
        stage.rows
    }

    fn solid(&self, colour: Colour, is_centre: bool) -> Glyph {
        let is_drawn = self.is_plain && (is_centre || colour == Colour::WALL);
        Glyph::new(if is_drawn { colour.glyph() } else { ' ' }, colour.for_text(), colour)
    }

    fn cells(&mut self, image: &CellImage, tick: u32) {
        let ([across, down], colours) = (self.scale.map(|scale| scale * image.side), image.colours(tick));
        let shrunk = (across < 1.0).then(|| image.shrunk(across.recip().round() as usize));
        let (image, [across, down]) =
            shrunk.as_ref().map_or((image, [across, down]), |image| (image, [1.0, down / across]));
        let colour_at = |x: usize, y: f32| {
            let row = (y / down) as usize;
            let column = (x as f32 + 0.5) / across - image.shear * row as f32;
            let entry = image
                .cells
                .get(row * image.columns + column as usize)
                .filter(|_| (0.0..image.columns as f32).contains(&column));
            (entry.map_or(Colour::NONE, |&entry| colours[usize::from(entry)]), (column.fract() * across) as usize)
        };
        for (y, x) in
            (0..self.rows.len()).flat_map(|y| (0..self.rows[0].len()).map(move |x| (y, x))).collect::<Vec<_>>()
        {
            let [(upper, part), (lower, _)] = [0.25, 0.75].map(|half| colour_at(x, y as f32 + half));
            self.rows[y][x] = match (upper, lower) {
                _ if self.is_plain => {
                    self.solid(if lower == Colour::ROUTE { lower } else { upper }, part == across as usize / 2)
                }
                _ if upper == lower => self.solid(upper, false),
                (Colour::NONE, _) => Glyph::new('▄', lower, upper),
                _ => Glyph::new('▀', upper, lower),
            };
        }
    }

    fn put(&mut self, x: usize, y: usize, glyph: Glyph) {
        let Some(row) = self.rows.get_mut(y).filter(|row| x < row.len()) else { return };
        // A part of a name or a number would read as another.
        if self.is_written[y][x] && !self.has_cells {
            return;
        }
        // Half of a wide character cannot stay.
        if row[x].character.is_none() && x > 0 {
            row[x - 1].character = Some(' ');
        }
        if let Some(next) = row.get_mut(x + 1).filter(|next| next.character.is_none()) {
            next.character = Some(' ');
        }
        (row[x], self.is_written[y][x]) = (glyph, false);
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
            let Some(old) = self.rows.get(y as usize).and_then(|row| row.get(x as usize)) else { continue };
            let dot = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]][(x.fract() * 2.0) as usize]
                [(y.fract() * 4.0) as usize];
            let old = old.character.map(u32::from).filter(|code| code >> 8 == BRAILLE >> 8).unwrap_or(BRAILLE);
            let character = char::from_u32(old | dot)
                .filter(|_| !self.is_plain || colour != Colour::ROUTE)
                .unwrap_or(colour.glyph());
            self.put(x as usize, y as usize, Glyph::new(character, colour, Colour::NONE));
        }
    }

    /// Words take the fill that lies under their place. They are left out where there is no room.
    fn write(&mut self, [x, y]: Point, align: Align, text: &str, colour: Colour) {
        let (row, columns) = (y as usize, self.rows[0].len());
        let Some(fill) = self.rows.get(row).and_then(|glyphs| glyphs.get(x as usize)).map(|glyph| glyph.fill) else {
            return;
        };
        let is_signed =
            self.is_plain && matches!(fill, Colour::FRONTIER | Colour::CURRENT | Colour::ROUTE | Colour::FLAME);
        let (words, is_in_cell) = (glyphs(text, colour, fill), self.has_cells && align == Align::Center);
        let sign = is_signed.then(|| Glyph::new(fill.glyph(), colour, fill));
        // A number needs a gap from the next.
        if is_in_cell && words.len() > 1 && (words.len() + 1) as f32 > self.scale[0]
            || is_in_cell && self.scale[1] < 1.0
        {
            return;
        }
        let start = (x - align.share() * words.len() as f32 + 0.5).max(0.0) as usize;
        let start = start.min(columns.saturating_sub(words.len())).saturating_sub(usize::from(is_signed));
        let start = start + usize::from(!self.has_cells && start > 0 && self.is_written[row][start - 1]);
        let words: Vec<Glyph> = sign.into_iter().chain(words).collect();
        if start + words.len() > columns || self.is_written[row][start..start + words.len()].contains(&true) {
            return;
        }
        // The sign says enough, and a plain box's own characters would crowd the words.
        if self.is_plain && !self.has_cells && !matches!(fill, Colour::NONE | Colour::TILE) {
            let around = start.saturating_sub(3)..(start + words.len() + 3).min(columns);
            let beside = self.rows[row][around.clone()].iter_mut().zip(&self.is_written[row][around]);
            beside
                .filter(|(glyph, is_written)| glyph.fill == fill && !**is_written)
                .for_each(|(glyph, _)| *glyph = Glyph::BLANK);
        }
        (start..start + words.len()).for_each(|x| self.put(x, row, Glyph::BLANK));
        self.rows[row][start..start + words.len()].copy_from_slice(&words);
        self.is_written[row][start..start + words.len()].fill(true);
    }
}

fn scale(scene: &Scene, room: [usize; 2], is_plain: bool) -> Point {
    let [across, down]: Point = std::array::from_fn(|axis| room[axis] as f32 / scene.size[axis]);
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

//! A scene's cells and marks as characters.

use super::screen::{Glyph, glyphs};
use crate::ink::Ink;
use crate::mark::{Align, Point, Shape, between};
use crate::raster::Raster;
use crate::{Lang, Scene};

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
        let columns = if scene.field.is_some() { columns } else { room[0] };
        let (glyphs, is_written) = (vec![vec![Glyph::BLANK; columns]; rows], vec![vec![false; columns]; rows]);
        let mut stage = Self { rows: glyphs, is_written, scale, is_plain, has_cells: scene.field.is_some() };
        scene.field.iter().for_each(|field| stage.cells(field, tick));
        for mark in scene.marks.iter().filter(|mark| !mark.is_trim && mark.paint.at(tick) != Ink::NONE) {
            let (ink, offset) = (mark.paint.at(tick), mark.offset(tick as f32));
            let place =
                |point: &Point| -> Point { std::array::from_fn(|axis| (point[axis] + offset[axis]) * scale[axis]) };
            match &mark.shape {
                Shape::Box { at, size, .. } => stage.fill(place(at), [size[0] * scale[0], size[1] * scale[1]], ink),
                Shape::Line { points, .. } => stage.line(&points.iter().map(place).collect::<Vec<_>>(), ink),
                Shape::Label { at, align, text, .. } => stage.write(place(at), *align, text.get(lang), ink),
            }
        }
        // The heading stays, and the rows under it scroll to keep this tick's in view.
        let hidden = (tick as usize + 2).min(rows).saturating_sub(window);
        stage.rows.drain(1..1 + hidden);
        stage.rows.truncate(window);
        stage.rows
    }

    fn solid(&self, ink: Ink, is_centre: bool) -> Glyph {
        let is_drawn = self.is_plain && (is_centre || ink == Ink::WALL);
        Glyph::new(if is_drawn { ink.glyph() } else { ' ' }, ink.lettering(), ink)
    }

    fn cells(&mut self, field: &Raster, tick: u32) {
        let ([across, down], inks) = (self.scale.map(|scale| scale * field.side), field.inks(tick));
        let shrunk = (across < 1.0).then(|| field.shrunk(across.recip().round() as usize));
        let (field, [across, down]) =
            shrunk.as_ref().map_or((field, [across, down]), |field| (field, [1.0, down / across]));
        let ink_at = |x: usize, y: f32| {
            let row = (y / down) as usize;
            let column = (x as f32 + 0.5) / across - field.shear * row as f32;
            let look = field
                .cells
                .get(row * field.columns + column as usize)
                .filter(|_| (0.0..field.columns as f32).contains(&column));
            (look.map_or(Ink::NONE, |&look| inks[usize::from(look)]), (column.fract() * across) as usize)
        };
        for (y, x) in
            (0..self.rows.len()).flat_map(|y| (0..self.rows[0].len()).map(move |x| (y, x))).collect::<Vec<_>>()
        {
            let [(upper, part), (lower, _)] = [0.25, 0.75].map(|half| ink_at(x, y as f32 + half));
            self.rows[y][x] = match (upper, lower) {
                _ if self.is_plain => {
                    self.solid(if lower == Ink::ROUTE { lower } else { upper }, part == across as usize / 2)
                }
                _ if upper == lower => self.solid(upper, false),
                (Ink::NONE, _) => Glyph::new('▄', lower, upper),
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
    fn fill(&mut self, centre: Point, size: Point, ink: Ink) {
        let span = |axis: usize| {
            let length = if self.has_cells { self.scale[axis].max(1.0) } else { (size[axis] + 0.3).floor().max(1.0) };
            let start = (centre[axis] - length / 2.0 + 0.5 - 0.001 * (1.0 - axis as f32)).floor().max(0.0) as usize;
            start..start + length as usize
        };
        let (columns, rows) = (span(0), span(1));
        for (y, x) in rows.flat_map(|y| columns.clone().map(move |x| (y, x))) {
            let is_centre = !self.has_cells || x == columns.start + columns.len() / 2;
            self.put(x, y, self.solid(ink, is_centre));
        }
    }

    fn line(&mut self, points: &[Point], ink: Ink) {
        if self.has_cells {
            return points.iter().for_each(|&point| self.fill(point, [0.0; 2], ink));
        }
        // Without colour a thin edge would look like an edge of the tree, so it is dotted.
        let stride = if self.is_plain && ink == Ink::FAINT { 3 } else { 1 };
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
            let character =
                char::from_u32(old | dot).filter(|_| !self.is_plain || ink != Ink::ROUTE).unwrap_or(ink.glyph());
            self.put(x as usize, y as usize, Glyph::new(character, ink, Ink::NONE));
        }
    }

    /// Words take the fill that lies under their place. They are left out where there is no room.
    fn write(&mut self, [x, y]: Point, align: Align, text: &str, ink: Ink) {
        let (row, columns) = (y as usize, self.rows[0].len());
        let Some(fill) = self.rows.get(row).and_then(|glyphs| glyphs.get(x as usize)).map(|glyph| glyph.fill) else {
            return;
        };
        let is_signed = self.is_plain && matches!(fill, Ink::FRONTIER | Ink::CURRENT | Ink::ROUTE | Ink::FLAME);
        let (words, is_in_cell) = (glyphs(text, ink, fill), self.has_cells && align == Align::Center);
        let sign = is_signed.then(|| Glyph::new(fill.glyph(), ink, fill));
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
        if self.is_plain && !self.has_cells && !matches!(fill, Ink::NONE | Ink::TILE) {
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
    let Some(field) = &scene.field else {
        let tallest = if is_plain || scene.size[1] > 12.0 { 2.0 } else { 3.0 };
        return if scene.is_list { [across.min(4.0), 1.0] } else { [across.min(7.0), down.min(tallest)] };
    };
    let fits =
        |&[columns, rows]: &[usize; 2]| columns as f32 <= across * field.side && rows as f32 <= down * field.side;
    match CELL_SIZES.into_iter().skip(usize::from(is_plain)).find(fits) {
        Some(size) => size.map(|characters| characters as f32 / field.side),
        None => {
            let cells = (across.min(2.0 * down) * field.side).recip().ceil().max(1.0) * field.side;
            [1.0 / cells, 0.5 / cells]
        }
    }
}

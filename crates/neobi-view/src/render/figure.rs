//! The layout that images share: a heading, the scene, the queue and the legend.

use std::borrow::Cow;

use neobi_words::{Lang, grouped};

use crate::cell_image::CellImage;
use crate::colour::Colour;
use crate::mark::{Align, Geometry, Point};
use crate::scene::{LegendEntry, Step, Swatch};
use crate::{Scene, font};

/// Lengths here are in points, which [`Figure::zoom`] turns into pixels.
const WIDTH: f32 = 800.0;
const MARGIN: f32 = 36.0;
const SCENE_HEIGHT: f32 = 480.0;
const MAX_UNIT: f32 = 76.0;
const LINE: f32 = 25.0;

/// In pixels. Smaller cells are drawn without gaps.
const MIN_TILE: f32 = 9.0;
const MAX_TILES: usize = 20_000;

/// What an image is drawn on, in pixels.
pub trait Surface {
    fn rounded(&mut self, corner: Point, size: Point, radius: f32, colour: Colour);
    fn line(&mut self, points: &[Point], width: f32, colour: Colour);
    fn text(&mut self, at: Point, size: f32, align: Align, text: &str, colour: Colour);
    /// Each cell is a square of `side` pixels, in the colour of its timeline.
    fn cells(&mut self, corner: Point, side: usize, image: &CellImage, colours: &[Colour]);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Still,
    Animation { by_layer: bool },
}

pub struct Figure<'a> {
    scene: &'a Scene,
    image: Option<Cow<'a, CellImage>>,
    lang: Lang,
    mode: Mode,
    /// Pixels in a unit of the scene.
    scale: f32,
    zoom: f32,
    /// The top left of the scene.
    origin: Point,
    pub size: [usize; 2],
}

impl<'a> Figure<'a> {
    pub fn new(scene: &'a Scene, lang: Lang, mode: Mode) -> Self {
        let (density, longest) = if mode == Mode::Still { (2.0, 4000.0) } else { (1.25, 1300.0) };
        let [width, height] = scene.size;
        let (room, max_scale) = (WIDTH - 2.0 * MARGIN, longest / width.max(height));
        let fit = (room / width).min(SCENE_HEIGHT / height).min(MAX_UNIT) * density;
        let has_words = scene.image.is_none() || width.max(height) <= 64.0;
        let mut scale = if has_words { fit.max(16.0 * density).min(max_scale) } else { fit };
        let mut image = scene.image.as_ref().map(Cow::Borrowed);
        if let Some(image) = &mut image {
            let factor = (max_scale * image.side).recip().ceil() as usize;
            if mode != Mode::Still && factor > 1 {
                *image = Cow::Owned(image.shrunk(factor));
            }
            scale = (scale * image.side + 0.25).round().max(1.0) / image.side;
        }
        let zoom = (width * scale / room).max(height * scale / 900.0).clamp(density, 3.0);
        let across = (WIDTH * zoom).max(width * scale + 2.0 * MARGIN * zoom).ceil();
        let mut figure = Self { scene, image, lang, mode, scale, zoom, origin: [0.0; 2], size: [across as usize, 0] };

        let captions: Vec<_> = match mode {
            Mode::Still => vec![&scene.answer],
            Mode::Animation { by_layer } => scene.steps.iter().map(|step| step.caption(by_layer)).collect(),
        };
        let lines = captions.iter().map(|caption| figure.wrap(&caption.get(lang), 17.0).len()).max().unwrap_or(1);
        figure.origin = [
            ((across - width * scale) / 2.0).round(),
            ((figure.caption_top() + LINE * lines as f32 + 8.0) * zoom).round(),
        ];
        figure.size[1] = ((figure.footer(&mut NoSurface, scene.last_tick()) + 14.0) * zoom).ceil() as usize;
        figure
    }

    /// `time` is a tick, or lies before one while pieces move.
    pub fn draw(&self, surface: &mut impl Surface, time: f32) {
        let tick = time.ceil() as u32;
        for (row, line) in self.wrap(&self.scene.title.get(self.lang), 26.0).iter().enumerate() {
            self.write(surface, [MARGIN, 44.0 + 34.0 * row as f32], 26.0, line, Colour::TEXT);
        }
        let caption = match self.mode {
            Mode::Still => &self.scene.answer,
            Mode::Animation { by_layer } => self.scene.steps[tick as usize].caption(by_layer),
        };
        for (row, line) in self.wrap(&caption.get(self.lang), 17.0).iter().enumerate() {
            self.write(surface, [MARGIN, self.caption_top() + LINE * row as f32], 17.0, line, Colour::MUTED);
        }
        self.image.iter().for_each(|image| self.cells(surface, image, tick));
        self.marks(surface, time, tick);
        self.footer(surface, tick);
    }

    fn room(&self) -> f32 {
        self.size[0] as f32 / self.zoom - 2.0 * MARGIN
    }

    fn wrap(&self, text: &str, size: f32) -> Vec<String> {
        font::wrap(text, self.room() * 0.97, |text| font::width(text, size))
    }

    fn caption_top(&self) -> f32 {
        44.0 + 34.0 * self.wrap(&self.scene.title.get(self.lang), 26.0).len() as f32
    }

    fn write(&self, surface: &mut impl Surface, at: Point, size: f32, text: &str, colour: Colour) {
        surface.text(at.map(|part| part * self.zoom), size * self.zoom, Align::Left, text, colour);
    }

    fn draw_box(&self, surface: &mut impl Surface, [left, middle]: Point, size: Point, radius: f32, colour: Colour) {
        let pixels = |point: Point| point.map(|part| (part * self.zoom).round());
        surface.rounded(pixels([left, middle - size[1] / 2.0]), pixels(size), radius * self.zoom, colour);
    }

    fn cells(&self, surface: &mut impl Surface, image: &CellImage, tick: u32) {
        let (side, colours) = ((self.scale * image.side).round(), image.colours(tick));
        if side < MIN_TILE || image.cells.len() > MAX_TILES {
            return surface.cells(self.origin, side as usize, image, &colours);
        }
        let gap = (side / 22.0).round().max(1.0);
        for (row, ids) in image.cells.chunks(image.columns).enumerate() {
            let left = self.origin[0] + (image.shear * row as f32 * side).round() + (gap / 2.0).floor();
            for (column, colour) in
                ids.iter().map(|&id| colours[usize::from(id)]).enumerate().filter(|&(_, colour)| colour != Colour::NONE)
            {
                let corner = [left + column as f32 * side, self.origin[1] + row as f32 * side + (gap / 2.0).floor()];
                surface.rounded(corner, [side - gap; 2], side * 0.1, colour);
            }
        }
    }

    fn marks(&self, surface: &mut impl Surface, time: f32, tick: u32) {
        for (mark, colour) in self
            .scene
            .marks
            .iter()
            .map(|mark| (mark, mark.timeline.at(tick)))
            .filter(|&(_, colour)| colour != Colour::NONE)
        {
            let offset = mark.offset(time);
            let place = |point: Point| -> Point {
                std::array::from_fn(|axis| self.origin[axis] + (point[axis] + offset[axis]) * self.scale)
            };
            match &mark.geometry {
                Geometry::Box { at, size, radius } => {
                    let corner = place([at[0] - size[0] / 2.0, at[1] - size[1] / 2.0]);
                    surface.rounded(corner, size.map(|side| side * self.scale), radius * self.scale, colour);
                }
                Geometry::Line { points, width } => {
                    surface.line(
                        &points.iter().copied().map(place).collect::<Vec<_>>(),
                        (width * self.scale).max(1.2),
                        colour,
                    );
                }
                Geometry::Label { at, size, align, text, .. } => {
                    surface.text(place(*at), size * self.scale, *align, &text.get(self.lang), colour);
                }
            }
        }
    }

    /// Draws all that lies under the scene, and gives where it ends.
    fn footer(&self, surface: &mut impl Surface, tick: u32) -> f32 {
        let mut y = (self.origin[1] + self.scene.size[1] * self.scale) / self.zoom + 32.0;
        if let Some(name) = self.scene.queue.as_ref().filter(|_| self.mode != Mode::Still) {
            self.queue(surface, y, &name.get(self.lang), &self.scene.steps[tick as usize]);
            y += 36.0;
        }
        let mut x = MARGIN;
        for entry in self.scene.legend.iter().filter(|entry| !entry.is_transient || self.mode != Mode::Still) {
            let label = &entry.label.get(self.lang);
            let (swatch, words) = (
                if entry.colours.len() > 1 { 11.0 * entry.colours.len() as f32 } else { 16.0 },
                font::width(label, 14.0),
            );
            if x + swatch + 7.0 + words > MARGIN + self.room() {
                (x, y) = (MARGIN, y + LINE);
            }
            self.swatch(surface, [x, y], entry);
            self.write(surface, [x + swatch + 7.0, y], 14.0, label, Colour::TEXT);
            x += swatch + words + 21.0;
        }
        y += LINE + 2.0;
        for line in self.scene.notes.iter().flat_map(|note| self.wrap(&note.get(self.lang), 13.0)) {
            self.write(surface, [MARGIN, y], 13.0, &line, Colour::MUTED);
            y += 20.0;
        }
        y
    }

    fn swatch(&self, surface: &mut impl Surface, [x, y]: Point, entry: &LegendEntry) {
        let side = if entry.colours.len() > 1 { 10.0 } else { 16.0 };
        for (index, &colour) in entry.colours.iter().enumerate() {
            let (height, radius) = match entry.swatch {
                Swatch::Square => (16.0, 2.5),
                Swatch::Disc => (16.0, 8.0),
                Swatch::Line => (4.0, 2.0),
            };
            self.draw_box(surface, [x + 11.0 * index as f32, y], [side, height], radius, colour);
        }
    }

    fn queue(&self, surface: &mut impl Surface, y: f32, name: &str, step: &Step) {
        self.write(surface, [MARGIN, y], 14.0, name, Colour::TEXT);
        let (mut x, mut left) = (MARGIN + font::width(name, 14.0) + 12.0, step.waiting);
        for entry in &step.queue {
            let width = font::width(entry, 14.0) + 16.0;
            if x + width > MARGIN + self.room() - 50.0 {
                break;
            }
            self.draw_box(surface, [x, y], [width, 24.0], 6.0, Colour::FRONTIER);
            self.write(surface, [x + 8.0, y], 14.0, entry, Colour::BLACK);
            (x, left) = (x + width + 5.0, left - 1);
        }
        if left > 0 {
            self.write(surface, [x + 2.0, y], 14.0, &format!("+{}", grouped(left)), Colour::MUTED);
        }
    }
}

/// Draws nothing, for measuring.
struct NoSurface;

impl Surface for NoSurface {
    fn rounded(&mut self, _: Point, _: Point, _: f32, _: Colour) {}
    fn line(&mut self, _: &[Point], _: f32, _: Colour) {}
    fn text(&mut self, _: Point, _: f32, _: Align, _: &str, _: Colour) {}
    fn cells(&mut self, _: Point, _: usize, _: &CellImage, _: &[Colour]) {}
}

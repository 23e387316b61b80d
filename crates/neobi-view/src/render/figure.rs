//! The layout that images share: a heading, the scene, the queue and the legend.

use std::borrow::Cow;

use neobi_words::{Lang, grouped};

use super::drawing::Drawing;
use super::surface::{NoSurface, Surface};
use crate::colour::Colour;
use crate::legend::{LegendEntry, Swatch};
use crate::mark::{Align, Point};
use crate::queue::{Entry, Queue};
use crate::words::Printable;
use crate::{Scene, font};

/// Lengths here are in points, which [`Figure::zoom`] turns into pixels.
const WIDTH: f32 = 800.0;
const MARGIN: f32 = 36.0;
const SCENE_HEIGHT: f32 = 480.0;
const MAX_UNIT: f32 = 76.0;
const LINE: f32 = 25.0;
const RULER_HEIGHT: f32 = 16.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Still,
    Animation { by_layer: bool },
}

pub struct Figure<'a> {
    scene: &'a Scene,
    drawing: Drawing<'a>,
    lang: Lang,
    mode: Mode,
    zoom: f32,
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
        let drawing = Drawing { scene, image, lang, scale, zoom, origin: [0.0; 2] };
        let mut figure = Self { scene, drawing, lang, mode, zoom, size: [across as usize, 0] };

        let captions: Vec<_> = match mode {
            Mode::Still => vec![figure.caption(scene.still_tick())],
            Mode::Animation { by_layer } => scene.steps.iter().map(|step| step.caption(by_layer)).collect(),
        };
        let lines = captions.iter().map(|caption| figure.wrap(&caption.get(lang), 17.0).len()).max().unwrap_or(1);
        let ruler = if scene.board.as_ref().is_some_and(|board| !board.is_numbered_below) { RULER_HEIGHT } else { 0.0 };
        figure.drawing.origin = [
            ((across - width * scale) / 2.0).round(),
            ((figure.caption_top() + LINE * lines as f32 + 8.0 + ruler) * zoom).round(),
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
        for (row, line) in self.wrap(&self.caption(tick).get(self.lang), 17.0).iter().enumerate() {
            self.write(surface, [MARGIN, self.caption_top() + LINE * row as f32], 17.0, line, Colour::MUTED);
        }
        self.drawing.draw(surface, time, tick);
        self.footer(surface, tick);
    }

    pub fn caption(&self, tick: u32) -> &'a Printable {
        self.scene.steps[tick as usize].caption(self.mode == Mode::Animation { by_layer: true })
    }

    /// Whether it shows the search under way, and not only its answer.
    fn is_live(&self) -> bool {
        self.mode != Mode::Still || self.scene.paused.is_some()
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

    /// Draws all that lies under the scene, and gives where it ends.
    fn footer(&self, surface: &mut impl Surface, tick: u32) -> f32 {
        let mut y = (self.drawing.origin[1] + self.scene.size[1] * self.drawing.scale) / self.zoom + 36.0;
        if let Some(name) = self.scene.queue.as_ref().filter(|_| self.is_live()) {
            self.queue(surface, y, &name.get(self.lang), &self.scene.steps[tick as usize].queue);
            y += 36.0;
        }
        let mut x = MARGIN;
        for entry in self.scene.legend.iter().filter(|entry| !entry.is_transient || self.is_live()) {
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
        for line in self.scene.printed_lists(self.lang).flat_map(|list| self.wrap(&list, 14.0)) {
            self.write(surface, [MARGIN, y], 14.0, &line, Colour::TEXT);
            y += 22.0;
        }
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

    fn queue(&self, surface: &mut impl Surface, y: f32, name: &str, queue: &Queue) {
        self.write(surface, [MARGIN, y], 14.0, &format!("{name} ({})", grouped(queue.length)), Colour::TEXT);
        let width = |entry: &Entry<'_>| match entry {
            Entry::State(name) => font::width(name, 14.0) + 21.0,
            Entry::Gap(count) => font::width(count, 14.0) + 9.0,
        };
        // The entries do not move as the length gains a digit.
        let mut x = MARGIN + font::width(name, 14.0) + 52.0;
        for entry in queue.fitted(MARGIN + self.room() - x, width) {
            match &entry {
                Entry::State(name) => {
                    self.draw_box(surface, [x, y], [width(&entry) - 5.0, 24.0], 6.0, Colour::FRONTIER);
                    self.write(surface, [x + 8.0, y], 14.0, name, Colour::BLACK);
                }
                Entry::Gap(count) => self.write(surface, [x + 2.0, y], 14.0, count, Colour::MUTED),
            }
            x += width(&entry);
        }
    }
}

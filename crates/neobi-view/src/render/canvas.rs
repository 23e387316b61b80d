//! Pixels as indices into a growing palette, which is what a GIF needs and what makes a large PNG quick.

use std::collections::HashMap;
use std::ops::Range;

use super::poster::Surface;
use crate::cell_image::CellImage;
use crate::colour::{Colour, Rgb, mix};
use crate::mark::{Align, Point};
use crate::{Theme, font};

/// The steps between an edge pixel's two colours.
const LEVELS: u8 = 12;

pub struct Canvas {
    pub width: usize,
    pub pixels: Vec<u16>,
    /// The inks, and then their blends.
    pub palette: Vec<Rgb>,
    blends: HashMap<(u16, Colour, u8), u16>,
}

impl Canvas {
    /// It starts as [`Ink::NONE`], which looks like paper.
    pub fn new([width, height]: [usize; 2], theme: Theme) -> Self {
        let palette = Colour::all().map(|colour| colour.rgb(theme)).collect();
        Self { width, pixels: vec![0; width * height], palette, blends: HashMap::new() }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn blend(&mut self, x: usize, y: usize, colour: Colour, coverage: f32) {
        let (pixel, level) = (&mut self.pixels[y * self.width + x], (coverage * f32::from(LEVELS) + 0.5) as u8);
        if level >= LEVELS {
            *pixel = colour.0.into();
        } else if level > 0 && *pixel != u16::from(colour.0) {
            let (under, palette) = (*pixel, &mut self.palette);
            *pixel = *self.blends.entry((under, colour, level)).or_insert_with(|| {
                let Some(index) = u16::try_from(palette.len()).ok() else { return under };
                palette.push(mix(
                    palette[usize::from(under)],
                    palette[usize::from(colour.0)],
                    f32::from(level) / f32::from(LEVELS),
                ));
                index
            });
        }
    }

    /// At most `most` colours, and the nearest of them to each of the palette's. `uses` counts the pixels of each.
    pub fn reduce(&self, uses: &[u32], most: usize) -> (Vec<u8>, Vec<u8>) {
        let mut used: Vec<usize> = (0..uses.len()).filter(|&shade| uses[shade] > 0).collect();
        used.sort_by_key(|&shade| (shade >= Colour::COUNT, std::cmp::Reverse(uses[shade])));
        let kept: Vec<Rgb> = used.iter().take(most).map(|&shade| self.palette[shade]).collect();
        let mut nearest = vec![0; 1 << 16];
        for (rank, &shade) in used.iter().enumerate() {
            let gap = |other: &Rgb| {
                other.iter().zip(self.palette[shade]).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
            };
            nearest[shade] =
                if rank < most { rank } else { (0..most).min_by_key(|&at| gap(&kept[at])).unwrap_or(0) } as u8;
        }
        (kept.concat(), nearest)
    }
}

fn span(low: f32, high: f32, limit: usize) -> Range<usize> {
    (low.floor() as usize).min(limit)..(high.ceil() as usize).min(limit)
}

impl Surface for Canvas {
    fn rounded(&mut self, [left, top]: Point, [width, height]: Point, radius: f32, colour: Colour) {
        let (radius, columns) =
            (radius.min(width / 2.0).min(height / 2.0).max(0.5), span(left, left + width, self.width));
        let beyond = |pixel: usize, start: f32, length: f32| {
            ((pixel as f32 + 0.5 - start - length / 2.0).abs() - length / 2.0 + radius).max(0.0)
        };
        for y in span(top, top + height, self.height()) {
            let down = beyond(y, top, height);
            for x in columns.clone() {
                let across = beyond(x, left, width);
                self.blend(x, y, colour, radius + 0.5 - (across * across + down * down).sqrt());
            }
        }
    }

    fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        let reach = width / 2.0 + 0.5;
        // Segments overlap at the joints, and a pixel must be blended once.
        let mut covered = Vec::new();
        for (&[x0, y0], &[x1, y1]) in points.iter().zip(&points[1.min(points.len())..]) {
            let (across, down) = (x1 - x0, y1 - y0);
            let per_length = (across * across + down * down).max(f32::EPSILON).recip();
            for y in span(y0.min(y1) - reach, y0.max(y1) + reach, self.height()) {
                let x_at = |y: f32, end: f32| {
                    if down.abs() < 1.0 { end } else { x0 + across * ((y - y0) / down).clamp(0.0, 1.0) }
                };
                let (one, other) = (x_at(y as f32 + 0.5 - reach, x0), x_at(y as f32 + 0.5 + reach, x1));
                for x in span(one.min(other) - reach, one.max(other) + reach, self.width) {
                    let (dx, dy) = (x as f32 + 0.5 - x0, y as f32 + 0.5 - y0);
                    let along = ((dx * across + dy * down) * per_length).clamp(0.0, 1.0);
                    match reach - ((dx - along * across).powi(2) + (dy - along * down).powi(2)).sqrt() {
                        1.0.. => self.blend(x, y, colour, 1.0),
                        coverage @ 0.0.. => covered.push((y as u32, x as u32, coverage.to_bits())),
                        _ => {}
                    }
                }
            }
        }
        covered.sort_unstable();
        for pixel in covered.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let (y, x, most) = pixel[pixel.len() - 1];
            self.blend(x as usize, y as usize, colour, f32::from_bits(most));
        }
    }

    fn text(&mut self, [x, y]: Point, size: f32, align: Align, text: &str, colour: Colour) {
        let (width, height) = (self.width, self.height());
        for glyph in font::outlines(text, size, x - align.share() * font::width(text, size), y) {
            let corner = glyph.px_bounds().min;
            glyph.draw(|across, down, coverage| {
                let (x, y) =
                    ((corner.x as i64 + i64::from(across)) as usize, (corner.y as i64 + i64::from(down)) as usize);
                if x < width && y < height {
                    self.blend(x, y, colour, coverage);
                }
            });
        }
    }

    fn cells(&mut self, [left, top]: Point, side: usize, image: &CellImage, colours: &[Colour]) {
        let (width, height) = (self.width, self.height());
        for (row, timelines) in image.cells.chunks(image.columns).enumerate() {
            let (x, y) = (left as usize + (image.shear * (row * side) as f32) as usize, top as usize + row * side);
            if x >= width || y + side > height {
                break;
            }
            let line = y * width + x..y * width + (x + timelines.len() * side).min(width);
            let colours = timelines.iter().map(|&entry| u16::from(colours[usize::from(entry)].0));
            if side == 1 {
                self.pixels[line].iter_mut().zip(colours).for_each(|(pixel, colour)| *pixel = colour);
                continue;
            }
            self.pixels[line.clone()].chunks_mut(side).zip(colours).for_each(|(pixels, colour)| pixels.fill(colour));
            (1..side).for_each(|copy| self.pixels.copy_within(line.clone(), line.start + copy * width));
        }
    }
}

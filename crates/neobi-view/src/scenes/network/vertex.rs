//! How a vertex of a network is drawn, and how large.

use crate::colour::Colour;
use crate::mark::{Point, Tip};
use crate::timeline::Timeline;

/// The size of every network's scene.
pub const SIZE: Point = [45.0, 32.0];
/// Among more vertices, sizes differ more, and the wanted ones have a heavy outline.
pub const MAX_FEW: usize = 45;
/// The share of the frame that the discs may cover.
const MAX_COVER: f32 = 0.08;

/// How one vertex is drawn.
#[derive(Default)]
pub struct Look {
    /// Sets its size, from the least of all to the greatest.
    pub value: f64,
    pub fill: Timeline,
    /// When it appears, with its edges to those that are there.
    pub tick: u32,
    pub ring: Option<Colour>,
    pub tip: Tip,
}

#[derive(Clone, Copy)]
pub struct Disc {
    pub at: Point,
    pub radius: f32,
}

/// A radius grows with a power of the value: the least power at which the discs leave the edges visible.
pub fn radii(looks: &[Look], room: f32) -> Vec<f32> {
    let values = || looks.iter().map(|look| look.value);
    let (low, high) = (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max));
    let mut shares: Vec<f32> =
        values().map(|value| if high > low { ((value - low) / (high - low)).sqrt() as f32 } else { 0.3 }).collect();
    let (least, greatest) = ((0.07 * room).clamp(0.06, 0.8), (0.26 * room).clamp(0.8, 1.5));
    // Among many vertices, size by area alone would leave the leaders hard to find.
    if looks.len() > MAX_FEW {
        shares.iter_mut().for_each(|share| *share *= share.sqrt());
    }
    let mut radii = Vec::new();
    for _ in 0..8 {
        radii = shares.iter().map(|share| least + (greatest - least) * share).collect();
        if radii.iter().map(|radius| std::f32::consts::PI * radius * radius).sum::<f32>()
            < MAX_COVER * SIZE[0] * SIZE[1]
        {
            return radii;
        }
        shares.iter_mut().for_each(|share| *share *= *share);
    }
    // Many vertices share the greatest value.
    radii.iter().map(|radius| radius.min(0.2 * room)).collect()
}

//! GIF. Each frame holds only the pixels that changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use neobi_words::Lang;

use super::canvas::Canvas;
use super::figure::{Figure, Mode};
use crate::{Scene, Theme};

/// A search with more ticks goes by layer, or its captions would flicker.
const MAX_SINGLE_STEPS: usize = 60;
/// One with more layers skips some.
const MAX_STOPS: usize = 140;
/// The frames between two ticks in which pieces move, and the most moves that get such frames.
const MOTION_FRAMES: u16 = 5;
const MAX_ANIMATED_MOVES: usize = 60;

/// In hundredths of a second.
const MOTION_DELAY: u16 = 4;
const FIRST_DELAY: u16 = 100;
const LAST_DELAY: u16 = 350;

pub fn gif(scene: &Scene, theme: Theme, lang: Lang) -> Vec<u8> {
    let by_layer = scene.steps.len() > MAX_SINGLE_STEPS;
    let figure = Figure::new(scene, lang, Mode::Animation { by_layer });
    let mut canvas = Canvas::new(figure.size, theme);
    let (mut file, mut shown) = (Vec::new(), vec![u16::MAX; canvas.pixels.len()]);
    let mut write = || -> Result<(), gif::EncodingError> {
        let mut encoder = Encoder::new(&mut file, figure.size[0] as u16, figure.size[1] as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        for (time, delay) in schedule(scene, by_layer) {
            canvas.pixels.fill(0);
            figure.draw(&mut canvas, time);
            encoder.write_frame(&Frame { delay, ..changes(&canvas, &shown) })?;
            std::mem::swap(&mut shown, &mut canvas.pixels);
        }
        encoder.into_inner().map(drop)
    };
    write().expect("each frame fits the screen, and memory takes any write");
    file
}

/// Each frame's time and delay.
fn schedule(scene: &Scene, by_layer: bool) -> Vec<(f32, u16)> {
    let all = scene.stops(by_layer);
    let stops: Vec<u32> = all[..all.len() - 1].iter().copied().step_by(all.len().div_ceil(MAX_STOPS)).collect();
    let delay = (Scene::seconds_per_stop(stops.len() + 1) * 100.0) as u16;
    let between = if scene.has_motion() && stops.len() <= MAX_ANIMATED_MOVES { MOTION_FRAMES } else { 0 };
    let mut frames = Vec::new();
    for tick in stops {
        let before = (1..=between).map(|frame| tick as f32 - 1.0 + f32::from(frame) / f32::from(between + 1));
        frames.extend(before.filter(|_| tick > 0).map(|time| (time, MOTION_DELAY)));
        frames.push((tick as f32, if tick == 0 { FIRST_DELAY } else { delay }));
    }
    frames.push((scene.last_tick() as f32, LAST_DELAY));
    frames
}

/// The smallest rectangle that holds all that differs from `shown`, with the rest of it transparent.
fn changes(canvas: &Canvas, shown: &[u16]) -> Frame<'static> {
    let rows = || canvas.pixels.chunks(canvas.width).zip(shown.chunks(canvas.width));
    let (mut left, mut right, mut top, mut bottom) = (usize::MAX, 0, usize::MAX, 0);
    let mut uses = vec![0; canvas.palette.len()];
    for (y, (new, old)) in rows().enumerate().filter(|(_, (new, old))| new != old) {
        (top, bottom) = (top.min(y), y);
        for (x, (&new, _)) in new.iter().zip(old).enumerate().filter(|(_, (new, old))| new != old) {
            (left, right) = (left.min(x), right.max(x));
            uses[usize::from(new)] += 1;
        }
    }
    let (left, top) = (left.min(right), top.min(bottom));
    let (mut palette, nearest) = canvas.reduce(&uses, 255);
    let transparent = (palette.len() / 3) as u8;
    palette.extend([0; 3]);
    let mut buffer = Vec::new();
    for (new, old) in rows().take(bottom + 1).skip(top) {
        let pixels = new[left..=right].iter().zip(&old[left..=right]);
        buffer.extend(pixels.map(|(new, old)| if new == old { transparent } else { nearest[usize::from(*new)] }));
    }
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(transparent),
        palette: Some(palette),
        buffer: buffer.into(),
        ..Frame::default()
    }
}

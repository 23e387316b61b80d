//! Bar charts, and a card of plain lines.

use neobi_words::{Message, grouped, say};

use super::tick_scale::TickScale;
use crate::colour::Colour;
use crate::mark::{Align, Mark};
use crate::timeline::Timeline;
use crate::words::{StateKind, format_distance};
use crate::{Scene, font, legend};

pub const MAX_BARS: u32 = 60;
const TEXT_SIZE: f32 = 0.56;
const MAX_CARD_LINES: usize = 24;
const MAX_CARD_COLUMNS: usize = 60;

#[derive(Default)]
pub struct Bar {
    pub label: String,
    pub value: u64,
    /// The state of the path that lies in this layer.
    pub stop: Option<String>,
}

/// How many states lie at each distance.
pub fn census(layers: &[u64]) -> Scene {
    // Each layer has its own bar if they all fit. If layers must share bars, fewer bars are easier to read.
    let max_ticks = if layers.len() <= MAX_BARS as usize { MAX_BARS } else { MAX_BARS / 2 };
    let scale = TickScale::new(layers.len().saturating_sub(1) as f64, max_ticks);
    let counts = scale.sums(layers);
    let (states, greatest) = (StateKind::State.count(layers.iter().sum()), format_distance(scale.greatest));
    // A limit on the depth may have left out farther states.
    let answer = say!("view-census-answer", states, greatest);
    let headings = [say!("view-column-distance"), say!("view-column-states")];
    let mut scene = chart(say!("view-census-title"), answer, headings, &per_tick(scale, &counts));
    scene.steps = scale.steps(&counts, StateKind::State, false);
    scene.legend.push(legend::distances(scale.greatest));
    scene.ended()
}

/// A bar for each tick of `scale`.
pub fn per_tick(scale: TickScale, counts: &[u64]) -> Vec<Bar> {
    (0..).zip(counts).map(|(tick, &value)| Bar { label: scale.range(tick), value, stop: None }).collect()
}

/// Each tick adds a bar, and the last adds the path. The caller adds the steps.
pub fn chart(title: Message, answer: Message, headings: [Message; 2], bars: &[Bar]) -> Scene {
    chart_with(title, answer, headings, bars, &|row| grouped(bars[row].value))
}

/// As [`chart`], with the text after each bar given by its place.
pub fn chart_with(
    title: Message,
    answer: Message,
    [index, measure]: [Message; 2],
    bars: &[Bar],
    print: &dyn Fn(usize) -> String,
) -> Scene {
    let values: Vec<String> = (0..bars.len()).map(print).collect();
    let widest =
        |texts: &mut dyn Iterator<Item = &String>| texts.map(|text| font::width(text, TEXT_SIZE)).fold(0.0, f32::max);
    let left = widest(&mut bars.iter().map(|bar| &bar.label)).max(2.3) + 0.5;
    let stops = widest(&mut bars.iter().filter_map(|bar| bar.stop.as_ref()));
    let (greatest, end) = (bars.iter().map(|bar| bar.value).fold(1, u64::max), bars.len() as u32);
    let length = (bars.len() as f32 * 0.9).max(14.0);
    let right = left + length + widest(&mut values.iter()) * 1.1 + 0.5;
    let width = if stops > 0.0 { right + 1.4 + stops * 1.1 } else { right };
    let mut scene = Scene::new(title, answer, [width, bars.len() as f32 + 1.0]);
    scene.is_list = true;
    let label = |x, y, align, text, timeline: Timeline| Mark::label([x, y], TEXT_SIZE, align, text, timeline);
    scene.marks.push(label(left - 0.4, 0.5, Align::Right, index, Colour::MUTED.into()));
    scene.marks.push(label(left, 0.5, Align::Left, measure, Colour::MUTED.into()));

    let path = (0..)
        .zip(bars)
        .filter(|(_, bar)| bar.stop.is_some())
        .map(|(tick, _): (u16, _)| [right + 0.6, f32::from(tick) + 1.5]);
    scene.marks.extend((stops > 0.0).then(|| Mark::line(path.collect(), 0.14, Timeline::since(end, Colour::PATH))));
    for (tick, bar) in (0..).zip(bars) {
        let (y, long) = (tick as f32 + 1.5, (length * bar.value as f32 / greatest as f32).max(0.08));
        let timeline =
            Timeline::since(tick, Colour::FRONTIER).then(tick + 1, Colour::shade(tick.into(), f64::from(end - 1)));
        scene.marks.push(label(left - 0.4, y, Align::Right, Message::verbatim(&bar.label), Colour::MUTED.into()));
        scene
            .marks
            .extend((bar.value > 0).then(|| Mark::rounded([left + long / 2.0, y], [long, 0.78], 0.14, timeline)));
        scene.marks.push(label(
            left + long + 0.3,
            y,
            Align::Left,
            Message::verbatim(&values[tick as usize]),
            Timeline::since(tick, Colour::TEXT),
        ));
        if let Some(stop) = &bar.stop {
            scene.marks.push(Mark::disc([right + 0.6, y], 0.5, Timeline::since(end, Colour::PATH)));
            scene.marks.push(label(
                right + 1.2,
                y,
                Align::Left,
                Message::verbatim(stop),
                Timeline::since(end, Colour::TEXT),
            ));
        }
    }
    scene
}

/// The first lines of a text, for an input of a kind that neobi does not know.
pub fn card(title: Message, answer: Message, body: &str) -> Scene {
    let cut = |line: &str| {
        line.chars()
            .enumerate()
            .map(|(at, c)| if at < MAX_CARD_COLUMNS { c } else { '…' })
            .take(MAX_CARD_COLUMNS + 1)
            .collect()
    };
    let mut lines: Vec<String> = body.lines().take(MAX_CARD_LINES).map(cut).collect();
    lines.extend(body.lines().nth(MAX_CARD_LINES).map(|_| "…".to_owned()));
    let width = lines.iter().map(|line| font::width(line, TEXT_SIZE) * 1.1 + 1.2).fold(20.0, f32::max);
    let size = [width, lines.len() as f32 + 1.0];
    let mut scene = Scene::new(title, answer, size);
    scene.is_list = true;
    scene.marks.push(Mark::rounded(size.map(|side| side / 2.0), size, 0.3, Colour::OPEN).decoration());
    for (row, line) in (1_u8..).zip(lines) {
        scene.marks.push(Mark::label([0.6, row.into()], TEXT_SIZE, Align::Left, Message::verbatim(line), Colour::TEXT));
    }
    scene.ended()
}

//! Bar charts, and a card of plain lines.

use super::clock::Clock;
use crate::ink::{Ink, Paint};
use crate::mark::{Align, Mark};
use crate::narration::distance_key;
use crate::words::{Noun, amount, grouped};
use crate::{Scene, Text, font, text};

pub const MAX_BARS: u32 = 60;
const TEXT_SIZE: f32 = 0.56;
const CARD_LINES: usize = 24;
const CARD_COLUMNS: usize = 60;

#[derive(Default)]
pub struct Bar {
    pub label: String,
    pub value: u64,
    /// The state of the path that lies in this layer.
    pub stop: Option<String>,
}

/// How many states lie at each distance.
pub fn census(layers: &[u64]) -> Scene {
    // Each layer of a puzzle is worth a thin bar. Once they must share, fewer bars are easier to read.
    let most = if layers.len() <= MAX_BARS as usize { MAX_BARS } else { MAX_BARS / 2 };
    let clock = Clock::new(layers.len().saturating_sub(1) as f64, most);
    let mut rows: Vec<Bar> =
        (0..=clock.last()).map(|tick| Bar { label: clock.range(tick), ..Bar::default() }).collect();
    layers.iter().enumerate().for_each(|(depth, size)| rows[clock.tick(depth as f64) as usize].value += size);
    let ((en, ko), greatest) = (Noun::STATE.count(layers.iter().sum()), amount(clock.greatest));
    // A limit on the depth may have left out farther states.
    let answer = text!("{en} within distance {greatest}.", "거리 {greatest} 이내에 {ko}가 있습니다.");
    let headings = [text!("distance", "거리"), text!("states", "상태 수")];
    let mut scene = chart(text!("States at each distance", "거리별 상태 수"), answer, headings, &rows);
    scene.steps.extend((0..).zip(&rows).map(|(tick, row)| clock.step(tick, row.value, Noun::STATE, false)));
    scene.legend.push(distance_key(clock.greatest));
    scene.ended()
}

/// A bar a tick, and then the path. The caller adds the steps.
pub fn chart(title: Text, answer: Text, [index, measure]: [Text; 2], bars: &[Bar]) -> Scene {
    let widest =
        |texts: &mut dyn Iterator<Item = &String>| texts.map(|text| font::width(text, TEXT_SIZE)).fold(0.0, f32::max);
    let left = widest(&mut bars.iter().map(|bar| &bar.label)).max(2.3) + 0.5;
    let stops = widest(&mut bars.iter().filter_map(|bar| bar.stop.as_ref()));
    let (greatest, end) = (bars.iter().map(|bar| bar.value).fold(1, u64::max), bars.len() as u32);
    let length = (bars.len() as f32 * 0.9).max(14.0);
    let right = left + length + font::width(&grouped(greatest), TEXT_SIZE) * 1.1 + 0.5;
    let width = if stops > 0.0 { right + 1.4 + stops * 1.1 } else { right };
    let mut scene = Scene::new(title, answer, [width, bars.len() as f32 + 1.0]);
    scene.is_list = true;
    let label = |x, y, align, text, paint: Paint| Mark::label([x, y], TEXT_SIZE, align, text, paint);
    scene.marks.push(label(left - 0.4, 0.5, Align::Right, index, Ink::MUTED.into()));
    scene.marks.push(label(left, 0.5, Align::Left, measure, Ink::MUTED.into()));

    let path = (0..)
        .zip(bars)
        .filter(|(_, bar)| bar.stop.is_some())
        .map(|(tick, _): (u16, _)| [right + 0.6, f32::from(tick) + 1.5]);
    scene.marks.extend((stops > 0.0).then(|| Mark::line(path.collect(), 0.14, Paint::since(end, Ink::ROUTE))));
    for (tick, bar) in (0..).zip(bars) {
        let (y, long) = (tick as f32 + 1.5, (length * bar.value as f32 / greatest as f32).max(0.08));
        let paint = Paint::since(tick, Ink::FRONTIER).then(tick + 1, Ink::shade(tick.into(), f64::from(end - 1)));
        scene.marks.push(label(left - 0.4, y, Align::Right, Text::same(&bar.label), Ink::MUTED.into()));
        scene.marks.extend((bar.value > 0).then(|| Mark::rounded([left + long / 2.0, y], [long, 0.78], 0.14, paint)));
        scene.marks.push(label(
            left + long + 0.3,
            y,
            Align::Left,
            Text::same(grouped(bar.value)),
            Paint::since(tick, Ink::TEXT),
        ));
        if let Some(stop) = &bar.stop {
            scene.marks.push(Mark::disc([right + 0.6, y], 0.5, Paint::since(end, Ink::ROUTE)));
            scene.marks.push(label(right + 1.2, y, Align::Left, Text::same(stop), Paint::since(end, Ink::TEXT)));
        }
    }
    scene
}

/// The first lines of a text, for an input of a kind that neobi does not know.
pub fn card(title: Text, answer: Text, body: &str) -> Scene {
    let cut = |line: &str| {
        line.chars().enumerate().map(|(at, c)| if at < CARD_COLUMNS { c } else { '…' }).take(CARD_COLUMNS + 1).collect()
    };
    let mut lines: Vec<String> = body.lines().take(CARD_LINES).map(cut).collect();
    lines.extend(body.lines().nth(CARD_LINES).map(|_| "…".to_owned()));
    let width = lines.iter().map(|line| font::width(line, TEXT_SIZE) * 1.1 + 1.2).fold(20.0, f32::max);
    let size = [width, lines.len() as f32 + 1.0];
    let mut scene = Scene::new(title, answer, size);
    scene.is_list = true;
    scene.marks.push(Mark::rounded(size.map(|side| side / 2.0), size, 0.3, Ink::OPEN).trim());
    for (row, line) in (1_u8..).zip(lines) {
        scene.marks.push(Mark::label([0.6, row.into()], TEXT_SIZE, Align::Left, Text::same(line), Ink::TEXT));
    }
    scene.ended()
}

//! The ticks of a search that is drawn by layer. Where there are too many layers, a tick spans several.

use crate::scene::Step;
use crate::words::{Noun, amount};
use crate::{Measure, Text, text};

#[derive(Clone, Copy)]
pub struct Clock {
    /// The distance that one tick adds.
    pub span: f64,
    pub greatest: f64,
    per_distance: f64,
}

impl Clock {
    /// The ticks after 0 that most scenes allow.
    pub const MAX_TICKS: u32 = 1000;

    pub fn new(greatest: f64, most_ticks: u32) -> Self {
        let least = greatest / f64::from(most_ticks);
        // Small real distances would all fall into one tick of 1.
        let span = if greatest.fract() != 0.0 && greatest < 8.0 { greatest / 8.0 } else { least.ceil().max(1.0) };
        Self { span, greatest, per_distance: span.recip() }
    }

    /// The clock for a distance field.
    pub fn of<C: Measure>(distances: &[C], most_ticks: u32) -> Self {
        let zero = C::within(0.0);
        let reached = distances.iter().map(|&distance| if distance == C::UNREACHED { zero } else { distance });
        Self::new(reached.fold(zero, |a, b| if a < b { b } else { a }).real(), most_ticks)
    }

    /// The first tick that reaches `distance`.
    #[inline]
    pub fn tick(self, distance: f64) -> u32 {
        (distance * self.per_distance + (1.0 - 1e-9)) as u32
    }

    pub fn last(self) -> u32 {
        self.tick(self.greatest)
    }

    /// The distance that `tick` reaches.
    pub fn distance(self, tick: u32) -> f64 {
        (f64::from(tick) * self.span).min(self.greatest)
    }

    /// `7`, or `5–8` for a tick of several layers.
    pub fn range(self, tick: u32) -> String {
        let (low, high) = (self.distance(tick.saturating_sub(1)), self.distance(tick));
        match low + 1.0 {
            _ if tick == 0 || self.span == 1.0 => amount(high),
            first if first < high && self.span > 1.0 => format!("{}–{}", amount(first), amount(high)),
            _ => amount(high),
        }
    }

    /// The step at which `count` states are reached.
    pub fn step(self, tick: u32, count: u64, noun: Noun, has_costs: bool) -> Step {
        let ((en, ko), range, most) = (noun.count(count), self.range(tick), amount(self.distance(tick)));
        let caption = match tick {
            0 => text!("The search starts with {en} at distance 0.", "거리 0인 {ko}에서 시작합니다."),
            _ if has_costs => {
                text!("Spending up to {most} reaches {en} more.", "비용을 {most}까지 쓰면 {ko}에 더 도달합니다.")
            }
            _ => text!(
                "Distance {range}: {en}, each new and one move from the layer before.",
                "거리 {range}: {ko}. 모두 앞 층에서 한 번 움직여 처음 닿은 곳입니다.",
            ),
        };
        Step { waiting: count, ..Step::new(caption) }
    }

    pub fn note(self) -> Text {
        let span = amount(self.span);
        if self.span == 1.0 {
            text!("This search is large, so it is drawn layer by layer.", "탐색이 커서 층 단위로 그렸습니다.")
        } else {
            text!(
                "This search is large, so each step adds {span} to the distance.",
                "탐색이 커서 한 단계에 거리 {span}씩 그렸습니다."
            )
        }
    }
}

//! The ticks of a search that is drawn by layer. Where there are too many layers, a tick spans several.

use neobi_ask::{Distance, Number};
use neobi_words::{Message, say};

use crate::colour::Colour;
use crate::scene::Step;
use crate::timeline::Timeline;
use crate::words::{StateKind, format_distance};

#[derive(Clone, Copy)]
pub struct TickScale {
    /// The distance that one tick adds.
    span: f64,
    pub greatest: f64,
    per_distance: f64,
}

impl TickScale {
    /// The usual limit on the ticks after 0.
    pub const MAX_TICKS: u32 = 1000;
    /// The limit where a cell changes at two ticks. Each pair may need a timeline, and a grid has at most 65,535.
    pub const MAX_PAIRED_TICKS: u32 = 200;

    pub fn new(greatest: f64, max_ticks: u32) -> Self {
        let least = greatest / f64::from(max_ticks);
        // Small real distances would all fall into one tick of 1.
        let span = if greatest.fract() != 0.0 && greatest < 8.0 { greatest / 8.0 } else { least.ceil().max(1.0) };
        // The reciprocal of a subnormal number may be infinite.
        let span = span.max(f64::MIN_POSITIVE);
        Self { span, greatest, per_distance: span.recip() }
    }

    /// The scale for the distance of each state.
    pub fn of<C: Number>(distances: &[C], max_ticks: u32) -> Self {
        let zero = C::at_most(Distance::Whole(0));
        let reached = distances.iter().map(|&distance| if distance == C::UNREACHED { zero } else { distance });
        Self::new(reached.fold(zero, |a, b| if a < b { b } else { a }).real(), max_ticks)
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
            _ if tick == 0 || self.span == 1.0 => format_distance(high),
            first if first < high && self.span > 1.0 => format!("{}–{}", format_distance(first), format_distance(high)),
            _ => format_distance(high),
        }
    }

    /// How often each tick occurs among `ticks`.
    pub fn counts(self, ticks: impl Iterator<Item = u32>) -> Vec<u64> {
        let mut counts = vec![0; self.last() as usize + 1];
        ticks.for_each(|tick| counts[tick as usize] += 1);
        counts
    }

    /// The size of each tick, given that of each layer from 0.
    pub fn sums(self, layers: &[u64]) -> Vec<u64> {
        let mut sums = vec![0; self.last() as usize + 1];
        layers.iter().enumerate().for_each(|(depth, size)| sums[self.tick(depth as f64) as usize] += size);
        sums
    }

    /// A step for each tick, given how many states it reaches.
    pub fn steps(self, counts: &[u64], kind: StateKind, has_costs: bool) -> Vec<Step> {
        let caption = |(tick, states)| match tick {
            0 => say!("view-first-layer", states),
            _ if has_costs => say!("view-cost-reaches", cost = format_distance(self.distance(tick)), states),
            _ => say!("view-next-layer", range = self.range(tick), states),
        };
        (0..).zip(counts.iter().map(|&count| kind.count(count))).map(caption).map(Step::new).collect()
    }

    /// The colours of a state that `tick` reaches.
    pub fn timeline(self, tick: u32, unseen: Colour) -> Timeline {
        let shade = Colour::shade(self.distance(tick), self.greatest);
        Timeline::from(unseen).then(tick, Colour::FRONTIER).then(tick + 1, shade)
    }

    /// The hover label of the states that `tick` reaches.
    pub fn tip(self, tick: u32, has_costs: bool) -> Message {
        // With costs, a tick spans all the distances since the last one.
        if has_costs && tick > 0 {
            return say!("view-distance-at-most", distance = format_distance(self.distance(tick)));
        }
        say!("view-distance", distance = self.range(tick))
    }

    pub fn note(self) -> Message {
        if self.span == 1.0 {
            say!("view-drawn-by-layer")
        } else {
            say!("view-drawn-by-span", span = format_distance(self.span))
        }
    }
}

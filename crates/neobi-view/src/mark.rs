//! The shapes that scenes are drawn with. Lengths are in the scene's units.

use neobi_words::{Lang, Message};
use serde::Serialize;

use crate::font;
use crate::timeline::Timeline;
use crate::words::{Printable, cut};

const MAX_TIP_CHARS: usize = 200;

pub(crate) type Point = [f32; 2];

/// The ticks from which a page's hover label says something new, ascending.
pub(crate) type Tip = Vec<(u32, Printable)>;

/// A hover label: a name, and from some ticks on a fact after it.
pub(crate) fn tip(name: &str, facts: impl IntoIterator<Item = (u32, Message)>) -> Tip {
    let name = Message::verbatim(cut(name, MAX_TIP_CHARS));
    let later = facts.into_iter().map(|(tick, fact)| (tick, Message::join([name.clone(), fact], " · ").into()));
    [(0, name.clone().into())].into_iter().chain(later).collect()
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Geometry {
    /// `at` is the centre.
    Box {
        at: Point,
        size: Point,
        radius: f32,
    },
    Line {
        points: Vec<Point>,
        width: f32,
    },
    /// A browser draws it in its own font, no wider than `max_width`.
    Label {
        at: Point,
        size: f32,
        align: Align,
        text: Printable,
        max_width: f32,
    },
    /// Text that keeps its size however large the picture is drawn, so that more of them fit as one zooms in.
    Name {
        at: Point,
        /// Where it lies from `at`: -1, 0 or 1 along each axis.
        side: Point,
        /// At a larger size it would meet a name that matters more, or leave the scene, and it is left out.
        max_size: f32,
        text: String,
        /// Its width, for a size of 1.
        ems: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    /// The share of a label's width that lies left of its place.
    pub fn share(self) -> f32 {
        f32::from(self as u8) / 2.0
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Mark {
    #[serde(flatten)]
    pub geometry: Geometry,
    pub timeline: Timeline,
    /// How far it has moved at each tick from 0. It stays at the last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub track: Vec<Point>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tip: Tip,
    /// An outline or an arrowhead, which a terminal leaves out.
    #[serde(skip)]
    pub is_decoration: bool,
}

impl Mark {
    pub fn new(geometry: Geometry, timeline: impl Into<Timeline>) -> Self {
        Self { geometry, timeline: timeline.into(), track: Vec::new(), tip: Tip::new(), is_decoration: false }
    }

    pub fn rounded(at: Point, size: Point, radius: f32, timeline: impl Into<Timeline>) -> Self {
        Self::new(Geometry::Box { at, size, radius: radius.min(size[0] / 2.0).min(size[1] / 2.0) }, timeline)
    }

    pub fn disc(at: Point, diameter: f32, timeline: impl Into<Timeline>) -> Self {
        Self::rounded(at, [diameter; 2], diameter, timeline)
    }

    pub fn line(points: Vec<Point>, width: f32, timeline: impl Into<Timeline>) -> Self {
        Self::new(Geometry::Line { points, width }, timeline)
    }

    /// A dashed curve, for a move between places that are not side by side. It bends into a scene of this `size`.
    pub fn leap(from: Point, to: Point, size: Point, width: f32, timeline: &Timeline) -> Vec<Self> {
        let (across, down) = (to[0] - from[0], to[1] - from[1]);
        let inwards = down * (size[0] / 2.0 - from[0]) - across * (size[1] / 2.0 - from[1]);
        let curve = arc(from, to, (0.12 * across.hypot(down)).min(0.35 * size[0].min(size[1])).copysign(inwards));
        let dash = |ends: &[Point]| Self::line(vec![ends[0], between(ends[0], ends[1], 0.45)], width, timeline.clone());
        curve.windows(2).map(dash).map(Self::decoration).collect()
    }

    /// The head of an arrow along `points`.
    pub fn arrowhead(points: &[Point], width: f32, timeline: impl Into<Timeline>) -> Self {
        Self::arrowhead_of_length(points, 0.11 + 1.3 * width, width, timeline)
    }

    pub fn arrowhead_of_length(points: &[Point], length: f32, width: f32, timeline: impl Into<Timeline>) -> Self {
        let ([x, y], [from_x, from_y]) = (points[points.len() - 1], points[points.len() - 2]);
        let angle = (from_y - y).atan2(from_x - x);
        let wing = |turn: f32| [x + length * (angle + turn).cos(), y + length * (angle + turn).sin()];
        Self::line(vec![wing(-0.5), [x, y], wing(0.5)], width, timeline).decoration()
    }

    pub fn label(at: Point, size: f32, align: Align, text: Message, timeline: impl Into<Timeline>) -> Self {
        let text = Printable(text);
        let max_width = Lang::all().map(|lang| font::width(&text.get(lang), size)).fold(0.0, f32::max) * 1.1;
        Self::new(Geometry::Label { at, size, align, text, max_width }, timeline)
    }

    /// A centred label, made smaller if it would be wider than `max_width`.
    pub fn fitted(at: Point, size: f32, max_width: f32, text: &str, timeline: impl Into<Timeline>) -> Self {
        Self::label(at, size.min(max_width / font::width(text, 1.0)), Align::Center, Message::verbatim(text), timeline)
    }

    pub fn decoration(self) -> Self {
        Self { is_decoration: true, ..self }
    }

    pub fn with_tip(self, tip: Tip) -> Self {
        Self { tip, ..self }
    }

    pub fn along(self, track: &[Point]) -> Self {
        Self { track: track.to_vec(), ..self }
    }

    /// How far it has moved at `time`, which may lie between two ticks.
    pub fn offset(&self, time: f32) -> Point {
        let at = |tick: f32| self.track.get(tick as usize).or(self.track.last()).copied().unwrap_or_default();
        let share = time.fract();
        between(at(time.floor()), at(time.ceil()), share * share * (3.0 - 2.0 * share))
    }
}

/// Half the height of a name, in ems.
pub(crate) const NAME_HALF_HEIGHT: f32 = 0.6;

pub(crate) fn between(from: Point, to: Point, share: f32) -> Point {
    [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

/// A curve whose middle lies `bulge` to the left of the straight line.
pub(crate) fn arc(from: Point, to: Point, bulge: f32) -> Vec<Point> {
    const PIECES: u8 = 24;
    let (across, down) = (to[0] - from[0], to[1] - from[1]);
    let (middle, reach) = (between(from, to, 0.5), 2.0 * bulge / across.hypot(down).max(f32::EPSILON));
    let control = [middle[0] + down * reach, middle[1] - across * reach];
    let point = |share| between(between(from, control, share), between(control, to, share), share);
    (0..=PIECES).map(|piece| point(f32::from(piece) / f32::from(PIECES))).collect()
}

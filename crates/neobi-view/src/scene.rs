//! The model that every renderer draws.

use serde::Serialize;

use crate::Text;
use crate::ink::Ink;
use crate::mark::{Mark, Point};
use crate::raster::Raster;

/// A picture that changes from tick to tick. The last tick shows the answer.
#[derive(Clone, Debug, Serialize)]
#[must_use]
pub struct Scene {
    pub(crate) title: Text,
    pub(crate) answer: Text,
    /// What was left out or simplified.
    pub(crate) notes: Vec<Text>,
    /// In units, of which a cell or a vertex takes about one.
    pub(crate) size: Point,
    #[serde(skip)]
    pub(crate) field: Option<Raster>,
    /// Whether it is rows of one unit, a tick each, which a short terminal should scroll and not squeeze.
    #[serde(skip)]
    pub(crate) is_list: bool,
    /// Drawn over the field, in order.
    pub(crate) marks: Vec<Mark>,
    pub(crate) legend: Vec<Key>,
    /// What the steps' queues hold, if they hold anything.
    pub(crate) queue: Option<Text>,
    /// One for each tick, and at least one.
    pub(crate) steps: Vec<Step>,
}

/// What happens at one tick.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Step {
    pub caption: Text,
    /// If a layer ends here, the caption for someone who steps by layer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layer: Option<Text>,
    /// The front of the queue.
    pub queue: Vec<String>,
    /// The length of the whole queue.
    pub waiting: u64,
}

impl Step {
    pub fn new(caption: Text) -> Self {
        Self { caption, ..Self::default() }
    }

    pub fn caption(&self, by_layer: bool) -> &Text {
        self.layer.as_ref().filter(|_| by_layer).unwrap_or(&self.caption)
    }
}

/// One entry of the legend.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Key {
    pub swatch: Swatch,
    pub inks: Vec<Ink>,
    pub label: Text,
    /// Whether a still, which shows the last tick, has no need of it.
    #[serde(skip)]
    pub is_passing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Swatch {
    Square,
    Disc,
    Line,
}

impl Key {
    pub fn new(swatch: Swatch, ink: Ink, label: Text) -> Self {
        Self { swatch, inks: vec![ink], label, is_passing: false }
    }

    pub fn square(ink: Ink, label: Text) -> Self {
        Self::new(Swatch::Square, ink, label)
    }

    pub fn shades(label: Text) -> Self {
        Self { inks: (0..5).map(|step| Ink::shade(step.into(), 4.0)).collect(), ..Self::square(Ink::NONE, label) }
    }

    pub fn kinds(count: usize, label: Text) -> Self {
        Self { inks: (0..count.clamp(1, 5)).map(Ink::kind).collect(), ..Self::square(Ink::NONE, label) }
    }

    pub fn passing(self, is_passing: bool) -> Self {
        Self { is_passing, ..self }
    }
}

impl Scene {
    pub(crate) fn new(title: Text, answer: Text, size: Point) -> Self {
        let (notes, marks, legend, steps) = Default::default();
        Self { title, answer, notes, size, field: None, is_list: false, marks, legend, queue: None, steps }
    }

    /// Adds the last tick, which says the answer.
    pub(crate) fn ended(mut self) -> Self {
        self.steps.push(Step::new(self.answer.clone()));
        self
    }

    /// Replaces the heading.
    pub fn titled(self, title: Text) -> Self {
        Self { title, ..self }
    }

    /// Replaces the answer, under the heading and at the last tick.
    pub fn answered(mut self, answer: Text) -> Self {
        if let Some(last) = self.steps.last_mut() {
            last.caption = answer.clone();
        }
        Self { answer, ..self }
    }

    /// Adds a sentence to the answer.
    pub fn remarked(self, remark: Text) -> Self {
        let answer = self.answer.clone().and(remark);
        self.answered(answer)
    }

    /// Adds a line of small print.
    pub fn noted(mut self, note: Text) -> Self {
        self.notes.push(note);
        self
    }

    /// Renames the walls in the legend.
    pub fn with_walls_called(mut self, label: Text) -> Self {
        self.legend.iter_mut().filter(|key| key.inks == [Ink::WALL]).for_each(|key| key.label = label.clone());
        self
    }

    pub(crate) fn last_tick(&self) -> u32 {
        self.steps.len() as u32 - 1
    }

    /// Whether a layer takes several ticks, so that there are two ways to step.
    pub(crate) fn has_layers(&self) -> bool {
        self.steps.iter().any(|step| step.layer.is_some())
    }

    /// The ticks to show, with the first and the last.
    pub(crate) fn stops(&self, by_layer: bool) -> Vec<u32> {
        let every = !(by_layer && self.has_layers());
        let stops_at = |&tick: &u32| tick == 0 || tick == self.last_tick() || self.steps[tick as usize].layer.is_some();
        (0..=self.last_tick()).filter(|tick| every || stops_at(tick)).collect()
    }

    pub(crate) fn has_motion(&self) -> bool {
        self.marks.iter().any(|mark| !mark.track.is_empty())
    }

    /// The seconds that each of so many stops should last: slow enough to read a few, and brisk through many.
    pub(crate) fn pace(stops: usize) -> f32 {
        (12.0 / stops as f32).clamp(0.04, 0.8)
    }
}

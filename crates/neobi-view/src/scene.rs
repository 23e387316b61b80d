//! The model that every renderer draws.

use neobi_words::{Lang, Message};
use serde::Serialize;

use crate::board::Board;
use crate::cell_image::CellImage;
use crate::colour::Colour;
use crate::legend::LegendEntry;
use crate::list::List;
use crate::mark::{Mark, Point};
use crate::queue::Queue;
use crate::words::Printable;

/// A picture that changes from tick to tick. The last tick shows the answer.
#[derive(Clone, Debug, Serialize)]
#[must_use]
pub struct Scene {
    pub(crate) title: Printable,
    pub(crate) answer: Printable,
    /// What was left out or simplified.
    pub(crate) notes: Vec<Printable>,
    /// In units, of which a cell or a vertex takes about one.
    pub(crate) size: Point,
    #[serde(skip)]
    pub(crate) image: Option<CellImage>,
    pub(crate) board: Option<Board>,
    /// Whether it is rows of one unit, a tick each, which a short terminal scrolls and does not scale.
    #[serde(skip)]
    pub(crate) is_list: bool,
    /// Drawn over the cells, in order.
    pub(crate) marks: Vec<Mark>,
    /// What a terminal draws instead, if there are any. Its characters are too coarse for some scenes' own marks.
    #[serde(skip)]
    pub(crate) coarse_marks: Vec<Mark>,
    pub(crate) legend: Vec<LegendEntry>,
    /// What the steps' queues hold, if they hold anything.
    pub(crate) queue: Option<Printable>,
    /// One for each tick, and at least one.
    pub(crate) steps: Vec<Step>,
    pub(crate) lists: Vec<List>,
    /// The tick that a still shows and a page opens at, if it is not the answer.
    pub(crate) paused: Option<u32>,
}

/// What happens at one tick.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Step {
    pub caption: Printable,
    /// If a layer ends here, the caption for someone who steps by layer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layer: Option<Printable>,
    pub queue: Queue,
}

impl Step {
    pub fn new(caption: Message) -> Self {
        Self { caption: caption.into(), ..Self::default() }
    }

    pub fn caption(&self, by_layer: bool) -> &Printable {
        self.layer.as_ref().filter(|_| by_layer).unwrap_or(&self.caption)
    }
}

impl Scene {
    pub(crate) fn new(title: Message, answer: Message, size: Point) -> Self {
        let (title, answer, is_list) = (title.into(), answer.into(), false);
        let (notes, image, board, marks, coarse_marks, legend, queue, steps, lists, paused) = Default::default();
        Self {
            title,
            answer,
            notes,
            size,
            image,
            board,
            is_list,
            marks,
            coarse_marks,
            legend,
            queue,
            steps,
            lists,
            paused,
        }
    }

    /// Adds the last tick, which says the answer.
    pub(crate) fn ended(mut self) -> Self {
        self.steps.push(Step::new(self.answer.0.clone()));
        self
    }

    /// Replaces the heading.
    pub fn titled(self, title: Message) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Replaces the answer, under the heading and at the last tick.
    pub fn answered(mut self, answer: Message) -> Self {
        if let Some(last) = self.steps.last_mut() {
            last.caption = answer.clone().into();
        }
        Self { answer: answer.into(), ..self }
    }

    /// Adds a sentence to the answer.
    pub fn remarked(self, remark: Message) -> Self {
        let answer = self.answer.0.clone().and(remark);
        self.answered(answer)
    }

    /// Adds a note under the legend.
    pub fn noted(mut self, note: Message) -> Self {
        self.add_note(note);
        self
    }

    pub(crate) fn add_note(&mut self, note: Message) {
        let note = note.into();
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Adds an entry to the legend, unless one has its label.
    pub(crate) fn explain(&mut self, entry: LegendEntry) {
        if self.legend.iter().all(|known| known.label != entry.label) {
            self.legend.push(entry);
        }
    }

    /// Adds the lines of `text` under the legend. A page has many more of them than an image.
    pub fn quoting(mut self, name: Message, text: &str) -> Self {
        let lines: Vec<&str> = text.trim_end().lines().collect();
        self.lists.insert(0, List::new(name, "\n", lines.into_iter().map(str::to_owned)).printed());
        self
    }

    /// Pauses it at `tick`. A PNG or SVG then shows that step, with its caption and queue, and a page opens at it.
    /// A GIF plays all the steps. From the last tick on, nothing changes.
    pub fn at_tick(self, tick: u32) -> Self {
        Self { paused: Some(tick).filter(|&tick| tick < self.last_tick()), ..self }
    }

    /// The tick that a still shows.
    pub(crate) fn still_tick(&self) -> u32 {
        self.paused.unwrap_or(self.last_tick())
    }

    /// The lists that an image or a terminal prints, a line each.
    pub(crate) fn printed_lists(&self, lang: Lang) -> impl Iterator<Item = String> {
        self.lists.iter().filter(|list| list.is_printed).map(move |list| list.line(lang))
    }

    /// Renames the walls in the legend.
    pub fn with_walls_called(mut self, label: Message) -> Self {
        self.legend
            .iter_mut()
            .filter(|entry| entry.colours == [Colour::WALL])
            .for_each(|entry| entry.label = label.clone().into());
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

    /// The seconds that each of so many stops should last: 12 s in all, within limits on one stop.
    pub(crate) fn seconds_per_stop(stops: usize) -> f32 {
        (12.0 / stops as f32).clamp(0.04, 0.8)
    }
}

//! What the colours of a scene mean, and the entries that several scenes share.

use neobi::grid::Grid;
use neobi_words::{Message, say};
use serde::Serialize;

use crate::colour::Colour;
use crate::trace::Trace;
use crate::words::{Printable, format_distance};

/// One entry of the legend.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct LegendEntry {
    pub swatch: Swatch,
    pub colours: Vec<Colour>,
    pub label: Printable,
    /// Whether its colour is gone by the last tick, so that a still leaves it out.
    #[serde(skip)]
    pub is_transient: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Swatch {
    Square,
    Disc,
    Line,
}

impl LegendEntry {
    pub fn new(swatch: Swatch, colour: Colour, label: Message) -> Self {
        Self { swatch, colours: vec![colour], label: label.into(), is_transient: false }
    }

    pub fn square(colour: Colour, label: Message) -> Self {
        Self::new(Swatch::Square, colour, label)
    }

    fn squares(colours: impl Iterator<Item = Colour>, label: Message) -> Self {
        Self { colours: colours.collect(), ..Self::square(Colour::NONE, label) }
    }

    pub fn shades(label: Message) -> Self {
        Self::squares((0..5).map(|step| Colour::shade(step.into(), 4.0)), label)
    }

    pub fn grounds(label: Message) -> Self {
        Self::squares((0..5).map(|step| Colour::ground(f64::from(step) / 4.0)), label)
    }

    pub fn categories(count: usize, label: Message) -> Self {
        Self::squares((0..count.clamp(1, 5)).map(Colour::category), label)
    }

    pub fn transient(self, is_transient: bool) -> Self {
        Self { is_transient, ..self }
    }
}

/// The colours of [`Trace::timeline`].
pub fn of_trace<T>(trace: &Trace<T>, swatch: Swatch) -> Vec<LegendEntry> {
    let is_drained = trace.visits.iter().all(|visit| visit.expanded.is_some());
    vec![
        LegendEntry::new(swatch, Colour::FRONTIER, say!("view-legend-queued")).transient(is_drained),
        LegendEntry::new(swatch, Colour::CURRENT, say!("view-legend-taken")).transient(true),
        distances(trace.greatest()),
    ]
}

/// The colours of a search that is drawn by layer.
pub fn of_layers(greatest: f64, swatch: Swatch) -> Vec<LegendEntry> {
    let newest = LegendEntry::new(swatch, Colour::FRONTIER, say!("view-legend-newest-layer"));
    vec![newest.transient(true), distances(greatest)]
}

pub fn distances(greatest: f64) -> LegendEntry {
    if greatest == 0.0 {
        return LegendEntry::square(Colour::shade(0.0, 0.0), say!("view-distance", distance = 0));
    }
    LegendEntry::shades(say!("view-legend-distances", greatest = format_distance(greatest)))
}

pub fn source() -> LegendEntry {
    LegendEntry::new(Swatch::Disc, Colour::SOURCE, say!("view-legend-source"))
}

pub fn goal() -> LegendEntry {
    LegendEntry::new(Swatch::Disc, Colour::GOAL, say!("view-legend-goal"))
}

pub fn path() -> LegendEntry {
    LegendEntry::new(Swatch::Line, Colour::PATH, say!("view-legend-path"))
}

pub fn tree_edge() -> LegendEntry {
    LegendEntry::new(Swatch::Line, Colour::TREE, say!("view-legend-tree-edge"))
}

/// `None` if the grid has no walls.
pub fn walls(grid: &Grid) -> Option<LegendEntry> {
    let has_walls = grid.has_partitions() || grid.open_count() < grid.shape().cell_count();
    has_walls.then(|| LegendEntry::square(Colour::WALL, say!("view-legend-wall")))
}

//! What is searched, and what the user calls its states.

mod cell_list;
mod coordinates;
mod ends;
mod graph;
mod grid;
mod rules;
mod slides;
mod units;

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::sync::Arc;

use neobi::graph::{Graph, WeightKind};
use neobi::grid::Grid;
use neobi::text::escape;
use neobi_words::{Message, say};
use serde::Serialize;

pub use cell_list::{read_cell_pairs, read_cells};
pub use coordinates::{Coordinates, axes, cell_form, sides};
pub use ends::GivenEnd;
pub use graph::GraphSubject;
pub use grid::{GridSubject, Movement, describe_open_cells};
pub use rules::{EndMarks, GivenRules};
pub use units::{Spacing, Units, cell_at, xy};

use crate::json::List;
use crate::{Error, Metric};

/// A graph or a grid. Cloning one copies no edge or cell.
#[derive(Clone)]
#[allow(missing_docs, reason = "the types have the documentation")]
pub enum Subject {
    Graph(GraphSubject),
    Grid(GridSubject),
}

/// A state as the user knows it. It displays escaped, so it is safe for a terminal.
#[derive(Serialize)]
#[serde(untagged)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Label<'a> {
    Vertex(Cow<'a, str>),
    Cell(Coordinates),
}

impl Display for Label<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Vertex(name) => f.pad(&escape(name)),
            Self::Cell(cell) => cell.fmt(f),
        }
    }
}

impl Subject {
    /// The metric that adds up costs, or counts moves. With `None`, costs count if the subject has them.
    pub fn metric(&self, weighted: Option<bool>) -> Metric {
        let (has_costs, are_real) = match self {
            Self::Graph(graph) => {
                (graph.view.weight_kind().is_some(), graph.view.weight_kind() == Some(WeightKind::Real))
            }
            Self::Grid(GridSubject { grid, rules, .. }) => {
                let turn = rules.as_ref().and_then(|rules| rules.cost_of_turn());
                let is_real = turn.is_some_and(|cost| cost.fract() != 0.0 || cost >= u64::MAX as f64);
                (grid.whole_costs().is_some() || turn.is_some(), grid.has_real_costs() || is_real)
            }
        };
        match (weighted.unwrap_or(has_costs || are_real), are_real) {
            (false, _) => Metric::Moves,
            (true, false) => Metric::IntegerCosts,
            (true, true) => Metric::RealCosts,
        }
    }

    /// The length of a result array.
    pub fn position_count(&self) -> usize {
        match self {
            Self::Graph(graph) => graph.view.vertex_count(),
            Self::Grid(grid) => grid.grid.shape().cell_count(),
        }
    }

    /// How many states a search could reach: those that are no wall, and are not avoided.
    pub fn state_count(&self) -> usize {
        match self {
            Self::Graph(graph) => graph.view.vertex_count() - graph.avoided().len(),
            Self::Grid(grid) => grid.grid.open_count(),
        }
    }

    /// Whether the state at a position is no wall, and is not avoided.
    pub fn is_open(&self, position: u32) -> bool {
        match self {
            Self::Graph(graph) => !graph.avoids(position),
            Self::Grid(grid) => grid.grid.is_open(grid.cell(position)),
        }
    }

    /// The state at a position.
    #[inline]
    pub fn label(&self, position: u32) -> Label<'_> {
        match self {
            Self::Graph(graph) => Label::Vertex(graph.name(position)),
            Self::Grid(grid) => Label::Cell(grid.coordinates(position)),
        }
    }

    pub(crate) fn labels<'a>(&'a self, positions: &'a [u32]) -> impl Serialize + 'a {
        List(move || positions.iter().map(|&position| self.label(position)))
    }

    /// `3 vertices` or `3 cells`.
    pub fn counted(&self, count: u64) -> Message {
        match self {
            Self::Graph(_) => say!("answer-vertices", count),
            Self::Grid(_) => say!("answer-cells", count),
        }
    }

    /// Its size, as in `7,115 vertices, 103,689 edges, directed`.
    pub fn describe(&self) -> Message {
        match self {
            Self::Graph(graph) => graph.describe(),
            Self::Grid(grid) => grid.describe(false),
        }
    }

    /// Puts a search's error in the terms of the file.
    pub fn explain(&self, error: neobi::Error) -> Error {
        match self {
            Self::Graph(graph) => graph.locate_overflow(&error).map_or_else(|| error.into(), Error::Read),
            Self::Grid(_) => error.into(),
        }
    }
}

impl From<Graph> for Subject {
    fn from(graph: Graph) -> Self {
        Self::Graph(graph.into())
    }
}

impl From<Arc<Grid>> for Subject {
    fn from(grid: Arc<Grid>) -> Self {
        Self::Grid(grid.into())
    }
}

impl From<Grid> for Subject {
    fn from(grid: Grid) -> Self {
        Arc::new(grid).into()
    }
}

//! A subject with the ends and the metric of a search.

use std::convert::Infallible;

use neobi::graph::Graph;
use neobi::grid::{Cell, Grid, MaskSearch};
use neobi::{Budget, Search, Space};

use crate::{Distance, Metric, Number, Subject};

/// All that a [`Question`](crate::Question) is asked about.
#[derive(Clone)]
#[must_use]
pub struct Query {
    /// What is searched.
    pub subject: Subject,
    /// What a distance adds up.
    pub metric: Metric,
    /// They all start together.
    pub sources: Ends,
    /// The nearest wins.
    pub goals: Ends,
    /// Nothing farther than this is reached.
    pub max_depth: Option<Distance>,
}

/// Positions, each below the subject's [`position_count`](Subject::position_count).
#[derive(Clone, Debug)]
pub enum Ends {
    /// In the order in which they join the queue.
    Listed(Vec<u32>),
    /// A bit for each position, from each byte's lowest.
    Mask(Vec<u8>),
}

impl Ends {
    /// The positions in order.
    pub fn iter(&self) -> impl Iterator<Item = u32> + Clone {
        let (listed, bits): (&[u32], &[u8]) = match self {
            Self::Listed(positions) => (positions, &[]),
            Self::Mask(bits) => (&[], bits),
        };
        let set =
            |(&byte, place): (&u8, u32)| (0..8).filter(move |bit| byte >> bit & 1 == 1).map(move |bit| 8 * place + bit);
        listed.iter().copied().chain(bits.iter().zip(0..).filter(|&(&byte, _)| byte != 0).flat_map(set))
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }
}

impl Query {
    /// A query without ends. See [`Subject::metric`] for `weighted`.
    pub fn new(subject: Subject, weighted: Option<bool>) -> Self {
        let (sources, goals) = (Ends::Listed(Vec::new()), Ends::Listed(Vec::new()));
        Self { metric: subject.metric(weighted), subject, sources, goals, max_depth: None }
    }

    /// A query between cells that are on `grid`. Its costs count, if it has any.
    pub fn on_grid(grid: Grid, sources: impl IntoIterator<Item = Cell>, goals: impl IntoIterator<Item = Cell>) -> Self {
        let position = grid.numbering();
        let query = Self::new(grid.into(), None).from(sources.into_iter().map(|cell| position(&cell)));
        query.to(goals.into_iter().map(|cell| position(&cell)))
    }

    /// Sets the sources.
    pub fn from(self, sources: impl IntoIterator<Item = u32>) -> Self {
        Self { sources: Ends::Listed(sources.into_iter().collect()), ..self }
    }

    /// Sets the goals.
    pub fn to(self, goals: impl IntoIterator<Item = u32>) -> Self {
        Self { goals: Ends::Listed(goals.into_iter().collect()), ..self }
    }

    /// Lowers the limit on depth to `limit`.
    pub fn within(self, limit: Option<Distance>) -> Self {
        let key = |limit: Distance| (limit.real(), limit.whole());
        let max_depth = self.max_depth.into_iter().chain(limit).reduce(|a, b| if key(a) <= key(b) { a } else { b });
        Self { max_depth, ..self }
    }

    /// The same question between two other positions.
    pub fn between(&self, source: u32, goal: u32) -> Self {
        let [sources, goals] = [source, goal].map(|end| Ends::Listed(vec![end]));
        Self { subject: self.subject.clone(), sources, goals, ..*self }
    }

    /// A search that need not list its sources, if they are a mask of a grid and the query is in `metric`.
    pub(crate) fn mask_search<'a, C: Number>(
        &'a self,
        metric: Metric,
        budget: &'a Budget<'a>,
    ) -> Option<MaskSearch<'a, C>> {
        match (&self.subject, &self.sources) {
            (Subject::Grid(grid), Ends::Mask(bits)) if self.metric == metric && grid.rules.is_none() => {
                MaskSearch::new(&grid.grid, bits, self.max_depth.map_or(C::UNREACHED, C::at_most), budget)
            }
            _ => None,
        }
    }
}

/// Applies a limit on depth to a search of any space.
pub fn within<S: Space, C: Number>(search: Search<'_, S, C>, max_depth: Option<Distance>) -> Search<'_, S, C> {
    match max_depth {
        Some(limit) => search.max_depth(C::at_most(limit)),
        None => search,
    }
}

/// A space whose states have positions.
pub(crate) trait Positions: Space<Error = Infallible> {
    /// Gives a state's position. It borrows nothing, so that a lazy result can keep it.
    fn numbering(&self) -> impl Fn(&Self::State) -> u32 + Send + Sync + use<Self>;

    fn state(&self, position: u32) -> Self::State;

    fn states(&self, ends: &Ends) -> impl Iterator<Item = Self::State> {
        ends.iter().map(|position| self.state(position))
    }

    fn positions(&self, states: Vec<Self::State>) -> Vec<u32> {
        states.iter().map(self.numbering()).collect()
    }
}

impl Positions for Graph {
    fn numbering(&self) -> impl Fn(&u32) -> u32 + Send + Sync + use<> {
        |&vertex| vertex
    }

    fn state(&self, position: u32) -> u32 {
        position
    }

    fn positions(&self, vertices: Vec<u32>) -> Vec<u32> {
        vertices
    }
}

impl Positions for Grid {
    fn numbering(&self) -> impl Fn(&Cell) -> u32 + Send + Sync + use<> {
        let shape = self.shape();
        move |&cell| shape.index(cell).expect("searches stay on the grid") as u32
    }

    fn state(&self, position: u32) -> Cell {
        self.shape().cell(position as usize).expect("a position is on the grid")
    }
}

/// Evaluates `body` with `search` as a search of `space` from the query's sources, in its metric and to its depth.
///
/// It is a macro because a closure cannot be generic over the type of distance.
macro_rules! in_metric {
    ($query:ident, $space:ident, $budget:ident, |$search:ident| $body:expr) => {{
        let search = neobi::Search::new($space, $space.states(&$query.sources)).budget($budget);
        match $query.metric {
            $crate::Metric::Moves => {
                let $search = $crate::within(search, $query.max_depth);
                $body
            }
            $crate::Metric::IntegerCosts => {
                let $search = $crate::within(search.weighted::<u64>(), $query.max_depth);
                $body
            }
            $crate::Metric::RealCosts => {
                let $search = $crate::within(search.weighted::<f64>(), $query.max_depth);
                $body
            }
        }
    }};
}

/// As [`in_metric!`], with `space` as the query's graph or grid.
macro_rules! with_search {
    ($query:ident, $budget:ident, |$space:ident, $search:ident| $body:expr) => {
        match &$query.subject {
            $crate::Subject::Graph(graph) => {
                let $space = &graph.view;
                $crate::query::in_metric!($query, $space, $budget, |$search| $body)
            }
            $crate::Subject::Grid(grid) if grid.rules.is_some() => {
                Err(neobi::Error::Invalid(neobi_words::say!("rules-other-question").to_string()))
            }
            $crate::Subject::Grid(grid) => {
                let $space = &*grid.grid;
                $crate::query::in_metric!($query, $space, $budget, |$search| $body)
            }
        }
    };
}

pub(crate) use {in_metric, with_search};

//! The question that a scene shows.

use std::convert::Infallible;

use neobi::{Budget, Cost, Error, Path, Search, Space, Weighted};

/// What a distance adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// Every move counts 1.
    Moves,
    /// Costs, as `u64`.
    IntegerCosts,
    /// Costs, as `f64`.
    RealCosts,
}

/// A type of distance. Pictures hold them all as `f64`.
pub trait Measure: Cost {
    /// The nearest `f64`.
    fn real(self) -> f64;

    /// The greatest distance that is at most `limit`.
    fn within(limit: f64) -> Self;
}

macro_rules! measure {
    ($($number:ty),*) => {$(
        impl Measure for $number {
            #[inline]
            fn real(self) -> f64 {
                self as f64
            }

            fn within(limit: f64) -> Self {
                limit as Self
            }
        }
    )*};
}

measure!(u32, u64, f64);

/// Where a search starts, and what it looks for.
#[derive(Clone, Debug)]
#[must_use]
pub struct Ask<'a, T> {
    pub(crate) sources: Vec<T>,
    pub(crate) metric: Metric,
    pub(crate) max_depth: Option<f64>,
    pub(crate) goals: Vec<T>,
    /// Empty if there is none.
    pub(crate) route: Vec<T>,
    pub(crate) distance: Option<f64>,
    pub(crate) budget: Budget<'a>,
}

/// Evaluates `body` with `search` bound to a function that makes the question's search, limited to a depth.
macro_rules! with_search {
    ($ask:expr, $space:expr, |$search:ident| $body:expr) => {
        match $ask.metric {
            $crate::Metric::Moves => {
                let $search = |limit| $crate::ask::within($ask.search($space), limit);
                $body
            }
            $crate::Metric::IntegerCosts => {
                let $search = |limit| $crate::ask::within($ask.search($space).weighted::<u64>(), limit);
                $body
            }
            $crate::Metric::RealCosts => {
                let $search = |limit| $crate::ask::within($ask.search($space).weighted::<f64>(), limit);
                $body
            }
        }
    };
}

pub(crate) use with_search;

pub(crate) fn within<S: Space, C: Measure>(search: Search<'_, S, C>, limit: Option<f64>) -> Search<'_, S, C> {
    match limit {
        Some(limit) => search.max_depth(C::within(limit)),
        None => search,
    }
}

impl<'a, T: Clone> Ask<'a, T> {
    /// A search that counts moves from `sources`, and reaches all that it can.
    pub fn new(sources: impl IntoIterator<Item = T>) -> Self {
        let (sources, goals, route) = (sources.into_iter().collect(), Vec::new(), Vec::new());
        Self { sources, metric: Metric::Moves, max_depth: None, goals, route, distance: None, budget: Budget::new() }
    }

    /// Sets what a distance adds up.
    pub fn metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Counts nothing farther than this as reached.
    pub fn max_depth(self, max_depth: Option<f64>) -> Self {
        Self { max_depth, ..self }
    }

    /// Limits the searches that making the scene takes.
    pub fn budget(self, budget: &Budget<'a>) -> Self {
        Self { budget: budget.clone(), ..self }
    }

    /// Asks for the nearest of `goals`. The picture draws `path`, which is the answer that was given.
    pub fn path<C: Measure>(self, goals: impl IntoIterator<Item = T>, path: Option<&Path<T, C>>) -> Self {
        let (route, distance) = path.map(|path| (path.states().to_vec(), path.distance().real())).unzip();
        Self { goals: goals.into_iter().collect(), route: route.unwrap_or_default(), distance, ..self }
    }

    /// As [`path`](Self::path), for the states of a path whose moves all count 1.
    pub fn route(self, goals: impl IntoIterator<Item = T>, states: Option<Vec<T>>) -> Self {
        let distance = states.as_ref().map(|states| states.len().saturating_sub(1) as f64);
        Self { goals: goals.into_iter().collect(), route: states.unwrap_or_default(), distance, ..self }
    }

    /// As [`path`](Self::path), for a caller that has not searched yet. Set all else first.
    pub fn solve<S>(self, space: &S, goals: impl IntoIterator<Item = T>) -> Result<Self, Error>
    where
        S: Space<State = T, Error = Infallible> + Weighted<u64> + Weighted<f64>,
    {
        let goals: Vec<T> = goals.into_iter().collect();
        with_search!(self, space, |search| {
            let path = search(self.max_depth).path_to_any(goals.iter().cloned())?;
            Ok(self.path(goals, path.as_ref()))
        })
    }

    pub(crate) fn search<'s, S: Space<State = T>>(&self, space: &'s S) -> Search<'s, S>
    where
        'a: 's,
    {
        Search::new(space, self.sources.iter().cloned()).budget(&self.budget)
    }

    /// How far the search goes before it has its answer.
    pub(crate) fn reach(&self) -> Option<f64> {
        self.distance.or(self.max_depth)
    }

    pub(crate) fn has_costs(&self) -> bool {
        self.metric != Metric::Moves
    }
}

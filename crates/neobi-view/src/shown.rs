//! The question and the answer that a scene shows, in the states that it draws.

use neobi::{Budget, Error};
use neobi_ask::question::Path;
use neobi_ask::{Distance, Distances, Metric, Query, Subject};

pub struct Shown<T> {
    pub sources: Vec<T>,
    pub goals: Vec<T>,
    /// Empty if there is none.
    pub path: Vec<T>,
    pub distance: Option<Distance>,
    pub max_depth: Option<Distance>,
    pub metric: Metric,
    /// Whether there are weights, be they counted or not.
    pub has_weights: bool,
}

impl<T> Shown<T> {
    /// `state` gives the state at a position.
    pub fn new(query: &Query, path: Option<&Path>, state: impl Fn(u32) -> T) -> Self {
        Self {
            sources: query.sources.iter().map(&state).collect(),
            goals: query.goals.iter().map(&state).collect(),
            path: path.iter().flat_map(|path| &path.states).map(|&position| state(position)).collect(),
            distance: path.map(|path| path.distance),
            max_depth: query.max_depth,
            metric: query.metric,
            has_weights: matches!(&query.subject, Subject::Graph(graph) if graph.has_weights()),
        }
    }

    /// The distances as far as the search goes before it has its answer.
    pub fn distances(&self, query: &Query, budget: &Budget<'_>) -> Result<Distances, Error> {
        query.clone().within(self.distance).distances(budget)
    }

    pub fn has_costs(&self) -> bool {
        self.metric != Metric::Moves
    }
}

//! A shortest path, how many there are, and all of them.

use neobi::grid::Action;
use neobi::{Budget, Error};
use neobi_words::{Message, say};

use crate::json::List;
use crate::query::{Positions, with_search};
use crate::summary::decimal;
use crate::{Distance, Metric, Number, Query, Subject, Summary};

/// A shortest path.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    /// Its length in the query's metric.
    pub distance: Distance,
    /// The positions, with both ends.
    pub states: Vec<u32>,
    /// Under a grid's rules, what happens on the way, each after its place in `states`.
    pub actions: Vec<(usize, Action)>,
}

impl Path {
    /// A path on which nothing happens.
    pub fn new(distance: Distance, states: Vec<u32>) -> Self {
        Self { distance, states, actions: Vec::new() }
    }

    pub(super) fn on<S: Positions, C: Number>(space: &S, path: neobi::Path<S::State, C>) -> Self {
        Self::new(path.distance().distance(), space.positions(path.into_states()))
    }

    /// Whether `action` happens at this place in `states`.
    pub fn does(&self, step: usize, action: Action) -> bool {
        let from_there = &self.actions[self.actions.partition_point(|&(earlier, _)| earlier < step)..];
        from_there.iter().take_while(|at| at.0 == step).any(|at| at.1 == action)
    }
}

/// The positions of every shortest path, one path at a time.
pub type AllPaths = Box<dyn Iterator<Item = Vec<u32>> + Send + Sync>;

/// What was asked about the shortest paths.
pub struct PathAnswer {
    /// One of them.
    pub path: Option<Path>,
    /// How many there are, in decimal.
    pub count: Option<String>,
    /// The positions of each.
    pub all: Option<Vec<Vec<u32>>>,
    /// `path` pulled straight.
    pub smoothed: Option<neobi::grid::Smoothed>,
}

impl Query {
    /// A shortest path to the nearest goal.
    pub fn path(&self, budget: &Budget<'_>) -> Result<Option<Path>, Error> {
        if let Some(ruled) = self.ruled() {
            return ruled.path(budget);
        }
        with_search!(self, budget, |space, search| {
            Ok(search.path_to_any(space.states(&self.goals))?.map(|path| Path::on(space, path)))
        })
    }

    /// How many shortest paths there are, in decimal.
    pub fn count_paths(&self, budget: &Budget<'_>) -> Result<String, Error> {
        if let Some(ruled) = self.ruled() {
            return ruled.count_paths(budget);
        }
        with_search!(self, budget, |space, search| Ok(search.count_paths(space.states(&self.goals))?.to_string()))
    }

    /// Every shortest path. The budget covers the search, and not the listing.
    pub fn all_paths(&self, budget: &Budget<'_>) -> Result<AllPaths, Error> {
        if let Some(ruled) = self.ruled() {
            return ruled.all_paths(budget);
        }
        with_search!(self, budget, |space, search| {
            let (paths, position) = (search.shortest_paths(space.states(&self.goals))?, space.numbering());
            Ok(Box::new(paths.map(move |path| path.states().iter().map(&position).collect())))
        })
    }

    pub(super) fn paths(&self, count: bool, all: bool, budget: &Budget<'_>) -> Result<PathAnswer, Error> {
        let path = self.path(budget)?;
        let count = count.then(|| self.count_paths(budget)).transpose()?;
        let all = all.then(|| self.list_paths(path.as_ref(), count.clone(), budget)).transpose()?;
        Ok(PathAnswer { path, count, all, smoothed: None })
    }

    /// Each state of each path counts against the budget.
    fn list_paths(
        &self,
        one: Option<&Path>,
        count: Option<String>,
        budget: &Budget<'_>,
    ) -> Result<Vec<Vec<u32>>, Error> {
        let check = |paths: u64, states: u64| {
            let bytes = paths.saturating_mul(size_of::<Vec<u32>>() as u64).saturating_add(states.saturating_mul(4));
            budget.check_listing(states, bytes.try_into().unwrap_or(usize::MAX))
        };
        let paths = self.all_paths(budget)?;
        // Paths that could never be held are refused at once. A cycle of cost 0 leaves them uncounted.
        if let (Some(one), Ok(count)) = (one, count.map_or_else(|| self.count_paths(budget), Ok)) {
            let count = count.parse().unwrap_or(u64::MAX);
            let least_length = if self.metric == Metric::Moves { one.states.len() as u64 } else { 1 };
            check(count, count.saturating_mul(least_length))?;
        }
        let mut states = 0;
        let hold = |(held, path): (u64, Vec<u32>)| {
            states += path.len() as u64;
            Ok(check(held, states).map(|()| path)?)
        };
        (1..).zip(paths).map(hold).collect()
    }
}

impl PathAnswer {
    pub(super) fn summary<'a>(&'a self, query: &'a Query) -> Summary<'a> {
        let (subject, path) = (&query.subject, self.path.as_ref());
        let mut summary = Summary::new(sentence(path, query))
            .no_if(path.is_none())
            .key("distance", path.map(|path| path.distance))
            .metric(query.metric)
            .key("path", path.map(|path| subject.labels(&path.states)))
            .optional_key("cells", matches!(subject, Subject::Grid(_)).then(|| path.map(|path| path.states.len())))
            .optional_key("events", Path::events(path, query))
            .optional_key("path_count", self.count.as_ref())
            .optional_key(
                "paths",
                self.all.as_ref().map(|all| List(move || all.iter().map(|path| subject.labels(path)))),
            );
        summary.lines.extend(path.and_then(Path::tally));
        summary.lines.extend(
            self.count
                .as_ref()
                .filter(|_| path.is_some())
                .map(|count| say!("answer-path-count", count = decimal(count))),
        );
        self.with_geometry(summary, subject)
    }
}

/// The first sentence of an answer whose shortest path is `path`.
pub(super) fn sentence(path: Option<&Path>, query: &Query) -> Message {
    let Some(Path { distance, states, .. }) = path else {
        let within = |limit: Distance| say!("answer-no-path-within", limit = limit.exact().to_string());
        return query.max_depth.map_or(say!("answer-no-path"), within);
    };
    let (moves, states) = (say!("common-moves", count = states.len() - 1), query.subject.counted(states.len() as u64));
    match (query.metric, &query.subject) {
        (Metric::Moves, Subject::Graph(graph)) if graph.has_weights() => say!("answer-fewest-moves", moves, states),
        (Metric::Moves, _) => say!("answer-path", moves, states),
        (_, Subject::Grid(grid)) if grid.grid.origin().is_some() && !grid.grid.has_costs() => {
            say!("answer-cheapest-path", distance = format!("{distance} m"), moves, states)
        }
        _ => say!("answer-cheapest-path", distance = distance.to_string(), moves, states),
    }
}

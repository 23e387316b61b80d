//! The questions about a grid under rules, and what happens on a path.

use neobi::grid::{Action, Cell, Landmark, RuleSearch, Rules};
use neobi::{Budget, Error};
use neobi_words::{Message, say};
use serde::Serialize;

use super::{AllPaths, Farthest, Path};
use crate::json::List;
use crate::query::Positions;
use crate::subject::{GridSubject, Label};
use crate::{Distances, Metric, Number, Query, Subject};

/// A query of a grid that has rules.
pub(crate) struct Ruled<'a> {
    query: &'a Query,
    grid: &'a GridSubject,
    rules: &'a Rules,
}

/// As `with_search!`, for a [`RuleSearch`].
macro_rules! with_rule_search {
    ($ruled:ident, $budget:ident, |$search:ident| $body:expr) => {{
        let Ruled { query, grid, rules } = *$ruled;
        let search = RuleSearch::new(&grid.grid, rules, grid.grid.states(&query.sources));
        let search = search.map_err(|error| Error::Invalid(error.to_string()))?.budget($budget);
        match query.metric {
            Metric::Moves => with_rule_search!(@within query, search, $search, $body),
            Metric::IntegerCosts => with_rule_search!(@within query, search.weighted::<u64>(), $search, $body),
            Metric::RealCosts => with_rule_search!(@within query, search.weighted::<f64>(), $search, $body),
        }
    }};
    (@within $query:ident, $unlimited:expr, $search:ident, $body:expr) => {{
        let $search = $unlimited.max_depth($query.max_depth.map_or(neobi::Cost::UNREACHED, Number::at_most));
        $body
    }};
}

impl Query {
    pub(crate) fn ruled(&self) -> Option<Ruled<'_>> {
        let Subject::Grid(grid) = &self.subject else { return None };
        Some(Ruled { query: self, grid, rules: grid.rules.as_deref()? })
    }

    /// Whether a path has no goal, and ends at the last of its stops.
    pub fn is_tour(&self) -> bool {
        self.goals.is_empty() && self.ruled().is_some_and(|ruled| !ruled.goals().is_empty())
    }
}

impl Ruled<'_> {
    /// A tour may end at any stop.
    fn goals(&self) -> Vec<Cell> {
        let stops = self.rules.landmarks().iter().filter(|at| at.1 == Landmark::Stop).map(|at| at.0);
        if self.query.goals.is_empty() { stops.collect() } else { self.grid.grid.states(&self.query.goals).collect() }
    }

    pub fn count_paths(&self, budget: &Budget<'_>) -> Result<String, Error> {
        with_rule_search!(self, budget, |search| Ok(search.count_paths(self.goals())?.to_string()))
    }

    pub fn all_paths(&self, budget: &Budget<'_>) -> Result<AllPaths, Error> {
        let (paths, position) = (
            with_rule_search!(self, budget, |search| search.shortest_paths(self.goals()))?,
            self.grid.grid.numbering(),
        );
        Ok(Box::new(paths.map(move |cells| cells.iter().map(&position).collect())))
    }

    pub fn path(&self, budget: &Budget<'_>) -> Result<Option<Path>, Error> {
        let grid = self.grid;
        with_rule_search!(self, budget, |search| {
            Ok(search.path_to_any(self.goals())?.map(|journey| Path {
                distance: journey.distance().distance(),
                states: journey.cells().iter().map(|&cell| grid.position(cell)).collect(),
                actions: journey.actions().to_vec(),
            }))
        })
    }

    pub fn distances(&self, budget: &Budget<'_>) -> Result<Distances, Error> {
        with_rule_search!(self, budget, |search| Ok(Number::distances(search.distances()?.into_vec())))
    }

    /// The size of each layer, and how many of their cells are walls.
    pub fn layers(&self, budget: &Budget<'_>) -> Result<(Vec<u64>, u64), Error> {
        with_rule_search!(self, budget, |search| {
            let distances = search.distances()?;
            let walls = distances.iter().filter(|&(cell, _)| !self.grid.grid.is_open(cell)).count();
            Ok((distances.layer_sizes_within(budget)?, walls as u64))
        })
    }

    pub fn farthest(&self, budget: &Budget<'_>) -> Result<Farthest, Error> {
        with_rule_search!(self, budget, |search| {
            let neobi::Farthest { distance, states, reached, .. } = search.farthest()?;
            Ok(Farthest { distance: distance.distance(), states: self.grid.grid.positions(states), reached })
        })
    }
}

/// Something that happens on a path, for programs.
#[derive(Serialize)]
pub struct Happening<'a> {
    /// The place of its cell on the path.
    pub step: usize,
    /// Where.
    pub cell: Label<'a>,
    /// `break`, `portal`, `door`, `key`, `visit` or `turn`.
    pub event: &'static str,
    /// The key that is taken, or that opens the door.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<char>,
    /// The quarter turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<u8>,
}

impl Path {
    /// What happens on the way.
    pub fn happenings<'a>(&'a self, subject: &'a Subject) -> impl Iterator<Item = Happening<'a>> {
        self.actions.iter().map(move |&(step, action)| {
            let (event, key, turns) = match action {
                Action::Break => ("break", None, None),
                Action::Portal => ("portal", None, None),
                Action::Door(key) => ("door", Some(key), None),
                Action::Key(key) => ("key", Some(key), None),
                Action::Turn(turns) => ("turn", None, Some(turns)),
                _ => ("visit", None, None),
            };
            Happening { step, cell: subject.label(self.states[step]), event, key, turns }
        })
    }

    /// The value of the key `events`, which only an answer under rules has.
    pub(super) fn events<'a>(path: Option<&'a Self>, query: &'a Query) -> Option<Option<impl Serialize + 'a>> {
        query.ruled().map(|_| path.map(|path| List(move || path.happenings(&query.subject))))
    }

    /// How often each kind of thing happens, if anything does.
    pub fn tally(&self) -> Option<Message> {
        let count = |test: fn(Action) -> bool| self.actions.iter().filter(|&&(_, action)| test(action)).count();
        let turns = |&(_, action): &(usize, Action)| if let Action::Turn(turns) = action { turns.into() } else { 0 };
        let part = |count: usize, say: fn(usize) -> Message| (count > 0).then(|| say(count));
        let parts = [
            part(count(|action| action == Action::Break), |count| say!("rules-breaks", count)),
            part(count(|action| matches!(action, Action::Key(_))), |count| say!("rules-keys", count)),
            part(count(|action| matches!(action, Action::Door(_))), |count| say!("rules-doors", count)),
            part(count(|action| action == Action::Visit), |count| say!("rules-stops", count)),
            part(count(|action| action == Action::Portal), |count| say!("rules-portals", count)),
            part(self.actions.iter().map(turns).sum(), |count| say!("rules-turns", count)),
        ];
        (!self.actions.is_empty())
            .then(|| say!("rules-tally", parts = Message::join(parts.into_iter().flatten(), ", ")))
    }
}

/// An action in a few words, such as `take key a`.
pub fn describe_action(action: Action) -> Message {
    match action {
        Action::Break => say!("rules-do-break"),
        Action::Portal => say!("rules-do-portal"),
        Action::Door(key) => say!("rules-do-door", door = key.to_uppercase().to_string()),
        Action::Key(key) => say!("rules-do-key", key = key.to_string()),
        Action::Turn(1) => say!("rules-do-turn"),
        Action::Turn(_) => say!("rules-do-turn-back"),
        _ => say!("rules-do-visit"),
    }
}

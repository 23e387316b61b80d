//! Setting up a search.

use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::kernel::MovesFn;
use super::path::Found;
use super::space::Outcome;
use super::{Budget, Cost, Error, Invalid, Kernel, Layout, Progress, Query, Ranked, Reversible, Space, Weighted};

/// A search of a [`Space`] from some sources, waiting for its question.
///
/// Settings come first, and a question last. `C` is the type of distances: `u32` until [`weighted`](Self::weighted) is
/// called. Until then it counts moves, except in a [`weighted_from_fn`](crate::weighted_from_fn). One search can be
/// asked many questions. Each starts afresh, but all share the deadline of a [`time_limit`](Self::time_limit).
///
/// ```
/// use neobi::{Search, from_fn};
///
/// let line = from_fn(|&x: &i64| [x - 1, x + 1, x * 2]);
/// let search = Search::new(&line, [5]).max_depth(4);
/// assert_eq!(search.distances()?.get(&17), Some(4));
/// assert_eq!(search.count_paths([17])?.to_string(), "2");
/// assert!(search.find(|&x| x > 80)?.is_none());
/// # Ok::<(), neobi::Error>(())
/// ```
///
/// # Errors
/// Any question can end with a spent [`Budget`], the space's own error, a source or goal that is not in the space, or a
/// distance that overflows. See [`Error`].
#[must_use = "a search does nothing until it is asked a question"]
pub struct Search<'a, S: Space, C: Cost = u32> {
    pub(super) space: &'a S,
    pub(super) sources: Vec<S::State>,
    pub(super) max_depth: C,
    pub(super) budget: Budget<'a>,
    pub(super) kernel: Kernel<'a, S, C>,
    /// `None` when every move costs 1.
    pub(super) costs: Option<MovesFn<S, C>>,
    pub(super) heuristic: Result<Option<Box<dyn Heuristic<S, C> + 'a>>, GivenTooEarly>,
}

/// A heuristic with the search that it guides, so that only a program that gives one compiles A*.
pub(super) trait Heuristic<S: Space, C: Cost> {
    fn estimate(&self, state: &S::State) -> Outcome<C, S>;

    fn find(&self, search: &Search<'_, S, C>, is_goal: &mut dyn FnMut(&S::State) -> bool) -> Found<S, C>;
}

/// A heuristic was given before `weighted`, which changed the unit and the type of distances.
pub(super) struct GivenTooEarly;

impl<'a, S: Space> Search<'a, S> {
    /// A search that starts at all of `sources` together. Earlier sources win ties, and repeats are harmless.
    pub fn new(space: &'a S, sources: impl IntoIterator<Item = S::State>) -> Self {
        let sources = sources.into_iter().collect();
        Self {
            space,
            sources,
            max_depth: u32::UNREACHED,
            budget: Budget::new(),
            kernel: space.kernel(),
            costs: S::DEFAULT_U32_COSTS,
            heuristic: Ok(None),
        }
    }

    /// Measures distance as the sum of the moves' costs. Costs of 0 and 1 need no heap; others use Dijkstra's method.
    pub fn weighted<C: Cost>(self) -> Search<'a, S, C>
    where
        S: Weighted<C>,
    {
        let mut kernel = self.space.weighted_kernel().predecessors(self.kernel.backward.or(self.kernel.predecessors));
        // A space with an engine says itself whether its costs are the same both ways.
        kernel.undirected |= self.kernel.undirected && kernel.engine.is_none();
        let max_depth = if self.max_depth == u32::UNREACHED { C::UNREACHED } else { C::from_moves(self.max_depth) };
        Search {
            space: self.space,
            sources: self.sources,
            max_depth: max_depth.with_slack(),
            budget: self.budget,
            kernel,
            costs: Some(|space, state, emit| space.weighted_successors(state, emit)),
            heuristic: if matches!(self.heuristic, Ok(None)) { Ok(None) } else { Err(GivenTooEarly) },
        }
    }

    /// Counts layers in two bits a rank once the search has grown large, if that fits the memory limit.
    pub fn ranked(self) -> Self
    where
        S: Ranked,
    {
        Self { kernel: self.kernel.ranked(), ..self }
    }

    /// Counts wide layers on several threads.
    pub fn parallel(self) -> Self
    where
        S: Sync,
        S::State: Send + Sync,
        S::Error: Send,
    {
        Self { kernel: self.kernel.parallel(), ..self }
    }
}

impl<'a, S: Space, C: Cost> Search<'a, S, C> {
    /// Promises that every move is undone by a move of the same cost. Paths are then searched from both ends, and
    /// counting layers keeps only three of them.
    ///
    /// A false promise gives wrong answers: [`verify`](Self::verify) tests it.
    pub fn undirected(self) -> Self {
        Self { kernel: self.kernel.undirected(), ..self }
    }

    /// Searches for paths from both ends, with the space's [`predecessors`](Reversible::predecessors).
    ///
    /// It may come before or after [`weighted`](Search::weighted). The cost of a move into a state is then looked up
    /// among the successors of the state that it comes from.
    pub fn reversible(self) -> Self
    where
        S: Reversible,
    {
        let kernel = if self.costs.is_some() { self.kernel.reversible_with_costs() } else { self.kernel.reversible() };
        Self { kernel, ..self }
    }

    /// Counts nothing farther than `depth` as reached. This is part of the question, not a budget: a goal beyond it is
    /// proven absent.
    pub fn max_depth(self, depth: C) -> Self {
        Self { max_depth: depth.with_slack(), ..self }
    }

    /// Replaces all limits, the thread count and the progress report.
    pub fn budget(self, budget: &Budget<'a>) -> Self {
        Self { budget: budget.clone(), ..self }
    }

    /// Stops every question once this much time has passed, counted from this call.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { budget: self.budget.time_limit(limit), ..self }
    }

    /// See [`Budget::memory_limit`].
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { budget: self.budget.memory_limit(bytes), ..self }
    }

    /// See [`Budget::max_states`].
    pub fn max_states(self, states: u64) -> Self {
        Self { budget: self.budget.max_states(states), ..self }
    }

    /// See [`Budget::threads`].
    pub fn threads(self, threads: usize) -> Self {
        Self { budget: self.budget.threads(threads), ..self }
    }

    /// See [`Budget::cancel_on`].
    pub fn cancel_on(self, flag: &'a AtomicBool) -> Self {
        Self { budget: self.budget.cancel_on(flag), ..self }
    }

    /// See [`Budget::on_progress`].
    pub fn on_progress(self, report: impl FnMut(&Progress) + 'a) -> Self {
        Self { budget: self.budget.on_progress(report), ..self }
    }

    /// The space and the budget, for a space's own questions.
    pub(crate) fn parts(&self) -> (&'a S, &Budget<'a>) {
        (self.space, &self.budget)
    }

    pub(crate) fn is_undirected(&self) -> bool {
        self.kernel.undirected
    }

    pub(crate) fn is_weighted(&self) -> bool {
        self.costs.is_some()
    }

    /// Refuses a question that makes no sense for the space.
    pub(crate) fn check(&self, goals: &[S::State]) -> Result<(), Error<S::Error>> {
        // Every question passes here. Only `weighted` makes `C` another type than `u32`.
        const {
            assert!(
                !(S::NEEDS_WEIGHTED && C::IS_U32),
                "a search of `weighted_from_fn` needs `.weighted()` unless its costs are `u32`; to count moves, use `from_fn`"
            );
        }
        if !(C::ZERO..=C::UNREACHED).contains(&self.max_depth) {
            return Err(Invalid::DepthLimit { depth: self.max_depth.to_string() }.into());
        }
        let Some(engine) = self.kernel.engine else { return Ok(()) };
        engine.check_space().map_err(Error::widen)?;
        self.sources.iter().chain(goals).try_for_each(|state| engine.check(state)).map_err(Error::widen)
    }

    pub(crate) fn query(&self) -> Query<'_, S::State, C> {
        Query { sources: &self.sources, max_depth: self.max_depth, budget: &self.budget }
    }

    pub(super) fn layout(&self) -> Option<Layout<S::State>> {
        self.kernel.engine?.layout()
    }
}

impl<S: Space, C: Cost> fmt::Debug for Search<'_, S, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("max_depth", &self.max_depth)
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}

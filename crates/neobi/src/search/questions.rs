//! The questions, and which kernel answers each.

use super::both_ends::BothEnds;
use super::moves::Side;
use super::path::Found;
use super::path_graph::PathGraph;
use super::queue_search::QueueSearch;
use super::space::Outcome;
use super::visited::Visited;
use super::{
    Answer, Cost, Distances, Engine, Error, Farthest, Nearest, PathCount, Query, Search, ShortestPaths, Space, Steps,
    Tree, hashed, path_count, ranked, tree,
};

impl<'a, S: Space, C: Cost> Search<'a, S, C> {
    /// The plain queue search, one [`Event`](crate::Event) at a time. With costs it is plain Dijkstra.
    ///
    /// It is lazy, so it serves endless spaces too. No tuned kernel takes part.
    pub fn steps(self) -> Outcome<Steps<'a, S, C>, S> {
        self.check(&[])?;
        Ok(Steps::new(self))
    }

    /// The states in the order in which [`steps`](Self::steps) expands them.
    pub fn order(&self) -> Outcome<Vec<S::State>, S> {
        self.check(&[])?;
        QueueSearch::new(self, Side::Forward, &self.sources)?.into_order()
    }

    /// The distance to every state that can be reached.
    pub fn distances(&self) -> Outcome<Distances<S::State, C>, S> {
        self.check(&[])?;
        self.distances_within(self.max_depth)
    }

    /// How many states are first reached at step 0, 1, 2 and so on, without trailing zeros.
    ///
    /// This is the cheapest question, since it stores no distances. With costs, a state at distance 2.5 is reached at
    /// step 3.
    pub fn layer_sizes(&self) -> Outcome<Vec<u64>, S> {
        self.check(&[])?;
        if let Some(layers) = self.ask(|engine, query| engine.layer_sizes(query))? {
            return Ok(layers);
        }
        if self.costs.is_some() || self.layout().is_some() {
            return Ok(self.distances_within(self.max_depth)?.layer_sizes(self.budget.limits())?);
        }
        // A small search never allocates the array. One that grows starts again with it, which repeats little work.
        let array = self.kernel.ranking.as_ref().filter(|ranking| ranking.fits(self));
        let give_up_at = array.map_or(u64::MAX, |ranking| ranking.worth_it_at(self.space));
        match hashed::layer_sizes(self, give_up_at)? {
            Some(layers) => Ok(layers),
            None => ranked::layer_sizes(self, array.expect("no search reaches 2^64 states")),
        }
    }

    /// The states that are farthest from the sources, of those that can be reached.
    pub fn farthest(&self) -> Outcome<Farthest<S::State, C>, S> {
        self.check(&[])?;
        match self.ask(|engine, query| engine.farthest(query))? {
            Some(farthest) => Ok(farthest),
            None => Ok(self.distances_within(self.max_depth)?.farthest()),
        }
    }

    /// A shortest path to `goal`, or `None` if there is none.
    ///
    /// The same question gives the same path at any thread count, but which of several equal paths it is may change
    /// between releases.
    pub fn path_to(&self, goal: &S::State) -> Found<S, C> {
        self.guided_path(std::slice::from_ref(goal))
    }

    /// A shortest path to the nearest of `goals`. See [`path_to`](Self::path_to).
    pub fn path_to_any(&self, goals: impl IntoIterator<Item = S::State>) -> Found<S, C> {
        self.guided_path(&goals.into_iter().collect::<Vec<_>>())
    }

    /// A shortest path to the nearest state for which `is_goal` holds. It is asked at most once about a state.
    ///
    /// It cannot search from both ends, so [`path_to`](Self::path_to) is faster when the goal is known.
    pub fn find(&self, mut is_goal: impl FnMut(&S::State) -> bool) -> Found<S, C> {
        self.check(&[])?;
        if let Some(heuristic) = self.given_heuristic()? {
            return heuristic.find(self, &mut is_goal);
        }
        QueueSearch::new(self, Side::Forward, &self.sources)?.find(is_goal)
    }

    /// Every shortest path to the nearest of `goals`, listed lazily. No path repeats a state.
    ///
    /// The budget covers the search. Each path then costs about its length.
    pub fn shortest_paths(&self, goals: impl IntoIterator<Item = S::State>) -> Outcome<ShortestPaths<S::State, C>, S> {
        Ok(ShortestPaths::new(self.path_graph(goals.into_iter().collect())?))
    }

    /// How many paths [`shortest_paths`](Self::shortest_paths) lists: exact at any size, and 0 if there is none.
    ///
    /// Two moves to the same state make two paths, except in graphs and grids, whose paths are told apart by their
    /// states.
    ///
    /// # Errors
    /// Also [`Error::ZeroCycle`]. An undirected edge of cost 0 is no cycle by itself, and nor is a loop. A cycle in
    /// a dead end, which a path could leave only by repeating a state, does not matter.
    pub fn count_paths(&self, goals: impl IntoIterator<Item = S::State>) -> Outcome<PathCount, S> {
        let graph = self.path_graph(goals.into_iter().collect())?;
        path_count::count(graph, self.kernel.undirected, &self.budget).map_err(Error::widen)
    }

    /// Which source is nearest to each state. Ties go to the earlier source.
    pub fn nearest_sources(&self) -> Outcome<Nearest<S::State, C>, S> {
        self.check(&[])?;
        match self.ask(|engine, query| engine.nearest_sources(query))? {
            Some(nearest) => Ok(nearest),
            None => tree::nearest_sources(self, self.distances_within(self.max_depth)?),
        }
    }

    /// The search tree: for each state, the one before it on a shortest path.
    pub fn tree(&self) -> Outcome<Tree<S::State, C>, S> {
        self.check(&[])?;
        match self.ask(|engine, query| engine.tree(query))? {
            Some(tree) => Ok(tree),
            None => tree::tree(self, self.distances_within(self.max_depth)?),
        }
    }

    /// Puts a question to the space's own kernels, if it has any.
    pub(crate) fn ask<A>(
        &self,
        question: impl FnOnce(&dyn Engine<S::State, C>, &Query<'_, S::State, C>) -> Answer<A>,
    ) -> Outcome<Option<A>, S> {
        self.kernel.engine.map_or(Ok(None), |engine| question(engine, &self.query()).map_err(Error::widen))
    }

    fn distances_within(&self, max_depth: C) -> Outcome<Distances<S::State, C>, S> {
        match self.ask(|engine, query| engine.distances(&Query { max_depth, ..*query }))? {
            Some(distances) => Ok(distances),
            None => QueueSearch::new(self, Side::Forward, &self.sources)?.within(max_depth).into_distances(),
        }
    }

    /// As [`path_to_nearest`](Self::path_to_nearest), but by A* if there is a heuristic.
    fn guided_path(&self, goals: &[S::State]) -> Found<S, C> {
        let Some(heuristic) = self.given_heuristic()?.filter(|_| !goals.is_empty()) else {
            return self.path_to_nearest(goals);
        };
        self.check(goals)?;
        if let [goal] = goals {
            return heuristic.find(self, &mut |state| state == goal);
        }
        let goals = Visited::of(goals.iter().cloned());
        heuristic.find(self, &mut |state| goals.id(state).is_some())
    }

    fn path_to_nearest(&self, goals: &[S::State]) -> Found<S, C> {
        self.check(goals)?;
        if self.sources.is_empty() || goals.is_empty() {
            return Ok(None);
        }
        if let Some(path) = self.ask(|engine, query| engine.path(query, goals))? {
            return Ok(path);
        }
        if self.can_go_backward() {
            return BothEnds::new(self, goals)?.into_path();
        }
        let walk = QueueSearch::new(self, Side::Forward, &self.sources)?;
        if let [goal] = goals {
            return walk.find(|state| state == goal);
        }
        let goals = Visited::of(goals.iter().cloned());
        walk.find(|state| goals.id(state).is_some())
    }

    fn path_graph(&self, goals: Vec<S::State>) -> Outcome<PathGraph<S::State, C>, S> {
        self.check(&goals)?;
        // From the goal's side a distance is a difference, which rounding would make inexact.
        if self.can_go_backward() && C::EXACT {
            let Some(met) = BothEnds::new(self, &goals)?.cover_shortest_paths()? else { return Ok(PathGraph::none()) };
            return PathGraph::trace(self, &goals, met.distance(), met.bytes(), |state| met.depth_on_path(state));
        }
        let Some(path) = self.path_to_nearest(&goals)? else { return Ok(PathGraph::none()) };
        let ball = self.distances_within(path.distance().with_slack())?;
        PathGraph::trace(self, &goals, path.distance(), ball.bytes(), |state| ball.get(state))
    }
}

//! Problems whose graph is never listed: its states are numbers, and a rule gives the moves.

use foldhash::HashMap;
use neobi::graph::{Direction, Graph};
use neobi::{Budget, Path, Search, from_fn};
use neobi_view::Scene;

use super::text;
use crate::problem::{Explanation, Solved};
use crate::scenes::graphs;

/// A search over numbers.
pub trait States: Sync {
    /// The start, and the goal if there is one.
    fn ends(&self) -> (i64, Option<i64>);

    /// The states one move away.
    fn next(&self, state: i64) -> Vec<i64>;

    fn name(&self, state: i64) -> String {
        state.to_string()
    }

    /// The states on a shortest route to the goal.
    fn route(&self, budget: &Budget) -> Solved<Option<Vec<i64>>> {
        let ((source, goal), space) = (self.ends(), from_fn(|&state: &i64| self.next(state)));
        Ok(Search::new(&space, [source]).budget(budget).find(|&state| Some(state) == goal)?.map(Path::into_states))
    }

    /// Every state that can be reached, the nearest first.
    fn reached(&self, budget: &Budget) -> Solved<Vec<i64>> {
        Ok(Search::new(&from_fn(|&state: &i64| self.next(state)), [self.ends().0]).budget(budget).order()?)
    }

    fn best_route(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(self.route(budget)?.map(|route| text::stops(route.into_iter().map(|state| self.name(state)))))
    }

    /// The search, on the graph of the states that can be reached.
    fn graph_scene(&self, budget: &Budget) -> Solved<Scene> {
        let (mut listed, goal) = (self.reached(budget)?, self.ends().1);
        let mut vertices: HashMap<i64, u32> = listed.iter().copied().zip(0..).collect();
        let leaving = |from: i64| self.next(from).into_iter().filter(move |&to| to != from).map(move |to| (from, to));
        let edges: Vec<_> =
            listed.iter().copied().flat_map(leaving).map(|(from, to)| (vertices[&from], vertices[&to])).collect();
        let goal = goal.map(|goal| {
            *vertices.entry(goal).or_insert_with(|| {
                listed.push(goal);
                listed.len() as u32 - 1
            })
        });
        let graph = Graph::from_edges(listed.len(), edges, Direction::Directed)?;
        graphs::named(graph, goal, &|vertex| self.name(listed[vertex as usize]), budget)
    }
}

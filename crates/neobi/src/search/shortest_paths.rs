//! Listing all shortest paths, by a depth-first walk of their [`PathGraph`].

use std::iter::FusedIterator;

use super::path_graph::PathGraph;
use super::{Cost, Path};

/// Every shortest path, one at a time. See [`Search::shortest_paths`](crate::Search::shortest_paths).
#[derive(Clone, Debug)]
pub struct ShortestPaths<T, C = u32> {
    graph: PathGraph<T, C>,
    sources_tried: usize,
    /// Each state of the path so far, with how many of its moves were tried.
    stack: Vec<(u32, usize)>,
    on_path: Vec<bool>,
    /// Whether a move of cost 0 leads to the state.
    is_entered_freely: Vec<bool>,
}

impl<T, C> ShortestPaths<T, C> {
    pub(super) fn new(mut graph: PathGraph<T, C>) -> Self {
        let on_path = vec![false; graph.states.len()];
        let mut is_entered_freely = on_path.clone();
        graph.free_moves.sort_unstable();
        graph.free_moves.iter().for_each(|&(_, to)| is_entered_freely[to as usize] = true);
        Self { graph, sources_tried: 0, stack: Vec::new(), on_path, is_entered_freely }
    }

    fn next_state(&mut self) -> Option<u32> {
        while let Some((from, tried)) = self.stack.last_mut() {
            let Some(&to) = self.graph.moves.row(*from).get(*tried) else {
                self.on_path[*from as usize] = false;
                self.stack.pop();
                continue;
            };
            *tried += 1;
            if !self.on_path[to as usize] && (!self.is_entered_freely[to as usize] || self.has_way_out(to)) {
                return Some(to);
            }
        }
        self.sources_tried += 1;
        self.graph.sources.get(self.sources_tried - 1).copied()
    }

    /// Whether a goal can be reached from `start` without crossing the path so far. Among cycles of cost 0, the walk
    /// could otherwise try exponentially many dead ends. After a move that costs more than 0, no state of the path can
    /// be reached again.
    fn has_way_out(&self, start: u32) -> bool {
        let mut seen = foldhash::HashSet::from_iter([start]);
        let mut stack = vec![start];
        while let Some(from) = stack.pop() {
            let row = self.graph.moves.row(from);
            let costs_something = |&to: &u32| self.graph.free_moves.binary_search(&(from, to)).is_err();
            if self.graph.is_goal[from as usize] || row.iter().any(costs_something) {
                return true;
            }
            stack.extend(row.iter().filter(|&&to| !self.on_path[to as usize] && seen.insert(to)));
        }
        false
    }
}

impl<T: Clone, C: Cost> Iterator for ShortestPaths<T, C> {
    type Item = Path<T, C>;

    fn next(&mut self) -> Option<Path<T, C>> {
        loop {
            let id = self.next_state()?;
            self.on_path[id as usize] = true;
            self.stack.push((id, 0));
            if self.graph.is_goal[id as usize] {
                let states = self.stack.iter().map(|&(id, _)| self.graph.states[id as usize].clone());
                return Some(Path::new(states.collect(), self.graph.distance));
            }
        }
    }
}

impl<T: Clone, C: Cost> FusedIterator for ShortestPaths<T, C> {}

//! Counting shortest paths, by adding up the ways into each state of their [`PathGraph`] in topological order.

use std::collections::VecDeque;
use std::fmt;

use num_bigint::BigUint;

use super::budget::STATES_PER_CHECK;
use super::path_graph::{IdLists, PathGraph};
use super::{Budget, Error, Progress, Task, dead_ends};

/// A number of paths, exact at any size. It displays in decimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PathCount(BigUint);

impl PathCount {
    /// The count, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl fmt::Display for PathCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub(super) fn count<T, C>(
    mut graph: PathGraph<T, C>,
    undirected: bool,
    budget: &Budget<'_>,
) -> Result<PathCount, Error> {
    match count_all(&graph, undirected, budget) {
        // Dead ends add no paths, so they are looked for only when a cycle may lie in one.
        Err(Error::ZeroCycle) => {
            graph.retain(&dead_ends::outside(&graph, budget)?);
            count_all(&graph, undirected, budget)
        }
        counted => counted,
    }
}

fn count_all<T, C>(graph: &PathGraph<T, C>, undirected: bool, budget: &Budget<'_>) -> Result<PathCount, Error> {
    let goals = (0..graph.states.len() as u32).filter(|&id| graph.is_goal[id as usize]);
    if !undirected || graph.free_moves.is_empty() {
        return count_acyclic(&graph.moves, graph.sources.iter().copied(), goals, budget);
    }
    // A tree of free edges has one way from any state to any other, so it counts as one state.
    let trees = free_trees(graph)?;
    let tree_of = |id: u32| trees[id as usize];
    let between = graph.moves.pairs().map(|(from, to)| (tree_of(from), tree_of(to))).filter(|(from, to)| from != to);
    let moves = IdLists::from_pairs(trees.len(), between);
    count_acyclic(&moves, graph.sources.iter().copied().map(tree_of), goals.map(tree_of), budget)
}

/// For each state, the root of the tree of free edges that it lies in.
fn free_trees<T, C>(graph: &PathGraph<T, C>) -> Result<Vec<u32>, Error> {
    fn root(parents: &mut [u32], mut id: u32) -> u32 {
        while parents[id as usize] != id {
            parents[id as usize] = parents[parents[id as usize] as usize];
            id = parents[id as usize];
        }
        id
    }
    let ids = 0..graph.states.len() as u32;
    let mut parents: Vec<u32> = ids.clone().collect();
    for &(from, to) in graph.free_moves.iter().filter(|(from, to)| from < to) {
        let (from, to) = (root(&mut parents, from), root(&mut parents, to));
        if from == to {
            return Err(Error::ZeroCycle);
        }
        parents[to as usize] = from;
    }
    Ok(ids.map(|id| root(&mut parents, id)).collect())
}

/// An id that is given twice as a source or goal counts twice.
fn count_acyclic(
    moves: &IdLists,
    sources: impl Iterator<Item = u32>,
    goals: impl Iterator<Item = u32>,
    budget: &Budget<'_>,
) -> Result<PathCount, Error> {
    let mut missing = vec![0_u32; moves.len()];
    moves.pairs().for_each(|(_, to)| missing[to as usize] += 1);
    let mut ends = foldhash::HashMap::<u32, u32>::default();
    goals.for_each(|goal| *ends.entry(goal).or_default() += 1);
    // Counts can be kilobytes long, so only those of the states in progress are kept.
    let mut ways = foldhash::HashMap::<u32, BigUint>::default();
    let mut ready = VecDeque::new();
    for source in sources {
        if !ways.contains_key(&source) && missing[source as usize] == 0 {
            ready.push_back(source);
        }
        *ways.entry(source).or_default() += 1_u32;
    }

    let (mut total, mut counted) = (BigUint::ZERO, 0_usize);
    while let Some(from) = ready.pop_front() {
        let here = ways.remove(&from).expect("a ready state has a count");
        counted += 1;
        if counted.is_multiple_of(STATES_PER_CHECK) {
            let bytes = moves.bytes() + ways.len() * (here.bits() / 8) as usize;
            budget.check(Progress::new(0, counted as u64, bytes).during(Task::CountingPaths))?;
        }
        if let Some(&times) = ends.get(&from) {
            total += &here * times;
        }
        for &to in moves.row(from) {
            *ways.entry(to).or_default() += &here;
            missing[to as usize] -= 1;
            if missing[to as usize] == 0 {
                ready.push_back(to);
            }
        }
    }
    if ways.is_empty() { Ok(PathCount(total)) } else { Err(Error::ZeroCycle) }
}

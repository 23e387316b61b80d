//! Finding the states of [`PathGraph`] that lie in a dead end of cost 0.
//!
//! Moves of cost 0 can lead out of a dead end again, but only through the state by which it was entered, and no path
//! repeats a state. Ignore directions, and join a new vertex S to the sources, a new vertex T to the goals, and S to T.
//! The states outside dead ends are then the biconnected component of that last edge, which a depth-first search from T
//! finds by low points (Hopcroft and Tarjan 1973).

use super::budget::STATES_PER_CHECK;
use super::path_graph::{IdLists, PathGraph};
use super::{Budget, Limit, Progress, Task};

/// The depth-first numbers of S and T. The states follow them.
const S: u32 = 0;
const T: u32 = 1;

/// For each state, whether it lies outside every dead end.
pub(super) fn outside<State, C>(graph: &PathGraph<State, C>, budget: &Budget<'_>) -> Result<Vec<bool>, Limit> {
    let len = graph.states.len();
    let bytes = 3 * graph.moves.bytes() + len * (size_of::<(u32, u32)>() + size_of::<(u32, usize)>() + 9);
    budget.limits().check_memory(bytes)?;
    let neighbours = IdLists::from_pairs(len, graph.moves.pairs().flat_map(|(from, to)| [(from, to), (to, from)]));
    let mut low: Vec<u32> = graph.is_goal.iter().map(|&is_goal| if is_goal { T } else { u32::MAX }).collect();
    graph.sources.iter().for_each(|&source| low[source as usize] = S);

    // `visits` has each state with its parent's number, in the order of their own numbers.
    let (mut numbers, mut visits, mut stack) = (vec![S; len], Vec::new(), Vec::<(u32, usize)>::new());
    let mut goals = (0..len as u32).filter(|&id| graph.is_goal[id as usize]);
    loop {
        let (parent, next) = match stack.last_mut() {
            None => (None, goals.next()),
            Some((id, tried)) => {
                *tried += 1;
                (Some(*id as usize), neighbours.row(*id).get(*tried - 1).copied())
            }
        };
        match (parent, next) {
            (_, Some(next)) if numbers[next as usize] == S => {
                visits.push((next, parent.map_or(T, |parent| numbers[parent])));
                numbers[next as usize] = T + visits.len() as u32;
                stack.push((next, 0));
                if visits.len().is_multiple_of(STATES_PER_CHECK) {
                    budget.check(Progress::new(0, visits.len() as u64, bytes).during(Task::CountingPaths))?;
                }
            }
            (Some(id), Some(next)) => low[id] = low[id].min(numbers[next as usize]),
            (Some(id), None) => {
                stack.pop();
                if let Some(&(parent, _)) = stack.last() {
                    low[parent as usize] = low[parent as usize].min(low[id]);
                }
            }
            (None, Some(_)) => {}
            (None, None) => break,
        }
    }

    let mut is_outside = vec![false; len];
    for &(id, parent) in &visits {
        let is_parent_outside = parent == T || is_outside[visits[(parent - T - 1) as usize].0 as usize];
        is_outside[id as usize] = is_parent_outside && low[id as usize] < parent;
    }
    Ok(is_outside)
}

//! The graph of all moves that lie on a shortest path.
//!
//! It follows tight moves from the sources (see [`tree`](super::tree)), then drops those that lead to no goal. It has a
//! cycle only where a cycle costs 0.

use super::budget::STATES_PER_CHECK;
use super::moves::Side;
use super::space::Outcome;
use super::visited::Visited;
use super::{Cost, Progress, Search, Space};

#[derive(Clone, Debug)]
pub(super) struct PathGraph<T, C> {
    pub(super) distance: C,
    pub(super) states: Vec<T>,
    pub(super) sources: Vec<u32>,
    pub(super) is_goal: Vec<bool>,
    pub(super) moves: IdLists,
    /// The moves that cost 0, or so little that there and back is a tie. They are in `moves` too.
    pub(super) free_moves: Vec<(u32, u32)>,
}

/// A list of ids for each id.
#[derive(Clone, Debug)]
pub(super) struct IdLists {
    starts: Vec<usize>,
    targets: Vec<u32>,
}

impl<T: Clone + Eq + std::hash::Hash, C: Cost> PathGraph<T, C> {
    pub(super) fn none() -> Self {
        let moves = IdLists::from_pairs(0, std::iter::empty());
        Self {
            distance: C::ZERO,
            states: Vec::new(),
            sources: Vec::new(),
            is_goal: Vec::new(),
            moves,
            free_moves: Vec::new(),
        }
    }

    /// `depth_of` must be right for the states on shortest paths, and may say anything of others. It holds `held` bytes.
    pub(super) fn trace<S: Space<State = T>>(
        search: &Search<'_, S, C>,
        goals: &[T],
        distance: C,
        held: usize,
        depth_of: impl Fn(&T) -> Option<C>,
    ) -> Outcome<Self, S> {
        let merges = search.kernel.engine.is_some_and(|engine| engine.merges_parallel_moves());
        let mut visited = Visited::new(search.layout(), search.space.heap_bytes());
        for source in search.sources.iter().filter(|source| depth_of(source) == Some(C::ZERO)) {
            visited.insert(source.clone());
        }
        let sources: Vec<u32> = (0..visited.len() as u32).collect();
        let mut moves = IdLists { starts: vec![0], targets: Vec::new() };
        let (mut free_moves, mut row) = (Vec::new(), Vec::new());
        while let Some(state) = visited.states().get(moves.len()).cloned() {
            let from = moves.len() as u32;
            let here = depth_of(&state).expect("only states with a depth are traced");
            if moves.len().is_multiple_of(STATES_PER_CHECK) {
                // Dropping dead ends holds the moves twice.
                let bytes = held + visited.bytes_after(STATES_PER_CHECK) + 2 * moves.bytes();
                search.budget.check(Progress::new(here.whole_steps(), from.into(), bytes))?;
            }
            search.moves(Side::Forward, &state, |next, cost| {
                let sum = here.plus(cost);
                let is_tight = |there: C| sum <= there.with_slack() && there <= sum.with_slack();
                if sum <= distance.with_slack() && next != state && depth_of(&next).is_some_and(is_tight) {
                    row.push((visited.insert(next).0, sum.plus(cost) <= here.with_slack()));
                }
            })?;
            if merges {
                row.sort_unstable();
                row.dedup_by_key(|&mut (to, _)| to);
            }
            free_moves.extend(row.iter().filter(|&&(_, is_free)| is_free).map(|&(to, _)| (from, to)));
            moves.targets.extend(row.drain(..).map(|(to, _)| to));
            moves.starts.push(moves.targets.len());
        }

        let mut is_goal = vec![false; visited.len()];
        for id in goals.iter().filter_map(|goal| visited.id(goal)) {
            is_goal[id as usize] = true;
        }
        let useful = moves.leading_to(&is_goal);
        let mut graph = Self { distance, states: visited.into_states(), sources, is_goal, moves, free_moves };
        graph.retain(&useful);
        Ok(graph)
    }
}

impl<T, C> PathGraph<T, C> {
    /// Drops the sources and the moves of every state that is not marked.
    pub(super) fn retain(&mut self, is_kept: &[bool]) {
        let keep = |from: u32, to: u32| is_kept[from as usize] && is_kept[to as usize];
        self.moves.retain(keep);
        self.sources.retain(|&source| is_kept[source as usize]);
        self.free_moves.retain(|&(from, to)| keep(from, to));
    }
}

impl IdLists {
    pub(super) fn from_pairs(len: usize, pairs: impl Iterator<Item = (u32, u32)> + Clone) -> Self {
        // Each row's start serves as its cursor one place to the right, and so ends up as the next row's start.
        let mut starts = vec![0; len + 2];
        pairs.clone().for_each(|(from, _)| starts[from as usize + 2] += 1);
        (1..starts.len()).for_each(|row| starts[row] += starts[row - 1]);
        let mut targets = vec![0; starts[len + 1]];
        for (from, to) in pairs {
            targets[starts[from as usize + 1]] = to;
            starts[from as usize + 1] += 1;
        }
        starts.pop();
        Self { starts, targets }
    }

    pub(super) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn row(&self, id: u32) -> &[u32] {
        &self.targets[self.starts[id as usize]..self.starts[id as usize + 1]]
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = (u32, u32)> + Clone {
        (0..self.len() as u32).flat_map(|from| self.row(from).iter().map(move |&to| (from, to)))
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.starts[..]) + size_of_val(&self.targets[..])
    }

    /// Which ids can reach a marked one.
    fn leading_to(&self, marked: &[bool]) -> Vec<bool> {
        let reversed = Self::from_pairs(self.len(), self.pairs().map(|(from, to)| (to, from)));
        let mut leads = marked.to_vec();
        let mut stack: Vec<u32> = (0..self.len() as u32).filter(|&id| marked[id as usize]).collect();
        while let Some(id) = stack.pop() {
            stack.extend(reversed.row(id).iter().filter(|&&from| !std::mem::replace(&mut leads[from as usize], true)));
        }
        leads
    }

    fn retain(&mut self, keep: impl Fn(u32, u32) -> bool) {
        let mut kept = 0;
        for row in 0..self.len() {
            for place in std::mem::replace(&mut self.starts[row], kept)..self.starts[row + 1] {
                self.targets[kept] = self.targets[place];
                kept += usize::from(keep(row as u32, self.targets[place]));
            }
        }
        self.targets.truncate(kept);
        *self.starts.last_mut().expect("there is an end") = kept;
    }
}

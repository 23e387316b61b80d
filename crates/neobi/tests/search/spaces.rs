use std::collections::HashMap;
use std::convert::Infallible;
use std::ops::Range;

use fastrand::Rng;
use neobi::{Cost, Event, Ranked, Reversible, Search, Space, Weighted};

/// A small multigraph that has no kernels of its own.
pub struct Net {
    pub moves: Vec<Vec<(usize, u64)>>,
    pub undirected: bool,
}

impl Net {
    pub fn new(states: usize, edges: &[(usize, usize, u64)], undirected: bool) -> Self {
        let mut moves = vec![Vec::new(); states];
        for &(from, to, cost) in edges {
            moves[from].push((to, cost));
            if undirected && from != to {
                moves[to].push((from, cost));
            }
        }
        Self { moves, undirected }
    }

    pub fn random(rng: &mut Rng, states: Range<usize>, costs: &[u64]) -> Self {
        let states = rng.usize(states);
        let edge = |rng: &mut Rng| (rng.usize(..states), rng.usize(..states), costs[rng.usize(..costs.len())]);
        let edges: Vec<_> = (0..rng.usize(..=3 * states)).map(|_| edge(rng)).collect();
        Self::new(states, &edges, rng.bool())
    }

    pub fn some_states(&self, rng: &mut Rng) -> Vec<usize> {
        (0..rng.usize(1..4)).map(|_| rng.usize(..self.moves.len())).collect()
    }

    /// A search with every promise that is true of this net.
    pub fn promised(&self, sources: &[usize]) -> Search<'_, Self> {
        let search = Search::new(self, sources.to_vec());
        if self.undirected { search.undirected() } else { search.reversible() }
    }

    pub fn cheapest(&self, from: usize, to: usize) -> u64 {
        self.moves[from].iter().filter(|&&(next, _)| next == to).map(|&(_, cost)| cost).min().expect("a real move")
    }
}

impl Space for Net {
    type State = usize;
    type Error = Infallible;

    fn successors(&self, &state: &usize, emit: impl FnMut(usize)) -> Result<(), Infallible> {
        self.moves[state].iter().map(|&(next, _)| next).for_each(emit);
        Ok(())
    }
}

impl Weighted<u64> for Net {
    fn weighted_successors(&self, &state: &usize, mut emit: impl FnMut(usize, u64)) -> Result<(), Infallible> {
        self.moves[state].iter().for_each(|&(next, cost)| emit(next, cost));
        Ok(())
    }
}

impl Weighted<f64> for Net {
    fn weighted_successors(&self, &state: &usize, mut emit: impl FnMut(usize, f64)) -> Result<(), Infallible> {
        self.moves[state].iter().for_each(|&(next, cost)| emit(next, cost as f64 / 10.0));
        Ok(())
    }
}

impl Reversible for Net {
    fn predecessors(&self, &state: &usize, mut emit: impl FnMut(usize)) -> Result<(), Infallible> {
        for (from, moves) in self.moves.iter().enumerate() {
            moves.iter().filter(|&&(to, _)| to == state).for_each(|_| emit(from));
        }
        Ok(())
    }
}

/// Numbers modulo `size`, scattered by affine moves: wide layers without any storage.
pub struct Scatter {
    pub size: u64,
    pub undirected: bool,
}

impl Space for Scatter {
    type State = u64;
    type Error = Infallible;

    fn successors(&self, &x: &u64, mut emit: impl FnMut(u64)) -> Result<(), Infallible> {
        let n = self.size;
        [(x + 1) % n, x * 2 % n, (n - x + 77) % n].into_iter().for_each(&mut emit);
        if self.undirected {
            assert!(n % 2 == 1);
            [(x + n - 1) % n, (x + x % 2 * n) / 2].into_iter().for_each(emit);
        }
        Ok(())
    }
}

impl Ranked for Scatter {
    fn rank_count(&self) -> u64 {
        self.size
    }

    fn rank(&self, &x: &u64) -> u64 {
        x
    }

    fn unrank(&self, rank: u64) -> u64 {
        assert!(rank < self.size);
        rank
    }

    fn ranks_have_no_gaps(&self) -> bool {
        true
    }
}

/// The plain search's states with their depths, in the order of expansion.
pub fn plain<S: Space<Error = Infallible>, C: Cost>(search: Search<'_, S, C>) -> Vec<(S::State, C)> {
    let expanded = |event: Result<_, _>| match event.unwrap() {
        Event::Expand { state, depth, .. } => Some((state, depth)),
        _ => None,
    };
    search.steps().unwrap().filter_map(expanded).collect()
}

pub fn plain_depths<S: Space<Error = Infallible>, C: Cost>(search: Search<'_, S, C>) -> HashMap<S::State, C> {
    plain(search).into_iter().collect()
}

pub const COST_SETS: [&[u64]; 4] = [&[1], &[0, 1], &[0, 1, 2, 7], &[3, 4, 5, 100]];

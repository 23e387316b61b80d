//! Random graphs of several shapes, views of them, and the plain search that judges the kernels.

use std::cell::RefCell;
use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fastrand::Rng;
use neobi::graph::{Direction, Graph};
use neobi::{Budget, Cost, Error, Event, Limit, Path, Search, Stopped, Weighted};

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// Few layers, which are pushed and then pulled.
    Even,
    /// Hubs, leaves and isolated vertices.
    Skewed,
    /// Many small components.
    Scattered,
    /// Many thin layers, and every row in its head.
    Lattice,
    /// Two dense clusters at the ends of a long path: wide layers, thin ones, then wide again.
    Dumbbell,
    Tree,
}

pub const SHAPES: [Shape; 6] =
    [Shape::Even, Shape::Skewed, Shape::Scattered, Shape::Lattice, Shape::Dumbbell, Shape::Tree];

/// Edges on `vertices` vertices, at least one. Loops and parallel edges occur.
pub fn edges(shape: Shape, vertices: u32, rng: &mut Rng) -> Vec<(u32, u32)> {
    let side = vertices.isqrt();
    let third = vertices.div_ceil(3);
    match shape {
        Shape::Even => (0..6 * vertices).map(|_| (rng.u32(..vertices), rng.u32(..vertices))).collect(),
        Shape::Skewed => {
            let mut end = || (rng.f64().powi(5) * f64::from(vertices)) as u32;
            (0..4 * vertices).map(|_| (end(), end())).collect()
        }
        Shape::Scattered => (0..2 * vertices / 3).map(|_| (rng.u32(..vertices), rng.u32(..vertices))).collect(),
        Shape::Lattice => (0..vertices)
            .flat_map(|vertex| [(vertex, vertex + 1), (vertex, vertex + side)])
            .filter(|&(_, to)| to < vertices && rng.u8(..10) < 8)
            .collect(),
        Shape::Dumbbell => (0..8 * third)
            .map(|_| (rng.u32(..third), rng.u32(..third)))
            .flat_map(|(from, to)| [(from, to), (vertices - 1 - from, vertices - 1 - to)])
            .chain((third..=vertices - third).map(|vertex| (vertex - 1, vertex)))
            .collect(),
        Shape::Tree => (1..vertices).map(|vertex| (rng.u32(..vertex), vertex)).collect(),
    }
}

pub struct Sample {
    pub shape: Shape,
    pub vertices: u32,
    pub edges: Vec<(u32, u32)>,
    pub direction: Direction,
    pub avoided: Vec<u32>,
    pub is_reversed: bool,
    pub rng: Rng,
}

impl Sample {
    /// Consecutive seeds go through every shape, undirected and then directed. Half the samples avoid some vertices.
    pub fn new(seed: u64, vertices: u32) -> Self {
        let mut rng = Rng::with_seed(seed);
        let shape = SHAPES[seed as usize % SHAPES.len()];
        let direction = [Direction::Undirected, Direction::Directed][seed as usize / SHAPES.len() % 2];
        let edges = edges(shape, vertices, &mut rng);
        let avoided =
            if rng.bool() { (0..vertices.isqrt() / 2).map(|_| rng.u32(..vertices)).collect() } else { Vec::new() };
        Self { shape, vertices, edges, direction, avoided, is_reversed: rng.u8(..4) == 0, rng }
    }

    pub fn small(seed: u64) -> Self {
        Self::new(seed, Rng::with_seed(!seed).u32(1..70))
    }

    pub fn graph(&self) -> Graph {
        self.view(Graph::from_edges(self.vertices as usize, self.edges.iter().copied(), self.direction).unwrap())
    }

    pub fn weighted_graph<W: neobi::graph::Weight>(&mut self, mut weight: impl FnMut(&mut Rng) -> W) -> Graph {
        let edges = self.edges.iter().map(|&(from, to)| (from, to, weight(&mut self.rng)));
        let graph = Graph::from_weighted_edges(self.vertices as usize, edges, self.direction).unwrap();
        self.view(graph)
    }

    fn view(&self, graph: Graph) -> Graph {
        let graph = if self.is_reversed { graph.reversed() } else { graph };
        if self.avoided.is_empty() { graph } else { graph.avoiding(self.avoided.iter().copied()).unwrap() }
    }

    pub fn present(&self) -> impl Iterator<Item = u32> {
        (0..self.vertices).filter(|vertex| !self.avoided.contains(vertex))
    }

    /// At most `most` vertices that are not avoided. They may repeat.
    pub fn ends(&mut self, most: usize) -> Vec<u32> {
        let count = self.rng.usize(1..=most);
        (0..count).map(|_| self.rng.u32(..self.vertices)).filter(|vertex| !self.avoided.contains(vertex)).collect()
    }
}

/// An undirected ring, with the `weight` of the edge after each vertex.
pub fn ring(vertices: u32, weight: impl Fn(u32) -> u64) -> Graph {
    let edges = (0..vertices).map(|vertex| (vertex, (vertex + 1) % vertices, weight(vertex)));
    Graph::from_weighted_edges(vertices as usize, edges, Direction::Undirected).unwrap()
}

/// A budget for each limit, which that limit ends at once.
pub fn tight_budgets() -> [(Budget<'static>, Limit); 4] {
    static CANCELLED: AtomicBool = AtomicBool::new(true);
    [
        (Budget::new().max_states(3), Limit::States),
        (Budget::new().memory_limit(8), Limit::Memory),
        (Budget::new().time_limit(Duration::ZERO), Limit::Time),
        (Budget::new().cancel_on(&CANCELLED), Limit::Cancelled),
    ]
}

#[track_caller]
pub fn stop<A>(outcome: Result<A, Error>) -> Stopped {
    match outcome {
        Err(Error::Stopped(stopped)) => stopped,
        Err(other) => panic!("{other}"),
        Ok(_) => panic!("the budget was ignored"),
    }
}

/// Asserts that `path` follows edges from a source to a goal, repeats no vertex, and has the sum of their weights.
#[track_caller]
pub fn check_path<C>(graph: &Graph, sources: &[u32], goals: &[u32], path: &Path<u32, C>)
where
    C: Cost + std::iter::Sum,
    Graph: Weighted<C, State = u32, Error = Infallible>,
{
    let states = path.states();
    assert!(sources.contains(&states[0]) && goals.contains(&states[states.len() - 1]), "{path:?}");
    assert_eq!(states.iter().collect::<HashSet<_>>().len(), states.len(), "{path:?}");
    let lightest = |step: &[u32]| {
        let mut weights = Vec::new();
        let Ok(()) = graph.weighted_successors(&step[0], |to, cost| weights.extend((to == step[1]).then_some(cost)));
        weights.into_iter().reduce(|a, b| if b < a { b } else { a }).expect("the path follows edges")
    };
    assert_eq!(states.windows(2).map(lightest).sum::<C>(), path.distance(), "{path:?}");
}

/// Every vertex's distance according to `steps()`.
pub fn plain_distances<C: Cost>(graph: &Graph, search: Search<'_, Graph, C>) -> Vec<C> {
    let mut distances = vec![C::UNREACHED; graph.vertex_count()];
    for event in search.steps().unwrap() {
        if let Event::Expand { state, depth, .. } = event.unwrap() {
            distances[state as usize] = depth;
        }
    }
    distances
}

/// The words of the kernels that `work` has run, with the budget that it is given.
pub fn kernels_of(threads: usize, work: impl FnOnce(&Budget<'_>)) -> String {
    let words = RefCell::new(String::new());
    work(&Budget::new().threads(threads).on_kernel(|kernel| words.borrow_mut().push_str(&kernel.to_string())));
    words.into_inner()
}

/// Equal but for rounding.
#[track_caller]
pub fn assert_close(found: &[f64], expected: &[f64], seed: u64) {
    assert_eq!(found.len(), expected.len(), "seed {seed}");
    for (at, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert!(
            found == expected || (found - expected).abs() <= 1e-11 * expected,
            "seed {seed}, {at}: {found} {expected}"
        );
    }
}

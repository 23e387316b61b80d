//! The graphs that the benchmarks run on. A generator gives the same graph for the same arguments.

use fastrand::Rng;

/// The heaviest weight that [`Edges::weights`] draws.
pub const MAX_WEIGHT: u32 = 1000;

/// An undirected graph as a list of edges. Loops and parallel edges stay as they were drawn.
pub struct Edges {
    /// The vertices are `0..vertices`; some may have no edge.
    pub vertices: usize,
    /// The two ends of each edge.
    pub ends: Vec<(u32, u32)>,
}

impl Edges {
    /// A weight from 1 to [`MAX_WEIGHT`] for each edge.
    pub fn weights(&self) -> Vec<u32> {
        let mut rng = Rng::with_seed(4);
        self.ends.iter().map(|_| rng.u32(1..=MAX_WEIGHT)).collect()
    }

    /// The same graph with its vertices renamed at random, so that ids say nothing of structure.
    pub fn shuffled(mut self) -> Self {
        let mut names: Vec<u32> = (0..self.vertices as u32).collect();
        Rng::with_seed(5).shuffle(&mut names);
        for (from, to) in &mut self.ends {
            (*from, *to) = (names[*from as usize], names[*to as usize]);
        }
        self
    }
}

/// Graph500's Kronecker graph: `2^scale` vertices with shuffled ids, and `degree` edges for each.
///
/// An edge descends `scale` times into a quarter of the adjacency matrix, with odds of 57, 19, 19 and 5 in 100.
pub fn kronecker(scale: u32, degree: usize) -> Edges {
    const fn share(percent: u64) -> u64 {
        (percent << 16) / 100
    }
    let mut rng = Rng::with_seed(1);
    let mut edge = || {
        let (mut from, mut to, mut draws) = (0, 0, 0);
        for level in 0..scale {
            draws = if level % 4 == 0 { rng.u64(..) } else { draws >> 16 };
            let draw = draws & 0xffff;
            let quarter = u32::from(draw >= share(57)) + u32::from(draw >= share(76)) + u32::from(draw >= share(95));
            (from, to) = (from << 1 | quarter >> 1, to << 1 | quarter & 1);
        }
        (from, to)
    };
    Edges { vertices: 1 << scale, ends: (0..degree << scale).map(|_| edge()).collect() }.shuffled()
}

/// `2^scale` vertices, and `degree` edges for each, both of whose ends are drawn evenly.
pub fn uniform(scale: u32, degree: usize) -> Edges {
    let mut rng = Rng::with_seed(2);
    let ends = (0..degree << scale).map(|_| (rng.u32(..1 << scale), rng.u32(..1 << scale))).collect();
    Edges { vertices: 1 << scale, ends }
}

/// A square lattice numbered row by row, less 30% of its edges: sparse and wide, like a road map.
pub fn lattice(side: u32) -> Edges {
    let mut rng = Rng::with_seed(3);
    let mut ends = Vec::new();
    for vertex in 0..side * side {
        if vertex % side + 1 < side && rng.u32(..10) >= 3 {
            ends.push((vertex, vertex + 1));
        }
        if vertex / side + 1 < side && rng.u32(..10) >= 3 {
            ends.push((vertex, vertex + side));
        }
    }
    Edges { vertices: (side * side) as usize, ends }
}

/// The vertices in a line, from 0 up.
pub fn path(vertices: u32) -> Edges {
    Edges { vertices: vertices as usize, ends: (1..vertices).map(|vertex| (vertex - 1, vertex)).collect() }
}

/// Vertex 0 joined to every other.
pub fn star(vertices: u32) -> Edges {
    Edges { vertices: vertices as usize, ends: (1..vertices).map(|vertex| (0, vertex)).collect() }
}

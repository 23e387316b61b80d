//! Spaces to search.

use std::convert::Infallible;

use neobi::disk::Packable;
use neobi::{Space, Weighted};

/// A random graph, whose vertices pack into `width` scattered bytes.
pub struct Scattered {
    rows: Vec<Vec<u32>>,
    width: usize,
    seed: u64,
}

impl Scattered {
    pub fn new(seed: u64, vertices: u32, edges: usize, undirected: bool, width: usize) -> Self {
        let (mut rng, mut rows) = (fastrand::Rng::with_seed(seed), vec![Vec::new(); vertices as usize]);
        for _ in 0..edges {
            let (from, to) = (rng.u32(..vertices), rng.u32(..vertices));
            rows[from as usize].push(to);
            if undirected {
                rows[to as usize].push(from);
            }
        }
        Self { rows, width, seed }
    }

    /// One-way moves round a ring: as many layers as states.
    pub fn ring(vertices: u32) -> Self {
        Self {
            rows: (0..vertices).map(|vertex| vec![(vertex + 1) % vertices, vertex / 2]).collect(),
            width: 4,
            seed: 0,
        }
    }

    fn places(&self) -> impl Iterator<Item = usize> {
        let count = self.width.min(4);
        (0..count).map(move |byte| byte * (self.width - 1) / (count - 1).max(1))
    }
}

impl Space for Scattered {
    type State = u32;
    type Error = Infallible;

    fn successors(&self, &vertex: &u32, emit: impl FnMut(u32)) -> Result<(), Infallible> {
        self.rows[vertex as usize].iter().copied().for_each(emit);
        Ok(())
    }
}

impl Weighted<u32> for Scattered {
    fn weighted_successors(&self, vertex: &u32, mut emit: impl FnMut(u32, u32)) -> Result<(), Infallible> {
        self.successors(vertex, |next| emit(next, 2))
    }
}

impl Packable for Scattered {
    fn identity(&self) -> String {
        format!("graph {}", self.seed)
    }

    fn packed_bytes(&self) -> usize {
        self.width
    }

    fn pack(&self, vertex: &u32, bytes: &mut [u8]) {
        assert!(bytes.len() == self.width && bytes.iter().all(|&byte| byte == 0));
        self.places().zip(vertex.to_be_bytes().iter().rev()).for_each(|(place, byte)| bytes[place] = byte ^ 0xff);
    }

    fn unpack(&self, bytes: &[u8]) -> u32 {
        self.places().enumerate().map(|(byte, place)| u32::from(bytes[place] ^ 0xff) << (8 * byte)).sum()
    }
}

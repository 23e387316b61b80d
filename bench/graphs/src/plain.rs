//! The baselines: compressed rows, and the textbook searches over them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use bench_graphs::Edges;

pub const UNREACHED: u32 = u32::MAX;

/// Each edge in both directions.
pub struct Rows {
    pub offsets: Vec<u32>,
    pub targets: Vec<u32>,
    /// Empty, or one for each target.
    pub weights: Vec<u32>,
}

impl Rows {
    /// A counting sort. `weights` may be empty.
    pub fn new(edges: &Edges, weights: &[u32]) -> Self {
        let mut offsets = vec![0; edges.vertices + 1];
        for &(from, to) in &edges.ends {
            offsets[from as usize + 1] += 1;
            offsets[to as usize + 1] += 1;
        }
        (1..offsets.len()).for_each(|vertex| offsets[vertex] += offsets[vertex - 1]);
        let mut cursors = offsets.clone();
        let mut rows = Self { offsets, targets: vec![0; 2 * edges.ends.len()], weights: vec![0; 2 * weights.len()] };
        for (edge, &(from, to)) in edges.ends.iter().enumerate() {
            for (source, target) in [(from, to), (to, from)] {
                let arc = cursors[source as usize] as usize;
                cursors[source as usize] += 1;
                rows.targets[arc] = target;
                if let Some(&weight) = weights.get(edge) {
                    rows.weights[arc] = weight;
                }
            }
        }
        rows
    }

    pub fn vertices(&self) -> Range<u32> {
        0..self.offsets.len() as u32 - 1
    }

    fn span(&self, vertex: u32) -> Range<usize> {
        self.offsets[vertex as usize] as usize..self.offsets[vertex as usize + 1] as usize
    }

    pub fn row(&self, vertex: u32) -> &[u32] {
        &self.targets[self.span(vertex)]
    }

    pub fn arcs(&self, vertex: u32) -> impl Iterator<Item = (u32, u32)> + use<'_> {
        self.row(vertex).iter().copied().zip(self.weights[self.span(vertex)].iter().copied())
    }

    pub fn unreached(&self) -> Vec<u32> {
        vec![UNREACHED; self.vertices().len()]
    }

    pub fn distances(&self, source: u32) -> Vec<u32> {
        let (mut distances, mut queue) = (self.unreached(), Vec::with_capacity(self.vertices().len()));
        self.flood(source, 0, &mut distances, &mut queue, |depth| depth + 1);
        distances
    }

    /// Stops at `goal`, and leaves `distances` all unreached again.
    pub fn distance_to(&self, source: u32, goal: u32, distances: &mut [u32], queue: &mut Vec<u32>) -> u32 {
        queue.clear();
        queue.push(source);
        distances[source as usize] = 0;
        let mut at = 0;
        while distances[goal as usize] == UNREACHED && at < queue.len() {
            self.expand(queue[at], distances[queue[at] as usize] + 1, distances, queue);
            at += 1;
        }
        let distance = distances[goal as usize];
        queue.iter().for_each(|&vertex| distances[vertex as usize] = UNREACHED);
        distance
    }

    /// Each vertex's component, named by its least vertex.
    pub fn components(&self) -> Vec<u32> {
        let (mut labels, mut queue) = (self.unreached(), Vec::with_capacity(self.vertices().len()));
        for vertex in self.vertices() {
            if labels[vertex as usize] == UNREACHED {
                self.flood(vertex, vertex, &mut labels, &mut queue, |label| label);
            }
        }
        labels
    }

    /// The plain queue. A vertex's mark is `next` of the mark of the vertex that finds it.
    fn flood(&self, source: u32, mark: u32, marks: &mut [u32], queue: &mut Vec<u32>, next: impl Fn(u32) -> u32) {
        queue.clear();
        queue.push(source);
        marks[source as usize] = mark;
        let mut at = 0;
        while let Some(&vertex) = queue.get(at) {
            self.expand(vertex, next(marks[vertex as usize]), marks, queue);
            at += 1;
        }
    }

    #[inline]
    fn expand(&self, vertex: u32, mark: u32, marks: &mut [u32], queue: &mut Vec<u32>) {
        for &neighbour in self.row(vertex) {
            if marks[neighbour as usize] == UNREACHED {
                marks[neighbour as usize] = mark;
                queue.push(neighbour);
            }
        }
    }

    pub fn dijkstra(&self, source: u32) -> Vec<u32> {
        let mut distances = self.unreached();
        distances[source as usize] = 0;
        let mut heap = BinaryHeap::from([Reverse(u64::from(source))]);
        while let Some(Reverse(entry)) = heap.pop() {
            let (distance, vertex) = ((entry >> 32) as u32, entry as u32);
            if distance > distances[vertex as usize] {
                continue;
            }
            for (next, weight) in self.arcs(vertex) {
                if distance + weight < distances[next as usize] {
                    distances[next as usize] = distance + weight;
                    heap.push(Reverse(u64::from(distance + weight) << 32 | u64::from(next)));
                }
            }
        }
        distances
    }
}

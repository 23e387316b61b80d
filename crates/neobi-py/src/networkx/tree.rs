//! The tree of a plain queue, or of Dijkstra's method with ties going to the earlier in the heap.
//!
//! These orders are visible in networkx's results, so the library's kernels, which are free to choose, cannot give them.
//!
//! Invariant: `entries` are the nodes whose distance is final, in the order in which it became so. `places` is
//! `UNSEEN` for every node but those and the ones in `heap`, so a search costs only what it touches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use pyo3::prelude::*;

use super::length::Length;
use super::rows::{Rows, Side};

const UNSEEN: u32 = u32::MAX;
const WAITING: u32 = u32::MAX - 1;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub node: u32,
    /// The place of the entry before it on its path. A source has none.
    pub parent: Option<u32>,
    pub length: Length,
}

#[derive(Default)]
pub struct Tree {
    pub entries: Vec<Entry>,
    /// The entries of the queue's last layer.
    pub layer: Range<usize>,
    /// For each node, its place in `entries`, or `WAITING` or `UNSEEN`.
    places: Vec<u32>,
    /// For each node that has been in the heap, its best entry so far.
    best: Vec<Entry>,
    /// A length's bits, which order as it does, the count of earlier pushes, and the node.
    heap: BinaryHeap<Reverse<(u64, u32, u32)>>,
    pushes: u32,
}

impl Tree {
    /// Forgets the last search. With weights the sources wait in the heap, and without they are the first layer.
    pub fn start(&mut self, sources: &[u32], has_weights: bool) {
        let waiting = self.heap.drain().map(|Reverse((_, _, node))| node);
        self.entries
            .drain(..)
            .map(|entry| entry.node)
            .chain(waiting)
            .for_each(|node| self.places[node as usize] = UNSEEN);
        self.pushes = 0;
        for &node in sources {
            self.grow_to(node as usize + 1);
            let entry = Entry { node, ..Entry::default() };
            match self.places[node as usize] {
                UNSEEN if has_weights => self.push(entry),
                UNSEEN => self.add(entry),
                _ => {}
            }
        }
        self.layer = 0..self.entries.len();
    }

    /// The place of a node whose distance is final.
    pub fn place(&self, node: u32) -> Option<usize> {
        self.places.get(node as usize).filter(|&&place| place < WAITING).map(|&place| place as usize)
    }

    /// The best entry so far of a node that Dijkstra's method has met.
    pub fn best(&self, node: u32) -> Option<Entry> {
        self.places.get(node as usize).filter(|&&place| place != UNSEEN).map(|_| self.best[node as usize])
    }

    /// The nodes from `entry` back to its source.
    pub fn way_back(&self, entry: Entry) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(entry), |entry| entry.parent.map(|place| self.entries[place as usize]))
            .map(|entry| entry.node)
    }

    /// Makes the next layer the last. It ends early at a neighbour that `is_goal`, and gives that.
    pub fn advance(
        &mut self,
        py: Python<'_>,
        rows: &mut Rows,
        sides: &[Side],
        is_goal: impl Fn(u32) -> bool,
    ) -> PyResult<Option<u32>> {
        let all = rows.node_count(py);
        for place in self.layer.clone() {
            if Some(self.entries.len()) == all {
                break;
            }
            let Entry { node, length, .. } = self.entries[place];
            for &side in sides {
                let (row, nodes) = rows.row(py, side, node)?;
                self.grow_to(nodes);
                for &next in &row.targets {
                    if self.places[next as usize] == UNSEEN {
                        self.add(Entry { node: next, parent: Some(place as u32), length: length.plus(Length::ONE) });
                        if is_goal(next) {
                            return Ok(Some(next));
                        }
                    }
                }
            }
        }
        self.layer = self.layer.end..self.entries.len();
        Ok(None)
    }

    pub fn is_waiting(&self) -> bool {
        !self.heap.is_empty()
    }

    /// Takes the top of the heap, and gives its node unless that was final already.
    pub fn settle(&mut self) -> Option<u32> {
        let Reverse((_, _, node)) = self.heap.pop()?;
        (self.places[node as usize] == WAITING).then(|| self.add(self.best[node as usize])).map(|()| node)
    }

    /// Follows the arcs of the node that was settled last, and tells `improved` of each better entry.
    pub fn relax(
        &mut self,
        py: Python<'_>,
        rows: &mut Rows,
        (side, cutoff): (Side, f64),
        mut improved: impl FnMut(Entry),
    ) -> PyResult<()> {
        let place = self.entries.len() - 1;
        let here = self.entries[place];
        let (row, nodes) = rows.row(py, side, here.node)?;
        self.grow_to(nodes);
        for (&node, &weight) in row.targets.iter().zip(&row.weights) {
            let length = here.length.plus(weight);
            let is_better = match self.places[node as usize] {
                UNSEEN => !weight.is_hidden(),
                WAITING => length.value < self.best[node as usize].length.value,
                _ => false,
            };
            if is_better && length.value <= cutoff {
                let entry = Entry { node, parent: Some(place as u32), length: length.exact()? };
                self.push(entry);
                improved(entry);
            }
        }
        Ok(())
    }

    fn grow_to(&mut self, nodes: usize) {
        if self.places.len() < nodes {
            self.places.resize(nodes, UNSEEN);
        }
    }

    fn add(&mut self, entry: Entry) {
        self.places[entry.node as usize] = self.entries.len() as u32;
        self.entries.push(entry);
    }

    fn push(&mut self, entry: Entry) {
        if self.best.len() < self.places.len() {
            self.best.resize(self.places.len(), Entry::default());
        }
        (self.places[entry.node as usize], self.best[entry.node as usize]) = (WAITING, entry);
        self.heap.push(Reverse((entry.length.value.to_bits(), self.pushes, entry.node)));
        self.pushes += 1;
    }
}

/// A shortest path from the source of `forward` to that of `backward`. The smaller layer advances.
pub fn meet(
    py: Python<'_>,
    rows: &mut Rows,
    [forward, backward]: &mut [Tree; 2],
) -> PyResult<Option<(Length, Vec<u32>)>> {
    let mut middle = Some(forward.entries[0].node).filter(|&source| backward.place(source).is_some());
    while middle.is_none() && !forward.layer.is_empty() && !backward.layer.is_empty() {
        let is_backward = forward.layer.len() > backward.layer.len();
        let (near, far) = if is_backward { (&mut *backward, &*forward) } else { (&mut *forward, &*backward) };
        middle = near.advance(py, rows, &[Side::new(is_backward)], |node| far.place(node).is_some())?;
    }
    let entry = |tree: &Tree| Some(tree.entries[tree.place(middle?)?]);
    Ok(entry(forward)
        .zip(entry(backward))
        .map(|(from, to)| (from.length.plus(to.length), join(forward, from, backward, to))))
}

/// As [`meet`], with weights. The two heaps take turns, until a node is final in both.
pub fn meet_by_weight(py: Python<'_>, rows: &mut Rows, trees: &mut [Tree; 2]) -> PyResult<Option<(Length, Vec<u32>)>> {
    let [forward, backward] = trees;
    let mut shortest: Option<(Length, u32)> = None;
    for is_backward in [false, true].into_iter().cycle() {
        if !forward.is_waiting() || !backward.is_waiting() {
            return Ok(None);
        }
        let (near, far) = if is_backward { (&mut *backward, &*forward) } else { (&mut *forward, &*backward) };
        let Some(node) = near.settle() else { continue };
        if far.place(node).is_some() {
            break;
        }
        near.relax(py, rows, (Side::new(is_backward), f64::INFINITY), |entry| {
            let through = far.best(entry.node).map(|rest| (entry.length.plus(rest.length), entry.node));
            shortest = through.filter(|new| shortest.is_none_or(|old| new.0.value < old.0.value)).or(shortest);
        })?;
    }
    let (length, middle) = shortest.expect("a node that is final in both trees was met in both");
    let [from, to] = [&*forward, &*backward].map(|tree| tree.best[middle as usize]);
    Ok(Some((length.exact()?, join(forward, from, backward, to))))
}

fn join(forward: &Tree, from: Entry, backward: &Tree, to: Entry) -> Vec<u32> {
    let mut path: Vec<u32> = forward.way_back(from).collect();
    path.reverse();
    path.extend(backward.way_back(to).skip(1));
    path
}

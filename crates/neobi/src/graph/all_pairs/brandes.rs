//! Betweenness from one source at a time, over Dijkstra's method (Brandes, "A faster algorithm for betweenness
//! centrality", 2001). See [`betweenness`](super::betweenness) for counts and shares.
//!
//! A whole [cluster](super::free_paths) is settled at once, so weights of 0 count each path that repeats no vertex
//! once.
//!
//! Invariant: when a cluster is settled, so are all that a shortest path to it passes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::free_paths::{Clusters, FreePath};
use super::path_counts::Count;
use crate::graph::Graph;
use crate::graph::weights::GraphCost;
use crate::search::Worker;
use crate::{Budget, Error};

/// Clusters that are settled between two checks of the budget.
const CLUSTERS_PER_CHECK: usize = 1 << 14;

/// A view's arcs between clusters, with the lightest of parallel ones, in the clusters' numbers.
pub(super) struct CostRows<C> {
    clusters: Clusters,
    offsets: Vec<usize>,
    arcs: Vec<(u32, C)>,
}

impl<C: GraphCost> CostRows<C> {
    /// Without `is_weighted`, each arc costs 1.
    pub fn new(graph: &Graph, is_weighted: bool, budget: &Budget<'_>) -> Result<Self, Error> {
        let (rows, count) = (graph.out_rows(), graph.vertex_count());
        budget.check_result(rows.targets.len() * size_of::<(u32, C)>() + 100 * count)?;
        let cost = |arc| if is_weighted { rows.cost(arc) } else { C::ONE };
        let mut free_arcs = Vec::new();
        for from in graph.present() {
            graph.for_each_arc(rows, from, |to, arc| free_arcs.extend((cost(arc) == C::ZERO).then_some((from, to))));
        }
        let clusters = Clusters::new(graph, free_arcs, budget)?;
        let (mut offsets, mut arcs, mut row) = (vec![0], Vec::with_capacity(rows.targets.len()), Vec::new());
        for (number, &vertex) in (0..).zip(&clusters.vertices) {
            graph.for_each_arc(rows, vertex, |to, arc| row.push((clusters.numbers[to as usize], cost(arc))));
            // Adding 0 turns -0 into 0, which sorts first.
            row.sort_unstable_by_key(|&(to, cost): &(u32, C)| (to, C::ZERO.plus(cost).sort_key()));
            row.dedup_by_key(|&mut (to, _)| to);
            arcs.extend(row.drain(..).filter(|(to, _)| !clusters.of(number).0.contains(to)));
            offsets.push(arcs.len());
        }
        Ok(Self { clusters, offsets, arcs })
    }

    /// What it holds, and the most that each [`Brandes`] does.
    pub fn bytes(&self) -> (usize, usize) {
        let (count, paths) = (self.offsets.len(), self.clusters.path_count());
        let shared = size_of_val(&self.arcs[..]) + 28 * count + paths * size_of::<FreePath>();
        (shared, count * (size_of::<Label<C>>() + 16) + (paths + self.arcs.len()) * size_of::<u128>())
    }

    #[inline]
    fn row(&self, number: u32) -> &[(u32, C)] {
        &self.arcs[self.offsets[number as usize]..self.offsets[number as usize + 1]]
    }
}

#[derive(Clone, Copy)]
struct Label<C> {
    distance: C,
    is_settled: bool,
    /// The shortest paths that enter its cluster here.
    entering: Count,
    /// All shortest paths to it.
    paths: Count,
    /// What each path that enters here carries on. It is 0 until the way back has come to it.
    share: Count,
}

impl<C: GraphCost> Label<C> {
    const UNSEEN: Self = Self {
        distance: C::UNREACHED,
        is_settled: false,
        entering: Count::ZERO,
        paths: Count::ZERO,
        share: Count::ZERO,
    };
}

/// One thread's buffers.
pub(super) struct Brandes<'a, C> {
    rows: &'a CostRows<C>,
    labels: Vec<Label<C>>,
    /// A distance in the upper half, and its vertex in the lower.
    heap: BinaryHeap<Reverse<u128>>,
    /// A vertex of each cluster that is settled, in order.
    settled: Vec<u32>,
    /// For each path of one cluster, the shares of the ways on from it.
    onward: Vec<Count>,
    flows: Vec<f64>,
    /// The vertices whose flow is not 0.
    passed: Vec<u32>,
}

impl<'a, C: GraphCost> Brandes<'a, C> {
    pub fn new(rows: &'a CostRows<C>) -> Self {
        let (count, (heap, settled, onward, passed)) = (rows.clusters.vertices.len(), Default::default());
        Self { rows, labels: vec![Label::UNSEEN; count], heap, settled, onward, flows: vec![0.0; count], passed }
    }

    /// Adds what the paths from one of the graph's vertices send through the others.
    pub fn add_source(&mut self, source: u32, worker: &Worker<'_>) -> Result<(), Error> {
        let source = self.rows.clusters.numbers[source as usize];
        self.count_paths(source, worker)?;
        for at in (0..self.settled.len()).rev() {
            self.share(self.settled[at], source);
        }
        for member in self.settled.drain(..).flat_map(|vertex| self.rows.clusters.of(vertex).0) {
            self.labels[member as usize] = Label::UNSEEN;
        }
        Ok(())
    }

    /// What has passed through each of the graph's vertices since the last call.
    pub fn take_flows(&mut self) -> impl Iterator<Item = (u32, f64)> {
        let (vertices, flows) = (&self.rows.clusters.vertices, &mut self.flows);
        self.passed.drain(..).map(|vertex| (vertices[vertex as usize], std::mem::take(&mut flows[vertex as usize])))
    }

    fn count_paths(&mut self, source: u32, worker: &Worker<'_>) -> Result<(), Error> {
        let (rows, labels, limits) = (self.rows, &mut self.labels[..], worker.limits());
        let (mut overflows, mut reached) = (Vec::new(), 0);
        labels[source as usize] = Label { distance: C::ZERO, entering: Count::ONE, ..Label::UNSEEN };
        self.heap.push(Reverse(source.into()));
        while let Some(Reverse(entry)) = self.heap.pop() {
            let (vertex, Label { distance, is_settled, .. }) = (entry as u32, labels[entry as u32 as usize]);
            if is_settled {
                continue;
            }
            if self.settled.len().is_multiple_of(CLUSTERS_PER_CHECK) {
                worker.check()?;
            }
            self.settled.push(vertex);
            let (members, paths) = rows.clusters.of(vertex);
            reached += members.len() as u64;
            limits.check_states(reached)?;
            for label in &mut labels[members.start as usize..members.end as usize] {
                let entering = if label.distance == distance { label.entering } else { Count::ZERO };
                *label = Label { distance, is_settled: true, entering, ..Label::UNSEEN };
            }
            for path in paths {
                let entering = labels[path.first as usize].entering;
                labels[path.last as usize].paths += entering;
            }
            for member in members {
                let paths = labels[member as usize].paths;
                for &(next, cost) in rows.row(member) {
                    let (there, label) = (distance.plus(cost), &mut labels[next as usize]);
                    if there < label.distance {
                        (label.distance, label.entering) = (there, paths);
                        self.heap.push(Reverse(u128::from(there.sort_key()) << 64 | u128::from(next)));
                    } else if there == C::UNREACHED {
                        overflows.push([member, next]);
                    } else if there == label.distance && !label.is_settled {
                        label.entering += paths;
                    }
                }
            }
        }
        let overflow = overflows.into_iter().find(|&[_, next]| !labels[next as usize].is_settled);
        let edge = overflow.map(|ends| ends.map(|end| rows.clusters.vertices[end as usize]).into());
        if edge.is_some() { Err(Error::Overflow { edge }) } else { Ok(()) }
    }

    fn share(&mut self, vertex: u32, source: u32) {
        let (paths, distance) = (self.rows.clusters.of(vertex).1, self.labels[vertex as usize].distance);
        self.onward.clear();
        self.onward.resize(paths.len(), Count::ZERO);
        for (place, &FreePath { first, last, shorter }) in paths.iter().enumerate().rev() {
            let mut onward = self.onward[place];
            for &(next, cost) in self.rows.row(last) {
                let label = &self.labels[next as usize];
                if distance.plus(cost) == label.distance {
                    onward += label.share;
                }
            }
            let flow = self.labels[first as usize].entering.times(onward);
            if last != source && flow > 0.0 {
                self.passed.extend((self.flows[last as usize] == 0.0).then_some(last));
                self.flows[last as usize] += flow;
            }
            let share = self.labels[last as usize].paths.reciprocal() + onward;
            match shorter {
                Some(shorter) => self.onward[shorter as usize] += share,
                None => self.labels[first as usize].share = share,
            }
        }
    }
}

//! The paths that cost nothing, for counting the shortest paths that repeat no vertex.
//!
//! A *cluster* is a strong component of the arcs of weight 0, so its vertices are equally far from any source. A
//! shortest path enters a cluster once, and follows one of the paths inside it, which are all listed here. Most
//! clusters are one vertex, whose only path is that vertex.

use std::ops::Range;

use crate::graph::places::places;
use crate::graph::{Direction, Graph, strong_components};
use crate::{Budget, Error, Limit};

/// How many paths may be listed beside one for each vertex, or for each arc if that is more.
const MIN_ALLOWED_PATHS: usize = 1 << 16;

/// Vertices are numbered so that those of a cluster are together, and no free arc leads to an earlier cluster.
pub(super) struct Clusters {
    /// The graph's vertex of each number.
    pub vertices: Vec<u32>,
    pub numbers: Vec<u32>,
    /// The cluster of each number.
    labels: Vec<u32>,
    /// Where the numbers and the paths of each cluster begin.
    starts: Vec<(u32, u32)>,
    paths: Vec<FreePath>,
}

/// A path inside a cluster.
#[derive(Clone, Copy)]
pub(super) struct FreePath {
    pub first: u32,
    pub last: u32,
    /// The place, among the cluster's paths, of this one without its last vertex. That is an earlier place.
    pub shorter: Option<u32>,
}

impl Clusters {
    pub fn new(graph: &Graph, mut free_arcs: Vec<(u32, u32)>, budget: &Budget<'_>) -> Result<Self, Error> {
        free_arcs.sort_unstable();
        free_arcs.dedup();
        let count = graph.vertex_count();
        let free = Graph::from_edges(count, free_arcs, Direction::Directed).map_err(|_| Limit::Memory)?;
        let components = strong_components::labels(&free.reversed(), budget.limits())?;
        let mut vertices: Vec<u32> = (0..count as u32).collect();
        vertices.sort_by_key(|&vertex| components[vertex as usize]);
        let numbers = places(&vertices, count);

        let max_paths = (count + graph.out_rows().targets.len().max(MIN_ALLOWED_PATHS)).min(u32::MAX as usize);
        let (mut labels, mut starts, mut paths) = (Vec::with_capacity(count), Vec::new(), Vec::new());
        let mut is_on_path = vec![false; count];
        for members in vertices.chunk_by(|&a, &b| components[a as usize] == components[b as usize]) {
            let (first_path, component) = (paths.len(), components[members[0] as usize]);
            starts.push((labels.len() as u32, first_path as u32));
            labels.resize(labels.len() + members.len(), starts.len() as u32 - 1);
            for &first in members {
                // Each call is a path's last vertex, its place, and the ways on that are left.
                let (mut calls, mut next) = (Vec::new(), Some((first, None)));
                loop {
                    if let Some((last, shorter)) = next.take() {
                        is_on_path[last as usize] = true;
                        calls.push((last, (paths.len() - first_path) as u32, free.out_rows().row(last).iter()));
                        paths.push(FreePath { first: numbers[first as usize], last: numbers[last as usize], shorter });
                    }
                    if paths.len() > max_paths {
                        return Err(Error::ZeroCycle);
                    }
                    let Some((last, place, onward)) = calls.last_mut() else { break };
                    match onward.find(|&&to| components[to as usize] == component && !is_on_path[to as usize]) {
                        Some(&to) => next = Some((to, Some(*place))),
                        None => {
                            is_on_path[*last as usize] = false;
                            calls.pop();
                        }
                    }
                }
            }
        }
        starts.push((count as u32, paths.len() as u32));
        Ok(Self { vertices, numbers, labels, starts, paths })
    }

    /// The numbers and the paths of the cluster of `number`.
    #[inline]
    pub fn of(&self, number: u32) -> (Range<u32>, &[FreePath]) {
        if self.paths.len() == self.labels.len() {
            return (number..number + 1, &self.paths[number as usize..=number as usize]);
        }
        let label = self.labels[number as usize] as usize;
        let [start, end] = [self.starts[label], self.starts[label + 1]];
        (start.0..end.0, &self.paths[start.1 as usize..end.1 as usize])
    }

    pub fn path_count(&self) -> usize {
        self.paths.len()
    }
}

//! Strongly connected components, of which depth-first search finds only those that cheaper methods leave.
//!
//! A vertex that no cycle reaches is a component of its own, and is peeled off as in a topological sort. The vertices
//! that a hub reaches, and that reach it, are its component, which is most of a real network (Fleischer, Hendrickson
//! and Pınar, "On identifying strongly connected components in parallel", 2000). The others are found by Tarjan's
//! method without recursion, and with one number a vertex (Pearce, "A space-efficient algorithm for finding strongly
//! connected components", 2016).
//!
//! Invariant: `stack` holds the visited vertices whose component is unfinished. A vertex's mark is 0 until it is
//! visited, then the least place in `stack`, from 1, that it is known to reach, and at last the complement of its
//! label. That is above every place, so taking the least mark ignores finished vertices.

use super::bits::Bits;
use super::components::Components;
use super::csr::Graph;
use super::layers::LayerSearch;
use crate::search::{Limits, Method, Query, Task};
use crate::{Budget, Cost, Error, Limit, Progress, sys};

/// Arcs and vertices between two checks of the budget.
const WORK_PER_CHECK: usize = 1 << 18;

impl Graph {
    /// The strongly connected components, in which every vertex reaches every other, in linear time. Those of an
    /// undirected graph are its [`components`](Self::components). Every vertex counts as a state.
    ///
    /// ```
    /// use neobi::Budget;
    /// use neobi::graph::{Direction, Graph};
    ///
    /// let graph = Graph::from_edges(4, [(0, 1), (1, 3), (3, 1), (3, 2)], Direction::Directed)?;
    /// assert_eq!(graph.strong_components(&Budget::new())?.labels(), [1, 2, 3, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Stopped`].
    pub fn strong_components(&self, budget: &Budget<'_>) -> Result<Components, Error> {
        if !self.is_directed() {
            return self.components(budget);
        }
        let (vertices, limits) = (self.vertex_count(), budget.limits());
        // The marks, the stack, and a call for each vertex of one long path.
        let bytes = vertices * (2 * size_of::<u32>() + size_of::<Call>());
        limits.check_states(self.present_count() as u64)?;
        limits.check_memory(bytes)?;

        let (mut marks, mut count) = peel(self, limits)?;
        if let Some(core) = component_of_hub(self, &marks, budget)? {
            count += 1;
            core.iter().for_each(|vertex| marks[vertex as usize] = !count);
        }
        budget.announce(Method::Tarjan);
        let check = |visited| budget.check(Progress::new(0, visited, bytes).during(Task::JoiningComponents));
        let (mut labels, count) = depth_first(self, marks, count, &check)?;

        let (mut renamed, mut sizes) = (vec![0; count as usize + 1], Vec::with_capacity(count as usize));
        for run in labels.chunk_by_mut(|one, other| one == other).filter(|run| run[0] != 0) {
            let label = &mut renamed[run[0] as usize];
            if *label == 0 {
                sizes.push(0);
                *label = sizes.len() as u32;
            }
            sizes[*label as usize - 1] += run.len() as u64;
            run.fill(*label);
        }
        Ok(Components { labels, sizes })
    }
}

/// A label for each vertex, from 1, such that no arc leads to a higher label. Avoided vertices get 0.
pub(super) fn labels(graph: &Graph, limits: Limits<'_>) -> Result<Vec<u32>, Limit> {
    Ok(depth_first(graph, sys::zeroed_vec(graph.vertex_count()), 0, &|_| limits.check_time())?.0)
}

/// Marks in which the vertices that no cycle reaches are finished, and how many those are.
fn peel(graph: &Graph, limits: Limits<'_>) -> Result<(Vec<u32>, u32), Limit> {
    let mut entering: Vec<u32> = graph.in_rows().offsets.windows(2).map(|row| row[1] - row[0]).collect();
    // Every candidate is written past the end of the queue, and kept by moving the end, which needs no branch.
    let (mut queue, mut end, mut taken) = (sys::zeroed_vec::<u32>(entering.len() + 1), 0, 0);
    for (vertex, &arcs) in (0..).zip(&entering) {
        queue[end] = vertex;
        end += usize::from(arcs == 0);
    }
    while taken < end {
        if taken % WORK_PER_CHECK == 0 {
            limits.check_time()?;
        }
        for &next in graph.out_rows().row(queue[taken]) {
            entering[next as usize] -= 1;
            queue[end] = next;
            end += usize::from(entering[next as usize] == 0);
        }
        taken += 1;
    }
    let mut marks = entering;
    marks.fill(0);
    (1..).zip(&queue[..end]).for_each(|(label, &vertex): (u32, _)| marks[vertex as usize] = !label);
    Ok((marks, end as u32))
}

/// The component of the unfinished vertex with the most paths of two arcs through it, and the avoided vertices. `None`
/// if that vertex reaches few, or few reach it.
fn component_of_hub(graph: &Graph, marks: &[u32], budget: &Budget<'_>) -> Result<Option<Bits>, Limit> {
    let degrees = graph.out_rows().offsets.windows(2).zip(graph.in_rows().offsets.windows(2));
    let paths = degrees.map(|(out, into)| u64::from(out[1] - out[0]) * u64::from(into[1] - into[0]));
    let unfinished = (0..).zip(paths).filter(|&(vertex, _)| marks[vertex as usize] == 0);
    let hub = unfinished.max_by_key(|&(_, paths)| paths).map(|(hub, _)| hub);
    let Some(hub) = hub.filter(|&hub| !graph.avoids(hub)) else { return Ok(None) };
    let query = Query { sources: &[hub], max_depth: u32::UNREACHED, budget };
    let Some(mut core) = LayerSearch::seen_unless_short(graph, &query)? else { return Ok(None) };
    let Some(backward) = LayerSearch::seen_unless_short(&graph.reversed(), &query)? else { return Ok(None) };
    core.words.iter_mut().zip(backward.words).for_each(|(forward, backward)| *forward &= backward);
    Ok(Some(core))
}

/// A vertex whose arcs are being followed.
#[derive(Clone, Copy)]
struct Call {
    /// In the stack, from 1.
    place: u32,
    next_arc: u32,
    /// The least mark that it has met.
    low: u32,
}

/// Labels in the order in which components are finished, and their count. `marks` has `count` finished
/// components already. `check` is told how many vertices have been visited.
fn depth_first(
    graph: &Graph,
    mut marks: Vec<u32>,
    mut count: u32,
    check: &dyn Fn(u64) -> Result<(), Limit>,
) -> Result<(Vec<u32>, u32), Limit> {
    graph.avoided().into_iter().for_each(|avoided| avoided.iter().for_each(|vertex| marks[vertex as usize] = !0));
    let (rows, mut visited, mut work) = (graph.out_rows(), 0, 0);
    let (mut stack, mut calls) = (Vec::new(), Vec::new());
    for root in 0..marks.len() as u32 {
        let mut callee = Some(root).filter(|&root| marks[root as usize] == 0);
        while let Some(vertex) = callee.take() {
            (visited, work) = (visited + 1, work + 1 + rows.degree(vertex));
            if work >= WORK_PER_CHECK {
                work = 0;
                check(visited)?;
            }
            stack.push(vertex);
            let place = stack.len() as u32;
            marks[vertex as usize] = place;
            let mut call = Call { place, next_arc: rows.offsets[vertex as usize], low: place };
            loop {
                let vertex = stack[call.place as usize - 1] as usize;
                let arcs = &rows.targets[call.next_arc as usize..rows.offsets[vertex + 1] as usize];
                let unvisited = arcs.iter().position(|&next| {
                    let mark = marks[next as usize];
                    // Wrapping puts the 0 of an unvisited vertex above all others.
                    call.low = (call.low - 1).min(mark.wrapping_sub(1)) + 1;
                    mark == 0
                });
                if let Some(at) = unvisited {
                    calls.push(Call { next_arc: call.next_arc + at as u32 + 1, ..call });
                    callee = Some(arcs[at]);
                    break;
                }
                marks[vertex] = call.low;
                if call.low == call.place {
                    count += 1;
                    stack.drain(call.place as usize - 1..).for_each(|member| marks[member as usize] = !count);
                }
                let Some(caller) = calls.pop() else { break };
                call = Call { low: caller.low.min(call.low), ..caller };
            }
        }
    }
    marks.iter_mut().for_each(|mark| *mark = !*mark);
    Ok((marks, count))
}

//! Strongly connected components (Tarjan, "Depth-first search and linear graph algorithms", 1972), without recursion.
//!
//! Invariant: `stack` holds the visited vertices whose component is unfinished, and `low[v]` is the least place in it
//! that `v` is known to reach. A vertex that reaches nothing before its own place ends a component.

use super::csr::Graph;
use crate::Limit;
use crate::search::Limits;

const UNVISITED: u32 = u32::MAX;

/// A label for each vertex, from 1, such that no arc leads to a higher label. Avoided vertices get 0.
pub(super) fn labels(graph: &Graph, limits: Limits<'_>) -> Result<Vec<u32>, Limit> {
    let rows = graph.out_rows();
    let (mut labels, mut low) = (vec![0; graph.vertex_count()], vec![UNVISITED; graph.vertex_count()]);
    let (mut stack, mut count, mut steps) = (Vec::new(), 0, 0_u16);
    // Each call is a vertex, its place in `stack`, and its next arc.
    let mut calls: Vec<(u32, u32, u32)> = Vec::new();
    for root in 0..graph.vertex_count() as u32 {
        let mut callee = Some(root).filter(|&root| low[root as usize] == UNVISITED && !graph.avoids(root));
        loop {
            if let Some(vertex) = callee.take() {
                low[vertex as usize] = stack.len() as u32;
                calls.push((vertex, stack.len() as u32, rows.offsets[vertex as usize]));
                stack.push(vertex);
            }
            let Some((vertex, place, arc)) = calls.last_mut() else { break };
            steps = steps.wrapping_add(1);
            if steps == 0 {
                limits.check_time()?;
            }
            if (*arc as usize) < rows.span(*vertex).end {
                let next = rows.targets[*arc as usize];
                if labels[next as usize] != 0 || graph.avoids(next) {
                    *arc += 1;
                } else if low[next as usize] == UNVISITED {
                    // The same arc is read again after the call, to take over what the callee reached.
                    callee = Some(next);
                } else {
                    low[*vertex as usize] = low[*vertex as usize].min(low[next as usize]);
                    *arc += 1;
                }
                continue;
            }
            if low[*vertex as usize] == *place {
                count += 1;
                stack.drain(*place as usize..).for_each(|member| labels[member as usize] = count);
            }
            calls.pop();
        }
    }
    Ok(labels)
}

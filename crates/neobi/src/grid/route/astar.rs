//! A* (Hart, Nilsson and Raphael 1968) for any move set, where every move counts 1.
//!
//! A cell's *total* is its depth plus its estimate. A move raises the total by 0, 1 or 2, so three stacks order the
//! search, and the newest of equal cells goes first, which follows one of many equal paths to its end. The estimate is
//! consistent, so a cell is first expanded at its true depth, and two bits of that depth tell which neighbours are nearer.

use super::Estimate;
use super::allowance::Allowance;
use crate::grid::bits::Bits;
use crate::grid::buffer_pool::Buffers;
use crate::grid::deltas::MoveDeltas;
use crate::grid::{Cell, Grid};
use crate::search::{Answer, Method, Query};
use crate::{Limit, Path, Progress, sys};

/// Following one move takes as long as tiles take for this many cells.
const MOVE_COST: f64 = 8.0;
const CELLS_PER_CHECK: u64 = 1 << 8;

/// A detour counts as if the way were this many moves longer, so that a small wall does not end a short search.
const SLACK: f64 = 32.0;

/// `None` if it gave up.
pub(super) fn path(grid: &Grid, query: &Query<'_, Cell>, goals: &[Cell]) -> Answer<Option<Path<Cell>>> {
    let array_bytes = grid.open.bytes() + grid.frame.len() / 2;
    if query.budget.limits().check_memory(array_bytes).is_err() {
        return Ok(None);
    }
    query.budget.announce(Method::GridAStar);
    let mut buffers = grid.borrow_buffers();
    if buffers.marks.is_empty() {
        buffers.marks = sys::zeroed_vec(grid.frame.len() / 2);
    }
    buffers.queue.clear();
    let mut search = AStar { grid, steps: MoveDeltas::of(grid), array_bytes, buffers };
    let answer = search.run(query, &Estimate::new(grid, goals));
    let Buffers { unseen, queue: expanded, marks, .. } = &mut search.buffers;
    for &position in &*expanded {
        unseen.set(position as usize, true);
        marks[position as usize / 2] = 0;
    }
    grid.give_back(search.buffers);
    answer
}

struct AStar<'a> {
    grid: &'a Grid,
    steps: MoveDeltas<'a>,
    array_bytes: usize,
    /// `queue` lists the expanded cells, `unseen` holds the others, and `marks` has each one's [`mark`].
    buffers: Buffers,
}

/// The low bits of a depth, as four bits that are not all 0.
#[inline(always)]
fn mark(depth: u32) -> u8 {
    4 | (depth % 4) as u8
}

impl AStar<'_> {
    fn run(&mut self, query: &Query<'_, Cell>, estimate: &Estimate<'_>) -> Answer<Option<Path<Cell>>> {
        let (grid, Buffers { unseen, queue: expanded, marks, .. }) = (self.grid, &mut self.buffers);
        // Each holds positions with their depths, for a total that leaves this remainder of 4.
        let mut stacks: [Vec<(u32, u32)>; 4] = Default::default();
        let sources = query.sources.iter().rev().map(|&source| (grid.frame.position(source) as u32, 0));
        let start = sources.clone().map(|(source, _)| estimate.moves(source)).min().expect("there is a source");
        // An estimate that is cut off stays consistent, and puts all sources into one stack.
        let max_estimate = if query.sources.len() > 1 { start } else { u32::MAX };
        stacks[start as usize % 4].extend(sources);
        let expansion_cost = MOVE_COST * self.steps.len() as f64;
        let allowance = Allowance::new(grid, query.sources, start.into(), expansion_cost);
        let (mut total, mut nearest, mut next_check) = (start, start, 0);
        while total <= query.max_depth {
            let Some((from, depth)) = stacks[total as usize % 4].pop() else {
                if stacks.iter().all(Vec::is_empty) {
                    break;
                }
                total += 1;
                continue;
            };
            if !Bits::take(unseen.words_mut(), from as usize) {
                continue;
            }
            let count = expanded.len() as u64;
            expanded.push(from);
            marks[from as usize / 2] |= mark(depth) << (from % 2 * 4);
            nearest = nearest.min(total - depth);
            if count >= next_check {
                let waiting: usize = stacks.iter().map(|stack| size_of_val(&stack[..])).sum();
                let bytes = self.array_bytes + 2 * (waiting + size_of_val(&expanded[..]));
                // The longer the detour, the wider the area that must be searched before its end.
                let directness = (f64::from(start) + SLACK) / (f64::from(total) + SLACK);
                let allowed = (allowance.expansions(total.into(), nearest.into()) as f64 * directness.powi(4)) as u64;
                match query.budget.check(Progress::new(total.into(), count, bytes)) {
                    Ok(()) if count < allowed => next_check = allowed.min(count + CELLS_PER_CHECK),
                    Ok(()) | Err(Limit::Memory) => return Ok(None),
                    Err(limit) => return Err(limit.at_least(total.into()).into()),
                }
            }
            if total == depth && estimate.is_goal(from) {
                return Ok(Some(Some(self.trace(from, depth))));
            }
            self.steps.for_each(
                from,
                #[inline(always)]
                |to, _| {
                    if unseen.get(to) {
                        let total = depth + 1 + estimate.moves(to as u32).min(max_estimate);
                        stacks[total as usize % 4].push((to as u32, depth + 1));
                    }
                },
            );
        }
        grid.reachability.add_failure(expanded.len() as u64 * expansion_cost as u64);
        Ok(Some(None))
    }

    fn trace(&self, goal: u32, distance: u32) -> Path<Cell> {
        let (frame, mut position) = (&self.grid.frame, goal);
        let mut cells = sys::filled_vec(frame.cell(goal), distance as usize + 1);
        for depth in (0..distance).rev() {
            let mut nearer = None;
            self.steps.for_each(position, |next, _| {
                if self.buffers.marks[next / 2] >> (next % 2 * 4) & 15 == mark(depth) {
                    nearer.get_or_insert(next as u32);
                }
            });
            position = nearer.expect("a cell is reached from a nearer one");
            cells[depth as usize] = frame.cell(position);
        }
        Path::new(cells, distance)
    }
}

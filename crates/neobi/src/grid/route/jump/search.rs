//! The loop over jump points, and the scans and sweeps that find them.

use super::nodes::{NONE, Node, Nodes};
use super::pruning::{Direction, NO_DIRECTION, Pruning, STEPS};
use super::stops::Stops;
use crate::grid::lanes::on_lanes;
use crate::grid::route::allowance::Allowance;
use crate::grid::route::goals::{Goals, gap};
use crate::grid::{Cell, Grid};
use crate::ones::ones;
use crate::search::Answer;
use crate::{Budget, Limit, Progress};

/// A node takes as long as tiles take for this many cells.
const NODE_COST: f64 = 28.0;
/// The same for a cell of a sweep.
const SWEEP_COST: u64 = 4;
const NODES_PER_CHECK: u64 = 1 << 11;

/// A sweep waits once its total is this many moves above the search's. It looks every so many cells.
const MAX_LEAD: u64 = 24;
const CELLS_PER_LOOK: usize = 32;

/// The lengths of moves. With four moves, a diagonal is two straight ones.
#[derive(Clone, Copy)]
pub(super) struct Metric {
    pub(super) straight: u64,
    pub(super) diagonal: u64,
    /// Totals that differ only in so many low bits share a bucket.
    pub(super) bucket_bits: u32,
}

/// A cell, and the length of a way to it.
#[derive(Clone, Copy)]
struct Spot {
    row: usize,
    column: usize,
    position: usize,
    distance: u64,
}

/// One move.
#[derive(Clone, Copy)]
struct Step {
    direction: Direction,
    rows: isize,
    columns: isize,
    positions: isize,
    length: u64,
}

impl Spot {
    #[inline(always)]
    fn after(self, step: &Step, count: usize) -> Self {
        Self {
            row: self.row.wrapping_add_signed(step.rows * count as isize),
            column: self.column.wrapping_add_signed(step.columns * count as isize),
            position: self.position.wrapping_add_signed(step.positions * count as isize),
            distance: self.distance + step.length * count as u64,
        }
    }
}

pub(super) struct JumpSearch<'a> {
    grid: &'a Grid,
    pruning: Pruning,
    metric: Metric,
    steps: [Step; 8],
    goals: Goals,
    stops: &'a mut Stops,
    nodes: &'a mut Nodes,
    /// How many cells sweeps have passed.
    swept: u64,
}

impl<'a> JumpSearch<'a> {
    /// The goals are already stops.
    pub(super) fn new(
        grid: &'a Grid,
        goals: &[Cell],
        metric: Metric,
        stops: &'a mut Stops,
        nodes: &'a mut Nodes,
    ) -> Self {
        let steps = std::array::from_fn(|direction| {
            let [rows, columns] = STEPS[direction];
            let length = if direction % 2 == 0 { metric.straight } else { metric.diagonal };
            Step { direction, rows, columns, positions: rows * grid.frame.row_stride as isize + columns, length }
        });
        Self { grid, pruning: Pruning::of(grid), metric, steps, goals: Goals::new(grid, goals), stops, nodes, swept: 0 }
    }

    /// The turns of a shortest path. `None` if it gave up.
    pub(super) fn run(mut self, sources: &[Cell], max_distance: u64, budget: &Budget<'_>) -> Answer<Option<Vec<Cell>>> {
        let mut start = u64::MAX;
        for source in sources.iter().rev() {
            let spot = self.spot(source.row, source.column, 0);
            start = start.min(self.estimate(spot));
            self.reach(spot, NONE, NO_DIRECTION);
        }
        self.nodes.bucket = start >> self.metric.bucket_bits;
        // Only a search that counts moves has a faster kernel to give way to.
        let allowance = (self.metric.straight == 1).then(|| Allowance::new(self.grid, sources, start, NODE_COST));
        let found = on_lanes!(self.grid.isa, V => self.find(max_distance, allowance.as_ref(), budget))?;
        if found == Some(None) {
            self.grid.reachability.add_failure(self.nodes.len() as u64 * NODE_COST as u64 + self.swept * SWEEP_COST);
        }
        Ok(found.map(|goal| goal.map(|goal| self.trace(goal))))
    }

    /// The node of the nearest goal.
    #[inline(always)]
    fn find(
        &mut self,
        max_distance: u64,
        allowance: Option<&Allowance<'_>>,
        budget: &Budget<'_>,
    ) -> Answer<Option<u32>> {
        // Only totals below `bound` are of use.
        let (mut bound, mut goal) = (max_distance.saturating_add(1), None);
        let (mut nearest, mut next_check) = (u64::MAX, 0);
        while let Some(number) = self.nodes.pop() {
            let least_total = self.nodes.bucket << self.metric.bucket_bits;
            if least_total >= bound {
                break;
            }
            let node = self.nodes.get(number);
            let from = self.spot(node.row as usize, node.column as usize, node.distance);
            let estimate = self.estimate(from);
            if from.distance + estimate >= bound {
                continue;
            }
            if estimate == 0 && self.goals.contains(from.position as u32) {
                (bound, goal) = (from.distance, Some(number));
                continue;
            }
            nearest = nearest.min(estimate);
            let count = self.nodes.len() as u64;
            if count >= next_check {
                let allowed = allowance
                    .map_or(u64::MAX, |allowance| allowance.expansions(least_total, nearest))
                    .min(u64::from(NONE / 8));
                let bytes = Stops::bytes(self.grid.shape()) + self.nodes.bytes();
                let depth = least_total / self.metric.straight;
                match budget.check(Progress::new(depth, count.min(self.grid.shape().cell_count() as u64), bytes)) {
                    Ok(()) if count < allowed => next_check = allowed.min(count + NODES_PER_CHECK),
                    Ok(()) | Err(Limit::Memory) => return Ok(None),
                    Err(limit) => return Err(limit.at_least(depth).into()),
                }
            }
            let directions = node.successors;
            for direction in ones((directions & self.pruning.scanned()).into()) {
                let bit = self.stops.plane(direction).bit(from.row, from.column);
                let (step, count) = (self.steps[direction % 8], self.stops.scan(bit, self.stops.window(bit)));
                self.follow(from, bit, count, &step, number);
            }
            for direction in ones((directions & !self.pruning.scanned()).into()) {
                self.swept += self.sweep(from, direction, number, least_total + MAX_LEAD * self.metric.straight) as u64;
            }
        }
        Ok(Some(goal))
    }

    #[inline(always)]
    fn spot(&self, row: usize, column: usize, distance: u64) -> Spot {
        Spot { row, column, position: self.grid.frame.position(Cell::new(row, column)), distance }
    }

    #[inline(always)]
    fn estimate(&self, spot: Spot) -> u64 {
        estimate(&self.goals, self.metric, spot)
    }

    /// Offers a node. If its cell has one that is no farther, gives that one's distance.
    #[inline(always)]
    fn reach(&mut self, spot: Spot, parent: u32, arrival: Direction) -> Option<u64> {
        let node = Node::new(spot.distance, [spot.row, spot.column], parent, arrival);
        self.nodes.offer(
            spot.position as u32,
            node,
            #[inline(always)]
            || {
                let total = spot.distance + estimate(&self.goals, self.metric, spot);
                (total >> self.metric.bucket_bits, self.pruning.successors(self.grid, spot.position, arrival))
            },
        )
    }

    /// Makes a node of the open cell, if any, at which a scan from `bit` has stopped after `count` moves. Says whether the
    /// scan's first cell is open. `None` if its end has a node from which there is a shorter way to `from`.
    #[inline(always)]
    fn follow(&mut self, from: Spot, bit: usize, mut count: usize, step: &Step, parent: u32) -> Option<bool> {
        while self.is_open_after(from.position, step, count) {
            let end = from.after(step, count);
            if self.stops.fill(self.grid, end.row, end.column) {
                count = self.stops.scan(bit, self.stops.window(bit));
                continue;
            }
            let (known, length) = (self.reach(end, parent, step.direction), end.distance - from.distance);
            return known.is_none_or(|known| known + length >= from.distance).then_some(true);
        }
        Some(count > 1)
    }

    #[inline(always)]
    fn is_open_after(&self, position: usize, step: &Step, count: usize) -> bool {
        self.grid.open.get(position.wrapping_add_signed(step.positions * count as isize))
    }

    /// Follows a line whose first move is legal, and scans its two branches from every cell. Gives its length.
    #[inline(always)]
    fn sweep(&mut self, from: Spot, direction: Direction, parent: u32, max_total: u64) -> usize {
        let (step, [first, second]) = (self.steps[direction % 8], self.pruning.branches(direction));
        let (branches, planes) =
            ([self.steps[first], self.steps[second]], [self.stops.plane(first), self.stops.plane(second)]);
        let mut bits = [planes[0].bit(from.row, from.column), planes[1].bit(from.row, from.column)];
        let bit_deltas = [planes[0].delta([step.rows, step.columns]), planes[1].delta([step.rows, step.columns])];
        let (mut position, mut count) = (from.position, 0);
        loop {
            // Most cells only scan to two walls. This inner loop passes them, and writes nothing.
            let (mut windows, mut counts);
            loop {
                (position, count) = (position.wrapping_add_signed(step.positions), count + 1);
                if !self.grid.open.get(position) {
                    return count;
                }
                bits = [bits[0].wrapping_add_signed(bit_deltas[0]), bits[1].wrapping_add_signed(bit_deltas[1])];
                windows = [self.stops.window(bits[0]), self.stops.window(bits[1])];
                counts = [self.stops.scan(bits[0], windows[0]), self.stops.scan(bits[1], windows[1])];
                if self.is_open_after(position, &branches[0], counts[0])
                    || self.is_open_after(position, &branches[1], counts[1])
                    || windows[0] & windows[1] & 3 != 3
                    || count % CELLS_PER_LOOK == 0
                {
                    break;
                }
            }
            let spot = from.after(&step, count);
            if self.pruning.stops_sweep(windows) && self.stops.fill(self.grid, spot.row, spot.column) {
                windows = [self.stops.window(bits[0]), self.stops.window(bits[1])];
                counts[0] = self.stops.scan(bits[0], windows[0]);
            }
            if self.pruning.stops_sweep(windows)
                || count % CELLS_PER_LOOK == 0 && spot.distance + self.estimate(spot) > max_total
            {
                self.reach(spot, parent, step.direction);
                return count;
            }
            let Some(first_is_open) = self.follow(spot, bits[0], counts[0], &branches[0], parent) else { return count };
            // That may have filled the block in which the second scan stopped.
            let second_count = self.stops.scan(bits[1], self.stops.window(bits[1]));
            let Some(second_is_open) = self.follow(spot, bits[1], second_count, &branches[1], parent) else {
                return count;
            };
            if !self.pruning.may_pass(first_is_open, second_is_open) {
                return count;
            }
        }
    }

    /// From a node's parent, the way to it is a sweep and then a scan.
    fn trace(&self, goal: u32) -> Vec<Cell> {
        let cell = |node: Node| Cell::new(node.row as usize, node.column as usize);
        let (mut turns, mut node) = (Vec::with_capacity(128), self.nodes.get(goal));
        while node.parent != NONE {
            let parent = self.nodes.get(node.parent);
            let (rows, columns) = (node.row.abs_diff(parent.row), node.column.abs_diff(parent.column));
            let scanned = if self.pruning.has_diagonals() { rows.abs_diff(columns) } else { columns };
            let back = &self.steps[(usize::from(node.arrival) + 4) % 8];
            let turn = self.spot(node.row as usize, node.column as usize, 0).after(back, scanned as usize);
            turns.extend([cell(node), Cell::new(turn.row, turn.column)]);
            node = parent;
        }
        turns.push(cell(node));
        turns.reverse();
        turns
    }
}

#[inline(always)]
fn estimate(goals: &Goals, Metric { straight, diagonal, .. }: Metric, spot: Spot) -> u64 {
    let (row, column) = (spot.row as i64, spot.column as i64);
    goals.least(
        #[inline(always)]
        move |&[_, rows, columns]| {
            let (rows, columns) = (gap(row, rows) as u64, gap(column, columns) as u64);
            rows.max(columns) * straight + rows.min(columns) * (diagonal - straight)
        },
    )
}

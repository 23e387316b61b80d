//! Jump point search (Harabor and Grastien 2011, 2014), where all cells cost the same.
//!
//! It is A* over the few cells at which a shortest path may turn round a wall. From each it *scans* straight lines a word
//! at a time, and *sweeps* diagonals cell by cell, scanning from every cell. A line that goes far, or a sweep that leads
//! away from the goals, ends in a node of its own and waits its turn.
//!
//! A node's *total* is its distance plus its estimate. The nodes of a bucket of totals come in no order, so a cell is
//! expanded again if a shorter way to it turns up, and the search ends only when no lower total than a goal's is left.

mod nodes;
mod pruning;
mod search;
mod stops;

use std::f64::consts::SQRT_2;

use self::nodes::Nodes;
use self::search::{JumpSearch, Metric};
use self::stops::Stops;
use crate::grid::{Cell, Grid, Moves, Shape};
use crate::search::{Answer, Method, Query};
use crate::{Budget, Path};

/// The planes of a thinner grid would be mostly padding.
const MIN_SIDE: usize = 32;

/// Their ratio is a convergent of √2, so sums of up to 2³⁰ of them sort exactly as the true lengths do.
const OCTILE: Metric = Metric { straight: 1_311_738_121, diagonal: 1_855_077_841, bucket_bits: 30 };

/// What one search borrows from its grid.
pub(in crate::grid) struct JumpBuffers {
    stops: Stops,
    nodes: Nodes,
}

impl JumpBuffers {
    pub(in crate::grid) fn forget_around(&mut self, shape: Shape, cell: Cell) {
        self.stops.forget_around(shape, cell);
    }
}

pub(super) fn suits(grid: &Grid) -> bool {
    matches!(grid.moves(), Moves::Four | Moves::Eight | Moves::Octile)
        && !grid.wraps()
        && !grid.has_partitions()
        && !grid.is_by_value()
        && grid.shape().rows().min(grid.shape().columns()) >= MIN_SIDE
}

/// A path of the fewest moves. `None` if it gave up.
pub(super) fn by_moves(grid: &Grid, query: &Query<'_, Cell>, goals: &[Cell]) -> Answer<Option<Path<Cell>>> {
    let metric = Metric { straight: 1, diagonal: if grid.moves() == Moves::Four { 2 } else { 1 }, bucket_bits: 0 };
    let found = turns(grid, query.sources, goals, metric, query.max_depth.into(), query.budget)?;
    let path = |turns: Vec<Cell>| {
        let (cells, _) = fill_in(&turns);
        let moves = cells.len() as u32 - 1;
        Path::new(cells, moves)
    };
    Ok(found.map(|turns| turns.map(path)))
}

/// The cells of a shortest octile path, and its length. `None` if it does not fit the memory limit.
pub(super) fn by_length(grid: &Grid, query: &Query<'_, Cell, f64>, goals: &[Cell]) -> Answer<Option<(Vec<Cell>, f64)>> {
    // The limit is on the rounded sum, which on a long path differs from the true length by up to a part in 10⁷.
    let max_distance = (query.max_depth * (1.0 + 1e-6) * OCTILE.straight as f64) as u64;
    let found = turns(grid, query.sources, goals, OCTILE, max_distance, query.budget)?;
    Ok(found.map(|turns| turns.as_deref().map(fill_in).filter(|&(_, length)| length <= query.max_depth)))
}

/// The cells at which a shortest path begins, turns and ends.
fn turns(
    grid: &Grid,
    sources: &[Cell],
    goals: &[Cell],
    metric: Metric,
    max_distance: u64,
    budget: &Budget<'_>,
) -> Answer<Option<Vec<Cell>>> {
    if budget.limits().check_memory(Stops::bytes(grid.shape())).is_err() {
        return Ok(None);
    }
    let fresh = || Some(Box::new(JumpBuffers { stops: Stops::new(grid.shape())?, nodes: Nodes::new() }));
    let Some(mut buffers) = grid.jump_pool.take().or_else(fresh) else { return Ok(None) };
    budget.announce(Method::JumpPoints);
    let mut stop_at = |&goal: &Cell| {
        buffers.stops.fill(grid, goal.row, goal.column);
        buffers.stops.replace(goal, 0)
    };
    let replaced: Vec<u8> = goals.iter().map(&mut stop_at).collect();
    let answer =
        JumpSearch::new(grid, goals, metric, &mut buffers.stops, &mut buffers.nodes).run(sources, max_distance, budget);
    // Backwards, since a goal may be listed twice.
    for (&goal, passes) in goals.iter().zip(replaced).rev() {
        buffers.stops.replace(goal, passes);
    }
    buffers.nodes.clear();
    grid.jump_pool.put(buffers);
    answer
}

/// Every cell of a path, from its turns, and its octile length. That is added up move by move, as in other kernels.
fn fill_in(turns: &[Cell]) -> (Vec<Cell>, f64) {
    let moves = |pair: &[Cell]| pair[0].row.abs_diff(pair[1].row).max(pair[0].column.abs_diff(pair[1].column));
    let (mut cells, mut length) = (Vec::with_capacity(1 + turns.windows(2).map(moves).sum::<usize>()), 0.0);
    cells.push(turns[0]);
    for pair in turns.windows(2) {
        let (rows, columns) = (pair[1].row.cmp(&pair[0].row) as isize, pair[1].column.cmp(&pair[0].column) as isize);
        let (mut cell, step) = (pair[0], if rows != 0 && columns != 0 { SQRT_2 } else { 1.0 });
        for _ in 0..moves(pair) {
            cell = Cell::new(cell.row.wrapping_add_signed(rows), cell.column.wrapping_add_signed(columns));
            cells.push(cell);
            length += step;
        }
    }
    (cells, length)
}

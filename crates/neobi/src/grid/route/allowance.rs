//! How much work a search that counts moves may do before a wave takes over.
//!
//! A wave reaches a cell some tens of times faster than a search expands one, so aiming pays only while it leaves most
//! cells out. The allowance is a small share of what the wave would cost, and grows as the search nears a goal.

use crate::grid::{Cell, Grid, Moves};

/// What a search may spend before it has come any nearer, and once it has come all the way, as shares of a wave.
const FIRST_SHARE: f64 = 0.04;
const LAST_SHARE: f64 = 0.44;
const MIN_EXPANSIONS: u64 = 16;

/// A wave's first cells go through its queue, where each costs as much as this many in tiles.
const QUEUE_COST: f64 = 6.0;
const QUEUED_CELLS: f64 = 4096.0;

pub(super) struct Allowance<'a> {
    grid: &'a Grid,
    sources: &'a [Cell],
    /// The estimate of the nearest source, in moves.
    start: u64,
    /// An expansion takes as long as tiles take for this many cells.
    expansion_cost: f64,
}

impl<'a> Allowance<'a> {
    pub(super) fn new(grid: &'a Grid, sources: &'a [Cell], start: u64, expansion_cost: f64) -> Self {
        Self { grid, sources, start, expansion_cost }
    }

    /// How many expansions are allowed, once no goal is within `total` moves and the least estimate seen is `nearest`.
    pub(super) fn expansions(&self, total: u64, nearest: u64) -> u64 {
        let progress = self.start.saturating_sub(nearest) as f64 / (self.start + 1) as f64;
        let share = FIRST_SHARE + (LAST_SHARE - FIRST_SHARE) * progress * progress * progress;
        // A search that meets few walls needs about one expansion for each move.
        (self.wave_cost(total) * share / self.expansion_cost + 2.0 * self.start as f64 * progress) as u64
            + MIN_EXPANSIONS
    }

    /// About what a wave of this depth would cost if it met no wall.
    fn wave_cost(&self, depth: u64) -> f64 {
        let (grid, shape, source) = (self.grid, self.grid.shape(), self.sources[0]);
        let radius = (depth as usize).saturating_mul(grid.moves().reach());
        let side = |place: usize, extent: usize| {
            let place = if grid.wraps() { extent / 2 } else { place };
            (radius.min(place) + 1 + radius.min(extent - 1 - place)) as f64
        };
        let block =
            side(source.layer, shape.layers()) * side(source.row, shape.rows()) * side(source.column, shape.columns());
        let filled = match grid.moves() {
            Moves::Six => 0.3,
            Moves::Four => 0.7,
            Moves::Hex => 0.8,
            _ => 1.0,
        };
        let cells = (block * filled * self.sources.len() as f64).min(shape.cell_count() as f64);
        cells + (QUEUE_COST - 1.0) * if grid.has_tile_moves() { cells.min(QUEUED_CELLS) } else { cells }
    }
}

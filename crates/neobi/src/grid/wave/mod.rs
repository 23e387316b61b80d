//! The search of a grid in which every move counts 1.
//!
//! The search (a *wave*) starts in a queue of [`queue`], and a short one ends there, in time for the cells that it
//! reached. One that grows goes on in [`tiles`], and changes back wherever its front is too scattered for them, as in a
//! maze. Both make the same layers, and tell a [`Record`] what the question needs to keep.

mod bit_planes;
mod distances;
mod layers;
mod nearest;
mod neighbours;
mod path;
mod queue;
mod record;
mod slabs;
mod tile_moves;
mod tiles;
mod workers;

pub(super) use self::distances::distances;
use self::layers::Layers;
pub(super) use self::nearest::nearest_sources;
pub(super) use self::path::path;
use self::queue::CellQueue;
use self::record::{Count, Record};
use self::slabs::End;
use self::tiles::TileSearch;
use super::buffer_pool::Buffers;
use super::query::Query;
use super::tiling::Tiling;
use super::{Cell, Grid};
use crate::search::Method;
use crate::{Error, Farthest, Limit};

struct Wave<'a> {
    grid: &'a Grid,
    query: &'a Query<'a>,
    layers: Layers,
    cells: CellQueue<'a>,
    /// The slabs, as they were when tiles were last used.
    tiles: Vec<TileSearch<'a>>,
    tile_bytes: usize,
    /// Whether the front is in `tiles`.
    is_tiled: bool,
}

impl<'a> Wave<'a> {
    fn new(grid: &'a Grid, query: &'a Query<'a>) -> Result<Self, Limit> {
        query.budget.announce(Method::CellQueue);
        query.budget.limits().check_memory(grid.open.bytes())?;
        let cells = CellQueue::new(grid, query.sources);
        let reached = cells.front().len() as u64;
        let layers = Layers {
            sizes: if reached > 0 { vec![reached] } else { Vec::new() },
            max_kept: (grid.shape().cell_count() / 64).max(1 << 12),
            depth: 0,
            reached,
            is_complete: reached == 0,
            max_depth: query.max_depth,
            pause_at: 0,
        };
        Ok(Self { grid, query, layers, cells, tiles: Vec::new(), tile_bytes: 0, is_tiled: false })
    }

    /// Goes on until it has reached one in `share` of the grid's cells, keeping them all. Says whether that was enough.
    fn start(&mut self, share: usize, record: &mut impl Record) -> Result<bool, Limit> {
        let enough = (self.grid.shape().cell_count() / share).max(1 << 11) as u64;
        loop {
            if !self.check_and_continue(record)? {
                return Ok(true);
            }
            if self.layers.reached >= enough {
                return Ok(false);
            }
            self.layers.pause_at = self.layers.pause_at.min(enough);
            self.cells.advance(&mut self.layers, record);
        }
    }

    /// Goes on to the end.
    fn finish<R: Record>(&mut self, record: &mut R) -> Result<(), Limit> {
        self.cells.forget_old_layers();
        let (slabs, threads) = self.slabs::<R>();
        let tile_bytes: usize = slabs.iter().map(|slab| TileSearch::bytes(slab) + R::bytes_for(slab)).sum();
        let limits = self.query.budget.limits();
        let has_room = limits.check_memory(self.cells.bytes() + record.bytes() + tile_bytes).is_ok();
        // Changing between the queue and tiles costs a pass over the grid, so each change doubles the wait for the
        // next.
        let (mut backoff, mut next_try) = (self.grid.shape().cell_count() as u64 / 64, 0);
        while self.check_and_continue(record)? {
            if slabs.is_empty() || !has_room || self.layers.reached < next_try || !self.cells.suits_tiles() {
                self.cells.advance(&mut self.layers, record);
                continue;
            }
            let budget = self.query.budget;
            budget.announce(Method::Tiles);
            (self.tiles, self.tile_bytes) = (Vec::new(), tile_bytes);
            let bytes = self.bytes() + record.bytes();
            let workers = (&slabs[..], record.tile_records(&slabs), threads);
            let end;
            (end, self.tiles) =
                slabs::run(self.grid, workers, &self.cells, &mut self.layers, |layers| layers.check(budget, bytes))?;
            if end == End::Finished {
                self.is_tiled = true;
                return if record.is_done() { Ok(()) } else { limits.check_states(self.layers.reached) };
            }
            budget.announce(Method::CellQueue);
            for tiles in &self.tiles {
                tiles.reached.remove_from(&tiles.tiling, &self.grid.frame, &mut self.cells.buffers.unseen);
            }
            self.cells.replace_front(self.tiles.iter().flat_map(TileSearch::front));
            next_try = self.layers.reached + backoff;
            backoff *= 2;
        }
        Ok(())
    }

    /// The slabs that tiles would work in, if any, and on how many threads.
    fn slabs<R: Record>(&self) -> (Vec<Tiling>, usize) {
        let (grid, budget) = (self.grid, self.query.budget);
        // Threads cannot stop at the very layer that passes a limit on states.
        let is_limited = budget.limits().max_states() < grid.shape().cell_count() as u64;
        let threads = R::TILE_THREADS.min(if is_limited { 1 } else { budget.thread_count() });
        let whole = Tiling::new(grid.shape()).filter(|_| threads > 0 && grid.has_tile_moves());
        // Waiting threads spin, so each needs a core.
        (whole.map_or_else(Vec::new, |whole| slabs::cut(whole, threads)), threads.min(crate::threads::available()))
    }

    /// Between two runs of the queue: says whether the wave must go on, and checks that it may.
    fn check_and_continue(&mut self, record: &mut impl Record) -> Result<bool, Limit> {
        // A kernel that has found its answer has left a part of the next layer in its front.
        if !record.is_done() {
            self.cells.front().iter().for_each(|&position| record.cell(position, self.layers.depth));
        }
        if record.is_done() {
            return Ok(false);
        }
        self.layers.check(self.query.budget, self.bytes() + record.bytes())?;
        Ok(!self.layers.has_ended())
    }

    fn bytes(&self) -> usize {
        self.cells.bytes() + self.tile_bytes
    }

    /// The last layer, in scan order, unless tiles have already overwritten it.
    fn last_layer(&self) -> Option<Vec<Cell>> {
        let mut cells: Vec<Cell> = match (self.is_tiled, self.layers.is_complete) {
            (true, true) => return None,
            (true, false) => self.tiles.iter().flat_map(TileSearch::front).collect(),
            (false, _) => self.cells.front().iter().map(|&position| self.grid.frame.cell(position)).collect(),
        };
        cells.sort_unstable();
        Some(cells)
    }

    fn count(&mut self) -> Result<(), Error> {
        let counted =
            self.start(256, &mut Count).and_then(|ended| if ended { Ok(()) } else { self.finish(&mut Count) });
        counted.map_err(|limit| self.stopped(limit))
    }

    fn stopped(&mut self, limit: Limit) -> Error {
        limit.after(std::mem::take(&mut self.layers.sizes)).into()
    }

    /// Gives the buffers back to the grid after a short search, once `reset` has cleared what the question wrote.
    fn end(self, reset: impl FnOnce(&mut Buffers, &[u32])) -> Vec<u64> {
        self.cells.give_back(reset);
        self.layers.sizes
    }
}

pub(super) fn layer_sizes(grid: &Grid, query: &Query<'_>) -> Result<Vec<u64>, Error> {
    let mut wave = Wave::new(grid, query)?;
    wave.layers.max_kept = usize::MAX;
    wave.count()?;
    Ok(wave.end(|_, _| ()))
}

pub(super) fn farthest(grid: &Grid, query: &Query<'_>) -> Result<Farthest<Cell>, Error> {
    let mut wave = Wave::new(grid, query)?;
    wave.count()?;
    let Layers { depth, reached, .. } = wave.layers;
    let last_layer = wave.last_layer();
    wave.end(|_, _| ());
    match last_layer {
        Some(states) => Ok(Farthest { distance: depth, states, reached }),
        // Keeping each layer in case it is the last would cost more than stopping at it the second time.
        None => farthest(grid, &Query { max_depth: depth, ..*query }),
    }
}

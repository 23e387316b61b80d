//! The search of a grid in which every move counts 1.
//!
//! A wave starts as a queue of [`cells`], and a short one ends as that, at the cost of what it touched. One that grows
//! goes on in [`tiles`], and changes back wherever its front is too scattered for them, as in a maze. Both make the
//! same layers, and tell a [`Record`] what the question needs to keep.

mod cells;
mod field;
mod owners;
mod planes;
mod rule;
mod tiles;
mod trail;

use self::cells::Cells;
pub(super) use self::field::distances;
pub(super) use self::owners::nearest_sources;
use self::tiles::Tiles;
pub(super) use self::trail::path;
use super::roster::Awake;
use super::spares::Buffers;
use super::strips::{Strips, Tiling};
use super::{Cell, Grid, Moves};
use crate::search::Query;
use crate::{Error, Farthest, Limit, Progress};

/// Cells reached between two looks at the budget.
const CELLS_PER_CHECK: u64 = 1 << 16;

/// What a question keeps of the cells that a wave reaches.
trait Record {
    /// A cell of the queue. It may be given twice.
    fn cell(&mut self, _position: u32, _depth: u32) {}

    /// The cells that were first reached from a cell of the queue.
    fn children(&mut self, _parent: u32, _children: &[u32]) {}

    /// Whether the question is answered.
    fn is_done(&self) -> bool {
        false
    }

    /// Readies itself for tiles, if it can follow them.
    fn for_tiles(&mut self, _tiling: &Tiling) -> Option<&mut dyn TileRecord> {
        None
    }

    /// What it holds, or with `tiling` what it will hold once it follows tiles.
    fn bytes(&self, _tiling: Option<&Tiling>) -> usize {
        0
    }
}

/// The same for tiles. Each call gives the cells that were `reached` within `depth`.
trait TileRecord {
    fn wake(&mut self, _tiles: &[Awake], _reached: &Strips, _depth: u32) {}

    fn sleep(&mut self, _tiles: &[Awake], _reached: &Strips, _depth: u32) {}

    /// Follows a step of `tiles`, and says whether the question is answered.
    fn step(&mut self, _tiles: &[Awake], _before: &Strips, _reached: &Strips, _depth: u32) -> bool {
        false
    }
}

/// Keeps no cell.
struct Count;

impl TileRecord for Count {}

impl Record for Count {
    fn for_tiles(&mut self, _: &Tiling) -> Option<&mut dyn TileRecord> {
        Some(self)
    }
}

/// The layers so far.
struct Layers {
    /// The first of them: a question that needs none keeps a few for [`Stopped`](crate::Stopped).
    sizes: Vec<u64>,
    most_kept: usize,
    /// Of the last layer, which is not empty.
    depth: u32,
    reached: u64,
    /// Whether the layer after the last is known to be empty.
    is_complete: bool,
    max_depth: u32,
    /// Kernels return once so many cells are reached.
    pause_at: u64,
}

impl Layers {
    /// Adds the next layer, and says whether a kernel may go on.
    #[inline(always)]
    fn push(&mut self, size: u64) -> bool {
        if size == 0 {
            self.is_complete = true;
            return false;
        }
        if self.sizes.len() < self.most_kept {
            self.sizes.push(size);
        }
        self.depth += 1;
        self.reached += size;
        self.depth < self.max_depth && self.reached < self.pause_at
    }

    fn has_ended(&self) -> bool {
        self.is_complete || self.depth >= self.max_depth
    }
}

struct Wave<'a> {
    grid: &'a Grid,
    query: &'a Query<'a, Cell>,
    layers: Layers,
    cells: Cells<'a>,
    tiles: Option<Tiles<'a>>,
    /// Whether the front is in `tiles`.
    is_tiled: bool,
}

impl<'a> Wave<'a> {
    fn new(grid: &'a Grid, query: &'a Query<'a, Cell>) -> Result<Self, Limit> {
        query.budget.announce("a queue of cells");
        query.budget.limits().check_memory(grid.open.bytes())?;
        let cells = Cells::new(grid, query.sources);
        let reached = cells.front().len() as u64;
        let layers = Layers {
            sizes: if reached > 0 { vec![reached] } else { Vec::new() },
            most_kept: (grid.shape().cell_count() / 64).max(1 << 12),
            depth: 0,
            reached,
            is_complete: reached == 0,
            max_depth: query.max_depth,
            pause_at: 0,
        };
        Ok(Self { grid, query, layers, cells, tiles: None, is_tiled: false })
    }

    /// Goes on until it has reached one in `share` of the grid's cells, keeping them all. Says whether that was enough.
    fn start(&mut self, share: usize, record: &mut impl Record) -> Result<bool, Limit> {
        let enough = (self.grid.shape().cell_count() / share).max(1 << 11) as u64;
        loop {
            if !self.look_up(record)? {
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
    fn finish(&mut self, record: &mut impl Record) -> Result<(), Limit> {
        self.cells.forget_old_layers();
        let has_tiles = !self.grid.wraps() && self.grid.moves() != Moves::Knight;
        let mut tiling = Tiling::new(self.grid.shape()).filter(|_| has_tiles);
        // A change costs a pass over the grid, so each makes the wave wait longer for the next.
        let (mut patience, mut next_try) = (self.grid.shape().cell_count() as u64 / 64, 0);
        while self.look_up(record)? {
            if let Some(cut) = tiling.filter(|cut| self.layers.reached >= next_try && self.cells.suits_tiles(cut)) {
                let bytes =
                    self.bytes() + record.bytes(Some(&cut)) + self.tiles.as_ref().map_or(Tiles::bytes(&cut), |_| 0);
                if self.query.budget.limits().check_memory(bytes).is_ok() && record.for_tiles(&cut).is_some() {
                    self.run_tiles(&cut, record)?;
                    next_try = self.layers.reached + patience;
                    patience *= 2;
                    if self.is_tiled {
                        return Ok(());
                    }
                    continue;
                }
                tiling = None;
            }
            self.cells.advance(&mut self.layers, record);
        }
        Ok(())
    }

    /// Goes on in tiles, until the wave ends in them or is handed back to the queue.
    fn run_tiles(&mut self, tiling: &Tiling, record: &mut impl Record) -> Result<(), Limit> {
        const FOLLOWS: &str = "a record that follows tiles always does";
        self.query.budget.announce("tiles of 16 x 16 bits");
        self.tiles = None;
        let mut tiles = Tiles::new(self.grid, *tiling, &self.cells);
        tiles.start(self.layers.depth, record.for_tiles(tiling).expect(FOLLOWS));
        self.is_tiled = true;
        let mut is_worth_it = true;
        while is_worth_it && self.look_up_with(record, Tiles::bytes(tiling))? {
            is_worth_it = tiles.advance(&mut self.layers, record.for_tiles(tiling).expect(FOLLOWS));
        }
        tiles.sleep_all(
            self.layers.depth + u32::from(self.layers.is_complete),
            record.for_tiles(tiling).expect(FOLLOWS),
        );
        if !is_worth_it {
            self.query.budget.announce("a queue of cells");
            tiles.hand_back(&mut self.cells);
            self.is_tiled = false;
        }
        self.tiles = Some(tiles);
        Ok(())
    }

    /// Between two runs of a kernel: says whether the wave must go on, and checks that it may.
    fn look_up(&mut self, record: &mut impl Record) -> Result<bool, Limit> {
        // A kernel that was answered has left a part of the next layer in its front.
        if !record.is_done() {
            self.cells.front().iter().for_each(|&position| record.cell(position, self.layers.depth));
        }
        self.look_up_with(record, 0)
    }

    fn look_up_with(&mut self, record: &impl Record, more_bytes: usize) -> Result<bool, Limit> {
        if record.is_done() {
            return Ok(false);
        }
        let (&Layers { depth, reached, .. }, budget) = (&self.layers, self.query.budget);
        budget.check(Progress::new(depth.into(), reached, self.bytes() + record.bytes(None) + more_bytes))?;
        self.layers.pause_at = (reached + CELLS_PER_CHECK).min(budget.limits().max_states().saturating_add(1));
        Ok(!self.layers.has_ended())
    }

    fn bytes(&self) -> usize {
        let tiles = self.tiles.as_ref().map_or(0, |tiles| Tiles::bytes(&tiles.tiling));
        self.cells.bytes() + tiles + size_of_val(&self.layers.sizes[..])
    }

    /// The last layer, in scan order, unless tiles have already overwritten it.
    fn last_layer(&self) -> Option<Vec<Cell>> {
        let mut cells: Vec<Cell> = match &self.tiles {
            Some(_) if self.is_tiled && self.layers.is_complete => return None,
            Some(tiles) if self.is_tiled => tiles.front().collect(),
            _ => self.cells.front().iter().map(|&position| self.grid.frame.cell(position)).collect(),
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

    /// Gives the buffers back to the grid after a short search, once `wipe` has cleared what the question wrote.
    fn end(self, wipe: impl FnOnce(&mut Buffers, &[u32])) -> Vec<u64> {
        self.cells.give_back(wipe);
        self.layers.sizes
    }
}

pub(super) fn layer_sizes(grid: &Grid, query: &Query<'_, Cell>) -> Result<Vec<u64>, Error> {
    let mut wave = Wave::new(grid, query)?;
    wave.layers.most_kept = usize::MAX;
    wave.count()?;
    Ok(wave.end(|_, _| ()))
}

pub(super) fn farthest(grid: &Grid, query: &Query<'_, Cell>) -> Result<Farthest<Cell>, Error> {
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

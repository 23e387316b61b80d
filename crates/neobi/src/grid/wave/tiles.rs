//! A wave that moves 256 cells at a time: in a step, each awake tile pulls from its neighbours.
//!
//! Between steps, any tile that the next step would change is awake.

use super::queue::CellQueue;
use super::record::TileRecord;
use super::tile_moves::{self, MoveSet};
use crate::grid::active_tiles::{ActiveTiles, Awake, Change, STEPS_PER_IDLE_CHECK};
use crate::grid::lanes::{Lanes, TileRows, on_lanes};
use crate::grid::tile_set::{self, TileSet, TileWindow};
use crate::grid::tiling::Tiling;
use crate::grid::{Cell, Grid};

/// What a step costs by itself, in visits.
const VISITS_PER_STEP: u64 = 12;

/// The steps that a slab takes between two exchanges of halos, and their results.
#[derive(Default)]
pub(super) struct StepBatch {
    pub(super) depth: u32,
    steps: u32,
    /// It ends early once it has gained this many cells.
    enough: u64,
    /// What each step gained, outside the halos.
    pub(super) sizes: Vec<u64>,
    pub(super) visits: u64,
    pub(super) is_answered: bool,
    /// For the left side and the right, tiles by their numbers in the whole grid. Before the batch they are the
    /// neighbour's, for the halo. After it they are those that the neighbour needs.
    pub(super) halo_tiles: [Vec<(usize, TileRows)>; 2],
}

impl StepBatch {
    pub(super) fn prepare(&mut self, depth: u32, steps: u32, enough: u64) {
        (self.depth, self.steps, self.enough, self.visits) = (depth, steps, enough, 0);
        self.sizes.clear();
    }

    /// Passes on those of `tiles` that lie in a neighbour's halo.
    #[inline(always)]
    fn report(&mut self, tiling: &Tiling, tiles: &[Awake], reached: &TileSet) {
        for (halo_tiles, shared) in
            self.halo_tiles.iter_mut().zip(tiling.shared_tiles()).filter(|(_, shared)| !shared.is_empty())
        {
            let tiles = tiles.iter().map(|awake| awake.tile()).filter(|tile| shared.contains(tile));
            halo_tiles.extend(tiles.map(|tile| (tile + tiling.skipped_tiles(), *reached.rows(tile))));
        }
    }
}

/// The wave in one slab.
pub(super) struct TileSearch<'a> {
    grid: &'a Grid,
    pub(super) tiling: Tiling,
    open: TileSet,
    pub(super) reached: TileSet,
    /// `reached`, a step ago.
    before: TileSet,
    active: ActiveTiles,
    depth: u32,
    /// Whether cells came from outside, and have yet to wake their neighbours.
    has_outside_cells: bool,
}

impl<'a> TileSearch<'a> {
    pub(super) fn bytes(tiling: &Tiling) -> usize {
        3 * tiling.bytes() + ActiveTiles::bytes(tiling)
    }

    /// Takes the wave from the queue.
    pub(super) fn new(
        grid: &'a Grid,
        tiling: Tiling,
        cells: &CellQueue<'_>,
        depth: u32,
        record: &mut dyn TileRecord,
    ) -> Self {
        let [mut open, mut reached, mut before] = [(); 3].map(|()| TileSet::empty(tiling.len()));
        let mut active = on_lanes!(grid.isa, V => {
            open.copy_from::<V>(&tiling, &grid.frame, &grid.open);
            before.copy_from::<V>(&tiling, &grid.frame, &cells.buffers.unseen);
            let (open, reached, before) = (open.tiles(), reached.tiles_mut(), before.tiles_mut());
            ActiveTiles::new(tiling, #[inline(always)] |tile| {
                let unseen = V::load(&before[tile]);
                before[tile] = V::load(&open[tile]).without(unseen).rows();
                reached[tile] = before[tile];
                !unseen.is_empty()
            })
        });
        let front = cells.front().iter().map(|&position| grid.frame.cell(position));
        for cell in front.filter(|cell| tiling.columns().contains(&cell.column)) {
            before.flip(&tiling, cell);
            active.wake(tiling.tile_of(cell));
        }
        record.wake(active.awake(), &reached, depth);
        Self { grid, tiling, open, reached, before, active, depth, has_outside_cells: true }
    }

    pub(super) fn advance(&mut self, batch: &mut StepBatch, record: &mut dyn TileRecord) {
        self.depth = batch.depth;
        for (tile, cells) in batch.halo_tiles.iter_mut().flat_map(|halo_tiles| halo_tiles.drain(..)) {
            let tile = tile - self.tiling.skipped_tiles();
            let known = &mut self.reached.tiles_mut()[tile];
            if known.iter().zip(cells).any(|(known, cells)| cells & !known != 0) {
                (*known, self.has_outside_cells) = (cells, true);
                self.active.wake(tile);
            }
        }
        macro_rules! by_move_set {
            ($($set:ident),+) => {
                match tile_moves::of(self.grid) {
                    $(tile_moves::$set => on_lanes!(self.grid.isa, V => self.run::<V, { tile_moves::$set }>(batch, record)),)+
                    _ => unreachable!("there is no other move set"),
                }
            };
        }
        by_move_set!(FOUR, EIGHT, PAST_ONE_WALL, PAST_NO_WALL, HEX, SIX, EIGHTEEN, TWENTY_SIX);
        batch.report(&self.tiling, self.active.awake(), &self.reached);
    }

    #[inline(always)]
    fn run<V: Lanes, const MOVES: MoveSet>(&mut self, batch: &mut StepBatch, record: &mut dyn TileRecord) {
        let (neighbours, mut gained) = (tile_moves::neighbours::<MOVES>(), 0);
        while batch.sizes.len() < batch.steps as usize && gained < batch.enough && !batch.is_answered {
            let has_outside_cells = std::mem::take(&mut self.has_outside_cells);
            if !has_outside_cells {
                if self.active.awake().is_empty() {
                    return batch.sizes.push(0);
                }
                let size = self.step::<V, MOVES>();
                self.depth += 1;
                gained += size;
                batch.sizes.push(size);
                batch.visits += self.active.awake().len() as u64 + VISITS_PER_STEP;
                batch.is_answered = record.step(self.active.awake(), &self.before, &self.reached, self.depth);
            }
            let (change, checks_idle) = (
                Change::new(&self.reached, &self.before),
                !has_outside_cells && self.depth.is_multiple_of(STEPS_PER_IDLE_CHECK),
            );
            if checks_idle {
                let unseen = Change::new(&self.open, &self.reached);
                let idle = self.active.sleep_idle::<V>(
                    change,
                    #[inline(always)]
                    |tile| !unseen.gained::<V>(tile).is_empty(),
                );
                record.sleep(idle, &self.reached, self.depth);
                batch.report(&self.tiling, idle, &self.reached);
            }
            if checks_idle || has_outside_cells {
                self.active.sweep::<V>(
                    neighbours,
                    #[inline(always)]
                    |tile| change.gained(tile),
                );
            }
            record.wake(self.active.wake_beside_hits::<V>(neighbours, change), &self.reached, self.depth);
        }
    }

    /// Moves the wave one layer on, and counts the cells gained outside the halos.
    #[inline(always)]
    fn step<V: Lanes, const MOVES: MoveSet>(&mut self) -> u64 {
        std::mem::swap(&mut self.reached, &mut self.before);
        let (tiling, before, mut tally) = (self.tiling, self.before.tiles(), V::no_cells());
        let (open, reached) = (&self.open.tiles()[..before.len()], &mut self.reached.tiles_mut()[..before.len()]);
        let (first_own, own_count) = (tiling.own_tiles().start, tiling.own_tiles().len());
        self.active.sweep::<V>(
            tile_moves::neighbours::<MOVES>(),
            #[inline(always)]
            |tile| {
                let (old, open) = (TileWindow::new(before, &tiling, tile), TileWindow::new(open, &tiling, tile));
                let cells = tile_moves::spread::<V, MOVES>(old, open) & open.at(0, 0, 0);
                let gained = cells ^ old.at(0, 0, 0);
                reached[tile] = cells.rows();
                if tile.wrapping_sub(first_own) < own_count {
                    tally = gained.tally(tally);
                }
                gained
            },
        );
        V::total(tally)
    }

    /// Tells the record that every awake tile goes to sleep, which finishes it.
    pub(super) fn sleep_all(&self, record: &mut dyn TileRecord) {
        record.sleep(self.active.awake(), &self.reached, self.depth);
    }

    /// The cells that the last step gained, outside the halos.
    pub(super) fn front(&self) -> impl Iterator<Item = Cell> {
        let tiles = self.active.awake().iter().map(|awake| awake.tile());
        tiles.filter(|tile| self.tiling.own_tiles().contains(tile)).flat_map(|tile| {
            let (reached, before) = (self.reached.rows(tile), self.before.rows(tile));
            tile_set::cells(self.tiling.corner_of(tile), std::array::from_fn(|row| reached[row] ^ before[row]))
        })
    }
}

//! The distance to every cell.
//!
//! The queue writes distances as it goes. For tiles that would cost more than the search, so they keep the low byte of
//! each in [`Planes`], and a last pass writes them all in order. Only a tile that the wave returns to after 256 steps is
//! written early. Until that pass, 0 means "not written".

use std::sync::{Mutex, PoisonError};

use super::Wave;
use super::bit_planes::Planes;
use super::record::{BoxedTileRecord, Count, Record, TileRecord};
use super::tiles::TileSearch;
use crate::grid::active_tiles::{Awake, STEPS_PER_IDLE_CHECK};
use crate::grid::bits::Frame;
use crate::grid::lanes::{Isa, Lanes, SIDE, TileRows, on_lanes};
use crate::grid::query::Query;
use crate::grid::tile_set::TileSet;
use crate::grid::tiling::Tiling;
use crate::grid::{Cell, Grid};
use crate::{Cost, Distances, Error, Limit, sys, threads};

/// About how many cells are written in one piece of work: a huge page of distances.
const PIECE_CELLS: usize = 1 << 19;

pub(in crate::grid) fn distances(grid: &Grid, query: &Query<'_>) -> Result<Distances<Cell>, Error> {
    let mut wave = Wave::new(grid, query)?;
    let kept = std::mem::replace(&mut wave.layers.max_kept, usize::MAX);
    let has_ended = wave.start(64, &mut Count).map_err(|limit| wave.stopped(limit))?;
    wave.layers.max_kept = kept;
    let depths = (0..).zip(&wave.layers.sizes).flat_map(|(depth, &size)| std::iter::repeat_n(depth, size as usize));
    let reached = wave.cells.reached().iter().map(|&position| grid.frame.index(position) as u32).zip(depths);
    let layout = grid.shape().layout();
    if has_ended {
        let reached: Vec<_> = reached.collect();
        wave.end(|_, _| ());
        return Ok(Distances::sparse(layout, reached.into_iter()));
    }
    let room = query.budget.limits().check_memory(wave.bytes() + layout.len() * size_of::<u32>());
    let mut values: Vec<u32> = match room.and_then(|()| sys::try_zeroed_vec(layout.len()).ok_or(Limit::Memory)) {
        Ok(values) => values,
        Err(limit) => return Err(limit.after(wave.layers.sizes.clone()).into()),
    };
    reached.for_each(|(index, depth)| values[index as usize] = depth);
    let mut record =
        DepthRecord { frame: grid.frame, isa: grid.isa, values: Mutex::new(&mut values), slabs: Vec::new() };
    wave.finish(&mut record).map_err(|limit| wave.stopped(limit))?;
    record.write_all(&wave.tiles, query.budget.thread_count());
    query.sources.for_each(grid.shape(), |source| values[grid.shape().index_inside(source)] = 0);
    Ok(Distances::dense(layout, values))
}

struct DepthRecord<'a> {
    frame: Frame,
    isa: Isa,
    values: Mutex<&'a mut [u32]>,
    slabs: Vec<SlabDepths>,
}

/// What is kept of a slab.
struct SlabDepths {
    tiling: Tiling,
    planes: Planes<8>,
    /// For each tile, the least depth that a cell of it which is not written can have, or 0 if it was never awake.
    bases: Vec<u32>,
}

impl Record for DepthRecord<'_> {
    const TILE_THREADS: usize = usize::MAX;

    #[inline(always)]
    fn cell(&mut self, position: u32, depth: u32) {
        let (values, index) =
            (self.values.get_mut().unwrap_or_else(PoisonError::into_inner), self.frame.index(position));
        // A store waits for those before it, but a prefetch starts at once.
        sys::prefetch(values, index);
        values[index] = depth;
    }

    fn tile_records(&mut self, slabs: &[Tiling]) -> Vec<BoxedTileRecord<'_>> {
        let new = |&tiling: &Tiling| SlabDepths {
            tiling,
            planes: Planes::new(&tiling),
            bases: sys::zeroed_vec(tiling.len()),
        };
        self.slabs.extend(slabs[self.slabs.len()..].iter().map(new));
        let (isa, values) = (self.isa, &self.values);
        self.slabs
            .iter_mut()
            .map(|tiled| Box::new(DepthTileRecord { isa, tiled, values }) as BoxedTileRecord<'_>)
            .collect()
    }

    fn bytes(&self) -> usize {
        self.frame.shape.cell_count() * size_of::<u32>()
    }

    fn bytes_for(slab: &Tiling) -> usize {
        Planes::<8>::bytes(slab) + slab.len() * size_of::<u32>()
    }
}

struct DepthTileRecord<'a, 'v> {
    isa: Isa,
    tiled: &'a mut SlabDepths,
    values: &'a Mutex<&'v mut [u32]>,
}

/// Those of `tiles` that are in no halo.
#[inline(always)]
fn own<'a>(tiling: &Tiling, tiles: &'a [Awake]) -> impl Iterator<Item = usize> + use<'a> {
    let own = tiling.own_tiles();
    tiles.iter().map(|awake| awake.tile()).filter(move |tile| own.contains(tile))
}

impl TileRecord for DepthTileRecord<'_, '_> {
    fn wake(&mut self, tiles: &[Awake], reached: &TileSet, depth: u32) {
        let tiled = &mut *self.tiled;
        on_lanes!(self.isa, V => for tile in own(&tiled.tiling, tiles) {
            if tiled.bases[tile] == 0 {
                tiled.bases[tile] = depth + 1;
                tiled.planes.clear(tile);
                continue;
            }
            if tiled.is_due(tile, depth) {
                tiled.write_early::<V>(tile, reached, depth, &mut threads::lock(self.values));
            }
            tiled.planes.turn::<V>(tile, reached.get(tile), depth);
        });
    }

    fn sleep(&mut self, tiles: &[Awake], reached: &TileSet, depth: u32) {
        on_lanes!(self.isa, V => for tile in own(&self.tiled.tiling, tiles) {
            self.tiled.planes.turn::<V>(tile, reached.get(tile), depth);
        });
    }

    fn step(&mut self, tiles: &[Awake], before: &TileSet, reached: &TileSet, depth: u32) -> bool {
        let tiled = &mut *self.tiled;
        on_lanes!(self.isa, V => {
            tiled.planes.step::<V>(tiles, before, depth);
            if depth.is_multiple_of(STEPS_PER_IDLE_CHECK) {
                for tile in own(&tiled.tiling, tiles) {
                    if tiled.is_due(tile, depth) {
                        tiled.planes.turn::<V>(tile, reached.get(tile), depth);
                        tiled.write_early::<V>(tile, reached, depth, &mut threads::lock(self.values));
                    }
                }
            }
        });
        false
    }
}

impl SlabDepths {
    /// Whether a byte could fail to tell a tile's depths apart before it is next checked.
    #[inline(always)]
    fn is_due(&self, tile: usize, depth: u32) -> bool {
        depth + STEPS_PER_IDLE_CHECK >= self.bases[tile] + 256
    }

    /// How far each cell of a sleeping tile lies past its base.
    #[inline(always)]
    fn offsets<V: Lanes>(&self, tile: usize) -> [[u8; SIDE]; SIDE] {
        let mut bytes = V::gather(self.planes.bits(tile));
        let base = self.bases[tile] as u8;
        bytes.as_flattened_mut().iter_mut().for_each(|byte| *byte = byte.wrapping_sub(base));
        bytes
    }

    #[inline(always)]
    fn write_early<V: Lanes>(&mut self, tile: usize, reached: &TileSet, depth: u32, values: &mut [u32]) {
        let (shape, corner) = (self.tiling.shape, self.tiling.corner_of(tile));
        let (offsets, width) = (self.offsets::<V>(tile), (shape.columns() - corner.column).min(SIDE));
        for (row, &cells) in reached.rows(tile).iter().enumerate().filter(|(_, cells)| **cells != 0) {
            let out = &mut values[shape.index_inside(corner) + row * shape.columns()..][..width];
            fill::<V>(out, cells, self.bases[tile], &offsets[row], 0);
        }
        self.bases[tile] = depth + 1;
    }

    /// Finishes the rows of a band of tiles.
    #[inline(always)]
    fn write_band<V: Lanes>(&self, start: Cell, reached: &TileSet, out: &mut [u32]) {
        // Rows are written in long stretches, since those of one tile may all compete for a single set of the cache.
        const GROUP: usize = 32;
        let columns = self.tiling.shape.columns();
        let mut group: [(TileRows, u32, _); GROUP] = [([0; SIDE], 0, [[0; SIDE]; SIDE]); GROUP];
        let own = self.tiling.own_columns();
        for first in own.clone().step_by(GROUP * SIDE) {
            for (slot, column) in group.iter_mut().zip((first..own.end).step_by(SIDE)) {
                let tile = self.tiling.tile_of(Cell { column, ..start });
                (slot.0, slot.1) = (*reached.rows(tile), self.bases[tile]);
                if slot.1 != 0 {
                    slot.2 = self.offsets::<V>(tile);
                }
            }
            for (row, out) in out.chunks_mut(columns).enumerate().take(SIDE) {
                for ((cells, base, offsets), out) in group.iter().zip(out[first..own.end].chunks_mut(SIDE)) {
                    fill::<V>(out, cells[row], *base, &offsets[row], u32::UNREACHED);
                }
            }
        }
    }
}

/// [`Lanes::fill_row`], for a row that the grid's edge may cut short.
#[inline(always)]
fn fill<V: Lanes>(out: &mut [u32], cells: u16, base: u32, offsets: &[u8; SIDE], others: u32) {
    if let Some(whole) = out.first_chunk_mut() {
        return V::fill_row(whole, cells, base, offsets, others);
    }
    let mut whole = [0; SIDE];
    whole[..out.len()].copy_from_slice(out);
    V::fill_row(&mut whole, cells, base, offsets, others);
    out.copy_from_slice(&whole[..out.len()]);
}

impl DepthRecord<'_> {
    /// Writes what the tiles hold, and marks the cells that were not reached. The sources are left wrong.
    fn write_all(self, tiles: &[TileSearch<'_>], threads: usize) {
        let (shape, isa) = (self.frame.shape, self.isa);
        let mut rest = self.values.into_inner().unwrap_or_else(PoisonError::into_inner);
        let threads = threads.min(shape.cell_count().div_ceil(PIECE_CELLS));
        let Some(first) = tiles.first() else {
            return threads::for_each(threads, rest.chunks_mut(PIECE_CELLS), |piece| {
                on_lanes!(isa, V => piece.iter_mut().for_each(|value| *value = if *value == 0 { u32::UNREACHED } else { *value }));
            });
        };
        let mut bands = first.tiling.bands().map(|start| {
            let cells = (shape.rows() - start.row).min(SIDE) * shape.columns();
            (start, rest.split_off_mut(..cells).expect("the bands cover the grid"))
        });
        let bands_per_piece = PIECE_CELLS.div_ceil(SIDE * shape.columns());
        let pieces = std::iter::from_fn(|| Some(bands.by_ref().take(bands_per_piece).collect::<Vec<_>>()));
        threads::for_each(threads, pieces.take_while(|piece| !piece.is_empty()), |piece| {
            on_lanes!(isa, V => for (start, out) in piece {
                for (slab, tiles) in self.slabs.iter().zip(tiles) {
                    slab.write_band::<V>(start, &tiles.reached, out);
                }
            });
        });
    }
}

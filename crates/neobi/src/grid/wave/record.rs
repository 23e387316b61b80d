//! What a wave tells the question that it answers.

use crate::grid::active_tiles::Awake;
use crate::grid::tile_set::TileSet;
use crate::grid::tiling::Tiling;

/// What a question keeps of the cells that a wave reaches.
pub(super) trait Record {
    /// The most threads on which it can record tiles: none, one or any number.
    const TILE_THREADS: usize = 0;

    /// A cell of the queue. It may be given twice.
    fn cell(&mut self, _position: u32, _depth: u32) {}

    /// The cells that were first reached from a cell of the queue.
    fn children(&mut self, _parent: u32, _children: &[u32]) {}

    /// Whether the question is answered.
    fn is_done(&self) -> bool {
        false
    }

    /// A record for each slab. It is always given the same slabs.
    fn tile_records(&mut self, _slabs: &[Tiling]) -> Vec<BoxedTileRecord<'_>> {
        Vec::new()
    }

    fn bytes(&self) -> usize {
        0
    }

    /// What it holds beyond that, to record a slab.
    fn bytes_for(_slab: &Tiling) -> usize {
        0
    }
}

/// The same for tiles. Each call gives the cells that were `reached` within `depth`.
pub(super) trait TileRecord {
    fn wake(&mut self, _tiles: &[Awake], _reached: &TileSet, _depth: u32) {}

    fn sleep(&mut self, _tiles: &[Awake], _reached: &TileSet, _depth: u32) {}

    /// Records a step of `tiles`, and says whether the question is answered.
    fn step(&mut self, _tiles: &[Awake], _before: &TileSet, _reached: &TileSet, _depth: u32) -> bool {
        false
    }
}

pub(super) type BoxedTileRecord<'a> = Box<dyn TileRecord + Send + 'a>;

/// Keeps no cell.
pub(super) struct Count;

impl TileRecord for Count {}

impl Record for Count {
    const TILE_THREADS: usize = usize::MAX;

    fn tile_records(&mut self, slabs: &[Tiling]) -> Vec<BoxedTileRecord<'_>> {
        slabs.iter().map(|_| Box::new(Count) as BoxedTileRecord<'_>).collect()
    }
}

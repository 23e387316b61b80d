//! The low bits of each cell's depth, one tile a bit.
//!
//! Depths are kept in Gray code, where one bit changes a step, so a step changes one plane: it flips there every cell
//! that was reached before. While a tile is awake, its cells thus hold their own code XOR that of the present depth.

use crate::grid::Cell;
use crate::grid::active_tiles::Awake;
use crate::grid::lanes::{Lanes, SIDE};
use crate::grid::tile_set::TileSet;
use crate::grid::tiling::Tiling;

pub(super) struct Planes<const BITS: usize>(TileSet);

impl<const BITS: usize> Planes<BITS> {
    pub(super) fn bytes(tiling: &Tiling) -> usize {
        BITS * tiling.bytes()
    }

    pub(super) fn new(tiling: &Tiling) -> Self {
        Self(TileSet::empty(BITS * tiling.len()))
    }

    fn code(depth: u32) -> u32 {
        let low = depth % (1 << BITS);
        low ^ low >> 1
    }

    /// Writes zeros to a fresh tile. A page that is first read and then written would be faulted in twice.
    #[inline(always)]
    pub(super) fn clear(&mut self, tile: usize) {
        self.0.tiles_mut()[BITS * tile..][..BITS].fill([0; SIDE]);
    }

    /// Call it as a tile wakes, and as it goes to sleep.
    #[inline(always)]
    pub(super) fn turn<V: Lanes>(&mut self, tile: usize, reached: V, depth: u32) {
        for (bit, plane) in self.0.tiles_mut()[BITS * tile..][..BITS].iter_mut().enumerate() {
            let flipped = reached & V::splat(((Self::code(depth) >> bit & 1) as u16).wrapping_neg());
            *plane = (V::load(plane) ^ flipped).rows();
        }
    }

    /// Records the step that reached `depth`.
    #[inline(always)]
    pub(super) fn step<V: Lanes>(&mut self, tiles: &[Awake], before: &TileSet, depth: u32) {
        let bit = (Self::code(depth) ^ Self::code(depth - 1)).trailing_zeros() as usize;
        let (planes, before) = (self.0.tiles_mut(), before.tiles());
        for tile in tiles.iter().map(|awake| awake.tile()) {
            let plane = &mut planes[BITS * tile + bit];
            *plane = (V::load(plane) ^ V::load(&before[tile])).rows();
        }
    }

    /// The low bits of the depths in a sleeping tile, in plain binary.
    #[inline(always)]
    pub(super) fn bits<V: Lanes>(&self, tile: usize) -> [V; BITS] {
        let (mut bits, mut higher) = ([V::splat(0); BITS], V::splat(0));
        for (bit, plane) in bits.iter_mut().zip(&self.0.tiles()[BITS * tile..][..BITS]).rev() {
            higher = higher ^ V::load(plane);
            *bit = higher;
        }
        bits
    }

    /// The same for one cell.
    pub(super) fn low_bits(&self, tiling: &Tiling, cell: Cell) -> u32 {
        let planes = self.0.tiles()[BITS * tiling.tile_of(cell)..][..BITS].iter();
        planes
            .rfold(0, |high, plane| high << 1 | (high ^ u32::from(plane[cell.row % SIDE] >> (cell.column % SIDE))) & 1)
    }
}

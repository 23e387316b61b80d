//! A grid cut into tiles of 16 x 16 bits.
//!
//! The tiles of 16 columns lie one below another, a *strip*, so the rows just above or below a tile are one unaligned
//! load away. A row of walls ends each layer, and margins of walls surround the whole.

use std::ops::Range;

use super::bits::{Frame, low_bits};
use super::lanes::{SIDE, TileRows};
use super::{Cell, Shape};

/// Where each tile of a grid lies, or each tile of a slab: some of its strips, with a halo of those beside them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tiling {
    pub(super) shape: Shape,
    /// From a tile to the one in the next layer, or 0 in two dimensions.
    layer_stride: usize,
    /// From a tile to the one on its right. It is odd, so that a row of tiles spreads over the cache's sets.
    pub(super) strip_stride: usize,
    /// The strips, halos included.
    first_strip: usize,
    strips: usize,
    /// The strips of halo on the left and on the right.
    halos: [usize; 2],
}

impl Tiling {
    /// `None` for a grid so thin that its tiles would be mostly padding.
    pub(super) fn new(shape: Shape) -> Option<Self> {
        let layer = (shape.rows() + 1).div_ceil(SIDE);
        let (layer_stride, strip) = if shape.is_3d() { (layer, layer * (shape.layers() + 1)) } else { (0, layer) };
        let strips = shape.columns().div_ceil(SIDE);
        let tiling = Self { shape, layer_stride, strip_stride: strip | 1, first_strip: 0, strips, halos: [0; 2] };
        (shape.rows().min(shape.columns()) >= SIDE && Self::are_compact(&[tiling])).then_some(tiling)
    }

    /// Whether tilings that cover a grid add so little to it that a search stays under 2 bytes a cell.
    pub(super) fn are_compact(tilings: &[Self]) -> bool {
        let tiles: u64 = tilings.iter().map(|tiling| tiling.strips as u64 * tiling.strip_stride as u64).sum();
        let cells = tilings[0].shape.cell_count() as u64;
        tiles * (SIDE * SIDE) as u64 <= cells + cells / 4 + (1 << 18)
    }

    /// A part of a whole grid's tiling.
    pub(super) fn slab(self, own: Range<usize>, halo: usize) -> Self {
        let halos = [halo.min(own.start), halo.min(self.strips - own.end)];
        Self { first_strip: own.start - halos[0], strips: halos[0] + own.len() + halos[1], halos, ..self }
    }

    pub(super) fn strips(&self) -> usize {
        self.strips
    }

    pub(super) fn halo(&self) -> usize {
        self.halos[0].max(self.halos[1])
    }

    /// Tiles before the first strip and after the last: as far as any neighbour lies.
    #[inline(always)]
    pub(super) fn margin(&self) -> usize {
        self.strip_stride + self.layer_stride + 1
    }

    pub(super) fn columns(&self) -> Range<usize> {
        self.first_strip * SIDE..self.shape.columns().min((self.first_strip + self.strips) * SIDE)
    }

    /// Without the halos.
    pub(super) fn own_columns(&self) -> Range<usize> {
        self.columns().start + self.halos[0] * SIDE
            ..self.columns().end.min((self.first_strip + self.strips - self.halos[1]) * SIDE)
    }

    #[inline(always)]
    pub(super) fn own_tiles(&self) -> Range<usize> {
        let [left, right] = self.halos.map(|strips| self.margin() + strips * self.strip_stride);
        left..self.len() - right
    }

    /// Its own tiles that lie in the halo of the slab on the left, and of that on the right.
    #[inline(always)]
    pub(super) fn shared_tiles(&self) -> [Range<usize>; 2] {
        let (own, [left, right]) = (self.own_tiles(), self.halos.map(|strips| strips * self.strip_stride));
        [own.start..own.start + left, own.end - right..own.end]
    }

    /// How much greater a tile's number is in the whole grid's tiling.
    #[inline(always)]
    pub(super) fn skipped_tiles(&self) -> usize {
        self.first_strip * self.strip_stride
    }

    /// How many tiles there are, with the margins.
    pub(super) fn len(&self) -> usize {
        self.strips() * self.strip_stride + 2 * self.margin()
    }

    pub(super) fn bytes(&self) -> usize {
        self.len() * size_of::<TileRows>()
    }

    #[inline]
    pub(super) fn tile_of(&self, cell: Cell) -> usize {
        self.margin()
            + (cell.column / SIDE - self.first_strip) * self.strip_stride
            + cell.layer * self.layer_stride
            + cell.row / SIDE
    }

    /// The top left cell of a tile that holds any.
    #[inline]
    pub(super) fn corner_of(&self, tile: usize) -> Cell {
        let (strip, place) = ((tile - self.margin()) / self.strip_stride, (tile - self.margin()) % self.strip_stride);
        let layer = place.checked_div(self.layer_stride).unwrap_or(0);
        Cell::new_3d(layer, (place - layer * self.layer_stride) * SIDE, (self.first_strip + strip) * SIDE)
    }

    /// From a tile to a neighbour, which is so many layers, tiles and strips away.
    #[inline(always)]
    pub(super) fn delta(&self, [layers, tiles, strips]: [i8; 3]) -> isize {
        layers as isize * self.layer_stride as isize + tiles as isize + strips as isize * self.strip_stride as isize
    }

    /// The top left cell of each row of tiles, in scan order.
    pub(super) fn bands(&self) -> impl Iterator<Item = Cell> + Send + use<> {
        let rows = self.shape.rows();
        (0..self.shape.layers())
            .flat_map(move |layer| (0..rows).step_by(SIDE).map(move |row| Cell::new_3d(layer, row, 0)))
    }

    /// The cells of a tile that are on the grid.
    pub(super) fn inside(&self, corner: Cell) -> TileRows {
        let row = low_bits((self.shape.columns() - corner.column).min(SIDE)) as u16;
        std::array::from_fn(|below| if corner.row + below < self.shape.rows() { row } else { 0 })
    }

    /// Gives each stretch of 64 columns and 16 rows: its first tile and position, and its true rows and columns.
    #[inline(always)]
    pub(super) fn for_each_block(&self, frame: &Frame, mut visit: impl FnMut(usize, usize, usize, usize)) {
        for start in self.bands() {
            let rows = (self.shape.rows() - start.row).min(SIDE);
            for column in self.columns().step_by(64) {
                let corner = Cell { column, ..start };
                visit(self.tile_of(corner), frame.position(corner), rows, (self.columns().end - column).min(64));
            }
        }
    }
}

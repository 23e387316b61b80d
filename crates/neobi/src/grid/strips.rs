//! A grid cut into tiles of 16 x 16 bits.
//!
//! The tiles of 16 columns lie one below another, a *strip*, so the rows just above or below a tile are one unaligned
//! load away. A row of walls ends each layer, and margins of walls surround the whole.

use super::bits::{Bits, Frame, low_bits};
use super::lanes::{Lanes, Rows, SIDE};
use super::{Cell, Shape};
use crate::sys;

const HUGE_PAGE: usize = 2 << 20;

/// Where each tile lies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tiling {
    pub(super) shape: Shape,
    /// From a tile to the one in the next layer, or 0 in two dimensions.
    layer_stride: usize,
    /// From a tile to the one on its right. It is odd, so that a row of tiles spreads over the cache's sets.
    strip_stride: usize,
    /// Tiles before the first strip and after the last: as far as any neighbour lies.
    margin: usize,
}

impl Tiling {
    /// `None` for a grid so thin that its tiles would be mostly padding.
    pub(super) fn new(shape: Shape) -> Option<Self> {
        let layer = (shape.rows() + 1).div_ceil(SIDE);
        let (layer_stride, strip) = if shape.is_3d() { (layer, layer * (shape.layers() + 1)) } else { (0, layer) };
        let strip_stride = strip | 1;
        let margin = strip_stride + layer_stride + 1;
        let tiling = Self { shape, layer_stride, strip_stride, margin };
        let (padded, cells) = (tiling.strips() as u64 * strip_stride as u64 * 256, shape.cell_count() as u64);
        (padded <= cells + cells / 4 + (1 << 18) && shape.rows().min(shape.columns()) >= SIDE).then_some(tiling)
    }

    pub(super) fn strips(&self) -> usize {
        self.shape.columns().div_ceil(SIDE)
    }

    /// How many tiles there are, with the margins.
    pub(super) fn len(&self) -> usize {
        self.strips() * self.strip_stride + 2 * self.margin
    }

    pub(super) fn bytes(&self) -> usize {
        self.len() * size_of::<Rows>()
    }

    #[inline]
    pub(super) fn tile_of(&self, cell: Cell) -> usize {
        self.margin + cell.column / SIDE * self.strip_stride + cell.layer * self.layer_stride + cell.row / SIDE
    }

    /// The top left cell of a tile that holds any.
    #[inline]
    pub(super) fn corner_of(&self, tile: usize) -> Cell {
        let (strip, place) = ((tile - self.margin) / self.strip_stride, (tile - self.margin) % self.strip_stride);
        let layer = place.checked_div(self.layer_stride).unwrap_or(0);
        Cell::new_3d(layer, (place - layer * self.layer_stride) * SIDE, strip * SIDE)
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
    pub(super) fn inside(&self, corner: Cell) -> Rows {
        let row = low_bits((self.shape.columns() - corner.column).min(SIDE)) as u16;
        std::array::from_fn(|below| if corner.row + below < self.shape.rows() { row } else { 0 })
    }

    /// Gives each stretch of 64 columns and 16 rows: its first tile and position, and its true rows and columns.
    #[inline(always)]
    fn for_each_block(&self, frame: &Frame, mut visit: impl FnMut(usize, usize, usize, usize)) {
        for start in self.bands() {
            let rows = (self.shape.rows() - start.row).min(SIDE);
            for column in (0..self.shape.columns()).step_by(64) {
                let corner = Cell { column, ..start };
                visit(self.tile_of(corner), frame.position(corner), rows, (self.shape.columns() - column).min(64));
            }
        }
    }

    /// Copies a set of positions into tiles.
    #[inline(always)]
    pub(super) fn cut<V: Lanes>(&self, frame: &Frame, bits: &Bits, strips: &mut Strips) {
        self.for_each_block(
            frame,
            #[inline(always)]
            |tile, position, rows, columns| {
                let mut words = [0; SIDE];
                for (row, word) in words[..rows].iter_mut().enumerate() {
                    let position = position + row * frame.row_stride;
                    *word = bits.words()[position / 64] >> (position % 64) & low_bits(columns);
                }
                for (place, four) in V::split(&words).into_iter().enumerate().take(columns.div_ceil(SIDE)) {
                    strips.set(tile + place * self.strip_stride, four);
                }
            },
        );
    }

    /// Takes the cells of `strips` out of a set of positions.
    pub(super) fn remove(&self, frame: &Frame, strips: &Strips, bits: &mut Bits) {
        self.for_each_block(frame, |tile, position, rows, columns| {
            for place in 0..columns.div_ceil(SIDE) {
                for (row, &cells) in strips.rows(tile + place * self.strip_stride)[..rows].iter().enumerate() {
                    bits.remove_all(position + row * frame.row_stride + place * SIDE, cells.into());
                }
            }
        });
    }
}

/// A set of cells, tile by tile.
pub(super) struct Strips {
    rows: Vec<u16>,
    /// Rows skipped to reach the start of a cache line or, if there are enough to fill one, of a huge page.
    skipped: usize,
    len: usize,
}

impl Strips {
    pub(super) fn empty(tiles: usize) -> Self {
        let boundary = if tiles * size_of::<Rows>() < HUGE_PAGE { 64 } else { HUGE_PAGE };
        let rows: Vec<u16> = sys::zeroed_vec(tiles * SIDE + boundary / size_of::<u16>());
        Self { skipped: rows.as_ptr().addr().wrapping_neg() % boundary / size_of::<u16>(), rows, len: tiles }
    }

    #[inline(always)]
    pub(super) fn tiles(&self) -> &[Rows] {
        self.rows[self.skipped..][..self.len * SIDE].as_chunks().0
    }

    #[inline(always)]
    pub(super) fn tiles_mut(&mut self) -> &mut [Rows] {
        self.rows[self.skipped..][..self.len * SIDE].as_chunks_mut().0
    }

    #[inline(always)]
    pub(super) fn rows(&self, tile: usize) -> &Rows {
        &self.tiles()[tile]
    }

    #[inline(always)]
    pub(super) fn get<V: Lanes>(&self, tile: usize) -> V {
        V::load(self.rows(tile))
    }

    #[inline(always)]
    pub(super) fn set<V: Lanes>(&mut self, tile: usize, cells: V) {
        self.tiles_mut()[tile] = cells.rows();
    }

    pub(super) fn contains(&self, tiling: &Tiling, cell: Cell) -> bool {
        self.rows(tiling.tile_of(cell))[cell.row % SIDE] >> (cell.column % SIDE) & 1 != 0
    }

    pub(super) fn flip(&mut self, tiling: &Tiling, cell: Cell) {
        self.tiles_mut()[tiling.tile_of(cell)][cell.row % SIDE] ^= 1 << (cell.column % SIDE);
    }
}

/// The cells of a tile.
pub(super) fn cells(corner: Cell, rows: Rows) -> impl Iterator<Item = Cell> {
    (corner.row..).zip(rows).flat_map(move |(row, bits)| {
        super::bits::ones(bits.into()).map(move |right| Cell { row, column: corner.column + right, ..corner })
    })
}

/// A tile and its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Around<'a> {
    /// At least the tiling's margin lies on each side of `tile`.
    tiles: &'a [Rows],
    tiling: &'a Tiling,
    tile: usize,
}

impl<'a> Around<'a> {
    #[inline(always)]
    pub(super) fn new(tiles: &'a [Rows], tiling: &'a Tiling, tile: usize) -> Self {
        assert!(tile.wrapping_sub(tiling.margin) < tiles.len().saturating_sub(2 * tiling.margin));
        Self { tiles, tiling, tile }
    }

    #[inline(always)]
    pub(super) fn neighbour(self, offset: [i8; 3]) -> usize {
        self.tile.wrapping_add_signed(self.tiling.delta(offset))
    }

    /// The 16 x 16 cells that lie a layer, a row and a strip away, each -1, 0 or 1.
    #[inline(always)]
    pub(super) fn at<V: Lanes>(self, layers: i8, rows: i8, strips: i8) -> V {
        assert!(layers.abs() <= 1 && rows.abs() <= 1 && strips.abs() <= 1);
        let offset = self.tiling.delta([layers, 0, strips]) * SIDE as isize + isize::from(rows);
        // SAFETY: `new` checked that a margin lies on each side, and a margin is a strip, a layer and a tile long.
        V::load(unsafe { &*self.tiles.as_ptr().add(self.tile).cast::<u16>().offset(offset).cast::<Rows>() })
    }
}

/// The cells whose left neighbour is in a set, which is given strip by strip.
#[inline(always)]
pub(super) fn from_left<V: Lanes>(strip: impl Fn(i8) -> V) -> V {
    strip(0).right(1) | strip(-1).left(15)
}

/// The cells whose right neighbour is in a set, which is given strip by strip.
#[inline(always)]
pub(super) fn from_right<V: Lanes>(strip: impl Fn(i8) -> V) -> V {
    strip(0).left(1) | strip(1).right(15)
}

//! A set of cells, laid out by a [`Tiling`].

use super::Cell;
use super::bits::{Bits, Frame, low_bits};
use super::lanes::{Lanes, SIDE, TileRows};
use super::tiling::Tiling;
use crate::sys;

const HUGE_PAGE: usize = 2 << 20;

pub(super) struct TileSet {
    rows: Vec<u16>,
    /// Rows skipped to reach the start of a cache line or, if there are enough to fill one, of a huge page.
    skipped: usize,
    len: usize,
}

impl TileSet {
    pub(super) fn empty(tiles: usize) -> Self {
        let boundary = if tiles * size_of::<TileRows>() < HUGE_PAGE { 64 } else { HUGE_PAGE };
        let rows: Vec<u16> = sys::zeroed_vec(tiles * SIDE + boundary / size_of::<u16>());
        Self { skipped: rows.as_ptr().addr().wrapping_neg() % boundary / size_of::<u16>(), rows, len: tiles }
    }

    #[inline(always)]
    pub(super) fn tiles(&self) -> &[TileRows] {
        self.rows[self.skipped..][..self.len * SIDE].as_chunks().0
    }

    #[inline(always)]
    pub(super) fn tiles_mut(&mut self) -> &mut [TileRows] {
        self.rows[self.skipped..][..self.len * SIDE].as_chunks_mut().0
    }

    #[inline(always)]
    pub(super) fn rows(&self, tile: usize) -> &TileRows {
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

    /// Copies a set of positions.
    #[inline(always)]
    pub(super) fn copy_from<V: Lanes>(&mut self, tiling: &Tiling, frame: &Frame, bits: &Bits) {
        tiling.for_each_block(
            frame,
            #[inline(always)]
            |tile, position, rows, columns| {
                let mut words = [0; SIDE];
                for (row, word) in words[..rows].iter_mut().enumerate() {
                    *word = bits.window(position + row * frame.row_stride) & low_bits(columns);
                }
                for (place, four) in V::split(&words).into_iter().enumerate().take(columns.div_ceil(SIDE)) {
                    self.set(tile + place * tiling.strip_stride, four);
                }
            },
        );
    }

    /// Takes its cells out of a set of positions.
    pub(super) fn remove_from(&self, tiling: &Tiling, frame: &Frame, bits: &mut Bits) {
        tiling.for_each_block(frame, |tile, position, rows, columns| {
            for place in 0..columns.div_ceil(SIDE) {
                for (row, &cells) in self.rows(tile + place * tiling.strip_stride)[..rows].iter().enumerate() {
                    bits.remove_all(position + row * frame.row_stride + place * SIDE, cells.into());
                }
            }
        });
    }
}

/// The cells of a tile.
pub(super) fn cells(corner: Cell, rows: TileRows) -> impl Iterator<Item = Cell> {
    (corner.row..).zip(rows).flat_map(move |(row, bits)| {
        crate::ones::ones(bits.into()).map(move |right| Cell { row, column: corner.column + right, ..corner })
    })
}

/// A tile and its neighbours.
#[derive(Clone, Copy)]
pub(super) struct TileWindow<'a> {
    /// At least the tiling's margin lies on each side of `tile`.
    tiles: &'a [TileRows],
    tiling: &'a Tiling,
    tile: usize,
}

impl<'a> TileWindow<'a> {
    #[inline(always)]
    pub(super) fn new(tiles: &'a [TileRows], tiling: &'a Tiling, tile: usize) -> Self {
        assert!(tile.wrapping_sub(tiling.margin()) < tiles.len().saturating_sub(2 * tiling.margin()));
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
        V::load(unsafe { &*self.tiles.as_ptr().add(self.tile).cast::<u16>().offset(offset).cast::<TileRows>() })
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

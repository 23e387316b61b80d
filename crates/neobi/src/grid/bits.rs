//! One bit a cell, row after row, in a frame of walls.
//!
//! A cell's *position* is the number of its bit. The frame is as thick as any move is long, so a move is a fixed change
//! of position and needs no check of the edges.

use super::lanes::{Isa, Lanes, on_lanes};
use super::moves::Offset;
use super::{Cell, Shape};
use crate::sys;

/// The walls between two rows: a knight moves two columns.
const GAP: usize = 2;

/// Where each cell's bit lies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) shape: Shape,
    /// From a row to the next. It divides 64 or is a multiple of it, so no word holds a part of one row and another.
    pub(super) row_stride: usize,
    /// From a layer to the next. A row of walls lies between them.
    layer_stride: usize,
    /// The first cell's position, and the margin after the last layer: a multiple of 64, and longer than any move.
    pub(super) margin: usize,
    by_row_stride: Divisor,
    by_layer_stride: Divisor,
}

/// Divides 32-bit numbers with one multiplication (Lemire, Kaser and Kurz 2019).
#[derive(Clone, Copy, Debug)]
struct Divisor(u64);

impl Divisor {
    /// `divisor` is at least 2.
    fn new(divisor: usize) -> Self {
        Self(u64::MAX / divisor as u64 + 1)
    }

    #[inline(always)]
    fn divide(self, number: usize) -> usize {
        ((u128::from(self.0) * number as u128) >> 64) as usize
    }
}

impl Frame {
    pub(super) fn new(shape: Shape) -> Self {
        let width = shape.columns() + GAP;
        let row_stride = if width < 64 { width.next_power_of_two() } else { width.next_multiple_of(64) };
        let layer_stride = (shape.rows() + 1) * row_stride;
        let longest_move = if shape.is_3d() { layer_stride + row_stride } else { GAP * row_stride } + GAP;
        let (by_row_stride, by_layer_stride) = (Divisor::new(row_stride), Divisor::new(layer_stride));
        let margin = longest_move.next_multiple_of(64) + 64;
        Self { shape, row_stride, layer_stride, margin, by_row_stride, by_layer_stride }
    }

    /// How many positions there are: a multiple of 64.
    pub(super) fn len(&self) -> usize {
        (self.shape.layers() * self.layer_stride).next_multiple_of(64) + 2 * self.margin
    }

    #[inline]
    pub(super) fn position(&self, cell: Cell) -> usize {
        self.margin + cell.layer * self.layer_stride + cell.row * self.row_stride + cell.column
    }

    /// Whether positions fit the 32 bits that queues give them. Only a huge and very thin grid's do not.
    pub(super) fn fits_queue(&self) -> bool {
        u32::try_from(self.len()).is_ok()
    }

    #[inline(always)]
    pub(super) fn cell(&self, position: u32) -> Cell {
        let place = position as usize - self.margin;
        let (line, layer) = (self.by_row_stride.divide(place), self.by_layer_stride.divide(place));
        Cell::new_3d(layer, line - layer * (self.shape.rows() + 1), place - line * self.row_stride)
    }

    /// The place in scan order of the cell at a position.
    #[inline(always)]
    pub(super) fn index(&self, position: u32) -> usize {
        let (place, columns) = (position as usize - self.margin, self.shape.columns());
        place
            - self.by_row_stride.divide(place) * (self.row_stride - columns)
            - self.by_layer_stride.divide(place) * columns
    }

    /// The change of position that a move makes.
    #[inline]
    pub(super) fn delta(&self, [layers, rows, columns]: Offset) -> isize {
        layers as isize * self.layer_stride as isize + rows as isize * self.row_stride as isize + columns as isize
    }
}

/// A set of positions.
#[derive(Debug)]
pub(super) struct Bits(Vec<u64>);

impl Clone for Bits {
    fn clone(&self) -> Self {
        let mut words = sys::vec_with_capacity(self.0.len());
        words.extend_from_slice(&self.0);
        Self(words)
    }
}

impl Bits {
    pub(super) fn empty(positions: usize) -> Self {
        Self(sys::zeroed_vec(positions.div_ceil(64)))
    }

    /// Asks `word` for up to 64 cells of a row at a time, in scan order, by their first cell and their number.
    #[inline(always)]
    pub(super) fn from_words(frame: &Frame, mut word: impl FnMut(Cell, usize) -> u64) -> Self {
        let mut bits = Self::empty(frame.len());
        let columns = frame.shape.columns();
        for start in frame.shape.line_starts() {
            let first = frame.position(start);
            let words = &mut bits.0[first / 64..][..columns.div_ceil(64)];
            for (place, slot) in words.iter_mut().enumerate() {
                let column = 64 * place;
                *slot |= word(Cell { column, ..start }, (columns - column).min(64)) << (first % 64);
            }
        }
        bits
    }

    /// The cells whose byte is not 0.
    pub(super) fn from_bytes(frame: &Frame, mut bytes: &[u8], isa: Isa) -> Self {
        on_lanes!(isa, V => Self::from_words(frame, #[inline(always)] |_, count| {
            let (next, rest) = bytes.split_at(count);
            bytes = rest;
            match next.try_into() {
                Ok(whole) => V::pack(whole),
                Err(_) => next.iter().rfold(0, |word, &byte| word << 1 | u64::from(byte != 0)),
            }
        }))
    }

    #[inline(always)]
    pub(super) fn get(&self, position: usize) -> bool {
        self.0[position / 64] >> (position % 64) & 1 != 0
    }

    #[inline(always)]
    pub(super) fn set(&mut self, position: usize, value: bool) {
        let word = &mut self.0[position / 64];
        *word = *word & !(1 << (position % 64)) | u64::from(value) << (position % 64);
    }

    /// Takes a position out, and says whether it was in.
    #[inline(always)]
    pub(super) fn take(words: &mut [u64], position: usize) -> bool {
        let (word, bit) = (&mut words[position / 64], 1 << (position % 64));
        let was_in = *word & bit != 0;
        *word &= !bit;
        was_in
    }

    /// Takes out the positions `first + n` for each bit `n` of `bits`. They must lie in one word.
    #[inline(always)]
    pub(super) fn remove_all(&mut self, first: usize, bits: u64) {
        self.0[first / 64] &= !(bits << (first % 64));
    }

    /// The 64 bits from `position` on.
    #[inline(always)]
    pub(super) fn window(&self, position: usize) -> u64 {
        let pair = &self.0[position / 64..position / 64 + 2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (position % 64)) as u64
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.0
    }

    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.words())
    }

    pub(super) fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// A word whose lowest `count` bits are set, for a count from 1 to 64.
#[inline(always)]
pub(super) fn low_bits(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

/// Swaps bit `i` of word `j` with bit `j` of word `i`, by swapping ever smaller quadrants.
#[inline(always)]
pub(super) fn transpose(block: &mut [u64; 64]) {
    for width in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << width) + 1);
        for group in block.chunks_exact_mut(2 * width) {
            let (upper, lower) = group.split_at_mut(width);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let change = (*upper >> width ^ *lower) & low_halves;
                (*upper, *lower) = (*upper ^ change << width, *lower ^ change);
            }
        }
    }
}

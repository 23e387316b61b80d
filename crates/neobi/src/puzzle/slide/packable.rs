//! Boards as bytes. Checkpoints hold them, so neither the packing nor the identity can change.

use super::packed::{Packed, Word};
use super::{Board, Slide};
use crate::disk::{Packable, PackedMoves};

impl Slide {
    fn fits_a_word(&self) -> bool {
        self.shape.cells() <= 16
    }
}

/// A board takes 8 bytes, or 16 if it has more than 16 cells.
impl Packable for Slide {
    fn identity(&self) -> String {
        format!("slide:{}x{}", self.shape.rows, self.shape.columns)
    }

    fn packed_bytes(&self) -> usize {
        if self.fits_a_word() { 8 } else { 16 }
    }

    fn pack(&self, board: &Board, bytes: &mut [u8]) {
        if self.fits_a_word() {
            bytes.copy_from_slice(&u64::of_tiles(board.0.tiles(self.shape.cells())).to_le_bytes());
        } else {
            bytes.copy_from_slice(&board.0.to_le_bytes());
        }
    }

    fn unpack(&self, bytes: &[u8]) -> Board {
        let number = bytes.iter().rev().fold(0, |number, &byte| number << 8 | u128::from(byte));
        Board(if self.fits_a_word() { u128::of_tiles((number as u64).tiles(self.shape.cells())) } else { number })
    }

    fn packed_moves(&self) -> Option<PackedMoves<'_>> {
        Some(if self.fits_a_word() {
            PackedMoves::new(Packed::<u64>::new(self.shape), |[word]| word, |word| [word])
        } else {
            let join = |[low, high]: [u64; 2]| u128::from(high) << 64 | u128::from(low);
            PackedMoves::new(Packed::<u128>::new(self.shape), join, |board| [board as u64, (board >> 64) as u64])
        })
    }
}

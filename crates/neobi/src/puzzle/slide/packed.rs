//! Boards as single numbers, for the general kernels.

use std::convert::Infallible;
use std::hash::Hash;
use std::marker::PhantomData;

use crate::Space;
use crate::puzzle::rectangle::Rectangle;

/// As many fields of five bits as a `u128` has.
pub(super) const MAX_CELLS: usize = 25;

/// A number with a field for each cell.
pub(super) trait Word: Copy + Eq + Hash {
    fn of_tiles(tiles: impl Iterator<Item = u8>) -> Self;

    fn tile(self, cell: usize) -> u8;

    /// The first cell that holds 0.
    fn blank(self) -> usize;

    /// Moves the tile on `cell` to `blank`.
    fn slide(self, cell: usize, blank: usize) -> Self;

    fn tiles(self, cells: usize) -> impl Iterator<Item = u8> {
        (0..cells).map(move |cell| self.tile(cell))
    }
}

macro_rules! word {
    ($word:ty, $bits:literal) => {
        impl Word for $word {
            fn of_tiles(tiles: impl Iterator<Item = u8>) -> Self {
                tiles.enumerate().fold(0, |word, (cell, tile)| word | Self::from(tile) << ($bits * cell))
            }

            #[inline]
            fn tile(self, cell: usize) -> u8 {
                (self >> ($bits * cell)) as u8 % (1 << $bits)
            }

            #[inline]
            fn blank(self) -> usize {
                // Taking 1 from every field first borrows at the lowest one that is 0.
                const ONES: $word = (<$word>::MAX >> (<$word>::BITS % $bits)) / ((1 << $bits) - 1);
                (self.wrapping_sub(ONES) & !self & ONES << ($bits - 1)).trailing_zeros() as usize / $bits
            }

            #[inline]
            fn slide(self, cell: usize, blank: usize) -> Self {
                let tile = Self::from(self.tile(cell));
                self ^ tile << ($bits * cell) ^ tile << ($bits * blank)
            }
        }
    };
}

word!(u64, 4);
word!(u128, 5);

/// The puzzle without kernels of its own.
pub(super) struct Packed<W> {
    /// By cell: how many neighbours it has, and which.
    neighbours: [(u8, [u8; 4]); MAX_CELLS],
    word: PhantomData<W>,
}

impl<W> Packed<W> {
    pub fn new(shape: Rectangle) -> Self {
        let mut neighbours = [(0, [0; 4]); MAX_CELLS];
        for (cell, (count, cells)) in neighbours.iter_mut().enumerate().take(shape.cells()) {
            for neighbour in shape.neighbours(cell) {
                cells[usize::from(*count)] = neighbour as u8;
                *count += 1;
            }
        }
        Self { neighbours, word: PhantomData }
    }
}

impl<W: Word> Space for Packed<W> {
    type State = W;
    type Error = Infallible;

    #[inline]
    fn successors(&self, board: &W, mut emit: impl FnMut(W)) -> Result<(), Infallible> {
        let blank = board.blank();
        if let Some((count, cells)) = self.neighbours.get(blank) {
            cells[..usize::from(*count)].iter().for_each(|&cell| emit(board.slide(cell.into(), blank)));
        }
        Ok(())
    }
}

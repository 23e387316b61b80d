//! Ranks for the orders of a few tiles.
//!
//! An order is a permutation of `0..length`. Its rank is the sum, over its tiles, of `tile!` times the number of
//! smaller tiles that stand after `tile`. When one tile passes another, the rank changes by the factorial of the
//! larger, wherever the two stand: a search can follow the rank without ever working it out.

use crate::puzzle::bits::ones_below;

pub(super) const fn factorial(number: usize) -> usize {
    if number < 2 { 1 } else { number * factorial(number - 1) }
}

pub(super) fn rank(order: &[u8]) -> usize {
    const FACTORIALS: [usize; 10] = [1, 1, 2, 6, 24, 120, 720, 5040, 40_320, 362_880];
    let mut later = 0;
    let mut rank = 0;
    for &tile in order.iter().rev() {
        rank += ones_below(later, tile.into()) * FACTORIALS[usize::from(tile)];
        later |= 1 << tile;
    }
    rank
}

/// How the rank changes when `tile` moves from just before `other` to just after it.
pub(super) fn change_on_passing(tile: usize, other: usize) -> i64 {
    if tile > other { -(factorial(tile) as i64) } else { factorial(other) as i64 }
}

/// Takes the tile at `from` out of `order` and puts it back at `to`.
pub(super) fn carry(order: &mut [u8], from: usize, to: usize) {
    if from < to {
        order[from..=to].rotate_left(1);
    } else {
        order[to..=from].rotate_right(1);
    }
}

/// Every order of one length, by rank.
pub(super) struct Orders {
    length: usize,
    tiles: Vec<u8>,
}

impl Orders {
    pub fn new(length: usize) -> Self {
        let mut tiles = Vec::new();
        for largest in 0..length {
            let mut longer = Vec::with_capacity(factorial(largest + 1) * (largest + 1));
            for after in 0..=largest {
                for rank in 0..factorial(largest) {
                    let (head, tail) = tiles[rank * largest..][..largest].split_at(largest - after);
                    longer.extend(head.iter().chain(&[largest as u8]).chain(tail));
                }
            }
            tiles = longer;
        }
        Self { length, tiles }
    }

    pub fn get(&self, rank: usize) -> &[u8] {
        &self.tiles[rank * self.length..][..self.length]
    }

    /// For each rank, the rank of that order after `change`.
    pub fn ranks_after(&self, change: impl Fn(&mut [u8])) -> impl Iterator<Item = usize> {
        let mut order = vec![0; self.length];
        (0..factorial(self.length)).map(move |before| {
            order.copy_from_slice(self.get(before));
            change(&mut order);
            rank(&order)
        })
    }
}

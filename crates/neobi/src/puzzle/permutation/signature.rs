//! Tells identical pieces apart by the pieces that always move with them, such as the other stickers of a cube's corner.
//!
//! The moves sort the ordered pairs of positions into classes, and never take a pair out of its class. A piece's
//! signature mixes its label with the class and signature of every pair that it begins, over a few rounds (Weisfeiler
//! and Leman 1968). Moves therefore carry signatures along with the pieces: if two arrangements differ in theirs, no
//! path joins them, and if no two of an arrangement's are equal, the puzzle can be treated as one of distinct pieces.

use std::hash::BuildHasher;

use super::{Arrangement, Move};

const ROUNDS: usize = 3;

pub(super) struct PairClasses {
    positions: usize,
    /// By first position, then second.
    classes: Vec<u32>,
}

impl PairClasses {
    pub fn new(positions: usize, moves: &[Move]) -> Self {
        let mut classes = vec![u32::MAX; positions * positions];
        for class in 0..classes.len() {
            let mut waiting =
                Vec::from_iter((classes[class] == u32::MAX).then_some((class / positions, class % positions)));
            classes[class] = classes[class].min(class as u32);
            while let Some((first, second)) = waiting.pop() {
                for Move { targets, .. } in moves {
                    let (first, second) = (usize::from(targets[first]), usize::from(targets[second]));
                    if std::mem::replace(&mut classes[first * positions + second], class as u32) == u32::MAX {
                        waiting.push((first, second));
                    }
                }
            }
        }
        Self { positions, classes }
    }

    /// The same for two positions if moves can take a piece from one to the other.
    pub fn orbit(&self, position: usize) -> u32 {
        self.classes[position * self.positions + position]
    }

    pub fn sign(&self, arrangement: &Arrangement) -> Signatures {
        let hasher = foldhash::quality::FixedState::default();
        let mut signatures: Vec<u64> = arrangement.0.iter().map(|&piece| piece.into()).collect();
        for _ in 0..ROUNDS {
            let sign = |classes: &[u32]| {
                classes.iter().zip(&signatures).map(|pair| hasher.hash_one(pair)).fold(0, u64::wrapping_add)
            };
            signatures = self.classes.chunks(self.positions).map(sign).collect();
        }
        let mut sorted: Vec<(u64, u8)> = signatures.into_iter().zip(0..=u8::MAX).collect();
        sorted.sort_unstable();
        Signatures(sorted)
    }
}

/// Each position with its signature, sorted by those.
pub(super) struct Signatures(Vec<(u64, u8)>);

impl Signatures {
    pub fn are_distinct(&self) -> bool {
        self.0.windows(2).all(|pair| pair[0].0 != pair[1].0)
    }

    /// A permutation that takes each position to one with the same signature in `other`, if there is one.
    pub fn carry_to(&self, other: &Self) -> Option<Vec<u8>> {
        let mut targets = vec![0; self.0.len()];
        for (&(signature, from), &(other, to)) in self.0.iter().zip(&other.0) {
            targets[usize::from(from)] = (signature == other).then_some(to)?;
        }
        Some(targets)
    }
}

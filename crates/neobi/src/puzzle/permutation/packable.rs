//! Arrangements as bytes. Checkpoints hold them, so neither the packing nor the identity can change.

use std::collections::BTreeSet;
use std::convert::identity;

use super::packed::{BitFields, Packed};
use super::{Arrangement, Permutation};
use crate::disk::{Packable, PackedMoves};

impl Permutation {
    /// The cycles of each move as [`with_move`](Self::with_move) takes them, in the order of
    /// [`move_names`](Self::move_names).
    #[doc(hidden)]
    pub fn cycles(&self) -> Vec<Vec<Vec<usize>>> {
        let cycles = |targets: &[u8]| {
            let cycle_from = |first: usize| {
                let next = |&position: &usize| Some(usize::from(targets[position])).filter(|&next| next != first);
                let cycle: Vec<_> = std::iter::successors(Some(first), next).map(|position| position + 1).collect();
                (cycle.len() > 1 && cycle.iter().all(|&position| position > first)).then_some(cycle)
            };
            (0..targets.len()).filter_map(cycle_from).collect()
        };
        self.moves.iter().map(|known| cycles(&known.targets)).collect()
    }
}

/// A piece takes the fewest bits that tell the labels apart, in words of 8 bytes. The names of pieces and moves, and the
/// order of the moves, are no part of the identity.
impl Packable for Permutation {
    fn identity(&self) -> String {
        let line = |numbers: &[u8]| numbers.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n";
        let moves: BTreeSet<_> = self.moves.iter().map(|known| &*known.targets).collect();
        let title = format!("a permutation puzzle of {} pieces and {} moves\n", self.solved.0.len(), moves.len());
        [title, line(&self.solved.0)].into_iter().chain(moves.into_iter().map(line)).collect()
    }

    fn packed_bytes(&self) -> usize {
        8 * self.solved.0.len().div_ceil(self.field_sizes().1)
    }

    fn pack(&self, arrangement: &Arrangement, bytes: &mut [u8]) {
        let (bits, per_word) = self.field_sizes();
        for (bytes, pieces) in bytes.as_chunks_mut().0.iter_mut().zip(arrangement.0.chunks(per_word)) {
            *bytes = pieces.iter().rev().fold(0, |word, &piece| word << bits | u64::from(piece)).to_le_bytes();
        }
    }

    fn unpack(&self, bytes: &[u8]) -> Arrangement {
        let (bits, per_word) = self.field_sizes();
        let pieces = |word: u64| (0..per_word).map(move |field| ((word >> (field * bits)) % (1 << bits)) as u8);
        let words = bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes);
        Arrangement(words.flat_map(pieces).take(self.solved.0.len()).collect())
    }

    fn packed_moves(&self) -> Option<PackedMoves<'_>> {
        // Ends that differ everywhere give every position a field.
        let [zeros, ones] = [0, 1].map(|piece| Arrangement(vec![piece; self.solved.0.len()].into()));
        let fields = BitFields::new(self, &[&zeros, &ones]);
        Some(match fields.words {
            1 => PackedMoves::new(Packed::<1>::new(fields, &self.moves), identity, identity),
            2 => PackedMoves::new(Packed::<2>::new(fields, &self.moves), identity, identity),
            3..=4 => PackedMoves::new(Packed::<4>::new(fields, &self.moves), identity, identity),
            _ => return None,
        })
    }
}

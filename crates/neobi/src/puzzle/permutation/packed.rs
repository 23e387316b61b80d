//! Arrangements in a few machine words, for the general kernels.

use std::convert::Infallible;

use super::{Arrangement, Move, Permutation};
use crate::{Reversible, Space};

impl Permutation {
    /// The bits of a piece, and the pieces in a word. Checkpoints depend on them, so they can never change.
    pub(super) fn field_sizes(&self) -> (usize, usize) {
        let bits = self.labels.len().next_power_of_two().ilog2().max(1) as usize;
        (bits, 64 / bits)
    }
}

/// The positions that a search has to keep track of, each with a field of a word.
pub(super) struct BitFields {
    /// By position: the word and the lowest bit.
    places: Vec<Option<(usize, u32)>>,
    mask: u64,
    /// It supplies the pieces at the other positions.
    template: Arrangement,
    pub words: usize,
}

impl BitFields {
    /// For a search among `ends`, of which there is at least one.
    pub fn new(puzzle: &Permutation, ends: &[&Arrangement]) -> Self {
        let ((bits, per_word), mut count) = (puzzle.field_sizes(), 0);
        let place = |position: usize| {
            let is_moved = puzzle.moves.iter().any(|known| usize::from(known.targets[position]) != position);
            (is_moved || ends.iter().any(|end| end.0[position] != ends[0].0[position])).then(|| {
                count += 1;
                ((count - 1) / per_word, ((count - 1) % per_word * bits) as u32)
            })
        };
        let places = (0..ends[0].0.len()).map(place).collect();
        Self { places, mask: (1 << bits) - 1, template: ends[0].clone(), words: count.div_ceil(per_word) }
    }

    #[inline]
    pub fn piece(&self, words: &[u64], position: usize) -> u8 {
        self.places[position]
            .map_or(self.template.0[position], |(word, shift)| (words[word] >> shift & self.mask) as u8)
    }

    /// Puts a piece in an empty field.
    #[inline]
    pub fn put(&self, words: &mut [u64], position: usize, piece: u8) {
        if let Some((word, shift)) = self.places[position] {
            words[word] |= u64::from(piece) << shift;
        }
    }

    pub fn pack<const WORDS: usize>(&self, arrangement: &Arrangement) -> [u64; WORDS] {
        let mut words = [0; WORDS];
        arrangement.0.iter().enumerate().for_each(|(position, &piece)| self.put(&mut words, position, piece));
        words
    }

    pub fn unpack(&self, words: &[u64]) -> Arrangement {
        Arrangement((0..self.places.len()).map(|position| self.piece(words, position)).collect())
    }

    /// A move, as the groups of fields that shift by the same amount.
    fn shifts(&self, targets: &[u8]) -> Vec<Shift> {
        let mut shifts: Vec<Shift> = Vec::new();
        for (place, &target) in self.places.iter().zip(targets) {
            let Some(((from, low), (to, new_low))) = place.zip(self.places[usize::from(target)]) else { continue };
            let (route, mask) = ((from as u8, to as u8, new_low.wrapping_sub(low) % u64::BITS), self.mask << low);
            match shifts.iter_mut().find(|shift| shift.route == route) {
                Some(shift) => shift.mask |= mask,
                None => shifts.push(Shift { route, mask }),
            }
        }
        shifts
    }
}

struct Shift {
    /// From which word, to which, and how far round to the left.
    route: (u8, u8, u32),
    mask: u64,
}

/// The puzzle without kernels of its own.
pub(super) struct Packed<const WORDS: usize> {
    pub fields: BitFields,
    forward: Vec<Vec<Shift>>,
    backward: Vec<Vec<Shift>>,
}

impl<const WORDS: usize> Packed<WORDS> {
    pub fn new(fields: BitFields, moves: &[Move]) -> Self {
        let forward = moves.iter().map(|known| fields.shifts(&known.targets)).collect();
        let backward = moves.iter().map(|known| fields.shifts(&known.origins)).collect();
        Self { fields, forward, backward }
    }

    #[inline]
    fn follow(
        moves: &[Vec<Shift>],
        state: &[u64; WORDS],
        mut emit: impl FnMut([u64; WORDS]),
    ) -> Result<(), Infallible> {
        for shifts in moves {
            let mut next = [0; WORDS];
            for &Shift { route: (from, to, turn), mask } in shifts {
                next[usize::from(to) % WORDS] |= (state[usize::from(from) % WORDS] & mask).rotate_left(turn);
            }
            emit(next);
        }
        Ok(())
    }
}

impl<const WORDS: usize> Space for Packed<WORDS> {
    type State = [u64; WORDS];
    type Error = Infallible;

    #[inline]
    fn successors(&self, state: &Self::State, emit: impl FnMut(Self::State)) -> Result<(), Infallible> {
        Self::follow(&self.forward, state, emit)
    }
}

impl<const WORDS: usize> Reversible for Packed<WORDS> {
    fn predecessors(&self, state: &Self::State, emit: impl FnMut(Self::State)) -> Result<(), Infallible> {
        Self::follow(&self.backward, state, emit)
    }
}

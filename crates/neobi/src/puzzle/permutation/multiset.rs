//! Ranks for arrangements of identical pieces.
//!
//! Pieces stay within their orbit. There, each kind of piece in turn takes a subset of the positions that the earlier
//! kinds left, and the subsets' ranks in the combinatorial number system are the digits of the whole rank.

use std::convert::Infallible;

use super::Arrangement;
use super::packed::Packed;
use super::signature::PairClasses;
use crate::ones::ones;
use crate::{Ranked, Space};

/// Enough for any space whose ranks fit in memory.
pub(super) const WORDS: usize = 2;

struct Orbit {
    /// At most 64, so that a subset is a word.
    positions: Vec<usize>,
    /// Each kind of piece, how many of it there are, and how many subsets it can take.
    kinds: Vec<(u8, usize, u64)>,
}

pub(super) struct Multisets {
    packed: Packed<WORDS>,
    orbits: Vec<Orbit>,
    /// By the size of the subset, then of the set.
    binomials: Box<[[u64; 65]; 65]>,
    count: u64,
}

impl Multisets {
    /// Ranks what has the same pieces in each orbit as `source`, unless that is too much to number.
    pub fn new(packed: Packed<WORDS>, source: &Arrangement, pair_classes: &PairClasses) -> Option<Self> {
        let mut binomials = Box::new([[0; 65]; 65]);
        binomials[0] = [1; 65];
        for (chosen, all) in (1..=64).flat_map(|chosen| (1..=64).map(move |all| (chosen, all))) {
            binomials[chosen][all] = binomials[chosen][all - 1] + binomials[chosen - 1][all - 1];
        }
        let mut positions: Vec<usize> = (0..source.0.len()).collect();
        positions.sort_by_key(|&position| pair_classes.orbit(position));
        let (mut orbits, mut count) = (Vec::new(), 1u64);
        for positions in positions.chunk_by(|&one, &other| pair_classes.orbit(one) == pair_classes.orbit(other)) {
            let mut pieces: Vec<u8> = positions.iter().map(|&position| source.0[position]).collect();
            pieces.sort_unstable();
            let (mut kinds, mut left) = (Vec::new(), Some(pieces.len()).filter(|&size| size <= 64)?);
            for kind in pieces.chunk_by(u8::eq) {
                let subsets = binomials[kind.len()][left];
                kinds.push((kind[0], kind.len(), subsets));
                (count, left) = (count.checked_mul(subsets)?, left - kind.len());
            }
            orbits.push(Orbit { positions: positions.to_vec(), kinds });
        }
        Some(Self { packed, orbits, binomials, count })
    }

    pub fn pack(&self, arrangement: &Arrangement) -> [u64; WORDS] {
        self.packed.fields.pack(arrangement)
    }
}

impl Space for Multisets {
    type State = [u64; WORDS];
    type Error = Infallible;

    #[inline]
    fn successors(&self, state: &Self::State, emit: impl FnMut(Self::State)) -> Result<(), Infallible> {
        self.packed.successors(state, emit)
    }
}

impl Ranked for Multisets {
    fn rank_count(&self) -> u64 {
        self.count
    }

    fn rank(&self, state: &Self::State) -> u64 {
        let mut rank = 0;
        for Orbit { positions, kinds } in &self.orbits {
            let mut pieces = [0; 64];
            pieces.iter_mut().zip(positions).for_each(|(piece, &at)| *piece = self.packed.fields.piece(state, at));
            let mut left = positions.len();
            for &(kind, copies, subsets) in &kinds[..kinds.len() - 1] {
                // Takes this kind out of `pieces` on the way, without a branch that depends on them.
                let (mut digit, mut met) = (0, 0);
                for index in 0..left {
                    let (piece, is_kind) = (pieces[index], pieces[index] == kind);
                    pieces[index - met] = piece;
                    met += usize::from(is_kind);
                    digit += self.binomials[met][index] * u64::from(is_kind);
                }
                (rank, left) = (rank * subsets + digit, left - copies);
            }
        }
        rank
    }

    fn unrank(&self, mut rank: u64) -> Self::State {
        let (mut state, mut weight) = ([0; WORDS], self.count);
        for Orbit { positions, kinds } in &self.orbits {
            let mut free = u64::MAX >> (64 - positions.len());
            for &(kind, mut copies, subsets) in kinds {
                weight /= subsets;
                let mut digit = rank / weight;
                rank %= weight;
                // From the last free position to the first.
                for (index, place) in (0..free.count_ones() as usize).rev().zip(ones(free.reverse_bits())) {
                    if copies > 0 && digit >= self.binomials[copies][index] {
                        (digit, copies) = (digit - self.binomials[copies][index], copies - 1);
                        self.packed.fields.put(&mut state, positions[63 - place], kind);
                        free ^= 1 << (63 - place);
                    }
                }
            }
        }
        state
    }

    fn ranks_have_no_gaps(&self) -> bool {
        true
    }
}

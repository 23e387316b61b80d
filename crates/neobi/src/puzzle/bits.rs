//! Words as small sets.

/// How many bits of `word` are set below `position`.
#[inline]
pub(super) fn ones_below(word: u32, position: usize) -> usize {
    (word & ((1 << position) - 1)).count_ones() as usize
}

#[inline(always)]
pub(super) fn unite(block: &mut [u64], other: impl Iterator<Item = u64>) {
    block.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}

/// Overwrites the layer before last with what `reached` adds to it, clears `reached`, and counts the new states.
#[inline(always)]
pub(super) fn replace_layer(block: &mut [u64], reached: &mut [u64]) -> u64 {
    let mut found = 0;
    for (word, reached) in block.iter_mut().zip(reached) {
        *word = std::mem::take(reached) & !*word;
        found += u64::from(word.count_ones());
    }
    found
}

/// Mirrors a square of bits in its diagonal, by exchanging ever smaller corners.
pub(super) fn transpose(square: &mut [u64; 64]) {
    let mut mask = u64::from(u32::MAX);
    for width in [32, 16, 8, 4, 2, 1] {
        for rows in square.chunks_mut(2 * width) {
            let (upper, lower) = rows.split_at_mut(width);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> width ^ *lower) & mask;
                *upper ^= differing << width;
                *lower ^= differing;
            }
        }
        mask ^= mask << (width / 2);
    }
}

/// Room for the positions of the set bits in a block of at most 65,536 bits.
pub(super) struct BitList(Vec<u16>);

impl BitList {
    /// The positions that are written at a time, whether or not there are as many.
    const STRIDE: usize = 4;

    pub fn new(block_words: usize) -> Self {
        Self(vec![0; block_words * 64 + Self::STRIDE])
    }

    /// Lists the set bits of `block`. Writing past the end of each word's share saves most of the mispredicted branches.
    #[inline(always)]
    pub fn of(&mut self, block: impl Iterator<Item = u64>) -> &mut [u16] {
        let (list, mut length, mut base) = (&mut self.0[..], 0, 0);
        for mut word in block {
            let end = length + word.count_ones() as usize;
            while length < end {
                let slots = &mut list[length..length + Self::STRIDE];
                let mut next = || {
                    let position = base + word.trailing_zeros();
                    word &= word.wrapping_sub(1);
                    position as u16
                };
                (slots[0], slots[1], slots[2], slots[3]) = (next(), next(), next(), next());
                length += Self::STRIDE;
            }
            (length, base) = (end, base + 64);
        }
        &mut list[..length]
    }
}

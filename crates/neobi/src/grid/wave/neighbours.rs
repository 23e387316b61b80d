//! Taking a cell's unseen neighbours out of the bits, and listing them without a branch.
//!
//! Where rows are whole words, the neighbours lie at the same bits of three words. Their bits then pick a ready list of
//! moves, which is written at once. Any other cell writes each neighbour to the list's end, and moves the end only past
//! a new one.

use crate::grid::bits::Bits;

/// Changes of position, of which those that count come first.
type Changes = [u32; 4];

/// The places that [`Neighbours::take`] may write.
pub(super) const ROOM: usize = 12;

/// For each set of the three cells from the left neighbour to the right one.
const ALONG_ROW: [Changes; 8] = lists([-1, 0, 1, 0]);

/// The list of `changes` that each set of bits picks.
const fn lists<const SETS: usize>(changes: [isize; 4]) -> [Changes; SETS] {
    let (mut lists, mut set) = ([[0; 4]; SETS], 1_usize);
    while set < SETS {
        let [first, second, third, _] = lists[set & (set - 1)];
        lists[set] = [changes[set.trailing_zeros() as usize] as u32, first, second, third];
        set += 1;
    }
    lists
}

/// The number of set bits among four, without needing the processor's `popcnt`.
#[inline(always)]
fn size_of_set(set: usize) -> usize {
    (0x4332_3221_3221_2110_u64 >> (4 * set) & 7) as usize
}

/// The 4 or 8 moves of a flat grid that neither wraps nor forbids corners.
pub(super) struct Neighbours<const N: usize> {
    deltas: [isize; N],
    /// From a row to the next, or 0 if rows share words.
    row_words: usize,
    /// For each set of the cells left, above, right and below.
    crosses: [Changes; 16],
}

impl<const N: usize> Neighbours<N> {
    pub(super) fn new(deltas: [isize; N], row_stride: usize) -> Self {
        let row = row_stride as isize;
        let is_beside = |delta: &isize| delta.unsigned_abs().abs_diff(row_stride) <= 1 || delta.abs() == 1;
        let row_words = if deltas.iter().all(is_beside) { row_stride / 64 } else { 0 };
        Self { deltas, row_words, crosses: lists([-1, -row, 1, row]) }
    }

    /// Moves the unseen neighbours of `from`, which is itself seen, to the start of `room`, and counts them.
    #[inline(always)]
    pub(super) fn take(&self, from: u32, unseen: &mut [u64], room: &mut [u32]) -> usize {
        let (word, left, row_words) = (from as usize / 64, from.wrapping_sub(1) % 64, self.row_words);
        if left > 61 || row_words == 0 {
            return self.take_singly(from, unseen, room);
        }
        let mut take = |word: usize, cells: u64| {
            let found = unseen[word] >> left & cells;
            unseen[word] ^= found << left;
            found as usize
        };
        let mut list = |at: usize, from: u32, changes: Changes| {
            room[at..at + 4].copy_from_slice(&changes.map(|change| from.wrapping_add(change)));
        };
        if N == 4 {
            let found = take(word, 0b101) | take(word - row_words, 0b010) | take(word + row_words, 0b010) << 2;
            list(0, from, self.crosses[found]);
            return size_of_set(found);
        }
        let (row, mut count) = (64 * row_words as u32, 0);
        for (word, middle) in [(word - row_words, from - row), (word, from), (word + row_words, from + row)] {
            let found = take(word, 0b111);
            list(count, middle, ALONG_ROW[found]);
            count += size_of_set(found);
        }
        count
    }

    #[inline(always)]
    fn take_singly(&self, from: u32, unseen: &mut [u64], room: &mut [u32]) -> usize {
        let mut count = 0;
        for to in self.deltas.map(|delta| (from as usize).wrapping_add_signed(delta)) {
            room[count] = to as u32;
            count += usize::from(Bits::take(unseen, to));
        }
        count
    }
}

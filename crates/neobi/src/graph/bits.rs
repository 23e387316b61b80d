//! A set of vertices at one bit each, small enough to stay in cache when the rows do not.

/// Bit `v % 64` of word `v / 64` says whether `v` is in the set.
#[derive(Clone, Debug, Default)]
pub(super) struct Bits {
    pub words: Vec<u64>,
}

impl Bits {
    /// The empty set, with room for `0..vertices`.
    pub fn new(vertices: usize) -> Self {
        Self { words: vec![0; vertices.div_ceil(64)] }
    }

    #[inline]
    pub fn contains(&self, vertex: u32) -> bool {
        contains(&self.words, vertex)
    }

    /// Adds `vertex`, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, vertex: u32) -> bool {
        insert(&mut self.words, vertex)
    }

    #[inline]
    pub fn remove(&mut self, vertex: u32) {
        self.words[vertex as usize / 64] &= !(1 << (vertex % 64));
    }

    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The least member that is `from` or more.
    pub fn first_from(&self, from: u32) -> Option<u32> {
        let first = from as usize / 64;
        let later = || (first + 1..self.words.len()).find_map(|index| members(index, self.words[index]).next());
        members(first, self.words[first] & u64::MAX << (from % 64)).next().or_else(later)
    }

    /// The members, ascending.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.words.iter().enumerate().flat_map(|(index, &word)| members(index, word))
    }
}

#[inline]
pub(super) fn contains(words: &[u64], vertex: u32) -> bool {
    words[vertex as usize / 64] >> (vertex % 64) & 1 != 0
}

/// Adds `vertex` without a branch, and says whether it is new.
#[inline]
pub(super) fn insert(words: &mut [u64], vertex: u32) -> bool {
    let (word, bit) = (&mut words[vertex as usize / 64], 1 << (vertex % 64));
    let is_new = *word & bit == 0;
    *word |= bit;
    is_new
}

/// The vertices that `word` holds when it stands at `index` in a set, ascending.
#[inline]
pub(super) fn members(index: usize, mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        (word != 0).then(|| {
            let bit = word.trailing_zeros();
            word &= word - 1;
            index as u32 * 64 + bit
        })
    })
}

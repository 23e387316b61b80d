//! The puzzles as a careful user would write them for any library: a state is one word, and a move allocates nothing.

/// Tile `i` of `count` in nibble `i`.
pub fn ascending(count: usize) -> u64 {
    (0..count).fold(0, |word, place| word | (place as u64) << (4 * place))
}

/// The 2 x 5 sliding puzzle: a nibble a cell, and the blank's cell in the highest nibble.
pub fn slide(&board: &u64) -> impl Iterator<Item = u64> + use<> {
    const NEIGHBOURS: [&[u8]; 10] =
        [&[1, 5], &[0, 2, 6], &[1, 3, 7], &[2, 4, 8], &[3, 9], &[0, 6], &[1, 5, 7], &[2, 6, 8], &[3, 7, 9], &[4, 8]];
    let blank = board >> 60;
    NEIGHBOURS[blank as usize].iter().map(move |&cell| {
        let (cell, tile) = (u64::from(cell), board >> (4 * cell) & 15);
        board ^ tile << (4 * cell) ^ tile << (4 * blank) ^ (blank ^ cell) << 60
    })
}

/// Eleven pancakes, a nibble each.
pub fn pancakes(&stack: &u64) -> impl Iterator<Item = u64> + use<> {
    const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    let reversed = ((stack & LOW_NIBBLES) << 4 | stack >> 4 & LOW_NIBBLES).swap_bytes();
    (2..=11).map(move |count| stack >> (4 * count) << (4 * count) | reversed >> (64 - 4 * count))
}

/// The pocket cube as two coordinates, the corners' order and their twists, with a table of moves for each.
pub struct Cube {
    orders: Vec<[u16; 9]>,
    twists: Vec<[u16; 9]>,
}

impl Cube {
    /// For U, R and F: the corner that comes to each of the seven places, and the twist that it gains.
    const TURNS: [([usize; 7], [u8; 7]); 3] = [
        ([3, 0, 1, 2, 4, 5, 6], [0; 7]),
        ([4, 1, 2, 0, 6, 5, 3], [2, 0, 0, 1, 1, 0, 2]),
        ([1, 5, 2, 3, 0, 4, 6], [1, 2, 0, 0, 2, 1, 0]),
    ];

    pub fn new() -> Self {
        Self {
            orders: Self::table([0, 1, 2, 3, 4, 5, 6], |corner, _| corner),
            twists: Self::table([0; 7], |twist, gain| (twist + gain) % 3),
        }
    }

    fn table(solved: [u8; 7], carry: impl Fn(u8, u8) -> u8) -> Vec<[u16; 9]> {
        let (mut values, mut numbers) = (vec![solved], foldhash::HashMap::from_iter([(solved, 0)]));
        let mut table = Vec::new();
        while let Some(&value) = values.get(table.len()) {
            table.push(std::array::from_fn(|index| {
                let (origins, gains) = Self::TURNS[index / 3];
                let turn = |value: [u8; 7], _| std::array::from_fn(|place| carry(value[origins[place]], gains[place]));
                let next = (0..=index % 3).fold(value, turn);
                *numbers.entry(next).or_insert_with(|| {
                    values.push(next);
                    values.len() as u16 - 1
                })
            }));
        }
        table
    }

    pub fn turns(&self, cube: u32) -> [u32; 9] {
        let (orders, twists) = (self.orders[cube as usize >> 16], self.twists[cube as usize & 0xffff]);
        std::array::from_fn(|index| u32::from(orders[index]) << 16 | u32::from(twists[index]))
    }
}

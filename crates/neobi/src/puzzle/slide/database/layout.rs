//! Where each entry of a pattern database is stored.
//!
//! An entry is a *node* and an order. The node says which cells the pattern's tiles take and in which region of the
//! other cells the blank is; the order says which tile is where. A pattern that is its own mirror image stores only one
//! of each pair of mirrored nodes, which halves the largest table.
//!
//! The table has a row for each order and a bit in it for each node. Most moves keep the order, so they stay on one
//! page of memory, and misses of the page table take most of a search's time.

use crate::ones::ones;
use crate::puzzle::rectangle::Rectangle;
use crate::puzzle::slide::order::factorial;

/// The goal of some of the tiles on an upright board of at most 16 cells. Sets of cells are bit masks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::puzzle::slide) struct TilePattern {
    pub shape: Rectangle,
    /// The cells where the tiles belong. The tiles are numbered from 0 in the order of these cells.
    pub homes: u16,
    /// The region in which the blank ends.
    pub region: u16,
}

impl TilePattern {
    pub fn new(shape: Rectangle, homes: u16, blank: usize) -> Self {
        Self { shape, homes, region: region(shape, homes, blank) }
    }

    pub fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }

    pub fn is_symmetric(self) -> bool {
        [self.homes, self.region].into_iter().all(|cells| mirror(self.shape, cells) == cells)
    }

    /// Whether the tiles on `taken` are an odd number of moves from home.
    pub fn parity(self, taken: u16) -> usize {
        ones((taken ^ self.homes).into()).fold(0, |parity, cell| parity ^ self.shape.colour(cell))
    }

    /// The number of the tile whose home is the mirror image of `tile`'s, in a symmetric pattern.
    pub fn mirror_tile(self, tile: usize) -> usize {
        let home = ones(self.homes.into()).nth(tile).expect("the tile is one of the pattern's");
        ones(self.homes.into()).take_while(|&other| other < self.shape.mirror(home)).count()
    }
}

pub(super) fn mirror(shape: Rectangle, cells: u16) -> u16 {
    let first_column = first_column(shape);
    let flipped = |column| (u32::from(cells) >> column & first_column) << (shape.columns - 1 - column);
    (0..shape.columns).fold(0, |image, column| image | flipped(column)) as u16
}

fn first_column(shape: Rectangle) -> u32 {
    [0, 0xffff, 0x5555, 0x9249, 0x1111][shape.columns] & ((1 << shape.cells()) - 1)
}

/// The cells that the blank can reach from `blank` without moving a tile on `taken`.
#[inline]
pub(super) fn region(shape: Rectangle, taken: u16, blank: usize) -> u16 {
    let (free, first_column) = (!u32::from(taken) & ((1 << shape.cells()) - 1), first_column(shape));
    let mut region = 1u32 << blank;
    loop {
        let sideways = (region << 1 & !first_column) | (region & !first_column) >> 1;
        let grown = (region | sideways | region << shape.columns | region >> shape.columns) & free;
        if grown == region {
            return region as u16;
        }
        region = grown;
    }
}

#[derive(Clone, Copy)]
pub(in crate::puzzle::slide) struct Node {
    pub taken: u16,
    pub region: u16,
}

pub(in crate::puzzle::slide) struct TableLayout {
    pub pattern: TilePattern,
    pub symmetric: bool,
    /// The stored nodes: first those an even number of moves from home, then the rest.
    pub nodes: Vec<Node>,
    pub even_nodes: usize,
    /// The words that hold one bit for each node.
    pub row_words: usize,
    /// A set of taken cells has the index `by_high_byte + by_low_byte`, which leaves no gaps.
    by_high_byte: [u16; 256],
    by_low_byte: [u8; 256],
    /// By that index: three bits for each cell's region, and above those the first node.
    directory: Vec<u64>,
}

impl TableLayout {
    pub fn new(pattern: TilePattern) -> Self {
        let (shape, symmetric) = (pattern.shape, pattern.is_symmetric());
        let all_cells = ((1u32 << shape.cells()) - 1) as u16;
        let mut sets: Vec<u16> = (0..=all_cells).filter(|set| set.count_ones() as usize == pattern.tiles()).collect();
        let (mut by_high_byte, mut by_low_byte) = ([0; 256], [0; 256]);
        for (index, &set) in sets.iter().enumerate().rev() {
            by_high_byte[usize::from(set >> 8)] = index as u16;
        }
        for (index, &set) in sets.iter().enumerate() {
            by_low_byte[usize::from(set & 255)] = (index as u16 - by_high_byte[usize::from(set >> 8)]) as u8;
        }
        let (nodes, directory) = (Vec::new(), vec![0; sets.len()]);
        let mut layout =
            Self { pattern, symmetric, nodes, even_nodes: 0, row_words: 0, by_high_byte, by_low_byte, directory };

        // A sideways move keeps the number of tiles in each row, so it stays among neighbours in this order.
        let row_counts = |set: u16| ones(set.into()).map(|cell| 1 << (3 * shape.row_and_column(cell).0)).sum::<u32>();
        sets.retain(|&set| !symmetric || set <= mirror(shape, set));
        sets.sort_by_cached_key(|&set| (pattern.parity(set), row_counts(set)));
        for taken in sets {
            layout.add_nodes(taken, all_cells & !taken);
            if pattern.parity(taken) == 0 {
                layout.even_nodes = layout.nodes.len();
            }
        }
        Self { row_words: layout.nodes.len().div_ceil(64), ..layout }
    }

    fn add_nodes(&mut self, taken: u16, mut free: u16) {
        let (shape, first) = (self.pattern.shape, self.nodes.len());
        let (mut entry, mut mirrored_entry) = ((first as u64) << 48, (first as u64) << 48);
        while free != 0 {
            let region = region(shape, taken, free.trailing_zeros() as usize);
            let number = (self.nodes.len() - first) as u64;
            for cell in ones(region.into()) {
                entry |= number << (3 * cell);
                mirrored_entry |= number << (3 * shape.mirror(cell));
            }
            self.nodes.push(Node { taken, region });
            free &= !region;
        }
        // A set that is its own image ends with its plain entry.
        for (set, entry) in [(mirror(shape, taken), mirrored_entry), (taken, entry)] {
            if self.symmetric || set == taken {
                let index = self.index(set);
                self.directory[index] = entry;
            }
        }
    }

    pub fn orders(&self) -> usize {
        factorial(self.pattern.tiles())
    }

    /// The words of the whole table.
    pub fn words(&self) -> usize {
        self.orders() * self.row_words
    }

    pub fn bytes(&self) -> usize {
        (self.words() + self.directory.len()) * size_of::<u64>()
    }

    /// Whether the node for `taken` is stored as its mirror image.
    #[inline(always)]
    pub fn stores_mirrored(&self, taken: u16, mirrored_taken: u16) -> bool {
        self.symmetric & (mirrored_taken < taken)
    }

    /// The stored node for tiles on `taken`, by the blank's cell.
    #[inline(always)]
    pub fn nodes_of(&self, taken: u16) -> impl Fn(usize) -> usize {
        let entry = self.directory[self.index(taken)];
        move |blank| ((entry >> 48) + (entry >> (3 * blank) & 7)) as usize
    }

    #[inline(always)]
    fn index(&self, taken: u16) -> usize {
        usize::from(self.by_high_byte[usize::from(taken >> 8)])
            + usize::from(self.by_low_byte[usize::from(taken & 255)])
    }
}

//! The complete depth table of a sliding puzzle, sixty boards to a machine word.
//!
//! Read the tiles in order, passing over the blank. A sideways move leaves that sequence alone, and a vertical move
//! carries one tile past `columns - 1` others. Call five of the tiles *small* and the rest *large*. A board is then
//!
//! - a block: the blank's cell, and the places of the small tiles in the sequence;
//! - a word of that block: the order of the large tiles;
//! - a bit of that word: the order of the small tiles, two of which are not told apart, as parity tells them apart.
//!
//! A move takes a whole block to a block. It changes nothing else, or permutes the words, or permutes the bits of
//! every word in the same way. Each block pulls from the blocks one move away, so threads share nothing that they write.
//!
//! Invariant: on a chessboard colouring, the blank changes colour with every move, so the neighbours of a layer are the
//! layers before and after it, and the blocks of one colour hold exactly the latest layer of that colour. One bit a
//! board is enough (Korf, Zhang, Thayer and Hohwald, "Frontier search", 2005).

use std::collections::HashMap;

use super::order::{Orders, carry, factorial};
use crate::isa::Isa;
use crate::puzzle::bits::{ones_below, replace_layer, unite};
use crate::puzzle::census::LayerKernel;
use crate::puzzle::rectangle::Rectangle;
use crate::puzzle::work_counter::WorkCounter;
use crate::{sys, threads};

const SMALL_TILES: usize = 5;

/// The words that are worth a thread.
const WORDS_PER_THREAD: usize = 1 << 15;

/// What a move does inside a block.
#[derive(Clone, Copy)]
enum Shuffle {
    Nothing,
    /// An index into `Shuffles::words`.
    Words(usize),
    /// An index into `Shuffles::bits`.
    Bits(usize),
}

/// The image of each byte of a word under one permutation of the bits.
type BitShuffle = [[u64; 256]; 8];

/// The latest layer whose blank stands on one colour.
struct Half {
    words: Vec<u64>,
    occupied: Vec<bool>,
    /// For each block, the blocks of the other half that are one move away.
    sources: Vec<Vec<(usize, Shuffle)>>,
}

pub(super) struct Census {
    /// The half that holds the latest layer, then the other.
    halves: [Half; 2],
    block_words: usize,
    shuffles: Shuffles,
}

impl Census {
    /// About how many times larger a layer is than the one before, at most, on a board that this kernel takes.
    pub const GROWTH: f64 = 2.0;

    /// The boards that a census of `shape` reaches and the bytes that it holds, if this kernel can do it.
    pub fn size(shape: Rectangle) -> Option<(u64, u64)> {
        let fits = shape.upright().columns > 1 && (SMALL_TILES + 1..=15).contains(&shape.cells());
        fits.then(|| {
            let boards = (3..=shape.cells() as u64).product::<u64>();
            let block_words = factorial(shape.cells() - 1 - SMALL_TILES) as u64;
            let blocks = boards / 60 / block_words;
            (boards, blocks * (block_words * 8 + 128) + 4 * shape.cells() as u64 * block_words * 4)
        })
    }

    /// Starts with one board whose blank is at `blank`. Which tile is where makes no difference to the counts.
    /// Returns `None` if the system refuses the memory.
    pub fn new(shape: Rectangle, blank: usize) -> Option<Self> {
        let blank = if shape == shape.upright() { blank } else { shape.transpose(blank) };
        let shape = shape.upright();
        let tiles = shape.cells() - 1;
        let block_words = factorial(tiles - SMALL_TILES);
        let mut shuffles = Shuffles::new(tiles - SMALL_TILES);

        // Blocks with the same places are neighbours in memory, since sideways moves lead from one to another.
        let all_places = (0..1u32 << tiles).filter(|places| places.count_ones() as usize == SMALL_TILES);
        let all_places: Vec<u32> = all_places.collect();
        let cells = [0, 1].map(|half| {
            let colour = shape.colour(blank) ^ half;
            (0..shape.cells()).filter(|&cell| shape.colour(cell) == colour).collect::<Vec<_>>()
        });
        let block = |half: usize, places: u32, cell: usize| {
            all_places.partition_point(|&other| other < places) * cells[half].len()
                + cells[half].partition_point(|&other| other < cell)
        };

        let [latest, next] = [0, 1].map(|half| {
            let mut sources = Vec::new();
            for &places in &all_places {
                for &cell in &cells[half] {
                    let moves = shape.neighbours(cell).map(|tile_cell| {
                        let (from, to) = if tile_cell > cell { (tile_cell - 1, cell) } else { (tile_cell, cell - 1) };
                        let (moved_places, shuffle) = shuffles.of_move(places, from, to);
                        (block(1 - half, moved_places, tile_cell), shuffle)
                    });
                    sources.push(moves.collect());
                }
            }
            let words = sys::try_zeroed_vec(sources.len() * block_words)?;
            Some(Half { words, occupied: vec![false; sources.len()], sources })
        });
        let mut halves = [latest?, next?];
        let first = block(0, all_places[0], blank);
        halves[0].words[first * block_words] = 1;
        halves[0].occupied[first] = true;
        Some(Self { halves, block_words, shuffles })
    }
}

impl LayerKernel for Census {
    fn advance(&mut self, threads: usize, counter: &WorkCounter<'_>) {
        let [latest, next] = &mut self.halves;
        let (latest, block_words) = (&*latest, self.block_words);
        let threads = threads.min(1 + next.words.len() / WORDS_PER_THREAD);
        let batch = (WORDS_PER_THREAD / block_words).max(1);
        let batches = next.words.chunks_mut(batch * block_words);
        let batches = batches.zip(next.occupied.chunks_mut(batch)).zip(next.sources.chunks(batch));
        threads::for_each(threads, batches, |((words, occupied), sources)| {
            if counter.check().is_err() {
                return;
            }
            let (mut reached, mut batch_size) = (vec![0; block_words], 0);
            for ((block, occupied), sources) in words.chunks_mut(block_words).zip(occupied).zip(sources) {
                if *occupied || sources.iter().any(|&(source, _)| latest.occupied[source]) {
                    let found = Isa::best().vectorised(
                        #[inline(always)]
                        || {
                            self.shuffles.pull(&mut reached, latest, sources);
                            replace_layer(block, &mut reached)
                        },
                    );
                    *occupied = found > 0;
                    batch_size += found;
                }
            }
            counter.advance(batch_size);
        });
        self.halves.swap(0, 1);
    }
}

#[inline(always)]
fn pull_bits(reached: &mut [u64], source: &[u64], shuffle: &BitShuffle) {
    // Most layers are sparse, and eight words at a time make the test for that predictable.
    for (reached, source) in reached.chunks_mut(8).zip(source.chunks(8)) {
        if source.iter().fold(0, |any, word| any | word) != 0 {
            let image = |word: &u64| {
                word.to_le_bytes().iter().zip(shuffle).fold(0, |image, (&byte, table)| image | table[usize::from(byte)])
            };
            unite(reached, source.iter().map(image));
        }
    }
}

/// Makes each permutation of words or bits once.
struct Shuffles {
    large_orders: Orders,
    known: HashMap<(bool, usize, usize), Shuffle>,
    words: Vec<Vec<u32>>,
    bits: Vec<BitShuffle>,
}

impl Shuffles {
    fn new(large_tiles: usize) -> Self {
        Self { large_orders: Orders::new(large_tiles), known: HashMap::new(), words: Vec::new(), bits: Vec::new() }
    }

    /// Adds to `reached` the boards one move on from those in the `sources`.
    #[inline(always)]
    fn pull(&self, reached: &mut [u64], latest: &Half, sources: &[(usize, Shuffle)]) {
        for &(source, shuffle) in sources.iter().filter(|(source, _)| latest.occupied[*source]) {
            let source = &latest.words[source * reached.len()..][..reached.len()];
            match shuffle {
                Shuffle::Nothing => unite(reached, source.iter().copied()),
                Shuffle::Words(index) => unite(reached, self.words[index].iter().map(|&word| source[word as usize])),
                Shuffle::Bits(index) => pull_bits(reached, source, &self.bits[index]),
            }
        }
    }

    /// The places of the small tiles once the tile at `from` in the sequence has gone to `to`, and the shuffle that
    /// undoes that move.
    fn of_move(&mut self, places: u32, from: usize, to: usize) -> (u32, Shuffle) {
        let mut sequence: [u8; 16] = std::array::from_fn(|place| (places >> place & 1) as u8);
        carry(&mut sequence, from, to);
        let moved_places = sequence.iter().rev().fold(0, |places, &small| places << 1 | u32::from(small));
        let small = sequence[to] == 1;
        let among_its_kind = |places: u32, place| ones_below(if small { places } else { !places }, place);
        let (from, to) = (among_its_kind(places, from), among_its_kind(moved_places, to));
        let shuffle = *self.known.entry((small, from, to)).or_insert_with(|| {
            if from == to {
                Shuffle::Nothing
            } else if small {
                self.bits.push(bit_shuffle(to, from));
                Shuffle::Bits(self.bits.len() - 1)
            } else {
                let ranks = self.large_orders.ranks_after(|order| carry(order, from, to));
                self.words.push(ranks.map(|rank| rank as u32).collect());
                Shuffle::Words(self.words.len() - 1)
            }
        });
        (moved_places, shuffle)
    }
}

fn bit_shuffle(from: usize, to: usize) -> BitShuffle {
    let mut shuffle = [[0; 256]; 8];
    // The lowest bit of a rank says only which of the tiles 0 and 1 comes first.
    for (bit, rank) in Orders::new(SMALL_TILES).ranks_after(|order| carry(order, from, to)).step_by(2).enumerate() {
        for (byte, image) in shuffle[bit / 8].iter_mut().enumerate() {
            *image |= (byte as u64 >> (bit % 8) & 1) << (rank / 2);
        }
    }
    shuffle
}

//! Turns provisional ids into vertices 0, 1, 2, ...
//!
//! If every name is a number, vertices ascend with their names. Otherwise they go in order of first mention.

use super::intern::{Batch, Shard, Spelling};
use super::*;
use crate::sys;

/// A bitmap of the ids may have this many bits for each edge; sparser ids go through a hash table.
const MAX_BITS_PER_EDGE: u64 = 32;
/// Threads mark bitmaps of their own, which spares atomic updates. More would only cost memory.
const MAX_BITMAPS: usize = 8;

/// Rewrites the ends of all edges as vertices, and gives the names of those.
pub fn number_vertices(chunks: &mut [Chunk], interner: &Interner, threads: usize) -> Result<Names> {
    // Less than twice the greatest id, and quicker to find than it.
    let bound = map_chunks(chunks, threads, |chunk| ids(chunk).iter().fold(0, |all, id| all | id));
    let bound = bound.into_iter().fold(0, |all, id| all | id);
    let names = if bound < INTERNED && u64::from(bound) <= MAX_BITS_PER_EDGE * count_edges(chunks) + (1 << 16) {
        number_dense(chunks, bound, threads)
    } else {
        Result::<()>::from_iter(map_chunks(chunks, threads, |chunk| intern_small_numbers(chunk, interner)))?;
        number_interned(chunks, &interner.take(), threads)
    };
    for chunk in chunks.iter_mut().filter(|chunk| !chunk.declarations.is_empty()) {
        let (mut declarations, mut places) = (mem::take(&mut chunk.declarations).into_iter().peekable(), 0..);
        chunk.edges.ends.retain(|_| places.next().is_some_and(|at| declarations.next_if_eq(&at).is_none()));
    }
    Ok(names)
}

/// Applies `work` to every chunk, on threads if there are several.
fn map_chunks<T: Send>(chunks: &mut [Chunk], threads: usize, work: impl Fn(&mut Chunk) -> T + Sync) -> Vec<T> {
    threads::map(threads.min(chunks.len()).max(1), chunks.iter_mut(), work)
}

fn ids(chunk: &mut Chunk) -> &mut [u32] {
    chunk.edges.ends.as_flattened_mut()
}

pub fn renumber(chunks: &mut [Chunk], threads: usize, vertex_of: impl Fn(u32) -> u32 + Sync) {
    map_chunks(chunks, threads, |chunk| ids(chunk).iter_mut().for_each(|id| *id = vertex_of(*id)));
}

/// A vertex is the rank of its id in a bitmap of the ids that occur, which is small enough to stay in cache.
fn number_dense(chunks: &mut [Chunk], bound: u32, threads: usize) -> Names {
    let shares = chunks.chunks(chunks.len().div_ceil(threads.min(MAX_BITMAPS)).max(1));
    let bitmaps: Vec<Vec<u32>> = threads::map(threads, shares, |share| {
        let mut present = vec![0_u32; bound as usize / 32 + 1];
        for &id in share.iter().flat_map(|chunk| chunk.edges.ends.as_flattened()) {
            present[id as usize / 32] |= 1 << (id % 32);
        }
        present
    });
    let mut count = 0;
    let rank = |index: usize| {
        let bits = bitmaps.iter().fold(0_u32, |bits, present| bits | present[index]);
        count += bits.count_ones();
        (count - bits.count_ones(), bits)
    };
    let ranks: Vec<(u32, u32)> = (0..=bound as usize / 32).map(rank).collect();
    let mut numbers = sys::vec_with_capacity(count as usize);
    for (first, &(_, mut bits)) in (0_u64..).step_by(32).zip(&ranks) {
        while bits != 0 {
            numbers.push(first + u64::from(bits.trailing_zeros()));
            bits &= bits - 1;
        }
    }
    if numbers.last().is_some_and(|&last| last + 1 != numbers.len() as u64) {
        renumber(chunks, threads, |id| {
            let (before, bits) = ranks[id as usize / 32];
            before + (bits & ((1 << (id % 32)) - 1)).count_ones()
        });
    }
    Names::from_ascending(numbers)
}

fn intern_small_numbers(chunk: &mut Chunk, interner: &Interner) -> Result<()> {
    let mut batch = Batch::default();
    for (place, &id) in ids(chunk).iter().enumerate().filter(|&(_, &id)| id < INTERNED) {
        interner.request(&mut batch, Spelling::Number(id.into()), place);
    }
    interner.resolve(&mut batch, ids(chunk))
}

fn number_interned(chunks: &mut [Chunk], shards: &[Shard], threads: usize) -> Names {
    let entries = || shards.iter().flat_map(Shard::entries);
    let mut vertex_of = vec![u32::MAX; entries().map(|(id, _)| id as usize + 1).max().unwrap_or(0)];
    let numbers = entries().map(|(id, name)| match name {
        Spelling::Number(number) => Some((number, id)),
        Spelling::Text(text) => Some((whole_id(str::from_utf8(text).ok()?)?, id)),
    });
    if let Some(mut numbers) = numbers.collect::<Option<Vec<_>>>() {
        numbers.sort_unstable();
        // A column with a gap makes pandas write `7.0`, which among whole numbers is 7.
        for (vertex, spellings) in (0..).zip(numbers.chunk_by(|one, other| one.0 == other.0)) {
            spellings.iter().for_each(|&(_, id)| vertex_of[id as usize] = vertex);
        }
        numbers.dedup_by_key(|&mut (number, _)| number);
        renumber(chunks, threads, |id| vertex_of[(id & !INTERNED) as usize]);
        return Names::from_ascending(numbers.into_iter().map(|(number, _)| number).collect());
    }

    let mut count = 0;
    for id in chunks.iter_mut().flat_map(ids) {
        let vertex = &mut vertex_of[(*id & !INTERNED) as usize];
        if *vertex == u32::MAX {
            *vertex = count;
            count += 1;
        }
        *id = *vertex;
    }
    let mut spellings = vec![Spelling::Number(0); count as usize];
    entries().for_each(|(id, name)| spellings[vertex_of[id as usize] as usize] = name);
    let text = |name| match name {
        Spelling::Number(number) => number.to_string().into(),
        Spelling::Text(text) => String::from_utf8_lossy(text),
    };
    Names::from_texts(spellings.into_iter().map(text))
}

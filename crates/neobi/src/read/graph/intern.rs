//! Gives names provisional ids while threads parse.
//!
//! A name that is a number below 2^31 is its own id, and never meets a hash table. Any other name gets an id with
//! the top bit set, from one of many tables. A thread gathers the names of a whole block by table and then locks
//! each table once. Which id a name gets depends on timing; `numbering` makes the final ones, which do not.

use std::hash::BuildHasher;

use hashbrown::HashTable;

use super::*;
use crate::sys;

/// Set in the ids that a table gave out.
pub const INTERNED: u32 = 1 << 31;

/// How many names have their entries fetched into the cache together.
const PREFETCHED: usize = 128;

const SHARD_BITS: u32 = 6;
const SHARDS: usize = 1 << SHARD_BITS;

/// A vertex's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling<'t> {
    Number(u64),
    Text(&'t [u8]),
}

/// A name in twelve bytes, and an id. Numbers and short text stand in `word`, so comparing them reads nothing else.
#[derive(Clone, Copy)]
struct Entry {
    /// The number, the text, or the place of long text in the store beside this entry.
    word: [u8; 8],
    length: u32,
    id: u32,
}

impl Entry {
    const NUMBER: u32 = u32::MAX;

    fn new(name: Spelling<'_>, id: u32, store: &mut Vec<u8>) -> Self {
        let (word, length) = match name {
            Spelling::Number(number) => (number, Self::NUMBER),
            Spelling::Text(text) if text.len() <= 8 => {
                (text.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)), text.len() as u32)
            }
            Spelling::Text(text) => {
                store.extend_from_slice(text);
                ((store.len() - text.len()) as u64, text.len() as u32)
            }
        };
        Self { word: word.to_le_bytes(), length, id }
    }

    fn is_long(&self) -> bool {
        self.length > 8 && self.length != Self::NUMBER
    }

    /// Where long text begins in its store.
    fn place(&self) -> usize {
        u64::from_le_bytes(self.word) as usize
    }

    fn long_text<'s>(&self, store: &'s [u8]) -> Option<&'s [u8]> {
        self.is_long().then(|| &store[self.place()..][..self.length as usize])
    }

    fn spelling<'s>(&'s self, store: &'s [u8]) -> Spelling<'s> {
        match self.length {
            Self::NUMBER => Spelling::Number(u64::from_le_bytes(self.word)),
            length => Spelling::Text(self.long_text(store).unwrap_or_else(|| &self.word[..length as usize])),
        }
    }

    fn hash(&self, store: &[u8], hasher: &RandomState) -> u64 {
        self.long_text(store)
            .map_or_else(|| hasher.hash_one(u64::from_le_bytes(self.word)), |text| hasher.hash_one(text))
    }
}

#[derive(Default)]
pub struct Shard {
    table: HashTable<Entry>,
    store: Vec<u8>,
}

/// The tables that all threads share.
pub struct Interner {
    hasher: RandomState,
    shards: [Mutex<Shard>; SHARDS],
}

/// Names that wait for their ids. Until then, an entry's `id` is the place where the id belongs.
pub struct Batch {
    waiting: [Vec<(u64, Entry)>; SHARDS],
    store: Vec<u8>,
}

impl Default for Batch {
    fn default() -> Self {
        Self { waiting: std::array::from_fn(|_| Vec::new()), store: Vec::new() }
    }
}

impl Default for Interner {
    fn default() -> Self {
        Self { hasher: RandomState::default(), shards: std::array::from_fn(|_| Mutex::default()) }
    }
}

impl Interner {
    /// Notes that the id of `name` belongs at `place`.
    #[inline]
    pub(super) fn request(&self, batch: &mut Batch, name: Spelling<'_>, place: usize) {
        let entry = Entry::new(name, place as u32, &mut batch.store);
        let hash = entry.hash(&batch.store, &self.hasher);
        // The table itself uses the lowest and the highest bits.
        batch.waiting[(hash >> 40) as usize % SHARDS].push((hash, entry));
    }

    /// Writes the id of every name in `batch` to its place in `ids`, and empties the batch.
    pub(super) fn resolve(&self, batch: &mut Batch, ids: &mut [u32]) -> Result<()> {
        for (number, waiting) in batch.waiting.iter_mut().enumerate().filter(|(_, waiting)| !waiting.is_empty()) {
            let Shard { table, store } = &mut *threads::lock(&self.shards[number]);
            for (at, &(hash, wanted)) in waiting.iter().enumerate() {
                if at % PREFETCHED == 0 {
                    prefetch(table, store, &batch.store, &waiting[at..waiting.len().min(at + PREFETCHED)]);
                }
                let found = match wanted.long_text(&batch.store) {
                    Some(text) => table.find(hash, |entry| entry.long_text(store) == Some(text)),
                    None => table.find(hash, |entry| entry.word == wanted.word && entry.length == wanted.length),
                };
                ids[wanted.id as usize] = match found {
                    Some(entry) => entry.id,
                    None => {
                        let limit = INTERNED.into();
                        ensure!(((table.len() << SHARD_BITS) as u64) < limit, Cause::TooManyVertices { limit });
                        let id = INTERNED | (table.len() << SHARD_BITS | number) as u32;
                        let entry = Entry::new(wanted.spelling(&batch.store), id, store);
                        table.insert_unique(hash, entry, |entry| entry.hash(store, &self.hasher));
                        id
                    }
                };
            }
            waiting.clear();
        }
        batch.store.clear();
        Ok(())
    }

    /// Hands over all names, and forgets them.
    pub fn take(&self) -> Vec<Shard> {
        self.shards.iter().map(|shard| mem::take(&mut *threads::lock(shard))).collect()
    }
}

impl Shard {
    /// Every name, with its id less the top bit. Over all shards, those ids are nearly dense.
    pub fn entries(&self) -> impl Iterator<Item = (u32, Spelling<'_>)> {
        self.table.iter().map(|entry| (entry.id & !INTERNED, entry.spelling(&self.store)))
    }
}

/// Brings into the cache what finding `names` will read. No step here waits for an earlier name, so the misses overlap.
fn prefetch(table: &HashTable<Entry>, store: &[u8], batch_store: &[u8], names: &[(u64, Entry)]) {
    let mut likely = [None; PREFETCHED];
    for (likely, &(hash, _)) in likely.iter_mut().zip(names) {
        *likely = table.iter_hash(hash).next();
        likely.inspect(|&entry| sys::prefetch(std::slice::from_ref(entry), 0));
    }
    for (likely, (_, wanted)) in likely.into_iter().zip(names).filter(|(_, (_, wanted))| wanted.is_long()) {
        sys::prefetch(batch_store, wanted.place());
        likely.inspect(|entry| sys::prefetch(store, entry.place()));
    }
}

//! Which tiles a growing set of cells needs to visit.
//!
//! A front is thin, so only the tiles near it are *awake*. The list of them seldom changes, which keeps branches out of
//! the kernels: a tile *watches* its sides and corners (*zones*) that border on sleeping tiles, and wakes those when it
//! gains a cell there (a *hit*). Idle tiles are put to sleep only every few steps.
//!
//! The set lives in two buffers, for this step and the last. A sleeping tile is the same in both.

use super::bits::Bits;
use super::lanes::{Lanes, SIDE, TileRows};
use super::moves::Offset;
use super::tile_set::TileSet;
use super::tiling::Tiling;
use crate::ones::ones;

/// Steps between two searches for idle tiles.
pub(super) const STEPS_PER_IDLE_CHECK: u32 = 8;

/// A tile that is `FULL` has no cell left to gain, or is off the grid.
const FULL: u8 = 0;
const ASLEEP: u8 = 1;
const AWAKE: u8 = 2;

#[derive(Clone, Copy, Default)]
pub(super) struct Awake {
    tile: u32,
    watched_zones: u32,
}

impl Awake {
    #[inline(always)]
    pub(super) fn tile(self) -> usize {
        self.tile as usize
    }
}

/// A set of cells after a step, and before it.
#[derive(Clone, Copy)]
pub(super) struct Change<'a> {
    now: &'a [TileRows],
    before: &'a [TileRows],
}

impl<'a> Change<'a> {
    #[inline(always)]
    pub(super) fn new(now: &'a TileSet, before: &'a TileSet) -> Self {
        Self { now: now.tiles(), before: &before.tiles()[..now.tiles().len()] }
    }

    #[inline(always)]
    pub(super) fn gained<V: Lanes>(self, tile: usize) -> V {
        V::load(&self.now[tile]) ^ V::load(&self.before[tile])
    }
}

pub(super) struct ActiveTiles {
    tiling: Tiling,
    states: Vec<u8>,
    /// Its first `count` places are the list, and the rest is unused.
    awake: Vec<Awake>,
    count: usize,
    /// The tiles before this place in the list have their `watched_zones` set.
    watching: usize,
    /// A bit for each place in the list whose tile gained a cell in a watched zone.
    hits: Vec<u64>,
    idle: Vec<Awake>,
    /// An empty set for sorting the list, and a count of the tiles that were kept awake since it was last sorted.
    sorter: Bits,
    unsorted: usize,
}

impl ActiveTiles {
    /// An upper bound.
    pub(super) fn bytes(tiling: &Tiling) -> usize {
        tiling.len() * (2 + 2 * size_of::<Awake>())
    }

    /// `has_room` says which tiles can gain cells. They start asleep.
    #[inline(always)]
    pub(super) fn new(tiling: Tiling, mut has_room: impl FnMut(usize) -> bool) -> Self {
        let mut states = vec![FULL; tiling.len()];
        for (tile, state) in states.iter_mut().enumerate() {
            *state = if has_room(tile) { ASLEEP } else { FULL };
        }
        let (awake, idle, sorter) = (Vec::new(), Vec::new(), Bits::empty(tiling.len()));
        Self { tiling, states, awake, count: 0, watching: 0, hits: Vec::new(), idle, sorter, unsorted: 0 }
    }

    #[inline(always)]
    pub(super) fn awake(&self) -> &[Awake] {
        &self.awake[..self.count]
    }

    /// Wakes a tile on the grid, even a full one.
    #[inline(always)]
    pub(super) fn wake(&mut self, tile: usize) {
        if std::mem::replace(&mut self.states[tile], AWAKE) != AWAKE {
            self.make_room(self.count + 1);
            self.awake[self.count].tile = tile as u32;
            self.count += 1;
        }
    }

    /// Calls `step` on each awake tile, and records a hit for each that gained a cell in a watched zone.
    #[inline(always)]
    pub(super) fn sweep<V: Lanes>(&mut self, neighbours: &[Offset], mut step: impl FnMut(usize) -> V) {
        let (tiling, states) = (self.tiling, &self.states[..]);
        for awake in &mut self.awake[self.watching..self.count] {
            awake.watched_zones = 0;
            for &offset in neighbours {
                let state = states[awake.tile().wrapping_add_signed(tiling.delta(offset))];
                awake.watched_zones |= u32::from(state & ASLEEP) * zone(offset);
            }
        }
        self.watching = self.count;
        self.hits.clear();
        for group in self.awake[..self.count].chunks(64) {
            let mut hits = 0_u64;
            for awake in group {
                hits = 2 * hits + u64::from(step(awake.tile()).meets(cells_of(awake.watched_zones)));
            }
            self.hits.push(hits.reverse_bits() >> (64 - group.len()));
        }
    }

    /// Wakes the tiles beside the hits of the last sweep, and returns them.
    #[inline(always)]
    pub(super) fn wake_beside_hits<V: Lanes>(&mut self, neighbours: &[Offset], change: Change<'_>) -> &[Awake] {
        let hits: u32 = self.hits.iter().map(|hits| hits.count_ones()).sum();
        self.make_room(self.count + hits as usize * neighbours.len());
        let (tiling, old, mut count) = (self.tiling, self.count, self.count);
        let (states, list) = (&mut self.states[..], &mut self.awake[..]);
        for (&hits, first) in self.hits.iter().zip((0..).step_by(64)) {
            for place in ones(hits).map(|bit| first + bit) {
                let mut awake = list[place];
                let gained: V = change.gained(awake.tile());
                for &offset in neighbours {
                    let is_touched = gained.meets(cells_of(zone(offset)));
                    awake.watched_zones &= !(u32::from(is_touched) * zone(offset));
                    let tile = awake.tile().wrapping_add_signed(tiling.delta(offset));
                    let wakes = states[tile] & ASLEEP & u8::from(is_touched);
                    states[tile] += wakes;
                    list[count].tile = tile as u32;
                    count += usize::from(wakes);
                }
                list[place] = awake;
            }
        }
        self.count = count;
        &self.awake[old..count]
    }

    /// Puts the tiles that gained nothing to sleep, and returns them. The step's hits must then be found again by a
    /// sweep.
    #[inline(always)]
    pub(super) fn sleep_idle<V: Lanes>(&mut self, change: Change<'_>, has_room: impl Fn(usize) -> bool) -> &[Awake] {
        let (mut kept, mut idle) = (0, 0);
        let (list, idle_list) = (&mut self.awake[..self.count], &mut self.idle[..]);
        for place in 0..list.len() {
            let awake = list[place];
            let is_idle = change.gained::<V>(awake.tile()).is_empty();
            (list[kept], idle_list[idle]) = (awake, awake);
            kept += usize::from(!is_idle);
            idle += usize::from(is_idle);
        }
        for tile in idle_list[..idle].iter().map(|idle| idle.tile()) {
            self.states[tile] = if has_room(tile) { ASLEEP } else { FULL };
        }
        (self.count, self.watching) = (kept, 0);
        self.sort_if_due();
        &self.idle[..idle]
    }

    /// Tiles share cache lines and pages with their neighbours, so a list in order is faster.
    #[inline(always)]
    fn sort_if_due(&mut self) {
        self.unsorted += self.count;
        if self.unsorted < self.sorter.words().len() {
            return;
        }
        self.awake[..self.count].iter().for_each(|awake| self.sorter.set(awake.tile(), true));
        let mut list = self.awake.iter_mut();
        for (word, first) in self.sorter.words_mut().iter_mut().zip((0_u32..).step_by(64)) {
            ones(std::mem::take(word)).zip(&mut list).for_each(|(bit, awake)| awake.tile = first + bit as u32);
        }
        self.unsorted = 0;
    }

    /// Makes room for a list of `tiles`, and one more place to write to.
    #[inline(always)]
    fn make_room(&mut self, tiles: usize) {
        let room = tiles.min(self.states.len()) + 1;
        if self.awake.len() < room {
            self.awake.resize(room, Awake::default());
            self.idle.resize(room, Awake::default());
        }
    }
}

/// The part of a tile from which a move can lead to a neighbour, as one bit: a side, a corner, or for another layer all.
#[inline(always)]
fn zone([_, rows, columns]: Offset) -> u32 {
    1 << (3 * (rows + 1) + columns + 1)
}

#[repr(align(32))]
struct Zones([TileRows; 512]);

/// The cells of any set of zones.
#[inline(always)]
fn cells_of<V: Lanes>(zones: u32) -> V {
    static ZONES: Zones = {
        let mut table = [[0; SIDE]; 512];
        let mut entry = 0;
        while entry < 512 * SIDE {
            let (zones, row) = (entry / SIDE, entry % SIDE);
            let three = zones >> 3 | if row == 0 { zones } else { 0 } | if row == SIDE - 1 { zones >> 6 } else { 0 };
            table[zones][row] = ((three & 1) | ((three >> 1 & 1) * 0xffff) | ((three >> 2 & 1) << 15)) as u16;
            entry += 1;
        }
        Zones(table)
    };
    V::load(&ZONES.0[zones as usize % 512])
}

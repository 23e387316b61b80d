//! A number for each state: worked out where an array of all of them fits, and else given out by a hash table.
//!
//! One count in a state is not part of its number: the walls broken, or the steps where a hazard needs them counted.
//! Less of it is never worse, so a [`Slot`] keeps the least that has been *spent*.

use bytemuck::Zeroable;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::course::{Course, Scope};
use super::state::{Items, Length, State};
use crate::{Budget, sys};

/// Few of the sets of items are ever held, so an array over them is kept to this many slots.
const MAX_SPARSE_SLOTS: u128 = 1 << 22;

/// What is known of the states that share a number. The counts are inverted, so that zeros mean none.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    /// Of the nearest that waits, unless that has spent no less than `settled`.
    length: Length,
    waiting: u32,
    /// The least that a settled one has spent.
    settled: u32,
}

// SAFETY: every field is an integer.
unsafe impl Zeroable for Slot {}

impl Slot {
    /// Notes a way here, unless one is known that is no longer and has spent no more.
    #[inline]
    pub fn offer(&mut self, length: Length, spent: u32) -> bool {
        let (spent, is_waiting) = (!spent, self.waiting > self.settled);
        if spent <= self.settled || is_waiting && self.length <= length && spent <= self.waiting {
            return false;
        }
        if !is_waiting || length <= self.length {
            (self.length, self.waiting) = (length, spent);
        }
        true
    }

    /// Settles a way whose turn has come, unless a better one has turned up.
    #[inline]
    pub fn settle(&mut self, length: Length, spent: u32) -> bool {
        let is_best = !spent > self.settled && (length != self.length || !spent >= self.waiting);
        self.settled = if is_best { !spent } else { self.settled };
        is_best
    }
}

enum Slots {
    Dense(Vec<Slot>),
    Hashed(IndexMap<State, Slot, RandomState>),
}

pub(super) struct Numbering {
    slots: Slots,
    /// Whether the steps are what is spent, so that the breaks are part of the number.
    spends_steps: bool,
    cells: u32,
    facings: u32,
    /// The values that the breaks in a number can have.
    breaks: u32,
}

impl Numbering {
    pub fn new(course: &Course<'_>, scope: Scope, budget: &Budget<'_>) -> Self {
        let spends_steps = course.has_hazard() && !course.counts_moves();
        let (cells, facings) = (course.grid.shape().cell_count() as u32, u32::from(course.facings));
        let breaks = if spends_steps { course.rules.breaks.saturating_add(1) } else { 1 };
        let sets = 1 << if scope == Scope::Whole { course.item_count.min(32) } else { 0 };
        let count = u128::from(cells) * u128::from(facings) * u128::from(breaks) * sets;
        let max_count = if sets * u128::from(breaks) > 1 { MAX_SPARSE_SLOTS } else { u32::MAX.into() };
        let fits = count <= max_count && count * size_of::<Slot>() as u128 <= budget.max_memory() as u128 / 2;
        let dense = fits.then(|| sys::try_zeroed_vec(count as usize)).flatten();
        let slots = dense.map_or_else(|| Slots::Hashed(IndexMap::default()), Slots::Dense);
        Self { slots, spends_steps, cells, facings, breaks }
    }

    pub fn is_dense(&self) -> bool {
        matches!(self.slots, Slots::Dense(_))
    }

    /// The part of a state that its number stands for, and what it has spent.
    #[inline]
    pub fn split(&self, state: &State) -> (State, u32) {
        match self.spends_steps {
            true => (State { steps: 0, ..*state }, state.steps),
            false => (State { steps: 0, breaks: 0, ..*state }, state.breaks),
        }
    }

    /// `state` is what [`split`](Self::split) gave.
    #[inline]
    pub fn number(&mut self, state: State) -> u32 {
        match &mut self.slots {
            Slots::Dense(_) => {
                let plane = state.held as u32 * self.breaks + state.breaks;
                (plane * self.cells + state.index) * self.facings + u32::from(state.facing)
            }
            Slots::Hashed(table) => {
                let entry = table.entry(state);
                let number = entry.index();
                entry.or_default();
                number as u32
            }
        }
    }

    /// The state again. `moves` stands for its steps where those are not what is spent.
    #[inline]
    pub fn state(&self, number: u32, spent: u32, moves: u32) -> State {
        let state = match &self.slots {
            Slots::Dense(_) => {
                let (rest, facing) = (number / self.facings, (number % self.facings) as u8);
                let (plane, index) = (rest / self.cells, rest % self.cells);
                State { index, facing, breaks: plane % self.breaks, steps: 0, held: Items::from(plane / self.breaks) }
            }
            Slots::Hashed(table) => *table.get_index(number as usize).expect("the number was given out").0,
        };
        if self.spends_steps { State { steps: spent, ..state } } else { State { breaks: spent, steps: moves, ..state } }
    }

    #[inline]
    pub fn slot(&mut self, number: u32) -> &mut Slot {
        match &mut self.slots {
            Slots::Dense(slots) => &mut slots[number as usize],
            Slots::Hashed(table) => &mut table[number as usize],
        }
    }

    /// With room for a hash table to double.
    pub fn bytes(&self) -> usize {
        match &self.slots {
            Slots::Dense(slots) => size_of_val(&slots[..]),
            Slots::Hashed(table) => 2 * table.len() * (size_of::<(u64, State, Slot)>() + size_of::<usize>()),
        }
    }
}

//! The distance to every state.

use std::hash::Hash;
use std::iter::Enumerate;
use std::{slice, vec};

use super::visited::Visited;
use super::{Cost, Layout, Limit, Limits};
use crate::sys;

/// The distance from the sources to every state that was reached.
///
/// A `for` loop over it, or over a reference to it, gives what [`iter`](Self::iter) does.
#[derive(Clone, Debug)]
pub struct Distances<T, C = u32> {
    slots: Slots<T>,
    values: Vec<C>,
}

/// Which state each value belongs to.
#[derive(Clone, Debug)]
enum Slots<T> {
    /// Every position of a graph or grid, reached or not.
    Dense(Layout<T>),
    /// A few positions of a graph or grid, ascending, so that a short search needs no array over all of them.
    Sparse(Layout<T>, Vec<u32>),
    Hashed(Visited<T>),
}

/// The states that are farthest from the sources.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Farthest<T, C = u32> {
    /// How far they are: 0 when nothing but the sources was reached.
    pub distance: C,
    /// The states, in the order of [`Distances::iter`].
    pub states: Vec<T>,
    /// How many states were reached in all, the sources included.
    pub reached: u64,
}

impl<T: Clone + Eq + Hash, C: Cost> Distances<T, C> {
    /// From a value for each position, `C::UNREACHED` where there is none.
    pub(crate) fn dense(layout: Layout<T>, values: Vec<C>) -> Self {
        debug_assert_eq!(values.len(), layout.len());
        Self { slots: Slots::Dense(layout), values }
    }

    /// From the reached positions, each once and in any order, with their distances.
    pub(crate) fn sparse(layout: Layout<T>, reached: impl ExactSizeIterator<Item = (u32, C)>) -> Self {
        if layout.suits_array(reached.len()) {
            return Self::dense(layout, scatter(layout.len(), C::UNREACHED, reached));
        }
        let mut reached: Vec<_> = reached.collect();
        reached.sort_unstable_by_key(|&(position, _)| position);
        let (positions, values) = reached.into_iter().unzip();
        Self { slots: Slots::Sparse(layout, positions), values }
    }

    pub(super) fn of_visited(visited: Visited<T>, values: Vec<C>) -> Self {
        match visited.layout() {
            Some(layout) => {
                let position = |state| layout.position_of(state).expect("successors lie in the layout");
                Self::sparse(layout, visited.states().iter().map(position).zip(values))
            }
            None => Self { slots: Slots::Hashed(visited), values },
        }
    }

    /// The distance to `state`, or `None` if it was not reached.
    #[inline]
    pub fn get(&self, state: &T) -> Option<C> {
        self.slot(state).map(|slot| self.values[slot])
    }

    /// Each reached state with its distance: by vertex for a graph, in scan order for a grid, and otherwise in the order
    /// in which they were found.
    pub fn iter(&self) -> impl Iterator<Item = (T, C)> {
        self.reached_slots().map(|(slot, distance)| (self.state(slot), distance))
    }

    /// How many states were reached, the sources included. It counts them on each call.
    pub fn reached(&self) -> u64 {
        self.reached_slots().count() as u64
    }

    /// The distances as one array. A graph's has an entry for each vertex, and a grid's for each cell in scan order, with
    /// [`Cost::UNREACHED`] where there is no distance. Any other space's follows [`iter`](Self::iter).
    pub fn into_vec(self) -> Vec<C> {
        self.slots.spread(self.values, C::UNREACHED)
    }

    /// What [`Search::layer_sizes`](crate::Search::layer_sizes) would give, without another search.
    ///
    /// # Errors
    /// [`Limit::Memory`] if there are more layers than `budget` has room for.
    #[doc(hidden)]
    pub fn layer_sizes_within(&self, budget: &crate::Budget<'_>) -> Result<Vec<u64>, Limit> {
        self.layer_sizes(budget.limits())
    }

    /// Where a reached state's value is kept.
    #[inline]
    pub(super) fn slot(&self, state: &T) -> Option<usize> {
        let slot = match &self.slots {
            Slots::Dense(layout) => layout.position_of(state)? as usize,
            Slots::Sparse(layout, positions) => positions.binary_search(&layout.position_of(state)?).ok()?,
            Slots::Hashed(visited) => visited.id(state)? as usize,
        };
        (self.values[slot] != C::UNREACHED).then_some(slot)
    }

    #[inline]
    pub(super) fn state(&self, slot: usize) -> T {
        self.slots.state(slot)
    }

    /// The array of [`into_vec`](Self::into_vec), if the distances are kept in that form.
    pub(crate) fn as_dense(&self) -> Option<&[C]> {
        matches!(self.slots, Slots::Dense(_)).then_some(&self.values)
    }

    pub(super) fn values(&self) -> &[C] {
        &self.values
    }

    /// Lays out one value a slot as [`into_vec`](Self::into_vec) does.
    pub(super) fn spread<V: Copy>(&self, by_slot: Vec<V>, absent: V) -> Vec<V> {
        self.slots.spread(by_slot, absent)
    }

    pub(super) fn bytes(&self) -> usize {
        let slots = match &self.slots {
            Slots::Dense(_) => 0,
            Slots::Sparse(_, positions) => size_of_val(&positions[..]),
            Slots::Hashed(visited) => visited.bytes(),
        };
        slots + size_of_val(&self.values[..])
    }

    pub(crate) fn farthest(&self) -> Farthest<T, C> {
        let distance = self.greatest().unwrap_or(C::ZERO);
        let farthest = self.reached_slots().filter(|&(_, value)| value.with_slack() >= distance);
        Farthest { distance, states: farthest.map(|(slot, _)| self.state(slot)).collect(), reached: self.reached() }
    }

    pub(super) fn layer_sizes(&self, limits: Limits<'_>) -> Result<Vec<u64>, Limit> {
        let Some(greatest) = self.greatest() else { return Ok(Vec::new()) };
        // One heavy edge can make more empty layers than fit in memory.
        let count = usize::try_from(greatest.whole_steps()).unwrap_or(usize::MAX).saturating_add(1);
        limits.check_memory(count.saturating_mul(size_of::<u64>()))?;
        let mut layers = sys::try_zeroed_vec(count).ok_or(Limit::Memory)?;
        self.reached_slots().for_each(|(_, distance)| layers[distance.whole_steps() as usize] += 1);
        Ok(layers)
    }

    fn greatest(&self) -> Option<C> {
        self.reached_slots().map(|(_, distance)| distance).max_by_key(|distance| distance.sort_key())
    }

    fn reached_slots(&self) -> impl Iterator<Item = (usize, C)> {
        self.values.iter().copied().enumerate().filter(|&(_, distance)| distance != C::UNREACHED)
    }
}

/// The iterator of a borrowed [`Distances`].
#[derive(Clone, Debug)]
pub struct DistancesIter<'a, T, C = u32> {
    slots: &'a Slots<T>,
    values: Enumerate<slice::Iter<'a, C>>,
}

/// The iterator of an owned [`Distances`].
#[derive(Clone, Debug)]
pub struct DistancesIntoIter<T, C = u32> {
    slots: Slots<T>,
    values: Enumerate<vec::IntoIter<C>>,
}

impl<'a, T: Clone, C: Cost> IntoIterator for &'a Distances<T, C> {
    type Item = (T, C);
    type IntoIter = DistancesIter<'a, T, C>;

    fn into_iter(self) -> Self::IntoIter {
        DistancesIter { slots: &self.slots, values: self.values.iter().enumerate() }
    }
}

impl<T: Clone, C: Cost> IntoIterator for Distances<T, C> {
    type Item = (T, C);
    type IntoIter = DistancesIntoIter<T, C>;

    fn into_iter(self) -> Self::IntoIter {
        DistancesIntoIter { slots: self.slots, values: self.values.into_iter().enumerate() }
    }
}

impl<T: Clone, C: Cost> Iterator for DistancesIter<'_, T, C> {
    type Item = (T, C);

    fn next(&mut self) -> Option<(T, C)> {
        let (slot, &distance) = self.values.find(|&(_, &distance)| distance != C::UNREACHED)?;
        Some((self.slots.state(slot), distance))
    }
}

impl<T: Clone, C: Cost> Iterator for DistancesIntoIter<T, C> {
    type Item = (T, C);

    fn next(&mut self) -> Option<(T, C)> {
        let (slot, distance) = self.values.find(|&(_, distance)| distance != C::UNREACHED)?;
        Some((self.slots.state(slot), distance))
    }
}

impl<T: Clone> Slots<T> {
    #[inline]
    fn state(&self, slot: usize) -> T {
        match self {
            Self::Dense(layout) => layout.state_at(slot as u32),
            Self::Sparse(layout, positions) => layout.state_at(positions[slot]),
            Self::Hashed(visited) => visited.states()[slot].clone(),
        }
    }

    fn spread<V: Copy>(&self, by_slot: Vec<V>, absent: V) -> Vec<V> {
        match self {
            Self::Sparse(layout, positions) => scatter(layout.len(), absent, positions.iter().copied().zip(by_slot)),
            Self::Dense(_) | Self::Hashed(_) => by_slot,
        }
    }
}

fn scatter<V: Copy>(len: usize, absent: V, present: impl Iterator<Item = (u32, V)>) -> Vec<V> {
    let mut values = sys::filled_vec(absent, len);
    present.for_each(|(position, value)| values[position as usize] = value);
    values
}

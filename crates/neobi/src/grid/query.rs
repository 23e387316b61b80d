//! What a grid's kernels are asked.

use super::{Cell, Shape};
use crate::Budget;
use crate::ones::ones;

/// As [`crate::search::Query`], with sources in either form.
#[derive(Clone, Copy)]
pub(super) struct Query<'a, C = u32> {
    pub sources: Sources<'a>,
    pub max_depth: C,
    pub budget: &'a Budget<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Sources<'a> {
    Listed(&'a [Cell]),
    /// A bit for each cell in scan order, from each byte's lowest.
    Mask(&'a [u8]),
}

impl<'a, C: Copy> From<&crate::search::Query<'a, Cell, C>> for Query<'a, C> {
    fn from(query: &crate::search::Query<'a, Cell, C>) -> Self {
        Self { sources: Sources::Listed(query.sources), max_depth: query.max_depth, budget: query.budget }
    }
}

impl Sources<'_> {
    /// Visits them in order.
    pub fn for_each(self, shape: Shape, visit: impl FnMut(Cell)) {
        match self {
            Self::Listed(cells) => cells.iter().copied().for_each(visit),
            Self::Mask(bits) => indices(bits).map(|index| shape.cell_inside(index)).for_each(visit),
        }
    }
}

/// The places of a mask's set bits, ascending.
pub(super) fn indices(bits: &[u8]) -> impl Iterator<Item = usize> {
    bits.iter().enumerate().flat_map(|(place, &byte)| ones(byte.into()).map(move |bit| 8 * place + bit))
}

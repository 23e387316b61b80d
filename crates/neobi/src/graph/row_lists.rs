//! A graph as the plain lists that a stored index holds, and back.

use std::borrow::Cow;
use std::hash::BuildHasher;

use foldhash::quality::RandomState;

use super::csr::Graph;
use super::rows::Rows;
use super::weights::Weights;
use crate::search::Arithmetic;

const BLOCK_ARCS: usize = 1 << 10;

/// Row `v` is `offsets[v]..offsets[v + 1]` of `targets` and `weights`.
#[derive(PartialEq)]
pub(crate) struct RowLists<'a> {
    pub offsets: Cow<'a, [u32]>,
    pub targets: Cow<'a, [u32]>,
    pub weights: Cow<'a, Weights>,
}

impl Graph {
    /// The arcs that leave each vertex in this view, and then those that enter it, unless they are the same.
    pub(crate) fn row_lists(&self) -> Vec<RowLists<'_>> {
        let mut lists = vec![self.shown_rows(self.out_rows())];
        lists.extend(self.is_directed().then(|| self.shown_rows(self.in_rows())));
        lists.dedup();
        lists
    }

    fn shown_rows<'a>(&self, rows: &'a Rows) -> RowLists<'a> {
        if self.shows_rows_as_stored() {
            let weights = Cow::Borrowed(&rows.weights);
            return RowLists { offsets: (&rows.offsets).into(), targets: (&rows.targets).into(), weights };
        }
        let (mut offsets, mut arcs) = (vec![0], Vec::new());
        for vertex in 0..self.vertex_count() as u32 {
            self.for_each_arc(rows, vertex, |_, arc| arcs.push(arc as u32));
            offsets.push(arcs.len() as u32);
        }
        let arcs = arcs.iter().map(|&arc| arc as usize);
        let targets = arcs.clone().map(|arc| rows.targets[arc]).collect();
        RowLists { offsets: offsets.into(), targets, weights: Cow::Owned(rows.weights.pick(arcs)) }
    }

    /// The inverse of [`row_lists`](Self::row_lists), or `None` if no graph has these rows. The lists' lengths must
    /// agree.
    pub(crate) fn from_row_lists(lists: Vec<RowLists<'_>>, is_directed: bool, threads: usize) -> Option<Self> {
        if !lists.iter().all(RowLists::is_in_range) {
            return None;
        }
        let (leaving, entering) = (lists.first()?, lists.last()?);
        // Sums of freshly seeded hashes agree by chance once in about 2⁶⁴ times.
        let hasher = RandomState::default();
        let hash = |from: u32, to: u32, weight: u64| hasher.hash_one((u64::from(from) << 32 | u64::from(to), weight));
        let (balance, rising_arcs) = if lists.len() == 1 {
            leaving.fold((0_u64, 0), |(sum, rising), from, to, weight| {
                let signed = hash(from.min(to), from.max(to), weight).wrapping_mul(from.cmp(&to) as u64);
                (sum.wrapping_add(signed), rising + usize::from(from <= to))
            })
        } else {
            let sum = leaving.fold(0_u64, |sum, from, to, weight| sum.wrapping_add(hash(from, to, weight)));
            (entering.fold(sum, |sum, to, from, weight| sum.wrapping_sub(hash(from, to, weight))), 0)
        };
        let edges = if is_directed { leaving.targets.len() } else { rising_arcs };
        if edges > Self::MAX_EDGES || balance != 0 && (is_directed || !leaving.has_every_reverse()) {
            return None;
        }
        let mut rows = lists.into_iter().map(|lists| {
            Rows::new(lists.offsets.into_owned(), lists.targets.into_owned(), lists.weights.into_owned(), threads)
        });
        Some(Self::with_direction(rows.next()?, rows.next(), edges, is_directed))
    }
}

impl RowLists<'_> {
    fn is_in_range(&self) -> bool {
        are_offsets(&self.offsets, self.targets.len())
            && are_below(&self.targets, self.offsets.len() - 1)
            && self.weights.are_valid()
    }

    /// Folds over the arcs, each as its row's vertex, its target and the bits of its weight.
    fn fold<A>(&self, start: A, step: impl FnMut(A, u32, u32, u64) -> A) -> A {
        match &*self.weights {
            Weights::None => self.fold_with(start, step, |_| 1),
            Weights::U32(list) => self.fold_with(start, step, |arc| list[arc].into()),
            Weights::U64(list) => self.fold_with(start, step, |arc| list[arc]),
            // -0 equals 0, so two rows that differ only in that are stored once.
            Weights::F64(list) => self.fold_with(start, step, |arc| list[arc].abs().to_bits()),
        }
    }

    /// A loop over each row would be mispredicted at every end, so the rows that start at each arc are counted first.
    fn fold_with<A>(
        &self,
        mut all: A,
        mut step: impl FnMut(A, u32, u32, u64) -> A,
        weight: impl Fn(usize) -> u64,
    ) -> A {
        let (mut offsets, mut vertex) = (&self.offsets[1..], 0);
        for (first, targets) in (0..).step_by(BLOCK_ARCS).zip(self.targets.chunks(BLOCK_ARCS)) {
            let (mut starts, within) =
                ([0; BLOCK_ARCS], offsets.partition_point(|&at| (at as usize) < first + BLOCK_ARCS));
            offsets[..within].iter().for_each(|&at| starts[at as usize - first] += 1);
            offsets = &offsets[within..];
            for (at, (&target, starts)) in targets.iter().zip(&starts).enumerate() {
                vertex += starts;
                all = step(all, vertex, target, weight(first + at));
            }
        }
        all
    }

    /// Lists of neighbours may repeat an edge at only one of its ends, which the sum of hashes takes for a fault.
    fn has_every_reverse(&self) -> bool {
        let mut arcs = Vec::with_capacity(self.targets.len());
        self.fold((), |(), from, to, weight| arcs.push((from, to, weight)));
        arcs.sort_unstable();
        arcs.iter().all(|&(from, to, weight)| arcs.binary_search(&(to, from, weight)).is_ok())
    }
}

impl Weights {
    pub(super) fn are_valid(&self) -> bool {
        !matches!(self, Self::F64(list) if !list.iter().all(|weight| weight.is_valid_cost()))
    }
}

// Neither stops at the first fault, so that both compile to vector instructions.
pub(super) fn are_offsets(offsets: &[u32], arcs: usize) -> bool {
    let [first, .., last] = *offsets else { return offsets == [0] && arcs == 0 };
    let ascend = offsets.iter().zip(&offsets[1..]).fold(true, |all, (one, next)| all & (one <= next));
    ascend && first == 0 && last as usize == arcs
}

fn are_below(list: &[u32], limit: usize) -> bool {
    list.iter().fold(true, |all, &value| all & (value < limit as u32))
}

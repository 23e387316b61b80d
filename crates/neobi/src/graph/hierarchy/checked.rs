//! Checking a hierarchy from a file, which may have been forged.
//!
//! Every arc must rise, and be an arc of the graph or the sum of its two halves. So a search stays in bounds and ends,
//! and gives a path of the graph with its true length. Proving that no shortcut is missing would repeat the witness
//! searches, which the file is there to save.

use std::ops::Range;
use std::ptr;

use super::overlay::LengthKind;
use super::{Hierarchy, NO_MIDDLE, UpwardRows};
use crate::graph::row_lists::are_offsets;
use crate::graph::rows::{BLOCK, Rows};
use crate::graph::{Graph, WeightKind};
use crate::threads;

impl Graph {
    /// Takes `hierarchy` as its routing index, if that passes the checks. The lengths of its lists must agree, and both
    /// its sides must have the same type of weights.
    pub(crate) fn adopt(&self, hierarchy: Hierarchy, threads: usize) -> bool {
        let ([rising, falling], kind) = (hierarchy.sides(false), LengthKind::of(self));
        let mut sides = vec![(rising, falling, self.out_rows()), (falling, rising, self.in_rows())];
        sides.dedup_by(|a, b| ptr::eq(a.0, b.0) && ptr::eq(a.2, b.2));
        let (vertices, ranks, count) = (&hierarchy.vertices, &hierarchy.ranks, hierarchy.ranks.len());
        let is_sound = sides.iter().all(|(own, ..)| own.is_well_formed(kind))
            && sides.into_iter().all(|(own, other, rows)| {
                let side = Side { own, other, rows, vertices, ranks, kind };
                let blocks = (0..count).step_by(BLOCK).map(|first| first as u32..count.min(first + BLOCK) as u32);
                !threads::map(threads, blocks, |block| side.is_sound(block)).contains(&false)
            });
        is_sound && self.preparation().set(Some(hierarchy)).is_ok()
    }
}

impl UpwardRows {
    fn is_well_formed(&self, kind: LengthKind) -> bool {
        let count = self.offsets.len() as u32 - 1;
        let rises = |rank| {
            let last = self.uppers[self.span(rank)].iter().try_fold(rank, |last, &next| (last < next).then_some(next));
            last.is_some_and(|last| last < count)
        };
        self.weights.kind().is_some_and(|own| kind.is_real == (own == WeightKind::Real))
            && self.weights.are_valid()
            && are_offsets(&self.offsets, self.uppers.len())
            && (0..count).all(rises)
    }
}

/// The rising or the falling rows, the others, and the graph's rows that lead the same way as the first.
struct Side<'a> {
    own: &'a UpwardRows,
    other: &'a UpwardRows,
    rows: &'a Rows,
    vertices: &'a [u32],
    ranks: &'a [u32],
    kind: LengthKind,
}

impl Side<'_> {
    fn is_sound(&self, mut block: Range<u32>) -> bool {
        let Self { own, other, rows, vertices, ranks, kind } = *self;
        let length = |side: &UpwardRows, lower, upper| Some(kind.length(&side.weights, side.arc(lower, upper)?));
        let mut is_in_graph = Vec::new();
        block.all(|rank| {
            let span = own.span(rank);
            is_in_graph.clear();
            is_in_graph.resize(span.len(), false);
            for original in rows.span(vertices[rank as usize]) {
                if let Some(arc) = own.arc(rank, ranks[rows.targets[original] as usize]) {
                    is_in_graph[arc - span.start] |=
                        kind.length(&own.weights, arc) == kind.length(&rows.weights, original);
                }
            }
            span.zip(&is_in_graph).all(|(arc, &is_in_graph)| match own.middles[arc] {
                NO_MIDDLE => is_in_graph,
                middle if middle >= rank => false,
                middle => length(other, middle, rank)
                    .zip(length(own, middle, own.uppers[arc]))
                    .is_some_and(|(first, second)| kind.sum(first, second) == kind.length(&own.weights, arc)),
            })
        })
    }
}

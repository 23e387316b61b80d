//! A shortest path through the hierarchy: one search climbs from the sources, one from the goals, and they meet at the
//! top of the path.
//!
//! Arcs only rise, so each search takes its vertices in the order of their ranks, from a set of bits, and needs no heap
//! (as in Dibbelt, Strasser and Wagner, "Customizable contraction hierarchies", 2016). A vertex is passed over if it is
//! as far as the best meeting, or if a higher vertex offers it a shorter way (*stalling*).
//!
//! Invariant: when a vertex is taken, all lower ones are done, so its length is final.

use super::climb::{ArcWeight, Climb, NO_RANK};
use super::unpack::Unpacker;
use super::{Hierarchy, UpwardRows};
use crate::graph::Graph;
use crate::graph::rows::Rows;
use crate::graph::weights::{GraphCost, WeightKind, Weights};
use crate::search::{Limits, Method, Query};
use crate::{Budget, Path, threads};

/// Vertices taken between two checks of the clock.
const VERTICES_PER_CHECK: u64 = 1 << 12;

/// What one search borrows.
pub(super) struct Buffers {
    /// From the sources, and from the goals.
    climbs: [Climb; 2],
    unpacker: Unpacker,
}

/// A weighted path. The outer `None` leaves the question to the other kernels: the graph is not prepared, a sum may
/// have overflowed, or a limit ran out. They may need less for a short path, and otherwise they stop with what they
/// proved.
pub(in crate::graph) fn path<C: GraphCost>(
    graph: &Graph,
    query: &Query<'_, u32, C>,
    goals: &[u32],
) -> Option<Option<Path<u32, C>>> {
    let Some((length, states)) = route(graph, [query.sources, goals], query.budget)? else { return Some(None) };
    // Whole numbers this small have the same sum in any order, as reals too.
    let is_exact = C::EXACT || graph.weight_kind() != Some(WeightKind::Real) && length < 1 << f64::MANTISSA_DIGITS;
    let distance = if is_exact { C::from_integer(length) } else { sum_along(graph, &states) };
    (distance != C::UNREACHED).then(|| (distance <= query.max_depth).then(|| Path::new(states, distance)))
}

/// As [`path`], for a search that counts moves.
pub(in crate::graph) fn path_in_moves(
    graph: &Graph,
    query: &Query<'_, u32>,
    goals: &[u32],
) -> Option<Option<Path<u32>>> {
    if graph.weight_kind().is_some() {
        return None;
    }
    let path = route(graph, [query.sources, goals], query.budget)?.map(|(_, states)| {
        let moves = states.len() as u32 - 1;
        Path::new(states, moves)
    });
    Some(path.filter(|path| path.distance() <= query.max_depth))
}

/// Real sums depend on the order of their terms, and this is that of a search from the source.
fn sum_along<C: GraphCost>(graph: &Graph, states: &[u32]) -> C {
    let rows = graph.out_rows();
    states.windows(2).fold(C::ZERO, |sum, step| sum.plus(rows.lightest(step[0], step[1], Rows::cost)))
}

/// The length and the vertices of a shortest path. The outer `None` is as in [`path`].
fn route(graph: &Graph, ends: [&[u32]; 2], budget: &Budget<'_>) -> Option<Option<(u64, Vec<u32>)>> {
    let (hierarchy, limits) = (graph.hierarchy()?, budget.limits());
    limits.check_time().and(limits.check_memory(Buffers::BYTES_PER_VERTEX * hierarchy.ranks.len())).ok()?;
    budget.announce(Method::Hierarchy);
    let spare = threads::lock(&hierarchy.pool).pop();
    let mut buffers = spare.unwrap_or_else(|| Buffers::new(hierarchy.ranks.len()));
    let sides = hierarchy.sides(graph.is_reversed());
    for (climb, ends) in buffers.climbs.iter_mut().zip(ends) {
        ends.iter().for_each(|&end| climb.start(hierarchy.ranks[end as usize]));
    }
    let meeting = match sides.map(|side| &side.weights) {
        [Weights::U32(rising), Weights::U32(falling)] => buffers.meet(sides, [rising, falling], limits),
        [Weights::U64(rising), Weights::U64(falling)] => buffers.meet(sides, [rising, falling], limits),
        [Weights::F64(rising), Weights::F64(falling)] => buffers.meet(sides, [rising, falling], limits),
        _ => unreachable!("both sides have weights of one type"),
    }?;
    let found = match meeting {
        Some((length, top)) => buffers.unpack(hierarchy, sides, top).map(|states| Some((length, states))),
        None => (!hierarchy.may_overflow(&graph.out_rows().weights)).then_some(None),
    };
    buffers.climbs.iter_mut().for_each(Climb::reset);
    threads::lock(&hierarchy.pool).push(buffers);
    found
}

impl Buffers {
    const BYTES_PER_VERTEX: usize = 2 * (size_of::<u64>() + size_of::<u32>()) + 1;

    fn new(ranks: usize) -> Self {
        Self { climbs: [Climb::new(ranks), Climb::new(ranks)], unpacker: Unpacker::default() }
    }

    /// The length and the rank of the best meeting. The outer `None` means that a limit ran out.
    fn meet<W: ArcWeight>(
        &mut self,
        sides: [&UpwardRows; 2],
        weights: [&[W]; 2],
        limits: Limits<'_>,
    ) -> Option<Option<(u64, u32)>> {
        let mut next = self.climbs.each_mut().map(Climb::take);
        let (mut best, mut top, max_states) = (W::OVERFLOW, None, limits.max_states());
        for taken in 1_u64.. {
            let side = usize::from(next[1] < next[0]);
            let rank = next[side];
            if rank == NO_RANK {
                break;
            }
            if taken > max_states || taken.is_multiple_of(VERTICES_PER_CHECK) && limits.check_time().is_err() {
                return None;
            }
            // Both sides are done with all lower ranks, so both lengths are final.
            let (length, rest) = (self.climbs[side].length(rank), self.climbs[1 - side].length(rank));
            if (rest < best) & (W::sum(length, rest) < best) {
                (best, top) = (W::sum(length, rest), Some(rank));
            }
            let climb = &mut self.climbs[side];
            if length < best && !climb.is_stalled(sides[1 - side], weights[1 - side], rank, length) {
                climb.relax(sides[side], weights[side], rank, length);
            }
            next[side] = climb.take();
        }
        Some(top.map(|top| (best, top)))
    }

    fn unpack(&mut self, hierarchy: &Hierarchy, sides: [&UpwardRows; 2], top: u32) -> Option<Vec<u32>> {
        let mut ranks: Vec<u32> = self.climbs[0].way_back(top).collect();
        ranks.reverse();
        ranks.extend(self.climbs[1].way_back(top).skip(1));
        self.unpacker.vertices(hierarchy, sides, &ranks)
    }
}

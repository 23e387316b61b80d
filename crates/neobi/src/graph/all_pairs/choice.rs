//! Which kernel pays for so many sources. No choice depends on the number of threads.

use super::compact::Compact;
use super::lane_kernel::LaneKernel;
use super::measure::Measure;
use super::rounds::Rounds;
use super::wave::Wave;
use super::word::{Wide, Word};
use crate::graph::hierarchy::Sweep;
use crate::graph::lanes::LANES;
use crate::graph::{Direction, Graph};
use crate::search::Work;
use crate::{Budget, Error, Limit, Search};

/// Fewer sources do not repay the copy of the graph that a wave searches.
const MIN_WAVE_SOURCES: usize = 64;
/// In a small world, half of what a hub reaches is fewer than this many moves from it.
const SMALL_WORLD_DEPTH: usize = 8;
/// In a road network, half of it is at least so many moves away.
const ROAD_DEPTH: usize = 32;
/// It also has at most so many arcs a vertex. A lattice has 4 or more, and a far larger hierarchy.
const ROAD_DEGREE: f64 = 3.3;
/// Fewer sources do not repay the trial and the copy that rounds need.
const MIN_ROUND_SOURCES: usize = 4 * LANES;
/// Elsewhere sources share work only if they are near each other, as they are if one vertex in so many is a source.
const MAX_VERTICES_PER_SOURCE: usize = 16;
/// Preparing takes as long, for each arc and vertex, as a search of the whole graph takes for this many vertices.
const PREPARING_STATES: usize = 128;
/// The same for a search that counts moves.
const PREPARING_STATES_IN_MOVES: usize = 512;

/// Kernels for many sources do not count each search's states, so a limit that one could reach rules them out.
pub(super) fn is_unlimited(graph: &Graph, budget: &Budget<'_>) -> bool {
    budget.limits().max_states() >= graph.vertex_count() as u64
}

/// The number of moves within which a hub reaches half of what it reaches.
fn median_depth(graph: &Graph, budget: &Budget<'_>) -> Result<usize, Error> {
    let hub = graph.present().max_by_key(|&vertex| graph.out_rows().degree(vertex));
    let layers = budget.run_parts(1, &|_, budget| Search::new(graph, hub).budget(budget).layer_sizes())?.remove(0);
    let (half, mut within) = (layers.iter().sum::<u64>().div_ceil(2), 0);
    let is_below_half = |size: &&u64| {
        within += **size;
        within < half
    };
    Ok(layers.iter().take_while(is_below_half).count())
}

pub(in crate::graph) fn is_small_world(graph: &Graph, budget: &Budget<'_>) -> Result<bool, Error> {
    Ok(median_depth(graph, budget)? < SMALL_WORLD_DEPTH)
}

/// At least about how many times faster `sources` searches are together than one by one.
pub(in crate::graph) fn speedup(graph: &Graph, is_small_world_in_moves: bool, sources: usize) -> usize {
    match is_small_world_in_moves {
        true => 64,
        false if sources >= graph.vertex_count() / MAX_VERTICES_PER_SOURCE => 8,
        false => 2,
    }
}

/// The copy to search and the work, if waves are faster than single searches and fit the budget.
pub(super) fn plan_waves(graph: &Graph, sources: usize, budget: &Budget<'_>) -> Result<Option<(Compact, Work)>, Error> {
    let work = Work {
        sources,
        batch: Wide::LANES,
        shared_bytes: Compact::bytes(graph) + 4 * size_of::<usize>() * sources,
        worker_bytes: Wave::<Wide>::BYTES_PER_VERTEX * graph.vertex_count(),
    };
    if sources < MIN_WAVE_SOURCES || !is_unlimited(graph, budget) || !work.fits(budget) {
        return Ok(None);
    }
    let is_small_world = is_small_world(graph, budget)?;
    if !is_small_world && sources < graph.vertex_count() / MAX_VERTICES_PER_SOURCE {
        return Ok(None);
    }
    Ok(Some((Compact::new(graph, is_small_world, work.batch, budget)?, work)))
}

fn repays_preparing(graph: &Graph, is_weighted: bool, sources: usize) -> bool {
    let states = if is_weighted { PREPARING_STATES } else { PREPARING_STATES_IN_MOVES };
    sources.saturating_mul(graph.vertex_count()) / states > graph.vertex_count() + graph.out_rows().targets.len()
}

/// Prepares the graph if `sources` searches in its own metric repay that, and it fits the budget.
pub(super) fn prepare(graph: &Graph, sources: usize, budget: &Budget<'_>) -> Result<(), Error> {
    if !is_unlimited(graph, budget) || !repays_preparing(graph, graph.weight_kind().is_some(), sources) {
        return Ok(());
    }
    match graph.prepare(budget) {
        Err(Error::Stopped(stopped)) if stopped.limit == Limit::Memory => Ok(()),
        outcome => outcome.map(drop),
    }
}

/// A graph with the same distances whose own metric is `measure`, prepared if that pays. `None` leaves moves to waves.
///
/// `graph` itself is not prepared, since that could change which of its equal paths later searches give.
pub(super) fn graph_for_lanes(
    graph: &Graph,
    measure: Measure,
    sources: usize,
    budget: &Budget<'_>,
) -> Result<Option<Graph>, Error> {
    let (is_own, is_weighted) = (measure == Measure::of_weights(graph), measure != Measure::Moves);
    let (vertices, arcs) = (graph.vertex_count(), graph.out_rows().targets.len());
    let is_ready = is_own && graph.is_prepared();
    if !is_weighted {
        let is_sparse = arcs as f64 <= ROAD_DEGREE * vertices as f64;
        // A copy without weights is held beside the hierarchy.
        let has_room = is_own || 16 * Compact::bytes(graph) < budget.max_memory();
        let may_pay = is_ready || is_sparse && has_room && repays_preparing(graph, false, sources);
        if !may_pay || median_depth(graph, budget)? < ROAD_DEPTH {
            return Ok(None);
        }
    }
    let direction = if graph.is_directed() { Direction::Directed } else { Direction::Undirected };
    let copy = match is_own {
        _ if is_ready => Ok(graph.clone()),
        true => graph.avoiding([]),
        false => Graph::from_edges(vertices, graph.edges(), direction),
    };
    let Ok(copy) = copy else { return Ok(None) };
    prepare(&copy, sources, budget).map(|()| Some(copy))
}

/// A kernel for the graph's own metric and its work, if one is faster than single searches and fits the budget.
pub(super) fn plan_lanes<'a>(
    graph: &'a Graph,
    sources: &[u32],
    goals: &[u32],
    budget: &Budget<'_>,
) -> Result<Option<(LaneKernel<'a>, Work)>, Error> {
    // A sweep to most of the graph costs as much as a few single searches, however few of its lanes are used.
    if !is_unlimited(graph, budget) || sources.len() < LANES / 8 && goals.len() > graph.vertex_count() / 8 {
        return Ok(None);
    }
    let kernel = match Sweep::new(graph, sources, goals, budget.max_memory()) {
        Some(sweep) => LaneKernel::Sweep(sweep),
        None if graph.weight_kind().is_none() || sources.len() < MIN_ROUND_SOURCES => return Ok(None),
        None if !is_small_world(graph, budget)? => return Ok(None),
        None => match Rounds::new(graph, sources, budget)? {
            Some(rounds) => LaneKernel::Rounds(rounds),
            None => return Ok(None),
        },
    };
    let (shared_bytes, worker_bytes) = kernel.bytes();
    let work = Work { sources: sources.len(), batch: LANES, shared_bytes, worker_bytes };
    Ok(work.fits(budget).then_some((kernel, work)))
}

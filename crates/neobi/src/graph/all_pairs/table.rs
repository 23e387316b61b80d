//! A graph's table of distances.

use super::choice;
use super::compact::Compact;
use super::lane_kernel::LaneKernel;
use super::wave::Wave;
use super::word::Wide;
use crate::graph::Graph;
use crate::graph::lanes::Lane;
use crate::graph::places::ABSENT;
use crate::graph::weights::GraphCost;
use crate::isa::Isa;
use crate::search::{Answer, Engine, Method, Query, Table, Work};
use crate::{Cost, Error, threads};

/// Goals whose distances are copied from the lanes to the rows together.
const GOALS_PER_TILE: usize = 128;

pub(in crate::graph) fn table_of_moves(graph: &Graph, query: &Query<'_, u32>, goals: &[u32]) -> Answer<Vec<u32>> {
    let (mut table, graph) = turned(graph, query, goals)?;
    // The hierarchy of a graph with weights is of no use for moves.
    let may_sweep = graph.weight_kind().is_none();
    if may_sweep && graph.is_prepared() && in_lanes(&graph, &mut table, |distance| distance as u32)? {
        return table.finish();
    }
    if let Some((compact, work)) = choice::plan_waves(&graph, table.sources.len(), &table.budget)? {
        by_waves(&compact, work, &mut table)?;
        return table.finish();
    }
    if may_sweep && in_lanes(&graph, &mut table, |distance| distance as u32)? {
        return table.finish();
    }
    by_searches(&graph, table)
}

pub(in crate::graph) fn table_of_costs<C: GraphCost>(
    graph: &Graph,
    query: &Query<'_, u32, C>,
    goals: &[u32],
) -> Answer<Vec<C>> {
    let (mut table, graph) = turned(graph, query, goals)?;
    if in_lanes(&graph, &mut table, C::from_real)? { table.finish() } else { by_searches(&graph, table) }
}

/// The empty table, and the view in which its searches go forward.
fn turned<'a, C: Cost>(
    graph: &Graph,
    query: &Query<'a, u32, C>,
    goals: &'a [u32],
) -> Result<(Table<'a, u32, C>, Graph), Error> {
    let table = Table::new(query, goals, true)?;
    let view = if table.is_turned { graph.reversed() } else { graph.clone() };
    Ok((table, view))
}

fn by_searches<C: Cost>(graph: &Graph, table: Table<'_, u32, C>) -> Answer<Vec<C>>
where
    Graph: Engine<u32, C>,
{
    let is_turned = table.is_turned;
    table.by_searches(graph).map_err(|error| if is_turned { error.with_edge_turned() } else { error })
}

fn by_waves(graph: &Compact, work: Work, table: &mut Table<'_, u32, u32>) -> Result<(), Error> {
    let Table { sources, goals, max_depth, .. } = *table;
    let (rows, budget) = table.rows();
    budget.announce(Method::ManySources);
    // A goal that repeats is searched for in its first column only.
    let (mut columns, mut repeats) = (vec![ABSENT; graph.len()], Vec::new());
    for (column, &goal) in goals.iter().enumerate() {
        match &mut columns[graph.numbers[goal as usize] as usize] {
            first @ &mut ABSENT => *first = column as u32,
            first => repeats.push((column, *first as usize)),
        }
    }
    let order = graph.batch_order(sources);
    work.run(budget, &|worker| {
        let mut wave = Wave::<Wide>::new(graph);
        while let Some(batch) = worker.claim()? {
            let places = &order[batch];
            let mut guards: Vec<_> = places.iter().map(|&place| threads::lock(&rows[place])).collect();
            let mut rows: Vec<&mut [u32]> = guards.iter_mut().map(|row| &mut ***row).collect();
            let mut missing = places.len() * (goals.len() - repeats.len());
            Isa::best().vectorised(
                #[inline(always)]
                || {
                    wave.start(places.iter().map(|&place| graph.numbers[sources[place] as usize]));
                    loop {
                        let ((vertices, words), depth) = (wave.layer(), wave.depth());
                        for (&vertex, word) in vertices.iter().zip(words) {
                            let column = columns[vertex as usize];
                            if column != ABSENT {
                                word.for_each_lane(|lane| {
                                    (rows[lane][column as usize], missing) = (depth, missing - 1);
                                });
                            }
                        }
                        if missing == 0 || depth == max_depth || !wave.advance(worker)? {
                            return Ok::<_, Error>(());
                        }
                    }
                },
            )?;
            rows.iter_mut().for_each(|row| repeats.iter().for_each(|&(column, first)| row[column] = row[first]));
        }
        Ok(())
    })
}

/// Says whether it filled the table. `convert` is given only distances that it can hold exactly.
fn in_lanes<C: Cost>(
    graph: &Graph,
    table: &mut Table<'_, u32, C>,
    convert: impl Fn(f64) -> C + Sync + Copy,
) -> Result<bool, Error> {
    choice::prepare(graph, table.sources.len(), &table.budget)?;
    match choice::plan_lanes(graph, table.sources, table.goals, &table.budget)? {
        Some((kernel, work)) if kernel.is_narrow() => fill::<u32, C>(&kernel, work, table, convert).map(|()| true),
        Some((kernel, work)) => fill::<f64, C>(&kernel, work, table, convert).map(|()| true),
        None => Ok(false),
    }
}

fn fill<L: Lane, C: Cost>(
    kernel: &LaneKernel<'_>,
    work: Work,
    table: &mut Table<'_, u32, C>,
    convert: impl Fn(f64) -> C + Sync,
) -> Result<(), Error> {
    let Table { sources, goals, max_depth, .. } = *table;
    let (rows, budget) = table.rows();
    let places: Vec<u32> = goals.iter().map(|&goal| kernel.place(goal)).collect();
    kernel.run::<L>(sources, work, Isa::best(), budget, &|batch, distances| {
        let mut rows: Vec<_> = rows[batch].iter().map(threads::lock).collect();
        for (tile, places) in places.chunks(GOALS_PER_TILE).enumerate() {
            for (lane, row) in rows.iter_mut().enumerate() {
                for (cell, &place) in row[tile * GOALS_PER_TILE..].iter_mut().zip(places) {
                    let found = distances[place as usize].0[lane];
                    if found < L::UNREACHED && convert(found.real()) <= max_depth {
                        *cell = convert(found.real());
                    }
                }
            }
        }
    })
}

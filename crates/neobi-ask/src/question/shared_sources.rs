//! Which of many pairs are searched one by one, and which by one search from the source that they share.
//!
//! A search between two ends often takes a thousandth of the time of a search to everywhere, so sharing does not always
//! pay. Each pair of a source gets an equal part of the states that the whole search is worth. If one needs more, all
//! pairs of that source are left to the whole search. So neither way costs much more than the better one.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use neobi::{Budget, Error, Limit};

use crate::{Ends, Query, Subject};

/// A search to everywhere takes about as long as searches between two ends that reach each vertex so many times.
const WHOLE_SEARCH_OF_GRAPH: usize = 2;
/// The same for a grid.
const WHOLE_SEARCH_OF_GRID: usize = 8;
/// What a search to everywhere may hold for each state.
const BYTES_PER_STATE: usize = 64;
/// Any search may reach this many states, which takes microseconds.
const MIN_STATES: usize = 64;

type Ask<'a, T> = dyn Fn(&Query, &Budget<'_>) -> Result<T, Error> + Sync + 'a;

/// The pairs that start at one source.
pub(super) struct Group {
    pub source: u32,
    pub goals: Vec<u32>,
    /// Where each is among all pairs.
    pub places: Vec<usize>,
}

pub(super) struct Batch<T> {
    /// For each pair, or `None` if it has no path.
    pub answers: Vec<Option<T>>,
    /// The groups whose answers are still to be found.
    pub groups: Vec<Group>,
}

/// What one search had proved says nothing of the batch.
pub(super) fn of_batch(error: Error) -> Error {
    if let Error::Stopped(stopped) = error { stopped.limit.into() } else { error }
}

impl Query {
    /// Asks about each pair on threads, after preparing a graph if that will pay.
    pub(super) fn search_pairs<T: Send>(
        &self,
        pairs: &[[u32; 2]],
        budget: &Budget<'_>,
        ask: &Ask<'_, Option<T>>,
    ) -> Result<Batch<T>, Error> {
        // One closed end should not spoil the answers for all the others.
        let is_open = |&place: &usize| pairs[place].iter().all(|&end| self.subject.is_open(end));
        let mut places: Vec<usize> = (0..pairs.len()).filter(is_open).collect();
        places.sort_by_key(|&place| pairs[place][0]);
        let groups: Vec<&[usize]> = places.chunk_by(|&one, &other| pairs[one][0] == pairs[other][0]).collect();
        let mut group_of = vec![None; pairs.len()];
        (0..).zip(&groups).for_each(|(group, places)| places.iter().for_each(|&place| group_of[place] = Some(group)));

        let states = self.subject.position_count();
        let worth = if let Subject::Graph(_) = self.subject { WHOLE_SEARCH_OF_GRAPH } else { WHOLE_SEARCH_OF_GRID };
        let may_share = self.ruled().is_none()
            && budget.check_listing(states as u64, BYTES_PER_STATE.saturating_mul(states)).is_ok();
        // An index is for the graph's own metric, and a search with a limit on depth may be short without one.
        if let Subject::Graph(graph) = &self.subject
            && self.metric == self.subject.metric(None)
            && self.max_depth.is_none()
        {
            let searches = |group: &&[usize]| if may_share { group.len().min(2 * worth) } else { group.len() };
            graph.view.prepare_for(groups.iter().map(searches).sum(), budget)?;
        }

        let is_shared: Vec<_> = groups.iter().map(|_| AtomicBool::new(false)).collect();
        let answers = budget.run_batch(pairs.len(), |place, share| {
            let Some(group) = group_of[place].filter(|&group: &usize| !is_shared[group].load(Relaxed)) else {
                return Ok(None);
            };
            let (one, part) = (self.between(pairs[place][0], pairs[place][1]), worth * states / groups[group].len());
            if !may_share || part.max(MIN_STATES) >= states {
                return ask(&one, share);
            }
            match ask(&one, &share.clone().max_states(part.max(MIN_STATES) as u64)) {
                Err(Error::Stopped(stopped)) if stopped.limit == Limit::States => {
                    is_shared[group].store(true, Relaxed);
                    Ok(None)
                }
                answer => answer,
            }
        });
        let shared = groups.iter().zip(&is_shared).filter(|(_, is_shared)| is_shared.load(Relaxed));
        let groups = shared.map(|(places, _)| Group {
            source: pairs[places[0]][0],
            goals: places.iter().map(|&place| pairs[place][1]).collect(),
            places: places.to_vec(),
        });
        Ok(Batch { answers: answers.map_err(of_batch)?, groups: groups.collect() })
    }

    /// Asks about each group on threads. `ask` gets one source, and answers for each goal.
    pub(super) fn search_groups<T: Send>(
        &self,
        found: &mut Batch<T>,
        budget: &Budget<'_>,
        ask: &Ask<'_, Vec<Option<T>>>,
    ) -> Result<(), Error> {
        let groups = std::mem::take(&mut found.groups);
        let answers = budget.run_batch(groups.len(), |index, share| {
            let Group { source, goals, .. } = &groups[index];
            ask(&Self { goals: Ends::Listed(goals.clone()), ..self.between(*source, *source) }, share)
        });
        // Which pairs were answered before their group was given up depends on the threads, so all are replaced.
        for (group, answers) in groups.iter().zip(answers.map_err(of_batch)?) {
            group.places.iter().zip(answers).for_each(|(&place, answer)| found.answers[place] = answer);
        }
        Ok(())
    }
}

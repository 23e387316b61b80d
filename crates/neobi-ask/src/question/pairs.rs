//! Many paths after one load.

use std::sync::atomic::{AtomicUsize, Ordering};

use neobi::{Budget, Error, Limit};
use serde::Serialize;

use super::Path;
use super::shared_sources::{Batch, Group, of_batch};
use crate::json::List;
use crate::query::{Positions, with_search};
use crate::subject::Label;
use crate::{Distance, Distances, Ends, Metric, Number, Query, Summary};

/// A table answers pairs if it has at most this many cells for each.
const MAX_CELLS_PER_PAIR: usize = 16;

/// The answer for one source and one goal.
pub struct Pair {
    /// The source and the goal.
    pub ends: [u32; 2],
    /// A shortest path between them.
    pub path: Option<Path>,
    /// How many there are, in decimal.
    pub count: Option<String>,
}

#[derive(Serialize)]
struct Entry<'a, P, E> {
    from: Label<'a>,
    to: Label<'a>,
    distance: Option<Distance>,
    path: Option<P>,
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<E>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path_count: Option<&'a str>,
}

impl Query {
    /// A path from each source to the goal at the same place, and perhaps their count.
    pub fn pairs(&self, count: bool, budget: &Budget<'_>) -> Result<Vec<Pair>, Error> {
        let (held, limit) = (AtomicUsize::new(0), budget.max_memory());
        let keep = |path: Option<Path>| {
            let bytes = path.as_ref().map_or(0, |path| size_of_val(&path.states[..]));
            if held.fetch_add(bytes, Ordering::Relaxed) + bytes > limit { Err(Limit::Memory.into()) } else { Ok(path) }
        };
        let ends = self.pair_ends();
        let mut found = self.search_pairs(&ends, budget, &|one, share| keep(one.path(share)?))?;
        self.search_groups(&mut found, budget, &|one, share| {
            with_search!(one, share, |space, search| {
                let tree = search.tree()?;
                space
                    .states(&one.goals)
                    .map(|goal| keep(tree.path_to(&goal).map(|path| Path::on(space, path))))
                    .collect()
            })
        })?;
        let counts = budget.run_batch(if count { ends.len() } else { 0 }, |index, share| match found.answers[index] {
            Some(_) => self.between(ends[index][0], ends[index][1]).count_paths(share),
            None => Ok("0".into()),
        });
        let mut counts = counts.map_err(of_batch)?.into_iter();
        Ok(ends.into_iter().zip(found.answers).map(|(ends, path)| Pair { ends, path, count: counts.next() }).collect())
    }

    /// The distance from each source to the goal at the same place.
    pub fn pair_distances(&self, budget: &Budget<'_>) -> Result<Distances, Error> {
        let distance = |one: &Self, share: &Budget<'_>| Ok(one.path(share)?.map(|path| path.distance));
        let mut found = self.search_pairs(&self.pair_ends(), budget, &distance)?;
        self.tabulate_groups(&mut found, budget)?;
        self.search_groups(&mut found, budget, &|one, share| {
            with_search!(one, share, |space, search| {
                let distances = search.distances()?;
                Ok(space.states(&one.goals).map(|goal| distances.get(&goal).map(Number::distance)).collect())
            })
        })?;
        Ok(Distances::collect(self.metric, found.answers))
    }

    fn pair_ends(&self) -> Vec<[u32; 2]> {
        self.sources.iter().zip(self.goals.iter()).map(Into::into).collect()
    }

    /// Answers all groups from one table, if they have enough goals in common.
    fn tabulate_groups(&self, found: &mut Batch<Distance>, budget: &Budget<'_>) -> Result<(), Error> {
        let mut goals: Vec<u32> = found.groups.iter().flat_map(|group| &group.goals).copied().collect();
        let pairs = goals.len();
        goals.sort_unstable();
        goals.dedup();
        let cells = found.groups.len().saturating_mul(goals.len());
        // A table may add real costs in another order than a path does.
        if self.metric == Metric::RealCosts
            || cells > MAX_CELLS_PER_PAIR * pairs
            || cells > budget.max_memory() / (2 * size_of::<u64>())
        {
            return Ok(());
        }
        let sources = Ends::Listed(found.groups.iter().map(|group| group.source).collect());
        let query = Self { subject: self.subject.clone(), sources, goals: Ends::Listed(goals.clone()), ..*self };
        let table = query.distance_table(budget)?;
        for (row, Group { places, goals: wanted, .. }) in found.groups.drain(..).enumerate() {
            for (place, goal) in places.into_iter().zip(wanted) {
                let cell = row * goals.len() + goals.partition_point(|&other| other < goal);
                found.answers[place] = crate::with_values!(&table, |cells| cells[cell].reached().map(Number::distance));
            }
        }
        Ok(())
    }
}

pub fn summary<'a>(pairs: &'a [Pair], query: &'a Query) -> Summary<'a> {
    let subject = &query.subject;
    let entry = move |pair: &'a Pair| Entry {
        from: subject.label(pair.ends[0]),
        to: subject.label(pair.ends[1]),
        distance: pair.path.as_ref().map(|path| path.distance),
        path: pair.path.as_ref().map(|path| subject.labels(&path.states)),
        events: Path::events(pair.path.as_ref(), query),
        path_count: pair.count.as_deref(),
    };
    Summary::default().key("pairs", List(move || pairs.iter().map(entry))).metric(query.metric)
}

//! Many paths after one load.

use std::sync::atomic::{AtomicUsize, Ordering};

use neobi::{Budget, Error, Limit};
use serde::Serialize;

use super::Path;
use crate::json::List;
use crate::subject::Label;
use crate::{Distance, Distances, Query, Subject, Summary};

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
struct Entry<'a, P> {
    from: Label<'a>,
    to: Label<'a>,
    distance: Option<Distance>,
    path: Option<P>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path_count: Option<&'a str>,
}

impl Query {
    /// A path from each source to the goal at the same place, and perhaps their count.
    pub fn pairs(&self, count: bool, budget: &Budget<'_>) -> Result<Vec<Pair>, Error> {
        let (held, limit) = (AtomicUsize::new(0), budget.max_memory());
        self.each_pair(budget, |ends, one, share| {
            let path = one.map(|one| one.path(share)).transpose()?.flatten();
            let count_paths = || one.filter(|_| path.is_some()).map_or(Ok("0".into()), |one| one.count_paths(share));
            let count = count.then(count_paths).transpose()?;
            let bytes = path.as_ref().map_or(0, |path| size_of_val(&path.states[..]));
            if held.fetch_add(bytes, Ordering::Relaxed) + bytes > limit {
                return Err(Limit::Memory.into());
            }
            Ok(Pair { ends, path, count })
        })
    }

    /// The distance from each source to the goal at the same place.
    pub fn pair_distances(&self, budget: &Budget<'_>) -> Result<Distances, Error> {
        let found = self.each_pair(budget, |_, one, share| {
            Ok(one.map(|one| one.path(share)).transpose()?.flatten().map(|path| path.distance))
        })?;
        Ok(Distances::collect(self.metric, found))
    }

    /// Searches on threads, after preparing a graph if that will pay. `ask` gets no query for a pair with a closed end.
    fn each_pair<T: Send>(
        &self,
        budget: &Budget<'_>,
        ask: impl Fn([u32; 2], Option<&Self>, &Budget<'_>) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let pairs: Vec<[u32; 2]> = self.sources.iter().zip(self.goals.iter()).map(Into::into).collect();
        // An index is for the graph's own metric, and a search with a limit on depth may be short without one.
        if let Subject::Graph(graph) = &self.subject
            && self.metric == self.subject.metric(None)
            && self.max_depth.is_none()
        {
            graph.view.prepare_for(pairs.len(), budget)?;
        }
        let answers = budget.run_batch(pairs.len(), |index, share| {
            let ends @ [source, goal] = pairs[index];
            // One closed end should not spoil the answers for all the others.
            let is_open = ends.iter().all(|&end| self.subject.is_open(end));
            ask(ends, is_open.then(|| self.between(source, goal)).as_ref(), share)
        });
        // What one search had proved says nothing of the batch.
        answers.map_err(|error| if let Error::Stopped(stopped) = error { stopped.limit.into() } else { error })
    }
}

pub fn summary<'a>(pairs: &'a [Pair], query: &'a Query) -> Summary<'a> {
    let subject = &query.subject;
    let entry = move |pair: &'a Pair| Entry {
        from: subject.label(pair.ends[0]),
        to: subject.label(pair.ends[1]),
        distance: pair.path.as_ref().map(|path| path.distance),
        path: pair.path.as_ref().map(|path| subject.labels(&path.states)),
        path_count: pair.count.as_deref(),
    };
    Summary::default().key("pairs", List(move || pairs.iter().map(entry))).metric(query.metric)
}

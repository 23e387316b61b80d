//! Many paths after one load.

use neobi::{Budget, Error};
use serde::Serialize;

use super::Path;
use crate::json::List;
use crate::subject::Label;
use crate::{Distance, Query, Subject, Summary};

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
    /// A path from each source to the goal at the same place. `on_pair` hears how many are done.
    pub fn pairs(&self, count: bool, budget: &Budget<'_>, on_pair: &dyn Fn(usize)) -> Result<Vec<Pair>, Error> {
        let (mut one, mut pairs) = (self.between(0, 0), Vec::new());
        for (source, goal) in self.sources.iter().zip(self.goals.iter()) {
            on_pair(pairs.len());
            budget.check_result(0)?;
            let mut pair = Pair { ends: [source, goal], path: None, count: count.then(|| "0".to_owned()) };
            // One avoided vertex should not spoil the answers for all the others.
            if pair.is_searched(&self.subject) {
                one = one.from([source]).to([goal]);
                pair.path = one.path(budget)?;
                pair.count = count.then(|| one.count_paths(budget)).transpose()?;
            }
            pairs.push(pair);
        }
        Ok(pairs)
    }
}

impl Pair {
    /// Whether neither end is avoided.
    pub fn is_searched(&self, subject: &Subject) -> bool {
        !matches!(subject, Subject::Graph(graph) if self.ends.iter().any(|&end| graph.avoids(end)))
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

//! The shortest paths that repeat no vertex, in ascending order.

use neobi::graph::Graph;
use neobi::{Budget, Error};
use neobi_words::say;

use super::Path;
use super::path::sentence;
use crate::json::List;
use crate::query::{Positions, in_metric};
use crate::{Query, Summary};

impl Query {
    /// The `k` shortest paths through `graph`, which is the subject's, or all of them if there are fewer.
    pub fn alternatives(&self, graph: &Graph, k: usize, budget: &Budget<'_>) -> Result<Vec<Path>, Error> {
        in_metric!(self, graph, budget, |search| {
            Ok(search.alternatives(self.goals.iter(), k)?.into_iter().map(|path| Path::on(graph, path)).collect())
        })
    }
}

pub fn summary<'a>(paths: &'a [Path], query: &'a Query) -> Summary<'a> {
    let (subject, first) = (&query.subject, paths.first());
    let mut summary = Summary::new(sentence(first, query))
        .no_if(first.is_none())
        .key("distance", first.map(|path| path.distance))
        .metric(query.metric)
        .key("path", first.map(|path| subject.labels(&path.states)))
        .key("distances", List(move || paths.iter().map(|path| path.distance)))
        .key("paths", List(move || paths.iter().map(|path| subject.labels(&path.states))));
    summary.lines.extend(first.map(|_| say!("answer-alternatives", count = paths.len())));
    summary
}

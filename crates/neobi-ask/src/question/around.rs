//! The part of a graph that lies near the sources.

use neobi::graph::{Graph, Subgraph};
use neobi::{Budget, Error};
use neobi_words::{Message, say};

use crate::query::{Positions, in_metric};
use crate::{Metric, Query, Summary};

impl Query {
    /// The subgraph on what is reached in `graph`, which is the subject's.
    pub fn around(&self, graph: &Graph, budget: &Budget<'_>) -> Result<Subgraph, Error> {
        in_metric!(self, graph, budget, |search| search.around())
    }
}

/// The sentence of the answer, which its picture has too.
pub fn around_sentence(near: &Subgraph, query: &Query) -> Message {
    let vertices = say!("answer-vertices", count = near.vertices().len());
    let edges = say!("answer-edges", count = near.graph().edge_count());
    match query.max_depth {
        Some(limit) if query.metric == Metric::Moves => {
            say!("answer-around-moves", moves = say!("common-moves", count = limit.whole()), vertices, edges)
        }
        Some(limit) => say!("answer-around", limit = limit.to_string(), vertices, edges),
        None => say!("answer-around-all", vertices, edges),
    }
}

pub fn summary<'a>(near: &'a Subgraph, query: &'a Query) -> Summary<'a> {
    Summary::new(around_sentence(near, query))
        .key("vertices", near.vertices().len())
        .key("edges", near.graph().edge_count())
        .metric(query.metric)
        .key("members", query.subject.labels(near.vertices()))
}

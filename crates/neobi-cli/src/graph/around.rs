//! `graph around`.

use neobi_ask::{Metric, Query, Question};

use super::args::Start;
use crate::context::Context;
use crate::failure::Outcome;

pub fn run(start: &Start, context: &Context) -> Outcome {
    let (question, view) = (Question::Around, &start.view);
    if !view.output.is_table() || view.load.weighted().is_some() {
        return context.ask(&start.query(context, question)?, question, &view.output);
    }
    // The edges that are written keep their weights, though the search counts moves.
    let list = context.open_optional(&start.from_file)?;
    let (graph, with_weights) = view.load.read_repeatably(context, question)?;
    let graph = graph.has_weights().then(with_weights).transpose()?.unwrap_or(graph);
    let query = start.with_sources(context, view.query_of(context, graph.avoiding_edges(&view.avoid_edge)?)?, list)?;
    context.ask(&Query { metric: Metric::Moves, ..query }, question, &view.output)
}

//! The edges of a subgraph, as a table that reads back with their weights and direction.

use std::io;

use neobi::graph::{Graph, Subgraph, WeightKind};
use neobi_ask::subject::GraphSubject;
use neobi_ask::{Distance, Subject};

use super::states;
use crate::output::{Report, Rows};

pub fn around<'a>(report: Report<'a>, subject: &'a Subject, near: &'a Subgraph) -> Report<'a> {
    let Subject::Graph(whole) = subject else { return report };
    states::list(report, subject, near.vertices()).table(move |rows| write_edges(rows, whole, near))
}

fn write_edges(rows: &mut Rows<'_>, whole: &GraphSubject, near: &Subgraph) -> io::Result<()> {
    // `--reverse` chooses the vertices. The arcs keep the direction that they have in the file.
    let graph = if whole.is_reversed() { near.graph().reversed() } else { near.graph().clone() };
    let is_cost = whole.file().is_some_and(|file| file.weighs_costs());
    let weight = graph.weight_kind().map(|_| if is_cost { "cost" } else { "weight" });
    rows.header(["source", "target"].into_iter().chain(weight).chain(graph.is_directed().then_some("type")))?;
    edges(&graph).try_for_each(|(from, to, weight)| {
        [from, to].into_iter().try_for_each(|end| rows.text(whole.name(near.vertices()[end as usize])))?;
        weight.into_iter().try_for_each(|weight| rows.number(weight.exact()))?;
        graph.is_directed().then(|| rows.text("Directed")).transpose()?;
        rows.end_row()
    })
}

fn edges(graph: &Graph) -> Box<dyn Iterator<Item = (u32, u32, Option<Distance>)> + '_> {
    match (graph.weight_kind(), graph.weighted_edges::<u64>(), graph.weighted_edges::<f64>()) {
        (Some(WeightKind::Integer), Ok(edges), _) => {
            Box::new(edges.map(|(from, to, weight)| (from, to, Some(Distance::Whole(weight)))))
        }
        (Some(_), _, Ok(edges)) => Box::new(edges.map(|(from, to, weight)| (from, to, Some(Distance::Real(weight))))),
        _ => Box::new(graph.edges().map(|(from, to)| (from, to, None))),
    }
}

//! The sources and goals in a graph that was read from a file.

use neobi::read::Input;
use neobi::read::graph::Names;
use neobi_ask::subject::GraphSubject;
use neobi_ask::{Part, Query, Subject};

use crate::context::Context;
use crate::failure::Failure;

/// The vertices that are named, and then those of a list.
pub fn ends_of(
    context: &Context,
    query: &Query,
    part: Part,
    names: &[String],
    list: Option<Input<'_>>,
) -> Result<Vec<u32>, Failure> {
    let mut ends = graph_of(query).ends(part, names)?;
    if let Some(list) = list {
        let (listed, notes) = names_of(query).read_vertices(list)?;
        context.notes(notes);
        graph_of(query).check_ends(&listed)?;
        ends.extend(listed);
    }
    Ok(ends)
}

pub fn graph_of(query: &Query) -> &GraphSubject {
    let Subject::Graph(graph) = &query.subject else { unreachable!("a graph command reads a graph") };
    graph
}

pub fn names_of(query: &Query) -> &Names {
    graph_of(query).file().expect("a graph command reads a file").names()
}

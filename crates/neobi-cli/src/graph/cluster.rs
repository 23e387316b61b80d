//! `distances`, `farthest` and `spread` in a cluster. The command keeps the names, and its members the edges.

use neobi::read::graph::GraphReader;
use neobi::share::GraphShare;
use neobi_ask::question::{DistanceField, Farthest, Spread};
use neobi_ask::{Answer, Distance, Distances, Metric, Question};
use neobi_cluster::{GraphQuestion, Members, Work};
use neobi_words::say;

use super::args::Start;
use super::ends::graph_of;
use crate::beyond::ClusterFlags;
use crate::context::Context;
use crate::failure::Outcome;

pub fn ask(context: &Context, flags: &ClusterFlags, start: &Start, question: Question) -> Outcome {
    let view = &start.view;
    if view.load.weighted() == Some(true) {
        return Err(say!("command-cluster-weighted").into());
    }
    if context.picture.is_wanted() {
        return Err(say!("command-cluster-picture").into());
    }
    let members = flags.members(context)?.expect("a cluster was asked for");
    let (rank, count) = match &members {
        Members::Local(_) => (0, 1),
        Members::Among(hosts, rank) => (*rank, hosts.addresses().len()),
    };
    let (list, mut edges, mut checksum) = (context.open_optional(&start.from_file)?, Vec::new(), Default::default());
    let graph = view.load.read(context, question, |reader: GraphReader, input| {
        let share = GraphShare::read(&reader, input, rank, count)?;
        (edges, checksum) = (share.edges, share.checksum);
        Ok(share.file)
    })?;
    if graph.file().is_some_and(|file| file.has_costs())
        && view.load.weighted().is_none()
        && question.is_about_distance()
    {
        return Err(say!("command-cluster-costs").into());
    }
    let steps = if let Question::Spread { steps } = question { steps } else { None };
    let avoided_edges = graph.edge_ends(&view.avoid_edge)?;
    let avoided_edges = avoided_edges.iter().map(|ends| ends.map(|end| (end, graph.name(end).into()))).collect();
    let mut query =
        start.with_sources(context, view.query_of(context, graph)?, list)?.within(steps.map(Distance::Whole));
    query.metric = Metric::Moves;

    let mut sources = Vec::from_iter(query.sources.iter());
    sources.sort_unstable();
    let (graph, vertices) = (graph_of(&query), query.subject.position_count() as u32);
    let is_directed = graph.view.is_directed();
    let work = Work::Graph(GraphQuestion {
        checksum,
        vertices,
        ways: [!is_directed || !view.reverse, !is_directed || view.reverse],
        sources,
        avoided: graph.avoided().to_vec(),
        avoided_edges,
        wants_distances: !matches!(question, Question::Spread { .. }),
    });
    let (layers, found) = ClusterFlags::run(context, flags.prepare(context, members, work, query.max_depth), edges)?;
    let answer = match question {
        Question::Spread { steps } => Answer::Spread(Spread { layers, steps, walls: 0 }),
        Question::Farthest => {
            let distance = layers.len().saturating_sub(1) as u32;
            let states = (0..vertices).filter(|&vertex| found[vertex as usize] == distance).collect();
            Answer::Farthest(Farthest {
                distance: Distance::Whole(distance.into()),
                states,
                reached: layers.iter().sum(),
            })
        }
        _ => Answer::Distances(DistanceField { distances: Distances::Moves(found), nearest: None, parents: None }),
    };
    context.give(&query, &answer, &view.output)
}

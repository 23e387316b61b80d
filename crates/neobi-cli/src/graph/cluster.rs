//! `distances`, `farthest` and `spread` in a cluster. The command keeps the names, and its members the edges.

use neobi::share::GraphShare;
use neobi_cluster::{GraphQuestion, Members, Work};

use super::args::{Asked, Start};
use super::distances;
use super::network::Network;
use crate::ask::Subject;
use crate::beyond::ClusterFlags;
use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(Clone, Copy)]
pub enum Wanted {
    Distances,
    Farthest,
    Spread { steps: Option<u64> },
}

pub fn answer(context: &Context, flags: &ClusterFlags, start: &Start, wanted: Wanted) -> Outcome {
    let view = &start.view;
    if view.load.is_weighted() {
        return Err(Failure::bad_input("a cluster counts edges only; leave out --weighted, or search in one process"));
    }
    if context.picture.is_wanted() {
        return Err(Failure::bad_input(
            "a picture needs the whole graph; leave out --show and --draw, or search in one process",
        ));
    }
    let members = flags.members(context)?.expect("a cluster was asked for");
    let (rank, count) = match &members {
        Members::Local(_) => (0, 1),
        Members::Among(hosts, rank) => (*rank, hosts.addresses().len()),
    };
    let list = start.open_sources(context)?;
    let asked = if matches!(wanted, Wanted::Spread { .. }) { Asked::Structure } else { Asked::Distance };
    let share = view.load.read_by(
        context,
        asked,
        |reader, input| GraphShare::read(&reader, input, rank, count),
        |share| &share.file,
    )?;
    if share.file.has_costs() && view.load.counts_costs(asked) {
        return Err(Failure::bad_input(
            "the file has costs, and a cluster counts edges only; give --unweighted, or search in one process",
        ));
    }
    let network = Network::of(context, share.file, view)?;
    let mut question = start.question(context, &network, list)?;
    if let Wanted::Spread { steps } = wanted {
        question.stop_after(steps);
    }

    let mut sources = question.sources.clone();
    sources.sort_unstable();
    let is_directed = network.space().is_directed();
    let work = Work::Graph(GraphQuestion {
        checksum: share.checksum,
        vertices: network.vertices().end,
        ways: [!is_directed || !view.reverse, !is_directed || view.reverse],
        sources,
        avoided: network.vertices().filter(|&vertex| network.avoids(vertex)).collect(),
        wants_distances: !matches!(wanted, Wanted::Spread { .. }),
    });
    let (layers, found) =
        ClusterFlags::run(context, flags.prepare(context, members, work, question.max_depth), share.edges)?;
    match wanted {
        Wanted::Distances => context.answer(distances::report(&network, &found, &[]), question.file),
        Wanted::Spread { steps } => question.report_spread(&layers, steps),
        Wanted::Farthest => {
            let distance = layers.len().saturating_sub(1) as u32;
            let farthest: Vec<_> = network.vertices().filter(|&vertex| found[vertex as usize] == distance).collect();
            question.report_farthest(distance, &farthest, layers.iter().sum())
        }
    }
}

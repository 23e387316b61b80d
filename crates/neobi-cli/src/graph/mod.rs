//! `neobi graph`.

mod args;
mod cluster;
mod distances;
mod network;
mod pairs;
mod whole;

use std::path::PathBuf;

use crate::ask::{PathFlags, Question};
use crate::beyond::ClusterFlags;
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::OutputFile;
use args::Asked::{Distance, Structure};
use args::{Load, Start, View};
use cluster::Wanted;
use distances::Extras;
use network::Network;

#[derive(clap::Subcommand)]
pub enum Command {
    /// How many vertices and edges a file has, and how it was read
    #[command(after_help = "Example:\n  neobi graph info examples/trains.csv")]
    Info {
        #[command(flatten)]
        output: OutputFile,
        #[command(flatten)]
        load: Load,
    },
    /// The order in which a queue visits the vertices
    #[command(after_help = "Example:\n  neobi graph order examples/order.txt --from 0")]
    Order {
        /// Take each vertex's neighbours in ascending order, not in the file's
        #[arg(long)]
        sorted: bool,
        #[command(flatten)]
        start: Start,
    },
    /// The distance to every vertex
    #[command(after_help = "Examples:
  neobi graph distances examples/edges.txt --from 0
  neobi graph distances examples/trains.csv --from Seoul --from Busan --nearest")]
    Distances {
        #[command(flatten)]
        extras: Extras,
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        cluster: ClusterFlags,
    },
    /// A shortest path
    #[command(after_help = "Examples:
  neobi graph path examples/edges.txt --from 0 --to 5 --all
  neobi graph path examples/trains.csv --from Seoul --to Busan --avoid Daegu
  neobi graph path examples/trains.csv --pairs examples/trips.csv")]
    Path {
        /// A goal; of several, the nearest wins
        #[arg(long, value_name = "VERTEX", allow_negative_numbers = true, required_unless_present = "pairs")]
        to: Vec<String>,
        /// Answer each pair of vertices in this file, one row each
        #[arg(long, value_name = "FILE", group = "sources", conflicts_with_all = ["from", "from_file", "to", "all"])]
        pairs: Option<PathBuf>,
        #[command(flatten)]
        flags: PathFlags,
        #[command(flatten)]
        start: Start,
    },
    /// How far the farthest vertices are, and which they are
    #[command(after_help = "Example:\n  neobi graph farthest examples/friends.txt --from Mina")]
    Farthest {
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        cluster: ClusterFlags,
    },
    /// How many vertices are reached at each step
    #[command(after_help = "Example:\n  neobi graph spread examples/friends.txt --from Mina --steps 2")]
    Spread {
        /// Stop after this many steps
        #[arg(long, value_name = "T", value_parser = crate::args::whole_number, allow_negative_numbers = true)]
        steps: Option<u64>,
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        cluster: ClusterFlags,
    },
    /// The connected parts and their sizes; direction is ignored
    #[command(visible_alias = "islands", after_help = "Example:\n  neobi graph components examples/friends.txt")]
    Components {
        #[command(flatten)]
        view: View,
    },
    /// The greatest distance between two vertices that a path joins
    #[command(after_help = "Example:\n  neobi graph diameter examples/trains.csv")]
    Diameter {
        #[command(flatten)]
        view: View,
    },
}

pub fn run(command: Command, context: &Context) -> Outcome {
    match command {
        Command::Distances { start, cluster, .. } if cluster.is_given() => {
            cluster::answer(context, &cluster, &start, Wanted::Distances)
        }
        Command::Farthest { start, cluster } if cluster.is_given() => {
            cluster::answer(context, &cluster, &start, Wanted::Farthest)
        }
        Command::Spread { steps, start, cluster } if cluster.is_given() => {
            cluster::answer(context, &cluster, &start, Wanted::Spread { steps })
        }
        Command::Info { output, load } => whole::info(context, &load.read(context, Structure)?, &output),
        Command::Order { sorted: false, start } => start.ask(context, Structure, |question| question.order()),
        Command::Order { sorted: true, start } => start
            .ask(context, Structure, |question| Question { subject: &question.subject.sorted(), ..question }.order()),
        Command::Distances { extras, start, .. } => {
            start.ask(context, Distance, |question| distances::answer(&question, extras))
        }
        Command::Path { pairs: Some(pairs), flags, start, .. } => {
            let input = start.view.load.open_beside(context, &pairs, "--pairs")?;
            start.ask(context, Distance, |question| pairs::answer(&question, input, flags.count))
        }
        Command::Path { to, flags, start, .. } => {
            start.ask(context, Distance, |question| question.path(&question.subject.ends("--to", &to)?, flags))
        }
        Command::Farthest { start, .. } => start.ask(context, Distance, |question| question.farthest()),
        Command::Spread { steps, start, .. } => start.ask(context, Structure, |question| question.spread(steps)),
        Command::Components { view } => {
            whole::components(context, &Network::open(context, &view, Structure)?, &view.output)
        }
        Command::Diameter { view } => whole::diameter(context, &Network::open(context, &view, Distance)?, &view.output),
    }
}

//! `neobi graph`.

mod args;
mod around;
mod cluster;
mod ends;
mod index;
mod table;

use std::path::{Path, PathBuf};

use neobi_ask::question::Centrality;
use neobi_ask::{Part, Query, Question, Subject};

use crate::ask::PathFlags;
use crate::beyond::ClusterFlags;
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::OutputFile;
use args::{Load, Start, View};
use ends::{graph_of, names_of};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = "help-graph-info")]
    #[command(after_help = examples!("neobi graph info examples/trains.csv"))]
    Info {
        #[command(flatten)]
        output: OutputFile,
        #[command(flatten)]
        load: Load,
    },
    #[command(about = "help-graph-order")]
    #[command(after_help = examples!("neobi graph order examples/order.txt --from 0"))]
    Order {
        #[arg(long, help = "help-graph-sorted")]
        sorted: bool,
        #[command(flatten)]
        start: Start,
    },
    #[command(about = "help-graph-distances")]
    #[command(after_help = examples!("neobi graph distances examples/edges.txt --from 0", "neobi graph distances examples/trains.csv --from Seoul --from Busan --nearest"))]
    Distances {
        #[arg(long, conflicts_with = "cluster", help = "help-graph-nearest")]
        nearest: bool,
        #[arg(long, alias = "parents", conflicts_with = "cluster", help = "help-graph-tree")]
        tree: bool,
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        cluster: ClusterFlags,
    },
    #[command(about = "help-graph-path")]
    #[command(after_help = examples!("neobi graph path examples/edges.txt --from 0 --to 5 --all", "neobi graph path examples/trains.csv --from Seoul --to Busan --avoid Daegu", "neobi graph path examples/trains.csv --pairs examples/trips.csv"))]
    Path {
        #[arg(long, value_name = "VERTEX", allow_negative_numbers = true, required_unless_present = "pairs")]
        #[arg(help = "help-graph-to")]
        to: Vec<String>,
        #[arg(long, value_name = "FILE", group = "sources", conflicts_with_all = ["from", "from_file", "to", "all"])]
        #[arg(help = "help-graph-pairs")]
        pairs: Option<PathBuf>,
        #[arg(long, value_name = "K", conflicts_with_all = ["pairs", "count", "all"], help = "help-graph-alternatives")]
        #[arg(value_parser = crate::args::between::<1, { u32::MAX as u64 }>, allow_negative_numbers = true)]
        alternatives: Option<u64>,
        #[command(flatten)]
        flags: PathFlags,
        #[command(flatten)]
        start: Start,
    },
    #[command(about = "help-table")]
    #[command(after_help = examples!("help-graph-table-details"; "neobi graph table examples/trains.csv --from Seoul --from Daejeon --to Busan --to Daegu", "neobi graph table examples/trains.csv -o table.csv"))]
    Table(table::Flags),
    #[command(about = "help-graph-farthest")]
    #[command(after_help = examples!("neobi graph farthest examples/friends.txt --from Mina"))]
    Farthest {
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        cluster: ClusterFlags,
    },
    #[command(about = "help-graph-spread")]
    #[command(after_help = examples!("neobi graph spread examples/friends.txt --from Mina --steps 2"))]
    Spread {
        #[arg(long, value_name = "T", value_parser = crate::args::whole_number, allow_negative_numbers = true)]
        #[arg(help = "help-common-steps")]
        steps: Option<u64>,
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        cluster: ClusterFlags,
    },
    #[command(about = "help-graph-around")]
    #[command(after_help = examples!("neobi graph around examples/friends.txt --from Mina --max-depth 1", "neobi graph around examples/trains.csv --from Seoul --max-depth 2 -o near.csv"))]
    Around {
        #[command(flatten)]
        start: Start,
    },
    #[command(about = "help-graph-components")]
    #[command(visible_alias = "islands", after_help = examples!("neobi graph components examples/friends.txt", "neobi graph components examples/edges.txt --directed --strong"))]
    Components {
        #[arg(long, help = "help-graph-strong")]
        strong: bool,
        #[command(flatten)]
        view: View,
    },
    #[command(about = "help-graph-diameter")]
    #[command(after_help = examples!("neobi graph diameter examples/trains.csv"))]
    Diameter {
        #[command(flatten)]
        view: View,
    },
    #[command(about = "help-graph-central")]
    #[command(after_help = examples!("neobi graph central examples/friends.txt --top 3", "neobi graph central examples/trains.csv --by betweenness"))]
    Central {
        #[arg(long, value_name = "MEASURE", value_parser = crate::args::choice::<Centrality>(), help = "help-graph-by")]
        by: Option<Centrality>,
        #[arg(long, value_name = "K", allow_negative_numbers = true, help = "help-graph-top")]
        #[arg(value_parser = crate::args::between::<1, { u32::MAX as u64 }>)]
        top: Option<u64>,
        #[command(flatten)]
        view: View,
    },
    #[command(about = "help-graph-separation")]
    #[command(after_help = examples!("neobi graph separation examples/friends.txt"))]
    Separation {
        #[command(flatten)]
        view: View,
    },
    #[command(about = "help-graph-index")]
    #[command(after_help = examples!("neobi graph index examples/trains.csv -o trains.neobi"))]
    Index(index::Flags),
}

pub fn run(command: Command, context: &Context) -> Outcome {
    let ask = |start: &Start, question, cluster: &ClusterFlags| match cluster.is_given() {
        true => cluster::ask(context, cluster, start, question),
        false => context.ask(&start.query(context, question)?, question, &start.view.output),
    };
    match command {
        Command::Info { output, load } => {
            let graph = load.read(context, Question::Info, |reader, input| reader.read(input))?;
            context.ask(&Query::new(Subject::Graph(graph), None), Question::Info, &output)
        }
        Command::Order { sorted, start } => {
            let mut query = start.query(context, Question::Order)?;
            query.subject = if sorted { Subject::Graph(graph_of(&query).clone().sorted()) } else { query.subject };
            context.ask(&query, Question::Order, &start.view.output)
        }
        Command::Distances { nearest, tree, start, cluster } => {
            ask(&start, Question::Distances { nearest, tree }, &cluster)
        }
        Command::Path { pairs: Some(pairs), flags, start, .. } => ask_pairs(context, &start, &pairs, flags.count),
        Command::Path { to, alternatives, flags, start, .. } => {
            let question = alternatives.map_or(flags.into(), |k| Question::Alternatives { k: k as usize });
            let query = start.query(context, question)?;
            let goals = graph_of(&query).ends(Part::Goals, &to)?;
            context.ask(&query.to(goals), question, &start.view.output)
        }
        Command::Table(flags) => table::run(&flags, context),
        Command::Farthest { start, cluster } => ask(&start, Question::Farthest, &cluster),
        Command::Spread { steps, start, cluster } => ask(&start, Question::Spread { steps }, &cluster),
        Command::Around { start } => around::run(&start, context),
        Command::Components { strong: true, view } => view.ask(context, Question::StrongComponents),
        Command::Components { view, .. } => view.ask(context, Question::Components { labels: false, min_size: 0 }),
        Command::Diameter { view } => view.ask(context, Question::Diameter),
        Command::Central { by, top, view } => {
            view.ask(context, Question::Central { by: by.unwrap_or_default(), top: top.map(|top| top as usize) })
        }
        Command::Separation { view } => view.ask(context, Question::Separation),
        Command::Index(flags) => index::run(&flags, context),
    }
}

fn ask_pairs(context: &Context, start: &Start, file: &Path, count: bool) -> Outcome {
    let input = context.open(Some(file))?;
    let query = start.query(context, Question::Pairs { count })?;
    let (pairs, notes) = names_of(&query).read_pairs(input)?;
    context.notes(notes);
    let query = query.from(pairs.iter().map(|pair| pair.0)).to(pairs.iter().map(|pair| pair.1));
    context.ask(&query, Question::Pairs { count }, &start.view.output)
}

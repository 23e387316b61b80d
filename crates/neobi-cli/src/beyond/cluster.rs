//! `--processes` and `--hosts`.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use neobi::Limit;
use neobi::text::escape;
use neobi_cluster::{Children, Cluster, Fault, Folders, Hosts, Limits, Members, Observer, Work};

use super::{HEADING, in_moves};
use crate::args::Depth;
use crate::context::Context;
use crate::failure::Failure;
use crate::output::grouped;
use crate::{interrupt, restart_command};

/// The hidden command that makes a process a member.
pub const MEMBER_COMMAND: &str = "cluster-member";

/// Members send a pulse five times a second, so less would lose them.
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

/// Longer than any search, and short enough for any system's timers.
const MAX_PATIENCE: Duration = Duration::from_secs(24 * 24 * 3600);

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("cluster"))]
pub struct ClusterFlags {
    /// Share the states among this many processes on this machine
    #[arg(long, value_name = "N", group = "cluster", help_heading = HEADING)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=64), allow_negative_numbers = true)]
    processes: Option<u8>,
    /// Join the cluster in this file, which has host:port on a line for each member; the network must be trusted
    #[arg(long, value_name = "FILE", group = "cluster", requires = "rank", help_heading = HEADING)]
    hosts: Option<PathBuf>,
    /// Which member of --hosts this is, from 0
    #[arg(long, value_name = "I", requires = "hosts", conflicts_with = "processes", help_heading = HEADING)]
    #[arg(value_parser = crate::args::whole_number, allow_negative_numbers = true)]
    rank: Option<u64>,
    /// Give up on a member that is missing or silent for this long
    #[arg(long, value_name = "SECONDS", default_value = "30", requires = "cluster", help_heading = HEADING)]
    #[arg(value_parser = patience, allow_negative_numbers = true)]
    member_timeout: Duration,
}

fn patience(text: &str) -> Result<Duration, neobi_words::Message> {
    let time = crate::args::seconds(text)?.min(MAX_PATIENCE);
    if time < LEAST_PATIENCE { Err(neobi_words::Message::verbatim("expected 1 second or more")) } else { Ok(time) }
}

impl ClusterFlags {
    pub fn is_given(&self) -> bool {
        self.processes.is_some() || self.hosts.is_some()
    }

    /// The members to start, if a cluster was asked for.
    pub fn members(&self, context: &Context) -> Result<Option<Members>, Failure> {
        let (Some(file), Some(rank)) = (&self.hosts, self.rank) else {
            return Ok(self.processes.map(|count| Members::Local(count.into())));
        };
        let text = context.open(Some(file))?.text()?;
        let hosts = Hosts::parse(text.as_str())
            .map_err(|(line, cause)| Failure::bad_input(format!("{}:{line}: {cause}", escape(text.name()))))?;
        let last = hosts.addresses().len() as u64 - 1;
        if rank > last {
            let name = escape(text.name());
            return Err(Failure::bad_input(format!("--rank {rank} is not in {name}, whose members are 0 to {last}")));
        }
        Ok(Some(Members::Among(hosts, rank as usize)))
    }

    /// A cluster with what is left of the command's budget.
    pub fn prepare(&self, context: &Context, members: Members, work: Work, max_depth: Option<Depth>) -> Cluster {
        let (time, states) = context.time_and_states_left();
        let limits = Limits { time, memory: context.memory_left(), threads: context.threads(), states };
        let (patience, max_depth) = (self.member_timeout, in_moves(max_depth));
        Cluster { members, patience, work, max_depth, folders: Folders::default(), limits }
    }

    /// Gives the sizes of the layers, and any distances that were wanted.
    pub fn run(
        context: &Context,
        cluster: Cluster,
        edges: Vec<Vec<[u32; 2]>>,
    ) -> Result<(Vec<u64>, Vec<u32>), Failure> {
        let (children, mut news) =
            (Children::default(), News { context, layers: Vec::new(), reached: 0, notes: HashSet::new() });
        let doomed = children.clone();
        let _leaves_no_process = interrupt::on_early_end(move || doomed.end());
        let launch = || {
            let mut command = restart_command()?;
            command.arg(MEMBER_COMMAND);
            Ok(command)
        };
        context.show_text("waiting for the members", None);
        let limit = match cluster.run(launch, edges, &children, &mut news) {
            Ok(answer) => {
                let (bytes, states) = (answer.bytes_sent, news.reached.max(1));
                let each = bytes as f64 / states as f64;
                context.verbose_text(format_args!("the members sent {} bytes, {each:.2} a state", grouped(bytes)));
                return Ok((news.layers, answer.distances));
            }
            Err(Fault::Failed(cause)) => return Err(Failure::BadInput(cause)),
            Err(Fault::Time) => Limit::Time,
            Err(Fault::Memory) => Limit::Memory,
            Err(Fault::States) => Limit::States,
        };
        Err(Failure::Stopped { limit, layers: news.layers, lower_bound: None })
    }
}

struct News<'a> {
    context: &'a Context,
    layers: Vec<u64>,
    reached: u64,
    notes: HashSet<String>,
}

impl Observer for News<'_> {
    fn started(&mut self, rank: usize, process: u32) {
        self.context.verbose_text(format_args!("member {rank} is process {process}"));
    }

    fn note(&mut self, note: neobi_words::Message) {
        if self.notes.insert(note.to_string()) {
            self.context.note(note);
        }
    }

    fn layers(&mut self, sizes: &[u64]) {
        self.layers.extend(sizes);
        self.reached += sizes.iter().sum::<u64>();
        let (depth, states) = (self.layers.len() - 1, grouped(self.reached));
        self.context.show_text(format!("searching: depth {depth}, {states} states"), None);
    }
}

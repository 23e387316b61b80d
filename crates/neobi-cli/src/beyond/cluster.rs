//! `--processes` and `--hosts`.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use neobi::Limit;
use neobi_ask::Distance;
use neobi_cluster::{Children, Cluster, Fault, Folders, Hosts, Limits, Members, Observer, Work};
use neobi_words::{Message, say};

use super::{HEADING, in_moves};
use crate::args::between;
use crate::context::Context;
use crate::failure::Failure;
use crate::{interrupt, restart_command};

/// The hidden command that makes a process a member.
pub const MEMBER_COMMAND: &str = "cluster-member";

/// Members report five times a second, so less would lose them.
const MIN_TIMEOUT: Duration = Duration::from_secs(1);

/// Longer than any search, and short enough for any system's timers.
const MAX_TIMEOUT: Duration = Duration::from_secs(24 * 24 * 3600);

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("cluster"))]
pub struct ClusterFlags {
    #[arg(long, value_name = "N", group = "cluster", help_heading = HEADING)]
    #[arg(value_parser = between::<1, 64>, allow_negative_numbers = true, help = "help-beyond-processes")]
    processes: Option<u64>,
    #[arg(long, value_name = "FILE", group = "cluster", requires = "rank", help_heading = HEADING)]
    #[arg(help = "help-beyond-hosts")]
    hosts: Option<PathBuf>,
    #[arg(long, value_name = "I", requires = "hosts", conflicts_with = "processes", help_heading = HEADING)]
    #[arg(value_parser = crate::args::whole_number, allow_negative_numbers = true, help = "help-beyond-rank")]
    rank: Option<u64>,
    #[arg(long, value_name = "SECONDS", default_value = "30", requires = "cluster", help_heading = HEADING)]
    #[arg(value_parser = timeout, allow_negative_numbers = true, help = "help-beyond-member-timeout")]
    member_timeout: Duration,
}

fn timeout(text: &str) -> Result<Duration, Message> {
    let time = crate::args::seconds(text)?.min(MAX_TIMEOUT);
    if time < MIN_TIMEOUT { Err(say!("arguments-expected-second")) } else { Ok(time) }
}

impl ClusterFlags {
    pub fn is_given(&self) -> bool {
        self.processes.is_some() || self.hosts.is_some()
    }

    /// The members to start, if a cluster was asked for.
    pub fn members(&self, context: &Context) -> Result<Option<Members>, Failure> {
        let (Some(file), Some(rank)) = (&self.hosts, self.rank) else {
            return Ok(self.processes.map(|count| Members::Local(count as usize)));
        };
        let text = context.open(Some(file))?.text()?;
        let hosts =
            Hosts::parse(text.as_str()).map_err(|(line, cause)| cause.at(Some(text.name()), Some(line), None))?;
        let last = hosts.addresses().len() as u64 - 1;
        if rank > last {
            return Err(say!("command-no-such-rank", rank, name = text.name(), last).into());
        }
        Ok(Some(Members::Among(hosts, rank as usize)))
    }

    /// A cluster with what is left of the command's budget.
    pub fn prepare(&self, context: &Context, members: Members, work: Work, max_depth: Option<Distance>) -> Cluster {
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
        let (children, mut listener) =
            (Children::default(), Listener { context, layers: Vec::new(), reached: 0, notes: HashSet::new() });
        let to_end = children.clone();
        let _leaves_no_process = interrupt::on_early_end(move || to_end.end());
        let launch = || {
            let mut command = restart_command()?;
            command.arg(MEMBER_COMMAND);
            Ok(command)
        };
        context.show(say!("command-waiting-for-members"), None);
        let limit = match cluster.run(launch, edges, &children, &mut listener) {
            Ok(answer) => {
                let (bytes, states) = (answer.bytes_sent, listener.reached.max(1));
                let each = format!("{:.2}", bytes as f64 / states as f64);
                context.verbose(say!("command-members-sent", bytes, each));
                return Ok((listener.layers, answer.distances));
            }
            Err(Fault::Failed(cause)) => return Err(cause.into()),
            Err(Fault::Time) => Limit::Time,
            Err(Fault::Memory) => Limit::Memory,
            Err(Fault::States) => Limit::States,
        };
        Err(Failure::Stopped { limit, layers: listener.layers, lower_bound: None })
    }
}

struct Listener<'a> {
    context: &'a Context,
    layers: Vec<u64>,
    reached: u64,
    notes: HashSet<String>,
}

impl Observer for Listener<'_> {
    fn started(&mut self, rank: usize, process: u32) {
        self.context.verbose(say!("command-member-process", rank, process = process.to_string()));
    }

    fn note(&mut self, note: Message) {
        if self.notes.insert(note.to_string()) {
            self.context.note(note);
        }
    }

    fn layers(&mut self, sizes: &[u64]) {
        self.layers.extend(sizes);
        self.reached += sizes.iter().sum::<u64>();
        let (depth, states) = (self.layers.len() - 1, self.reached);
        self.context.show(say!("command-cluster-progress", depth, states), None);
    }
}

//! `puzzle census` with a checkpoint, on disk, or in a cluster.

use std::convert::Infallible;
use std::path::PathBuf;

use neobi::disk::{Disk, DiskError, Packable};
use neobi::{Limit, Search};
use neobi_cluster::{Folders, Puzzle, Work};

use super::{ClusterFlags, HEADING, in_moves};
use crate::args::Depth;
use crate::context::Context;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Beyond {
    /// Save each finished layer in this folder, and resume from what is there
    #[arg(long, value_name = "DIR", help_heading = HEADING)]
    checkpoint: Option<PathBuf>,
    /// Keep states in this folder, to stay under --memory-limit
    #[arg(long, value_name = "DIR", help_heading = HEADING)]
    spill: Option<PathBuf>,
    #[command(flatten)]
    cluster: ClusterFlags,
}

impl Beyond {
    /// The sizes of the layers around `solved`, found where the flags say.
    pub fn census<S>(
        &self,
        context: &Context,
        puzzle: &S,
        solved: S::State,
        max_depth: Option<Depth>,
    ) -> Result<Vec<u64>, Failure>
    where
        S: Packable<Error = Infallible> + Sync,
        for<'p> &'p S: Into<Puzzle>,
    {
        let search = || Search::new(puzzle, [solved.clone()]).budget(&context.budget()).max_depth(in_moves(max_depth));
        let outcome = if let Some(members) = self.cluster.members(context)? {
            let folders = Folders {
                checkpoint: self.checkpoint.clone().map(Into::into),
                spill: self.spill.clone().map(Into::into),
            };
            let cluster = self.cluster.prepare(context, members, Work::Census(puzzle.into()), max_depth);
            ClusterFlags::run(context, neobi_cluster::Cluster { folders, ..cluster }, Vec::new()).map(|found| found.0)
        } else if self.checkpoint.is_some() || self.spill.is_some() {
            let disk =
                self.checkpoint.iter().fold(Disk::new().on_note(|note| context.note_text(note)), Disk::checkpoint);
            search().layer_sizes_on_disk(&self.spill.iter().fold(disk, Disk::spill)).map_err(explain)
        } else {
            search().layer_sizes().map_err(Failure::from)
        };
        let is_out_of_memory = match &outcome {
            // The monitor noticed before the kernel did.
            Err(Failure::Stopped { limit: Limit::Cancelled, .. }) => matches!(context.check(0), Err(Limit::Memory)),
            outcome => matches!(outcome, Err(Failure::Stopped { limit: Limit::Memory, .. })),
        };
        if is_out_of_memory && self.spill.is_none() {
            context.note_text("--spill DIR would keep the states on disk");
        }
        outcome
    }
}

fn explain(error: DiskError) -> Failure {
    match error {
        DiskError::Search(error) => error.into(),
        error => Failure::bad_input(error),
    }
}

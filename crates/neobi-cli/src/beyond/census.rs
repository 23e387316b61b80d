//! `puzzle census` with a checkpoint, on disk, or in a cluster.

use std::convert::Infallible;
use std::path::PathBuf;

use neobi::disk::{Disk, DiskError, Packable};
use neobi::{Limit, Search};
use neobi_ask::Distance;
use neobi_ask::puzzle::{Census, Puzzle};
use neobi_cluster::{Folders, Work};
use neobi_words::{Message, say};

use super::{ClusterFlags, HEADING, in_moves};
use crate::context::Context;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Beyond {
    #[arg(long, value_name = "DIR", help_heading = HEADING, help = "help-beyond-checkpoint")]
    checkpoint: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help_heading = HEADING, help = "help-beyond-spill")]
    spill: Option<PathBuf>,
    #[command(flatten)]
    cluster: ClusterFlags,
}

impl Beyond {
    /// Takes the census where the flags say.
    pub fn census(&self, context: &Context, puzzle: &Puzzle, max_depth: Option<Distance>) -> Result<Census, Failure> {
        let layers = match puzzle {
            _ if !self.cluster.is_given() && self.checkpoint.is_none() && self.spill.is_none() => {
                puzzle.census(max_depth, &context.budget()).map(|census| census.layers).map_err(Failure::from)
            }
            Puzzle::Slide(slide) => self.layers(context, &**slide, slide.solved(), max_depth),
            Puzzle::Cube(puzzle) | Puzzle::Permutation(puzzle) => {
                self.layers(context, &**puzzle, puzzle.solved(), max_depth)
            }
        };
        let is_out_of_memory = match &layers {
            // The monitor noticed before the kernel did.
            Err(Failure::Stopped { limit: Limit::Cancelled, .. }) => matches!(context.check(0), Err(Limit::Memory)),
            layers => matches!(layers, Err(Failure::Stopped { limit: Limit::Memory, .. })),
        };
        if is_out_of_memory && self.spill.is_none() {
            context.note(say!("command-try-spill"));
        }
        Ok(Census { layers: layers?, max_depth })
    }

    fn layers<S>(
        &self,
        context: &Context,
        puzzle: &S,
        solved: S::State,
        max_depth: Option<Distance>,
    ) -> Result<Vec<u64>, Failure>
    where
        S: Packable<Error = Infallible> + Sync,
        for<'p> &'p S: Into<neobi_cluster::Puzzle>,
    {
        if let Some(members) = self.cluster.members(context)? {
            let [checkpoint, spill] = [&self.checkpoint, &self.spill].map(|folder| folder.clone().map(Into::into));
            let cluster = self.cluster.prepare(context, members, Work::Census(puzzle.into()), max_depth);
            let cluster = neobi_cluster::Cluster { folders: Folders { checkpoint, spill }, ..cluster };
            return ClusterFlags::run(context, cluster, Vec::new()).map(|found| found.0);
        }
        let disk =
            self.checkpoint.iter().fold(Disk::new().on_sentence(|note| context.note(note.clone())), Disk::checkpoint);
        let search = Search::new(puzzle, [solved]).budget(&context.budget()).max_depth(in_moves(max_depth));
        search.layer_sizes_on_disk(&self.spill.iter().fold(disk, Disk::spill)).map_err(|error| match error {
            DiskError::Search(error) => error.into(),
            error => Message::from(error.sentence()).into(),
        })
    }
}

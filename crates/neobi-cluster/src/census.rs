//! A member's part of a census: the library's kernel of sorted runs, exchanging its runs through the link.

use neobi::disk::{Disk, DiskError, Packable};
use neobi::puzzle::{Permutation, PuzzleError, Slide};
use neobi::{Budget, Error, Search};

use crate::job::{Event, Fault, Job, Puzzle};
use crate::link::Link;
use crate::pipe::tell;

/// The supervisor is told of each layer as it is finished.
pub fn count(puzzle: &Puzzle, job: &Job, budget: &Budget<'_>, link: &mut Link) -> Result<(), Fault> {
    let invalid = |error: PuzzleError| Fault::Failed(error.sentence().into());
    match puzzle {
        Puzzle::Slide { rows, columns } => {
            let slide = Slide::new(*rows, *columns).map_err(invalid)?;
            layers(Search::new(&slide, [slide.solved()]).budget(budget), job, link)
        }
        Puzzle::Permutation { labels, moves } => {
            let mut puzzle = Permutation::new(labels).map_err(invalid)?;
            for (name, cycles) in moves.iter().cloned().enumerate() {
                puzzle = puzzle.with_move(name.to_string(), cycles).map_err(invalid)?;
            }
            layers(Search::new(&puzzle, [puzzle.solved()]).budget(budget), job, link)
        }
    }
}

fn layers<S>(search: Search<'_, S>, job: &Job, link: &mut Link) -> Result<(), Fault>
where
    S: Packable<Error = std::convert::Infallible> + Sync,
{
    let disk = Disk::new().on_sentence(|note| tell(&Event::Note(note.clone().into())));
    let disk = job.folders.checkpoint.iter().fold(disk, Disk::checkpoint);
    let disk = job.folders.spill.iter().fold(disk, Disk::spill);
    match search.max_depth(job.max_depth).layer_sizes_among(link, &disk) {
        Ok(_) => Ok(()),
        Err(DiskError::Search(Error::Stopped(stopped))) => Err(stopped.limit.into()),
        Err(error) => Err(Fault::Failed(error.sentence().into())),
    }
}

//! `neobi puzzle solve` and `census`, which take a puzzle by its name or from a file.

use std::path::{Path, PathBuf};

use neobi::read::{Input, puzzle};
use neobi_ask::puzzle::{Puzzle, Task};
use neobi_view::scenes;
use neobi_words::say;

use super::{PuzzleFlags, cache_folder, slide};
use crate::beyond::Beyond;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::Report;

#[derive(clap::Args)]
pub struct SolveFlags {
    #[arg(help = "help-puzzle-name")]
    puzzle: Option<PathBuf>,
    #[arg(long, value_name = "STATE", required = true, allow_hyphen_values = true, help = "help-solve-from")]
    from: Vec<String>,
    #[arg(long, value_name = "STATE", allow_hyphen_values = true, help = "help-solve-to")]
    to: Vec<String>,
    #[command(flatten)]
    common: PuzzleFlags,
}

#[derive(clap::Args)]
pub struct CensusFlags {
    #[arg(help = "help-puzzle-name")]
    puzzle: Option<PathBuf>,
    #[command(flatten)]
    common: PuzzleFlags,
    #[command(flatten)]
    beyond: Beyond,
}

fn open(argument: Option<&Path>, context: &Context) -> Result<Puzzle, Failure> {
    let name = argument.and_then(Path::to_str).unwrap_or("-");
    if let Some(puzzle) = Puzzle::named(name, cache_folder().as_deref())? {
        return Ok(puzzle);
    }
    if name != "-" && !Puzzle::is_like_a_path(name) && !Path::new(name).exists() {
        return Err(Puzzle::unknown(name).into());
    }
    let setup = puzzle::permutation(context.open(argument)?)?;
    context.notes(setup.notes);
    Ok(setup.puzzle.into())
}

pub fn solve(flags: &SolveFlags, context: &Context) -> Outcome {
    let puzzle = open(flags.puzzle.as_deref(), context)?;
    let [sources, goals] = [("--from", &flags.from), ("--to", &flags.to)].map(|(flag, texts)| {
        let inputs = texts.iter().map(|text| match puzzle {
            Puzzle::Slide(_) => slide::open_board(context, flag, Some(text.as_ref())),
            _ => Ok(Input::from_bytes(flag, text.as_bytes())),
        });
        inputs.collect::<Result<_, _>>()
    });
    flags.common.solve(context, Task::of(&puzzle, sources?, goals?)?)
}

pub fn census(flags: &CensusFlags, context: &Context) -> Outcome {
    let puzzle = open(flags.puzzle.as_deref(), context)?;
    context.say_what_was_read(|| puzzle.describe());
    let census = flags.beyond.census(context, &puzzle, flags.common.depth.max_depth)?;
    let report = Report::from(census.summary())
        .layers(["depth", "states"], [say!("listing-depth"), say!("listing-states")], &census.layers)
        .scene(|| Ok(scenes::census(&census.layers)));
    context.answer(report, &flags.common.output)
}

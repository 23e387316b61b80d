//! `neobi puzzle`.

mod coins;
mod named;
mod numbers;
mod slide;

use neobi::read::Note;
use neobi_ask::puzzle::Task;
use neobi_view::scenes;
use neobi_words::say;

use crate::args::MaxDepth;
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::OutputFile;
use crate::present;

pub use slide::cache_folder;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = "help-puzzle-slide")]
    #[command(after_help = examples!("help-puzzle-slide-details"; "neobi puzzle slide \"1 2 3/4 0 6/7 5 8\"", "neobi puzzle slide examples/fifteen.txt", "neobi puzzle slide \"1 2/3 0\" --to \"0 1/3 2\""))]
    Slide(slide::Flags),
    #[command(about = "help-puzzle-numbers")]
    #[command(after_help = examples!("neobi puzzle numbers --from 5 --to 17", "neobi puzzle numbers --from 5 --to 17 --moves='-1,+1,*2:0'", "neobi puzzle numbers --from 1 --to 1000000 --moves='+1,*3,/2' --range 1..9000000000 --count"))]
    Numbers(numbers::Flags),
    #[command(about = "help-puzzle-coins")]
    #[command(after_help = examples!("help-puzzle-coins-details"; "neobi puzzle coins examples/coins.txt", "neobi puzzle coins examples/coins.txt --max-depth 10"))]
    Coins(coins::Flags),
    #[command(about = "help-puzzle-solve")]
    #[command(after_help = examples!("neobi puzzle solve pancake:6 --from \"4 6 2 5 1 3\"", "neobi puzzle solve cube2 --from \"UUFF UBRR RRFD DBDB FDLL LLUB\"", "neobi puzzle solve examples/rings.toml --from \"r r r r r b b b b b\" --to \"b ? ? ? ? r ? ? ? ?\""))]
    Solve(named::SolveFlags),
    #[command(about = "help-puzzle-census")]
    #[command(after_help = examples!("neobi puzzle census slide:3x4", "neobi puzzle census slide:4x4 --max-depth 20", "neobi puzzle census slide:4x4 --max-depth 25 --checkpoint saved --spill saved --memory-limit 100M", "neobi puzzle census examples/rings.toml --verbose"))]
    Census(named::CensusFlags),
}

/// The flags of every puzzle command.
#[derive(clap::Args)]
struct PuzzleFlags {
    #[command(flatten)]
    depth: MaxDepth,
    #[command(flatten)]
    output: OutputFile,
}

pub fn run(command: Command, context: &Context) -> Outcome {
    match command {
        Command::Slide(flags) => slide::run(&flags, context),
        Command::Numbers(flags) => numbers::run(flags, context),
        Command::Coins(flags) => coins::run(&flags, context),
        Command::Solve(flags) => named::solve(&flags, context),
        Command::Census(flags) => named::census(&flags, context),
    }
}

impl PuzzleFlags {
    fn solve(&self, context: &Context, (task, notes): (Task, Vec<Note>)) -> Outcome {
        context.notes(notes);
        context.say_what_was_read(|| task.describe());
        let solution = task.solve(self.depth.max_depth, &context.budget());
        if let Task::Slide { slide, .. } = &task
            && let Some((error, folder)) = slide.cache_error().zip(cache_folder())
        {
            context.note(say!(
                "command-no-cache",
                folder = folder.to_string_lossy(),
                reason = std::io::Error::from(error.kind())
            ));
        }
        let solution = solution.map_err(|error| task.explain(error))?.settled()?;
        let report = present::solution(&solution).scene(|| scenes::solution(&solution, &context.picture_budget()));
        context.answer(report, &self.output)
    }
}

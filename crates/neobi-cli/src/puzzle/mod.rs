//! `neobi puzzle`.

mod coins;
mod named;
mod numbers;
mod slide;
mod solution;

use neobi::read::{Input, ReadError};

use crate::args::MaxDepth;
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::OutputFile;

pub use slide::cache_folder;

#[derive(clap::Subcommand)]
pub enum Command {
    /// The fewest moves that solve a sliding-tile puzzle
    #[command(after_help = "\
A move is the way the blank goes: U, D, L or R. The first hard 4 x 4 board builds tables, which takes a few seconds. \
They are kept in the user's cache folder, or in NEOBI_CACHE_DIR.

Examples:
  neobi puzzle slide \"1 2 3/4 0 6/7 5 8\"
  neobi puzzle slide examples/fifteen.txt
  neobi puzzle slide \"1 2/3 0\" --to \"0 1/3 2\"")]
    Slide(slide::Flags),
    /// The fewest steps of arithmetic from one number to another
    #[command(after_help = "\
Examples:
  neobi puzzle numbers --from 5 --to 17
  neobi puzzle numbers --from 5 --to 17 --moves='-1,+1,*2:0'
  neobi puzzle numbers --from 1 --to 1000000 --moves='+1,*3,/2' --range 1..9000000000 --count")]
    Numbers(numbers::Flags),
    /// The fewest presses that drop exactly one coin off a board
    #[command(after_help = "\
A press moves every coin one cell the same way: U, D, L or R. A wall holds a coin, and coins may share a cell.

Examples:
  neobi puzzle coins examples/coins.txt
  neobi puzzle coins examples/coins.txt --max-depth 10")]
    Coins(coins::Flags),
    /// The fewest moves that solve a puzzle, built in or from a file
    #[command(after_help = "\
Examples:
  neobi puzzle solve pancake:6 --from \"4 6 2 5 1 3\"
  neobi puzzle solve cube2 --from \"UUFF UBRR RRFD DBDB FDLL LLUB\"
  neobi puzzle solve examples/rings.toml --from \"r r r r r b b b b b\" --to \"b ? ? ? ? r ? ? ? ?\"")]
    Solve(named::SolveFlags),
    /// How many states lie at each distance from the solved one
    #[command(after_help = "\
Examples:
  neobi puzzle census slide:3x4
  neobi puzzle census slide:4x4 --max-depth 20
  neobi puzzle census slide:4x4 --max-depth 25 --checkpoint saved --spill saved --memory-limit 100M
  neobi puzzle census examples/rings.toml --verbose")]
    Census(named::CensusFlags),
}

/// The flags of every puzzle command.
#[derive(clap::Args)]
struct Shared {
    #[command(flatten)]
    depth: MaxDepth,
    #[command(flatten)]
    output: OutputFile,
}

pub fn run(command: Command, context: &Context) -> Outcome {
    match command {
        Command::Slide(flags) => slide::run(&flags, context),
        Command::Numbers(flags) => numbers::run(&flags, context),
        Command::Coins(flags) => coins::run(&flags, context),
        Command::Solve(flags) => named::solve(&flags, context),
        Command::Census(flags) => named::census(&flags, context),
    }
}

/// Reads text from the command line, whose errors are placed in the flag called `name`.
fn read_argument<T>(
    name: &str,
    text: &str,
    read: impl FnOnce(Input<'_>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    read(Input::from_bytes(name, text.as_bytes()))
}

//! The `neobi` command: arguments, output and exit statuses, and no algorithm.
//!
//! This crate is internal. The command is stable, but its Rust interface is not.

mod allocator;
mod args;
mod ask;
mod beyond;
mod completions;
mod context;
mod failure;
mod graph;
mod grid;
mod inputs;
mod interrupt;
mod judge;
mod language;
mod monitor;
mod output;
mod picture;
mod puzzle;
mod remedy;
mod restart;
mod serve;
mod sys;
mod usage;

use std::ffi::OsString;

use clap::{Parser, Subcommand};

use context::Context;
pub use puzzle::cache_folder;
pub use restart::{restart_command, restart_with};

/// How few steps? Breadth-first search for graphs, grids and puzzles
#[derive(Parser)]
#[command(
    name = "neobi",
    bin_name = "neobi",
    version,
    max_term_width = 110,
    after_help = "\
Examples:
  neobi grid path examples/maze.txt
  neobi puzzle numbers --from 5 --to 17

Exit status: 0 answered, 1 the answer is no, 2 bad usage or input, 3 a budget ran out, 130 interrupted."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: args::Common,
}

#[derive(Subcommand)]
enum Command {
    /// Distances, paths and components in a network
    #[command(subcommand, after_help = "Example:\n  neobi graph path edges.txt --from 0 --to 5")]
    Graph(graph::Command),
    /// Mazes, islands, spreading and melting on a map, an image or a volume
    #[command(subcommand, after_help = "Example:\n  neobi grid path examples/maze.txt")]
    Grid(grid::Command),
    /// Optimal solutions and depth tables of puzzles
    #[command(subcommand, after_help = "Example:\n  neobi puzzle slide \"1 2 3/4 0 6/7 5 8\"")]
    Puzzle(puzzle::Command),
    /// Solve online judge problems, and find the input that breaks your program
    #[command(subcommand, after_help = "Example:\n  neobi judge stress 2636 Main.java")]
    Judge(judge::Command),
    /// Start the playground: paint a maze or paste an input in your browser, and watch the search
    Serve(serve::Flags),
    /// Print the script that lets a shell complete commands and flags
    Completions(completions::Flags),
}

/// The bytes that this process could still take, as the default memory limit counts them.
pub fn available_memory() -> usize {
    sys::Memory::new().available()
}

/// Runs the command with these arguments, the first being its name, and returns the exit status.
///
/// It takes over Ctrl-C, and ends the process on an interrupt, when work overruns its budget, or when memory runs out.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    if arguments.get(1).is_some_and(|command| command == beyond::MEMBER_COMMAND) {
        allocator::watch(allocator::Role::Member);
        neobi_cluster::serve(allocator::is_exhausted);
    }
    allocator::watch(allocator::Role::Command);
    let Ok(cli) = Cli::try_parse_from(&arguments) else { return usage::explain(&arguments) };
    language::choose(cli.common.lang);
    allocator::prepare_last_words();
    interrupt::watch();
    let context = Context::new(cli.common);
    let outcome = match cli.command {
        Command::Graph(command) => graph::run(command, &context),
        Command::Grid(command) => grid::run(command, &context),
        Command::Puzzle(command) => puzzle::run(command, &context),
        Command::Judge(command) => judge::run(command, &context),
        Command::Serve(flags) => serve::run(&flags, &context),
        Command::Completions(flags) => completions::run(&flags, &context),
    };
    context.conclude(outcome)
}

//! The `neobi` command: arguments, output and exit statuses, and no algorithm.
//!
//! This crate is internal. The command is stable, but its Rust interface is not.

#[macro_use]
mod usage;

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
mod notes;
mod output;
mod picture;
mod present;
mod puzzle;
mod remedy;
mod restart;
mod serve;
mod sys;

use std::ffi::OsString;

use clap::{Parser, Subcommand};

use context::Context;
pub use puzzle::cache_folder;
pub use restart::{restart_command, restart_with};

#[derive(Parser)]
#[command(
    name = "neobi",
    bin_name = "neobi",
    version,
    about = "help-main-about",
    max_term_width = 110,
    after_help = concat!(examples!("neobi grid path examples/maze.txt", "neobi puzzle numbers --from 5 --to 17"), "\n\n", "help-main-statuses")
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: args::Common,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = "help-main-graph")]
    #[command(subcommand, after_help = examples!("neobi graph path examples/edges.txt --from 0 --to 5"))]
    Graph(graph::Command),
    #[command(about = "help-main-grid")]
    #[command(subcommand, after_help = examples!("neobi grid path examples/maze.txt"))]
    Grid(grid::Command),
    #[command(about = "help-main-puzzle")]
    #[command(subcommand, after_help = examples!("neobi puzzle slide \"1 2 3/4 0 6/7 5 8\""))]
    Puzzle(puzzle::Command),
    #[command(about = "help-main-judge")]
    #[command(subcommand, after_help = examples!("neobi judge stress 2636 Main.java"))]
    Judge(judge::Command),
    #[command(about = "help-main-serve")]
    Serve(serve::Flags),
    #[command(about = "help-main-completions")]
    Completions(completions::Flags),
}

/// The bytes that a search may take unless the user sets a limit.
pub fn default_memory_limit() -> usize {
    sys::Memory::new().default_limit()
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
    allocator::prepare_message();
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

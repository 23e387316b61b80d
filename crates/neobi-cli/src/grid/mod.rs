//! `neobi grid`.

mod board;
mod components;
mod distances;
mod ends;
mod field;
mod flags;
mod melt;
mod route;
mod scenarios;

use clap::{Args, Subcommand};
use neobi::grid::Cell;

use crate::args::{MaxDepth, whole_number};
use crate::ask::{PathFlags, Question};
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::{OutputFile, Report};
use board::Board;
use ends::{Goals, Sources};
use flags::GridFlags;

#[derive(Subcommand)]
pub enum Command {
    /// Say how large a grid is, and how many of its cells are open
    #[command(after_help = "Example:\n  neobi grid info examples/maze.txt")]
    Info {
        #[command(flatten)]
        output: OutputFile,
        #[command(flatten)]
        grid: GridFlags,
    },
    /// List the cells in the order in which a queue visits them: up, down, left, right
    #[command(after_help = "Example:\n  neobi grid order examples/maze.txt --from 0,0")]
    Order(Start),
    /// Give the distance to every cell
    #[command(after_help = "\
Examples:
  neobi grid distances examples/maze.txt --from 0,0
  neobi grid distances examples/maze.txt --from 0,0 --from 4,0 --nearest")]
    Distances {
        /// Also say which source is nearest to each cell, counting them from 0; a table or array then holds that
        #[arg(long)]
        nearest: bool,
        #[command(flatten)]
        start: Start,
    },
    /// Find the shortest way through a maze
    #[command(after_help = "\
Without ends, the path goes from S to E or G; else between the two openings of a closed border; else from the top \
left to the bottom right.

Examples:
  neobi grid path examples/maze.txt
  neobi grid path examples/dungeon.txt --moves 8 --count
  neobi grid path examples/terrain.csv --weighted --from 0,0 --to 4,5")]
    Path {
        #[command(flatten)]
        goals: Goals,
        #[command(flatten)]
        flags: PathFlags,
        #[command(flatten)]
        start: Start,
    },
    /// Find the cells that are farthest from the sources
    #[command(after_help = "Example:\n  neobi grid farthest examples/maze.txt --from 0,0")]
    Farthest(Start),
    /// Count the cells that something spreading has reached after each step
    #[command(after_help = "Example:\n  neobi grid spread examples/virus.txt --from-mark 2 --steps 3")]
    Spread {
        /// Stop after this many steps
        #[arg(long, value_name = "T", value_parser = whole_number, allow_negative_numbers = true)]
        steps: Option<u64>,
        #[command(flatten)]
        start: Start,
    },
    /// Count the islands of open cells, with their sizes and bounding boxes
    #[command(
        visible_alias = "islands",
        after_help = "\
With -o, the file holds each cell's label: 0 for a wall, and from 1 in scan order.

Examples:
  neobi grid islands examples/islands.txt
  neobi grid islands examples/islands.txt --moves 8 -o labels.csv"
    )]
    Components {
        #[command(flatten)]
        output: OutputFile,
        #[command(flatten)]
        grid: GridFlags,
    },
    /// Count the hours until a solid has melted from the outside
    #[command(after_help = "\
Solid is a positive number, a light pixel or #. A hole is not outside air until it is opened. With -o, the file \
holds the hour in which each cell melts, and 0 for air.

Example:
  neobi grid melt examples/cheese.txt")]
    Melt(melt::Melt),
    /// Check the lengths that a Moving AI scenario file states
    #[command(after_help = "Example:\n  neobi grid scenarios examples/rooms.map examples/rooms.map.scen")]
    Scenarios(scenarios::Scenarios),
}

/// The flags of every question that starts from somewhere.
#[derive(Args)]
pub struct Start {
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    depth: MaxDepth,
    #[command(flatten)]
    output: OutputFile,
    #[command(flatten)]
    grid: GridFlags,
}

pub fn run(command: Command, context: &Context) -> Outcome {
    match command {
        Command::Info { output, grid } => info(context, &grid, &output),
        Command::Order(start) => start.ask(context, |question| question.order()),
        Command::Distances { nearest, start } => start.ask(context, |question| distances::run(&question, nearest)),
        Command::Farthest(start) => start.ask(context, |question| question.farthest()),
        Command::Spread { steps, start } => start.ask(context, |question| question.spread(steps)),
        Command::Path { goals, flags, start } => {
            let file = start.grid.read(context, start.sources.marks().iter().chain(goals.marks()))?;
            let [sources, goals] = ends::of_path(context, &file, &start.sources, &goals)?;
            let board = start.grid.board(context, file, [&sources, &goals])?;
            start.question(context, &board, sources.cells).path(&goals.cells, flags)
        }
        Command::Components { output, grid } => components::run(context, &grid.load(context)?, &output),
        Command::Melt(melt) => melt.run(context),
        Command::Scenarios(scenarios) => scenarios.run(context),
    }
}

impl Start {
    fn ask(&self, context: &Context, answer: impl FnOnce(Question<'_, Board>) -> Outcome) -> Outcome {
        let file = self.grid.read(context, self.sources.marks())?;
        let sources = ends::of_search(context, &file, &self.sources)?;
        let board = self.grid.board(context, file, [&sources])?;
        answer(self.question(context, &board, sources.cells))
    }

    fn question<'a>(&'a self, context: &'a Context, board: &'a Board, sources: Vec<Cell>) -> Question<'a, Board> {
        let (metric, max_depth) = (board.metric(), self.depth.max_depth);
        Question { context, subject: board, sources, metric, max_depth, file: &self.output }
    }
}

fn info(context: &Context, flags: &GridFlags, output: &OutputFile) -> Outcome {
    let file = flags.read(context, [])?;
    let (grid, format) = (file.grid(), file.format());
    let report = Report::new()
        .line(format!("{}, read as {format}.", board::summary(grid, "open")))
        .key("shape", field::sides(grid.shape()))
        .key("open", grid.open_count())
        .key("format", format.to_string())
        .scene(|| Ok(neobi_view::scenes::map(grid)));
    context.answer(report, output)
}

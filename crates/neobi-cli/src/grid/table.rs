//! `neobi grid table`.

use std::path::PathBuf;

use neobi_ask::subject::{Coordinates, GivenEnd, read_cells};
use neobi_ask::{Query, Question};

use super::flags::GridFlags;
use crate::args::MaxDepth;
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::OutputFile;

#[derive(clap::Args)]
#[command(next_display_order = 0)]
pub struct Flags {
    #[arg(long, value_name = "CELL", allow_hyphen_values = true, help = "help-table-from-cell")]
    from: Vec<String>,
    #[arg(long, value_name = "X", allow_hyphen_values = true, help = "help-table-from-mark")]
    from_mark: Vec<String>,
    #[arg(long, value_name = "FILE", help = "help-graph-from-file")]
    from_file: Option<PathBuf>,
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, display_order = 610, help = "help-grid-from-xy")]
    #[arg(help_heading = "help-heading-units")]
    from_xy: Vec<String>,
    #[arg(long, value_name = "CELL", allow_hyphen_values = true, help = "help-table-to")]
    to: Vec<String>,
    #[arg(long, value_name = "X", allow_hyphen_values = true, help = "help-table-to-mark")]
    to_mark: Vec<String>,
    #[arg(long, value_name = "FILE", help = "help-graph-to-file")]
    to_file: Option<PathBuf>,
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, display_order = 611, help = "help-grid-to-xy")]
    #[arg(help_heading = "help-heading-units")]
    to_xy: Vec<String>,
    #[command(flatten)]
    depth: MaxDepth,
    #[command(flatten)]
    output: OutputFile,
    #[command(flatten)]
    grid: GridFlags,
}

pub fn run(flags: Flags, context: &Context) -> Outcome {
    let Flags { mut from, from_mark, from_file, from_xy, mut to, to_mark, to_file, to_xy, depth, output, grid } = flags;
    let lists = context.open_lists(grid.path(), [&from_file, &to_file])?;
    let file = grid.read(context, from_mark.iter().chain(&to_mark))?;
    let (shape, mut notes) = (file.grid().shape(), Vec::new());
    for (cells, list) in [&mut from, &mut to].into_iter().zip(lists) {
        let listed = list.map(|list| read_cells(list, shape, &mut notes)).transpose()?;
        cells.extend(listed.into_iter().flatten().map(|cell| Coordinates::new(cell, shape).to_string()));
    }
    context.notes(notes);
    let sources = GivenEnd { cells: &from, marks: &from_mark, points: &from_xy };
    let goals = Some(GivenEnd { cells: &to, marks: &to_mark, points: &to_xy }).filter(|goals| !goals.is_empty());
    let note = |note| context.note(note);
    let mut query = Query::of_grid_file(file, grid.movement(context), grid.weighted(), (sources, goals), note)?;
    context.say_what_was_read(|| query.subject.describe());
    if goals.is_none() {
        query.goals = query.sources.clone();
    }
    context.ask(&query.within(depth.max_depth), Question::Table, &output)
}

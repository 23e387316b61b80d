//! `neobi grid table`.

use std::path::PathBuf;

use neobi_ask::subject::{Coordinates, GivenEnd, read_cells};
use neobi_ask::{Query, Question};

use super::flags::{Goals, GridFlags, Sources};
use crate::args::MaxDepth;
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::OutputFile;

#[derive(clap::Args)]
#[command(mut_arg("from", |flag| flag.help("help-table-from-cell")))]
#[command(mut_arg("from_mark", |flag| flag.help("help-table-from-mark")))]
#[command(mut_arg("to", |flag| flag.help("help-table-to")))]
#[command(mut_arg("to_mark", |flag| flag.help("help-table-to-mark")))]
pub struct Flags {
    #[command(flatten)]
    sources: Sources,
    #[arg(long, value_name = "FILE", display_order = 1, help = "help-graph-from-file")]
    from_file: Option<PathBuf>,
    #[command(flatten)]
    goals: Goals,
    #[arg(long, value_name = "FILE", display_order = 4, help = "help-graph-to-file")]
    to_file: Option<PathBuf>,
    #[command(flatten)]
    depth: MaxDepth,
    #[command(flatten)]
    output: OutputFile,
    #[command(flatten)]
    grid: GridFlags,
}

pub fn run(flags: Flags, context: &Context) -> Outcome {
    let Flags { sources, from_file, goals, to_file, depth, output, grid } = flags;
    let (sources, goals) = (sources.given(), goals.given());
    let lists = [context.open_optional(&from_file)?, context.open_optional(&to_file)?];
    let file = grid.read(context, sources.marks.iter().chain(goals.marks))?;
    let (shape, mut notes, mut cells) =
        (file.grid().shape(), Vec::new(), [sources.cells.to_vec(), goals.cells.to_vec()]);
    for (cells, list) in cells.iter_mut().zip(lists) {
        let listed = list.map(|list| read_cells(list, shape, &mut notes)).transpose()?;
        cells.extend(listed.into_iter().flatten().map(|cell| Coordinates::new(cell, shape).to_string()));
    }
    context.notes(notes);
    let sources = GivenEnd { cells: &cells[0], ..sources };
    let goals = Some(GivenEnd { cells: &cells[1], ..goals }).filter(|goals| !goals.is_empty());
    let note = |note| context.note(note);
    let mut query = Query::of_grid_file(file, grid.movement(context), grid.weighted(), (sources, goals), note)?;
    context.say_what_was_read(|| query.subject.describe());
    if goals.is_none() {
        query.goals = query.sources.clone();
    }
    context.ask(&query.within(depth.max_depth), Question::Table, &output)
}

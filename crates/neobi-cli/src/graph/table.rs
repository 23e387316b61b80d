//! `neobi graph table`.

use std::path::PathBuf;

use neobi_ask::{Part, Question};

use super::args::View;
use super::ends::ends_of;
use crate::args::MaxDepth;
use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
pub struct Flags {
    #[arg(long, value_name = "VERTEX", allow_negative_numbers = true, display_order = 0, help = "help-table-from")]
    from: Vec<String>,
    #[arg(long, value_name = "FILE", display_order = 1, help = "help-graph-from-file")]
    from_file: Option<PathBuf>,
    #[arg(long, value_name = "VERTEX", allow_negative_numbers = true, display_order = 2, help = "help-table-to")]
    to: Vec<String>,
    #[arg(long, value_name = "FILE", display_order = 3, help = "help-graph-to-file")]
    to_file: Option<PathBuf>,
    #[command(flatten)]
    depth: MaxDepth,
    #[command(flatten)]
    view: View,
}

pub fn run(flags: &Flags, context: &Context) -> Outcome {
    let Flags { from, from_file, to, to_file, depth, view } = flags;
    let (source_list, goal_list) = (context.open_optional(from_file)?, context.open_optional(to_file)?);
    let query = view.query(context, Question::Table)?;
    let given = |part, names: &[String], list: Option<_>| {
        (!names.is_empty() || list.is_some()).then(|| ends_of(context, &query, part, names, list)).transpose()
    };
    let (sources, goals) = (given(Part::Sources, from, source_list)?, given(Part::Goals, to, goal_list)?);
    let every = || (0..query.subject.position_count() as u32).filter(|&vertex| query.subject.is_open(vertex)).collect();
    let sources: Vec<u32> = sources.unwrap_or_else(every);
    let goals = goals.unwrap_or_else(|| sources.clone());
    context.ask(&query.from(sources).to(goals).within(depth.max_depth), Question::Table, &view.output)
}

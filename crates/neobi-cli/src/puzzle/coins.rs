//! `neobi puzzle coins`.

use std::path::PathBuf;

use neobi::puzzle::Placement;
use neobi::read::Header;
use neobi::read::puzzle::{self, Setup};
use serde_json::json;

use super::Shared;
use super::solution::Solution;
use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
pub struct Flags {
    /// A board of o (a coin), . (empty) and # (a wall) [default: standard input]
    file: Option<PathBuf>,
    /// Whether the first line gives the size [default: recognised]
    #[arg(long, value_parser = ["counts", "none"])]
    header: Option<String>,
    #[command(flatten)]
    shared: Shared,
}

pub fn run(flags: &Flags, context: &Context) -> Outcome {
    let header = flags.header.as_ref().map(|header| if header == "counts" { Header::Counts } else { Header::None });
    let Setup { puzzle: coins, start, notes, .. } = puzzle::coins(context.open(flags.file.as_deref())?, header)?;
    context.notes(notes);
    let (rows, columns) = coins.shape();
    context.say_text(format_args!("{rows} x {columns} board, {} coins", coins.cells(&start).len()));
    let path = flags.shared.search(&coins, [start.clone()], context).path_to(&Placement::WON)?;
    let solution =
        path.as_ref().map(|path| Solution::new(&coins, path, coins.cells_along(path).iter().map(|cells| json!(cells))));
    let report =
        flags.shared.report(solution.as_ref()).scene(|| neobi_view::scenes::coins(&coins, &start, path.as_ref()));
    context.answer(report, &flags.shared.output)
}

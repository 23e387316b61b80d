//! `neobi puzzle coins`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use neobi::read::Header;
use neobi_ask::Choice;
use neobi_ask::puzzle::Task;

use super::PuzzleFlags;
use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
pub struct Flags {
    #[arg(help = "help-coins-file")]
    file: Option<PathBuf>,
    #[arg(long, value_parser = PossibleValuesParser::new(["counts", "none"]).try_map(|name| Header::named(&name)))]
    #[arg(help = "help-coins-header")]
    header: Option<Header>,
    #[command(flatten)]
    common: PuzzleFlags,
}

pub fn run(flags: &Flags, context: &Context) -> Outcome {
    flags.common.solve(context, Task::coins(context.open(flags.file.as_deref())?, flags.header)?)
}

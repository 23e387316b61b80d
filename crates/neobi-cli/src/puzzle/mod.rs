//! `neobi puzzle`.

use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _: &Context) -> Outcome {
    match command {}
}

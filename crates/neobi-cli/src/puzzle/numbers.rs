//! `neobi puzzle numbers`.

use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use neobi::puzzle::{NumberMove, Numbers};
use neobi_ask::Error;
use neobi_ask::puzzle::{NumberTask, Task};
use neobi_words::{Message, say};

use super::PuzzleFlags;
use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
pub struct Flags {
    #[arg(long, value_name = "N", required = true, value_parser = integer, allow_negative_numbers = true)]
    #[arg(help = "help-numbers-from")]
    from: Vec<i64>,
    #[arg(long, value_name = "K", required = true, value_parser = integer, allow_negative_numbers = true)]
    #[arg(help = "help-numbers-to")]
    to: Vec<i64>,
    #[arg(long, value_name = "LIST", default_value = NumberTask::MOVES, value_delimiter = ',')]
    #[arg(value_parser = number_move, allow_hyphen_values = true, help = "help-numbers-moves")]
    moves: Vec<NumberMove>,
    #[arg(long, value_name = "LOW..HIGH", value_parser = range, allow_hyphen_values = true)]
    #[arg(help = "help-numbers-range")]
    range: Option<RangeInclusive<i64>>,
    #[arg(long, help = "help-numbers-count")]
    count: bool,
    #[command(flatten)]
    common: PuzzleFlags,
}

fn number_move(text: &str) -> Result<NumberMove, Message> {
    text.parse::<NumberMove>().map_err(|error| error.sentence().into())
}

fn integer(text: &str) -> Result<i64, Message> {
    text.trim().replace('_', "").parse::<i64>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
            say!("arguments-expected-range", least = i64::MIN.to_string(), most = i64::MAX.to_string())
        }
        _ => say!("arguments-expected-integer"),
    })
}

fn range(text: &str) -> Result<RangeInclusive<i64>, Message> {
    let ends = text.split_once("..").filter(|(low, high)| !low.is_empty() && !high.is_empty());
    let (low, high) = ends.ok_or_else(|| say!("arguments-expected-ends"))?;
    Ok(integer(low)?..=integer(high.strip_prefix('=').unwrap_or(high))?)
}

pub fn run(flags: Flags, context: &Context) -> Outcome {
    let has_default_range = flags.range.is_none();
    let numbers = Numbers::new(flags.moves, flags.range.unwrap_or(NumberTask::RANGE)).map_err(Error::from)?;
    let task = NumberTask { has_default_range, count: flags.count, ..NumberTask::new(numbers, flags.from, flags.to) };
    flags.common.solve(context, (Task::Numbers(task), Vec::new()))
}

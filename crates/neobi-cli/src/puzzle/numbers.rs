//! `neobi puzzle numbers`.

use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use neobi::Search;
use neobi::puzzle::{NumberMove, Numbers};
use neobi_view::{Ask, Metric, scenes};

use super::Shared;
use super::solution::Solution;
use crate::ask::within;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Distance, counted};

#[derive(clap::Args)]
pub struct Flags {
    /// The number to start from; several all start together
    #[arg(long, value_name = "N", required = true, value_parser = integer, allow_negative_numbers = true)]
    from: Vec<i64>,
    /// The number to reach; of several, the nearest wins
    #[arg(long, value_name = "K", required = true, value_parser = integer, allow_negative_numbers = true)]
    to: Vec<i64>,
    /// Any of +k, -k, *k and /k (only when exact); *2:0 gives a move the cost 0
    #[arg(long, value_name = "LIST", default_value = "-1,+1,*2", value_delimiter = ',', allow_hyphen_values = true)]
    moves: Vec<NumberMove>,
    /// The numbers that may be visited, both ends included
    #[arg(long, value_name = "LOW..HIGH", default_value = "0..100000", value_parser = range, allow_hyphen_values = true)]
    range: RangeInclusive<i64>,
    /// Also count the shortest sequences of moves, exactly
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    shared: Shared,
}

fn integer(text: &str) -> Result<i64, String> {
    text.trim().replace('_', "").parse::<i64>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
            format!("numbers go from {} to {}", i64::MIN, i64::MAX)
        }
        _ => "expected a whole number".into(),
    })
}

fn range(text: &str) -> Result<RangeInclusive<i64>, String> {
    let ends = text.split_once("..").filter(|(low, high)| !low.is_empty() && !high.is_empty());
    let (low, high) = ends.ok_or("expected two ends, as in 0..100000")?;
    Ok(integer(low)?..=integer(high.strip_prefix('=').unwrap_or(high))?)
}

pub fn run(flags: &Flags, context: &Context) -> Outcome {
    let numbers = Numbers::new(flags.moves.iter().copied(), flags.range.clone()).map_err(Failure::bad_input)?;
    let (low, high) = (flags.range.start(), flags.range.end());
    context.say_text(format_args!("{low} to {high}, {}", counted(flags.moves.len() as u64, ["move", "moves"])));
    let search = Search::new(&numbers, flags.from.iter().copied()).budget(&context.budget());
    if flags.moves.iter().all(|step| step.cost() == 1) {
        answer(&numbers, search, flags, context)
    } else {
        answer(&numbers, search.weighted::<u64>(), flags, context)
    }
}

fn answer<C: Distance + Into<u64>>(
    numbers: &Numbers,
    search: Search<'_, Numbers, C>,
    flags: &Flags,
    context: &Context,
) -> Outcome {
    let explain = |error| match error {
        neobi::Error::Invalid(outside) => Failure::bad_input(format!("{outside}; widen it with --range LOW..HIGH")),
        neobi::Error::ZeroCycle => {
            Failure::bad_input(format!("{error}; give one of its moves a cost, or drop --count"))
        }
        error => error.into(),
    };
    let (search, goals) = (within(search, flags.shared.depth.max_depth), flags.to.iter().copied());
    let path = search.path_to_any(goals.clone()).map_err(explain)?;
    let solution = path.as_ref().map(|path| Solution::new(numbers, path, path.states().iter().copied()));
    let count = match (flags.count, &path) {
        (false, _) => None,
        (true, None) => Some("0".to_owned()),
        (true, Some(_)) => Some(search.count_paths(goals).map_err(explain)?.to_string()),
    };
    let metric = if flags.moves.iter().all(|step| step.cost() == 1) { Metric::Moves } else { Metric::IntegerCosts };
    let scene = || {
        let ask =
            Ask::new(flags.from.clone()).metric(metric).max_depth(flags.shared.depth.max_depth.map(|depth| depth.real));
        scenes::numbers(numbers, &ask.path(flags.to.clone(), path.as_ref()))
    };
    context.answer(
        flags.shared.report_with_count(solution.as_ref(), count).metric(metric).scene(scene),
        &flags.shared.output,
    )
}

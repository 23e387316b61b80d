//! `neobi judge`.

mod check;
mod generate;
mod list;
mod solve;
mod stress;

use neobi::text::escape;
use neobi_judge::catalog::{self, LookupError};
use neobi_judge::run::RunError;
use neobi_judge::stress::StressError;
use neobi_judge::{Entry, InputError, Lang, SolveError};

use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the problems, or search them by number or title
    #[command(after_help = "Examples:\n  neobi judge list\n  neobi judge list 숨바꼭질")]
    List(list::Args),
    /// Print the right output for an input
    #[command(
        after_help = "Examples:\n  neobi judge solve 2636 input.txt\n  echo 5 17 | neobi judge solve 1697 --explain"
    )]
    Solve(solve::Args),
    /// Print a valid input, or write many with their outputs
    #[command(
        after_help = "Examples:\n  neobi judge gen 7576 --seed 3\n  neobi judge gen 7576 --size max --count 3 -o tests"
    )]
    Gen(generate::Args),
    /// Hold an input to the judge's limits, and an output to the right answers
    #[command(
        after_help = "Examples:\n  neobi judge check 2636 input.txt\n  ./a.out < input.txt | neobi judge check 13913 input.txt -"
    )]
    Check(check::Args),
    /// Find the smallest input that breaks your program, and name the mistake
    #[command(after_help = "\
Examples:
  neobi judge stress 2636 Main.java
  neobi judge stress 7576 -- pypy3 tomato.py
  neobi judge stress --gen 'python3 gen.py' --ref ./slow -- ./fast

The program runs with your own rights: this is no sandbox.")]
    Stress(stress::Args),
}

pub fn run(command: Command, context: &Context) -> Outcome {
    match command {
        Command::List(args) => list::run(&args, context),
        Command::Solve(args) => solve::run(&args, context),
        Command::Gen(args) => generate::run(&args, context),
        Command::Check(args) => check::run(&args, context),
        Command::Stress(args) => stress::run(&args, context),
    }
}

#[derive(clap::Args)]
struct ProblemArg {
    /// A number (2636), a short name (cheese) or a title; `neobi judge list` shows them
    problem: String,
}

impl ProblemArg {
    fn find(&self) -> Result<&'static Entry, Failure> {
        Ok(catalog::find(&self.problem)?)
    }
}

#[derive(clap::Args)]
struct LangArg {}

impl LangArg {
    fn get(&self) -> Lang {
        crate::language::get().code().parse().unwrap_or(Lang::En)
    }
}

/// Pictures an input whose output is not yet known.
fn draw(entry: &Entry, case: &neobi_judge::Case, context: &Context) -> Result<(), Failure> {
    let budget = context.picture_budget();
    context.draw(|| neobi_judge::scenes::of(entry, case, &case.solve(&budget)?, &budget))
}

/// A fault or a doubt in the input called `name`.
fn located(error: &InputError, name: &str) -> String {
    escape(&format!("{name}:{}:{}: {}", error.line, error.column, error.cause)).into_owned()
}

impl From<LookupError> for Failure {
    fn from(error: LookupError) -> Self {
        Self::bad_input(error)
    }
}

impl From<RunError> for Failure {
    fn from(error: RunError) -> Self {
        Self::bad_input(error)
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Search(error) => error.into(),
            error => Self::bad_input(error),
        }
    }
}

impl From<StressError> for Failure {
    fn from(error: StressError) -> Self {
        match error {
            StressError::Solve(error) => error.into(),
            error => Self::bad_input(error),
        }
    }
}

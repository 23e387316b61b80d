//! Searches for an input on which a program fails, shrinks it, and names the mistake.
//!
//! It is `async` because a browser cannot block on a run. Elsewhere [`block_on`] drives it, once on each thread.

mod checked;
mod diagnose;
mod hunt;
mod large;
mod own;
mod pairs;
mod parallel;
mod shrink;
mod simulated;
mod suspects;
mod trial;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use neobi_words::{Message, say};

pub use diagnose::is_tiny;
pub use own::Reference;
pub use pairs::{Pair, read_pairs};
pub use pollster::block_on;
pub use simulated::{Naming, Simulated};
pub use trial::{Trial, Verdict};

use self::checked::Checked;
use self::hunt::Series;
use crate::SolveError;
use crate::plan::{Kind, Plan};
use crate::problem::{Case, Entry, Explanation, one_thread};
use crate::run::{Fill, Finding, Limits, RunError, Runner};

/// A program and the settings to stress it under.
pub struct Stress<'a> {
    /// The program.
    pub runner: &'a dyn Runner,
    /// What it may use on each input.
    pub limits: Limits,
    /// Fixes the inputs.
    pub seed: u64,
    /// How many inputs to try.
    pub cases: usize,
    /// How many runs may go on at once.
    pub threads: usize,
    /// How long to shrink, if not the default time.
    pub shrink_time: Option<Duration>,
    /// Called at each step, from any thread.
    pub on_progress: &'a (dyn Fn(Progress) + Sync),
}

/// What a stress test is doing.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// This many inputs have passed.
    Passed(usize),
    /// This many of so many have passed again, under the language's checks.
    Checking(usize, usize),
    /// The smallest failing input so far has this many bytes.
    Shrinking(usize),
    /// The program is being compared with the known mistakes.
    Diagnosing,
}

/// What a stress test found.
#[derive(Debug, Default)]
pub struct Outcome {
    /// How many inputs were tried, up to and including the one that failed.
    pub cases: usize,
    /// The most CPU time taken by a run that passed.
    pub slowest: Duration,
    /// The most memory seen in a run that passed.
    pub memory: u64,
    /// The inputs, by index, on which the program went over a limit that is not the judge's.
    pub uncounted: BTreeMap<usize, Verdict>,
    /// What the checks found in a run that passed all the same.
    pub findings: Vec<Finding>,
    /// The lowest-numbered failure.
    pub failure: Option<Failure>,
}

/// An input that a program fails.
#[derive(Debug)]
pub struct Failure {
    /// The smallest failing input found, and what the program did with it.
    pub trial: Trial,
    /// How far it was shrunk.
    pub shrinking: Shrinking,
    /// The route or moves behind the right output.
    pub explanation: Option<Explanation>,
    /// The mistake, where the evidence names one.
    pub diagnosis: Option<Message>,
    /// If it fails only under the language's checks, what they filled unset memory with.
    pub fill: Option<Fill>,
}

impl Failure {
    fn of(trial: Trial, fill: Option<Fill>) -> Self {
        Self { trial, shrinking: Shrinking::Skipped, explanation: None, diagnosis: None, fill }
    }
}

/// How far a failing input was shrunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrinking {
    /// Not at all: its rules are unknown, it fails because of its size, or it is a tiny time-out.
    Skipped,
    /// Until the time for shrinking ran out.
    CutShort,
    /// Until no step kept it both valid and failing.
    Minimal,
}

/// Why a stress test could not be carried out.
#[derive(Debug, thiserror::Error)]
pub enum StressError {
    /// A program could not be run.
    #[error(transparent)]
    Run(#[from] RunError),
    /// The right answer could not be computed.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// The user's own generator or reference failed.
    #[error(transparent)]
    Reference(Message),
}

impl Stress<'_> {
    /// Stresses the program on one of the catalog's problems.
    pub async fn problem(&self, entry: &'static Entry) -> Result<Outcome, StressError> {
        let plan = Plan::new(entry, self.seed, self.cases);
        let (kind, largest_small) = (|index| plan.place(index).0, AtomicUsize::new(0));
        let mut outcome = self
            .hunt(&Series {
                len: self.cases,
                kind: &kind,
                pose: &|index, _| {
                    let (kind, case) = plan.case(index);
                    largest_small.fetch_max(if kind.is_large() { 0 } else { case.size() }, Relaxed);
                    Trial::posed(&case)
                },
            })
            .await?;
        let Some(failure) = &mut outcome.failure else { return Ok(outcome) };
        let (first, kind) = (failure.trial.clone(), kind(outcome.cases - 1));
        // Shrinking a large input that is too slow would only find where the limit lies.
        let fails_by_size = kind.is_large() && first.is_over_a_limit();
        // Each step on a time-out costs a whole limit, and a tiny corner case can hardly get smaller.
        let small_enough = kind == Kind::Corner && first.verdict() == Verdict::TimeLimit && first.input.len() <= 40;
        if !fails_by_size && !small_enough {
            let checked = failure.fill.map(|fill| Checked { runner: self.runner, fill });
            let runner = checked.as_ref().map_or(self.runner, |checked| checked);
            (failure.trial, failure.shrinking) = Stress { runner, ..*self }.shrink(&first).await?;
        }
        self.investigate(Some(entry), failure, &first).await?;
        let stayed_large = failure.trial.case.as_ref().is_some_and(|case| case.size() > largest_small.into_inner());
        if failure.diagnosis.is_none() && kind.is_large() && stayed_large {
            failure.diagnosis = Some(self.large_advice(entry, kind, &failure.trial).await?);
        }
        Ok(outcome)
    }

    /// Gives the program one input, as it stands.
    pub async fn replay(&self, entry: &'static Entry, case: &Case) -> Result<Outcome, StressError> {
        self.unshrunk(Some(entry), &Series { len: 1, kind: &|_| Kind::Given, pose: &|_, _| Trial::posed(case) }).await
    }

    /// Hunts through inputs that are to be reported as they stand.
    async fn unshrunk(&self, entry: Option<&Entry>, series: &Series<'_>) -> Result<Outcome, StressError> {
        let mut outcome = self.hunt(series).await?;
        if let Some(failure) = &mut outcome.failure {
            self.investigate(entry, failure, &failure.trial.clone()).await?;
        }
        Ok(outcome)
    }

    /// Explains the right output and looks for the cause. `first` is the failure as it was before any shrinking.
    async fn investigate(
        &self,
        entry: Option<&Entry>,
        failure: &mut Failure,
        first: &Trial,
    ) -> Result<(), StressError> {
        if let (Some(entry), Some(case)) = (entry, &failure.trial.case) {
            failure.explanation = case.explain(&one_thread())?;
            if failure.fill.is_none() && case.is_allowed() {
                let minimal = failure.shrinking == Shrinking::Minimal;
                failure.diagnosis = self.diagnose(entry, &[&failure.trial, first], minimal).await?;
            }
        }
        if let Some(place) = self.runner.shared_rows() {
            let shared = say!("advice-shared-rows", line = place.line.to_string());
            failure.diagnosis = Some(failure.diagnosis.take().into_iter().fold(shared, Message::and));
        }
        self.examine(failure)
    }
}

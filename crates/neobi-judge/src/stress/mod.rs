//! Searches for an input on which a program fails, shrinks it, and names the mistake.

mod diagnose;
mod large;
mod parallel;
mod reference;
mod shrink;
mod simulated;
mod trial;

use std::sync::Mutex;
use std::time::Duration;

use neobi_words::Message;

pub use reference::Reference;
pub use simulated::Simulated;
pub use trial::{Trial, Verdict};

use crate::plan::{Kind, Plan};
use crate::problem::{Case, Entry, Explanation, SolveError, one_thread};
use crate::run::{Cancel, Limits, RunError, Runner};

/// A small input gets this long at first. A time-out is run again alone with the full limit, so this only saves
/// waiting.
const SHORT_TIME_LIMIT: Duration = Duration::from_secs(1);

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
    pub fn problem(&self, entry: &'static Entry) -> Result<Outcome, StressError> {
        let plan = Plan::new(entry, self.seed, self.cases);
        let largest_small = Mutex::new(0);
        let mut outcome = self.hunt(self.cases, |index, is_short, cancel| {
            let (kind, case) = plan.case(index)?;
            let mut limits = self.limits;
            if !kind.is_large() {
                let mut largest = largest_small.lock().expect("no holder panics");
                *largest = case.size().max(*largest);
                limits.time = if is_short { limits.time.min(SHORT_TIME_LIMIT) } else { limits.time };
            }
            Trial::of(&case, self.runner, limits, cancel)
        })?;
        if let Some(Failure { trial: first, .. }) = outcome.failure.take() {
            let (kind, _) = plan.case(outcome.cases - 1)?;
            let mut failure = self.investigate(entry, first, kind)?;
            let largest_small = largest_small.into_inner().expect("no holder panics");
            let stayed_large = failure.trial.case.as_ref().is_some_and(|case| case.size() > largest_small);
            if failure.diagnosis.is_none() && kind.is_large() && stayed_large {
                failure.diagnosis = Some(self.large_advice(entry, kind, &failure.trial)?);
            }
            outcome.failure = Some(failure);
        }
        Ok(outcome)
    }

    /// Gives the program one input, as it stands.
    pub fn replay(&self, entry: &'static Entry, case: &Case) -> Result<Outcome, StressError> {
        let mut outcome = self.hunt(1, |_, _, cancel| Trial::of(case, self.runner, self.limits, cancel))?;
        if let Some(failure) = &mut outcome.failure {
            failure.explanation = case.explain(&one_thread())?;
            if case.is_allowed() {
                failure.diagnosis = self.diagnose(entry, &[&failure.trial], false)?;
            }
        }
        Ok(outcome)
    }

    fn investigate(&self, entry: &'static Entry, first: Trial, kind: Kind) -> Result<Failure, StressError> {
        // Shrinking a large input that is too slow would only find where the limit lies.
        let fails_by_size = kind.is_large() && first.is_over_a_limit();
        // Each step on a time-out costs a whole limit, and a tiny corner case can hardly get smaller.
        let small_enough = kind == Kind::Corner && first.verdict() == Verdict::TimeLimit && first.input.len() <= 40;
        let (trial, shrinking) =
            if fails_by_size || small_enough { (first.clone(), Shrinking::Skipped) } else { self.shrink(&first)? };
        let diagnosis = self.diagnose(entry, &[&trial, &first], shrinking == Shrinking::Minimal)?;
        let explanation = trial.case.as_ref().map(|case| case.explain(&one_thread())).transpose()?.flatten();
        Ok(Failure { trial, shrinking, explanation, diagnosis })
    }

    /// Runs the numbered trials until one fails. They may use the short time limit until a time-out under it proves
    /// false.
    fn hunt(
        &self,
        cases: usize,
        trial: impl Fn(usize, bool, Cancel<'_>) -> Result<Trial, StressError> + Sync,
    ) -> Result<Outcome, StressError> {
        let outcome = Mutex::new(Outcome::default());
        let failing = |index, is_short, cancel: Cancel<'_>| {
            let trial = trial(index, is_short, cancel)?;
            if trial.failed() {
                return Ok(Some(trial));
            }
            let mut outcome = outcome.lock().expect("no holder panics");
            outcome.slowest = outcome.slowest.max(trial.run.time);
            outcome.memory = outcome.memory.max(trial.run.memory);
            (self.on_progress)(Progress::Passed(index + 1));
            Ok(None)
        };
        let (mut tried, mut found) = (0, None);
        while found.is_none() && tried < cases {
            let is_short = tried == 0;
            let hit =
                parallel::first_hit(tried..cases, self.threads, |index, cancel| failing(index, is_short, cancel))?;
            let Some((position, trial)) = hit else {
                tried = cases;
                break;
            };
            tried += position + 1;
            // Runs beside it may have slowed it down, so a time-out counts only when it happens alone.
            found =
                if trial.verdict() == Verdict::TimeLimit { failing(tried - 1, false, &|| false)? } else { Some(trial) };
        }
        let failure =
            found.map(|trial| Failure { trial, shrinking: Shrinking::Skipped, explanation: None, diagnosis: None });
        Ok(Outcome { cases: tried, failure, ..outcome.into_inner().expect("no holder panics") })
    }
}

//! Hunts for an input on which a program fails, cuts it down, and names the mistake.

mod diagnose;
mod large;
mod parallel;
mod reference;
mod shrink;
mod stand_in;
mod trial;

use std::sync::Mutex;
use std::time::Duration;

use neobi_words::Message;

pub use reference::Reference;
pub use stand_in::StandIn;
pub use trial::{Trial, Verdict};

use crate::plan::{Kind, Plan};
use crate::problem::{Case, Entry, Explanation, SolveError, one_thread};
use crate::run::{Cancel, Limits, RunError, Subject};

/// A small input gets this long at first. A time-out is run again alone with the full limit, so this only saves waiting.
const HURRIED: Duration = Duration::from_secs(1);

/// A program and the settings to stress it under.
pub struct Stress<'a> {
    /// The program.
    pub subject: &'a dyn Subject,
    /// What it may use on each input.
    pub limits: Limits,
    /// Fixes the inputs.
    pub seed: u64,
    /// How many inputs to try.
    pub cases: usize,
    /// How many runs may go on at once.
    pub threads: usize,
    /// When to settle for the smallest failing input so far, if not at the usual time.
    pub shrink_time: Option<Duration>,
    /// Told of each step, from any thread.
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
    /// Not at all: its rules are unknown, its size is the point, or it is a tiny time-out.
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
        let mut outcome = self.hunt(self.cases, |index, hurried, cancel| {
            let (kind, case) = plan.case(index)?;
            let mut limits = self.limits;
            if !kind.is_large() {
                let mut largest = largest_small.lock().expect("no holder panics");
                *largest = case.size().max(*largest);
                limits.time = if hurried { limits.time.min(HURRIED) } else { limits.time };
            }
            Trial::of(&case, self.subject, limits, cancel)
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
        let mut outcome = self.hunt(1, |_, _, cancel| Trial::of(case, self.subject, self.limits, cancel))?;
        if let Some(failure) = &mut outcome.failure {
            failure.explanation = case.explain(&one_thread())?;
            if case.is_fair() {
                failure.diagnosis = self.diagnose(entry, &[&failure.trial], false)?;
            }
        }
        Ok(outcome)
    }

    fn investigate(&self, entry: &'static Entry, first: Trial, kind: Kind) -> Result<Failure, StressError> {
        // Cutting down a large input that is too slow would only find where the limit lies.
        let size_is_the_point = kind.is_large() && first.is_over_a_limit();
        // Each step on a time-out costs a whole limit, too much for the little that a tiny corner case can lose.
        let small_enough = kind == Kind::Corner && first.verdict() == Verdict::TimeLimit && first.input.len() <= 40;
        let (trial, shrinking) =
            if size_is_the_point || small_enough { (first.clone(), Shrinking::Skipped) } else { self.shrink(&first)? };
        let diagnosis = self.diagnose(entry, &[&trial, &first], shrinking == Shrinking::Minimal)?;
        let explanation = trial.case.as_ref().map(|case| case.explain(&one_thread())).transpose()?.flatten();
        Ok(Failure { trial, shrinking, explanation, diagnosis })
    }

    /// Runs the numbered trials until one fails. They may be hurried until that has raised a false alarm.
    fn hunt(
        &self,
        cases: usize,
        trial: impl Fn(usize, bool, Cancel<'_>) -> Result<Trial, StressError> + Sync,
    ) -> Result<Outcome, StressError> {
        let outcome = Mutex::new(Outcome::default());
        let failing = |index, hurried, cancel: Cancel<'_>| {
            let trial = trial(index, hurried, cancel)?;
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
            let hurried = tried == 0;
            let hit = parallel::first_hit(tried..cases, self.threads, |index, cancel| failing(index, hurried, cancel))?;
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

//! A wrong variant in the place of a program, to test and measure the stress test itself.

use super::{Outcome, Stress, StressError};
use crate::problem::{Case, Entry, Mistake, Strictness, one_thread};
use crate::run::{Cancel, Ending, Language, Limits, Run, RunError, Runner};

/// Reads each input as the judge would give it, and prints what a program with one mistake, or none, would print.
pub struct Simulated<'a> {
    /// The problem.
    pub entry: &'static Entry,
    /// One of its mistakes.
    pub mistake: Option<&'a Mistake<Case>>,
}

impl Simulated<'_> {
    /// Stresses it on one thread, with the fewest cases that any language gets by default.
    pub fn stress(&self, seed: u64) -> Result<Outcome, StressError> {
        let (limits, cases, shrink_time) = (self.entry.info.limits, Language::Java.default_cases(), None);
        Stress { runner: self, limits, seed, cases, threads: 1, shrink_time, on_progress: &|_| {} }.problem(self.entry)
    }
}

impl Runner for Simulated<'_> {
    fn run(&self, input: &str, _: Limits, _: Cancel<'_>) -> Result<Run, RunError> {
        let (case, _) = self.entry.read(input, Strictness::Strict).map_err(|error| error.cause)?;
        Ok(match self.mistake.map_or_else(|| case.solve(&one_thread()).ok(), |mistake| mistake.output(&case)) {
            Some(output) => Run { output, ..Run::default() },
            None => Run { ending: Ending::Status(1), ..Run::default() },
        })
    }
}

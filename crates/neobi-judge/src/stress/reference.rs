//! Stress tests for any other problem, with the user's own generator and reference solution.

use std::time::Duration;

use neobi::text::escape;
use neobi_words::{Message, say};

use super::{Outcome, Stress, StressError, Trial};
use crate::problem::Fault;
use crate::report::ending;
use crate::run::{Cancel, Ending, Limits, Program};

/// A reference is often a brute force, so it gets far more than the program under test.
const REFERENCE_LIMITS: Limits = Limits { time: Duration::from_secs(20), memory: 4 << 30 };

/// Where the inputs and the right outputs of a user's own problem come from.
#[derive(Debug)]
pub struct Reference {
    /// Prints an input, given a seed as its last argument. Without one, the only input is `replayed`.
    pub generator: Option<Program>,
    /// The input to replay.
    pub replayed: String,
    /// Prints the right output.
    pub solution: Program,
}

impl Stress<'_> {
    /// Compares the program with a reference. Case `n` is made from the seed plus `n - 1`.
    pub fn against(&self, reference: &Reference) -> Result<Outcome, StressError> {
        let limits = Limits {
            time: REFERENCE_LIMITS.time.max(self.limits.time),
            memory: REFERENCE_LIMITS.memory.max(self.limits.memory),
        };
        self.hunt(if reference.generator.is_some() { self.cases } else { 1 }, |index, _, cancel| {
            let seed = self.seed.wrapping_add(index as u64).to_string();
            let output_of = |flag: &str, program: &Program, more: &[&str], input: &str, cancel: Cancel<'_>| {
                let run = program.start(more, input, limits, cancel)?;
                if run.ending == Ending::Finished {
                    return Ok(run.output);
                }
                let failed = match reference.generator {
                    Some(_) => say!("judge-command-failed-with-seed", flag, seed = &seed),
                    None => say!("judge-command-failed", flag),
                };
                let errors = run.errors.lines().take(20).map(|line| Message::verbatim(escape(line)));
                let lines = std::iter::once(failed.and(ending(&run, limits))).chain(errors);
                Err(StressError::Reference(Message::join(lines, "\n  ")))
            };
            let input = match &reference.generator {
                Some(generator) => output_of("--gen", generator, &[&seed], "", cancel)?,
                None => reference.replayed.clone(),
            };
            let expected = output_of("--ref", &reference.solution, &[], &input, cancel)?;
            let run = self.runner.run(&input, self.limits, cancel)?;
            let fault = (run.ending == Ending::Finished).then(|| Fault::of_tokens(&expected, &run.output)).flatten();
            Ok(Trial { case: None, input, expected, run, fault })
        })
    }
}

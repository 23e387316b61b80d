//! A problem's wrong variants, and the inputs on which they show. Both are derived from its model, once.

use neobi_words::Message;

use super::{Case, one_thread};
use crate::model::{self, Habit, Modelled, Prediction, Slip};

/// The slips are those that the model offers on this many inputs.
const EXPLORED: usize = 40;
/// An input on which a right program takes more steps is left out of the pool, and a variant is taken to pass it.
pub(super) const MAX_SMALL_STEPS: u64 = 15_000;

/// A wrong variant of a problem's solution, with what to tell its author.
#[derive(Clone, Debug)]
pub struct Mistake {
    slip: Slip,
    witness: Case,
}

impl Mistake {
    /// A short name, unique within the problem.
    pub fn name(&self) -> String {
        self.slip.name()
    }

    /// What is wrong and the fix, without the part of the program that it is in.
    pub(crate) fn cause(&self) -> &Message {
        &self.slip.advice
    }

    /// An allowed input that a program with this mistake fails. Many mistakes share one.
    pub fn witness(&self) -> &Case {
        &self.witness
    }

    /// Whether a program with this mistake fails `case`, whose right output is `expected`.
    pub fn shows_on(&self, case: &Case, expected: &str) -> bool {
        self.predict(case).fails(case, expected)
    }

    pub(crate) fn predict(&self, case: &Case) -> Prediction {
        let steps = case.steps(MAX_SMALL_STEPS);
        steps.map_or(Prediction::TooLong, |steps| case.predict(Some(&self.slip), &[], allowance(steps)).prediction)
    }
}

impl Prediction {
    /// Whether this is known to be a failure on `case`, whose right output is `expected`.
    pub(crate) fn fails(&self, case: &Case, expected: &str) -> bool {
        match self {
            Self::Prints(output) => output != expected && case.fault(expected, output).is_some(),
            Self::TooLong => false,
            Self::OutOfBounds | Self::Endless | Self::MayFail | Self::MayExceed => true,
        }
    }
}

impl Case {
    /// What the model prints with no slip, which must be right. `None` if the input is too large to model.
    pub fn model_output(&self) -> Option<String> {
        match self.predict(None, &[], MAX_SMALL_STEPS).prediction {
            Prediction::Prints(output) => Some(output),
            Prediction::TooLong => None,
            ending => Some(format!("{ending:?}")),
        }
    }

    /// The steps that the model takes with no slip, if they are at most `max_steps`.
    pub(crate) fn steps(&self, max_steps: u64) -> Option<u64> {
        let run = self.predict(None, &[], max_steps);
        (run.prediction != Prediction::TooLong).then_some(run.steps)
    }
}

/// The steps that a wrong variant gets, where the right one takes so many.
fn allowance(steps: u64) -> u64 {
    3 * steps + 1500
}

/// An input that wrong variants are tried on.
#[derive(Debug)]
pub(crate) struct Sample {
    pub case: Case,
    pub text: String,
    /// A right output.
    pub expected: String,
    /// The steps that the model takes with no slip.
    pub steps: u64,
}

impl Sample {
    /// `None` if the model takes more than `max_steps` on it.
    pub fn new(case: Case, max_steps: u64) -> Option<Self> {
        let steps = case.steps(max_steps)?;
        Some(Self { text: case.text(), expected: case.solve(&one_thread()).ok()?, steps, case })
    }

    pub fn predict(&self, slip: &Slip, habits: &[Habit]) -> Modelled {
        self.case.predict(Some(slip), habits, allowance(self.steps))
    }

    pub fn is_failed_by(&self, prediction: &Prediction) -> bool {
        prediction.fails(&self.case, &self.expected)
    }
}

/// What is derived from a problem's model.
#[derive(Debug)]
pub(crate) struct Variants {
    /// Every slip, even one that shows on no input of the pool.
    pub slips: Vec<Slip>,
    /// Distinct inputs: the corner cases, small ones, then a few of medium size.
    pub pool: Vec<Sample>,
    pub mistakes: Vec<Mistake>,
    /// The places in the pool of the mistakes' witnesses.
    pub witnesses: Vec<usize>,
}

impl Variants {
    pub fn of(pool: Vec<Sample>) -> Self {
        let explore = |known, sample: &Sample| model::discover(&|slips| sample.case.model(slips), known);
        let slips = pool.iter().take(EXPLORED).fold(Vec::new(), explore);

        // Inputs that are witnesses already are tried first, which keeps them few.
        let (mut witnesses, mut mistakes) = (Vec::new(), Vec::new());
        for slip in &slips {
            let shows = |&place: &usize| {
                let prediction = pool[place].predict(slip, &[]).prediction;
                prediction != Prediction::MayExceed && pool[place].is_failed_by(&prediction)
            };
            let Some(place) = witnesses.iter().copied().chain(0..pool.len()).find(shows) else { continue };
            if !witnesses.contains(&place) {
                witnesses.push(place);
            }
            mistakes.push(Mistake { slip: slip.clone(), witness: pool[place].case.clone() });
        }
        witnesses.sort_unstable();
        Self { slips, pool, mistakes, witnesses }
    }
}

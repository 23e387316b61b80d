//! The slips that could explain all that a program has done so far, and what to say of them.

use std::collections::HashSet;

use neobi_words::{Message, say};

use super::{Trial, Verdict};
use crate::model::{Habit, Kind, LOST, Prediction, Slip};
use crate::problem::{Case, Fault, Sample};
use crate::run::Ending;

/// With fewer failures foretold than this, a fit could be chance.
const MIN_FORETOLD: usize = 4;
/// A condition needs this many passes on inputs that do not meet it: they are all the evidence that nothing else is
/// wrong.
pub(super) const MIN_CONTROLS: usize = 30;
/// A narrower condition is preferred to a wider one after this many passes on inputs that meet only the wider.
pub(super) const MIN_NARROWING: usize = 4;
/// Real programs differ from the model at the edges, such as on an empty board. So where no slip fits every trial, one
/// that misses at most this many is named as likely, if it foretold [`MIN_NEARLY_FORETOLD`] failures exactly.
const MAX_MISSES: usize = 2;
const MIN_NEARLY_FORETOLD: usize = 8;

/// A slip, in a program with certain habits.
#[derive(Clone)]
pub(super) struct Suspect<'a> {
    pub slip: &'a Slip,
    habits: Vec<Habit>,
    /// How each trial so far bears on it.
    fits: Vec<Fit>,
    /// What the program prints when it finds nothing, once that has been seen.
    no_value: Option<String>,
    /// The different outputs that were far too large. One that repeats is a constant, not the length of a route.
    far_larger: HashSet<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    /// The program failed just as foretold.
    Exact,
    /// It reported an index out of range, as foretold.
    Crashed,
    /// It was ended by a signal, where it was to use a bad index or to recurse for ever.
    Signalled,
    /// It printed something that means "not found", where it was to find nothing.
    Lost,
    /// It failed where it was likely to, in a way that was not foretold.
    Failed,
    /// It printed a far larger number, where it might.
    FarLarger,
    /// It passed where it was likely to fail.
    Spared,
    /// It passed as foretold.
    Passed,
    /// Nothing was foretold.
    Unknown,
    /// It did something else.
    Missed,
}

impl<'a> Suspect<'a> {
    pub fn new(slip: &'a Slip) -> Self {
        Self { slip, habits: Vec::new(), fits: Vec::new(), no_value: None, far_larger: HashSet::new() }
    }

    pub fn predict(&self, sample: &Sample) -> Prediction {
        sample.predict(self.slip, &self.habits).prediction
    }

    /// Adds itself to `kept` if it fits `trial`: once for each choice of the habits that this input brings out.
    pub fn weigh(mut self, sample: &Sample, trial: &Trial, kept: &mut Vec<Self>) {
        let run = sample.predict(self.slip, &self.habits);
        if let Some((habit, choices)) = run.open_habit.filter(|_| run.prediction != Prediction::TooLong) {
            for choice in 0..choices {
                let mut suspect = self.clone();
                suspect.habits.push((habit, choice));
                suspect.weigh(sample, trial, kept);
            }
        } else if let Some(fit) = fit(self.allowing_for_luck(&run.prediction), &sample.case, trial) {
            let is_lost = matches!(&run.prediction, Prediction::Prints(output) if output.trim() == LOST);
            let printed = trial.run.output.trim();
            if is_lost && fit != Fit::Failed && self.no_value.get_or_insert_with(|| printed.into()) != printed {
                return;
            }
            self.far_larger.extend((fit == Fit::FarLarger).then(|| printed.into()));
            self.fits.push(fit);
            kept.push(self);
        } else if self.misses() < MAX_MISSES && self.count(&[Fit::Exact]) > 0 {
            self.fits.push(Fit::Missed);
            kept.push(self);
        }
    }

    pub fn misses(&self) -> usize {
        self.count(&[Fit::Missed])
    }

    /// In a language that does not check an index, a bad one may do anything.
    fn allowing_for_luck<'b>(&self, prediction: &'b Prediction) -> &'b Prediction {
        let is_unchecked = *prediction == Prediction::OutOfBounds && self.fits.contains(&Fit::Signalled);
        if is_unchecked { &Prediction::MayFail } else { prediction }
    }

    pub fn count(&self, wanted: &[Fit]) -> usize {
        self.fits.iter().filter(|fit| wanted.contains(fit)).count()
    }

    /// How many trials were on inputs that it is wrong on.
    pub fn witnesses(&self) -> usize {
        self.fits.len() - self.count(&[Fit::Passed, Fit::Unknown, Fit::Missed])
    }

    pub fn explains_the_last(&self) -> bool {
        !matches!(self.fits.last(), Some(Fit::Passed | Fit::Spared | Fit::Unknown | Fit::Missed))
    }

    /// Whether the evidence is more than chance would give.
    fn is_supported(&self) -> bool {
        let (failed, spared) = (self.count(&[Fit::Failed, Fit::Signalled]), self.count(&[Fit::Spared]));
        // Undefined behaviour is often harmless, so many of the likely failures may pass.
        let fails_often = failed >= spared.max(1) || (failed >= MIN_FORETOLD && 2 * failed >= spared);
        self.foretells_output()
            || self.far_larger.len() >= MIN_FORETOLD
            || (fails_often && self.count(&[Fit::Passed]) >= MIN_CONTROLS)
    }

    /// Whether it is a condition that the program failed on every time.
    fn is_sure_condition(&self) -> bool {
        self.slip.kind == Kind::Condition
            && self.count(&[Fit::Spared]) == 0
            && self.count(&[Fit::Failed]) >= MIN_FORETOLD
    }

    pub fn foretells_output(&self) -> bool {
        self.count(&[Fit::Exact, Fit::Lost, Fit::Crashed]) >= MIN_FORETOLD
    }

    /// Whether it is likely to fail only where `wider` is too, and the program passed often enough in between.
    fn narrows(&self, wider: &Self) -> bool {
        let pairs = || self.fits.iter().zip(&wider.fits);
        pairs().filter(|&pair| pair == (&Fit::Passed, &Fit::Spared)).count() >= MIN_NARROWING
            && self.count(&[Fit::Spared]) < wider.count(&[Fit::Spared])
    }
}

/// How `trial` bears on a prediction, or `None` if it refutes it.
fn fit(prediction: &Prediction, case: &Case, trial: &Trial) -> Option<Fit> {
    let verdict = trial.verdict();
    let output = match prediction {
        Prediction::Prints(output) => output,
        Prediction::TooLong => return Some(Fit::Unknown),
        Prediction::MayFail => return Some(if trial.failed() { Fit::Failed } else { Fit::Spared }),
        Prediction::MayExceed if !trial.failed() => return Some(Fit::Spared),
        Prediction::MayExceed => return excess(&trial.expected, &trial.run.output).filter(|_| trial.fault.is_some()),
        Prediction::Endless if trial.is_over_a_limit() || trial.recursed_too_deep() => return Some(Fit::Exact),
        Prediction::OutOfBounds if verdict == Verdict::Crash && trial.reports_a_bad_index() => {
            return Some(Fit::Crashed);
        }
        Prediction::Endless | Prediction::OutOfBounds => {
            // A negative status is an exception of Windows.
            return matches!(trial.run.ending, Ending::Signal(_) | Ending::Status(..0)).then_some(Fit::Signalled);
        }
    };
    let printed = &trial.run.output;
    if output.contains(LOST) {
        let [foretold, printed] = [output, printed].map(|text| text.split_ascii_whitespace().collect::<Vec<_>>());
        return match verdict {
            Verdict::WrongAnswer => matches_lost(&foretold, &printed).then_some(Fit::Lost),
            Verdict::Passed => matches_lost(&foretold, &printed).then_some(Fit::Unknown),
            // It may go on to use the value that it lacks, as in tracing a route back for ever.
            _ => Some(Fit::Failed),
        };
    }
    match case.fault(&trial.expected, output) {
        None => (!trial.failed()).then_some(Fit::Passed),
        // Several outputs are right here, so the broken rules are compared instead of the outputs.
        rule @ Some(Fault::Rule(_)) => (trial.fault == rule).then_some(Fit::Exact),
        _ => (trial.fault.is_some() && words(output).eq(words(printed))).then_some(Fit::Exact),
    }
}

/// How `printed` fits a search whose routes are too long, if its numbers are those `expected` or larger.
fn excess(expected: &str, printed: &str) -> Option<Fit> {
    let [expected, printed] = [expected, printed].map(|text| text.split_ascii_whitespace().collect::<Vec<_>>());
    let mut fit = (expected.len() == printed.len()).then_some(Fit::Failed)?;
    for (right, found) in expected.iter().zip(&printed).filter(|(right, found)| right != found) {
        match (right.parse::<u32>().ok()?, found.parse::<u32>().ok()?) {
            (right, found) if right == 0 || found < right => return None,
            (right, found) if found > right + 4 && found > right + right / 2 => fit = Fit::FarLarger,
            _ => {}
        }
    }
    Some(fit)
}

/// The words of each line that has any.
fn words(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().map(|line| line.split_ascii_whitespace().collect::<Vec<_>>()).filter(|words| !words.is_empty())
}

/// Whether `printed` is `foretold`, with each [`LOST`] left out or replaced by a word that programs use for no value.
pub(super) fn matches_lost(foretold: &[&str], printed: &[&str]) -> bool {
    let is_no_value = |word: &str| match word.parse::<f64>() {
        Ok(number) => number.is_nan() || number <= 1.0 || number >= 9999.0,
        Err(_) => ["none", "null", "nil", "undefined", "false"].iter().any(|none| word.eq_ignore_ascii_case(none)),
    };
    // The numbers of printed words that the foretold ones so far can account for.
    let mut used = vec![0];
    for &word in foretold {
        let fits = |&count: &usize| {
            printed.get(count).is_some_and(|&found| found == word || (word == LOST && is_no_value(found)))
        };
        let taken: Vec<_> = used.iter().copied().filter(fits).map(|count| count + 1).collect();
        used.retain(|count| word == LOST && !taken.contains(count));
        used.extend(taken);
    }
    used.contains(&printed.len())
}

/// The advice of the suspects that fit every trial or, if none has the evidence, of those that fit nearly all.
pub(super) fn advice(suspects: Vec<Suspect<'_>>, may_name_conditions: bool) -> Option<Message> {
    let (exact, mut near): (Vec<_>, Vec<_>) = suspects.into_iter().partition(|suspect| suspect.misses() == 0);
    if exact.iter().any(Suspect::foretells_output) {
        near.clear();
    }
    near.retain(|suspect| suspect.count(&[Fit::Exact]) >= MIN_NEARLY_FORETOLD);
    let fewest = near.iter().map(Suspect::misses).min();
    near.retain(|suspect| Some(suspect.misses()) == fewest);
    shared_advice(exact, may_name_conditions).or_else(|| Some(say!("advice-likely").and(shared_advice(near, false)?)))
}

/// The advice that is true whichever of the suspects is the cause.
fn shared_advice(mut suspects: Vec<Suspect<'_>>, may_name_conditions: bool) -> Option<Message> {
    suspects.retain(|suspect| suspect.is_supported() && (may_name_conditions || suspect.foretells_output()));
    // A crash says nothing of its place, so a kind of input that always brings it about is what its causes share.
    if suspects.iter().all(|suspect| suspect.count(&[Fit::Exact, Fit::Lost]) == 0) {
        let crashes = suspects.iter().map(|suspect| suspect.count(&[Fit::Crashed])).max().unwrap_or(0);
        prefer(&mut suspects, |suspect| crashes > 0 && suspect.is_sure_condition());
    }
    prefer(&mut suspects, |suspect| suspect.foretells_output());
    prefer(&mut suspects, |suspect| suspect.slip.kind == Kind::Symptom && suspect.foretells_output());
    if suspects.iter().all(|suspect| suspect.slip.kind == Kind::Symptom) {
        prefer(&mut suspects, |suspect| suspect.count(&[Fit::Lost]) == 0);
    }
    if !suspects.iter().any(Suspect::foretells_output) {
        prefer(&mut suspects, |suspect| suspect.slip.kind == Kind::Condition);
        prefer(&mut suspects, |suspect| suspect.count(&[Fit::Passed]) >= MIN_CONTROLS);
        let all = suspects.clone();
        suspects.retain(|wider| !all.iter().any(|suspect| suspect.narrows(wider)));
        // Of conditions that were not told apart, the widest is what they share.
        let widest = suspects.iter().map(Suspect::witnesses).max();
        suspects.retain(|suspect| Some(suspect.witnesses()) == widest);
    }
    let mut causes: Vec<&Slip> = Vec::new();
    for Suspect { slip, .. } in &suspects {
        match causes.iter_mut().find(|cause| cause.advice == slip.advice) {
            Some(cause) if slip.part.is_none() => *cause = slip,
            Some(_) => {}
            None => causes.push(slip),
        }
    }
    let placed = |slip: &Slip| {
        let is_elsewhere = |other: &Suspect<'_>| other.slip.advice == slip.advice && other.slip.part != slip.part;
        if suspects.iter().any(is_elsewhere) { slip.advice.clone() } else { slip.placed_advice() }
    };
    let all_are = |kind| causes.iter().all(|cause| cause.kind == kind);
    match causes[..] {
        [] => None,
        [cause] => Some(placed(cause)),
        [one, other] => Some(say!("advice-either", one = placed(one), other = placed(other))),
        _ if all_are(Kind::Move) => Some(say!("advice-some-move")),
        _ if all_are(Kind::Bound) => Some(say!("advice-some-bound")),
        _ => None,
    }
}

/// Keeps only the suspects that are `better`, if there are any.
fn prefer(suspects: &mut Vec<Suspect<'_>>, better: impl Fn(&Suspect<'_>) -> bool) {
    if suspects.iter().any(&better) {
        suspects.retain(better);
    }
}

//! Names a program's mistake by experiment.
//!
//! A known mistake is named when the program prints what that wrong variant prints on every probe: inputs where the
//! variant is wrong, inputs where the other variants are, and ordinary ones. Failing that, it is named when the program
//! fails on inputs that meet the mistake's trigger and on no other. If mistakes with different advice fit, none is
//! named.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use neobi_words::Message;

use super::parallel::first_hit;
use super::{Progress, Stress, StressError, Trial, Verdict};
use crate::plan::{any_small, stream};
use crate::problem::{Case, Entry, Fault, Mistake, one_thread};
use crate::run::Cancel;

/// Probes are chosen among this many random inputs and the corner cases.
const POOL: usize = 500;
/// Probes on which the suspected variant is wrong, or which meet its trigger.
const WITNESSES: usize = 12;
/// With fewer witnesses than this, equal outputs could be chance.
const MIN_WITNESSES: usize = 4;
/// Probes for each of the other variants.
const OTHER_WITNESSES: usize = 2;
/// Ordinary probes.
const CONTROLS: usize = 20;
/// Probes that do not meet a trigger. They are more, since they are all the evidence that nothing else is wrong.
const TRIGGER_CONTROLS: usize = 40;
/// The wrong variants are plain and slow, so they are not run on an input of more bytes than this.
const MAX_MODELLED_BYTES: usize = 50_000;
/// A program too slow to be probed in this much CPU time gets no diagnosis. Wall time would depend on the load.
const MAX_PROBE_TIME: Duration = Duration::from_secs(45);

/// Runs the program on chosen inputs, and keeps each result.
struct Prober<'a> {
    stress: &'a Stress<'a>,
    /// Inputs with their right outputs.
    pool: Vec<(Case, String)>,
    /// Every trial so far, by its input.
    seen: Mutex<HashMap<String, Arc<Trial>>>,
    /// What the probes have taken.
    spent: Mutex<Duration>,
}

impl Stress<'_> {
    /// `failures` begins with the smallest, which is `minimal` if no step could shrink it.
    pub(super) fn diagnose(
        &self,
        entry: &Entry,
        failures: &[&Trial],
        minimal: bool,
    ) -> Result<Option<Message>, StressError> {
        // No wrong variant models these, and a trigger could fit them by coincidence.
        if failures[0].is_over_a_limit() || failures[0].recursed_too_deep() {
            return Ok(None);
        }
        let mistakes = entry.mistakes();
        let triggers =
            |mistake: &Mistake<Case>, trial: &Trial| trial.case.as_ref().and_then(|case| mistake.triggered_by(case));
        let by_output: Vec<_> = mistakes.iter().filter(|m| failures.iter().all(|trial| predicts(m, trial))).collect();
        let by_trigger: Vec<_> = mistakes
            .iter()
            .filter(|m| minimal && failures.iter().all(|trial| triggers(m, trial) == Some(true)))
            .collect();
        if by_output.is_empty() && by_trigger.is_empty() {
            return Ok(None);
        }
        (self.on_progress)(Progress::Diagnosing);
        let prober = Prober::new(self, entry, failures)?;

        let mut fitting = Vec::new();
        for mistake in by_output {
            fitting.extend(prober.prints_like(mistake, &mistakes)?.then_some(mistake));
        }
        // A variant that predicts the exact output is preferred to one that predicts only a failure.
        let predicts_output = |mistake: &&Mistake<Case>| {
            let small = failures[0].case.as_ref().filter(|_| failures[0].input.len() <= MAX_MODELLED_BYTES);
            small.is_some_and(|case| mistake.output(case).is_some())
        };
        if fitting.iter().any(predicts_output) {
            fitting.retain(predicts_output);
        }
        for pair in fitting.windows(2).filter(|pair| pair[0].advice() != pair[1].advice()) {
            prober.tell_apart(pair[0], pair[1])?;
        }
        // The probes for one variant may rule out another.
        fitting.retain(|mistake| {
            prober.seen.lock().expect("no holder panics").values().all(|trial| predicts(mistake, trial))
        });
        if fitting.is_empty() {
            for mistake in by_trigger {
                fitting.extend(prober.fails_like(mistake)?.then_some(mistake));
            }
        }
        let advice = fitting.first().map(|mistake| mistake.advice());
        Ok(advice.filter(|&advice| prober.in_time() && fitting.iter().all(|other| other.advice() == advice)).cloned())
    }
}

/// Whether a program with this mistake would have done what the trial saw.
fn predicts(mistake: &Mistake<Case>, trial: &Trial) -> bool {
    let Some(case) = &trial.case else { return false };
    if trial.input.len() > MAX_MODELLED_BYTES {
        return mistake.triggered_by(case) == Some(true);
    }
    let Some(output) = mistake.output(case) else {
        return matches!(trial.verdict(), Verdict::WrongAnswer | Verdict::Crash);
    };
    match case.fault(&trial.expected, &output) {
        None => !trial.failed(),
        Some(Fault::Token(_)) => trial.fault.is_some() && Fault::of_tokens(&output, &trial.run.output).is_none(),
        // Several outputs are right here, so the broken rules are compared instead of the outputs.
        rule => trial.fault == rule,
    }
}

impl<'a> Prober<'a> {
    fn new(stress: &'a Stress<'a>, entry: &Entry, failures: &[&Trial]) -> Result<Self, StressError> {
        let rng = &mut stream(stress.seed, u64::MAX - 1);
        let (corners, mut distinct) = ((entry.corners)(rng), HashSet::new());
        let random = std::iter::repeat_with(|| any_small(entry, rng)).take(POOL);
        let cases = random.chain(corners).filter(|case| distinct.insert(case.text()));
        let pool = cases.map(|case| case.solve(&one_thread()).map(|expected| (case, expected)));
        let seen = failures.iter().map(|&trial| (trial.input.clone(), Arc::new(trial.clone()))).collect();
        Ok(Self { stress, pool: pool.collect::<Result<_, _>>()?, seen: Mutex::new(seen), spent: Mutex::default() })
    }

    fn in_time(&self) -> bool {
        *self.spent.lock().expect("no holder panics") < MAX_PROBE_TIME
    }

    fn witnesses(&self, mistake: &Mistake<Case>, most: usize) -> Vec<&Case> {
        let showing = self.pool.iter().filter(|(case, expected)| mistake.shows_on(case, expected));
        showing.map(|(case, _)| case).take(most).collect()
    }

    fn prints_like(&self, mistake: &Mistake<Case>, all: &[Mistake<Case>]) -> Result<bool, StressError> {
        let mut probes = self.witnesses(mistake, WITNESSES);
        if probes.len() < MIN_WITNESSES {
            return Ok(false);
        }
        probes.extend(all.iter().flat_map(|other| self.witnesses(other, OTHER_WITNESSES)));
        probes.extend(self.pool.iter().map(|(case, _)| case).take(CONTROLS));
        self.holds(&probes, 0, |trial| predicts(mistake, trial))
    }

    /// Probes inputs on which two variants disagree.
    fn tell_apart(&self, one: &Mistake<Case>, other: &Mistake<Case>) -> Result<(), StressError> {
        let differing = self.pool.iter().map(|(case, _)| case).filter(|case| one.output(case) != other.output(case));
        differing.take(OTHER_WITNESSES).try_for_each(|case| self.probe(case, &|| !self.in_time()).map(drop))
    }

    fn fails_like(&self, mistake: &Mistake<Case>) -> Result<bool, StressError> {
        let meeting = |met: bool, most: usize| -> Vec<&Case> {
            let cases = self.pool.iter().map(|(case, _)| case);
            cases.filter(|case| mistake.triggered_by(case) == Some(met)).take(most).collect()
        };
        // Undefined behaviour is often harmless, so half of the witnesses may pass.
        let witnesses = meeting(true, WITNESSES);
        Ok(self.holds(&meeting(false, TRIGGER_CONTROLS), 0, |trial| !trial.failed())?
            && self.holds(&witnesses, witnesses.len() / 2, Trial::failed)?)
    }

    /// Whether `claim` is true of the program on all but `exceptions` of the probes.
    fn holds(
        &self,
        probes: &[&Case],
        exceptions: usize,
        claim: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<bool, StressError> {
        let against = Mutex::new(0);
        let refuted = first_hit(probes.iter(), self.stress.threads, |case, cancel| {
            let Some(trial) = self.probe(case, &|| cancel() || !self.in_time())? else { return Ok(Some(())) };
            let mut against = against.lock().expect("no holder panics");
            *against += usize::from(!claim(&trial));
            Ok((*against > exceptions).then_some(()))
        })?;
        Ok(refuted.is_none())
    }

    /// The trial of `case`, unless it was cancelled.
    fn probe(&self, case: &Case, cancel: Cancel<'_>) -> Result<Option<Arc<Trial>>, StressError> {
        if let Some(trial) = self.seen.lock().expect("no holder panics").get(&case.text()) {
            return Ok(Some(Arc::clone(trial)));
        }
        let trial = Arc::new(Trial::of(case, self.stress.runner, self.stress.limits, cancel)?);
        if cancel() {
            return Ok(None);
        }
        let timed_out = trial.verdict() == Verdict::TimeLimit;
        *self.spent.lock().expect("no holder panics") +=
            if timed_out { self.stress.limits.time } else { trial.run.time };
        self.seen.lock().expect("no holder panics").insert(trial.input.clone(), Arc::clone(&trial));
        Ok(Some(trial))
    }
}

//! Names a program's mistake by experiment.
//!
//! Every slip of the problem's model is a suspect, and each run of the program rules out those that would have done
//! something else. The program is run on the witnesses of all the known mistakes, then on inputs chosen for the
//! suspects that are left: some that each is wrong on, and some that tell two of them apart.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use neobi_words::{Message, say};

use super::parallel::first_hit;
use super::suspects::{self, Fit, MIN_CONTROLS, MIN_NARROWING, Suspect};
use super::{Progress, Stress, StressError, Trial, Verdict};
use crate::model::{Kind, Prediction};
use crate::problem::{Case, Entry, Sample, Strictness};
use crate::random::Rng;
use crate::run::{Ending, Limits};

/// Ordinary inputs to probe, beside the known mistakes' witnesses.
const CONTROLS: usize = 12;
/// Probes on which a suspect is wrong.
const WITNESSES: usize = 10;
/// Further ones, of the largest.
const CONFIRMATIONS: usize = 4;
/// How many times probes are chosen, and for how many suspects each time.
const ROUNDS: usize = 8;
const SUSPECTS_A_ROUND: usize = 6;
/// Inputs near a failure that join the pool, for a slip that needs a larger input than any in it.
const NEIGHBOURS: usize = 40;
/// A failure that takes a right program more steps than this is weighed last, when few suspects are left.
const MAX_QUICK_STEPS: u64 = 2000;
/// And one that takes more than this is not modelled.
const MAX_MODELLED_STEPS: u64 = 600_000;
/// The steps of all the inputs near a failure.
const NEIGHBOUR_STEPS: u64 = 1_000_000;
/// An input that a right program does in this many steps is too small for any limit to be the matter.
const MAX_TINY_STEPS: u64 = 3000;
const MAX_TINY_BYTES: usize = 600;
/// A slip explains a time-out if it multiplies the steps by this much.
const SLOWDOWN: u64 = 12;
/// No probe is begun after this much CPU time. Wall time would depend on the load.
const MAX_PROBE_TIME: Duration = Duration::from_secs(45);
/// Or after this many were over a limit.
const MAX_PROBES_OVER: usize = 8;
/// What a small probe gets when the program is suspected of never ending.
const MAX_ENDLESS_PROBE_TIME: Duration = Duration::from_secs(1);

/// A diagnosis in progress.
struct Inquiry<'a> {
    stress: &'a Stress<'a>,
    limits: Limits,
    suspects: Vec<Suspect<'a>>,
    /// The inputs that have been tried.
    tried: HashSet<String>,
    spent: Duration,
    over_a_limit: usize,
}

impl Stress<'_> {
    /// `failures` begins with the smallest, which is `minimal` if no step could shrink it.
    pub(super) async fn diagnose(
        &self,
        entry: &Entry,
        failures: &[&Trial],
        minimal: bool,
    ) -> Result<Option<Message>, StressError> {
        let smallest = failures[0];
        let Some(case) = &smallest.case else { return Ok(None) };
        let is_endless = smallest.is_over_a_limit() || smallest.recursed_too_deep();
        if smallest.run.ending == Ending::Blocked {
            return Ok(None);
        } else if is_endless && !is_tiny(entry, &smallest.input) {
            return self.slowness(entry, case, smallest).await;
        } else if case.steps(MAX_MODELLED_STEPS).is_none() {
            return Ok(None);
        }
        (self.on_progress)(Progress::Diagnosing);
        let advice = suspects::advice(self.inquire(entry, failures, is_endless).await?, minimal);
        let is_only_time = smallest.verdict() != Verdict::MemoryLimit;
        let endless = || if is_only_time { say!("advice-endless") } else { say!("advice-endless-or-too-large") };
        // Marking on pop is what overruns a modest input with many routes, and that has its own evidence.
        let has_many_routes = (entry.many_routes)().is_some_and(|routes| routes.text() == smallest.input);
        Ok(advice.or_else(|| (is_endless && !has_many_routes).then(endless)))
    }

    /// The suspects that are left after all the probes.
    async fn inquire<'a>(
        &'a self,
        entry: &'a Entry,
        failures: &[&Trial],
        is_endless: bool,
    ) -> Result<Vec<Suspect<'a>>, StressError> {
        let variants = entry.variants();
        let time = if is_endless { self.limits.time.min(MAX_ENDLESS_PROBE_TIME) } else { self.limits.time };
        let mut inquiry = Inquiry {
            stress: self,
            limits: Limits { time, ..self.limits },
            suspects: variants.slips.iter().map(Suspect::new).collect(),
            tried: HashSet::new(),
            spent: Duration::ZERO,
            over_a_limit: 0,
        };
        let distinct = failures.iter().filter(|trial| inquiry.tried.insert(trial.input.clone()));
        let failures: Vec<_> = distinct
            .filter_map(|&trial| Some((Sample::new(trial.case.clone()?, MAX_MODELLED_STEPS)?, trial)))
            .collect();
        let (quick, long): (Vec<_>, Vec<_>) = failures.iter().partition(|(sample, _)| sample.steps <= MAX_QUICK_STEPS);
        quick.iter().for_each(|(sample, trial)| inquiry.explain(sample, trial));
        let ordinary = variants.pool.iter().rev().skip(CONTROLS).take(CONTROLS);
        inquiry.probe(variants.witnesses.iter().map(|&place| &variants.pool[place]).chain(ordinary).collect()).await?;
        if quick.is_empty() {
            // No small input tells a slip's habits apart, and a long one is too slow to try with them all.
            inquiry.suspects.retain(|suspect| suspect.misses() == 0);
            inquiry.suspects.dedup_by(|a, b| std::ptr::eq(a.slip, b.slip) && a.slip.kind != Kind::Cause);
        }
        long.iter().for_each(|(sample, trial)| inquiry.explain(sample, trial));
        inquiry.narrow(&variants.pool).await?;
        if inquiry.suspects.iter().any(|suspect| suspect.witnesses() < WITNESSES / 2) {
            inquiry.narrow(&failures.iter().flat_map(|(sample, _)| neighbours(sample)).collect::<Vec<_>>()).await?;
        }
        inquiry.confirm(&variants.pool).await?;
        // A program owes nothing on these, so they count only if they leave a suspect.
        let probes =
            entry.probes.iter().filter_map(|text| entry.read(&text.replace('/', "\n"), Strictness::Lenient).ok());
        let probes: Vec<_> = probes.filter_map(|(case, _)| Sample::new(case, MAX_QUICK_STEPS)).collect();
        let before = inquiry.suspects.clone();
        if before.iter().any(|suspect| suspect.slip.advice != before[0].slip.advice) {
            inquiry.probe(probes.iter().collect()).await?;
        }
        let is_left = |suspect: &Suspect<'_>| suspect.misses() == 0 && suspect.foretells_output();
        Ok(if inquiry.suspects.iter().any(is_left) { inquiry.suspects } else { before })
    }

    /// The slips that are slow on this large input, if the program passes one as large that they are not slow on.
    async fn slowness(&self, entry: &Entry, case: &Case, trial: &Trial) -> Result<Option<Message>, StressError> {
        let mut slow: Vec<_> = entry.variants().slips.iter().filter(|slip| slip.kind == Kind::Slow).collect();
        if slow.is_empty() || !trial.is_over_a_limit() {
            return Ok(None);
        }
        let is_slow = |slip, case: &Case| {
            let allowed = SLOWDOWN * case.predict(None, &[], u64::MAX).steps.max(case.size() as u64);
            case.predict(Some(slip), &[], allowed).prediction == Prediction::TooLong
        };
        slow.retain(|slip| is_slow(slip, case));
        let controls = (0..entry.largest_count).map(|index| entry.largest(&mut Rng::for_part(self.seed, 0), index));
        let mut controls = controls.filter(|control| 2 * control.size() >= case.size());
        let control = controls.find(|control| slow.iter().any(|slip| !is_slow(slip, control)));
        let Some(control) = control else { return Ok(None) };
        slow.retain(|slip| !is_slow(slip, &control));
        let passes = !Trial::of(&control, self.runner, self.limits, &|| false).await?.failed();
        Ok(match slow[..] {
            [slip] if passes => Some(slip.advice.clone()),
            [one, other] if passes => Some(say!("advice-either", one = &one.advice, other = &other.advice)),
            _ => None,
        })
    }
}

/// Whether an input is too small for any limit to be the matter.
pub fn is_tiny(entry: &Entry, input: &str) -> bool {
    !entry.is_always_large
        && input.len() <= MAX_TINY_BYTES
        && entry.read(input, Strictness::Lenient).is_ok_and(|(case, _)| case.steps(MAX_TINY_STEPS).is_some())
}

/// Inputs a little smaller than `sample`.
fn neighbours(sample: &Sample) -> Vec<Sample> {
    let count = NEIGHBOURS.min((NEIGHBOUR_STEPS / sample.steps.max(1)) as usize);
    let allowed = sample.case.smaller().take(10 * NEIGHBOURS).filter(Case::is_allowed);
    allowed.filter_map(|case| Sample::new(case, MAX_MODELLED_STEPS)).take(count).collect()
}

impl Inquiry<'_> {
    fn weigh(&mut self, sample: &Sample, trial: &Trial) {
        for suspect in std::mem::take(&mut self.suspects) {
            suspect.weigh(sample, trial, &mut self.suspects);
        }
    }

    /// Keeps the suspects that foretell this failure.
    fn explain(&mut self, sample: &Sample, failure: &Trial) {
        self.weigh(sample, failure);
        self.suspects.retain(Suspect::explains_the_last);
    }

    /// Runs the program on each of `samples` that is new, a few at once, while there are suspects and time.
    async fn probe(&mut self, mut samples: Vec<&Sample>) -> Result<(), StressError> {
        samples.retain(|sample| self.tried.insert(sample.text.clone()));
        for batch in samples.chunks(self.stress.threads.max(1)) {
            if self.suspects.is_empty() || self.is_spent() {
                break;
            }
            let (trials, Self { stress, limits, .. }) = (Mutex::new(Vec::new()), &*self);
            first_hit(batch.iter().enumerate(), stress.threads, async |(place, sample), cancel| {
                let trial = Trial::of(&sample.case, stress.runner, *limits, cancel).await?;
                trials.lock().expect("no holder panics").push((place, trial));
                Ok(None::<()>)
            })
            .await?;
            let mut trials = trials.into_inner().expect("no holder panics");
            trials.sort_by_key(|&(place, _)| place);
            // Taken in order, and no further than one thread would have gone.
            for (place, trial) in trials {
                if !self.is_spent() {
                    self.spent += trial.run.time;
                    self.over_a_limit += usize::from(trial.is_over_a_limit());
                    self.weigh(batch[place], &trial);
                }
            }
        }
        Ok(())
    }

    /// Probes the largest inputs that the best suspect is wrong on. On small ones, different slips often agree.
    async fn confirm(&mut self, pool: &[Sample]) -> Result<(), StressError> {
        let foretelling = self.suspects.iter().filter(|suspect| suspect.foretells_output());
        let Some(best) = foretelling.min_by_key(|suspect| suspect.misses()) else { return Ok(()) };
        let mut largest: Vec<_> = pool.iter().collect();
        largest.sort_by_key(|sample| std::cmp::Reverse(sample.steps));
        let is_misprinted = |sample: &&Sample| {
            let prediction = best.predict(sample);
            matches!(prediction, Prediction::Prints(_)) && sample.is_failed_by(&prediction)
        };
        let chosen = largest.into_iter().filter(is_misprinted).take(CONFIRMATIONS).collect();
        self.probe(chosen).await
    }

    fn is_spent(&self) -> bool {
        self.spent >= MAX_PROBE_TIME || self.over_a_limit >= MAX_PROBES_OVER
    }

    /// Probes inputs of `pool` until each suspect has its witnesses and controls, and no input tells two apart.
    async fn narrow(&mut self, pool: &[Sample]) -> Result<(), StressError> {
        for round in 0..ROUNDS {
            let slips = self.suspects.chunk_by(|a, b| std::ptr::eq(a.slip, b.slip));
            let mut leading: Vec<_> = slips.filter_map(|all| all.iter().min_by_key(|one| one.misses())).collect();
            if leading.iter().any(|suspect| suspect.misses() == 0 && suspect.count(&[Fit::Exact]) > 0) {
                leading.retain(|suspect| suspect.misses() == 0);
            }
            let turn = round * SUSPECTS_A_ROUND % leading.len().max(1);
            let are_all = leading.len() <= SUSPECTS_A_ROUND;
            leading.rotate_left(turn);
            leading.truncate(SUSPECTS_A_ROUND);
            let fresh: Vec<_> = pool.iter().filter(|sample| !self.tried.contains(&sample.text)).collect();
            let chosen = choose(&leading, &fresh, round < 2);
            if self.is_spent() || (chosen.is_empty() && are_all) {
                break;
            }
            self.probe(chosen).await?;
        }
        Ok(())
    }
}

/// The inputs among `fresh` that say most about the suspects. Two conditions can be told apart only by how often the
/// program passes, so that is tried only `at_first`.
fn choose<'a>(suspects: &[&Suspect<'_>], fresh: &[&'a Sample], at_first: bool) -> Vec<&'a Sample> {
    // Whether a suspect fails an input, and how. Most inputs are never asked about.
    let known: Vec<OnceCell<(bool, Prediction)>> = vec![OnceCell::new(); suspects.len() * fresh.len()];
    let foretold = |suspect: usize, place: usize| {
        known[suspect * fresh.len() + place].get_or_init(|| {
            let prediction = suspects[suspect].predict(fresh[place]);
            (fresh[place].is_failed_by(&prediction), prediction)
        })
    };
    let mut chosen = Vec::new();
    let mut take = |count: usize, suits: &dyn Fn(usize) -> bool| {
        chosen.extend((0..fresh.len()).filter(|&place| suits(place)).take(count).map(|place| fresh[place]));
    };
    for (index, suspect) in suspects.iter().enumerate() {
        let fails = |place: usize| foretold(index, place).0;
        let is_known = |place: usize| foretold(index, place).1 != Prediction::TooLong;
        for (earlier, other) in suspects.iter().enumerate().take(index) {
            if other.slip.advice == suspect.slip.advice && other.slip.part == suspect.slip.part {
                continue;
            }
            let is_sure = |place: usize| !foretold(index, place).1.is_vague() && !foretold(earlier, place).1.is_vague();
            let differ = |place: usize| {
                let (own, theirs) = (foretold(index, place), foretold(earlier, place));
                is_known(place) && theirs.1 != Prediction::TooLong && (own.0 || theirs.0) && own.1 != theirs.1
            };
            take(1, &|place| differ(place) && is_sure(place));
            let narrowing = if at_first { MIN_NARROWING } else { 0 };
            take(narrowing, &|place| differ(place) && fails(place) != foretold(earlier, place).0);
        }
        take(WITNESSES.saturating_sub(suspect.witnesses()), &fails);
        let controls = if suspect.count(&[Fit::Failed, Fit::Signalled]) > 0 { MIN_CONTROLS } else { CONTROLS };
        let passed = suspect.count(&[Fit::Passed]);
        take(controls.saturating_sub(passed), &|place| is_known(place) && !fails(place));
    }
    chosen
}

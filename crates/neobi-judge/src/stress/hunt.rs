//! Runs a series of inputs until one fails: first as the judge would, then under the language's checks.

use std::sync::Mutex;
use std::time::Duration;

use super::checked::Checked;
use super::parallel::first_hit;
use super::{Failure, Outcome, Progress, Stress, StressError, Trial, Verdict};
use crate::plan::Kind;
use crate::run::{Cancel, Ending, Fill, Limits};

/// A small input gets this long at first. A time-out is run again alone with the full limit, so this only saves
/// waiting.
const SHORT_TIME_LIMIT: Duration = Duration::from_secs(1);
/// The same for memory where no limit is stated, so that runs side by side do not fill the machine.
pub(super) const SHORT_MEMORY_LIMIT: u64 = 512 << 20;
/// About how many random inputs are run under the checks, beside all the constructed and large ones.
const CHECKED_RANDOM: usize = 50;
/// A search of this many steps fits even a browser's stack, unless it never ends.
const STEPS_IN_ANY_STACK: u64 = 100;

/// Numbered inputs, each made when it is needed.
pub(super) struct Series<'a> {
    pub len: usize,
    pub kind: &'a (dyn Fn(usize) -> Kind + Sync),
    /// An input and its right output, not yet run.
    pub pose: &'a (dyn Fn(usize, Cancel<'_>) -> Result<Trial, StressError> + Sync),
}

impl Stress<'_> {
    /// The lowest-numbered failure, not yet shrunk or diagnosed.
    pub(super) async fn hunt(&self, series: &Series<'_>) -> Result<Outcome, StressError> {
        let outcome = Mutex::new(Outcome::default());
        let mut found =
            self.hunt_plainly(series, &outcome).await?.map(|(index, trial)| (index, Failure::of(trial, None)));
        let mut outcome = outcome.into_inner().expect("no holder panics");
        if found.is_none() {
            found = self.hunt_under_checks(series, &mut outcome).await?;
        }
        outcome.cases = found.as_ref().map_or(series.len, |(index, _)| index + 1);
        outcome.uncounted.retain(|&index, _| index < outcome.cases);
        Ok(Outcome { failure: found.map(|(_, failure)| failure), ..outcome })
    }

    async fn hunt_plainly(
        &self,
        series: &Series<'_>,
        outcome: &Mutex<Outcome>,
    ) -> Result<Option<(usize, Trial)>, StressError> {
        let failing = async |index, is_short: bool, cancel: Cancel<'_>| {
            let (kind, mut limits) = ((series.kind)(index), self.limits);
            if is_short && !kind.is_large() {
                limits.time = limits.time.min(SHORT_TIME_LIMIT);
            }
            if is_short && !limits.memory_is_stated {
                limits.memory = SHORT_MEMORY_LIMIT;
            }
            let trial = (series.pose)(index, cancel)?.run_by(self.runner, limits, cancel).await?;
            let mut outcome = outcome.lock().expect("no holder panics");
            match trial.verdict() {
                Verdict::Passed => {
                    outcome.slowest = outcome.slowest.max(trial.run.time);
                    outcome.memory = outcome.memory.max(trial.run.memory);
                }
                verdict if !cancel() && self.is_over_our_own_limit(&trial, kind, limits) => {
                    outcome.uncounted.insert(index, verdict);
                }
                _ => return Ok(Some(trial)),
            }
            (self.on_progress)(Progress::Passed(index + 1));
            Ok(None)
        };
        // The short limits hold until one of them stops a run that passes under the full ones.
        let (mut next, mut is_short, mut threads) = (0, series.len > 1, self.threads);
        while let Some((position, trial)) =
            first_hit(next..series.len, threads, async |index, cancel| failing(index, is_short, cancel).await).await?
        {
            let index = next + position;
            let needs_more_memory =
                trial.verdict() == Verdict::MemoryLimit && is_short && !self.limits.memory_is_stated;
            // Runs beside it may have slowed it down, so a time-out counts only when it happens alone.
            let is_doubtful = needs_more_memory || (trial.verdict() == Verdict::TimeLimit && series.len > 1);
            if let Some(trial) = if is_doubtful { failing(index, false, &|| false).await? } else { Some(trial) } {
                return Ok(Some((index, trial)));
            }
            (next, is_short, threads) = (index + 1, false, if needs_more_memory { 1 } else { threads });
        }
        Ok(None)
    }

    /// Whether a right program may well have been stopped, by a limit that the judge does not state.
    fn is_over_our_own_limit(&self, trial: &Trial, kind: Kind, limits: Limits) -> bool {
        if trial.run.ending == Ending::OutOfStack {
            return trial.case.as_ref().is_none_or(|case| case.steps(STEPS_IN_ANY_STACK).is_none());
        }
        matches!(kind, Kind::Medium | Kind::LongToRead | Kind::Largest)
            && match trial.verdict() {
                Verdict::TimeLimit => !limits.time_is_stated,
                Verdict::MemoryLimit => !limits.memory_is_stated && limits.memory == self.limits.memory,
                _ => false,
            }
    }

    async fn hunt_under_checks(
        &self,
        series: &Series<'_>,
        outcome: &mut Outcome,
    ) -> Result<Option<(usize, Failure)>, StressError> {
        if !self.runner.can_check() {
            return Ok(None);
        }
        let is_chosen = |index: &usize| match (series.kind)(*index) {
            Kind::Random | Kind::Generated => index.is_multiple_of(series.len.div_ceil(CHECKED_RANDOM)),
            _ => !outcome.uncounted.contains_key(index),
        };
        let chosen: Vec<_> = (0..series.len).filter(is_chosen).collect();
        let fill = |position: usize| if position.is_multiple_of(2) { Fill::High } else { Fill::Low };
        // In a short series each input gets both fills.
        let repeats = if chosen.len() < CHECKED_RANDOM / 2 { 2 } else { 1 };
        let runs = chosen.iter().flat_map(|&index| std::iter::repeat_n(index, repeats)).enumerate();
        let threads = if outcome.memory > SHORT_MEMORY_LIMIT { 1 } else { self.threads };
        let remarked = Mutex::new(None::<(usize, Trial)>);
        let hit = first_hit(runs, threads, async |(position, index), cancel| {
            (self.on_progress)(Progress::Checking(position / repeats, chosen.len()));
            let checked = Checked { runner: self.runner, fill: fill(position) };
            let trial = (series.pose)(index, cancel)?.run_by(&checked, self.limits, cancel).await?;
            if trial.failed() {
                return Ok(Some((index, Failure::of(trial, Some(checked.fill)))));
            }
            let mut remarked = remarked.lock().expect("no holder panics");
            if !trial.run.findings.is_empty() && remarked.as_ref().is_none_or(|(earliest, _)| position < *earliest) {
                *remarked = Some((position, trial));
            }
            Ok(None)
        })
        .await?;
        if let (None, Some((position, trial))) = (&hit, remarked.into_inner().expect("no holder panics")) {
            outcome.findings = self.findings(&trial, fill(position))?;
        }
        Ok(hit.map(|(_, found)| found))
    }
}

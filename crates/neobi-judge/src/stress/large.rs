//! Advice for a program that passes every small input and fails a large one.

use neobi_words::{Message, say};

use super::{Stress, StressError, Trial, Verdict};
use crate::plan::Kind;
use crate::problem::Entry;
use crate::run::Ending;

impl Stress<'_> {
    /// The advice for a failure on a large input. Many routes are named only if as large an input without them passes.
    pub(super) async fn large_advice(&self, entry: &Entry, kind: Kind, trial: &Trial) -> Result<Message, StressError> {
        let control = (entry.few_routes)().filter(|_| kind == Kind::ManyRoutes && trial.is_over_a_limit());
        let kind = match control {
            Some(case) if Trial::of(&case, self.runner, self.limits, &|| false).await?.failed() => Kind::Medium,
            _ => kind,
        };
        Ok(advice(kind, trial))
    }
}

/// Says that only large inputs fail, and why, as far as the kind of input and the manner of failing tell.
fn advice(kind: Kind, trial: &Trial) -> Message {
    let only_large = say!("advice-only-large");
    let cause = match (trial.verdict(), kind) {
        (Verdict::Crash, _) if trial.recursed_too_deep() => say!("advice-too-deep"),
        (Verdict::Crash, _) if trial.reports_a_bad_index() => say!("advice-out-of-bounds"),
        (Verdict::Crash, _) if trial.used_a_bad_address() => say!("advice-bad-address"),
        (Verdict::TimeLimit | Verdict::MemoryLimit, Kind::ManyRoutes) => say!("advice-many-routes"),
        (Verdict::TimeLimit, Kind::LongToRead) if trial.run.ending == Ending::OutOfTime => say!("advice-slow-input"),
        _ => return only_large,
    };
    only_large.and(cause)
}

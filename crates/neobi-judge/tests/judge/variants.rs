//! The models, and stress tests of the wrong variants that are derived from them.

use std::collections::HashSet;
use std::time::Instant;

use neobi_judge::catalog::{self, all};
use neobi_judge::stress::{Naming, Shrinking, Simulated};

use crate::{answer, small_cases};

/// The variants of each problem that are stressed. The benchmark stresses them all.
const STRESSED: usize = 3;

#[test]
fn a_model_with_no_slip_is_right() {
    for entry in all() {
        let modelled = small_cases(entry, 5, 100).into_iter().filter_map(|case| Some((case.model_output()?, case)));
        let checked = modelled.inspect(|(output, case)| {
            assert_eq!(case.fault(&answer(case), output), None, "{}: {case:?} gives {output:?}", entry.info.id);
        });
        assert!(checked.count() >= 40, "the small inputs of {} are too slow to model", entry.info.id);
    }
}

#[test]
fn every_variant_has_a_name_of_its_own_and_fails_an_early_input() {
    for entry in all() {
        let (id, mistakes) = (entry.info.id, entry.mistakes());
        let names: HashSet<_> = mistakes.iter().map(|mistake| mistake.name()).collect();
        assert!(names.len() == mistakes.len() && names.len() >= 12, "{id}: {names:?}");
        let tried: HashSet<_> = small_cases(entry, 9, 120).iter().map(|case| case.text()).collect();
        for mistake in mistakes {
            let witness = mistake.witness();
            assert!(witness.is_allowed() && mistake.shows_on(witness, &answer(witness)), "{id} {}", mistake.name());
            assert!(tried.contains(&witness.text()), "{id} {}", mistake.name());
        }
    }
}

/// `NEOBI_PROBLEM=2606` stresses every variant of that problem, and `--nocapture` lists those that are not named.
#[test]
fn variants_are_caught_shrunk_and_named() {
    let only = std::env::var("NEOBI_PROBLEM").ok().map(|id| catalog::find(&id).unwrap().info.id);
    let (mut stressed, mut told, mut wrong) = (0, 0, Vec::new());
    for (index, entry) in all().iter().enumerate().filter(|(_, entry)| only.is_none_or(|id| id == entry.info.id)) {
        let started = Instant::now();
        let stride = if only.is_some() { 1 } else { entry.mistakes().len().div_ceil(STRESSED) };
        for mistake in entry.mistakes().iter().skip(index % stride).step_by(stride) {
            let simulated = Simulated { entry, mistake: Some(mistake) };
            let outcome = simulated.stress(1).unwrap();
            let (naming, name) = (simulated.naming(&outcome), format!("{} {}", entry.info.id, mistake.name()));
            let Some(failure) = outcome.failure else {
                wrong.push(format!("{name} passes"));
                continue;
            };
            let case = failure.trial.case.as_ref().unwrap();
            if !case.is_allowed() || failure.shrinking == Shrinking::CutShort {
                wrong.push(format!("{name} is not shrunk to an allowed input: {case:?}"));
            }
            let report = format!("{name}: {naming:?} on {case:?}: {}", failure.diagnosis.unwrap_or_default());
            if naming != Naming::Named {
                eprintln!("{report}");
            }
            wrong.extend((naming == Naming::Misnamed).then_some(report));
            (stressed, told) = (stressed + 1, told + usize::from(naming != Naming::Unnamed));
        }
        eprintln!("{}: {} variants, {:.1?}", entry.info.id, entry.mistakes().len(), started.elapsed());
    }
    assert!(wrong.is_empty() && told * 10 >= stressed * 8, "{told} of {stressed} told\n{}", wrong.join("\n"));
}

mod unknown_mistakes {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

    use neobi_judge::Entry;
    use neobi_judge::run::{Cancel, Limits, Pending, Run, RunError, Runner};
    use neobi_judge::stress::{Stress, block_on};

    use super::*;

    /// Right, but for one input in so many, picked by its hash.
    struct SometimesWrong(&'static Entry, u64);

    impl Runner for SometimesWrong {
        fn run<'a>(&'a self, input: &'a str, limits: Limits, cancel: Cancel<'a>) -> Pending<'a, Result<Run, RunError>> {
            Box::pin(async move {
                if BuildHasherDefault::<DefaultHasher>::new().hash_one(input).is_multiple_of(self.1) {
                    return Ok(Run { output: "777".into(), ..Run::default() });
                }
                Simulated { entry: self.0, mistake: None }.run(input, limits, cancel).await
            })
        }
    }

    #[test]
    fn get_no_diagnosis_and_the_same_input_at_any_thread_count() {
        for (index, (entry, one_in)) in all().iter().zip([1, 4].into_iter().cycle()).enumerate() {
            let stress = |threads| {
                let (runner, limits) = (&SometimesWrong(entry, one_in), entry.info.limits);
                let stress =
                    Stress { runner, limits, seed: 1, cases: 120, threads, shrink_time: None, on_progress: &|_| {} };
                let outcome = block_on(stress.problem(entry)).unwrap();
                let failure = outcome.failure.unwrap();
                assert_eq!(failure.diagnosis, None, "{}", entry.info.id);
                (outcome.cases, failure.trial.input)
            };
            // Threads are shared out in the same way for every problem.
            let alone = stress(1);
            assert!(index % 7 != 1 || alone == stress(3), "{}", entry.info.id);
        }
    }
}

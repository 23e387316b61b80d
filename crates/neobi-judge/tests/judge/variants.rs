//! Stress tests of the wrong variants themselves.

use std::collections::HashSet;

use neobi_judge::catalog::ALL;
use neobi_judge::stress::{Shrinking, Simulated};

use crate::answer;

#[test]
fn every_problem_has_three_mistakes_with_different_advice() {
    for entry in ALL {
        let mistakes = entry.mistakes();
        let names: HashSet<_> = mistakes.iter().map(|mistake| mistake.name()).collect();
        let advice: HashSet<_> = mistakes.iter().map(|mistake| mistake.advice().to_string()).collect();
        assert!(names.len() == mistakes.len() && advice.len() >= 3, "{}", entry.info.id);
    }
}

#[test]
fn every_variant_is_caught_shrunk_and_named() {
    let mut failures = Vec::new();
    for entry in ALL {
        for mistake in &entry.mistakes() {
            let name = format!("{} {}", entry.info.id, mistake.name());
            let Some(failure) = Simulated { entry, mistake: Some(mistake) }.stress(1).unwrap().failure else {
                failures.push(format!("{name} passes"));
                continue;
            };
            let case = failure.trial.case.as_ref().unwrap();
            assert!(case.is_allowed() && failure.shrinking == Shrinking::Minimal, "{name}: {case:?}");
            let crashes = mistake.output(case).is_none();
            let fails_alike = |smaller: &neobi_judge::Case| {
                smaller.is_allowed()
                    && mistake.shows_on(smaller, &answer(smaller))
                    && mistake.output(smaller).is_none() == crashes
            };
            assert_eq!(case.smaller().find(fails_alike).map(|smaller| smaller.text()), None, "{name}: {case:?}");
            if failure.diagnosis.as_ref() != Some(mistake.advice()) {
                failures.push(format!("{name} on {case:?} is diagnosed as {:?}", failure.diagnosis));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

mod unknown_mistakes {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

    use neobi_judge::Entry;
    use neobi_judge::run::{Cancel, Limits, Run, RunError, Runner};
    use neobi_judge::stress::Stress;

    use super::*;

    /// Right, but for one input in so many, picked by its hash.
    struct SometimesWrong(&'static Entry, u64);

    impl Runner for SometimesWrong {
        fn run(&self, input: &str, limits: Limits, cancel: Cancel<'_>) -> Result<Run, RunError> {
            if BuildHasherDefault::<DefaultHasher>::new().hash_one(input).is_multiple_of(self.1) {
                return Ok(Run { output: "777777".into(), ..Run::default() });
            }
            Simulated { entry: self.0, mistake: None }.run(input, limits, cancel)
        }
    }

    #[test]
    fn get_no_diagnosis_and_the_same_input_at_any_thread_count() {
        for (entry, one_in) in ALL.iter().flat_map(|entry| [(entry, 1), (entry, 4)]) {
            let [alone, together] = [1, 3].map(|threads| {
                let (runner, limits) = (&SometimesWrong(entry, one_in), entry.info.limits);
                let stress =
                    Stress { runner, limits, seed: 1, cases: 120, threads, shrink_time: None, on_progress: &|_| {} };
                let outcome = stress.problem(entry).unwrap();
                let failure = outcome.failure.unwrap();
                assert_eq!(failure.diagnosis, None, "{}", entry.info.id);
                (outcome.cases, failure.trial.input)
            });
            assert_eq!(alone, together);
        }
    }
}

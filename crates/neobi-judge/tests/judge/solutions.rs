//! Each model solution against the problem's solver, with which it shares nothing.

use std::process::Command;

use neobi_judge::Case;
use neobi_judge::course::{Lesson, lessons};

use crate::{answer, has, output_of, small_cases};

const BATCH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/batch.py");

fn cases(Lesson { entry, facts, .. }: &Lesson) -> Vec<Case> {
    // Even a small input of these can take Python half a second.
    let is_slow = ["1525", "14502", "9019"].contains(&entry.info.id);
    let samples = facts.samples.iter().map(|sample| entry.read_pasted(&sample.input).unwrap().0);
    small_cases(entry, 7, if is_slow { 15 } else { 60 }).into_iter().chain(samples).collect()
}

#[test]
fn every_model_solution_agrees_with_the_solver() {
    if !has("python3") {
        return;
    }
    let (folder, cases) = (tempfile::tempdir().unwrap(), Vec::from_iter(lessons().iter().map(cases)));
    let programs = lessons().iter().zip(&cases);
    let programs = programs
        .map(|(lesson, cases)| (&lesson.facts.id, lesson.solution(), Vec::from_iter(cases.iter().map(Case::text))));
    std::fs::write(folder.path().join("all.json"), serde_json::to_string(&Vec::from_iter(programs)).unwrap()).unwrap();
    let outputs = output_of(Command::new("python3").args([BATCH, "all.json"]).current_dir(&folder));
    let outputs: Vec<Vec<String>> = serde_json::from_str(&outputs).unwrap();
    for (index, lesson) in lessons().iter().enumerate() {
        assert_eq!(outputs[index].len(), cases[index].len());
        for (case, model) in cases[index].iter().zip(&outputs[index]) {
            let ours = answer(case);
            // Both ways round, for the problems that have several right outputs.
            let faults = (case.fault(&ours, model), case.fault(model, &ours));
            assert_eq!(faults, (None, None), "{}: {case:?} gives {ours:?}, not {model:?}", lesson.facts.id);
        }
    }
}

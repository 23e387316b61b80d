//! Stress tests, with default settings, of every wrong variant and of right programs.

use std::time::Instant;

use bench_harness::{Table, neobi};
use neobi_judge::stress::Simulated;

use crate::problems;

const SEEDS: u64 = 20;
const TEXTBOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/neobi-judge/tests/programs/textbook.py");

pub fn wrong_variants() {
    let columns = ["Problem", "Variants", "Runs", "Caught", "Named", "Misnamed", "Latest case"];
    let mut table = Table::new(&format!("Wrong variants, {SEEDS} seeds each"), &columns);
    for entry in problems("wrong") {
        let mistakes = entry.mistakes();
        let [mut runs, mut caught, mut named, mut misnamed, mut latest] = [0; 5];
        for (mistake, seed) in mistakes.iter().flat_map(|mistake| (1..=SEEDS).map(move |seed| (mistake, seed))) {
            let outcome = Simulated { entry, mistake: Some(mistake) }.stress(seed).unwrap();
            let diagnosis = outcome.failure.as_ref().and_then(|failure| failure.diagnosis.as_ref());
            runs += 1;
            caught += usize::from(outcome.failure.is_some());
            named += usize::from(diagnosis == Some(mistake.advice()));
            misnamed += usize::from(diagnosis.is_some_and(|diagnosis| diagnosis != mistake.advice()));
            latest = latest.max(outcome.cases);
            if diagnosis != Some(mistake.advice()) {
                eprintln!(
                    "{} {}, seed {seed}: {diagnosis:?} after {} cases",
                    entry.info.id,
                    mistake.name(),
                    outcome.cases
                );
            }
        }
        table.row(entry.info.id, [mistakes.len(), runs, caught, named, misnamed, latest]);
    }
}

pub fn right_programs() {
    let mut table = Table::new("A right program in Python", &["Problem", "Time", "Report"]);
    for entry in problems("right") {
        let (id, started) = (entry.info.id, Instant::now());
        let run =
            neobi().args(["judge", "stress", id, "--lang", "en", "--no-save", "--", "python3", TEXTBOOK, id]).output();
        let report = String::from_utf8(run.unwrap().stdout).unwrap();
        table.row(id, [&format!("{:.1} s", started.elapsed().as_secs_f64()), report.lines().next().unwrap()]);
    }
}

//! The problems, their generators and their wrong variants.

mod answers;
mod course;
mod drivers;
mod generators;
mod reading;
mod record;
mod solutions;
mod tools;
mod variants;

use std::process::Command;

use neobi::Budget;
use neobi_judge::plan::Plan;
use neobi_judge::{Case, Entry};

use crate::tools::has;

fn answer(case: &Case) -> String {
    case.solve(&Budget::new().threads(1)).unwrap()
}

/// The corner cases and the small random inputs of a stress test.
fn small_cases(entry: &'static Entry, seed: u64, cases: usize) -> Vec<Case> {
    let plan = Plan::new(entry, seed, cases);
    (0..cases).map(|index| plan.case(index)).take_while(|(kind, _)| !kind.is_large()).map(|(_, case)| case).collect()
}

/// What a command prints. It must succeed with no warning.
fn output_of(command: &mut Command) -> String {
    let ran = command.output().unwrap();
    assert!(ran.status.success() && ran.stderr.is_empty(), "{}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout).unwrap()
}

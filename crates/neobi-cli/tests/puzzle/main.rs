//! `neobi puzzle`, run as a user would.

#[path = "../support/mod.rs"]
mod support;

mod answers;
mod budgets;
mod faults;

use serde_json::Value;
use support::{Run, Scratch};

/// Runs `neobi puzzle`. Arguments are split at spaces, after which `_` stands for one.
fn puzzle_in(scratch: &Scratch, arguments: &str) -> Run {
    let arguments: Vec<String> = format!("puzzle {arguments}").split(' ').map(|word| word.replace('_', " ")).collect();
    scratch.run_args(&arguments.iter().map(String::as_str).collect::<Vec<_>>())
}

/// As [`puzzle_in`], in a folder with the example files.
fn puzzle(arguments: &str) -> Run {
    let copy = |scratch: Scratch, name| scratch.with(name, std::fs::read(support::example(name)).unwrap());
    puzzle_in(
        &["coins.txt", "eight.txt", "fifteen.txt", "rings.toml"].into_iter().fold(Scratch::new(), copy),
        arguments,
    )
}

#[track_caller]
fn answer(arguments: &str) -> Value {
    puzzle(&format!("{arguments} --json")).exits(0).json()
}

//! Commands written against what release 0.2 added, and files that it stored. They must work unchanged in every later one.

#[path = "../support/mod.rs"]
mod support;

use serde_json::Value;
use support::Scratch;

/// A scratch folder that holds the inputs, and a copy of the stored `folder` under `name`.
fn with_stored(folder: &str, name: &str) -> Scratch {
    Scratch::new()
        .with_copy_of("tests/release_0_2/files", ".")
        .with_copy_of(&format!("tests/release_0_2/{folder}"), name)
}

/// Later releases may add keys.
fn still_holds(released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            released.iter().all(|(key, value)| now.get(key).is_some_and(|now| still_holds(value, now)))
        }
        (Value::Array(released), Value::Array(now)) => {
            released.len() == now.len() && released.iter().zip(now).all(|(released, now)| still_holds(released, now))
        }
        _ => released == now,
    }
}

#[test]
fn commands_puzzle_files_and_indexes_give_the_same_keys_and_statuses() {
    let scratch = with_stored("indexes", ".");
    for line in include_str!("answers.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let run = scratch.run(&format!("{} --json", case["run"].as_str().unwrap()));
        let answer = run.json();
        assert!(case["status"] == run.status && still_holds(&case["prints"], &answer), "{line}\n{run:#?}");
        assert!(answer["notes"].is_array(), "{line}\n{run:#?}");
    }
}

#[test]
fn every_command_and_flag_is_still_there() {
    let scratch = Scratch::new();
    for line in include_str!("flags.txt").lines() {
        let (command, flags) = line.strip_prefix("neobi").unwrap().split_once(':').unwrap();
        let help = scratch.run(&format!("{command} --help")).exits(0).stdout;
        let declared = help.lines().map(str::trim_start).filter(|line| line.starts_with('-'));
        let words: Vec<_> = declared.flat_map(|line| line.split([' ', ',']).take(3)).collect();
        assert!(flags.split_whitespace().all(|flag| words.contains(&flag)), "{line}\n{help}");
    }
}

#[test]
fn checkpoints_resume() {
    for (folder, puzzle, flags) in
        [("slide", "slide:3x3", ""), ("beads", "beads.toml", ""), ("cluster", "pancake:6", "--processes 2")]
    {
        let scratch = with_stored(&format!("checkpoints/{folder}"), "saved");
        let resumed = scratch.run(&format!("puzzle census {puzzle} --checkpoint saved {flags}")).exits(0);
        assert!(resumed.stderr.contains("resuming") && !resumed.stderr.contains("damaged"), "{resumed:?}");
        assert_eq!(resumed.stdout, scratch.run(&format!("puzzle census {puzzle}")).stdout);
    }
}

#[test]
fn the_learners_record_keeps_its_passes() {
    let listed = with_stored("record", "data").run("judge list --json").exits(0).json();
    let passed = listed["problems"].as_array().unwrap().iter().filter(|problem| problem["passed"] == true);
    let mut ids: Vec<_> = passed.map(|problem| problem["id"].as_str().unwrap()).collect();
    ids.sort_unstable();
    assert_eq!(ids, ["1697", "leetcode-994", "programmers-1844"]);
}

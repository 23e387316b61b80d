//! Commands written against release 0.1, and files that it stored. They must work unchanged in every later one.

#[path = "../support/mod.rs"]
mod support;

use serde_json::Value;
use support::Scratch;

const HERE: &str = "tests/release_0_1";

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
fn commands_give_the_same_keys_and_statuses() {
    let scratch = Scratch::new().with_copy_of(&format!("{HERE}/files"), ".");
    for line in include_str!("answers.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let run = scratch.run(&format!("{} --json", case["run"].as_str().unwrap()));
        assert!(case["status"] == run.status && still_holds(&case["prints"], &run.json()), "{line}\n{run:#?}");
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
        for flag in flags.split_whitespace() {
            assert!(words.contains(&flag), "neobi{command} has lost {flag}");
        }
    }
}

#[test]
fn checkpoints_of_version_1_resume() {
    for (folder, puzzle, flags) in [
        ("slide", "slide:3x3", ""),
        ("wide-slide", "slide:5x5 --max-depth 9", ""),
        ("cube", "cube2:quarter --max-depth 5", ""),
        ("pancakes", "pancake:30 --max-depth 3", ""),
        ("cluster", "one-way.toml", "--processes 2"),
    ] {
        let scratch = Scratch::new().with_copy_of(&format!("{HERE}/files"), ".");
        let scratch = scratch.with_copy_of(&format!("{HERE}/checkpoints/{folder}"), "saved");
        let resumed = scratch.run(&format!("puzzle census {puzzle} --checkpoint saved {flags}")).exits(0);
        assert!(resumed.stderr.contains("resuming") && !resumed.stderr.contains("damaged"), "{resumed:?}");
        assert_eq!(resumed.stdout, scratch.run(&format!("puzzle census {puzzle}")).stdout);
    }
}

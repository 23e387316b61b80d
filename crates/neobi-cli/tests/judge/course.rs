//! `show`, `start`, `list` and `next`, and the record of passes.

use std::fs;

use serde_json::json;

use crate::has;
use crate::support::Scratch;

/// Never edit this file: records of this version must always open.
const VERSION_1: &str = include_str!("records/version-1.json");
const RECORD: &str = "data/progress.json";

fn with_record(text: &str) -> Scratch {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("data")).unwrap();
    scratch.with(RECORD, text)
}

#[test]
fn show_keeps_the_hint_and_the_solution_back_until_asked() {
    let scratch = Scratch::new();
    let plain = scratch.run("judge show maze --json").exits(0).json();
    assert_eq!((&plain["level"], &plain["topics"]), (&json!(2), &json!(["grid", "distance"])));
    assert_eq!(plain["samples"][0], json!({"input": "3 4\n1110\n1011\n1101\n", "output": "6\n"}));
    assert!(plain["statement"].as_str().unwrap().contains("2 ≤ rows, cols ≤ 100\nTime 1 s, memory 192 MB"));
    assert!(plain["hint"].is_null() && plain["solution"].is_null());
    let text = |flags| scratch.run(&format!("judge show maze {flags}")).exits(0).stdout;
    let has = |text: String| ["## Hint", "import deque", "## 입력"].map(|part| text.contains(part));
    assert_eq!(has(text("")), [false; 3]);
    assert_eq!(has(text("--hint")), [true, false, false]);
    assert_eq!(has(text("--solution --lang ko")), [false, true, true]);
    assert!(!scratch.run("judge show game-map").exits(0).stdout.contains("memory"), "its judge states no limits");
    assert!(!scratch.path("data").exists());
}

#[test]
fn start_overwrites_nothing() {
    let scratch = Scratch::new();
    assert_eq!(scratch.run("judge start maze --language cpp --json").exits(0).json()["file"], "2178.cpp");
    assert!(scratch.read("2178.cpp").contains("cin >> rows >> cols;"));
    let scratch = scratch.with("2178.cpp", "my work");
    scratch.run("judge start maze --language cpp").refuses(&["2178.cpp already exists"]);
    assert_eq!(scratch.read("2178.cpp"), "my work");
}

#[test]
fn a_starter_fails_and_a_model_solution_passes_but_a_short_test_is_not_recorded() {
    if !has("python3") {
        return;
    }
    let scratch = Scratch::new().with("input", "[[1,1]]\n");
    scratch.run("judge start 1844 --lang ko").exits(0);
    let run = scratch.run("judge stress 1844 programmers-1844.py --input input --json");
    assert_eq!(run.exits(1).json()["verdict"], "wrong-answer");
    let model = scratch.run("judge show 1844 --solution --json").json()["solution"].clone();
    let scratch = scratch.with("model.py", model.as_str().unwrap());
    let run = scratch.run("judge stress 1844 model.py --cases 5").exits(0);
    assert!(run.stderr.contains("this pass is not recorded") && !scratch.path("data").exists(), "{run:?}");
}

#[test]
fn a_version_1_record_marks_the_list_and_moves_next_on() {
    let next = |scratch: &Scratch, word| scratch.run(&format!("judge next {word} --json")).exits(0).json();
    assert_eq!(next(&Scratch::new(), "")["problem"]["id"], "24444");
    for text in [VERSION_1.to_owned(), format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))] {
        let scratch = with_record(&text);
        let list = scratch.run("judge list").exits(0).stdout;
        let marked: Vec<_> = list.lines().filter_map(|line| line.strip_prefix("✓ ")?.split(' ').next()).collect();
        assert_eq!(marked, ["24444", "2178"]);
        let after_the_maze = next(&scratch, "");
        assert_eq!((&after_the_maze["problem"]["name"], &after_the_maze["passed"]), (&json!("game-map"), &json!(2)));
        assert_eq!(next(&scratch, "visit order")["problem"]["id"], "1260");
        assert!(next(&scratch, "2178")["problem"].is_null());
    }
    Scratch::new().run("judge next sudoku").exits(1);
}

#[test]
fn topics_are_found_in_any_language() {
    let found = |word| Scratch::new().run(&format!("judge list {word} --json")).exits(0).json()["problems"].clone();
    assert_eq!(found("many sources"), found("다중 시작점"));
    assert!(found("sources").as_array().unwrap().iter().any(|problem| problem["id"] == "7576"));
}

#[test]
fn a_full_test_that_passes_is_recorded() {
    // The product's own solver is the program. Behind `env`, it gets fewer cases.
    let (scratch, wrapper): (_, &[&str]) = (with_record(VERSION_1), if cfg!(unix) { &["env"] } else { &[] });
    let solver = [env!("CARGO_BIN_EXE_neobi"), "judge", "solve", "2644"];
    scratch.run_args(&[&["judge", "stress", "2644", "--"], wrapper, &solver].concat()).exits(0);
    assert_eq!(scratch.run("judge next --json").exits(0).json()["passed"], 3);
}

#[test]
fn a_record_that_cannot_be_read_is_reported() {
    assert!(with_record(&VERSION_1[..60]).run("judge next").exits(0).stderr.contains("damaged at line 6"));
}

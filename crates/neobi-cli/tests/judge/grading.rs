//! `grade`, and folders of tests.

use std::fs;

use serde_json::{Value, json};

use crate::has;
use crate::support::Scratch;

const MAZE: &str = include_str!("../../../neobi-judge/tests/programs/maze.py");

fn with_files(files: &[(&str, &[u8])]) -> Scratch {
    files.iter().fold(Scratch::new(), |scratch, (name, content)| {
        fs::create_dir_all(scratch.path(name).parent().unwrap()).unwrap();
        scratch.with(name, content)
    })
}

fn column(found: &Value, key: &str) -> Value {
    found["results"].as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn every_program_gets_a_row_that_is_safe_in_a_spreadsheet() {
    if !has("python3") {
        return;
    }
    let off_by_one = MAZE.replace("(0, 0, 1)", "(0, 0, 0)");
    let scratch = with_files(&[
        ("class/10 \u{1100}\u{1175}\u{11b7}.py", MAZE.as_bytes()),
        ("class/9 이/a.py", off_by_one.as_bytes()),
        ("class/maze.txt", b""),
        ("class/__MACOSX/._a.py", b"\0"),
        ("=1+1.py", b"\nprint("),
        ("notes.pdf", b""),
    ]);
    let run = scratch.run("judge grade 2178 class =1+1.py notes.pdf ./=1+1.py --cases 5 --json -o marks.csv").exits(1);
    let found = run.json();
    assert_eq!(column(&found, "verdict"), json!(["wrong-answer", "passed", "compile-error", "not-run"]), "{found:#}");
    assert!(found["results"][0]["diagnosis"].is_string() && found["results"][2]["line"] == 2, "{found:#}");
    assert!(run.stderr.contains("maze.txt"), "{run:?}");
    let table = scratch.read("marks.csv");
    assert!(table.starts_with("\u{feff}source,verdict,") && table.contains("\n'=1+1.py,compile-error"), "{table}");
    assert!(table.contains("10 김.py,passed"), "{table}");
    assert!(!scratch.path("counterexample-2178.txt").exists());

    scratch.run("judge grade 2178").refuses(&["source files or folders"]);
    scratch.run("judge grade 2178 missing").refuses(&["missing"]);
}

#[test]
fn tests_are_paired_and_read_as_people_save_them() {
    if !has("python3") {
        return;
    }
    let scratch = with_files(&[
        ("t/input10.txt", b"\xef\xbb\xbf5 5"),
        ("t/output10.txt", b"\xff\xfe1\x000\x00\r\x00\n\x00"),
        ("t/input2.txt", b"1 3\r\n"),
        ("t/output2.txt", b"4 \r\n\r\n"),
        ("t/input1.txt", b"2 2\n"),
        ("t/output1.txt", b"4\n"),
        ("t/README.md", b"sums"),
        ("sum.py", b"import sys\nfrom helper import total\nprint(total(sys.stdin.readline()[:-1].split(' ')))"),
        ("helper.py", b"total = lambda words: sum(map(int, words))"),
        ("collections.py", b"raise SystemExit(1)"),
        ("product.py", b"import collections\na, b = map(int, input().split())\nprint(a * b)"),
    ]);
    assert_eq!(scratch.run("judge stress --tests t sum.py --json").exits(0).json()["cases"], 3);
    assert!(!scratch.path("__pycache__").exists());
    let found = scratch.run("judge stress product.py --tests t --json").exits(1).json();
    assert!(found["input"] == "1 3\n" && found["saved"].as_str().unwrap().ends_with("input2.txt"), "{found:#}");
    scratch.run(found["replay"].as_str().unwrap().strip_prefix("neobi ").unwrap()).exits(1);
    let found = scratch.run("judge grade --tests t sum.py product.py --json").exits(1).json();
    assert_eq!((column(&found, "passed"), column(&found, "cases")), (json!([3, 1]), json!([3, 3])));

    let scratch = scratch.with("t/answer2.txt", "5");
    scratch.run("judge stress --tests t sum.py").refuses(&["answer2.txt", "output2.txt", "differ"]);
    scratch
        .with("t/answer2.txt", "4")
        .with("t/7.in", "1 1")
        .run("judge stress --tests t sum.py")
        .refuses(&["7.in", "no right output"]);
}

#[test]
fn with_a_problem_any_right_output_passes_a_test() {
    let scratch = with_files(&[("t/1.in", b"5 17\n"), ("t/1.out", b"4\n5 10 9 18 17\n")]);
    let status = |problem: &[&str], output| {
        scratch.run_args(&[&["judge", "stress"], problem, &["--tests", "t", "--", "printf", output]].concat()).status
    };
    if cfg!(unix) {
        let (other, on_one_line) = ("4\\n5 4 8 16 17\\n", "4 5 4 8 16 17\\n");
        assert_eq!([status(&["13913"], other), status(&[], other), status(&["13913"], on_one_line)], [0, 1, 1]);
    }
}

#[test]
fn a_suite_passes_a_right_program_and_catches_a_wrong_one() {
    if !has("python3") {
        return;
    }
    let scratch = Scratch::new().with("right.py", MAZE).with("wrong.py", MAZE.replace("popleft()", "pop()"));
    let written = scratch.run("judge gen 2178 --suite -o t --json").exits(0).json()["files"].as_array().unwrap().len();
    let found = scratch.run("judge grade --tests t right.py wrong.py --json").exits(1).json();
    assert_eq!(column(&found, "verdict"), json!(["passed", "wrong-answer"]));
    assert_eq!(found["results"][0]["passed"], written / 2);
    scratch.run("judge gen 2178 --suite").refuses(&["--output"]);
}

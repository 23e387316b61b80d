//! What all commands share: help, output files, budgets, pipes and signals.

#[path = "../support/mod.rs"]
mod support;

mod files;
mod help;
mod korean;
#[cfg(target_os = "linux")]
mod memory;

use std::io::Read;
use std::process::Stdio;

use serde_json::json;
use support::Scratch;

const ENDLESS: &str = "puzzle census slide:4x4";

fn with_edges() -> Scratch {
    Scratch::new().with("edges.txt", "0 1\n1 2\n3 4\n")
}

#[test]
fn no_path_is_status_1_and_still_json() {
    let run = with_edges().run("graph path edges.txt --from 0 --to 4 --json").exits(1);
    assert_eq!(run.json().get("distance"), Some(&json!(null)));
}

#[test]
fn each_budget_is_status_3_with_its_name_and_the_finished_layers() {
    for (flag, value) in [("max-states", "1000"), ("time-limit", "2"), ("memory-limit", "32M")] {
        let answer = Scratch::new().run(&format!("{ENDLESS} --{flag} {value} --json")).exits(3).json();
        assert_eq!(answer["stopped"], flag);
        assert_eq!(answer["layers"].as_array().unwrap()[..4], [1, 2, 4, 10], "{flag}");
        assert!(answer.get("distance").is_none());
    }
}

#[test]
fn a_failed_run_leaves_an_existing_file_and_no_other() {
    let scratch = with_edges().with("out.csv", "precious");
    scratch.run("graph distances edges.txt --from 9 -o out.csv").refuses(&["9"]);
    scratch.run("graph distances edges.txt --from 0 --max-states 1 -o out.csv").exits(3);
    assert_eq!(scratch.read("out.csv"), "precious");
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 2);
    scratch.run("graph distances edges.txt --from 0 -o out.csv").exits(0);
    assert_eq!(scratch.read("out.csv"), "vertex,distance\n0,0\n1,1\n2,2\n3,\n4,\n");
}

#[test]
fn the_input_is_never_overwritten() {
    let scratch = Scratch::new().with("edges.csv", "source,target\na,b\n");
    scratch.run("graph components edges.csv -o ./edges.csv").refuses(&["it is the input"]);
    assert_eq!(scratch.read("edges.csv"), "source,target\na,b\n");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let scratch = Scratch::new().with("open.txt", format!("{}\n", "1".repeat(500)).repeat(500));
    let mut command = scratch.command(&["grid", "distances", "open.txt", "--from", "0,0", "--json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b"note: the open cells hold 1\n"[..]));
}

#[cfg(unix)]
#[test]
fn an_interrupt_is_status_130() {
    use std::io::{BufRead, BufReader};

    let arguments: Vec<_> = ENDLESS.split(' ').chain(["--verbose", "--time-limit", "60"]).collect();
    let scratch = Scratch::new();
    let mut child = scratch.command(&arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut notes = BufReader::new(child.stderr.take().unwrap());
    // The first note shows that the handler is in place.
    notes.read_line(&mut String::new()).unwrap();
    // SAFETY: it only sends a signal, to our own child.
    assert_eq!(unsafe { libc::kill(child.id() as i32, libc::SIGINT) }, 0);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(130), &b""[..]));
}

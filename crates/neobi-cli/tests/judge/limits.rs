//! Programs that misbehave.

use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::has;
use crate::support::Scratch;

fn stress(scratch: &Scratch, flags: &str, script: &str) -> Value {
    let arguments: Vec<_> =
        "judge stress 1697 --json --shrink-time 0".split(' ').chain(flags.split_whitespace()).collect();
    scratch.run_args(&[&arguments[..], &["--", "sh", "-c", script]].concat()).exits(1).json()
}

fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..500).any(|_| holds() || (std::thread::sleep(Duration::from_millis(20)), false).1)
}

/// Whether the processes whose ids a script wrote down have ended. One may stay a zombie where nothing reaps orphans.
fn all_ended(scratch: &Scratch) -> bool {
    let has_ended = |id| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
        matches!(state.trim_ascii().first(), None | Some(b'Z'))
    };
    let ids = scratch.read("ids");
    !ids.is_empty() && eventually(|| ids.lines().all(has_ended))
}

#[test]
fn each_way_of_failing_has_its_verdict() {
    let ways = [
        ("", "exit 3", "crash"),
        ("", "kill -SEGV $$", "crash"),
        ("", "yes $(printf %09999d 0)", "output-limit"),
        ("", "printf '\\377\\033[2J'", "wrong-answer"),
        ("", "head -c 3000000 /dev/zero >&2; echo 9", "wrong-answer"),
        ("--case-time 0.1", "while :; do :; done", "time-limit"),
        ("--case-time 0.1", "while :; do echo flood >&2; done", "time-limit"),
        ("--case-time 0.2", "exec >&- 2>&-; sleep 60", "time-limit"),
    ];
    for (flags, script, verdict) in ways {
        let found = stress(&Scratch::new(), flags, script);
        assert!(found["verdict"] == verdict && found["cases"] == 1, "{script}: {}", found["verdict"]);
        let never_ends = found["diagnosis"].as_str().map(|diagnosis| diagnosis.contains("never ends"));
        assert_eq!(never_ends, (verdict.ends_with("limit") && !script.contains("sleep")).then_some(true), "{script}");
    }
}

#[test]
fn memory_is_what_is_resident() {
    if has("python3") {
        let reserving =
            stress(&Scratch::new(), "--case-memory 64M", "python3 -c 'import mmap; m = mmap.mmap(-1, 1 << 30)'");
        assert_eq!(reserving["verdict"], "wrong-answer");
        let filling = stress(&Scratch::new(), "--case-memory 64M", "python3 -c 'a = b\"x\" * (200 << 20)'");
        assert_eq!(filling["verdict"], "memory-limit");
    }
}

#[test]
fn a_limit_that_the_judge_does_not_state_fails_no_large_input() {
    if !has("python3") {
        return;
    }
    let source = "def solution(n, edges):
    if n > 10_000: held = b'x' * (600 << 20)
    near = [[] for _ in range(n + 1)]
    for a, b in edges: near[a].append(b), near[b].append(a)
    seen, layer = {1}, {1}
    while following := {b for a in layer for b in near[a]} - seen:
        seen |= (layer := following)
    return len(layer)";
    let scratch = Scratch::new().with("a.py", source);
    assert_eq!(scratch.run("judge stress 49189 a.py --cases 5 --json").exits(0).json()["uncounted"], 0);
    let scratch = scratch.with("a.py", source.replace("600 << 20", "1 << 60"));
    assert_eq!(scratch.run("judge stress 49189 a.py --cases 5 --json").exits(0).json()["uncounted"], 1);
    scratch.run("judge stress 49189 a.py --cases 5 --case-memory 1G").exits(1);
}

#[test]
fn a_time_out_counts_only_if_it_happens_again() {
    let found = stress(&Scratch::new(), "--case-time 0.2 --threads 1", "if mkdir once; then sleep 60; fi; echo 1");
    assert!(found["verdict"] == "wrong-answer" && found["cases"] == 2, "{found:#}");
}

#[test]
fn a_programs_output_cannot_drive_the_terminal() {
    let run =
        Scratch::new().run_args(&["judge", "stress", "1697", "--", "sh", "-c", "printf '\\033[2J' | tee /dev/stderr"]);
    assert!(run.stdout.contains("\\u{1b}[2J") && !run.stdout.contains('\u{1b}'), "{run:?}");
}

#[test]
fn the_whole_group_ends_at_a_limit_or_with_its_leader() {
    if !has("ps") {
        return;
    }
    for script in ["sleep 60 & echo $! >> ids; wait", "sleep 60 & echo $! >> ids"] {
        let scratch = Scratch::new();
        stress(&scratch, "--case-time 0.2 --threads 1", script);
        assert!(all_ended(&scratch), "{script}");
    }
}

#[test]
fn an_interrupt_ends_the_whole_group() {
    if !has("ps") {
        return;
    }
    let scratch = Scratch::new().with("ids", "");
    let arguments = ["judge", "stress", "1697", "--threads", "1", "--", "sh", "-c", "sleep 60 & echo $! >> ids; wait"];
    let mut neobi = scratch.command(&arguments).stdout(Stdio::null()).spawn().unwrap();
    assert!(eventually(|| !scratch.read("ids").is_empty()));
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", neobi.id())]).status().unwrap().success());
    assert_eq!(neobi.wait().unwrap().code(), Some(130));
    assert!(all_ended(&scratch));
}

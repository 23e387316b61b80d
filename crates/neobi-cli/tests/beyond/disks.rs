use std::fs;

use serde_json::json;

use crate::running::{Running, wait_for_depth};
use crate::support::Scratch;
use crate::{FIFTEEN, ONE_WAY};

#[test]
fn every_kind_of_puzzle_gives_the_same_table_on_disk() {
    let scratch = Scratch::new().with("one-way.toml", ONE_WAY);
    for (index, puzzle) in
        ["slide:2x4", "slide:5x5 --max-depth 9", "cube2 --max-depth 5", "one-way.toml"].iter().enumerate()
    {
        let expected = scratch.run(&format!("puzzle census {puzzle}")).exits(0).stdout;
        for flags in [format!("--checkpoint new/{index}"), "--spill runs --memory-limit 20M".to_owned()] {
            assert_eq!(scratch.run(&format!("puzzle census {puzzle} {flags}")).exits(0).stdout, expected);
        }
    }
    assert_eq!(fs::read_dir(scratch.path("runs")).unwrap().count(), 0);
}

#[test]
fn a_search_that_is_killed_again_and_again_ends_with_the_exact_table() {
    let (scratch, mut rng) = (Scratch::new(), fastrand::Rng::with_seed(9));
    let command = "puzzle census slide:4x4 --checkpoint saved --spill saved --json";
    for depth in [1, 4, 8, 12, 14, 15, 16] {
        let mut search = Running::start(&scratch, command);
        wait_for_depth(&scratch, depth);
        std::thread::sleep(std::time::Duration::from_micros(rng.u64(..5000)));
        search.kill();
    }
    let resumed = scratch.run(&format!("{command} --max-depth 18")).exits(0);
    assert!(resumed.stderr.contains("resuming") && !resumed.stderr.contains("damaged"), "{resumed:?}");
    assert_eq!(resumed.json()["layers"], json!(FIFTEEN));
}

#[test]
fn a_checkpoint_in_use_or_of_another_puzzle_is_refused() {
    let scratch = Scratch::new().with("file", "");
    let mut holder = Running::start(&scratch, "puzzle census slide:4x4 --checkpoint saved --threads 1");
    wait_for_depth(&scratch, 1);
    scratch.run("puzzle census slide:4x4 --checkpoint saved --max-depth 3").refuses(&["saved", "in use"]);
    holder.kill();
    scratch.run("puzzle census slide:2x8 --checkpoint saved").refuses(&["saved", "another puzzle (slide:4x4)"]);
    scratch.run("puzzle census slide:4x4 --checkpoint saved --processes 2").refuses(&["made by 1 process, not 2"]);
    scratch.run("puzzle census slide:2x2 --checkpoint file").refuses(&["cannot use \"file\"", "name a folder"]);
    scratch.run("puzzle census slide:2x2 --spill file").refuses(&["name a folder"]);
    scratch.run("puzzle census slide:2x2 --spill file/runs").refuses(&["cannot use \"file/runs\""]);
}

#[test]
#[cfg(unix)]
fn a_disk_that_takes_no_more_is_a_clear_error_and_spares_the_checkpoint() {
    let scratch = Scratch::new();
    let command = "puzzle census slide:4x4 --max-depth 16 --checkpoint saved --json";
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 100; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_neobi")]);
    crate::support::Run::of(limited.args(command.split(' ')).current_dir(scratch.path("")))
        .refuses(&["cannot use", ".states.tmp"]);
    assert!(
        fs::read_dir(scratch.path("saved")).unwrap().all(|file| file.unwrap().path().extension().unwrap() != "tmp")
    );

    let resumed = scratch.run(command).exits(0);
    assert!(resumed.stderr.contains("resuming from the checkpoint at depth 1"), "{resumed:?}");
    assert_eq!(resumed.json()["layers"][16], 119_000);
}

#[test]
fn a_spent_budget_keeps_the_finished_layers() {
    let scratch = Scratch::new();
    for flags in ["--checkpoint saved", "--spill runs", "--processes 3"] {
        let stopped = scratch.run(&format!("puzzle census slide:4x4 --max-states 30 --json {flags}")).exits(3);
        assert_eq!(stopped.json(), json!({"stopped": "max-states", "layers": [1, 2, 4, 10, 24], "notes": []}));
        let stopped = scratch.run(&format!("puzzle census slide:4x4 --time-limit 0.3 --json {flags}")).exits(3);
        assert_eq!(stopped.json()["stopped"], "time-limit");
    }
    let stopped = scratch.run("puzzle census slide:4x4 --memory-limit 20M --processes 2 --json").exits(3);
    assert!(stopped.json()["stopped"] == "memory-limit" && stopped.stderr.contains("--spill"), "{stopped:?}");
}

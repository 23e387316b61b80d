//! The flags that add rules to a grid.

use serde_json::json;

use super::support::{Scratch, example};
use super::{answer, grid};

#[test]
fn each_rule_changes_the_distance() {
    for (flags, rows, distance) in [
        ("--breaks 1", "S#E/.#./...", json!(2)),
        ("--breaks 0", "S#E/.#./...", json!(6)),
        ("--breaks 99999999999", "S###E/#####", json!(4)),
        ("--keys", "a.SAE/#####", json!(6)),
        ("--visit *", "*.S.E/#####", json!(6)),
        ("--turn-cost 10", "S../..E", json!(13)),
        ("--turn-cost 0.5 --facing left", "S../..E", json!(4.0)),
        ("--slide", "S.../...E", json!(2)),
        ("--max-climb 1 --from 0,0 --to 0,2", "0,5,2/1,1,1", json!(4)),
        ("--max-climb 1", "S,-3,E/#,#,#", json!(2)),
        ("--portal @ --portal %", "S@#@%#%E/########", json!(5)),
        ("--hazard F --breaks 1", "S#E#F/.....", json!(2)),
        ("--turn-cost 10 --spacing 3,0.5", "S../..E", json!(14.0)),
        ("--portal 7 --by-value --from 0,0 --to 1,2", "7,1,1/1,1,7", json!(1)),
        ("--visit * --radius 1", "*.S.E/...../..#..", json!(6)),
        ("--keys --weighted --wall #", "a,7,S,A,E/#,#,#,#,#", json!(18)),
    ] {
        assert_eq!(answer(&format!("path {flags}"), rows)["distance"], distance, "{flags}");
    }
    grid("path --hazard F", "S..E/#F##").exits(1);
}

#[test]
fn the_answer_says_what_happened() {
    let found = answer("path --keys --breaks 1 --portal @ --turn-cost 1", "aSA#@###@E/##########");
    let events = json!([
        { "step": 1, "cell": [0, 0], "event": "key", "key": "a" },
        { "step": 1, "cell": [0, 0], "event": "turn", "turns": 2 },
        { "step": 3, "cell": [0, 2], "event": "door", "key": "a" },
        { "step": 4, "cell": [0, 3], "event": "break" },
        { "step": 6, "cell": [0, 8], "event": "portal" },
    ]);
    assert_eq!((&found["events"], &found["distance"], &found["metric"]), (&events, &json!(9), &json!("cost")));
    assert_eq!(answer("path", "S.E/...").get("events"), None);
}

#[test]
fn marks_of_the_ends_are_no_keys_or_doors() {
    // E is the goal though there is a key e, and the start needs no key s.
    assert_eq!(answer("path --keys", "se.S.E/######")["distance"], 2);
    assert_eq!(answer("path --keys --from-mark A --to-mark b", "b.A.B/#####")["distance"], 2);
    // With a start mark of its own and no goal, a file's E is a door like any other.
    assert_eq!(answer("path --keys --from-mark @ --visit a-z", "e..@Ea/######")["distance"], 8);
    assert_eq!(answer("path --keys --wall x", "SxE/..a")["distance"], 4);
    // S and F alone would be taken for the two ends.
    let run = grid("path --hazard F --json", "S...#F/....#./......").exits(1);
    assert!(run.json()["notes"].to_string().contains("to the bottom right"), "{run:?}");
    grid("path --keys --visit a", "@.aA/..#.").refuses(&["--from-mark '@'"]);
}

#[test]
fn a_tour_needs_no_goal() {
    assert_eq!(answer("path --visit *", "*.S...*/#######")["path"][8], json!([0, 6]));
    assert_eq!(answer("path --visit G", "..G.G/#####")["distance"], 4);
}

#[test]
fn the_other_questions_follow_the_rules() {
    let rows = "S#.#./#####";
    assert_eq!(answer("distances --breaks 1", rows)["distances"][0], json!([0, 1, 2, null, null]));
    let spread = answer("spread --breaks 1", rows);
    assert_eq!(
        [&spread["layers"], &spread["reached"], &spread["unreached"]],
        [&json!([1, 2, 1]), &json!(4), &json!(1)]
    );
    assert_eq!(answer("farthest --keys", "a.SA./#####")["farthest"], json!([[0, 4]]));
    assert_eq!(answer("distances --visit *", "S.*/###")["distances"][0], json!([4, 3, 2]));
    let all = answer("path --breaks 1 --count --all", "S#/#E");
    assert_eq!((&all["path_count"], all["paths"].as_array().unwrap().len()), (&json!("2"), 2));

    let scratch = Scratch::new().with("maze.txt", "a.A.\n####\n").with("pairs.txt", "0,1 0,3\n0,3 0,0\n");
    let pairs = &scratch.run("grid path maze.txt --keys --pairs pairs.txt --json").exits(0).json()["pairs"];
    assert_eq!(
        [&pairs[0]["distance"], &pairs[0]["events"][0]["key"], &pairs[1]["path"]],
        [&json!(4), &json!("a"), &json!(null)]
    );
}

#[test]
fn a_combination_without_a_meaning_is_refused_by_name() {
    for (flags, parts) in [
        ("path --slide --breaks 1", ["--slide", "--breaks"]),
        ("path --slide --weighted", ["--slide", "--weighted"]),
        ("path --slide --moves knight", ["--slide", "--moves"]),
        ("path --turn-cost 1 --moves 8", ["--turn-cost", "--moves"]),
        ("path --facing up", ["add --turn-cost", "--facing"]),
        ("path --max-climb 1 --weighted", ["--max-climb", "--weighted"]),
        ("path --slide --spacing 1,2", ["--slide", "--spacing"]),
        ("path --portal 2 --spacing 1,2", ["--portal", "--spacing"]),
        ("path --breaks 1 --by-value", ["--breaks", "--by-value"]),
        ("path --breaks 1 --radius 1", ["--breaks", "--radius"]),
        ("path --max-climb 1 --by-value", ["--max-climb", "--by-value"]),
        ("path --breaks 1 --smooth", ["--smooth", "rules"]),
        ("path --turn-cost -1", ["--turn-cost", "0 or more"]),
        ("path --max-climb nan", ["--max-climb", "0 or more"]),
        ("path --breaks -1", ["--breaks", "whole"]),
        ("distances --from 0,0 --breaks 1 --nearest", ["--nearest", "--breaks"]),
    ] {
        grid(flags, "1,2,3/4,5,6").refuses(&parts);
    }
    grid("path --max-climb 1", "S.E/...").refuses(&["--max-climb", "no cell holds a number"]);
}

#[test]
fn a_rule_whose_mark_no_cell_holds_is_refused() {
    for rule in ["hazard", "visit", "portal"] {
        grid(&format!("path --{rule} F"), "S.#/..E").refuses(&["no cell holds 'F'", "leave out"]);
    }
    grid("path --wall # --hazard f", "S.F/..E").refuses(&["no cell holds 'f'", "same case"]);
    grid("path --keys", "S.#/..E").refuses(&["no cell holds a key or a door", "leave out"]);
}

#[test]
fn too_many_states_are_a_spent_budget() {
    let rows = format!("S{}", "*.*.*.*.*/.*.*.*.*.*/.".repeat(4)) + ".........";
    assert_eq!(grid("path --visit * --max-states 50 --json", &rows).exits(3).json()["stopped"], "max-states");
    let run = grid("path --visit * --json", &format!("S{}", "*".repeat(129))).exits(3);
    assert!(run.json()["notes"].to_string().contains("128"), "{run:?}");
}

#[test]
fn every_rule_is_drawn() {
    let scratch = Scratch::new();
    for (file, flags, word) in [
        ("break.txt", "--breaks 1", "broken wall"),
        ("keys.txt", "--keys", "door"),
        ("clean.txt", "--visit *", "stop"),
        ("turns.txt", "--turn-cost 2", "turn"),
        ("ice.txt", "--slide", "where a slide stops"),
        ("hill.txt", "--max-climb 1 --from 4,0 --to 2,4", "height 0 to 9"),
        ("portals.txt", "--portal @ --portal %", "portal"),
        ("fire.txt", "--hazard F", "hazard"),
    ] {
        scratch.run(&format!("grid path {} {flags} --draw path.svg", example(file))).exits(0);
        assert!(scratch.read("path.svg").contains(&format!(">{word}<")), "{file}");
        let flags = flags.replace("--to 2,4", "");
        scratch.run(&format!("grid distances {} {flags} --draw field.svg", example(file))).exits(0);
        assert!(scratch.read("field.svg").contains("least distance"), "{file}");
    }
}

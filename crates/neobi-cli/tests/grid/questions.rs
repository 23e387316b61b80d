//! Each question's text and JSON.

use serde_json::json;

use crate::support::{Scratch, example};
use crate::{answer, grid};

#[test]
fn the_example_maze_is_solved_and_drawn() {
    let run = Scratch::new().run_args(&["grid", "path", &example("maze.txt")]).exits(0);
    assert!(
        run.stdout
            .starts_with("Shortest path: 8 moves, 9 cells.\nS # . . .\n* # . # .\n* * * * *\n# # # # *\n. . . . E\n")
    );
    assert!(run.stderr.contains("from the top left (0,0) to the bottom right (4,4)"));
}

#[test]
fn info_gives_the_shape() {
    assert_eq!(
        answer("info", "1,0,1/1,1,1"),
        json!({"shape": [2, 3], "open": 5, "format": "csv", "notes": ["the open cells hold 1"]})
    );
    assert_eq!(answer("info", "[[[1,0,1],[1,1,1]]]")["shape"], json!([1, 2, 3]));
}

#[test]
fn no_path_is_exit_status_one() {
    assert_eq!(grid("path --json", ".#/#.").exits(1).json()["distance"], json!(null));
    assert_eq!(grid("path --max-depth 2", "....").exits(1).stdout, "There is no path within distance 2.\n");
}

#[test]
fn a_long_path_is_shortened_in_text_only() {
    let corridor = ".".repeat(500);
    assert!(grid("path", &corridor).stdout.contains("0,4 -> ... -> 0,495"));
    assert_eq!(answer("path", &corridor)["path"].as_array().unwrap().len(), 500);
}

#[test]
fn moves_and_costs_change_the_distance() {
    let distance = |flags: &str, rows| answer(&format!("path {flags}"), rows)["distance"].clone();
    let bend = "..#/#../##.";
    for (flags, expected) in [("", 4), ("--moves 8", 2), ("--moves 8 --corners never", 4), ("--moves 8 --wrap", 1)] {
        assert_eq!(distance(flags, bend), expected, "{flags}");
    }
    assert_eq!(distance("--moves 8 --corners one", bend), 2);
    grid("path --moves 8 --corners one", ".#/#.").exits(1);
    assert_eq!(distance("--moves knight", ".../..."), 1);
    assert_eq!(distance("--moves hex --from 0,1 --to 1,0", "../.."), 1);
    assert_eq!(distance("--moves octile", "../.."), 2_f64.sqrt());
    assert_eq!(distance("--weighted", "93/14"), 5);
    assert_eq!(distance("--weighted --free 0", "1 0 2.5"), 2.5);
    for (moves, expected) in [("6", 3), ("18", 2), ("26", 1)] {
        assert_eq!(distance(&format!("--moves {moves}"), "[[[1,1],[1,1]],[[1,1],[1,1]]]"), expected);
    }
    grid("path --moves 26", "..").refuses(&["2-D", "octile"]);
    grid("path --moves 8", "[[[1]]]").refuses(&["3-D", "26"]);
}

#[test]
fn shortest_paths_are_counted_and_listed() {
    let paths = answer("path --count --all", ".../...");
    assert_eq!((&paths["path_count"], paths["paths"].as_array().unwrap().len()), (&json!("3"), 3));
}

#[test]
fn order_farthest_and_spread_name_cells_as_arrays() {
    assert_eq!(
        answer("order --from 1,1", "#../.../#.#")["order"],
        json!([[1, 1], [0, 1], [2, 1], [1, 0], [1, 2], [0, 2]])
    );
    assert_eq!(answer("farthest --from 0,0,0", "[[[1,1]],[[0,1]]]")["farthest"], json!([[1, 0, 1]]));
    assert_eq!(answer("spread --from-mark 2 --steps 1", "21112/10001")["layers"], json!([2, 4]));
}

#[test]
fn distances_are_rows_with_the_nearest_source() {
    assert_eq!(grid("distances --from 0,0", "..#./...#").stdout, "5 cells reached, of 6 open.\n0 1 # -\n1 2 3 #\n");
    assert!(grid("distances --from 0,0 --spacing 1,0.002", "...").stdout.ends_with("0.00000 0.00200 0.00400\n"));
    let nearest = answer("distances --from 0,4 --from 0,0 --nearest", ".....#");
    assert_eq!(nearest["distances"], json!([[0, 1, 2, 1, 0, null]]));
    assert_eq!(nearest["nearest"], json!([[1, 1, 0, 0, 0, null]]));
    assert_eq!(answer("distances --from 0,0,0", "[[[1,1]],[[0,1]]]")["distances"], json!([[[0, 1]], [[null, 2]]]));
}

#[test]
fn islands_come_largest_first_with_their_boxes() {
    let islands = answer("islands", "1001/0011");
    assert_eq!((&islands["count"], &islands["sizes"]), (&json!(2), &json!([3, 1])));
    assert_eq!(islands["boxes"][0], json!({"label": 2, "size": 3, "min": [0, 2], "max": [1, 3]}));
    assert_eq!(answer("components --wrap", "1001/0011")["count"], 1);
    assert_eq!(grid("islands", "00").exits(0).stdout, "0 islands.\n");
}

#[test]
fn melting_counts_hours() {
    let block = "###/###/###";
    assert_eq!(
        answer("melt", block),
        json!({"hours": 2, "last": 1, "layers": [8, 1], "remaining": 0, "notes": ["the solid cells hold '#'"]})
    );
    assert_eq!(answer("melt --solid C", "C#C")["layers"], json!([2]));
    assert_eq!(grid("melt --sides 3 --json", block).exits(1).json()["remaining"], 9);
    grid("melt --sides 0", block).refuses(&["--sides"]);
}

#[test]
fn scenarios_are_held_to_their_lengths() {
    let query = |length| format!("0\ta.map\t3\t2\t0\t0\t2\t1\t{length}\n");
    let scratch = Scratch::new()
        .with("a.map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n")
        .with("a.scen", format!("version 1\n{}{}", query("2.41").repeat(70), query("2.43")));
    let result = scratch.run("grid scenarios a.map a.scen --threads 3 --json").exits(1).json();
    assert_eq!((&result["queries"], &result["matched"]), (&json!(71), &json!(70)));
    assert_eq!(result["mismatches"][0]["line"], 72);
    let stopped = scratch.run("grid scenarios a.map a.scen --max-states 1 --json").exits(3).json();
    assert_eq!(
        stopped,
        json!({"stopped": "max-states", "layers": [], "notes": []}),
        "one query's bound says nothing of the others"
    );
    scratch.run("grid scenarios - -").refuses(&["standard input"]);
}

#[test]
fn budgets_stop_every_question() {
    let open = ["........"; 8].join("/");
    for question in ["order", "distances", "path", "farthest", "spread"].map(|name| format!("{name} --from 0,0")) {
        assert_eq!(grid(&format!("{question} --max-states 5 --json"), &open).exits(3).json()["stopped"], "max-states");
    }
    grid("islands --max-states 5", &open).exits(3);
    grid("melt --invert --max-states 5", &open).exits(3);
}

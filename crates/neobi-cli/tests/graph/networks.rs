//! Tables, central vertices and separation.

use serde_json::json;

use super::support::Scratch;
use super::{answer, graph};

const ROADS: &str = "from,to,km\na,b,7\na,c,1\nc,b,2\nb,d,4\n=e,f,1\n";

#[test]
fn a_table_has_a_row_for_each_source() {
    let found = answer(ROADS, "table --from d --from a --to b --to f --to a");
    assert_eq!(found["table"], json!([[4, null, 7], [3, null, 0]]));
    assert_eq!((&found["from"], &found["metric"]), (&json!(["d", "a"]), &json!("cost")));
    assert_eq!(answer(ROADS, "table --from d --from a --unweighted")["table"], json!([[0, 2], [2, 0]]));
    assert_eq!(
        answer(ROADS, "table --to a --avoid c --max-depth 7")["table"],
        json!([[0], [7], [null], [null], [null]])
    );
    let text = graph(ROADS, "table --from a --to d --to f").exits(0).stdout;
    assert_eq!(text, "A table of 1 x 2 distances, where 1 pair has no path.\n\td\tf\na\t7\t-\n");
    graph(ROADS, "table --from a --to z").refuses(&["--to", "'z'"]);
}

#[test]
fn a_table_takes_lists_and_keeps_names_as_text() {
    let scratch = Scratch::new().with("roads.csv", ROADS).with("from.txt", "a\n=e\n").with("to.txt", "=e\nd\n");
    scratch.run("graph table roads.csv --from-file from.txt --to-file to.txt -o table.csv").exits(0);
    assert!(scratch.read("table.csv").ends_with("from,'=e,d\na,,7\n'=e,0,\n"));
    scratch.run("graph table roads.csv --from-file - --to-file -").refuses(&["standard input can be read only once"]);
}

#[test]
fn a_table_that_is_too_large_is_refused_with_its_size() {
    let path: String = (0..19_999).map(|vertex| format!("{vertex} {}\n", vertex + 1)).collect();
    let run = graph(&path, "table --memory-limit 1G --json").exits(3);
    assert!(run.stderr.contains("20,000 x 20,000 distances takes 1.5 GiB"), "{}", run.stderr);
    assert_eq!(run.json()["stopped"], "memory-limit");
}

#[test]
fn central_vertices_come_highest_first() {
    let run = graph(ROADS, "central --by betweenness --top 3 --avoid f --json").exits(0);
    assert!(
        run.stdout.contains(r#""scores":{"b":0.3333333333333333,"c":0.3333333333333333,"a":0.0}"#),
        "{}",
        run.stdout
    );
    let text = graph(ROADS, "central --by harmonic --top 1 --unweighted").exits(0).stdout;
    assert_eq!(text, "The top 1 of 6 vertices by harmonic centrality, in moves.\nvertex\tscore\nb\t3\n");
    graph(ROADS, "central --top 0").refuses(&["--top"]);
}

#[test]
fn separation_counts_ordered_pairs() {
    let found = answer(ROADS, "separation --unweighted");
    assert_eq!((&found["pairs"], &found["layers"]), (&json!(14), &json!([10, 4])));
    let found = answer(ROADS, "separation --directed");
    assert_eq!((&found["pairs"], &found["mean"], found.get("layers")), (&json!(7), &json!(24.0 / 7.0), None));
    assert_eq!(answer("a a\n", "separation")["mean"], json!(null));
}

#[test]
fn pairs_that_share_a_source_are_searched_once() {
    let ring: String = (0..500).map(|vertex| format!("{vertex} {}\n", (vertex + 1) % 500)).collect();
    let pairs: String = (0..100).map(|goal| format!("0 {}\n", 5 * goal)).collect();
    let scratch = Scratch::new().with("ring.txt", ring).with("pairs.txt", pairs);
    let run = scratch.run("graph path ring.txt --pairs pairs.txt --count --json -v").exits(0);
    assert!(run.stderr.contains("pushes or pulls"), "{}", run.stderr);
    let pairs = &run.json()["pairs"];
    assert!((0..100).all(|goal| pairs[goal]["distance"] == 5 * goal.min(100 - goal)));
    assert_eq!((&pairs[50]["path_count"], &pairs[99]["path"][1]), (&json!("2"), &json!("499")));
}

//! Each question and its flags.

use serde_json::json;

use crate::{answer, example, graph};

#[test]
fn the_examples_have_their_known_answers() {
    assert_eq!(graph(&example("order.txt"), "order --from 0").stdout, "0 1 2 3 4\n");
    let distances = json!({"distances": {"0": 0, "1": 1, "2": 1, "3": 2, "4": 3, "5": 4}});
    assert_eq!(answer(&example("edges.txt"), "distances --from 0")["distances"], distances["distances"]);
    let (friends, trains) = (example("friends.txt"), example("trains.csv"));
    let header = "<stdin>:2: took this line as a header: the ends are under 'from' and 'to'";
    assert_eq!(
        answer(&trains, "info"),
        json!({"vertices": 10, "edges": 12, "format": "csv", "notes": [header], "directed": false, "weighted": true})
    );
    let farthest =
        json!({"distance": 3, "count": 2, "farthest": ["Yuri", "Theo"], "reached": 7, "metric": "moves", "notes": []});
    assert_eq!(answer(&friends, "farthest --from Mina"), farthest);
    assert_eq!(
        answer(&friends, "spread --from Mina --steps 2"),
        json!({"reached": 5, "unreached": 5, "layers": [1, 2, 2], "notes": []})
    );
    assert_eq!(answer(&friends, "islands"), json!({"count": 3, "sizes": [7, 2, 1], "notes": []}));
    assert_eq!(answer(&friends, "diameter")["diameter"], 4);
    assert_eq!(answer(&trains, "diameter --weighted")["diameter"], 240);
}

#[test]
fn neighbours_go_in_file_order_or_ascending() {
    assert_eq!(graph("5 30\n5 4\n5 -2\n", "order --from 5").stdout, "5 30 4 -2\n");
    assert_eq!(graph("5 30\n5 4\n5 -2\n", "order --from -2 --sorted").stdout, "-2 5 4 30\n");
    assert_eq!(graph("x 4\nx 30\nx y\n", "order --from x --sorted").stdout, "x 30 4 y\n");
}

#[test]
fn paths_follow_direction_and_go_round_what_is_avoided() {
    let ring = "p q\nq r\nr s\ns p\n";
    assert_eq!(answer(ring, "path --from p --to s")["distance"], 1);
    assert_eq!(answer(ring, "path --from p --to s --directed")["path"], json!(["p", "q", "r", "s"]));
    assert_eq!(answer(ring, "path --from p --to s --directed --reverse")["distance"], 1);
    assert_eq!(answer(ring, "path --from p --to r --to q --directed")["path"], json!(["p", "q"]));
    assert_eq!(answer(ring, "path --from p --to r --avoid q")["path"], json!(["p", "s", "r"]));
    assert_eq!(answer(ring, "components --avoid q --avoid s")["sizes"], json!([1, 1]));
    assert_eq!(graph(ring, "path --from p --to r --max-depth 1 --json").exits(1).json()["distance"], json!(null));
    assert_eq!(answer("# Directed\n1 2\n", "path --from 2 --to 1 --undirected")["distance"], 1);
}

#[test]
fn paths_are_counted_exactly_and_told_apart_by_their_vertices() {
    let ladder: String = (0..70)
        .map(|rung| format!("j{rung} a{rung}\nj{rung} b{rung}\na{rung} j{0}\nb{rung} j{0}\n", rung + 1))
        .collect();
    assert_eq!(answer(&ladder, "path --from j0 --to j70 --count")["path_count"], (1_u128 << 70).to_string());
    assert_eq!(answer("a b\na b\nb c\n", "path --from a --to c --count")["path_count"], "1");
    let free_triangle = "a b 0\nb c 0\nc a 0\nc z 1\n";
    assert_eq!(answer(free_triangle, "path --from a --to z --weighted --all")["paths"].as_array().unwrap().len(), 2);
    graph(free_triangle, "path --from a --to z --weighted --count").refuses(&["cycle"]);
}

#[test]
fn weights_count_only_on_request() {
    let text = "a b 3000000000\nb c 3000000000\na c 7000000000\n";
    assert_eq!(answer(text, "distances --from a --weighted")["distances"]["c"], 6_000_000_000_u64);
    let unweighted = graph(text, "distances --from a --json").exits(0);
    assert!(unweighted.json()["distances"]["c"] == 1 && unweighted.stderr.contains("--weighted"));
}

#[test]
fn distances_can_give_the_nearest_source_and_the_tree() {
    let found = answer("a b\nb c\nc d\nd e\nx y\n", "distances --from e --from a --from e --nearest --tree");
    assert_eq!(found["nearest"], json!({"a": "a", "b": "a", "c": "e", "d": "e", "e": "e"}));
    assert_eq!([&found["parents"]["a"], &found["parents"]["b"]], [&json!(null), &json!("a")]);
    assert_eq!(
        answer("a b\nb c\n", "distances --from a --max-depth 0"),
        json!({"distances": {"a": 0}, "metric": "moves", "notes": []})
    );
}

#[test]
fn costs_count_unless_they_may_be_something_else() {
    let roads = "from,to,minutes\nA,B,1\nB,C,1\nA,C,10\n";
    let measured = |text: &str, question: &str| {
        let found = answer(text, question);
        (found["distance"].clone(), found["metric"].clone())
    };
    for question in ["path --from A --to C", "farthest --from A", "diameter"] {
        assert_eq!(measured(roads, question), (json!(2), json!("cost")), "{question}");
        assert_eq!(measured(roads, &format!("{question} --unweighted")), (json!(1), json!("moves")), "{question}");
    }
    assert_eq!(answer(roads, "spread --from A")["layers"], json!([1, 2]));
    let strengths = roads.replace("minutes", "weight");
    assert!(graph(&strengths, "path --from A --to C").exits(0).stdout.starts_with("Fewest moves: 1 move"));
    let notes = answer(&strengths, "path --from A --to C")["notes"].to_string();
    assert!(notes.contains("header") && notes.contains("--weighted"), "{notes}");
    graph(roads, "distances --from A --processes 2").refuses(&["--unweighted"]);
}

#[test]
fn spread_counts_what_it_does_not_reach() {
    let text = "a b\nb c\nd e\ne f\n";
    assert_eq!(answer(text, "spread --from a --avoid f --avoid f")["unreached"], 2);
    assert!(graph(text, "spread --from a").exits(0).stdout.contains("and 3 not reached"));
    assert!(graph(text, "spread --from a --steps 9 --max-depth 1").exits(0).stdout.contains("after 1 step,"));
    assert!(graph(text, "distances --from a --avoid f").exits(0).stdout.starts_with("Reached 3 of 5 vertices"));
}

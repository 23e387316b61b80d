//! Bad input gets exit status 2, its place and a remedy. The readers' own tests have the many kinds of bad file.

use crate::support::Scratch;
use crate::{answer, graph};

#[test]
fn an_unknown_vertex_names_its_flag_and_the_nearest_name() {
    graph("Oslo Bergen\n", "path --from Oslo --to Bregen").refuses(&["--to", "'Bregen'", "'Bergen'"]);
    graph("1 2\n2 3\n", "order --from 0").refuses(&["--from", "1 to 3"]);
    graph("1 2\n2 3\n", "order --from 1 --avoid 1").refuses(&["'1'", "--avoid"]);
    graph("1 2\n2 3\n", "order").refuses(&["--from"]);
}

#[test]
fn a_bad_file_is_refused_at_its_line() {
    for (text, flags, place) in [
        ("a b 1\nb c -1\n", "--weighted", "g.txt:2:"),
        ("a b 1\nb c NaN\n", "--weighted", "g.txt:2:"),
        ("a b 18446744073709551610\nb c 9\n", "--weighted", "g.txt:2:"),
        ("p sp 2 1\na 1 3 1\n", "", "g.txt:2:"),
        ("p sp 2 2\na 1 2 1\n", "", "g.txt:2:"),
        ("a b\nb\n", "", "g.txt:2:"),
    ] {
        Scratch::new().with("g.txt", text).run(&format!("graph distances g.txt --from a {flags}")).refuses(&[place]);
    }
    Scratch::new().run("graph info absent.txt").refuses(&["absent.txt"]);
}

#[test]
fn the_flag_that_a_refusal_names_settles_it() {
    let text = "4 2\n1 2\n2 3\n";
    graph(text, "components").refuses(&["--header counts", "--header none"]);
    assert_eq!(answer(text, "components --header counts")["count"], 2);
    assert_eq!(answer(text, "components --header none")["count"], 1);
    let lists = "[[1, 3], [0, 2], [1, 3], [0, 2]]";
    graph(lists, "info").refuses(&["--format adjacency"]);
    assert_eq!(answer(lists, "info --format adjacency")["edges"], 4);
    let table = "u,v,km,fare\n1,2,3,40\n";
    assert_eq!(answer(table, "farthest --from 1 --weighted --weight-column fare")["distance"], 40);
    let odd = "u,v,it's km,-cost\n1,2,3,4\n";
    graph(odd, "info --weighted").refuses(&[r"--weight-column 'it'\''s km' or --weight-column=-cost or --unweighted"]);
    let gaps = "from,to\na,b\nc,NA\n";
    graph(gaps, "info").refuses(&["--missing NA or --missing ''"]);
    assert_eq!(answer(gaps, "info --missing NA")["vertices"], 3);
    assert_eq!(answer("a)b\nb)c\n", "info --separator )")["edges"], 2);
}

#[test]
fn a_table_of_nodes_names_the_vertices() {
    let scratch = Scratch::new().with("e.csv", "1,2\n2,3\n").with("n.csv", "id,town,code\n1,Ely,E\n2,Rye,R\n3,Wem,W\n");
    let route = scratch.run("graph path e.csv --nodes n.csv --label town --from Ely --to 3 --json").exits(0).json();
    assert_eq!(route["path"], serde_json::json!(["Ely", "Rye", "Wem"]));
}

#[test]
fn a_spent_budget_gives_no_distance() {
    let line: String = (0..100).map(|vertex| format!("{vertex} {}\n", vertex + 1)).collect();
    let stopped = graph(&line, "path --from 0 --to 100 --max-states 5 --json").exits(3).json();
    assert!(stopped["stopped"] == "max-states" && stopped.get("distance").is_none());
}

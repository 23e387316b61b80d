//! Files that parse as edges and may mean something else: each is refused or gets a note.

use neobi::read::Header;
use neobi::read::graph::Format;

use crate::{assert_refused, directed, noted_lines, read, reader, rows, try_read};

#[test]
fn cells_are_never_dropped_in_silence() {
    let lists = "0 1 2 3\n1 0\n2 0\n3 0\n";
    assert_eq!(read(&reader(), "g", lists).format(), Format::Adjacency);
    assert_refused(&reader(), "g", "0 1 2 3\n1 4\n", 1, "GraphFormat(Adjacency)");
    assert_refused(&reader(), "g.csv", "Ely,York\nYork,Bath, UK\n", 2, "3 cells");
    assert_eq!(read(&reader().format(Format::Adjacency), "g", lists).edge_count(), 3);
    assert_eq!(read(&reader().format(Format::Edges), "g", lists).edge_count(), 4);
    assert_eq!(noted_lines(&read(&reader(), "g", "1 2 5 1999\n2 3 4 2001\n")), [1]);
}

#[test]
fn row_numbers_without_a_header_are_no_vertices() {
    let text = "0,a,b\n1,b,c\n";
    let file = read(&directed(), "g.csv", text);
    assert_eq!((rows(&file).as_str(), noted_lines(&file)), ("a:b b:c c:", vec![1]));
    assert_eq!(read(&reader().source_column("1").header(Header::None), "g.csv", text).names().len(), 4);
}

#[test]
fn what_a_file_says_of_itself_gets_a_note() {
    assert_eq!(noted_lines(&read(&reader(), "g", "# Directed\n# Nodes: 3 Edges: 3\n1\t2\n2\t3\n")), [2]);
    assert!(read(&reader(), "g", "# Directed\n# Nodes: 3 Edges: 2\n1\t2\n2\t3\n").notes().is_empty());
}

#[test]
fn names_that_look_like_one_get_a_note() {
    for text in ["1 7\n07 1\n", "a b;\nb a;\n", "Oslo Kiel\nKIEL Oslo\n", "1 2\n２ 1\n"] {
        assert!(read(&reader(), "g", text).notes()[0].to_string().contains("different vertices"), "{text}");
    }
}

#[test]
fn a_stray_name_gets_a_note() {
    for (text, stray) in [("a b\nb a;\n", "'a;'"), ("1 2\n2 3\n3 4?\n", "'4?'")] {
        assert!(read(&reader(), "g", text).notes()[0].to_string().contains(stray), "{text}");
    }
    assert!(read(&reader(), "g", "a A\nA b\n").notes().is_empty());
    assert_refused(&reader(), "g", "Ferry routes 2024\na b 1\nb c 2\n", 1, "Header(Names)");
}

#[test]
fn what_python_prints_is_read() {
    for text in [
        "   source  target\n0       5       6\n1       6       7\n",
        "   u  v  w\n0  5  6  9\n1  6  7  9\n",
        "[[5.  6.  2.5]\n [6.  7.  1. ]]\n",
        "graph = {\n    5: [6],\n    6: [7],\n}\n",
        "```\n5 6\n6 7\n```\n",
    ] {
        assert_eq!(rows(&read(&directed(), "g", text)), "5:6 6:7 7:", "{text}");
    }
    assert_eq!(rows(&read(&directed(), "g", "source target\n0 1 5\n1 2 5\n")), "0:1 1:2 2:");
}

#[test]
fn an_object_of_columns_is_not_taken_for_neighbours() {
    for text in [
        r#"{"u": [1, 2], "v": [2, 3]}"#,
        r#"{"source": [1, 2], "target": [2, 3]}"#,
        r#"{"from":{"0":1,"1":2},"to":{"0":2,"1":3}}"#,
        r#"{"columns":["u","v"],"index":[0,1],"data":[[1,2],[2,3]]}"#,
    ] {
        assert_refused(&reader(), "g.json", text, 1, "orient='records'");
    }
    assert_eq!(read(&reader(), "g", r#"{"source": ["a"], "a": ["target"], "target": []}"#).edge_count(), 2);
}

#[test]
fn a_declared_file_that_is_cut_or_lopsided_is_noticed() {
    assert_refused(&reader(), "g", "p sp 20 2\na 1 2 5\na 2 1", 3, "truncated");
    assert_refused(
        &reader(),
        "g",
        "%%MatrixMarket matrix coordinate real general\n20 20 2\n1 2 5\n2 1",
        4,
        "truncated",
    );
    assert!(read(&reader(), "g.graph", "3 2\n2\n1 3\n1\n").notes()[0].to_string().contains("one end"));
}

#[test]
fn a_column_cannot_be_chosen_where_there_are_none() {
    let error = try_read(&reader().weight_column("4"), "g", "p sp 2 1\na 1 2 3\n").unwrap_err();
    assert!(error.to_string().contains("no columns"), "{error}");
}

#[test]
fn a_row_past_the_limit_is_refused_before_it_is_split() {
    assert_refused(&reader(), "g.csv", &format!("a,b\n{}\n", ",".repeat(17 << 20)), 2, "16 MiB");
}

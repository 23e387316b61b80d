//! Formats that declare their counts: Matrix Market, DIMACS, METIS, and edge lists below `n m`.

use neobi::read::Header;
use neobi::read::graph::Format;

use crate::{assert_refused, directed, distance, noted_lines, read, reader, rows, try_read, weighted};

const GENERAL: &str = "%%MatrixMarket matrix coordinate real general\n";

#[test]
fn counts_are_in_doubt_only_where_they_look_like_an_edge() {
    for text in ["6 2\n1 2\n5 6\n", "6,2\n0,1\n1,2\n", "6 2 1\n1 2 7\n5 6 7\n"] {
        assert_refused(&reader(), "g", text, 1, "Header(Counts)");
        assert_eq!(read(&reader().header(Header::Counts), "g", text).names().len(), 6, "{text}");
    }
    for text in ["6 2\n1 2 7\n5 6 7\n", "6 2 1\n1 2\n5 6\n", "6\n1 2\n", "6\n2\n1 2\n2 3\n", "6 6 2\n1 2\n2 3\n"] {
        assert_eq!(read(&reader(), "g", text).names().len(), 6, "{text}");
    }
    assert_refused(&reader(), "g", "3\n1 2\n2 3\n1 3\n", 1, "Header(Names)");
    assert_refused(&reader(), "g", "6 3\n1 2 7\n5 6 7\n", 3, "Header(None)");
    for text in ["6 3\n1 2\n5 6\n", "6 2\n1 2\n5 7\n", "6 2\n1 2\n5 x\n"] {
        assert_eq!(read(&reader(), "g", text).edge_count(), 3, "{text}");
    }
    assert_eq!(read(&reader().header(Header::None), "g", "6 2\n1 2\n5 6\n").edge_count(), 3);
}

#[test]
fn counts_declare_vertices_from_one_or_zero() {
    let counted = directed().header(Header::Counts);
    assert_eq!(rows(&read(&counted, "g", "3 1\n1 2\n")), "1:2 2: 3:");
    assert_eq!(rows(&read(&counted, "g", "3\n1\n1 0\n")), "0: 1:0 2:");
    assert_eq!(noted_lines(&read(&counted, "g", "Case one\n3 0\n")), [1, 2]);
    assert_refused(&counted, "g", "3 2\n1 2\n2 4\n", 3, "to 3");
    assert_refused(&counted, "g", "3 2\n0 2\n2 3\n", 3, "0 to 2");
    assert_refused(&counted, "g", "3 3\n1 2\n2 3\n", 3, "2 of the 3 edges");
    assert_refused(&counted, "g", "3 1\n1 2\n\n2 3\n", 4, "one more");
    assert_refused(&counted, "g", "a b\n", 1, "numbers of vertices");
}

#[test]
fn matrix_market_goes_from_row_to_column() {
    let file = read(&reader(), "m", &format!("{GENERAL}% remark\n\n3 3 2\n1 2 .5\n%more\n3 2 0\n"));
    assert_eq!((rows(&file).as_str(), file.format()), ("1:2 2: 3:2", Format::MatrixMarket));
    let symmetric = "%MatrixMarket Matrix Coordinate Pattern Symmetric\n2 2 1\n2 1\n";
    assert!(!read(&reader(), "m", symmetric).graph().is_directed());
    let file = read(&directed(), "m", symmetric);
    assert_eq!((rows(&file).as_str(), file.edge_count()), ("1:2 2:1", 1));
    assert_refused(&weighted(), "m", symmetric, 1, "no weights");
}

#[test]
fn faulty_matrices_are_refused() {
    for (body, line, words) in [
        ("3 3 1\n0 1 1\n", 3, "1 to 3"),
        ("3 3 1\n1 4 1\n", 3, "1 to 3"),
        ("3 3 2\n1 2 1\n", 3, "truncated"),
        ("3 3 777000000000\n1 2 1\n", 3, "truncated"),
        ("3 3 1\n1 2 1\n2 3 1\n", 4, "one more"),
        ("3 4 1\n1 2 1\n", 2, "square"),
        ("3 3\n", 2, "size line"),
        ("", 1, "size line"),
    ] {
        assert_refused(&reader(), "m", &format!("{GENERAL}{body}"), line, words);
    }
}

#[test]
fn dimacs_has_arcs_or_edges() {
    let text = "c roads\np sp 3 2\nc arcs\na 1 2 4\na 2 3 5\n";
    assert_eq!(rows(&read(&reader(), "g", text)), "1:2 2:3 3:");
    assert_eq!(distance(&read(&weighted(), "g", text), "1", "3"), 9.0);
    for text in ["p edge 2 1\ne 1 2\n", "p edge 3 4\ne 1 2\ne 2 3\n"] {
        assert!(rows(&read(&reader(), "g", text)).starts_with("1:2 2:1"), "{text}");
    }
    assert_refused(&reader(), "g", "p sp 3 2\na 1 2 4\n", 2, "truncated");
    assert_refused(&reader(), "g", "p sp 3 1\na 1 9 4\n", 2, "out of range");
    assert_refused(&reader(), "g", "p sp 3 1\nv 1 2 4\n", 2, "'v'");
    assert_refused(&weighted(), "g", "p sp 3 1\na 1 2 -4\n", 2, "negative");
    assert_refused(&reader(), "g.gr", "c roads\na 1 2 4\n", 2, "p sp");
}

#[test]
fn metis_lines_are_vertices() {
    let text = "% remark\n4 2\n4 3\n\n% remark\n1\n1\n";
    for name in ["g.graph", "g"] {
        let file = read(&reader(), name, text);
        assert_eq!((rows(&file).as_str(), file.edge_count()), ("1:4,3 2: 3:1 4:1", 2));
    }
    let with_all = "3 2 111 2\n9 9 9 2 5\n9 9 9 1 5 3 6\n9 9 9 2 6\n";
    assert_eq!(distance(&read(&weighted(), "g.graph", with_all), "1", "3"), 11.0);
    for (text, line, words) in [
        ("4 2\n2\n1 3\n", 3, "truncated"),
        ("2 1\n2\n1\n1\n", 4, "one more"),
        ("2 1\n2\n3\n", 3, "1 to 2"),
        ("2 5\n2\n1\n", 1, "both its ends"),
        ("2 1 1\n2 4\n1\n", 3, "a weight"),
        ("2 1 7\n2\n1\n", 1, "FORMAT"),
    ] {
        assert_refused(&reader(), "g.graph", text, line, words);
    }
}

#[test]
fn a_huge_vertex_count_claims_no_memory() {
    assert_refused(&reader(), "g", "p sp 2000000000 1\na 1 2 1\n", 1, "MaxVertices");
    assert_refused(&reader(), "g", "p sp 99000000000 1\na 1 2 1\n", 1, "limit");
    assert_refused(&reader(), "g", &format!("{GENERAL}2000000000 2000000000 0\n"), 2, "MaxVertices");
    assert_refused(&reader(), "g.graph", "2000000000 1\n2\n1\n", 3, "truncated");
    assert_refused(&reader().header(Header::Counts), "g", "2000000000 1\n1 2\n", 1, "MaxVertices");
    assert_eq!(read(&reader().max_vertices(1_100_000), "g", "p sp 1100000 0\n").names().len(), 1_100_000);
    assert!(try_read(&reader().max_vertices(2), "g", "a b\nb c\n").unwrap_err().cause().contains("limit is 2"));
}

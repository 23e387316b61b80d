//! Adjacency matrices.

use neobi::read::Setting::{GraphFormat, Missing};
use neobi::read::graph::Format;

use crate::{assert_asks, assert_refused, distance, read, reader, rows, weighted};

#[test]
fn a_matrix_is_read_bare_or_labelled() {
    let bare = "0 1 0 1\n1 0 1 0\n0 1 0 0\n1 0 0 0\n";
    for text in [
        bare,
        &format!("4\n{bare}"),
        "0101\n1010\n0100\n1000\n",
        "4\n0101\n1010\n0100\n1000\n",
        "0,2.5,0,1\n2.5,0,7,0\n0,7,0,0\n1,0,0,0\n",
        "0 1 inf 1\n1 0 1 inf\ninf 1 0 inf\n1 inf inf 0\n",
        ",0,1,2,3\n0,0,1,0,1\n1,1,0,1,0\n2,0,1,0,0\n3,1,0,0,0\n",
        "[[0,1,0,1],[1,0,1,0],[0,1,0,0],[1,0,0,0]]",
    ] {
        let file = read(&reader(), "g", text);
        assert_eq!((rows(&file).as_str(), file.edge_count()), ("0:1,3 1:0,2 2:1 3:0", 3), "{text}");
    }
    for text in [
        ",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\n",
        "town;a;b;c\nb;1;;1\na;;1;\nc;;1;\n",
        "\"a\" \"b\" \"c\"\n\"a\" 0 1 0\n\"b\" 1 0 1\n\"c\" 0 1 0\n",
        "a 0 1 0\nb 1 0 1\nc 0 1 0\n",
    ] {
        assert_eq!(rows(&read(&reader(), "g", text)), "a:b b:a,c c:b", "{text}");
    }
}

#[test]
fn edges_lead_from_row_to_column_unless_it_is_symmetric() {
    assert_eq!(rows(&read(&reader(), "g", ",a,b,c\na,0,1,0\nb,0,0,1\nc,0,0,0\n")), "a:b b:c c:");
    let array = "%%MatrixMarket matrix array real general\n2 2\n0\n0\n2.5\n0\n";
    assert_eq!(rows(&read(&reader(), "g", array)), "1:2 2:");
    let half = "%%MatrixMarket matrix array real symmetric\n3 3\n0\n2\n0\n0\n3\n0\n";
    assert_eq!(distance(&read(&weighted(), "g", half), "3", "1"), 5.0);
    assert_refused(&reader(), "g", &half[..half.len() - 2], 2, "truncated");
}

#[test]
fn other_labels_on_the_rows_make_two_kinds_of_vertex() {
    assert_eq!(rows(&read(&reader(), "g", ",x,y\nAda,1,1\nBo,0,1\n")), "x:Ada y:Ada,Bo Ada:x,y Bo:y");
}

#[test]
fn what_could_be_a_matrix_or_not_is_a_question() {
    let small = "0 1 0\n1 0 1\n0 1 0\n";
    assert_asks(&reader(), "g", small, [&[GraphFormat(Format::Edges)], &[GraphFormat(Format::Matrix)]]);
    assert_eq!(read(&reader().format(Format::Matrix), "g", small).edge_count(), 2);
    assert_eq!(read(&reader(), "g", "from,to,weight\n0,1,5\n1,0,2\n2,3,0\n").edge_count(), 3);
    assert_refused(&reader(), "g", "0 1 0 1 0\n1 0 1 0 0\n0 1 0 0 1\n", 3, "square");

    let text = "0 4 -1 -1\n4 0 0 -1\n-1 0 0 2\n-1 -1 2 0\n";
    assert_asks(&reader(), "g", text, [&[Missing("-1".into())], &[Missing("0".into())]]);
    assert_eq!(distance(&read(&weighted().missing("-1"), "g", text), "0", "3"), 6.0);
}

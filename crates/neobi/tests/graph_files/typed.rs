//! Edges and lists of neighbours as people type them.

use neobi::read::Setting::{GraphFormat, Separator};
use neobi::read::graph::Format;

use crate::{assert_asks, assert_refused, directed, distance, read, reader, rows, weighted};

#[test]
fn dashes_and_arrows_join_vertices() {
    for text in
        ["a-b\nb-c\n", "a-b, b-c\n", "a - b\nb - c\n", "a->b->c\n", "a -- b; b -- c;\n", "Roads\na → b\nb → c\n"]
    {
        assert_eq!(rows(&read(&directed(), "g", text)), "a:b b:c c:", "{text}");
    }
    assert_eq!(rows(&read(&directed(), "g", "Le Mans - Pau\nPau - Nice\n")), "Le Mans:Pau Pau:Nice Nice:");
    assert_eq!(rows(&read(&directed().separator(")"), "g", "a)b\nb)c\n")), "a:b b:c c:");
    for text in ["a - b: 2\nb - c: 3\n", "a -> b 2\nb -> c 3\n", "a-b(2), b-c(3)\n"] {
        assert_eq!(distance(&read(&weighted(), "g", text), "a", "c"), 5.0, "{text}");
    }
}

#[test]
fn a_dash_is_part_of_a_name_that_comes_again() {
    assert_eq!(rows(&read(&directed(), "g", "x-1,x-2\nx-2,x-3\n")), "x-1:x-2 x-2:x-3 x-3:");
    assert_asks(&reader(), "g", "0-1,0-2\n1-3,2-3\n", [&[Separator(",".into())], &[Separator("-".into())]]);
    assert_eq!(read(&reader().separator("-"), "g", "0-1,0-2\n1-3,2-3\n").edge_count(), 4);
}

#[test]
fn lists_of_neighbours_are_not_taken_for_edges() {
    for text in [
        "0 1 2\n1 0\n2 0\n",
        "0 <-> 1, 2\n1 <-> 0\n2 <-> 0\n",
        "0 -> 1 -> 2\n1 -> 0\n2 -> 0\n",
        "0\t1,4\t2,6\n1\t0,4\n2\t0,6\n",
        "0: 1(4), 2(6)\n1: 0(4)\n2: 0(6)\n",
    ] {
        assert_eq!(rows(&read(&reader(), "g", text)), "0:1,2 1:0 2:0", "{text}");
    }
    assert_eq!(distance(&read(&weighted(), "g", "0\t1,4\t2,6\n1\t0,4\n2\t0,6\n"), "1", "2"), 10.0);
    let ring = "1 2 4\n2 1 3\n3 2 4\n4 1 3\n";
    assert_asks(&reader(), "g", ring, [&[GraphFormat(Format::Edges)], &[GraphFormat(Format::Adjacency)]]);
    assert_eq!(read(&reader(), "g", "4 6\n2 3 4\n1 3 4\n1 2 4\n1 2 3\n").format(), Format::Metis);
}

#[test]
fn in_sif_the_relation_is_no_vertex() {
    assert_eq!(rows(&read(&directed(), "g.sif", "a pp b c\nd\n")), "a:b,c b: c: d:");
    assert_eq!(rows(&read(&directed(), "g.sif", "heat shock\tbinds\tp53\n")), "heat shock:p53 p53:");
}

#[test]
fn the_degrees_in_a_multiline_list_are_no_vertices() {
    let text = "# networkx\nz 0\na 2\nb {'weight': 2}\nc {'weight': 9}\nb 1\nc {'weight': 3}\nc 0\n";
    for name in ["g", "g.adjlist"] {
        let file = read(&weighted(), name, text);
        assert_eq!((file.format(), rows(&file).as_str()), (Format::Multiline, "z: a:b,c b:a,c c:a,b"));
        assert_eq!(distance(&file, "a", "c"), 5.0);
    }
    assert_eq!(rows(&read(&reader(), "g", "0 1\n1 {}\n1 0\n")), "0:1 1:0");
    assert_refused(&reader(), "g", "0 2\n1 {}\n", 2, "1 of the 2 edges");
    assert_eq!(read(&reader(), "g", "Case 1\ngraph {a -- b}\n").format(), Format::Dot);
}

//! Files that parse as edges and may mean something else: each is refused or gets a note.

use neobi::read::Header;
use neobi::read::Setting::{Directed, Missing};
use neobi::read::graph::Format;

use crate::{assert_asks, assert_refused, directed, distance, noted_lines, read, reader, rows, try_read, weighted};

#[test]
fn cells_are_never_dropped_in_silence() {
    let lists = "0 1 2 3\n1 0\n2 0\n3 0\n";
    assert_eq!(read(&reader(), "g", lists).format(), Format::Adjacency);
    assert_refused(&reader(), "g", "0 1 2 3\n1 4\n2 5\n", 1, "GraphFormat(Adjacency)");
    assert_refused(&reader(), "g.csv", "Ely,York\nYork,Bath, UK\n", 2, "3 cells");
    assert_eq!(read(&reader().format(Format::Adjacency), "g", lists).edge_count(), 3);
    assert_eq!(read(&reader().format(Format::Edges), "g", lists).edge_count(), 4);
    assert_eq!(noted_lines(&read(&reader(), "g", "1 2 5 1999\n2 3 4 2001\n3 1 2 2002\n")), [1]);
}

#[test]
fn what_is_not_one_edge_a_row_is_refused() {
    for (text, words) in [
        ("A B C\nB D E\nC F G\n", "other columns"),
        ("1, 2, 1, 3, 2, 4\n", "one edge each"),
        ("x1,y1,x2,y2\n0,0,0,1\n0,1,1,1\n", "one edge each"),
        ("id,name,manager\n1,Ann,0\n2,Bob,1\n3,Cy,2\n", "other columns"),
        ("name,friend1,friend2\n1,5,6\n2,7,8\n", "other columns"),
        ("Ely Rye 63\nRye Wem 116\nWem Ely 15\nEND OF INPUT\n", "no edge"),
        ("6 4\n1 2\n2 3\n3 4\n5 6\n1 6\n", "one more"),
        ("from,to,oneway\na,b,yes\nb,c,reversible\n", "'reversible'"),
        ("from,to,direction\na,b,backward\n", "'backward'"),
        (r#"[{"from": "a", "to": "b", "direction": "backward"}]"#, "'backward'"),
        ("<0,1>\n<1,2>\n", "'<0'"),
        ("서울 - 대전 150km\n대전 - 부산 250km\n", "'150km'"),
        ("A -> B [weight=3]\nB -> C [weight=4]\n", "something else"),
        ("Vertex 0: 1 2\nVertex 1: 0\nVertex 2: 0\n", "something else"),
        ("A: B 5 C 3\nB: C 1\n", "something else"),
        ("graph TD\nA --> B\n", "Mermaid"),
        (",A,B,합계\nA,0,1,1\nB,1,0,1\n합계,1,1,2\n", "sums"),
        (",a,b,c\na,0,2,0\nb,2,0,3km\nc,0,3,0\n", "'3km'"),
        ("0 1000 5 2\n1000 0 1000 3\n5 1000 0 1000\n2 3 1000 0\n", "no edge"),
        ("0,1,2\n0,1,0\n1,0,1\n0,1,0\n", "several ways"),
        (r#"{"a": {"a": 0, "b": 1}, "b": {"a": 1, "b": 0}}"#, "records"),
        (r#"{"a": {"neighbors": ["b"], "x": 1}, "b": {"neighbors": []}}"#, "records"),
    ] {
        let error = try_read(&reader(), "g", text).map(|file| rows(&file)).unwrap_err();
        assert!(error.to_string().contains(words), "{error} in {text}");
    }
    assert_refused(&weighted(), "g", "from,to,time,lanes\na,b,2min,1\n", 2, "'2min'");
    assert!(try_read(&weighted(), "g", "{'A': {'B': 1}, 'B': {'A': 9}}").unwrap_err().cause().contains("directed"));
}

#[test]
fn what_stands_beside_the_edges_is_no_vertex() {
    for (text, expected) in [
        ("n = 4, edges = [[0,1],[1,2]], source = 0, destination = 2\n", "0:1 1:2 2: 3:"),
        (r#"{"n": 3, "edges": [[1, 2]]}"#, "1:2 2: 3:"),
        ("V = {1,2,3}\nE = {(1,2)}\n", "1:2 2: 3:"),
        ("1. 서울 - 대전\n2. 대전 - 부산\n", "서울:대전 대전:부산 부산:"),
        ("- A -> B\n- B -> C\n", "A:B B:C C:"),
        ("서울: 대전 150, 강릉 200\n대전: 부산 250\n", "서울:대전,강릉 대전:부산 강릉: 부산:"),
        ("Ely: New Ash, Rye\nRye: New Ash\n", "Ely:New Ash,Rye New Ash: Rye:New Ash"),
        ("A: B, C\nB: None\nC: -\n", "A:B,C B: C:"),
        (r#"{"e1": {"from": 1, "to": 2}, "e2": {"from": 3, "to": 4}}"#, "1:2 2: 3:4 4:"),
        ("edges = [(7, 'A', 'B'), (5, 'B', 'C')]", "A:B B:C C:"),
        ("[[(1, 7), (2, 5)], [(0, 7)], [(0, 5)]]", "0:1,2 1:0 2:0"),
        ("2\na b\nb c\n", "a:b b:c c:"),
    ] {
        assert_eq!(rows(&read(&directed(), "g", text)), expected, "{text}");
    }
    assert_eq!(rows(&read(&reader(), "g", "digraph { 1 -> 2 [dir=back]; 2 -> 3 [dir=both] }")), "1: 2:1,3 3:2");
}

#[test]
fn row_numbers_without_a_header_are_no_vertices() {
    let text = "0,a,b\n1,b,c\n";
    let file = read(&directed(), "g.csv", text);
    assert_eq!((rows(&file).as_str(), noted_lines(&file)), ("a:b b:c c:", vec![1]));
    assert_eq!(read(&reader().source_column("1").header(Header::None), "g.csv", text).names().len(), 4);
}

#[test]
fn fewer_edges_than_a_comment_counts_are_refused() {
    for cut in [
        "# Directed\n# Nodes: 3 Edges: 4\n1\t2\n2\t3\n",
        "# Undirected\n# Nodes: 3 Edges: 4\n1\t2\n2\t3\n",
        "% sym\n% 3 3 3\n1 2\n2 3\n",
        "% sym\n% 4 3 3\n1 2\n2 3\n",
        "c colours\np edge 4 4\ne 1 2\ne 1 4\n",
        "c colours\np edge 4 4\ne 2 1\ne 3 2\n",
    ] {
        assert_refused(&reader(), "g", cut, 2, "Header(None)");
        let file = read(&reader().header(Header::None), "g", cut);
        assert_eq!((file.edge_count(), noted_lines(&file)), (2, vec![2]));
    }
    assert!(read(&reader(), "g", "# Directed\n# Nodes: 3 Edges: 2\n1\t2\n2\t3\n").notes().is_empty());
}

#[test]
fn names_that_look_like_one_stay_apart_with_a_note() {
    for text in ["1 7\n07 1\n", "a b;\nb a;\n", "Oslo Kiel\nKIEL Oslo\n", "Polish polish\n"] {
        assert!(read(&reader(), "g", text).notes()[0].text().contains("different vertices"), "{text}");
    }
    assert!(read(&reader(), "g", "a A\nA b\n").notes().is_empty());
    assert!(try_read(&reader(), "g", ",ANN,BO\nAnn,0,1\nBo,1,0\n").unwrap_err().cause().contains("no column"));
}

#[test]
fn among_numbers_only_a_plain_word_is_a_name() {
    for name in ["4?", "-", "３", "inf", "Total", "\"1,005\"", "about 4"] {
        assert_refused(&reader(), "g", &format!("u,v\n1,2\n2,3\n{name},3\n"), 4, "GraphFormat(Csv)");
    }
    assert!(try_read(&reader(), "g", r#"[[1, 2], [2, 3], ["n/a", 3]]"#).is_err());
    assert!(read(&reader(), "g", "1 2\n2 3\n3 sink\n").notes()[0].text().contains("'sink'"));
}

#[test]
fn a_failed_formula_is_neither_a_comment_nor_a_vertex() {
    for text in ["u,v\n1,2\n2,3\n#REF!,4\n", "from,to\na,b\nb,#REF!\nc,#REF!\n"] {
        assert_asks(&reader(), "g", text, [&[Missing("#REF!".into())], &[Missing(String::new())]]);
    }
    assert_eq!(rows(&read(&reader(), "g", "u,v\n1,2\n#N/A,3\n")), "1:2 2:1 3:");
}

#[test]
fn a_faulty_first_line_is_no_title() {
    assert_refused(&reader(), "g", "Ann Bo\nBo -> Cy\nCy -> Di\n", 1, "an edge");
    assert_refused(&reader(), "g", "a b c\nb: c\nc: d\nd: b\n", 1, "its neighbours");
    assert_refused(&reader(), "g", "Ferry routes 2024\na b 1\nb c 2\n", 1, "Header(Names)");
    assert_eq!(noted_lines(&read(&reader(), "g", "Friends of Bo\nBo -> Cy\nCy -> Di\n")), [1]);
}

#[test]
fn a_point_between_semicolons_may_set_thousands_apart() {
    assert_refused(&weighted(), "g", "u;v;km\na;b;950\nb;c;1.200\n", 3, "'1.200'");
    for text in ["u;v;km\na;b;9.500\nb;c;1.200\n", "u;v;km\na;b;9\nb;c;1.200\nc;d;0.5\n"] {
        assert_eq!(distance(&read(&weighted(), "g", text), "b", "c"), 1.2, "{text}");
    }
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
    assert_asks(&reader(), "g.graph", "3 2\n2\n1 3\n1\n", [&[Directed(true)], &[Directed(false)]]);
    assert_refused(&reader(), "g", "*Vertices 3\n*Matrix\n0 1 0\n1 0 1\n", 4, "6 of the 9 entries");
    assert_refused(&weighted(), "g", "*Vertices 2\n*Edges\n1 2 2,5\n", 3, "'2,5'");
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

#[test]
fn a_cell_that_lists_vertices_is_not_taken_for_one() {
    for text in ["from,to\na,\"b, c\"\nb,\"c, d\"\nc,d\n", "a,\"b;c\"\nb,c\nc,a\n"] {
        assert!(try_read(&reader(), "g.csv", text).unwrap_err().cause().contains("several vertices"), "{text}");
        assert!(try_read(&reader().format(Format::Csv), "g.csv", text).is_ok(), "{text}");
    }
    let people = "from,to\n\"Lee, M.\",\"Kim, J.\"\nLee,\"Lee, M.\"\n";
    assert_eq!(read(&reader(), "g.csv", people).names().len(), 3);
}

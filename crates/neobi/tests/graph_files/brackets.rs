//! JSON, and arrays pasted from source code.

use neobi::read::graph::Format;

use crate::{assert_refused, directed, distance, read, reader, rows, weighted};

#[test]
fn lists_of_edges_are_read_in_any_brackets() {
    for text in [
        "[[1, 2], [2, 3]]",
        "[\n  [\"1\", \"2\"],\n  ['2', '3'],\n]\n",
        "edges = [(1, 2), (2, 3)]  # a path",
        "int[][] edges = new int[][] {\n  {1, 2}, // first\n  {2, 3}\n};\n",
        "np.array([[1, 2],\n  [2, 3]])",
        "[[1 2]\n [2 3]]\n",
        "A path\n[[1, 2], [2, 3]]",
        "[1, 2]\n[2, 3]\n",
        "[[\"to\", \"from\"], [2, 1], [3, 2]]",
        "[{\"target\": 2, \"tags\": [{\"a\": []}], \"Source\": 1}, {\"from\": 2, \"to\": 3}]",
        "{\"source\": 1, \"target\": 2}\n{\"source\": 2, \"target\": 3}\n",
        "{\"n\": 3, \"graph\": {}, \"edges\": [[1, 2], [2, 3]]}",
        "{1: [2], 2: {3}, 3: []}",
    ] {
        assert_eq!(rows(&read(&directed(), "g", text)), "1:2 2:3 3:", "{text}");
    }
}

#[test]
fn weights_are_thirds_or_attributes() {
    for text in [
        r#"[["a", "b", 1.5], ["b", "c", 2.5]]"#,
        "[('a', 'b', {'weight': 1.5}), ('b', 'c', {'x': None, 'weight': 2.5})]",
        r#"[{"source": "a", "target": "b", "weight": 1.5}, {"weight": 2.5, "source": "b", "target": "c"}]"#,
        r#"{"a": {"b": 1.5}, "z": {}, "b": {"c": {"weight": 2.5}}}"#,
        "{'a': [('b', 1.5)], 'b': [('c', 2.5)]}",
    ] {
        assert_eq!(distance(&read(&weighted(), "g", text), "a", "c"), 4.0, "{text}");
    }
}

#[test]
fn a_node_link_document_declares_vertices_and_direction() {
    let text = r#"{"directed": true, "nodes": [{"id": "e\u0301"}, {"id": "b"}, {"id": "c"}],
                   "links": [{"source": "c", "target": "é"}]}"#;
    assert_eq!(rows(&read(&reader(), "g.json", text)), "é: b: c:é");
}

#[test]
fn nested_lists_are_neighbours_if_they_cannot_be_edges() {
    let adjacency = reader().format(Format::Adjacency);
    let text = "[[2, 1],\n [0],\n [],\n []]";
    assert_eq!(rows(&read(&adjacency, "g", text)), "0:2,1 1:0 2:0 3:");
    assert_eq!(rows(&read(&reader(), "g", text)), "0:2,1 1:0 2:0 3:");
    assert_refused(&reader(), "g", "[[1, 3], [0, 2], [1, 3], [0, 2]]", 1, "GraphFormat(Adjacency)");
    assert_refused(&adjacency, "g", "[[1],\n [2]]", 2, "0 to 1");
}

#[test]
fn broken_brackets_are_refused_at_their_line() {
    assert_refused(&reader(), "g.json", "[[1, 2],\n[2, 3", 1, "truncated");
    assert_refused(&reader(), "g.json", "[[1, 2],\n[2, 3}]", 2, "'}'");
    assert_refused(&reader(), "g.json", "[[1, 2],\n[2, null]]", 2, "a vertex");
    assert_refused(&reader(), "g.json", "[[1, 2],\n[2, \"3]]", 2, "never closed");
    assert_refused(&reader(), "g.json", "a = [[1, 2]]\nb = [[2, 3]]", 2, "one graph");
    assert_refused(&reader(), "g.json", "[\n{\"source\": 1, \"end point\": 2}]", 2, "TargetColumn");
    assert_refused(&weighted(), "g.json", "[[1, 2, 1],\n[2, 3, -1]]", 2, "negative");
    assert_refused(&reader(), "g.json", &"[".repeat(100_000), 1, "deep");
    assert_refused(&reader(), "g.json", &format!("{{\"edges\": [], \"x\": {}", "[".repeat(100_000)), 1, "deep");
}

#[test]
fn a_tuple_as_a_key_is_a_vertex_or_an_edge() {
    for text in ["{(0,0): [(0, 1)], (0, 1): []}", "g = {(0, 0): {(0,1): {}}, (0, 1): {}}", "{(0, 0): [((0, 1), 5)]}"] {
        assert_eq!(rows(&read(&directed(), "g", text)), "(0, 0):(0, 1) (0, 1):", "{text}");
    }
    for text in ["{('a', 'b'): 2, ('b', 'c'): 3}", "{('a', 'b'): {'weight': 2}, ('b', 'c'): {'weight': 3}}"] {
        assert_eq!(distance(&read(&weighted(), "g", text), "a", "c"), 5.0, "{text}");
    }
}

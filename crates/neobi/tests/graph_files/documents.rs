//! Formats whose vertices and edges have attributes: GraphML, GEXF, GML, DOT, Pajek and JSON.

use neobi::read::graph::Format;

use crate::{assert_refused, distance, read, reader, rows, try_read, weighted};

/// Ada -> Bo -> Cy with the weights 2 and 1, and Di alone.
pub const DOCUMENTS: [(Format, &str); 6] = [
    (
        Format::GraphMl,
        r#"<?xml version="1.0"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="d0" for="node" attr.name="label"/><key id="d1" for="edge" attr.name="weight"><default>1</default></key>
<graph edgedefault="directed">
<node id="n0"><data key="d0">A&#100;a</data></node><node id="n1"><data key="d0"><![CDATA[Bo]]></data></node>
<node id="Cy"/><node id="Di"/>
<edge source="n0" target="n1"><data key="d1">2</data></edge><edge source="n1" target="Cy"/>
</graph></graphml>"#,
    ),
    (
        Format::Gexf,
        r#"<gexf version="1.3"><graph defaultedgetype="directed">
<nodes><node id="0" label="Ada"/><node id="1" label="Bo"/><node id="2" label="Cy"/><node id="3" label="Di"/></nodes>
<edges><edge source="0" target="1" weight="2"/><edge source="1" target="2"/></edges></graph></gexf>"#,
    ),
    (
        Format::Gml,
        r#"Creator "a tool"
graph [ directed 1 # one way
node [ id 0 label "Ada" graphics [ id 9 ] ] node [ id 1 label "Bo" ] node [ id 2 label "Cy" ] node [ id 3 label "Di" ]
edge [ source 0 target 1 value 2 ] edge [ source 1 target 2 value 1 ] ]"#,
    ),
    (
        Format::Dot,
        r#"/* people */ strict digraph "g" { rankdir = LR; edge [weight=1]
a [label="Ada"]; a:east -> "Bo" [weight=2, penwidth=5]; subgraph s { Bo -> {Cy} } Di // alone
}"#,
    ),
    (Format::Pajek, "% people\n*Vertices 4\n1 \"Ada\" 0.1 0.2\n2 Bo\n3 Cy\n4 Di\n*Arcs\n1 2 2\n*Arcslist\n2 3\n"),
    (
        Format::Json,
        r#"{"directed": true, "nodes": [{"name": "Ada"}, {"name": "Bo"}, {"name": "Cy"}, {"name": "Di"}],
"links": [{"source": 0, "target": 1, "value": 2}, {"source": 1, "target": 2, "value": 1}]}"#,
    ),
];

#[test]
fn each_keeps_its_direction_labels_weights_and_lone_vertices() {
    for (format, text) in DOCUMENTS {
        let file = read(&weighted(), "g", text);
        assert_eq!((file.format(), rows(&file).as_str()), (format, "Ada:Bo Bo:Cy Cy: Di:"));
        assert_eq!(distance(&file, "Ada", "Cy"), 3.0, "{format}");
    }
}

#[test]
fn one_that_is_cut_short_is_refused() {
    for (format, text) in DOCUMENTS.into_iter().filter(|&(format, _)| format != Format::Pajek) {
        for length in 20..text.len() {
            assert!(try_read(&reader().format(format), "g", &text[..length]).is_err(), "{}", &text[..length]);
        }
    }
}

#[test]
fn labels_that_repeat_leave_the_ids_as_names() {
    let text = r#"graph [ node [ id 4 label "x" ] node [ id 5 label "x" ] node [ id 6 label "y" ] edge [ source 4 target 6 ] ]"#;
    let file = read(&reader(), "g", text);
    assert_eq!((rows(&file).as_str(), file.names().vertex("y")), ("4:6 5: 6:4", Ok(2)));
    assert!(file.names().vertex("x").unwrap_err().cause().contains("several"));
}

#[test]
fn edges_may_each_have_their_own_direction() {
    let graphml = r#"<graphml><graph edgedefault="undirected"><edge source="1" target="2"/><edge source="2" target="3" directed="true"/></graph></graphml>"#;
    for text in [graphml, "*Vertices 3\n*Edges\n1 2\n*Arcs\n2 3\n"] {
        assert_eq!(rows(&read(&reader(), "g", text)), "1:2 2:3,1 3:", "{text}");
    }
}

#[test]
fn xml_expands_no_entity() {
    let text = r#"<!DOCTYPE graphml [<!ENTITY far SYSTEM "file:///other.txt">]>
<graphml><graph><node id="&far;"/></graph></graphml>"#;
    assert_refused(&reader(), "g", text, 2, "far");
    assert_refused(&reader(), "g", "<graphml><graph>\n<hyperedge/></graph></graphml>", 2, "hyperedge");
    assert_refused(&reader(), "g", "<graphml><graph/>\n<graph/></graphml>", 2, "second graph");
}

#[test]
fn json_is_read_as_its_writers_write_it() {
    for text in [
        r#"{"nodes": [{"id": "a"}, {"id": "b"}, {"id": "c"}], "links": [{"source": 0, "target": 1}]}"#,
        r#"{"links": [{"source": {"id": "a"}, "target": {"id": "b"}}], "nodes": [{"ID": 7, "id": "a"}, {"id": "b"}, {"id": "c"}]}"#,
        r#"{"elements": {"nodes": [{"data": {"id": "a"}}, {"data": {"id": "b"}}, {"data": {"id": "c"}}], "edges": [{"data": {"source": "a", "target": "b"}}]}}"#,
        r#"[{"data": {"id": "a"}}, {"data": {"id": "b"}}, {"data": {"id": "c"}}, {"data": {"id": "e", "source": "a", "target": "b"}}]"#,
        r#"{"nodes": [{"id": "a"}, {"id": "b"}, {"id": "c"}], "adjacency": [[{"id": "b"}], [{"id": "a"}], []]}"#,
        "nodes = ['a', 'b', 'c']\nedges = [('a', 'b')]\n",
    ] {
        assert_eq!(rows(&read(&reader(), "g", text)), "a:b b:a c:", "{text}");
    }
}

//! A file of each format.

use crate::inputs::*;

pub const GRAPH_FILES: &[(&str, Writer)] = &[
    ("edges", plain_edges),
    ("64-bit ids", |out, n| edges(out, n, |out, a, b, _| writeln!(out, "{a}000000007 {b}000000007"))),
    ("networkx", |out, n| edges(out, n, |out, a, b, w| writeln!(out, "v{a} v{b} {{'weight': {w}}}"))),
    ("CSV with text names", korean_table),
    ("adjacency", |out, n| lists(out, n, |vertex| format!("{vertex}: "))),
    ("one long adjacency line", |out, n| {
        write!(out, "0:").and_then(|()| (1..n / 5).try_for_each(|vertex| write!(out, " {vertex}")))
    }),
    ("JSON pairs on one line", |out, n| {
        write!(out, "[")?;
        edges(out, n, |out, a, b, _| write!(out, "[{a},{b}],")).and_then(|()| write!(out, "[1,2]]"))
    }),
    ("JSON objects", |out, n| edges(out, n, |out, a, b, _| writeln!(out, r#"{{"source":"v{a}","target":"v{b}"}}"#))),
    ("Matrix Market", |out, n| {
        writeln!(out, "%%MatrixMarket matrix coordinate integer general\n{0} {0} {n}", vertices(n))?;
        plain_edges(out, n)
    }),
    ("DIMACS", |out, n| {
        writeln!(out, "p sp {} {n}", vertices(n))?;
        edges(out, n, |out, a, b, weight| writeln!(out, "a {a} {b} {weight}"))
    }),
    ("typed edges", |out, n| edges(out, n, |out, a, b, _| writeln!(out, "v{a}->v{b}"))),
    ("KONECT", |out, n| writeln!(out, "% sym positive").and_then(|()| plain_edges(out, n))),
    ("Pajek", |out, n| writeln!(out, "*Vertices {}\n*Edges", vertices(n)).and_then(|()| plain_edges(out, n))),
    ("DOT", |out, n| {
        writeln!(out, "graph {{")?;
        edges(out, n, |out, a, b, weight| writeln!(out, "v{a} -- v{b} [weight={weight}];"))?;
        writeln!(out, "}}")
    }),
    ("GML", |out, n| {
        writeln!(out, "graph [")?;
        nodes(out, n, |out, vertex| writeln!(out, "node [ id {vertex} ]"))?;
        edges(out, n, |out, a, b, _| writeln!(out, "edge [ source {a} target {b} ]"))?;
        writeln!(out, "]")
    }),
    ("GraphML", |out, n| xml(out, n, ["<graphml><graph edgedefault=\"undirected\">", "", "</graph></graphml>"])),
    ("GEXF", |out, n| xml(out, n, ["<gexf><graph><nodes>", "</nodes><edges>", "</edges></graph></gexf>"])),
    ("Cytoscape", |out, n| {
        writeln!(out, r#"{{"elements":["#)?;
        edges(out, n, |out, a, b, _| writeln!(out, r#"{{"data":{{"source":"v{a}","target":"v{b}"}}}},"#))?;
        writeln!(out, r#"{{"data":{{"id":"v1"}}}}]}}"#)
    }),
];

pub const GRID_FILES: &[(&str, Writer)] = &[
    ("digits", digits),
    ("characters", |out, n| cells(out, n, ["#", ".", "", "", "\r\n"])),
    ("spaced", |out, n| cells(out, n, ["0.0e+00", "1.0e+00", "", " ", "\n"])),
    ("CSV", |out, n| cells(out, n, ["0", "1", "", ",", "\n"])),
    ("CSV of real numbers", costs),
    ("one column", |out, n| cells(out, n, ["#", ".", "", "\n", "\n"])),
    ("array on one line", |out, n| {
        write!(out, "int[][] maze = {{")?;
        cells(out, n, ["0", "1", "{", ", ", "}, "]).and_then(|()| write!(out, "}};"))
    }),
    ("Moving AI", |out, n| {
        writeln!(out, "type octile\nheight {0}\nwidth {0}\nmap", n.isqrt())?;
        cells(out, n, ["@", ".", "", "", "\n"])
    }),
    ("PGM", |out, n| writeln!(out, "P2 {0} {0} 9", n.isqrt()).and_then(|()| cells(out, n, ["0", "9", "", " ", "\n"]))),
    ("PNG", png),
    ("NumPy", npy),
    ("rooms", rooms),
];

/// Files that need a filter or a flag: a name, the plain input, the filter and the command.
pub const OTHER_FILES: &[(&str, Writer, &str, &str)] = &[
    ("graph, METIS", metis, "cat", "graph info $in --format metis"),
    (
        "graph, SIF",
        |out, n| edges(out, n, |out, a, b, _| writeln!(out, "v{a} pp v{b}")),
        "cat",
        "graph info $in --format sif",
    ),
    ("graph, multiline", multiline, "cat", "graph info $in --format multiline"),
    ("graph, matrix", |out, n| cells(out, n, ["1", "0", "", " ", "\n"]), "cat", "graph info $in --format matrix"),
    ("graph, gzip", plain_edges, "gzip -1", "graph info $in"),
    ("graph, CP949", korean_table, "iconv -f UTF-8 -t CP949", "graph info $in"),
    ("graph, UTF-16", korean_table, "iconv -f UTF-8 -t UTF-16", "graph info $in"),
    ("graph, Parquet", plain_edges, "convert parquet", "graph info $in"),
    // A sheet holds about a million rows.
    ("graph, Excel, a tenth", |out, n| plain_edges(out, n / 10), "convert xlsx", "graph info $in"),
    ("graph, index of roads, a tenth", roads, "index", "graph info $in"),
    ("grid, JPEG", png, "convert jpeg", "grid info $in"),
    ("grid, BMP", png, "convert bmp", "grid info $in"),
    ("grid, GIF", png, "convert gif", "grid info $in"),
    ("grid, TIFF", png, "convert tiff", "grid info $in"),
];

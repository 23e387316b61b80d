//! The list of formats, and the parsers of those that a file declares.

use super::*;

formats! {
    /// A format of graph files. It prints as its title, and parses from its [`name`](Self::name).
    Edges: "edge list", "edges" | "edge-list" | "edgelist" | "snap";
    Adjacency: "adjacency list", "adjacency" | "adjacency-list" | "adjlist";
    Csv: "CSV", "csv";
    Tsv: "TSV", "tsv";
    Matrix: "adjacency matrix", "matrix";
    Xlsx: "Excel sheet", "xlsx" | "excel";
    Parquet: "Parquet", "parquet";
    MatrixMarket: "Matrix Market", "mtx" | "matrix-market" | "matrixmarket";
    Dimacs: "DIMACS", "dimacs" | "gr";
    Metis: "METIS", "metis";
    Konect: "KONECT", "konect";
    GraphMl: "GraphML", "graphml";
    Gexf: "GEXF", "gexf";
    Gml: "GML", "gml";
    Dot: "Graphviz DOT", "dot" | "graphviz" | "gv";
    Pajek: "Pajek", "pajek" | "net";
    Sif: "SIF", "sif";
    Json: "JSON", "json";
    Multiline: "multiline adjacency list", "multiline";
    Index: "neobi index", "index";
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::DESCRIPTIONS[*self as usize])
    }
}

/// A format, its extensions, whether a text begins as only it does, and its parser.
pub type Parser = (Format, &'static [&'static str], fn(Lines<'_>) -> bool, Parse);
type Parse = fn(&Context<'_>, Lines<'_>) -> Result<Parsed>;

/// Tables are not here, since each has a layout that must be found first.
pub const PARSERS: &[Parser] = &[
    (Format::MatrixMarket, &[], matrix_market::opens, matrix_market::read),
    (Format::Dimacs, &["gr", "dimacs"], dimacs::opens, dimacs::read),
    (Format::Metis, &["metis"], |_| false, metis::read),
    (Format::Konect, &[], konect::opens, konect::read),
    (Format::GraphMl, &["graphml"], |lines| xml::has_root(lines, "graphml"), xml::read),
    (Format::Gexf, &["gexf"], |lines| xml::has_root(lines, "gexf"), xml::read),
    (Format::Gml, &["gml"], gml::opens, gml::read),
    (Format::Dot, &["dot", "gv"], dot::opens, dot::read),
    (Format::Pajek, &["paj"], pajek::opens, pajek::read),
    (Format::Sif, &["sif"], |_| false, adjacency::read_sif),
    (Format::Multiline, &[], adjacency::opens_multiline, adjacency::read_multiline),
    (Format::Json, &["json", "jsonl", "ndjson", "cyjs"], brackets::opens, sniff::graph::json::read),
];

impl Format {
    /// Whether its parser takes the text block by block. Any other is given all of it.
    pub(crate) fn streams(self) -> bool {
        matches!(self, Self::MatrixMarket | Self::Dimacs | Self::Metis | Self::Konect | Self::Sif)
    }
}

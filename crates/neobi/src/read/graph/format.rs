//! The list of formats.

use std::fmt;
use std::str::FromStr;

use super::job::{Job, Parsed};
use super::{adjacency, dimacs, dot, gml, konect, matrix_market, metis, pajek, xml};
use crate::read::ReadError;
use crate::read::problem::Cause;
use crate::read::sniff::json;
use crate::read::text::Lines;

/// The parser of a format that a file declares, by its extension or by the way it begins.
pub(in crate::read) struct Parser {
    /// Whether this text begins as only this format does.
    pub opens: fn(Lines<'_>) -> bool,
    pub read: fn(&mut Job<'_, '_>, Lines<'_>) -> Result<Parsed, ReadError>,
    /// Whether it takes the text block by block. Otherwise it is given all of it.
    pub streams: bool,
}

pub(in crate::read) struct Entry {
    pub format: Format,
    title: &'static str,
    /// The first is the format's own.
    names: &'static [&'static str],
    pub extensions: &'static [&'static str],
    /// Tables have none, since each has a layout that must be found first.
    pub parser: Option<Parser>,
}

macro_rules! formats {
    ($($format:ident: $title:literal, $names:expr, $extensions:expr, $parser:expr;)*) => {
        /// A format of graph files. It prints as its title, and parses from its [`name`](Self::name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format { $(#[doc = $title] $format,)* }

        pub(in crate::read) const FORMATS: &[Entry] = &[$(
            Entry { format: Format::$format, title: $title, names: &$names, extensions: &$extensions, parser: $parser },
        )*];
    };
}

formats! {
    Edges: "edge list", ["edges", "edge-list", "edgelist", "snap"], [], None;
    Adjacency: "adjacency list", ["adjacency", "adjacency-list", "adjlist"], ["adjlist"], None;
    Csv: "CSV", ["csv"], [], None;
    Tsv: "TSV", ["tsv"], [], None;
    Matrix: "adjacency matrix", ["matrix"], [], None;
    Xlsx: "Excel sheet", ["xlsx", "excel"], [], None;
    Parquet: "Parquet", ["parquet"], [], None;
    MatrixMarket: "Matrix Market", ["mtx", "matrix-market", "matrixmarket"], [], Some(matrix_market::PARSER);
    Dimacs: "DIMACS", ["dimacs", "gr"], ["gr", "dimacs"], Some(dimacs::PARSER);
    Metis: "METIS", ["metis"], ["metis"], Some(metis::PARSER);
    Konect: "KONECT", ["konect"], [], Some(konect::PARSER);
    GraphMl: "GraphML", ["graphml"], ["graphml"], Some(xml::GRAPHML);
    Gexf: "GEXF", ["gexf"], ["gexf"], Some(xml::GEXF);
    Gml: "GML", ["gml"], ["gml"], Some(gml::PARSER);
    Dot: "Graphviz DOT", ["dot", "graphviz", "gv"], ["dot", "gv"], Some(dot::PARSER);
    Pajek: "Pajek", ["pajek", "net"], ["paj"], Some(pajek::PARSER);
    Sif: "SIF", ["sif"], ["sif"], Some(adjacency::SIF);
    Json: "JSON", ["json"], ["json", "jsonl", "ndjson", "cyjs"], Some(json::PARSER);
}

impl Format {
    /// The name that the command and Python give it, such as `mtx`.
    pub fn name(self) -> &'static str {
        FORMATS[self as usize].names[0]
    }

    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> {
        FORMATS.iter().map(|entry| entry.format)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(FORMATS[*self as usize].title)
    }
}

impl FromStr for Format {
    type Err = ReadError;

    fn from_str(name: &str) -> Result<Self, ReadError> {
        let entry = FORMATS.iter().find(|entry| entry.names.iter().any(|known| known.eq_ignore_ascii_case(name)));
        let unknown = || Cause::UnknownFormat { name: name.into(), known: Self::all().map(Self::name).collect() };
        entry.map(|entry| entry.format).ok_or_else(|| unknown().into())
    }
}

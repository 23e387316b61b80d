//! The formats, and how one is recognised.

use std::fmt;

use super::job::MOST_TITLES;
use super::number::is_number;
use super::source::Source;
use super::{adjacency, dimacs, matrix_market, metis, outline};

/// A format of graph files. Each may also be gzipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One edge on each line, `source target [weight]`, as SNAP and networkx write them.
    Edges,
    /// Lines of `vertex: neighbours`, or nested lists in which the i-th holds the neighbours of i.
    Adjacency,
    /// A table with commas or semicolons between its cells.
    Csv,
    /// A table with tabs between its cells.
    Tsv,
    /// A list of pairs, triples or objects; a node-link document; or an object of neighbours.
    Json,
    /// A Matrix Market coordinate file.
    MatrixMarket,
    /// A DIMACS shortest-path (`.gr`) or edge (`.col`) file.
    Dimacs,
    /// A METIS graph file.
    Metis,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Edges => "edge list",
            Self::Adjacency => "adjacency list",
            Self::Csv => "CSV",
            Self::Tsv => "TSV",
            Self::Json => "JSON",
            Self::MatrixMarket => "Matrix Market",
            Self::Dimacs => "DIMACS",
            Self::Metis => "METIS",
        })
    }
}

/// Judges by the content where that is clear, and else by the extension.
pub(super) fn detect(source: &Source<'_>, extension: Option<&str>) -> Format {
    let head = source.head();
    let contents = || head.contents().map(|(_, text)| text);
    if head.text.lines().take(MOST_TITLES + 1).any(|line| matrix_market::banner(line).is_some()) {
        return Format::MatrixMarket;
    }
    let mut opening = contents().filter(|line| !dimacs::is_comment(line)).take(MOST_TITLES + 1);
    let is_known_problem = |line| {
        dimacs::problem_line(line)
            .is_some_and(|[kind, ..]| ["sp", "edge", "edges", "col", "max", "min"].contains(&kind))
    };
    if opening.any(is_known_problem) {
        return Format::Dimacs;
    }
    let has_counts =
        contents().take(MOST_TITLES + 1).any(|line| line.starts_with(|letter: char| letter.is_ascii_digit()));
    match extension.unwrap_or("") {
        "csv" => Format::Csv,
        "tsv" | "tab" => Format::Tsv,
        "json" | "jsonl" | "ndjson" => Format::Json,
        "mtx" => Format::MatrixMarket,
        "gr" | "dimacs" => Format::Dimacs,
        "adjlist" | "adj" => Format::Adjacency,
        _ if outline::find_start(head).is_some() => Format::Json,
        _ if adjacency::recognises(head) => Format::Adjacency,
        "graph" | "metis" if has_counts => Format::Metis,
        _ if metis::recognises(head, source.is_whole()) => Format::Metis,
        _ => Format::Edges,
    }
}

/// The name of a graph format that is not read, if the file is in one. Its words would pass for an edge list.
pub(super) fn foreign(source: &Source<'_>) -> Option<(u64, &'static str)> {
    let mut lines = source.head().contents();
    let (line, text) = lines.find(|(_, text)| !text.starts_with("Creator "))?;
    let words: Vec<String> = text.split_whitespace().take(3).map(str::to_lowercase).collect();
    let opens = |bracket| {
        text.ends_with(bracket) || source.head().contents().any(|(next, text)| next == line + 1 && text == bracket)
    };
    let name = match words.first()?.as_str() {
        _ if is_matlab_matrix(text) => "a MATLAB matrix",
        // `graph = {` begins a Python dictionary.
        _ if words.get(1).is_some_and(|word| word.starts_with('=')) => return None,
        "<?xml" | "<graphml" | "<gexf" => "GraphML, GEXF or other XML",
        "<!doctype" | "<html>" | "<html" => "a web page",
        "*vertices" | "*network" => "a Pajek network",
        "graph" if opens("[") => "GML",
        "graph" | "digraph" | "strict"
            if opens("{") || text.contains('{') && text.ends_with('}') && !text.contains(':') =>
        {
            "Graphviz DOT"
        }
        _ => return None,
    };
    Some((line, name))
}

/// Whether a line is like `edges = [1 2; 2 3]`, or like its first row alone.
fn is_matlab_matrix(line: &str) -> bool {
    let Some((before, rows)) = line.split_once('[') else { return false };
    let (first_row, ends) = rows.split_at(rows.find([';', ']']).unwrap_or(rows.len()));
    (before.is_empty() || before.trim_end().ends_with('='))
        && !ends.starts_with(']')
        && first_row.trim().contains(' ')
        && first_row.split_whitespace().all(is_number)
}

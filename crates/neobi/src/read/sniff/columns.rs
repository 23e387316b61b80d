//! What the name of a column or a key says of its values.

use crate::read::graph::GraphReader;
use crate::read::problem::Cause;
use crate::read::{ReadError, Setting};

const SOURCES: [&str; 9] = ["source", "from", "src", "origin", "init", "출발", "시작", "기점", "start"];
const TARGETS: [&str; 11] = ["target", "to", "dst", "destination", "dest", "tgt", "term", "도착", "목적", "끝", "종점"];
/// Pairs that other columns may have as well.
const TWINS: [[&str; 2]; 8] = [
    ["start", "end"],
    ["u", "v"],
    ["1", "2"],
    ["a", "b"],
    ["i", "j"],
    ["0", "1"],
    ["head", "tail"],
    ["subject", "object"],
];

/// What makes a pair such as `start_time` and `end_time` no vertices.
const MEASURES: [&str; 13] =
    ["time", "date", "year", "lat", "lon", "lng", "type", "weight", "score", "port", "시간", "시각", "일자"];
/// A name in lower case, with only its letters and digits.
pub(super) fn squash(name: &str) -> String {
    name.chars().take(64).filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(super) fn names_vertices(name: &str) -> bool {
    let words =
        ["id", "node", "nodes", "nodeid", "vertex", "vertices", "name", "source", "sources", "정점", "노드", "이름"];
    words.contains(&&*squash(name))
}

pub(super) fn is_coordinate(name: &str) -> bool {
    matches!(
        squash(name).trim_end_matches(char::is_numeric),
        "x" | "y" | "lat" | "lon" | "lng" | "latitude" | "longitude"
    )
}

/// Two columns whose names differ only by words such as `from` and `to`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ends {
    pub columns: [usize; 2],
    /// Whether the names alone show that these are the ends.
    pub is_certain: bool,
    /// Whether the names are too particular to be those of two vertices.
    pub is_header: bool,
}

pub(super) fn ends(names: &[&str]) -> Option<Ends> {
    let names: Vec<String> = names.iter().take(256).map(|name| squash(name)).collect();
    let usual = SOURCES.iter().flat_map(|&source| TARGETS.map(|target| (false, [source, target])));
    let mut found = Vec::new();
    for (is_twin, [source, target]) in usual.chain(TWINS.map(|pair| (true, pair))) {
        for (column, name) in names.iter().enumerate() {
            for (before, after) in name.match_indices(source).map(|(at, _)| (&name[..at], &name[at + source.len()..])) {
                let (twin, rest) = ([before, target, after].concat(), [before, after].concat());
                let is_measure = matches!(&*rest, "x" | "y")
                    || MEASURES.iter().any(|word| rest.starts_with(word) || rest.ends_with(word) && *word != "port");
                if let Some(other) = names.iter().position(|name| *name == twin).filter(|_| !is_measure) {
                    let is_header = source == "start"
                        || if is_twin { names_vertices(&rest) } else { name.is_ascii() || !rest.is_empty() };
                    let ends = Ends {
                        columns: [column, other],
                        is_certain: !is_twin || is_header || source == "u" && rest.is_empty(),
                        is_header,
                    };
                    found.push((
                        (is_twin || source == "start", !rest.is_empty() && !rest.ends_with("id"), rest.len(), column),
                        ends,
                    ));
                }
            }
        }
    }
    found.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, ends)| ends)
}

/// The column that `choice` names, or numbers from 1.
pub(in crate::read) fn find(choice: &str, names: &[&str], width: usize) -> Result<usize, ReadError> {
    let named = |is_same: &dyn Fn(&str) -> bool| names.iter().position(|name| is_same(name));
    let numbered = || choice.parse::<usize>().ok()?.checked_sub(1).filter(|&column| column < width);
    let column = named(&|name| name == choice).or_else(|| named(&|name| name.to_lowercase() == choice.to_lowercase()));
    column.or_else(numbered).ok_or_else(|| match names {
        [] if width > 0 => Cause::NoSuchPlace { name: choice.into(), width }.into(),
        [] => Cause::NoColumns { name: choice.into() }.into(),
        _ => Cause::NoSuchColumn { name: choice.into(), names: names.iter().filter(|name| !name.is_empty()).collect() }
            .into(),
    })
}

/// What a user calls a column: its name, or its number from 1.
pub(super) fn spell(names: &[&str], column: usize) -> String {
    names.get(column).filter(|name| !name.is_empty()).map_or((column + 1).to_string(), |name| name.to_string())
}

/// The columns of the ends: those that the user chose, and otherwise the `usual` ones.
pub(in crate::read) fn chosen(
    options: &GraphReader,
    names: &[&str],
    width: usize,
    usual: Result<[usize; 2], ReadError>,
) -> Result<[usize; 2], ReadError> {
    let column = |choice: &Option<String>| choice.as_ref().map(|choice| find(choice, names, width)).transpose();
    let other =
        |chosen: usize, end: usize| usual.clone().map(|usual| usual[if usual[end] == chosen { 1 - end } else { end }]);
    match (column(&options.source_column)?, column(&options.target_column)?) {
        (Some(source), Some(target)) if source == target => Err(Cause::SameColumn.into()),
        (Some(source), Some(target)) => Ok([source, target]),
        (Some(source), None) => Ok([source, other(source, 1)?]),
        (None, Some(target)) => Ok([other(target, 0)?, target]),
        (None, None) => usual,
    }
}

pub(super) fn as_ends(names: &[&str], [source, target]: [usize; 2]) -> [Setting; 2] {
    [Setting::SourceColumn(spell(names, source)), Setting::TargetColumn(spell(names, target))]
}

/// The places of an edge's ends among its keys.
pub(in crate::read) fn keyed_ends(options: &GraphReader, keys: &[&str]) -> Result<[usize; 2], ReadError> {
    let unnamed = || {
        let error = ReadError::from(Cause::NoEnds { keys: keys.iter().collect() });
        if keys.len() < 2 { error } else { error.or_with(as_ends(keys, [0, 1])) }
    };
    chosen(options, keys, 0, ends(keys).map(|ends| ends.columns).ok_or_else(unnamed))
}

/// Whether this value under this name says which way an edge leads.
pub(in crate::read) fn tells_way(name: &str, value: &str) -> bool {
    let is_any = |text: &str, words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    is_any(name, &["directed", "oneway", "one_way", "is_directed", "일방통행"])
        || is_any(name, &["type", "direction"]) && is_any(value, &["directed", "undirected", "mutual"])
}

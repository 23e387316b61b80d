//! What the name of a column or a key says of its values.

use super::*;

const SOURCES: [&str; 9] = ["source", "from", "src", "origin", "init", "출발", "시작", "기점", "start"];
const TARGETS: [&str; 11] = ["target", "to", "dst", "destination", "dest", "tgt", "term", "도착", "목적", "끝", "종점"];
/// Pairs that other columns may have as well.
const TWINS: [&str; 8] = ["start end", "u v", "1 2", "a b", "i j", "0 1", "head tail", "subject object"];

/// A name in lower case, with only its letters and digits.
pub fn squash(name: &str) -> String {
    name.chars().take(64).filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub fn names_vertices(name: &str) -> bool {
    let words = "id node nodes nodeid vertex vertices name source sources 정점 노드 이름";
    words.split(' ').any(|word| word == squash(name))
}

pub fn is_coordinate(name: &str) -> bool {
    is_any(squash(name).trim_end_matches(char::is_numeric), &["x", "y", "lat", "lon", "lng", "latitude", "longitude"])
}

/// Two columns whose names differ only by words such as `from` and `to`.
#[derive(Clone, Copy, Debug)]
pub struct NamedEnds {
    pub columns: [usize; 2],
    /// Whether the names alone show that these are the ends.
    pub is_certain: bool,
    /// Whether the names are too particular to be those of two vertices.
    pub is_header: bool,
    /// Whether they are a header even if a vertex has one of them, as a shop may be called Target.
    pub is_standard: bool,
}

pub fn ends(names: &[&str]) -> Option<NamedEnds> {
    let (names, mut found) = (Vec::from_iter(names.iter().take(256).map(|name| squash(name))), Vec::new());
    let usual = SOURCES.iter().flat_map(|&source| TARGETS.map(|target| (false, (source, target))));
    let twins = TWINS.iter().filter_map(|pair| Some((true, pair.split_once(' ')?)));
    for (is_twin, (source, target)) in usual.chain(twins) {
        for (column, name) in names.iter().enumerate() {
            for (before, after) in name.match_indices(source).map(|(at, _)| (&name[..at], &name[at + source.len()..])) {
                let (twin, rest) = ([before, target, after].concat(), [before, after].concat());
                let Some(other) = names.iter().position(|name| *name == twin && !is_measure(&rest)) else { continue };
                let is_particular = if is_twin { names_vertices(&rest) } else { name.is_ascii() || !rest.is_empty() };
                let is_header = is_particular || source == "start";
                let is_certain = !is_twin || is_header || source == "u" && rest.is_empty();
                let is_other_attribute = !rest.is_empty() && !rest.ends_with("id");
                let rank = (is_twin || source == "start", is_other_attribute, rest.len(), column);
                let is_standard = matches!(source, "source" | "from" | "origin");
                found.push((rank, NamedEnds { columns: [column, other], is_certain, is_header, is_standard }));
            }
        }
    }
    found.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, ends)| ends)
}

pub fn is_header(names: &[&str]) -> bool {
    ends(names).is_some_and(|ends| ends.is_header)
}

/// Whether the common part of two names makes them no vertices, as in `start_time` and `end_time`.
fn is_measure(common: &str) -> bool {
    let words = ["time", "date", "year", "lat", "lon", "lng", "type", "weight", "score", "시간", "시각", "일자"];
    let has_word = words.iter().any(|word| common.starts_with(word) || common.ends_with(word));
    has_word || matches!(common, "x" | "y") || common.starts_with("port")
}

/// The column that `choice` names, or numbers from 1.
pub fn find(choice: &str, names: &[&str], width: usize) -> Result<usize> {
    let alike = || names.iter().position(|name| name.to_lowercase() == choice.to_lowercase());
    let numbered = || choice.parse::<usize>().ok()?.checked_sub(1).filter(|&column| column < width);
    let unknown = || match names {
        [] if width > 0 => Cause::NoSuchPlace { name: choice.into(), width },
        [] => Cause::NoColumns { name: choice.into() },
        _ => Cause::NoSuchColumn { name: choice.into(), names: names.iter().filter(|name| !name.is_empty()).collect() },
    };
    Ok(names.iter().position(|name| *name == choice).or_else(alike).or_else(numbered).ok_or_else(unknown)?)
}

/// What a user calls a column: its name, or its number from 1.
pub fn spell(names: &[&str], column: usize) -> String {
    names.get(column).filter(|name| !name.is_empty()).map_or((column + 1).to_string(), |name| name.to_string())
}

/// The columns of the ends: those that the user chose, and otherwise the `usual` ones.
pub fn chosen(options: &GraphReader, names: &[&str], width: usize, usual: Result<[usize; 2]>) -> Result<[usize; 2]> {
    let column = |choice: &Option<String>| choice.as_ref().map(|choice| find(choice, names, width)).transpose();
    let other =
        |taken: usize, end: usize| usual.clone().map(|ends| ends[if ends[end] == taken { 1 - end } else { end }]);
    match (column(&options.source_column)?, column(&options.target_column)?) {
        (Some(source), Some(target)) if source == target => Err(Cause::SameColumn.into()),
        (Some(source), Some(target)) => Ok([source, target]),
        (Some(source), None) => Ok([source, other(source, 1)?]),
        (None, Some(target)) => Ok([other(target, 0)?, target]),
        (None, None) => usual,
    }
}

pub fn as_ends(names: &[&str], [source, target]: [usize; 2]) -> [Setting; 2] {
    [Setting::SourceColumn(spell(names, source)), Setting::TargetColumn(spell(names, target))]
}

/// The places of an edge's ends among its keys.
pub fn keyed_ends(options: &GraphReader, keys: &[&str]) -> Result<[usize; 2]> {
    let error = ReadError::from(Cause::NoEnds { keys: keys.iter().collect() });
    let unnamed = || if keys.len() < 2 { error } else { error.or_with(as_ends(keys, [0, 1])) };
    chosen(options, keys, 0, ends(keys).map(|ends| ends.columns).ok_or_else(unnamed))
}

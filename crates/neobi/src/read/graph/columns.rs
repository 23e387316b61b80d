//! Decides which columns of a table hold the source, the target and the weight.

use super::reader::GraphReader;
use super::sample::Row;
use crate::read::{ReadError, quote};

/// Names that are column names wherever they open a table.
const USUAL: [[&str; 2]; 3] = [["source", "target"], ["from", "to"], ["origin", "destination"]];

/// Names that may as well be vertices.
const LIKELY: [[&str; 2]; 7] = [
    ["src", "dst"],
    ["src", "dest"],
    ["start", "end"],
    ["node1", "node2"],
    ["출발", "도착"],
    ["출발", "목적"],
    ["시작", "끝"],
];

/// What may follow a Korean name of an end. `출발역` is the station of departure, but `출발시간` is its time.
const KOREAN_PLACES: [&str; 7] = ["지", "점", "역", "도시", "공항", "노드", "정점"];

/// A column's name in lower case, without punctuation, a unit, or a word like `id` at its end.
pub(super) fn stem(name: &str) -> String {
    let name = name.split(['(', '[']).next().unwrap_or("");
    let mut stem: String =
        name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    for suffix in ["id", "name", "node", "vertex"] {
        if stem.len() > suffix.len() && stem.ends_with(suffix) {
            stem.truncate(stem.len() - suffix.len());
        }
    }
    let is_place = |end: &&&str| stem.strip_prefix(**end).is_some_and(|rest| KOREAN_PLACES.contains(&rest));
    LIKELY.as_flattened().iter().find(is_place).map_or(stem.clone(), |&end| end.to_owned())
}

/// Which end of an edge a column of this name holds: 0 for the source, 1 for the target.
pub(super) fn end_named(name: &str) -> Option<usize> {
    let stem = stem(name);
    USUAL.iter().chain(&LIKELY).find_map(|pair| pair.iter().position(|&usual| usual == stem))
}

pub(super) fn names_weight(name: &str) -> bool {
    matches!(stem(name).as_str(), "weight" | "weights" | "edgeweight" | "가중치")
}

/// The source and target columns of a row of recognised names, and whether those are beyond doubt.
pub(super) fn named_ends<S: AsRef<str>>(cells: &[S]) -> Option<([usize; 2], bool)> {
    let stems: Vec<String> = cells.iter().map(|cell| stem(cell.as_ref())).collect();
    let find =
        |pairs: &[[&str; 2]], end: usize| pairs.iter().find_map(|pair| stems.iter().position(|stem| stem == pair[end]));
    let whole_pair = USUAL.iter().find_map(|pair| Some([find(&[*pair], 0)?, find(&[*pair], 1)?]));
    let any = |end| find(&USUAL, end).or_else(|| find(&LIKELY, end));
    whole_pair.map(|ends| (ends, true)).or_else(|| Some(([any(0)?, any(1)?], false)))
}

/// The columns of an edge, counted from 0.
pub(super) struct Columns {
    pub source: usize,
    pub target: usize,
    pub weight: Option<usize>,
}

/// Follows the caller's choice, then the names in `header`, then the order of the columns that hold data.
pub(super) fn choose(
    options: &GraphReader,
    header: Option<&Row<'_>>,
    data: &[Row<'_>],
    unused: &[usize],
) -> Result<Columns, ReadError> {
    let width = header.into_iter().chain(data).map(Row::width).max().unwrap_or(0);
    let line = header.or(data.first()).map_or(1, |row| row.line);
    let chosen = |choice: &Option<String>| {
        choice.as_deref().map(|choice| find(choice, header, width).map_err(|error| error.at_line(line))).transpose()
    };
    // In attributes, the weight's name is a key.
    let has_attributes = data.first().is_some_and(|row| row.cell(2).starts_with('{'));
    let weight = if has_attributes { Some(2) } else { chosen(&options.weight_column)? };
    let weight = weight.or_else(|| header?.cells.iter().position(|name| names_weight(name)));
    let (source, target) = (chosen(&options.source_column)?, chosen(&options.target_column)?);

    let named = header.and_then(|header| named_ends(&header.cells)).map(|(ends, _)| ends);
    let is_free =
        |column: &usize, taken: [Option<usize>; 2]| !taken.contains(&Some(*column)) && weight != Some(*column);
    let in_order = || (0..).filter(|column| !unused.contains(column));
    let pick = |end: usize, taken| {
        let by_name = named.into_iter().flat_map(|ends| [ends[end], ends[1 - end]]);
        by_name.chain(in_order()).find(|column| is_free(column, taken)).unwrap_or(end)
    };
    let source = source.unwrap_or_else(|| pick(0, [target, None]));
    let target = target.unwrap_or_else(|| pick(1, [Some(source), None]));
    if source == target || weight == Some(source) || weight == Some(target) {
        return Err(ReadError::new("one column was chosen for two parts of an edge")
            .at_line(line)
            .with_remedy("give --source-column, --target-column and --weight-column different columns"));
    }
    let third = in_order().nth(2).filter(|column| is_free(column, [Some(source), Some(target)]));
    let weight = weight.or(third).or_else(|| in_order().find(|&column| column > source.max(target)));
    Ok(Columns { source, target, weight })
}

/// Whether the caller chose this cell as a column's name.
pub(super) fn is_chosen(options: &GraphReader, cell: &str) -> bool {
    let choices = [&options.source_column, &options.target_column, &options.weight_column];
    choices.into_iter().flatten().any(|choice| choice.parse::<usize>().is_err() && same_name(choice, cell))
}

pub(super) fn same_name(left: &str, right: &str) -> bool {
    left.trim().to_lowercase() == right.to_lowercase()
}

/// The column with this name, or this number counted from 1.
fn find(choice: &str, header: Option<&Row<'_>>, width: usize) -> Result<usize, ReadError> {
    let names = header.map_or(&[][..], |header| &header.cells);
    let by_name =
        names.iter().position(|name| name == choice).or_else(|| names.iter().position(|name| same_name(choice, name)));
    let by_number =
        || choice.parse::<usize>().ok().filter(|number| (1..=width).contains(number)).map(|number| number - 1);
    by_name.or_else(by_number).ok_or_else(|| {
        let listed: Vec<String> =
            names.iter().filter(|name| !name.is_empty()).take(20).map(|name| quote(name)).collect();
        let remedy = match listed.join(", ") {
            names if names.is_empty() => format!("the columns have no names, so give a number from 1 to {width}"),
            names => format!("the columns are {names}, or 1 to {width}"),
        };
        ReadError::new(format!("there is no column {}", quote(choice))).with_remedy(remedy)
    })
}

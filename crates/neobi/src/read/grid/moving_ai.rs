//! Maps of the Moving AI benchmarks (Sturtevant 2012): `type`, `height`, `width` and `map` lines, then the rows.

use super::layout::Layout;
use super::table::{self, Kind, RowLines, Table, count};
use super::values::Values;
use crate::read::{Line, Note, ReadError, Text, quote};

/// The header is looked for in this many lines.
const HEADER_LINES: usize = 12;

fn filled_lines(text: &Text) -> impl Iterator<Item = Line<'_>> {
    text.lines().filter(|line| !line.text().trim().is_empty())
}

/// The rest of a line that begins with the word `key`.
fn value_of<'a>(line: Line<'a>, key: &str) -> Option<&'a str> {
    let text = line.text().trim();
    let (word, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    word.eq_ignore_ascii_case(key).then(|| rest.trim())
}

pub(super) fn is_map(text: &Text) -> bool {
    let has = |key| filled_lines(text).take(HEADER_LINES).any(|line| value_of(line, key).is_some());
    ["type", "height", "width", "map"].into_iter().filter(|key| has(key)).count() > 2
}

pub(super) fn read(text: &Text, notes: &mut Vec<Note>) -> Result<Table, ReadError> {
    let mut rows = filled_lines(text);
    let (height, width) = read_header(text, &mut rows, notes)?;
    let shape = table::shape(text.name(), &[height.0, width.0]).map_err(|error| error.at_line(height.1.number()))?;
    let (mut values, mut lines) = (Values::new(), RowLines::default());
    for row in rows {
        let cells = row.text().trim();
        if lines.rows() == shape.rows() {
            let error = row.error(format!("this row is past the declared height of {}", shape.rows()));
            return Err(error.with_remedy("correct the height, or remove the row"));
        }
        if !Layout::Chars.push_simple_row(cells, shape.columns(), &mut values) {
            let found = Layout::Chars.width(cells);
            if found != shape.columns() {
                let cause =
                    format!("this row has {}, but the declared width is {}", count(found, "cell"), shape.columns());
                return Err(row.error(cause).with_remedy("correct the row or the width"));
            }
            Layout::Chars.cells(cells).for_each(|cell| values.push_text(cell));
        }
        lines.push(row.number());
    }
    if lines.rows() < shape.rows() {
        let cause =
            format!("the declared height is {}, but the file ends after {}", shape.rows(), count(lines.rows(), "row"));
        return Err(height.1.error(cause).with_remedy("check that it is not truncated"));
    }
    Ok(Table { name: text.name().to_owned(), shape, values, kind: Kind::Terrain, lines })
}

/// A declared side, and the line that declares it.
type Side<'a> = (u64, Line<'a>);

fn read_header<'a>(
    text: &Text,
    lines: &mut impl Iterator<Item = Line<'a>>,
    notes: &mut Vec<Note>,
) -> Result<(Side<'a>, Side<'a>), ReadError> {
    let side = |line: Line<'a>, value: &str| match value.parse() {
        Ok(number) => Ok(Some((number, line))),
        Err(_) => {
            Err(line.error_at(value, format!("{} is not a size", quote(value))).with_remedy("write a whole number"))
        }
    };
    let (mut height, mut width) = (None, None);
    for line in lines.take(HEADER_LINES) {
        if let Some(value) = value_of(line, "height") {
            height = side(line, value)?;
        } else if let Some(value) = value_of(line, "width") {
            width = side(line, value)?;
        } else if let (Some(""), Some(sides)) = (value_of(line, "map"), height.zip(width)) {
            return Ok(sides);
        } else if value_of(line, "type").is_none() {
            notes.push(line.note(format!("{} was skipped as a title", quote(line.text().trim()))));
        }
    }
    let missing = if height.is_none() {
        "height"
    } else if width.is_none() {
        "width"
    } else {
        "map"
    };
    Err(text
        .error(format!("the header has no '{missing}' line"))
        .at_line(1)
        .with_remedy("a Moving AI map begins with the lines 'type octile', 'height H', 'width W' and 'map'"))
}

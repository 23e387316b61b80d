//! Tells the rows that open a table (titles, column names, counts) from its first edge.

use super::columns::{is_chosen, named_ends};
use super::declared::Counts;
use super::job::MOST_TITLES;
use super::number::{count, is_number, looks_like_weight};
use super::reader::GraphReader;
use super::sample::{Row, holds_ids, holds_weights, usual_width};
use crate::read::{Header, ReadError, quote};

/// How the first rows of a table are to be taken.
pub(super) struct Opening {
    /// The rows `..titles` are titles.
    pub titles: usize,
    /// Whether the row after the titles names the columns.
    pub has_names: bool,
    pub counts: Option<Counts>,
    /// A row of one number between the counts and the edges, where judge problems give a start.
    pub start: Option<usize>,
    /// The first row of data.
    pub data: usize,
}

impl Opening {
    fn new(titles: usize, has_names: bool) -> Self {
        Self { titles, has_names, counts: None, start: None, data: titles + usize::from(has_names) }
    }
}

/// Judges `rows`, of which there is at least one.
pub(super) fn judge(options: &GraphReader, rows: &[Row<'_>]) -> Result<Opening, ReadError> {
    match options.header {
        Some(Header::Counts) => return counts(rows),
        Some(Header::None) => return Ok(Opening::new(count_titles(rows), false)),
        _ => {}
    }
    if let Some(titles) = recognised_names(options, rows) {
        return Ok(Opening::new(titles, true));
    }
    let mut titles = count_titles(rows);
    if titles > 0 && rows[titles - 1].width() >= 2 && rows[titles - 1].lacks_index_name(&rows[titles..]) {
        return Ok(Opening::new(titles - 1, true));
    }
    if options.header == Some(Header::Names) {
        // Names may be fewer than the columns, and then look like a title.
        let was_names = titles > 0 && rows[titles - 1].filled().count() >= 2 && rows[titles].has_number();
        return Ok(Opening::new(titles - usize::from(was_names), true));
    }
    if let [only] = &rows[titles].cells[..]
        && rows[titles].is_whole_numbers()
        && rows.len() > titles + 1
    {
        return Err(ReadError::new(format!("an edge needs two vertices, and this row has only {}", quote(only)))
            .at_line(rows[titles].line)
            .with_remedy("if it is the number of vertices, give --header counts"));
    }
    let is_names = |place: usize| is_text_above_numbers(&rows[place], &rows[place + 1..]);
    if !is_names(titles) {
        return Ok(Opening::new(titles, false));
    }
    // A title may happen to be as wide as the names below it.
    while titles < MOST_TITLES
        && !rows[titles + 1].has_number()
        && !rows[titles + 1].recurs_in(&rows[titles + 2..])
        && is_names(titles + 1)
    {
        titles += 1;
    }
    Ok(Opening::new(titles, true))
}

/// The place of a row with usual or chosen column names, if no edge stands above it.
fn recognised_names(options: &GraphReader, rows: &[Row<'_>]) -> Option<usize> {
    let is_names = |place: &usize| {
        let (row, below) = (&rows[*place], &rows[place + 1..]);
        let is_weighted_edge = row.width() == 3 && looks_like_weight(row.cell(2));
        // Korean names choose the columns under a header, but are too common in mazes and maps to prove one.
        let is_english = |ends: [usize; 2]| {
            ends.iter().all(|&end| !row.cell(end).starts_with(|letter| ('가'..='힣').contains(&letter)))
        };
        row.filled().count() >= 2 && row.filled().any(|cell| is_chosen(options, cell))
            || !is_weighted_edge
                && named_ends(&row.cells)
                    .is_some_and(|(ends, is_sure)| is_sure || is_english(ends) && !row.recurs_in(below))
    };
    let width = usual_width(rows);
    // "Flights from Seoul to Busan" is a title, and is told from names by its width.
    let fits = |place: &usize| rows.len() == place + 1 || rows[*place].width() == usual_width(&rows[place + 1..]);
    let candidates = || (0..rows.len().min(MOST_TITLES + 1)).filter(is_names);
    let is_prose = |place: &usize| rows[*place].width() > width && !rows[*place].is_marked;
    let place = candidates().find(fits).or_else(|| candidates().find(|place| !is_prose(place)))?;
    let is_edge = |above: usize| {
        let row = &rows[above];
        row.filled().count() >= 2
            && row.width() == rows[place].width()
            && (row.begins_with_numbers() || row.recurs_in(&rows[above + 1..]))
    };
    (!(0..place).any(is_edge)).then_some(place)
}

/// How many rows at the top have another shape than the data, and name none of its vertices.
fn count_titles(rows: &[Row<'_>]) -> usize {
    let is_title = |place: &usize| {
        let (row, below) = (&rows[*place], &rows[place + 1..]);
        let width = usual_width(below);
        if !below.iter().any(|row| row.filled().count() >= 2) || row.is_whole_numbers() {
            return false;
        }
        if row.filled().count() == 1 {
            return !row.recurs_in(below);
        }
        if row.begins_with_numbers() || row.width() == width || width < 2 || row.has_link() && row.width() == 3 {
            return false;
        }
        let could_be_edge = row.width() == 2 || looks_like_weight(row.cell(2));
        // Names above a column that is mostly empty, or an edge with a rare remark.
        if row.is_marked && row.width() > width {
            return false;
        }
        holds_ids(below, 0) && holds_ids(below, 1) || !row.recurs_in(below) && (below.len() >= 2 || !could_be_edge)
    };
    (0..rows.len().min(MOST_TITLES)).take_while(is_title).count()
}

fn is_text_above_numbers(row: &Row<'_>, below: &[Row<'_>]) -> bool {
    if below.is_empty() || row.filled().count() < 2 {
        return false;
    }
    // pandas leaves the name of its index empty, and calls unnamed columns 0, 1, 2.
    if row.cell(0).is_empty() && row.filled().count() + 1 == row.width() && holds_ids(below, 0) {
        return true;
    }
    if row.begins_with_numbers() || row.has_link() {
        return false;
    }
    let filled: Vec<usize> = (0..row.width()).filter(|&column| !row.cell(column).is_empty()).collect();
    let is_missing = |cell: &str| ["na", "n/a", "null", "none", "-", "?"].contains(&cell.to_lowercase().as_str());
    let above_weights = |&column: &usize| {
        !looks_like_weight(row.cell(column)) && !is_missing(row.cell(column)) && holds_weights(below, column)
    };
    let above_ids = |&column: &usize| {
        let cell = row.cell(column);
        !is_number(cell) && holds_ids(below, column) && !below.iter().any(|row| row.filled().any(|other| other == cell))
    };
    let has_weight = filled.get(2).is_some_and(|&column| looks_like_weight(row.cell(column)));
    // One column of numbers may as well be one side of a bipartite graph, as in `s 1`.
    let has_ids = row.is_marked && !row.has_number() || filled[..2].iter().all(|&column| holds_ids(below, column));
    has_ids && filled[..2].iter().any(above_ids) || !has_weight && filled[2..].iter().any(above_weights)
}

/// Reads `n m`, or `n` and then perhaps `m` on lines of their own. Further numbers, such as a start, are ignored.
fn counts(rows: &[Row<'_>]) -> Result<Opening, ReadError> {
    let Some(titles) = rows.iter().take(MOST_TITLES + 1).position(Row::begins_with_numbers) else {
        return Err(ReadError::new("--header counts needs a line with the numbers of vertices and edges")
            .at_line(rows[0].line)
            .with_remedy("for column names, give --header names"));
    };
    let first = &rows[titles];
    let second = rows.get(titles + 1).filter(|row| first.filled().count() == 1 && row.filled().count() == 1);
    let mut numbers = first.filled().chain(second.into_iter().flat_map(Row::filled));
    let vertices = count(numbers.next().unwrap_or(""), "vertices", first.line)?;
    let edges = numbers.next().map(|text| count(text, "edges", second.unwrap_or(first).line)).transpose()?;
    let counts = Some(Counts::new(vertices, edges, first.line)?);
    let below = titles + 1 + usize::from(second.is_some());
    let start = rows.get(below).filter(|row| row.width() == 1 && row.is_whole_numbers()).map(|_| below);
    Ok(Opening { titles, has_names: false, counts, start, data: below + usize::from(start.is_some()) })
}

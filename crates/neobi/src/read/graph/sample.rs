//! The first rows of a table, from which its titles, header and columns are judged.

use std::borrow::Cow;

use super::fields::{Passage, Separator};
use super::number::{is_digits, is_number, looks_like_weight};
use crate::read::ReadError;

const SAMPLE_ROWS: usize = 1000;

pub(super) struct Row<'t> {
    pub line: u64,
    pub cells: Vec<Cow<'t, str>>,
    /// Whether a mark separates the cells. Between blanks, they may be the words of a sentence.
    pub is_marked: bool,
    /// Whether a space begins the row.
    pub is_indented: bool,
    /// The text that follows this row.
    pub rest: Passage<'t>,
}

/// Splits the first rows of `head`. A fault below the first row is left for the parser to report.
pub(super) fn first_rows(mut head: Passage<'_>, separator: Separator) -> Result<Vec<Row<'_>>, ReadError> {
    let mut rows = Vec::new();
    while rows.len() < SAMPLE_ROWS {
        let (mut cells, mut above) = (Vec::new(), head);
        match head.next_row(separator, &mut cells) {
            Ok(Some(line)) => {
                let mut lines = std::iter::from_fn(|| above.next_line());
                let is_indented =
                    lines.find(|&(number, _)| number == line).is_some_and(|(_, text)| text.starts_with(' '));
                rows.push(Row { line, cells, is_marked: separator != Separator::Blanks, is_indented, rest: head });
            }
            Err(error) if rows.is_empty() => return Err(error),
            _ => break,
        }
    }
    Ok(rows)
}

impl Row<'_> {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    pub fn is_whole_numbers(&self) -> bool {
        self.filled().all(is_digits)
    }

    pub fn begins_with_numbers(&self) -> bool {
        self.filled().take(2).all(is_number)
    }

    pub fn has_number(&self) -> bool {
        self.filled().any(|cell| is_number(cell) || cell.starts_with('{'))
    }

    /// Whether this is 0, 1, 2 and so on, as pandas calls columns without names.
    pub fn numbers_columns(&self) -> bool {
        self.filled().zip(0_usize..).all(|(cell, number)| cell.parse() == Ok(number))
    }

    /// Whether a dash or an arrow stands between the two ends of an edge.
    pub fn has_link(&self) -> bool {
        !self.is_marked && self.width() >= 3 && ["->", "→", "=>", "--", "-", "<->"].contains(&self.cell(1))
    }

    /// Whether one of this row's first two cells is also among the first two of another row.
    pub fn recurs_in(&self, others: &[Row<'_>]) -> bool {
        self.filled().take(2).any(|name| others.iter().any(|row| row.filled().take(2).any(|other| other == name)))
    }

    /// Whether this row names all columns of `data` but a first that numbers the rows, as R writes and pandas prints.
    pub fn lacks_index_name(&self, data: &[Row<'_>]) -> bool {
        let is_printed = self.is_indented && !self.has_number() && data.iter().all(|row| !row.is_indented);
        self.width() + 1 == usual_width(data)
            && counts_rows(data, 0)
            && (is_printed || self.rest.text.starts_with('"') && data.len() >= 2)
    }

    /// The row as a note quotes it.
    pub fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(if self.is_marked { ", " } else { " " })
    }
}

/// The most common width. Of equally common ones, that of the lowest row, since titles stand at the top.
pub(super) fn usual_width(rows: &[Row<'_>]) -> usize {
    let rows = &rows[..rows.len().min(100)];
    let count = |width| rows.iter().filter(|row| row.width() == width).count();
    rows.iter().map(Row::width).max_by_key(|&width| count(width)).unwrap_or(0)
}

/// Whether `column` holds numbers in all `rows`, but for further text at their top.
pub(super) fn holds_ids(rows: &[Row<'_>], column: usize) -> bool {
    let text_rows = rows.iter().take_while(|row| !is_number(row.cell(column))).count();
    text_rows < rows.len()
        && 2 * text_rows <= rows.len()
        && rows[text_rows..].iter().all(|row| is_number(row.cell(column)))
}

/// Whether `column` holds weights in at least half of `rows`.
pub(super) fn holds_weights(rows: &[Row<'_>], column: usize) -> bool {
    !rows.is_empty() && 2 * rows.iter().filter(|row| looks_like_weight(row.cell(column))).count() >= rows.len()
}

/// Whether `column` numbers the rows, as an index does.
pub(super) fn counts_rows(rows: &[Row<'_>], column: usize) -> bool {
    let counts_from = |first: usize| (first..).zip(rows).all(|(number, row)| row.cell(column).parse() == Ok(number));
    !rows.is_empty() && (counts_from(0) || counts_from(1))
}

//! Grids with a row on each line: digits, character maps and CSV.

use super::table::{Kind, RowLines, Table, shape};
use super::values::{Value, Values};
use crate::grid::Shape;
use crate::read::ReadError;
use crate::read::cells::{Cells, Splitter};
use crate::read::number::{DecimalMarks, Weight, looks_like_weight};
use crate::read::problem::{Cause, Part, expected};
use crate::read::text::{Line, Lines};

/// How a line is cut into cells.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::read) enum Cut {
    /// A character is a cell, and blanks and quotes around the row are not.
    Trimmed,
    /// Every character is a cell, or with a `step` of 2 every other.
    Characters {
        step: usize,
    },
    Fields(Splitter),
}

impl Cut {
    pub fn is_marked(&self) -> bool {
        matches!(self, Self::Fields(splitter) if splitter.is_marked())
    }

    pub fn cells<'t>(&self, line: &'t str) -> Cells<'t> {
        let each = |text: &'t str, step| text.split_inclusive(|_| true).step_by(step).map(Into::into).collect();
        match self {
            Self::Trimmed => each(line.trim().trim_matches('"'), 1),
            Self::Characters { step } => each(line, *step),
            Self::Fields(splitter) if splitter.is_marked() => splitter.cells(line),
            Self::Fields(splitter) => splitter.cells(line.trim_end().trim_end_matches(';')),
        }
    }
}

#[derive(Clone, Debug)]
pub(in crate::read) struct Layout {
    pub cut: Cut,
    /// The cells of a line, skipped ones included.
    pub width: usize,
    /// How many cells at the start of each line are no part of the grid.
    pub skipped: usize,
    /// Whether empty fields or spaces are cells, so that a line of them is a row.
    pub has_blank_cells: bool,
    /// Whether a short row has lost its last spaces, as editors remove them.
    pub pads: bool,
}

/// Appends a row of `width` ASCII characters that stand `step` apart with `gap` between, if `text` is one.
pub(super) fn push_packed(text: &str, width: usize, gap: &[u8], values: &mut Values) -> bool {
    let (bytes, step) = (text.as_bytes(), gap.len() + 1);
    // Without branches, so that it runs on vectors.
    fn are_cells<const STEP: usize>(bytes: &[u8], gap: &[u8]) -> bool {
        let (cells, last) = bytes.as_chunks::<STEP>();
        let is_cell = |cell: &[u8; STEP]| {
            (1..STEP).fold(cell[0].is_ascii_alphanumeric(), |all, at| all & (cell[at] == gap[at - 1]))
        };
        cells.iter().fold(last[0].is_ascii_alphanumeric(), |all, cell| all & is_cell(cell))
    }
    match step {
        _ if bytes.is_empty() || bytes.len() + gap.len() != width * step => return false,
        1 if text.is_ascii() => values.extend_ascii(bytes.iter().copied()),
        2 if are_cells::<2>(bytes, gap) => {
            values.extend_ascii(bytes.as_chunks::<2>().0.iter().map(|cell| cell[0]).chain(bytes.last().copied()));
        }
        3 if are_cells::<3>(bytes, gap) => values.extend_ascii(bytes.iter().copied().step_by(3)),
        _ => return false,
    }
    true
}

impl Layout {
    pub fn rows<'t>(&self, lines: Lines<'t>) -> impl Iterator<Item = Line<'t>> + Clone {
        lines.all().filter(|line| match &self.cut {
            _ if line.text.starts_with("```") => false,
            Cut::Fields(splitter)
                if splitter.mark == "|"
                    && (splitter.skips(line.text)
                        || line.text.starts_with("| ") && line.text.trim_matches([' ', '|']).is_empty()) =>
            {
                false
            }
            Cut::Fields(splitter) if self.has_blank_cells && line.text.contains(&*splitter.mark) => true,
            Cut::Fields(splitter) => {
                line.text.contains(|letter: char| !letter.is_whitespace() && !splitter.mark.contains(letter))
            }
            Cut::Characters { step } if line.text.len().div_ceil(*step) == self.width => true,
            _ => !line.text.trim().is_empty(),
        })
    }

    pub fn read(&self, lines: Lines<'_>) -> Result<Table, ReadError> {
        let (mut values, mut rows, mut marks) = (Values::new(), RowLines::default(), DecimalMarks::default());
        let columns = self.width.saturating_sub(self.skipped) as u64;
        let gap = match &self.cut {
            Cut::Trimmed | Cut::Characters { step: 1 } => "",
            Cut::Fields(splitter) if splitter.is_marked() => &splitter.mark,
            _ => " ",
        };
        for row in self.rows(lines) {
            let text =
                if matches!(self.cut, Cut::Characters { .. }) { row.text } else { row.text.trim_matches([' ', '"']) };
            if self.skipped > 0 || !push_packed(text, self.width, gap.as_bytes(), &mut values) {
                self.push_row(row, &mut values, &mut marks).map_err(|error| error.at_line(row.number))?;
            }
            rows.push(row.number);
            shape(&[rows.rows as u64, columns], Shape::MAX_CELLS)?;
        }
        marks.check()?;
        let kind = if matches!(self.cut, Cut::Fields(_)) { Kind::Fields } else { Kind::Characters };
        Ok(Table {
            lines: rows.clone(),
            ..Table::new(shape(&[rows.rows as u64, columns], Shape::MAX_CELLS)?, values, kind)
        })
    }

    fn push_row(&self, row: Line<'_>, values: &mut Values, marks: &mut DecimalMarks) -> Result<(), ReadError> {
        let mut cells = self.cut.cells(row.text);
        let filled = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
        if filled > self.width || cells.len() < self.width && !self.pads {
            let [found, usual] =
                [filled.max(cells.len().min(self.width)), self.width].map(|width| width.saturating_sub(self.skipped));
            return Err(Cause::RaggedRow { found, usual }.into());
        }
        cells.resize(self.width, " ".into());
        for cell in &cells[self.skipped.min(self.width)..] {
            if cell.len() < 3 || !cell.contains([',', ' ', ';']) || cell.contains(char::is_alphabetic) {
                values.push_text(cell);
                continue;
            }
            let has_semicolons = matches!(&self.cut, Cut::Fields(splitter) if splitter.mark == ";");
            let sign = if cell.starts_with('-') { -1.0 } else { 1.0 };
            values.push(match marks.parse(cell.trim_start_matches('-'), row.number, has_semicolons) {
                Ok(Weight::Real(number)) => Value::real(sign * number),
                Err(error) if looks_like_weight(cell) => return Err(error),
                _ => return Err(expected(Part::Cell, cell)),
            });
        }
        Ok(())
    }
}

//! Grids with a row on each line: digits, character maps and CSV.

use super::*;

/// How a line is split into cells.
#[derive(Clone, Debug, PartialEq)]
pub enum CellSplit {
    /// A character is a cell, and blanks and quotes around the row are not.
    Trimmed,
    /// Every character is a cell, or with a step of 2 every other.
    Characters(usize),
    Fields(Splitter),
}

impl CellSplit {
    /// Whether a mark such as a comma stands between the cells.
    pub fn is_marked(&self) -> bool {
        matches!(self, Self::Fields(splitter) if splitter.is_marked())
    }

    pub fn has_fields(&self) -> bool {
        matches!(self, Self::Fields(_))
    }

    pub fn cells<'t>(&self, line: &'t str) -> Cells<'t> {
        match self {
            Self::Trimmed => characters(line.trim().trim_matches('"')).map(Into::into).collect(),
            Self::Characters(step) => characters(line).step_by(*step).map(Into::into).collect(),
            Self::Fields(splitter) if splitter.is_marked() => splitter.cells(line),
            Self::Fields(splitter) => splitter.cells(line.trim_end().trim_end_matches(';')),
        }
    }
}

/// Appends a row of `width` ASCII characters with `gap` between them, if `text` is one.
pub fn push_packed(text: &str, width: usize, gap: &[u8], values: &mut Values) -> bool {
    // Without branches, so that it runs on vectors.
    fn push<const STEP: usize>(bytes: &[u8], gap: &[u8], values: &mut Values) -> bool {
        let (cells, last) = bytes.as_chunks::<STEP>();
        let has_gap = |cell: &[u8; STEP]| (1..STEP).fold(true, |all, at| all & (cell[at] == gap[at - 1]));
        let are_cells = cells.iter().fold(true, |all, cell| all & cell[0].is_ascii_alphanumeric() & has_gap(cell));
        let firsts = cells.iter().map(|cell| cell[0]).chain([last[0]]);
        (are_cells && last[0].is_ascii_alphanumeric()).then(|| values.extend_ascii(firsts)).is_some()
    }
    match gap.len() + 1 {
        step if text.is_empty() || text.len() + gap.len() != width * step => false,
        1 => text.is_ascii().then(|| values.extend_ascii(text.as_bytes().iter().copied())).is_some(),
        2 => push::<2>(text.as_bytes(), gap, values),
        3 => push::<3>(text.as_bytes(), gap, values),
        _ => false,
    }
}

#[derive(Clone, Debug)]
pub struct RowLayout {
    pub split: CellSplit,
    /// The cells of a line, skipped ones included.
    pub width: usize,
    /// How many cells at the start of each line are no part of the grid.
    pub skipped: usize,
    /// Whether empty fields or spaces are cells, so that a line of them is a row.
    pub has_blank_cells: bool,
    /// Whether a short row has lost its last spaces, as editors remove them.
    pub pads: bool,
}

impl RowLayout {
    pub fn new(split: CellSplit, width: usize) -> Self {
        Self { split, width, skipped: 0, has_blank_cells: false, pads: false }
    }

    pub fn rows<'t>(&self, lines: Lines<'t>) -> impl Iterator<Item = Line<'t>> + Clone {
        let is_empty_markdown = |text: &str| text.starts_with("| ") && text.trim_matches([' ', '|']).is_empty();
        lines.all().filter(move |&Line { text, .. }| match &self.split {
            _ if text.starts_with("```") => false,
            CellSplit::Fields(split) if split.mark == "|" && (split.skips(text) || is_empty_markdown(text)) => false,
            CellSplit::Fields(split) if self.has_blank_cells && text.contains(&*split.mark) => true,
            CellSplit::Fields(split) => !text.split(&*split.mark).all(|cell| cell.trim().is_empty()),
            CellSplit::Characters(step) if text.len().div_ceil(*step) == self.width => true,
            _ => !text.trim().is_empty(),
        })
    }

    pub fn read(&self, lines: Lines<'_>) -> Result<Raster> {
        let (mut values, mut rows, mut marks) = (Values::new(), Vec::new(), DecimalMarks::default());
        let gap = match &self.split {
            CellSplit::Trimmed | CellSplit::Characters(1) => "",
            CellSplit::Fields(splitter) if splitter.is_marked() => &splitter.mark,
            _ => " ",
        };
        let padding: &[char] = if matches!(self.split, CellSplit::Characters(_)) { &[] } else { &[' ', '"'] };
        // One row past the limit is enough for the error.
        for row in self.rows(lines).take(Shape::MAX_CELLS / self.columns().max(1) + 1) {
            let text = row.text.trim_matches(padding);
            if self.skipped > 0 || !push_packed(text, self.width, gap.as_bytes(), &mut values) {
                self.push_row(row, gap == ";", &mut values, &mut marks).at(row.number)?;
            }
            rows.push(row.number);
        }
        marks.check()?;
        let kind = if self.split.has_fields() { CellKind::Fields } else { CellKind::Characters };
        Raster::of_rows(rows, self.columns(), values, kind)
    }

    fn columns(&self) -> usize {
        self.width.saturating_sub(self.skipped)
    }

    fn push_row(&self, row: Line<'_>, semicolons: bool, values: &mut Values, marks: &mut DecimalMarks) -> Result<()> {
        let mut cells = self.split.cells(row.text);
        let filled = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
        let (found, usual) = (filled.max(cells.len().min(self.width)).saturating_sub(self.skipped), self.columns());
        ensure!(filled <= self.width && (cells.len() >= self.width || self.pads), Cause::RaggedRow { found, usual });
        cells.resize(self.width, " ".into());
        for cell in cells.iter().skip(self.skipped) {
            if cell.len() < 3 || !cell.contains([',', ' ', ';']) || has_letter(cell) {
                marks.see_point(cell, row.number);
                values.push_text(cell);
                continue;
            }
            let sign = if cell.starts_with('-') { -1.0 } else { 1.0 };
            match marks.parse(cell.trim_start_matches('-'), row.number, semicolons) {
                Ok(Weight::Real(number)) => values.push(Value::real(sign * number)),
                Err(error) if looks_like_weight(cell) => return Err(error),
                _ => return Err(expected(Part::Cell, cell)),
            }
        }
        Ok(())
    }
}

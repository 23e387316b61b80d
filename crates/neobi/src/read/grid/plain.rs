//! Grids with a row on each line: digits, character maps and CSV, under any title, size line or column names.

use super::Format;
use super::layout::{Layout, is_blank, is_delimited, is_fence};
use super::legend::Legend;
use super::table::{self, Kind, RowLines, Table, count};
use super::title::Titles;
use super::values::{Value, Values};
use crate::read::{Header, Line, Lines, Note, ReadError, SizeLine, Text, is_table_rule, quote};

/// How many lines a guess looks at, and how much of each.
pub(super) const SAMPLE_LINES: usize = 16;
const SAMPLE_BYTES: usize = 4096;

pub(super) fn read(
    text: &Text,
    format: Option<Format>,
    header: Option<Header>,
    legend: &Legend,
    notes: &mut Vec<Note>,
) -> Result<(Format, Table), ReadError> {
    let sample = last_rows(text.as_str());
    if sample.is_empty() {
        return Err(table::empty(text.name()));
    }
    let starts: Vec<&str> = sample.iter().map(|line| &line[..line.floor_char_boundary(SAMPLE_BYTES)]).collect();
    let (layout, doubt) = Layout::guess(&starts, format);
    notes.extend(doubt.map(|doubt| Note::new(doubt).in_file(text.name())));

    let mut body = Body {
        lines: text.lines(),
        layout,
        width: usual_width(layout, sample.iter().copied()),
        skipped: 0,
        keeps_blanks: false,
    };
    let mut names = body.skip_titles(&Titles { layout, legend, sample: &sample, width: body.width }, header, notes);
    let size = body.take_size_line(legend, header, notes)?;
    if names.is_none() {
        names = body.take_numbered_names(header, notes)?;
    }
    body.find_columns(names, notes);
    body.keep_blanks_if_cells(legend, names.is_some());
    notes.extend(body.doubt_about_commas());
    notes.extend(body.doubt_about_index());
    let table = body.read(text)?;
    if let Some((size, line)) = size.filter(|(size, _)| !size.fits(table.shape.rows(), table.shape.columns())) {
        let remedy = "correct this line, check that no row is missing, or give --header none if it is a row";
        return Err(size.mismatch(line, table.shape.rows(), table.shape.columns()).with_remedy(remedy));
    }
    if layout == Layout::Chars && body.rows().all(|row| row.text().ends_with(' ')) {
        notes.push(Note::new("every row ends in a space, which is an open cell").in_file(text.name()));
    }
    if body.keeps_blanks {
        notes.push(Note::new("empty fields are cells, so empty rows and columns were kept").in_file(text.name()));
    } else if let Some(first) = body.rows().next().filter(|_| body.skipped > usize::from(names.is_some())) {
        notes.push(first.note("the empty columns on the left were skipped"));
    }
    Ok((layout.format(), table))
}

/// Some lines to guess from, last first, less any on top that could be a size or a title.
fn last_rows(text: &str) -> Vec<&str> {
    let mut rows: Vec<&str> = text.rsplit('\n').filter(|line| !is_blank(line)).take(SAMPLE_LINES).collect();
    if rows.iter().any(|line| is_delimited(line, b'|')) {
        rows.retain(|line| !is_table_rule(line));
    }
    let has_word = |line: &str| line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    while rows.len() > 1 && rows.pop_if(|line| has_word(line)).is_some() {}
    if rows.len() > 1 {
        rows.pop_if(|line| SizeLine::parse(line).is_some());
    }
    rows
}

fn is_grouped(cell: &str) -> bool {
    cell.rsplit_once(',').is_some_and(|(whole, part)| part.len() == 3 && whole != "0")
}

/// The commonest width, and of equally common ones the first.
pub(super) fn usual_width<'a>(layout: Layout, lines: impl Iterator<Item = &'a str>) -> usize {
    let widths: Vec<usize> = lines.take(SAMPLE_LINES).map(|line| layout.width(line)).collect();
    let frequency = |width: &usize| widths.iter().filter(|other| *other == width).count();
    widths.iter().copied().rev().max_by_key(frequency).unwrap_or(0)
}

/// The lines that are left, as those above the grid are taken off.
pub(super) struct Body<'a> {
    pub(super) lines: Lines<'a>,
    pub(super) layout: Layout,
    /// The cells in a line, skipped ones included.
    pub(super) width: usize,
    /// The fields at the start of each line that are no part of the grid.
    pub(super) skipped: usize,
    /// Whether a line of empty fields is a row.
    keeps_blanks: bool,
}

impl<'a> Body<'a> {
    fn is_row(&self, line: &str) -> bool {
        if self.layout == Layout::Delimited(b'|')
            && (is_table_rule(line) || line.starts_with("| ") && line.trim_matches([' ', '|']).is_empty())
        {
            return false;
        }
        let is_all_floor = self.layout == Layout::Chars && line.len() == self.width;
        let is_all_empty = self.keeps_blanks && self.layout.cells(line).count() >= self.width.max(2);
        !is_blank(line) || is_all_empty || (is_all_floor && !line.contains('\t') && !is_fence(line))
    }

    /// Whether empty fields are cells in `rows`, whose first `skipped` fields are none.
    pub(super) fn has_empty_cells(
        &self,
        legend: &Legend,
        mut rows: impl Iterator<Item = Line<'a>>,
        skipped: usize,
    ) -> bool {
        let has_gap = |row: Line<'_>| self.layout.cells(row.text()).take(self.width).skip(skipped).any(str::is_empty);
        matches!(self.layout, Layout::Delimited(_)) && (legend.knows("") || legend.is_total() && rows.any(has_gap))
    }

    /// A maze in a spreadsheet leaves its floor empty, and then an empty row or column is a part of it.
    fn keep_blanks_if_cells(&mut self, legend: &Legend, has_names: bool) {
        let Self { layout: layout @ Layout::Delimited(_), width, skipped, .. } = *self else { return };
        self.keeps_blanks = self.has_empty_cells(legend, self.rows(), skipped);
        if self.keeps_blanks && !has_names {
            let fields = self.rows().map(|row| layout.cells(row.text()).count()).min();
            (self.width, self.skipped) = (width.max(fields.unwrap_or(0)), 0);
        }
    }

    /// A note on the first cell such as `1,200`, whose comma might part thousands.
    fn doubt_about_commas(&self) -> Option<Note> {
        if self.layout.is_packed() || self.layout == Layout::Delimited(b',') || !self.lines.as_str().contains(',') {
            return None;
        }
        self.rows().find_map(|row| {
            let cell =
                self.layout.cells(row.text()).find(|cell| is_grouped(cell) && !cell.contains(char::is_alphabetic))?;
            Some(row.note(format!("the comma in {} was read as a decimal mark", quote(cell))))
        })
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = Line<'a>> + Clone {
        self.lines.clone().filter(|line| self.is_row(line.text()))
    }

    fn read(&self, text: &Text) -> Result<Table, ReadError> {
        let columns = self.width.saturating_sub(self.skipped);
        // A cell takes a byte or more, so only a very large file can pass the limit, and only that is counted first.
        if self.lines.as_str().len() > crate::grid::Shape::MAX_CELLS {
            table::shape(text.name(), &[self.rows().count() as u64, columns as u64])?;
        }
        let (mut values, mut lines) = (Values::new(), RowLines::default());
        for row in self.rows() {
            if self.skipped > 0 || !self.layout.push_simple_row(row.text(), self.width, &mut values) {
                self.push_row(row, &mut values)?;
            }
            lines.push(row.number());
        }
        let shape = table::shape(text.name(), &[lines.rows() as u64, columns as u64])?;
        let kind = if self.layout.is_packed() { Kind::Characters } else { Kind::Fields };
        Ok(Table { name: text.name().to_owned(), shape, values, kind, lines })
    }

    fn push_row(&self, row: Line<'_>, values: &mut Values) -> Result<(), ReadError> {
        let (mut cells, before) = (self.layout.cells(row.text()), values.len());
        for cell in cells.by_ref().take(self.width).skip(self.skipped) {
            if cell.len() < 3 || !cell.bytes().any(|byte| matches!(byte, b',' | b' ' | b';')) {
                values.push_text(cell);
            } else {
                values.push(self.odd_value(row, cell)?);
            }
        }
        if values.len() - before + self.skipped == self.width
            && cells.all(|cell| cell.trim().is_empty() && !self.layout.is_packed())
        {
            return Ok(());
        }
        let [found, usual] =
            [self.layout.width(row.text()), self.width].map(|width| width.saturating_sub(self.skipped));
        Err(row.error(format!("this row has {}, where others have {usual}", count(found, "cell"))).with_remedy(
            match self.layout {
                Layout::Chars => "make all rows equally long; a space is a cell too",
                Layout::Delimited(_) => "make all rows equally long, or give --format chars for a character map",
                _ => "make all rows equally long",
            },
        ))
    }

    /// A cell with a separator in it: a decimal comma, a phrase, or a slip.
    fn odd_value<'c>(&self, row: Line<'_>, cell: &'c str) -> Result<Value<'c>, ReadError> {
        match cell.replacen(',', ".", 1).parse() {
            Ok(_) if is_grouped(cell) && self.layout == Layout::Delimited(b',') => {}
            Ok(number) => return Ok(Value::real(number)),
            Err(_) if !cell.contains(|c: char| c.is_ascii_digit()) || cell.contains(char::is_alphabetic) => {
                return Ok(Value::Word(cell));
            }
            Err(_) => {}
        }
        let error = row.error_at(cell, format!("{} is not one number", quote(cell)));
        Err(error.with_remedy("use one separator between cells, and none between thousands"))
    }
}

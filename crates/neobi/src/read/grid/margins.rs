//! What lies above and left of a grid in plain rows: titles, a size line, column names and row labels.

use foldhash::HashSet;

use super::layout::{Layout, is_blank};
use super::legend::Legend;
use super::plain::{Body, SAMPLE_LINES, usual_width};
use super::title::Titles;
use super::values::Value;
use crate::read::{Header, Line, Note, ReadError, SizeLine, quote};

/// A file with more prose than this on top is no grid.
const MAX_TITLE_LINES: usize = 40;

/// Whether the cells are 0, 1, 2, ... or 1, 2, 3, ... `false, true` is no count.
fn counts_up<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let mut cells = cells.peekable();
    matches!(cells.peek().map(|first| first.parse()), Some(Ok(0.0 | 1.0))) && counts_on(cells)
}

/// Whether each cell is one more than the last.
fn counts_on<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = cells.map(|cell| cell.parse::<f64>().ok());
    let Some(Some(first)) = numbers.next() else { return false };
    numbers.zip(1_u32..).all(|(number, step)| number == Some(first + f64::from(step)))
}

/// One syllable of Korean is as much of a word as two letters.
fn is_word(cell: &str) -> bool {
    cell.matches(char::is_alphabetic).map(str::len).sum::<usize>() > 1
}

impl<'a> Body<'a> {
    fn skip_past(&mut self, last: Line<'a>) {
        self.lines.find(|line| line.number() == last.number());
    }

    /// Gives the last of the skipped lines if it could name the columns.
    pub(super) fn skip_titles(
        &mut self,
        titles: &Titles<'_>,
        header: Option<Header>,
        notes: &mut Vec<Note>,
    ) -> Option<Line<'a>> {
        let mut names = None;
        for _ in 0..MAX_TITLE_LINES {
            let Some(line) = self.lines.clone().find(|line| !is_blank(line.text())) else { break };
            let width = self.layout.width(line.text());
            let is_kept = header == Some(Header::None) && width == self.width;
            if is_kept || SizeLine::parse(line.text()).is_some() || !titles.is_title(line.text()) {
                break;
            }
            let could_name = width == self.width || (width > 2 && width + 1 == self.width);
            names = (could_name && !self.layout.is_packed()).then_some(line);
            let action = if names.is_some() { "taken as a header" } else { "skipped as a title" };
            notes.push(line.note(format!("{} was {action}", quote(line.text().trim()))));
            self.skip_past(line);
        }
        names
    }

    /// Takes off a size line. One that does not fit is reported after any fault in the rows, which may be the reason.
    pub(super) fn take_size_line(
        &mut self,
        legend: &Legend,
        header: Option<Header>,
        notes: &mut Vec<Note>,
    ) -> Result<Option<(SizeLine, Line<'a>)>, ReadError> {
        let Some(line) = self.lines.clone().find(|line| !is_blank(line.text())) else { return Ok(None) };
        let shown = quote(line.text().trim());
        let size = match (SizeLine::parse(line.text()), header) {
            (Some(size), None | Some(Header::Counts)) => size,
            (None, Some(Header::Counts)) => {
                return Err(line.error(format!("{shown} is not a size")).with_remedy("leave out --header counts"));
            }
            _ => return Ok(None),
        };
        let mut below = self.rows().filter(|row| row.number() > line.number()).peekable();
        let Some(next) = below.peek().map(|row| self.layout.width(row.text())) else { return Ok(None) };
        let could_be_row = [next, self.width].contains(&self.layout.width(line.text()))
            && !(self.layout.is_packed() && size.is_pair());
        let fields = |line: Line<'_>| self.layout.cells(line.text()).count();
        let is_sparse_row = below.peek().is_some_and(|&next| fields(next) == fields(line))
            && self.has_empty_cells(legend, below.clone(), 0);
        if (could_be_row || is_sparse_row) && header.is_none() {
            let (rows, columns) = if is_sparse_row {
                (
                    self.lines.clone().filter(|&row| row.number() > line.number() && fields(row) > 1).count(),
                    fields(line),
                )
            } else {
                (below.count(), self.width)
            };
            return match size.fits(rows, columns) {
                true => Err(line
                    .error(format!("{shown} could be the size of the grid or its first row"))
                    .with_remedy("say which with --header counts or --header none")),
                false => Ok(None),
            };
        }
        drop(below);
        notes.push(line.note(format!("{shown} was taken as a header: the size of the grid")));
        self.skip_past(line);
        Ok(Some((size, line)))
    }

    /// Takes off column names that are only numbers, as pandas writes them.
    pub(super) fn take_numbered_names(
        &mut self,
        header: Option<Header>,
        notes: &mut Vec<Note>,
    ) -> Result<Option<Line<'a>>, ReadError> {
        let Some(line) = self.rows().next() else { return Ok(None) };
        let cells = || self.layout.cells(line.text()).take(self.layout.width(line.text()));
        let below = || self.rows().skip(1).take(SAMPLE_LINES);
        let has_index = || counts_up(below().filter_map(|row| self.layout.cells(row.text()).next()));
        let shown = quote(line.text().trim());
        let is_names = match header {
            Some(Header::Names) => true,
            Some(Header::None) => false,
            _ if self.layout.is_packed() => false,
            _ if cells().all(|cell| cell.starts_with("[,")) => true,
            _ if cells().next().is_some_and(|corner| corner.trim().is_empty() || is_word(corner)) => {
                self.width > 2 && counts_up(cells().skip(1)) && has_index()
            }
            _ if !counts_up(cells()) => false,
            _ if self.layout == Layout::Spaced && cells().count() + 1 == self.width => {
                line.text().starts_with(' ') && has_index()
            }
            _ => {
                let is_binary = |row: Line<'_>| self.layout.cells(row.text()).all(|cell| matches!(cell, "0" | "1"));
                if self.width > 3 && below().next().is_some() && below().all(is_binary) {
                    return Err(line
                        .error(format!("{shown} could number the columns or be the first row"))
                        .with_remedy("say which with --header names or --header none"));
                }
                let is_long =
                    cells().count() == self.width && self.width > if cells().next() == Some("0") { 2 } else { 3 };
                if is_long && below().next().is_some() && !below().all(|row| counts_on(self.layout.cells(row.text()))) {
                    notes.push(
                        line.note(format!("{shown} was read as a row; if it numbers the columns, give --header names")),
                    );
                }
                false
            }
        };
        if is_names {
            notes.push(line.note(format!("{shown} was taken as a header")));
            self.skip_past(line);
        }
        Ok(is_names.then_some(line))
    }

    /// Settles the width, and skips empty columns on the left and a column that labels the rows.
    pub(super) fn find_columns(&mut self, names: Option<Line<'a>>, notes: &mut Vec<Note>) {
        let layout = self.layout;
        let head: Vec<&str> = self.rows().take(SAMPLE_LINES).map(|row| row.text()).collect();
        self.width = usual_width(layout, head.iter().copied());
        if let Layout::Delimited(delimiter) = layout {
            let is_open_ended =
                |row: &str| row.trim_ascii_end().as_bytes().last().is_none_or(|&last| last == delimiter);
            if head.iter().any(|row| is_open_ended(row) || row.ends_with('\t')) {
                self.width = self.rows().map(|row| layout.width(row.text())).max().unwrap_or(0);
            }
            let indent = |row: &str| layout.cells(row).take_while(|cell| cell.is_empty()).count();
            if head.iter().all(|row| indent(row) > 0) {
                self.skipped = self.rows().map(|row| indent(row.text())).min().unwrap_or(0);
            }
        }
        let Some(names) = names.filter(|_| self.width > self.skipped + 1) else { return };
        let is_unnamed = layout.cells(names.text()).nth(self.skipped).map(str::trim) == Some("")
            || layout.width(names.text()) < self.width;
        let has_corner =
            layout.cells(names.text()).next().is_some_and(is_word) && counts_up(layout.cells(names.text()).skip(1));
        let is_numbered = counts_up(head.iter().filter_map(|row| layout.cells(row).nth(self.skipped)));
        let is_text = |row: &&str| {
            layout
                .cells(row)
                .nth(self.skipped)
                .is_some_and(|cell| cell.len() > 1 && Value::parse(cell).number().is_none())
        };
        let labels: HashSet<_> = head.iter().map(|row| layout.cells(row).nth(self.skipped)).collect();
        let has_numbers =
            |row: &&str| layout.cells(row).skip(self.skipped + 1).all(|cell| Value::parse(cell).number().is_some());
        let are_labels = is_unnamed || head.len() > 1 && labels.len() == head.len() && head.iter().all(has_numbers);
        if (is_numbered && (is_unnamed || head.len() > 2 || has_corner)) || (are_labels && head.iter().all(is_text)) {
            notes.push(names.note("the first column was skipped, as it labels the rows"));
            self.skipped += 1;
        }
    }

    /// A note on a first column that counts the rows, though no header shows it to be an index.
    pub(super) fn doubt_about_index(&self) -> Option<Note> {
        let head = || self.rows().take(SAMPLE_LINES);
        let column = |at: usize| head().filter_map(move |row| self.layout.cells(row.text()).nth(at));
        let could_be_index = !self.layout.is_packed() && self.skipped == 0 && self.width > 2 && head().count() > 2;
        let first = head().next().filter(|_| could_be_index && counts_up(column(0)) && !counts_on(column(1)))?;
        Some(first.note("the first column counts the rows, and was read as cells; remove it if it is an index"))
    }
}

//! A grid with a row on each line, and what surrounds it: titles, a footer, a size, names of columns and labels of rows.

use super::cells::{self, has_word, holds_number, start};
use super::*;

/// Some rows from the end of a grid, which the lines at its top are compared with.
struct LastRows<'t> {
    options: &'t GridReader,
    rows: Vec<&'t str>,
    split: CellSplit,
    /// The usual number of cells, without empty ones at the end.
    length: usize,
}

fn length(split: &CellSplit, text: &str) -> usize {
    if split.is_marked() { filled_width(&split.cells(text)) } else { split.cells(text.trim_end()).len() }
}

pub fn read<'t>(options: &GridReader, lines: Lines<'t>, notes: &mut Vec<Note>) -> Result<(Format, Raster)> {
    let lines = without_footer(lines, notes);
    let rows = cells::last_rows(lines);
    let (format, split) = cells::choose(&rows, options.format);
    let usual = commonest(rows.iter().map(|text| split.cells(text).len())).ok_or(Cause::EmptyGrid)?;
    let filled = commonest(rows.iter().map(|text| length(&split, text))).unwrap_or(0);
    let (mut layout, last) = (RowLayout::new(split.clone(), usual), LastRows { options, rows, split, length: filled });
    let body = titles::skip(lines, layout.rows(lines), notes, |line| last.is_title(line));
    let size = last.size(&layout, body)?;
    notes.extend(size.map(Size::note));
    let mut body = size.map_or(body, |size| body.skip_to(size.line.number + 1));

    let (LastRows { rows, split, .. }, mut has_open_spaces) = (&last, false);
    if split.has_fields() {
        let whole = rows.iter().filter(|text| split.cells(text).len() == usual);
        layout.width = whole.map(|text| length(split, text)).max().unwrap_or(usual);
        body = last.skip_labels(body, &mut layout, notes)?;
        if matches!(split, CellSplit::Fields(splitter) if splitter.mark == ";") {
            let cells = |line: Line<'t>| line.text.split(';').skip(layout.skipped).map(move |cell| (cell, line.number));
            refuse_grouped(layout.rows(body).take(64).flat_map(cells))?;
        }
    } else if *split != CellSplit::Trimmed {
        let labels = || layout.rows(body).map(|line| line.text.split_whitespace().next().unwrap_or(""));
        let has_gutter = options.format.is_none() && labels().nth(2).is_some() && count_up(labels());
        ensure!(!has_gutter, Cause::Gutter.at(body.line));
        // Editors add and remove spaces at the ends of lines.
        let is_spare = rows.len() > 1 && !options.legend.knows(" ") && !rows.iter().any(|text| text.starts_with(' '));
        if is_spare && filled < usual && layout.rows(body).all(|line| length(split, line.text) == filled) {
            layout.width = filled;
        }
        let has_spaces = rows.iter().any(|text| text.trim().contains(' '));
        has_open_spaces = has_spaces && !is_framed_without_padding(&layout, body);
        layout.pads = has_open_spaces || has_spaces && options.format.is_some();
    }
    let as_map = || read(&options.clone().format(Format::Chars), lines, &mut Vec::new());
    let remedy = || (options.format.is_none() && as_map().is_ok()).then_some(Setting::GridFormat(Format::Chars));
    let raster = layout.read(body).map_err(|error| error.or_any(remedy()))?;
    let (rows, columns) = (raster.shape.rows(), raster.shape.columns());
    if let Some(Size { line, .. }) = size.filter(|size| !size.fits(rows, columns)) {
        return Err(Cause::WrongSize { size: line.text.trim().into(), rows, columns }.at(line.number));
    }
    if size.is_none() {
        check_empty_lines(&raster, body, has_open_spaces && layout.split == CellSplit::Characters(1))?;
    }
    Ok((format, raster))
}

/// Refuses empty lines among the rows if they may mean something: a row of spaces that an editor emptied, or the end of
/// a floor. One after every row is only spacing.
fn check_empty_lines(raster: &Raster, body: Lines<'_>, has_open_spaces: bool) -> Result<()> {
    // Fewer rows fall into equal halves by chance.
    const MIN_ROWS: usize = 6;
    let lines = &raster.lines;
    let starts = Vec::from_iter((1..lines.len()).filter(|&row| lines[row] > lines[row - 1] + 1));
    let Some(&height) = starts.first() else { return Ok(()) };
    let (line, is_regular) = (lines[height - 1] + 1, starts.iter().copied().eq((height..lines.len()).step_by(height)));
    let is_empty =
        body.skip_to(line).all().next().is_some_and(|gap| gap.text.trim_matches([' ', '\t', ',', ';']).is_empty());
    let is_spacing = is_regular && height == 1 && starts.len() > 1;
    let are_floors = is_regular && height > 1 && lines.len().is_multiple_of(height) && lines.len() >= MIN_ROWS;
    ensure!(!(is_empty && are_floors), Cause::Blocks { count: starts.len() + 1 }.at(line));
    ensure!(!(is_empty && has_open_spaces) || is_spacing, Cause::EmptyRow.at(line));
    Ok(())
}

/// Whether the map has a frame that is complete without spaces at the ends of its short rows: it is closed, or has both
/// its openings. A single short row in a frame with one opening is the other.
fn is_framed_without_padding(layout: &RowLayout, body: Lines<'_>) -> bool {
    let CellSplit::Characters(step) = layout.split else { return false };
    let rows = Vec::from_iter(layout.rows(body).map(|line| line.text));
    let is_short = |row: &str| row.chars().count().div_ceil(step) < layout.width;
    let [top, middle @ .., bottom] = &rows[..] else { return false };
    let ends = middle.iter().flat_map(|row| [row.chars().next(), row.chars().next_back().filter(|_| !is_short(row))]);
    let border = [top, bottom].into_iter().flat_map(|row| row.chars().step_by(step)).chain(ends.flatten());
    let is_opening = |&cell: &char| matches!(cell, ' ' | '.') || cell.is_alphanumeric() && !top.starts_with(cell);
    match border.filter(is_opening).count() {
        1 => rows.iter().filter(|row| is_short(row)).count() > 1,
        openings => openings <= 2,
    }
}

/// A footer is up to three lines that each begin with a word, below two that have none.
fn without_footer<'t>(lines: Lines<'t>, notes: &mut Vec<Note>) -> Lines<'t> {
    let last: Vec<&str> = lines.text.rsplit('\n').filter(|text| !text.trim().is_empty()).take(5).collect();
    let begins_with_word =
        |text: &str| text.trim_start().split(|c: char| !c.is_alphabetic()).next().is_some_and(has_word);
    let (footer, above) = last.split_at(last.iter().take(3).take_while(|text| begins_with_word(text)).count());
    // A line with the length of a row, or with as many cells, may be one.
    let is_like = |row: &str, text: &str| {
        let has_as_many = |mark| row.contains(mark) && row.split(mark).count() == text.split(mark).count();
        row.len() == text.len() && !text.contains(' ') || [',', ';', '\t', ' '].into_iter().any(has_as_many)
    };
    match (footer.last(), above) {
        (Some(first), [row, other, ..]) if !has_word(row) && !has_word(other) && !is_like(row, first) => {
            let mut rest = lines;
            rest.advance_to(first);
            notes.extend(rest.filled().map(|line| Remark::Footer { text: line.text.into() }.at(line.number)));
            Lines { text: lines.before(first), ..lines }
        }
        _ => lines,
    }
}

impl LastRows<'_> {
    /// Whether most cells of a line are words that mean nothing as cells, and that no row has; and how many differ.
    fn words(&self, line: &str) -> (bool, usize) {
        let is_label = |cell: &str| has_letter(cell) && !holds_number(cell) && cell != "nan" || cell.starts_with("[,");
        let cells = |text| self.split.cells(start(text)).into_iter().filter(|cell| !cell.trim().is_empty());
        let words = |text| cells(text).filter(|cell| is_label(cell) && !self.options.legend.knows(cell));
        let known: HashSet<_> =
            self.rows.iter().copied().filter(|row| row.as_ptr() != line.as_ptr()).flat_map(words).collect();
        let new: Vec<_> = words(line).filter(|word| !known.contains(word)).collect();
        let is_lettered = known.iter().any(|cell| !self.split.has_fields() || cell.len() == 1);
        (2 * new.len() > cells(line).count() && !is_lettered, HashSet::from_iter(&new).len())
    }

    fn is_header(&self, line: &str) -> bool {
        let ((are_words, distinct), found) = (self.words(line), length(&self.split, line));
        // R and pandas print no name above the index.
        let lacks_corner = found + 1 == self.length && line.starts_with([' ', '"']);
        let fits = found == self.length || lacks_corner || found > self.length && self.split.is_marked();
        self.split.has_fields() && fits && are_words && distinct > 1 && !line.starts_with('#')
    }

    fn is_title(&self, line: Line<'_>) -> bool {
        let (text, (are_words, distinct), is_marked) =
            (line.text.trim(), self.words(line.text), self.split.is_marked());
        if text.len() > 2 && text.bytes().all(|byte| byte == b'=') {
            !self.rows[0].contains('=')
        } else if Size::parse(line).is_some() || self.is_header(line.text) && (is_marked || !has_word(text)) {
            false
        } else if length(&self.split, line.text) != self.length || self.length == 1 {
            distinct > 0 && (are_words || has_word(text) || text.ends_with('='))
        } else {
            // A line as long as a row may be one with a mistake in it.
            let is_phrase =
                distinct > 0 && has_word(text) && text.starts_with(char::is_alphabetic) && text.contains(' ');
            !is_marked && (is_phrase || are_words && (distinct > 2 || !text.is_ascii()))
        }
    }

    /// The first line, if it is a size. One that could as well be a row is a question.
    fn size<'t>(&self, layout: &RowLayout, body: Lines<'t>) -> Result<Option<Size<'t>>> {
        let (first @ Line { text, number }, split) = (layout.rows(body).next().ok_or(Cause::EmptyGrid)?, &self.split);
        let has_blank_cells = split.is_marked() && self.options.legend.is_total();
        let rows = || RowLayout { has_blank_cells, ..layout.clone() }.rows(body.skip_to(number + 1)).count();
        let has_digits = split.cells(start(self.rows[0])).iter().any(|cell| holds_number(cell));
        let could_be_row = split.cells(text).len() == layout.width
            && (has_blank_cells || has_digits && length(split, text) >= self.length)
            && (split.has_fields() || !text.trim().contains([' ', 'x']));
        match (Size::parse(first), self.options.header) {
            (size, Some(Header::Counts)) => size.map(Some).ok_or_else(|| expected(Part::Size, text).at(number)),
            (Some(size), None) if !could_be_row => Ok(Some(size).filter(|_| rows() > 0)),
            (Some(size), None) if size.fits(rows(), layout.width) => {
                Err(ask_header(Doubt::Size, Header::Counts, number))
            }
            _ => Ok(None),
        }
    }

    /// Takes any names above the columns of a table, and sets which columns are no part of the grid.
    fn skip_labels<'t>(&self, body: Lines<'t>, layout: &mut RowLayout, notes: &mut Vec<Note>) -> Result<Lines<'t>> {
        let Self { options: GridReader { legend, header, row_labels, format, .. }, split, .. } = self;
        let first = layout.rows(body).next().ok_or(Cause::EmptyGrid)?;
        let row = |line: Line<'t>| Row { line: line.number, cells: split.cells(line.text) };
        let is_empty = |&column: &usize| layout.rows(body).all(|line| row(line).cell(column).is_empty());
        let (margin, top) = ((0..layout.width).take_while(is_empty).count(), row(first));
        let (names, corner) = (Vec::from_iter((margin..top.width()).map(|column| top.cell(column))), top.cell(margin));
        let rest: Vec<Row<'_>> = layout.rows(body).skip(1).take(64).map(row).collect();
        let column = || rest.iter().map(|row| row.cell(margin));
        let counts = |from: usize| names.len() > from + 1 && count_up(names[from..].iter().copied());
        let is_binary =
            |from| rest.iter().flat_map(|row| row.cells.iter().skip(from)).all(|cell| is_any(cell, &["0", "1", ""]));
        let is_short =
            names.len() + margin + 1 == layout.width && (first.text.starts_with([' ', '"']) || !split.is_marked());
        let has_corner =
            corner.trim().is_empty() || has_letter(corner) && !holds_number(corner) && !legend.knows(corner);
        let is_indexed = count_up(column()) && (has_corner && counts(1) || is_short && counts(0));
        let is_evident = !rest.is_empty() && (self.is_header(first.text) || is_indexed);
        let has_names = header.map_or(is_evident, |header| header == Header::Names);
        let is_numbered = counts(0) && (names.len() > 2 && is_binary(0) || names.len() > 3 && corner == "0");
        if header.is_none() && !has_names && !rest.is_empty() && is_numbered && names.len() + margin == layout.width {
            return Err(ask_header(Doubt::Numbered, Header::Names, first.number));
        }
        let is_label = |cell: &str| (has_letter(cell) || cell.starts_with('[')) && !legend.knows(cell);
        let are_words = column().all(is_label) && HashSet::from_iter(column()).len() == rest.len();
        let is_index = count_up(column()) && (is_short || is_indexed || corner.trim().is_empty() || rest.len() > 2);
        let has_labels = row_labels.unwrap_or(has_names && (are_words || is_index));
        let is_long = layout.width > margin + 1 && (rest.len() > 3 || rest.len() > 1 && is_binary(margin + 1));
        if row_labels.is_none() && !has_names && is_long && count_up([corner].into_iter().chain(column())) {
            return Err(Doubt::Index.ask([true, false].map(Setting::RowLabels)).at(first.number));
        }
        let body = if has_names { body.skip_to(first.number + 1) } else { body };
        notes.extend(has_names.then(|| Remark::ColumnNames.at(first.number)));
        notes.extend(has_labels.then(|| Remark::RowLabels.at(first.number)));
        layout.skipped = margin + usize::from(has_labels);

        // A maze in a spreadsheet leaves its floor empty, and then an empty row or column is a part of it.
        let has_gap =
            |row: Row<'_>| row.cells.iter().take(layout.width).skip(layout.skipped).any(|cell| cell.is_empty());
        let has_gaps = || legend.is_total() && layout.rows(body).map(row).any(has_gap);
        layout.has_blank_cells = split.is_marked() && (legend.knows("") || has_gaps());
        if layout.has_blank_cells && *format == Some(Format::Xlsx) {
            // A workbook stores no empty cells after its last, so those before its first are no cells either.
            return Ok(body.skip_to(first.number));
        } else if layout.has_blank_cells && !has_names && !first.text.starts_with("| ") {
            let least = layout.rows(body).map(|line| row(line).cells.len()).min().unwrap_or(0);
            (layout.width, layout.skipped) = (layout.width.max(least), usize::from(has_labels));
        }
        Ok(body)
    }
}

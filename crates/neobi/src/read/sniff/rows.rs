//! A grid with a row on each line, and what stands above it: titles, a size, or the names of its columns.

use foldhash::HashSet;

use super::cut::{self, has_word, is_number};
use super::table::{commonest, count_up};
use super::titles::{self, has_letter};
use super::{ask_header, margins};
use crate::read::cells::width;
use crate::read::grid::plain::{Cut, Layout};
use crate::read::grid::table::Table;
use crate::read::grid::{Format, GridReader};
use crate::read::problem::{Cause, Doubt, Part, Remark, expected};
use crate::read::size::Size;
use crate::read::text::{Line, Lines};
use crate::read::{Header, Note, ReadError, Setting};

/// Some rows from the end of a grid, which the lines at its top are compared with.
struct Sample<'t> {
    options: &'t GridReader,
    texts: Vec<&'t str>,
    cut: Cut,
    /// The usual number of cells, without empty ones at the end.
    length: usize,
}

fn length(cut: &Cut, text: &str) -> usize {
    if cut.is_marked() { width(&cut.cells(text)) } else { cut.cells(text.trim_end()).len() }
}

impl Sample<'_> {
    /// Whether most cells of a line are words that mean nothing as cells, and that no row has; and how many differ.
    fn words(&self, line: &str) -> (bool, usize) {
        let (legend, is_packed) = (&self.options.legend, !matches!(self.cut, Cut::Fields(_)));
        let is_word = |cell: &str| {
            (has_letter(cell) && !is_number(cell) && cell != "nan" || cell.starts_with("[,")) && !legend.knows(cell)
        };
        let others = self.texts.iter().filter(|text| text.as_ptr() != line.as_ptr());
        let known: HashSet<_> =
            others.flat_map(|text| self.cut.cells(cut::start(text))).filter(|cell| is_word(cell)).collect();
        let cells: Vec<_> =
            self.cut.cells(cut::start(line)).into_iter().filter(|cell| !cell.trim().is_empty()).collect();
        let words: Vec<_> = cells.iter().filter(|&cell| is_word(cell) && !known.contains(cell)).collect();
        let is_lettered = known.iter().any(|cell| is_packed || cell.len() == 1);
        (2 * words.len() > cells.len() && !is_lettered, words.iter().collect::<HashSet<_>>().len())
    }

    fn is_names(&self, line: Line<'_>) -> bool {
        let ((are_words, distinct), found) = (self.words(line.text), length(&self.cut, line.text));
        // R and pandas print no name above the index.
        let fits = found == self.length
            || found + 1 == self.length && line.text.starts_with([' ', '"'])
            || found > self.length && self.cut.is_marked();
        matches!(self.cut, Cut::Fields(_)) && fits && are_words && distinct > 1 && !line.text.starts_with('#')
    }

    fn is_title(&self, line: Line<'_>) -> bool {
        let (text, (are_words, distinct)) = (line.text.trim(), self.words(line.text));
        match () {
            () if text.len() > 2 && text.bytes().all(|byte| byte == b'=') => !self.texts[0].contains('='),
            () if Size::parse(line).is_some() || self.is_names(line) && (self.cut.is_marked() || !has_word(text)) => {
                false
            }
            () if length(&self.cut, line.text) != self.length || self.length == 1 => {
                distinct > 0 && (are_words || has_word(text) || text.ends_with('='))
            }
            // A line as long as a row may be one with a slip in it.
            () => {
                !self.cut.is_marked()
                    && (are_words && (distinct > 2 || !text.is_ascii())
                        || distinct > 0
                            && has_word(text)
                            && text.starts_with(char::is_alphabetic)
                            && text.contains(' '))
            }
        }
    }
}

pub(in crate::read) fn read(
    options: &GridReader,
    lines: Lines<'_>,
    notes: &mut Vec<Note>,
) -> Result<(Format, Table), ReadError> {
    let texts = cut::sample(lines);
    let (format, cut) = cut::choose(&texts, options.format);
    let usual = commonest(texts.iter().map(|text| cut.cells(text).len())).ok_or(Cause::EmptyGrid)?;
    let filled = commonest(texts.iter().map(|text| length(&cut, text))).unwrap_or(0);
    let mut layout = Layout { cut: cut.clone(), width: usual, skipped: 0, has_blank_cells: false, pads: false };
    let sample = Sample { options, texts, cut: cut.clone(), length: filled };
    let mut body = titles::skip(lines, layout.rows(lines), notes, |line| sample.is_title(line));
    let size = size(&sample, &layout, body)?;
    if let Some(Size { line, .. }) = size {
        notes.push(Remark::Size { text: line.text.trim().into() }.at(line.number));
        body = body.skip_to(line.number + 1);
    }

    let (texts, labels) =
        (&sample.texts, || layout.rows(body).map(|line| line.text.split_whitespace().next().unwrap_or("")));
    if matches!(cut, Cut::Fields(_)) {
        let whole = texts.iter().filter(|text| cut.cells(text).len() == usual);
        layout.width = whole.map(|text| length(&cut, text)).max().unwrap_or(usual);
        body = margins::skip(options, body, &mut layout, |line| sample.is_names(line), notes)?;
    } else if options.format.is_none() && format == Format::Chars && labels().nth(2).is_some() && count_up(labels()) {
        return Err(Cause::Gutter.at(body.line));
    } else if cut != Cut::Trimmed {
        // Editors add and remove spaces at the ends of lines.
        let has_spare_spaces =
            texts.len() > 1 && !options.legend.knows(" ") && !texts.iter().any(|text| text.starts_with(' '));
        if has_spare_spaces && filled < usual && layout.rows(body).all(|line| length(&cut, line.text) == filled) {
            layout.width = filled;
        }
        layout.pads = texts.iter().any(|text| text.trim().contains(' '));
    }
    let table = layout.read(body).map_err(|error| {
        let is_map = || read(&options.clone().format(Format::Chars), lines, &mut Vec::new()).is_ok();
        if options.format.is_none() && format != Format::Chars && is_map() {
            error.or_with([Setting::GridFormat(Format::Chars)])
        } else {
            error
        }
    })?;
    size.map_or(Ok(()), |size| size.check(table.shape.rows(), table.shape.columns()))?;
    Ok((format, table))
}

/// The first line, if it is a size. One that could as well be a row is a question.
fn size<'t>(sample: &Sample<'_>, layout: &Layout, body: Lines<'t>) -> Result<Option<Size<'t>>, ReadError> {
    let (first, cut) = (layout.rows(body).next().ok_or(Cause::EmptyGrid)?, &layout.cut);
    let has_blank_cells = cut.is_marked() && sample.options.legend.is_total();
    let rows = || Layout { has_blank_cells, ..layout.clone() }.rows(body.skip_to(first.number + 1)).count();
    let has_digits = has_blank_cells || cut.cells(cut::start(sample.texts[0])).iter().any(|cell| is_number(cell));
    let is_whole =
        cut.cells(first.text).len() == layout.width && (has_blank_cells || length(cut, first.text) >= sample.length);
    let could_be_row =
        is_whole && has_digits && (matches!(cut, Cut::Fields(_)) || !first.text.trim().contains([' ', 'x']));
    match (Size::parse(first), sample.options.header) {
        (size, Some(Header::Counts)) => {
            size.map(Some).ok_or_else(|| expected(Part::Size, first.text).at_line(first.number))
        }
        (Some(size), None) if !could_be_row => Ok(Some(size).filter(|_| rows() > 0)),
        (Some(size), None) if size.fits(rows(), layout.width) => {
            Err(ask_header(Doubt::Size, [Header::Counts, Header::None], first.number))
        }
        _ => Ok(None),
    }
}

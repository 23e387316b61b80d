//! The layout of a grid with a row on each line, and what stands above it: titles, a size, or the names of its columns.

use std::borrow::Cow;

use foldhash::HashSet;

use super::ask;
use super::table::{commonest, count_up};
use super::titles::{self, has_letter};
use crate::read::cells::{Cells, Comments, Splitter, width};
use crate::read::grid::plain::{Cut, Layout};
use crate::read::grid::table::Table;
use crate::read::grid::values::Value;
use crate::read::grid::{Format, GridReader};
use crate::read::number::{is_digits, looks_like_weight};
use crate::read::problem::{Cause, Doubt, Part, Remark, expected};
use crate::read::size::Size;
use crate::read::text::{Line, Lines};
use crate::read::{Header, Note, ReadError, Setting};

/// How many lines a guess looks at, and how much of each.
const SAMPLE_LINES: usize = 16;
const SAMPLE_BYTES: usize = 4096;

fn fields(mark: &'static str) -> Cut {
    Cut::Fields(Splitter { comments: Comments::OfGrid, ..Splitter::at(mark) })
}

fn is_number(cell: &str) -> bool {
    Value::parse(cell).number().is_some()
        || looks_like_weight(cell)
            && cell.matches(['.', ',']).count() < 2
            && cell.starts_with(|first: char| first.is_ascii_digit() || first == '-')
}

/// The last lines, less any at their top that could be a title or a size.
fn sample(lines: Lines<'_>) -> Vec<&str> {
    let is_row = |text: &&str| {
        !text.trim_matches([' ', '\t', ',', ';']).is_empty() && !text.starts_with("```") && !text.starts_with("|-")
    };
    let mut rows: Vec<&str> = lines.text.rsplit('\n').filter(is_row).take(SAMPLE_LINES).collect();
    let has_word = |text: &str| {
        text.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() > 2) || text.trim_end().ends_with('=')
    };
    if rows.first().is_some_and(|last| !has_word(last)) {
        rows.truncate(
            rows.iter()
                .position(|text| {
                    has_word(text)
                        && text.contains(|letter: char| !letter.is_ascii_uppercase() && letter.is_alphabetic())
                        || text.starts_with("A =")
                })
                .unwrap_or(rows.len())
                .max(1),
        );
    } else {
        rows.truncate(rows.len().div_ceil(2).max(rows.len().saturating_sub(3)));
    }
    if rows.len() > 1 {
        let length = rows[0].len();
        rows.pop_if(|text| {
            Size::parse(Line { text, number: 0 }).is_some() && !(is_digits(text) && text.len() == length)
        });
    }
    rows
}

fn cut(sample: &[&str], format: Option<Format>) -> (Format, Cut) {
    let sample: Vec<&str> = sample.iter().map(|text| &text[..text.floor_char_boundary(SAMPLE_BYTES)]).collect();
    let most = |holds: &dyn Fn(&str) -> bool| 3 * sample.iter().filter(|text| holds(text)).count() >= 2 * sample.len();
    let is_cell = |cell: &str| {
        cell.chars().count() <= 1
            || is_number(cell)
            || cell.starts_with(char::is_alphanumeric) && !cell.contains([' ', '.', '#', '|', '*', '+'])
            || cell.starts_with('[')
    };
    let separates = |mark: &&'static str| {
        let cells: Vec<_> =
            sample.iter().flat_map(|text| fields(mark).cells(text)).filter(|cell| !cell.trim().is_empty()).collect();
        let is_inside = |text: &str| {
            text.trim_end_matches(if *mark == "\t" && !text.trim().contains('\t') { "\t" } else { "" }).contains(mark)
        };
        most(&is_inside)
            && !cells.is_empty()
            && 4 * cells.iter().filter(|cell| is_cell(cell)).count() >= 3 * cells.len()
            && (*mark != "|"
                || !sample
                    .iter()
                    .any(|text| text.contains(['_', '#']) && !text.contains("|#|") && !text.contains("| # |")))
    };
    let words = |text| fields("").cells(text);
    let usual = commonest(sample.iter().map(|text| words(text).len())).unwrap_or(0);
    let are_words = most(&|text| {
        fields("")
            .cells(text)
            .iter()
            .all(|word| is_cell(word) && (word.len() < 2 || !word.starts_with(['S', 'E', 'G']) || word.len() > 2))
    });
    let has_figures = sample
        .iter()
        .flat_map(|text| words(text))
        .filter(|word| !matches!(&**word, "#" | "S" | "E" | "G"))
        .collect::<HashSet<_>>();
    let is_spaced = are_words
        && match usual {
            0 => false,
            1 => most(&|text| text.contains('.') && text.trim().len() > 1 && is_number(text.trim())),
            _ => {
                has_figures.iter().any(|word| is_number(word))
                    && !sample.iter().any(|text| text.contains('#') && words(text).len() != usual)
                    || (has_figures.contains(".") || has_figures.len() > 1)
                        && sample.iter().all(|text| words(text).len() == usual)
            }
        };
    let is_spread = sample.len() > 2
        && usual > 1
        && sample.iter().any(|text| text.len() > 4)
        && sample.iter().all(|text| text.chars().skip(1).step_by(2).all(|letter| letter == ' '));
    match (format, ["\t", ";", "|", ","].into_iter().find(separates)) {
        (None | Some(Format::Csv | Format::Xlsx), Some(mark)) => (Format::Csv, fields(mark)),
        (Some(Format::Csv | Format::Xlsx), None) => (Format::Csv, fields(",")),
        (Some(Format::Spaced), _) => (Format::Spaced, fields("")),
        (None, _) if is_spaced => (Format::Spaced, fields("")),
        (None, _) if is_spread => (Format::Spaced, Cut::Characters { step: 2 }),
        (None, _) if most(&|text| is_digits(text.trim().trim_matches('"'))) => (Format::Digits, Cut::Trimmed),
        (Some(Format::Digits), _) => (Format::Digits, Cut::Trimmed),
        _ => (Format::Chars, Cut::Characters { step: 1 }),
    }
}

pub(in crate::read) fn read(
    options: &GridReader,
    lines: Lines<'_>,
    notes: &mut Vec<Note>,
) -> Result<(Format, Table), ReadError> {
    let (sample, legend) = (sample(lines), &options.legend);
    let (format, cut) = cut(&sample, options.format);
    let rows: Vec<Cells<'_>> = sample.iter().map(|text| cut.cells(text)).collect();
    let usual = commonest(rows.iter().map(Vec::len)).ok_or(Cause::EmptyGrid)?;
    let mut layout = Layout { cut: cut.clone(), width: usual, skipped: 0, has_blank_cells: false, pads: false };
    let (is_fields, is_marked) = (matches!(cut, Cut::Fields(_)), format == Format::Csv);

    // Words that mean nothing as cells, and that no other row has.
    let strange = |line: Line<'_>| {
        let others = || {
            sample
                .iter()
                .zip(&rows)
                .filter(|(text, _)| text.as_ptr() != line.text.as_ptr())
                .flat_map(|(_, cells)| cells)
        };
        let cells: Vec<_> = cut
            .cells(&line.text[..line.text.floor_char_boundary(SAMPLE_BYTES)])
            .into_iter()
            .filter(|cell| !cell.trim().is_empty())
            .collect();
        let is_word = |cell: &&Cow<'_, str>| {
            (has_letter(cell) && !is_number(cell) && !cell.eq_ignore_ascii_case("nan") || cell.starts_with("[,"))
                && !legend.knows(cell)
        };
        let words: Vec<_> = cells
            .iter()
            .filter(is_word)
            .filter(|&cell| !others().take(SAMPLE_BYTES).any(|other| other == cell))
            .collect();
        let has_letters = others()
            .any(|cell| has_letter(cell) && !legend.knows(cell) && !is_number(cell) && (!is_fields || cell.len() == 1));
        (words.len(), words.iter().collect::<HashSet<_>>().len(), cells.len(), has_letters)
    };
    let length =
        |line: Line<'_>| if is_marked { width(&cut.cells(line.text)) } else { cut.cells(line.text.trim_end()).len() };
    let filled = commonest(sample.iter().map(|&text| length(Line { text, number: 0 }))).unwrap_or(0);
    let is_names = |line: Line<'_>| {
        let (words, distinct, count, has_letters) = strange(line);
        let fits = is_marked && (filled..=usual.max(filled)).contains(&length(line))
            || !is_marked
                && (length(line) == filled || length(line) + 1 == filled && line.text.starts_with([' ', '"']));
        is_fields
            && fits
            && 2 * words > count
            && distinct == words
            && !has_letters
            && count > 1
            && (is_marked || !line.text.starts_with('#'))
    };
    let is_title = |line: Line<'_>| {
        let (words, distinct, count, has_letters) = strange(line);
        let is_underline = line.text.trim().len() > 2
            && line.text.trim().chars().all(|letter| letter == '=')
            && !sample[0].contains('=');
        let is_as_wide =
            if is_fields { length(line) == filled && filled > 1 } else { cut.cells(line.text).len() == usual };
        let is_phrase =
            2 * words > count && !has_letters && (distinct > 2 || !line.text.is_ascii() || is_fields && !is_marked);
        let has_word = line
            .text
            .split(|letter: char| !letter.is_alphabetic())
            .any(|word| word.len() > 2 && word.contains(|letter: char| !letter.is_ascii_uppercase()));
        is_underline
            || !(is_names(line) && (is_marked || !has_word))
                && Size::parse(line).is_none()
                && if is_as_wide {
                    is_phrase && !is_marked
                        || words > 0
                            && has_word
                            && line.text.contains(' ')
                            && !is_marked
                            && !has_letters
                            && 2 * words >= count
                            && (!is_fields || line.text.starts_with(char::is_alphabetic))
                } else {
                    words > 0 && (has_word || 3 * words >= count)
                }
    };
    let mut body = titles::skip(lines, layout.rows(lines), notes, is_title);

    let first = layout.rows(body).next().ok_or(Cause::EmptyGrid)?;
    let below = body.skip_to(first.number + 1);
    let first_cells = cut.cells(first.text);
    let has_digits = rows[0].iter().any(|cell| is_number(cell)) || is_marked && legend.is_total();
    let could_be_row =
        first_cells.len() == usual && has_digits && (is_fields || !first.text.trim().contains([' ', 'x']));
    let size = match (Size::parse(first), options.header) {
        (None, Some(Header::Counts)) => return Err(expected(Part::Size, first.text).at_line(first.number)),
        (size, Some(Header::Counts)) => size,
        (Some(size), None) if !could_be_row || is_marked && length(first) < filled && !legend.is_total() => {
            layout.rows(below).next().map(|_| size)
        }
        (Some(size), None)
            if size
                .fits(Layout { has_blank_cells: legend.is_total(), ..layout.clone() }.rows(below).count(), usual) =>
        {
            return Err(ask(Doubt::Size, [Header::Counts, Header::None].map(|header| [Setting::Header(header)]))
                .at_line(first.number));
        }
        _ => None,
    };
    if size.is_some() {
        notes.push(Remark::Size { text: first.text.trim().into() }.at(first.number));
        body = below;
    }

    match &cut {
        Cut::Fields(_) => {
            layout.width = if is_marked {
                rows.iter().filter(|cells| cells.len() == usual).map(|cells| width(cells)).max().unwrap_or(0)
            } else {
                usual
            };
            body = find_labels(options, body, &mut layout, is_names, notes)?;
        }
        Cut::Characters { .. } => {
            let trimmed = || layout.rows(body).map(|line| cut.cells(line.text.trim_end()).len());
            let has_floor = sample.iter().any(|text| text.trim().contains(' '));
            let is_ragged_by_spaces = sample.iter().any(|text| text.ends_with(' '))
                && !legend.knows(" ")
                && !sample.iter().any(|text| text.starts_with(' '));
            let narrowed = is_ragged_by_spaces && sample.len() > 1 && trimmed().all(|length| length == filled);
            (layout.width, layout.pads) = (if narrowed { filled } else { usual }, has_floor);
        }
        Cut::Trimmed => {}
    }
    let table = layout.read(body).map_err(|error| {
        let as_characters = || read(&options.clone().format(Format::Chars), lines, &mut Vec::new()).is_ok();
        if options.format.is_none() && format != Format::Chars && as_characters() {
            error.or_with([Setting::GridFormat(Format::Chars)])
        } else {
            error
        }
    })?;
    size.map_or(Ok(()), |size| size.check(table.shape.rows(), table.shape.columns()))?;
    Ok((format, table))
}

/// Takes any names above the columns, and sets which columns are no part of the grid.
fn find_labels<'t>(
    options: &GridReader,
    body: Lines<'t>,
    layout: &mut Layout,
    is_names: impl Fn(Line<'_>) -> bool,
    notes: &mut Vec<Note>,
) -> Result<Lines<'t>, ReadError> {
    let (cut, legend) = (layout.cut.clone(), &options.legend);
    let first = layout.rows(body).next().ok_or(Cause::EmptyGrid)?;
    let below = body.skip_to(first.number + 1);
    let is_empty = |layout: &Layout, lines, column: usize| {
        layout.rows(lines).all(|line| cut.cells(line.text).get(column).is_none_or(|cell| cell.is_empty()))
    };
    let margin = (0..layout.width).take_while(|&column| is_empty(layout, body, column)).count();
    let names = cut.cells(first.text);
    let names = &names[margin.min(width(&names))..width(&names)];
    let rest: Vec<Cells<'_>> = layout.rows(below).take(64).map(|line| cut.cells(line.text)).collect();
    let column = || rest.iter().map(|cells| cells.get(margin).map_or("", |cell| &**cell));
    let counts = |names: &[Cow<'_, str>]| names.len() > 1 && count_up(names.iter().map(|name| &**name));
    let is_binary = |from: usize| {
        rest.iter().flat_map(|cells| cells.iter().skip(from)).all(|cell| matches!(&**cell, "0" | "1" | ""))
    };
    let is_short = names.len() + margin + 1 == layout.width
        && (first.text.starts_with([' ', '"']) || !matches!(&cut, Cut::Fields(splitter) if splitter.is_marked()));
    let has_corner = names.first().is_some_and(|corner| {
        !is_number(corner) && !legend.knows(corner) && (corner.trim().is_empty() || has_letter(corner))
    }) && counts(&names[1..]);
    let is_indexed = count_up(column()) && (has_corner || is_short && counts(names));
    let has_names = match options.header {
        Some(header) => header == Header::Names,
        None if rest.is_empty() => false,
        None if is_names(first) || is_indexed => true,
        None if counts(names)
            && names.len() + margin == layout.width
            && (names.len() > 2 && is_binary(0) || names.len() > 3 && names[0] == "0") =>
        {
            return Err(ask(Doubt::Numbered, [Header::Names, Header::None].map(|header| [Setting::Header(header)]))
                .at_line(first.number));
        }
        None => false,
    };
    let are_words = column().all(|cell| (has_letter(cell) || cell.starts_with('[')) && !legend.knows(cell))
        && column().collect::<HashSet<_>>().len() == rest.len();
    let has_labels = match options.row_labels {
        Some(has_labels) => has_labels,
        None if has_names => {
            are_words
                || count_up(column())
                    && (is_short
                        || has_corner
                        || names.first().is_some_and(|corner| corner.trim().is_empty())
                        || rest.len() > 2)
        }
        None if count_up(names.iter().take(1).map(|name| &**name).chain(column()))
            && layout.width > margin + 1
            && (rest.len() > 3 || rest.len() > 1 && is_binary(margin + 1)) =>
        {
            return Err(ask(Doubt::Index, [true, false].map(|has_labels| [Setting::RowLabels(has_labels)]))
                .at_line(first.number));
        }
        None => false,
    };
    let body = if has_names { below } else { body };
    notes.extend(has_names.then(|| Remark::ColumnNames.at(first.number)));
    notes.extend(has_labels.then(|| Remark::RowLabels.at(first.number)));
    layout.skipped = margin + usize::from(has_labels);

    // A maze in a spreadsheet leaves its floor empty, and then an empty row or column is a part of it.
    let has_gap = |line: Line<'_>| {
        cut.cells(line.text).iter().take(layout.width).skip(layout.skipped).any(|cell| cell.is_empty())
    };
    if matches!(&cut, Cut::Fields(splitter) if splitter.is_marked())
        && (legend.knows("") || legend.is_total() && layout.rows(body).any(has_gap))
    {
        layout.has_blank_cells = true;
        if !has_names && !first.text.starts_with("| ") {
            let least = layout.rows(body).map(|line| cut.cells(line.text).len()).min().unwrap_or(0);
            (layout.width, layout.skipped) = (layout.width.max(least), usize::from(has_labels));
        }
    }
    Ok(body)
}

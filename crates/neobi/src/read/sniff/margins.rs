//! What surrounds the cells of a table that holds a grid: names of columns, labels of rows, and empty fields.

use std::borrow::Cow;

use foldhash::HashSet;

use super::cut::is_number;
use super::table::count_up;
use super::titles::has_letter;
use super::{ask, ask_header};
use crate::read::cells::{Cells, width};
use crate::read::grid::plain::Layout;
use crate::read::grid::{Format, GridReader};
use crate::read::problem::{Cause, Doubt, Remark};
use crate::read::text::{Line, Lines};
use crate::read::{Header, Note, ReadError, Setting};

/// Takes any names above the columns, and sets which columns are no part of the grid.
pub(super) fn skip<'t>(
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
    let is_short = names.len() + margin + 1 == layout.width && (first.text.starts_with([' ', '"']) || !cut.is_marked());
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
            return Err(ask_header(Doubt::Numbered, [Header::Names, Header::None], first.number));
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
    if cut.is_marked() && (legend.knows("") || legend.is_total() && layout.rows(body).any(has_gap)) {
        layout.has_blank_cells = true;
        // A workbook stores no empty cells after its last, so those before its first are no cells either.
        if options.format == Some(Format::Xlsx) {
            return Ok(if has_names { body } else { body.skip_to(first.number) });
        } else if !has_names && !first.text.starts_with("| ") {
            let least = layout.rows(body).map(|line| cut.cells(line.text).len()).min().unwrap_or(0);
            (layout.width, layout.skipped) = (layout.width.max(least), usize::from(has_labels));
        }
    }
    Ok(body)
}

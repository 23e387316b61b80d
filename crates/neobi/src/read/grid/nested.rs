//! Nested arrays, in JSON or among source code.

use super::plain::push_packed;
use super::table::{Kind, RowLines, Table, shape};
use super::values::Values;
use crate::grid::Shape;
use crate::read::brackets::{self, Value};
use crate::read::number::{canonical, is_number};
use crate::read::problem::{Cause, Part, Remark, expected};
use crate::read::text::Lines;
use crate::read::{Note, ReadError};

/// The lists that hold only values, wherever they are among objects and blocks of code.
fn arrays<'t>(lists: impl Iterator<Item = Value<'t>>, found: &mut Vec<Value<'t>>) {
    for list in lists.filter(Value::is_list) {
        let has_keys = list.text.contains([':', '=']) && list.items().any(|item| item.key.is_some());
        if has_keys { arrays(list.items(), found) } else { found.push(list) }
    }
}

/// A list, or a string whose characters are cells.
fn is_row(value: &Value<'_>, is_outermost: bool) -> bool {
    let is_word = || {
        if is_outermost {
            value.text.parse::<bool>().is_ok()
        } else {
            is_number(value.text) || value.text.chars().all(char::is_alphanumeric)
        }
    };
    value.is_list() || value.kind == brackets::Kind::Quoted && value.text.chars().nth(1).is_some() && !is_word()
}

pub(super) fn read(lines: Lines<'_>, notes: &mut Vec<Note>) -> Result<Table, ReadError> {
    let mut found = Vec::new();
    arrays(brackets::parse(lines)?.into_iter(), &mut found);
    found.sort_by_key(|array| std::cmp::Reverse(array.text.len()));
    let grid = *found.first().ok_or(Cause::EmptyGrid)?;
    if let Some(second) =
        found.get(1).filter(|second| 4 * second.text.len() > grid.text.len() && second.rows().any(|row| row.is_list()))
    {
        return Err(lines.locate(
            if second.text.as_ptr() > grid.text.as_ptr() { second.text } else { grid.text },
            Cause::SecondGrid,
        ));
    }
    let mut reader =
        Reader { lines, place: lines, values: Values::new(), rows: RowLines::default(), sides: Vec::new() };
    reader.take(grid, 0)?;
    let Reader { values, mut rows, mut sides, .. } = reader;
    if let [cells] = sides[..] {
        // A flat array is folded by a declaration such as `maze[2][3]`, or else by its lines.
        let declared: Vec<u64> =
            lines.text[..lines.offset_of(grid.text).unwrap_or(0)].split(['[', ']']).filter_map(canonical).collect();
        let filled = Lines { text: grid.text, line: rows.line_of(0).unwrap_or(1) }.filled();
        let widths: Vec<u64> = filled.clone().map(|line| Value::list(line.text).items().count() as u64).collect();
        sides = match declared[..] {
            [height, width] if height.checked_mul(width) == Some(cells) => declared,
            _ if widths.iter().all(|&width| width == widths[0] && width > 1) => {
                rows = filled.fold(RowLines::default(), |mut rows, line| (rows.push(line.number), rows).1);
                vec![widths.len() as u64, widths.first().copied().unwrap_or(0)]
            }
            _ => vec![1, cells],
        };
        notes.push(Remark::Folded { rows: sides[0], columns: sides[1] }.into());
    }
    Ok(Table { lines: rows, ..Table::new(shape(&sides, Shape::MAX_CELLS)?, values, Kind::Fields) })
}

struct Reader<'t> {
    lines: Lines<'t>,
    /// It moves forward with the rows.
    place: Lines<'t>,
    values: Values,
    rows: RowLines,
    /// The length of the first list at each depth. It is `u64::MAX` until that list has ended.
    sides: Vec<u64>,
}

impl<'t> Reader<'t> {
    fn take(&mut self, list: Value<'t>, depth: usize) -> Result<(), ReadError> {
        let (lines, before) = (self.lines, self.values.len());
        let is_new = self.sides.len() == depth && before == 0;
        let has_rows = list.rows().next().is_some_and(|first| is_row(&first, depth == 0));
        if depth == 3 {
            return Err(lines.locate(list.text, Cause::TooDeep { limit: depth }));
        } else if is_new {
            self.sides.push(u64::MAX);
        } else if depth >= self.sides.len() || has_rows != (depth + 1 < self.sides.len()) {
            return Err(lines.locate(list.text, Cause::MixedArray));
        }
        let mut found = 0;
        if has_rows {
            for row in list.rows() {
                refuse_ellipsis(row)
                    .and_then(|()| is_row(&row, true).then_some(()).ok_or(Cause::MixedArray))
                    .map_err(|cause| lines.locate(row.text, cause))?;
                self.take(row, depth + 1)?;
                found += 1;
            }
        } else {
            self.rows.push(self.place.advance_to(list.text));
            self.take_cells(list, self.sides[depth])?;
            found = self.values.len() - before;
        }
        if self.sides[depth] == u64::MAX {
            self.sides[depth] = found as u64;
        }
        let usual = self.sides[depth] as usize;
        let cause = if has_rows { Cause::RaggedLayer { found, usual } } else { Cause::RaggedRow { found, usual } };
        if found == usual { Ok(()) } else { Err(lines.locate(list.text, cause)) }
    }

    fn take_cells(&mut self, row: Value<'t>, width: u64) -> Result<(), ReadError> {
        if !row.is_list() {
            let text = if row.text.contains('\\') { row.string() } else { row.text.into() };
            text.split_inclusive(|_| true).for_each(|cell| self.values.push_text(cell));
            return Ok(());
        } else if width != u64::MAX
            && [",", ", ", " "]
                .iter()
                .any(|gap| push_packed(row.text, width as usize, gap.as_bytes(), &mut self.values))
        {
            return Ok(());
        }
        row.items().try_for_each(|cell| {
            refuse_ellipsis(cell).map_err(|cause| self.lines.locate(cell.text, cause))?;
            match cell.kind {
                brackets::Kind::List => return Err(self.lines.locate(cell.text, Cause::MixedArray)),
                brackets::Kind::Word if cell.text.is_empty() => {
                    return Err(self.lines.locate(cell.text, expected(Part::Cell, "")));
                }
                // C and Java end a real number with `f`.
                brackets::Kind::Word => self.values.push_text(
                    cell.text.strip_suffix(['f', 'F']).filter(|number| is_number(number)).unwrap_or(cell.text),
                ),
                brackets::Kind::Quoted => {
                    self.values.push_text(&if cell.text == " " { " ".into() } else { cell.string() });
                }
            }
            Ok(())
        })
    }
}

fn refuse_ellipsis(value: Value<'_>) -> Result<(), Cause> {
    if value.kind == brackets::Kind::Word && value.text == "..." { Err(Cause::Ellipsis) } else { Ok(()) }
}

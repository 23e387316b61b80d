//! Nested arrays, in JSON or among source code.

use super::rows::push_packed;
use super::*;

/// The lists that hold only values, wherever they are among objects and blocks of code.
fn find_arrays<'t>(lists: impl Iterator<Item = Item<'t>>, found: &mut Vec<Item<'t>>) {
    for list in lists.filter(Item::is_list) {
        let has_keys = list.text.contains([':', '=']) && list.items().any(|item| item.key.is_some());
        if has_keys { find_arrays(list.items(), found) } else { found.push(list) }
    }
}

/// A list, or a string whose characters are cells. In an inner list, a number or a word in quotes is one cell.
fn is_row(item: &Item<'_>, is_inner: bool) -> bool {
    let is_word = |text: &str| is_number(text) || text.chars().all(char::is_alphanumeric) || MISSING.contains(&text);
    let is_cell = |text: &str| characters(text).nth(1).is_none() || text.parse::<bool>().is_ok();
    item.is_list() || item.kind == ItemKind::Quoted && !(is_cell(item.text) || is_inner && is_word(item.text))
}

pub fn read(lines: Lines<'_>, notes: &mut Vec<Note>) -> Result<Raster> {
    let mut found = Vec::new();
    find_arrays(brackets::parse(lines)?.into_iter(), &mut found);
    found.sort_by_key(|array| std::cmp::Reverse(array.text.len()));
    let grid = *found.first().ok_or(Cause::EmptyGrid)?;
    if let Some(other) = found.get(1).filter(|other| 4 * other.text.len() > grid.text.len()) {
        let later = std::cmp::max_by_key(grid.text, other.text, |text| text.as_ptr());
        ensure!(!other.rows().any(|row| row.is_list()), lines.locate(later, Cause::SecondGrid));
    }
    let mut parser = ArrayParser { lines, place: lines, values: Values::new(), rows: Vec::new(), sides: Vec::new() };
    parser.take(grid, 0)?;
    let (mut rows, mut sides) = (parser.rows, Vec::from_iter(parser.sides.iter().flatten().map(|&side| side as u64)));
    if let [cells] = sides[..] {
        // A flat array is folded by a declaration such as `maze[2][3]`, or else by its lines.
        let declared: Vec<u64> = lines.before(grid.text).split(['[', ']']).filter_map(canonical).collect();
        let filled = Lines { text: grid.text, line: rows[0] }.filled();
        let mut widths: Vec<u64> = filled.clone().map(|line| Item::list(line.text).items().count() as u64).collect();
        widths.dedup();
        (sides, rows) = match (&declared[..], &widths[..]) {
            (&[height, width], _) if height.checked_mul(width) == Some(cells) => (declared, rows),
            (_, &[width]) if (2..cells).contains(&width) && cells.is_multiple_of(width) => {
                (vec![cells / width, width], filled.map(|line| line.number).collect())
            }
            // A prime number of cells has no other shape.
            _ if (2..=cells.isqrt()).all(|side| !cells.is_multiple_of(side)) => (vec![1, cells], rows),
            _ => return Err(lines.locate(grid.text, Cause::FlatArray { cells })),
        };
        notes.push(Remark::Folded { rows: sides[0], columns: sides[1] }.into());
    }
    Ok(Raster { lines: rows, ..Raster::new(checked_shape(&sides, Shape::MAX_CELLS)?, parser.values, CellKind::Fields) })
}

struct ArrayParser<'t> {
    lines: Lines<'t>,
    /// It moves forward with the rows.
    place: Lines<'t>,
    values: Values,
    /// The line of each row.
    rows: Vec<u64>,
    /// The length of the first list at each depth, once that has ended.
    sides: Vec<Option<usize>>,
}

impl<'t> ArrayParser<'t> {
    fn take(&mut self, list: Item<'t>, depth: usize) -> Result<()> {
        let (lines, before) = (self.lines, self.values.len());
        let has_rows = list.rows().next().is_some_and(|first| is_row(&first, depth > 0));
        ensure!(depth < 3, lines.locate(list.text, Cause::TooDeep { limit: depth }));
        if self.sides.len() == depth && before == 0 {
            self.sides.push(None);
        } else if depth >= self.sides.len() || has_rows != (depth + 1 < self.sides.len()) {
            return Err(lines.locate(list.text, Cause::MixedArray));
        }
        let found = if has_rows {
            list.rows().try_fold(0, |count, row| {
                ensure!(is_row(&row, false), self.misplaced(row));
                self.take(row, depth + 1).map(|()| count + 1)
            })?
        } else {
            self.rows.push(self.place.advance_to(list.text));
            self.take_cells(list, self.sides[depth].unwrap_or(0)).map(|()| self.values.len() - before)?
        };
        let usual = *self.sides[depth].get_or_insert(found);
        let cause = if has_rows { Cause::RaggedLayer { found, usual } } else { Cause::RaggedRow { found, usual } };
        if found == usual { Ok(()) } else { Err(lines.locate(list.text, cause)) }
    }

    fn take_cells(&mut self, row: Item<'t>, width: usize) -> Result<()> {
        if !row.is_list() {
            let text = if row.text.contains('\\') { row.string() } else { row.text.into() };
            characters(&text).for_each(|cell| self.values.push_text(cell));
        } else if ![",", ", ", " "].iter().any(|gap| push_packed(row.text, width, gap.as_bytes(), &mut self.values)) {
            for cell in row.items() {
                // C and Java end a real number with `f`.
                let number = cell.text.strip_suffix(['f', 'F']).filter(|number| is_number(number));
                match (cell.kind, cell.text) {
                    (ItemKind::List, _) | (ItemKind::Word, "" | "...") => return Err(self.misplaced(cell)),
                    (ItemKind::Word, text) | (_, text @ " ") => self.values.push_text(number.unwrap_or(text)),
                    _ => self.values.push_text(&cell.string()),
                }
            }
        }
        Ok(())
    }

    fn misplaced(&self, item: Item<'_>) -> ReadError {
        match (item.kind, item.text) {
            (ItemKind::Word, "") => self.lines.locate(item.text, expected(Part::Cell, "")),
            (ItemKind::Word, "...") => self.lines.locate(item.text, Cause::Ellipsis),
            _ => self.lines.locate(item.text, Cause::MixedArray),
        }
    }
}

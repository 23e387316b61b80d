//! Mazes drawn with posts and lines, as in micromouse contests. Lines of posts and lines of rooms alternate.

use super::table::{Kind, RowLines, Table, shape};
use super::values::Values;
use crate::grid::{Cell, Shape};
use crate::read::ReadError;
use crate::read::problem::{Cause, Part, expected};
use crate::read::text::{Line, Lines};

#[derive(Clone, Debug, Default)]
pub(in crate::read) struct Walls {
    /// For each room, whether a wall is on its left and whether one is above it.
    pub before: Vec<[bool; 2]>,
    /// The rooms at a gap in the outer wall.
    pub doors: Vec<Cell>,
}

/// How many characters apart the posts of this line are, if it is the top of a maze.
pub(in crate::read) fn pitch(line: &str) -> Option<usize> {
    let post = line.trim().chars().next().filter(|post| matches!(post, '+' | 'o'))?;
    let mut spans = line.trim().strip_prefix(post)?.strip_suffix(post)?.split(post).map(|span| span.chars().count());
    let first = spans.next().filter(|span| (1..=8).contains(span) && line.contains('-'))?;
    (spans.next() == Some(first) && spans.all(|span| span == first)).then_some(first + 1)
}

pub(super) fn read(lines: Lines<'_>) -> Result<Table, ReadError> {
    let top = lines.all().find(|line| !line.text.trim().is_empty()).ok_or(Cause::EmptyGrid)?;
    let pitch = pitch(top.text).ok_or_else(|| expected(Part::Posts, top.text).at_line(top.number))?;
    let (indent, length) = (top.text.len() - top.text.trim_start().len(), top.text.trim().chars().count());
    let (columns, text) =
        (length / pitch, lines.skip_to(top.number).text.trim_end().trim_end_matches("```").trim_end());
    let mut drawn = Lines { text, line: top.number }.all();
    let (mut walls, mut marks, mut rows) = (Walls::default(), Vec::<char>::new(), RowLines::default());
    let letters = |line: Line<'_>| {
        let letters: Vec<char> =
            line.text.trim_end().chars().chain(std::iter::repeat(' ')).take(indent + length + 1).collect();
        let fits = letters[..indent].iter().chain(letters.last()).all(|&letter| letter == ' ')
            && line.text.trim_end().chars().count() <= indent + length;
        fits.then(|| letters[indent..].to_vec()).ok_or_else(|| expected(Part::Rooms, line.text).at_line(line.number))
    };
    let mark_in = |span: &[char]| span.iter().copied().find(|letter| !" -|".contains(*letter));
    while let Some(line) = drawn.next() {
        let (posts, row, rooms) = (letters(line)?, rows.rows, drawn.next());
        if !(0..=columns).all(|column| "+o -|".contains(posts[column * pitch]))
            || !posts.iter().any(|post| "+o".contains(*post))
        {
            return Err(expected(Part::Posts, line.text).at_line(line.number));
        }
        let inside = rooms.map(letters).transpose()?;
        for column in 0..columns {
            let (start, end) = (column * pitch, (column + 1) * pitch);
            let (span, is_last) = (&posts[start + 1..end], column + 1 == columns);
            let Some(inside) = &inside else {
                walls
                    .doors
                    .extend(row.checked_sub(1).filter(|_| !span.contains(&'-')).map(|row| Cell::new(row, column)));
                let above = marks.len().checked_sub(columns - column).filter(|&room| marks[room] == ' ');
                above.zip(mark_in(span)).into_iter().for_each(|(room, mark)| marks[room] = mark);
                continue;
            };
            if inside[start + 1..end].contains(&'|')
                || inside[start..=end].contains(&'-')
                || !" |".contains(inside[start]) && column > 0
            {
                return Err(expected(Part::Rooms, rooms.map_or("", |line| line.text)).at_line(line.number + 1));
            }
            walls.before.push([inside[start] == '|', span.contains(&'-')]);
            let is_door =
                row == 0 && !span.contains(&'-') || column == 0 && inside[0] != '|' || is_last && inside[end] != '|';
            walls.doors.extend(is_door.then(|| Cell::new(row, column)));
            // A mark may stand in a doorway.
            marks.push(mark_in(&inside[start..end + usize::from(is_last)]).or(mark_in(span)).unwrap_or(' '));
        }
        match rooms {
            Some(rooms) if drawn.clone().next().is_none() => {
                return Err(expected(Part::Posts, "").at_line(rooms.number));
            }
            rooms => rooms.into_iter().for_each(|rooms| rows.push(rooms.number)),
        }
    }
    let (shape, mut values) = (shape(&[rows.rows as u64, columns as u64], Shape::MAX_CELLS)?, Values::new());
    marks.into_iter().for_each(|mark| values.push_text(mark.encode_utf8(&mut [0; 4])));
    Ok(Table { walls: Some(walls), lines: rows, ..Table::new(shape, values, Kind::Characters) })
}

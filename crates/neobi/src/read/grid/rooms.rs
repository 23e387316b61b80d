//! Mazes drawn with posts and lines, as in micromouse contests. Lines of posts and lines of rooms alternate.

use super::*;

#[derive(Clone, Debug, Default)]
pub struct Walls {
    /// For each room, whether a wall is on its left and whether one is above it.
    pub before: Vec<[bool; 2]>,
    /// The rooms at a gap in the outer wall.
    pub doors: Vec<Cell>,
}

/// How many characters apart the posts of this line are, if it is the top of a maze.
pub fn pitch(line: &str) -> Option<usize> {
    let post = line.trim().chars().next().filter(|post| matches!(post, '+' | 'o'))?;
    let mut spans = line.trim().strip_prefix(post)?.strip_suffix(post)?.split(post).map(|span| span.chars().count());
    let first = spans.next().filter(|span| (1..=8).contains(span) && line.contains('-'))?;
    (spans.next() == Some(first) && spans.all(|span| span == first)).then_some(first + 1)
}

pub fn read(lines: Lines<'_>) -> Result<Raster> {
    let top = lines.all().find(|line| !line.text.trim().is_empty()).ok_or(Cause::EmptyGrid)?;
    let pitch = pitch(top.text).ok_or_else(|| expected(Part::Posts, top.text).at(top.number))?;
    let (indent, length) = (top.text.len() - top.text.trim_start().len(), top.text.trim().chars().count());
    let text = lines.skip_to(top.number).text.trim_end().trim_end_matches("```").trim_end();
    let (mut drawn, columns) = (Vec::new(), length / pitch);
    for (line, is_posts) in (Lines { text, line: top.number }).all().zip([true, false].into_iter().cycle()) {
        let letters = line.text.trim_end().chars().chain(std::iter::repeat(' '));
        let inside: &Vec<char> = drawn.push_mut(letters.clone().skip(indent).take(length).collect());
        let fits = line.text.trim_end().chars().count() <= indent + length && letters.take(indent).all(|c| c == ' ');
        let is_sound = |(at, &letter): (usize, &char)| match (is_posts, at % pitch == 0) {
            (true, is_post) => !is_post || "+o -|".contains(letter),
            (false, true) => " |".contains(letter) || letter != '-' && (at == 0 || at + 1 == length),
            (false, false) => !"|-".contains(letter),
        };
        let is_sound = fits && inside.iter().enumerate().all(is_sound) && (!is_posts || line.text.contains(['+', 'o']));
        ensure!(is_sound, expected(if is_posts { Part::Posts } else { Part::Rooms }, line.text).at(line.number));
    }
    ensure!(drawn.len() % 2 == 1, expected(Part::Posts, "").at(top.number + drawn.len() as u64 - 1));

    let (mut walls, mut values, rows) = (Walls::default(), Values::new(), drawn.len() / 2);
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let [above, room, below] = [0, 1, 2].map(|down| &drawn[2 * row + down][column * pitch..=(column + 1) * pitch]);
        let (above, below, is_last) = (&above[1..pitch], &below[1..pitch], [row + 1 == rows, column + 1 == columns]);
        let [left, right, up, down] = [room[0] == '|', room[pitch] == '|', above.contains(&'-'), below.contains(&'-')];
        walls.before.push([left, up]);
        let is_door = row == 0 && !up || column == 0 && !left || is_last[0] && !down || is_last[1] && !right;
        walls.doors.extend(is_door.then(|| Cell::new(row, column)));
        // A mark may stand in a doorway.
        let around = [&room[..pitch + usize::from(is_last[1])], above, if is_last[0] { below } else { &[] }];
        let mark = around.into_iter().flatten().find(|letter| !" -|".contains(**letter));
        values.push_text(mark.unwrap_or(&' ').encode_utf8(&mut [0; 4]));
    }
    let lines = (top.number + 1..).step_by(2).take(rows).collect();
    Ok(Raster { walls: Some(walls), ..Raster::of_rows(lines, columns, values, CellKind::Characters)? })
}

//! Boards of the sliding puzzle.

use super::{Setup, blame, characters, filled_lines, skipped};
use crate::puzzle::Slide;
use crate::read::{Input, Line, ReadError, SizeLine, Text, quote};

const EXAMPLE: &str = "write a board as \"1 2 3/4 0 6/7 5 8\", with 0 for the blank";

/// A board takes a hundred bytes, so a large file is a mistake.
const MAX_BYTES: u64 = 1 << 20;

/// Reads a board: rows of numbers, with 0 for the blank.
///
/// A row ends at `/`, `]`, `}` or the end of a line, and spaces, commas or semicolons separate its tiles. Tiles of one
/// digit may be packed. A single row of 9, 16 or 25 tiles is a square. A title and a size line may come first.
///
/// # Errors
/// If the rows differ in length, or the tiles are not each number from 0 up, once.
pub fn slide(input: Input<'_>) -> Result<Setup<Slide>, ReadError> {
    let text = input.max_bytes(MAX_BYTES).text()?;
    let lines = filled_lines(&text);
    let titles = lines.iter().take(lines.len().saturating_sub(1)).take_while(|line| is_title(line.text())).count();
    let (titles, lines) = lines.split_at(titles);

    // No board is sound both with and without its first line, so a size line is never in doubt.
    let sized = lines.split_first().and_then(|(&first, rest)| {
        let (size, mut setup) = (SizeLine::parse(first.text())?, board(&text, rest).ok()?);
        let (rows, columns) = setup.puzzle.shape();
        setup.notes.insert(0, skipped(first, "the size"));
        size.fits(rows, columns).then_some(setup)
    });
    let mut setup = match sized {
        Some(setup) => board(&text, lines).unwrap_or(setup),
        None => board(&text, lines)?,
    };
    setup.notes.splice(0..0, text.notes().iter().cloned().chain(titles.iter().map(|&line| skipped(line, "a title"))));
    Ok(setup)
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(|c: char| c.is_whitespace() || ",;\"/[]{}".contains(c)).filter(|word| !word.is_empty())
}

fn is_title(line: &str) -> bool {
    let with_letters = words(line).filter(|word| word.contains(char::is_alphabetic)).count();
    line.trim_start().starts_with('#') || (with_letters > 0 && 2 * with_letters >= words(line).count())
}

fn board(text: &Text, lines: &[Line<'_>]) -> Result<Setup<Slide>, ReadError> {
    let rows = lines.iter().flat_map(|line| line.text().split(['/', ']', '}']));
    let mut rows: Vec<Vec<&str>> =
        rows.map(|row| words(row).collect()).filter(|row: &Vec<_>| !row.is_empty()).collect();
    if rows.is_empty() {
        return Err(text.error("there is no board").with_remedy(EXAMPLE));
    }
    let is_packed =
        |row: &Vec<&str>| matches!(row[..], [word] if word.len() > 1 && word.bytes().all(|c| c.is_ascii_digit()));
    if rows.iter().all(is_packed) {
        rows.iter_mut().for_each(|row| *row = characters(row[0]).collect());
    }

    let words = rows.concat();
    let tile = |word: &&str| {
        let fault = if word.bytes().all(|c| c.is_ascii_digit()) { "is too large for a tile" } else { "is not a tile" };
        word.parse().map_err(|_| text.error_at(word, format!("{} {fault}", quote(word))).with_remedy(EXAMPLE))
    };
    let tiles = words.iter().map(tile).collect::<Result<Vec<u8>, _>>()?;
    if let Some(index) = rows.iter().position(|row| row.len() != rows[0].len()) {
        let cause = format!("row {} is {} cells wide, but row 1 is {}", index + 1, rows[index].len(), rows[0].len());
        return Err(text
            .error_at(rows[index][0], cause)
            .with_remedy("give every row as many tiles, with 0 for the blank"));
    }

    let (mut shape, mut notes) = ((rows.len(), rows[0].len()), Vec::new());
    if let (1, 9 | 16 | 25) = shape {
        let side = tiles.len().isqrt();
        notes.push(lines[0].note(format!("one row of {} tiles was taken as a {side} x {side} board", tiles.len())));
        shape = (side, side);
    }
    let puzzle = Slide::new(shape.0, shape.1).map_err(|error| blame(text, &words, &error))?;
    let start = puzzle.board(&tiles).map_err(|error| blame(text, &words, &error))?;
    Ok(Setup { puzzle, start, notes })
}

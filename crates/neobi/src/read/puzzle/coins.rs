//! Coin boards.

use super::{Setup, count_cells, filled_lines, skipped, without_index};
use crate::puzzle::Coins;
use crate::read::{Header, Input, Line, ReadError, SizeLine, Text, quote};

const LEGEND: &str = "a board has a small 'o' for a coin, '.' for an empty cell and '#' for a wall";

/// Reads a board of `o` (a coin), `.` and `#`, packed or separated. A title and a size line may come first.
///
/// A size line is recognised without `header`, which can demand or forbid one.
///
/// # Errors
/// If there is another character, the rows differ in length or from the size line, or there are fewer than two coins.
pub fn coins(input: Input<'_>, header: Option<Header>) -> Result<Setup<Coins>, ReadError> {
    let text = input.text()?;
    let lines = filled_lines(&text);
    let mut notes = text.notes().to_vec();
    let width = lines.last().map_or(0, |line| cells(line.text()).count());
    let titles = lines.iter().take_while(|line| is_title(line.text(), width)).count();
    notes.extend(lines[..titles].iter().map(|&line| skipped(line, "a title")));

    let lines = without_index(&lines[titles..], &mut notes);
    let (mut lines, mut size) = (&lines[..], None);
    if let Some((&first, rest)) = lines.split_first().filter(|_| header != Some(Header::None)) {
        size = SizeLine::parse(first.text()).map(|size| (size, first));
        if size.is_some() {
            notes.push(skipped(first, "the size"));
            lines = rest;
        } else if header == Some(Header::Counts) {
            return Err(first
                .error("this is not a size")
                .with_remedy("begin with one or two numbers, or drop --header"));
        }
    }

    let rows = lines.iter().map(|&line| row(&text, line)).collect::<Result<Vec<_>, _>>()?;
    let Some(columns) = rows.first().map(Vec::len) else {
        return Err(text.error("there is no board").with_remedy(LEGEND));
    };
    if let Some((line, row)) = lines.iter().zip(&rows).find(|(_, row)| row.len() != columns) {
        let cause = format!("this row has {}, but the first has {columns}", count_cells(row.len()));
        return Err(line.error(cause).with_remedy("give every row as many cells"));
    }
    if let Some((size, line)) = size.filter(|(size, _)| !size.fits(rows.len(), columns)) {
        return Err(size.mismatch(line, rows.len(), columns));
    }

    let puzzle = Coins::new(rows.len(), columns, |row, column| rows[row][column] != b'#');
    let puzzle = puzzle.map_err(|error| text.error(error.to_string()))?;
    let all_cells = (0..rows.len()).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let start = puzzle.place(all_cells.filter(|&(row, column)| rows[row][column] == b'o'));
    let start = start.map_err(|error| lines[0].error(error.to_string()).with_remedy(LEGEND))?;
    Ok(Setup { puzzle, start, notes })
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

fn is_cell(character: char) -> bool {
    matches!(character, 'o' | '.' | '#')
}

fn cells(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&character| !is_gap(character))
}

/// A line as wide as the board is a row, however badly it is written, unless it has words in it.
fn is_title(line: &str, width: usize) -> bool {
    let (length, letters) = (cells(line).count(), cells(line).filter(|&c| c.is_alphabetic() && !is_cell(c)).count());
    let has_words = line.split_whitespace().filter(|word| word.chars().count() > 1).count() > 1;
    let is_korean_word = cells(line).all(|letter| ('가'..='힣').contains(&letter));
    2 * letters > length && (length != width || has_words || is_korean_word)
}

fn row(text: &Text, line: Line<'_>) -> Result<Vec<u8>, ReadError> {
    let row = line.text().trim_matches(is_gap);
    // A gap in a packed row may have been meant as a cell.
    let is_separated = row.split(is_gap).all(|word| word.chars().count() <= 1);
    match row.matches(|character| !(is_cell(character) || is_separated && is_gap(character))).next() {
        Some(stray) => Err(text.error_at(stray, format!("{} is not a cell", quote(stray))).with_remedy(LEGEND)),
        None => Ok(cells(row).map(|cell| cell as u8).collect()),
    }
}

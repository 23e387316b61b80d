//! Boards of the sliding puzzle.

use super::*;
use crate::puzzle::{Board, Pattern, PuzzleError, Slide};
use crate::read::sniff::titles;

/// A board takes a hundred bytes, so a large file is a mistake.
const MAX_BYTES: u64 = 1 << 20;

/// Rows and columns.
type Sides = (usize, usize);

/// Reads a board: rows of numbers, with 0 for the blank.
///
/// A row ends at `/`, a closing bracket or the end of a line, and spaces, commas or semicolons separate its tiles. In
/// `1 2; 3 0` the semicolon ends a row. Tiles of one digit may be packed.
/// A single row of 9, 16 or 25 tiles is a square. A title and a size line may come first.
///
/// # Errors
/// If the rows differ in length, or the tiles are not each number from 0 up, once.
pub fn slide(input: Input<'_>) -> Result<Setup<Slide>> {
    let ((puzzle, start), notes) = read(input, None, |tiles| {
        let puzzle = tiles.place(Slide::new(tiles.shape.0, tiles.shape.1))?;
        tiles.board(&puzzle).map(|start| (puzzle, start))
    })?;
    Ok(Setup { puzzle, start, notes })
}

/// Reads a board of `slide`, which may be written as one row, and says what was guessed or skipped.
///
/// # Errors
/// As [`slide`], and if it has another shape.
pub fn board(input: Input<'_>, slide: &Slide) -> Result<(Board, Vec<Note>)> {
    read(input, Some(slide.shape()), |tiles| tiles.board(slide))
}

/// As [`board`], for a goal in which `?` matches any tile.
///
/// # Errors
/// As [`board`].
pub fn board_pattern(input: Input<'_>, slide: &Slide) -> Result<(Pattern, Vec<Note>)> {
    read(input, Some(slide.shape()), |tiles| tiles.place(slide.pattern(&tiles.numbers)))
}

/// Finds the tiles below any title and size line, and makes something of them.
fn read<T>(input: Input<'_>, shape: Option<Sides>, make: impl Fn(&Tiles<'_>) -> Result<T>) -> Result<Noted<T>> {
    input.max_bytes_by_default(MAX_BYTES).text()?.parse(|lines, notes| {
        let is_title = |line: Line<'_>| !brackets::opens(lines.skip_to(line.number)) && is_title(line.text);
        let body = titles::skip(lines, lines.filled(), notes, is_title);
        let attempt = |lines| Tiles::new(lines, shape).and_then(|tiles| Ok((make(&tiles)?, tiles)));
        // No board is sound both with and without its first line, so a size line is never in doubt.
        let (made, tiles) = attempt(body).or_else(|error| {
            let Some(size) = body.filled().next().and_then(Size::parse) else { return Err(error) };
            let below = body.skip_to(size.line.number + 1);
            ensure!(Tiles::new(below, shape).is_ok_and(|tiles| size.fits(tiles.shape.0, tiles.shape.1)), error);
            notes.push(size.note());
            attempt(below).map_err(|other| if Tiles::new(body, shape).is_ok() { error } else { other })
        })?;
        notes.extend(tiles.note);
        Ok(made)
    })
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(|letter: char| letter.is_whitespace() || ",;\"/".contains(letter)).filter(|word| !word.is_empty())
}

fn is_packed(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'?')
}

fn is_title(line: &str) -> bool {
    // Not split at `/`, so that a row with `N/A` in it stays a row.
    let fields = line.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty());
    let texts = fields.clone().filter(|field| has_letter(field) && number(field).is_none()).count();
    line.starts_with("# ") || (texts > 0 && 2 * texts >= fields.count())
}

/// A whole number, which NumPy and spreadsheets may write as `3.0` or `3.000e+00`.
fn number(word: &str) -> Option<f64> {
    word.parse::<f64>().ok().filter(|number| *number >= 0.0 && number.fract() == 0.0)
}

/// The words of each row.
fn rows(lines: Lines<'_>) -> Result<Vec<Vec<&str>>> {
    if brackets::opens(lines) {
        let array = brackets::parse(lines)?.into_iter().max_by_key(|list| list.text.len()).unwrap_or(Item::list(""));
        if array.rows().all(|row| row.is_list()) {
            return Ok(array.rows().map(|row| row.items().map(|tile| tile.text).collect()).collect());
        }
        return rows(Lines { text: array.text, ..lines });
    }
    let is_one_piece = lines.filled().count() == 1 && !lines.text.contains('/');
    let rows = lines.text.split(['\n', '/']).flat_map(|row| {
        // Semicolons end the rows of `1 2; 3 0`, and part the tiles of a spreadsheet's `1;2;3`.
        let has_rows = row.split(';').any(|part| words(part).count() > 1) || is_one_piece && words(row).all(is_packed);
        row.split(move |mark| mark == ';' && has_rows)
    });
    let mut rows: Vec<_> = rows.map(|row| Vec::from_iter(words(row))).filter(|row| !row.is_empty()).collect();
    // pandas numbers the columns and the rows.
    if lines.text.starts_with(",0,1") && rows.iter().skip(1).zip(0..).all(|(row, index)| row[0].parse() == Ok(index)) {
        rows = rows.iter().skip(1).map(|row| row[1..].to_vec()).collect();
    }
    Ok(rows)
}

/// A rectangle of tiles as it was written.
struct Tiles<'t> {
    lines: Lines<'t>,
    shape: Sides,
    words: Vec<&'t str>,
    /// `None` for `?`.
    numbers: Vec<Option<u8>>,
    note: Option<Note>,
}

impl<'t> Tiles<'t> {
    fn new(lines: Lines<'t>, wanted: Option<Sides>) -> Result<Self> {
        let mut rows = rows(lines)?;
        if rows.iter().all(|row| matches!(row[..], [word] if is_packed(word))) {
            rows.iter_mut().for_each(|row| *row = characters(row[0]).collect());
        }
        let words = Some(rows.concat()).filter(|words| !words.is_empty()).ok_or(Cause::EmptyBoard)?;
        let tile = |&word: &&str| match number(word) {
            Some(tile @ ..256.0) => Ok(Some(tile as u8)),
            None if word == "?" => Ok(None),
            _ => Err(lines.locate(word, expected(Part::Tile, word))),
        };
        let numbers = words.iter().map(tile).collect::<Result<Vec<_>, _>>()?;
        if let Some(row) = rows.iter().find(|row| row.len() != rows[0].len()) {
            let cause = Cause::RaggedRow { found: row.len(), usual: rows[0].len() };
            return Err(lines.locate(row.first().unwrap_or(&words[0]), cause));
        }
        let (shape, note) = match ((rows.len(), rows[0].len()), wanted) {
            ((1, count @ (9 | 16 | 25)), None) => {
                let side = count.isqrt();
                ((side, side), Some(Remark::Folded { rows: side as u64, columns: side as u64 }.at(lines.line)))
            }
            (given, None) => (given, None),
            (given, Some(wanted)) if given == wanted || given == (1, wanted.0 * wanted.1) => (wanted, None),
            (given, Some(wanted)) => {
                let [given, wanted] = [given, wanted].map(|(rows, columns)| format!("{rows} x {columns}"));
                return Err(lines.locate(words[0], Cause::OtherBoard { given, wanted }));
            }
        };
        Ok(Self { lines, shape, words, numbers, note })
    }

    fn board(&self, slide: &Slide) -> Result<Board> {
        let tile = |(tile, word): (&Option<u8>, &&str)| tile.ok_or_else(|| self.lines.locate(word, Cause::Wildcard));
        self.place(slide.board(&self.numbers.iter().zip(&self.words).map(tile).collect::<Result<Vec<_>>>()?))
    }

    /// Places an error at its tile.
    fn place<T>(&self, outcome: Result<T, PuzzleError>) -> Result<T> {
        outcome.map_err(|error| blame(self.lines, &self.words, &error))
    }
}

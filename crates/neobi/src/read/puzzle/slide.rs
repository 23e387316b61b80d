//! Boards of the sliding puzzle.

use super::{Setup, blame, characters, count_cells, filled_lines, skipped, without_index};
use crate::puzzle::{Board, Pattern, Slide};
use crate::read::{Input, Line, Note, ReadError, SizeLine, Text, quote};

const EXAMPLE: &str = "write a board as \"1 2 3/4 0 6/7 5 8\", with 0 for the blank";

/// A board takes a hundred bytes, so a large file is a mistake.
const MAX_BYTES: u64 = 1 << 20;

/// Reads a board: rows of numbers, with 0 for the blank.
///
/// A row ends at `/`, a closing bracket or the end of a line, and spaces, commas or semicolons separate its tiles. In
/// `1 2; 3 0` the semicolon ends a row. Tiles of one digit may be packed.
/// A single row of 9, 16 or 25 tiles is a square. A title and a size line may come first.
///
/// # Errors
/// If the rows differ in length, or the tiles are not each number from 0 up, once.
pub fn slide(input: Input<'_>) -> Result<Setup<Slide>, ReadError> {
    let ((puzzle, start), notes) = read(input, None, |tiles| {
        let puzzle =
            Slide::new(tiles.shape.0, tiles.shape.1).map_err(|error| blame(tiles.text, &tiles.words, &error))?;
        tiles.board(&puzzle).map(|start| (puzzle, start))
    })?;
    Ok(Setup { puzzle, start, notes })
}

/// Reads a board of `slide`, which may be written as one row, and says what was guessed or skipped.
///
/// # Errors
/// As [`slide`], and if it has another shape.
pub fn board(input: Input<'_>, slide: &Slide) -> Result<(Board, Vec<Note>), ReadError> {
    read(input, Some(slide.shape()), |tiles| tiles.board(slide))
}

/// As [`board`], for a goal in which `?` matches any tile.
///
/// # Errors
/// As [`board`].
pub fn board_pattern(input: Input<'_>, slide: &Slide) -> Result<(Pattern, Vec<Note>), ReadError> {
    read(input, Some(slide.shape()), |tiles| {
        slide.pattern(&tiles.numbers).map_err(|error| blame(tiles.text, &tiles.words, &error))
    })
}

/// Finds the tiles below any title and size line, and makes something of them.
fn read<T>(
    input: Input<'_>,
    shape: Option<(usize, usize)>,
    make: impl Fn(&Tiles<'_>) -> Result<T, ReadError>,
) -> Result<(T, Vec<Note>), ReadError> {
    let text = input.max_bytes_by_default(MAX_BYTES).text()?;
    let lines = filled_lines(&text);
    let titles = lines.iter().take(lines.len().saturating_sub(1)).take_while(|line| is_title(line.text())).count();
    let (titles, lines) = lines.split_at(titles);
    let mut notes = text.notes().to_vec();
    notes.extend(titles.iter().map(|&line| skipped(line, "a title")));
    let lines = &without_index(lines, &mut notes)[..];

    let attempt = |lines| Tiles::new(&text, lines, shape).and_then(|tiles| Ok((make(&tiles)?, tiles)));
    // No board is sound both with and without its first line, so a size line is never in doubt.
    let (made, tiles) = attempt(lines).or_else(|error| {
        let Some((&first, rest)) = lines.split_first() else { return Err(error) };
        let fits =
            |size: SizeLine| Tiles::new(&text, rest, shape).is_ok_and(|rest| size.fits(rest.shape.0, rest.shape.1));
        let is_a_row = Tiles::new(&text, lines, shape).is_ok();
        if !SizeLine::parse(first.text()).is_some_and(fits) {
            return Err(error);
        }
        notes.push(skipped(first, "the size"));
        attempt(rest).map_err(|below_the_size| if is_a_row { error } else { below_the_size })
    })?;
    notes.extend(tiles.note);
    Ok((made, notes))
}

/// A line without what source code puts before an array, as in `board = np.array([`.
fn without_code(line: &str) -> &str {
    let value = line.rsplit_once('=').map_or(line, |(_, value)| value);
    value
        .find(['[', '{'])
        .filter(|&at| value[..at].ends_with('(') || value.len() < line.len())
        .map_or(line, |at| &value[at..])
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(|c: char| c.is_whitespace() || ",;\"/[]{}()".contains(c)).filter(|word| !word.is_empty())
}

/// Tells `1 2; 3 0`, as MATLAB has it, from the row `1;2;3` of a spreadsheet.
fn semicolons_end_rows(text: &str, is_whole_board: bool) -> bool {
    let is_packed = |word: &str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'?');
    text.split(';').any(|part| words(part).count() > 1) || is_whole_board && words(text).all(is_packed)
}

fn is_title(line: &str) -> bool {
    // Not split at `/`, so that a row with `N/A` in it stays a row.
    let fields = without_code(line).split([' ', '\t', ',', ';']).filter(|field| words(field).next().is_some());
    let is_text = |field: &&str| words(field).any(|word| word.contains(char::is_alphabetic) && number(word).is_none());
    let texts = fields.clone().filter(is_text).count();
    line.trim_start().starts_with("# ") || (texts > 0 && 2 * texts >= fields.count())
}

/// A whole number, which NumPy and spreadsheets may write as `3.0` or `3.000e+00`.
fn number(word: &str) -> Option<f64> {
    word.parse::<f64>().ok().filter(|number| *number >= 0.0 && number.fract() == 0.0)
}

/// A rectangle of tiles as it was written.
struct Tiles<'a> {
    text: &'a Text,
    shape: (usize, usize),
    words: Vec<&'a str>,
    /// `None` for `?`.
    numbers: Vec<Option<u8>>,
    note: Option<Note>,
}

impl<'a> Tiles<'a> {
    fn new(text: &'a Text, lines: &[Line<'a>], wanted: Option<(usize, usize)>) -> Result<Self, ReadError> {
        let rows = lines.iter().flat_map(|line| without_code(line.text()).split(['/', ']', '}', ')']));
        let is_one_piece = rows.clone().filter(|row| words(row).next().is_some()).count() == 1;
        let rows = rows.flat_map(|row| {
            let has_rows = semicolons_end_rows(row, is_one_piece);
            row.split(move |mark| mark == ';' && has_rows)
        });
        let mut rows: Vec<Vec<&str>> =
            rows.map(|row| words(row).collect()).filter(|row: &Vec<_>| !row.is_empty()).collect();
        if rows.is_empty() {
            return Err(text.error("there is no board").with_remedy(EXAMPLE));
        }
        let is_tile = |c: u8| c.is_ascii_digit() || c == b'?';
        if rows.iter().all(|row| matches!(row[..], [word] if word.len() > 1 && word.bytes().all(is_tile))) {
            rows.iter_mut().for_each(|row| *row = characters(row[0]).collect());
        }

        let words = rows.concat();
        let tile = |&word: &&str| {
            let refuse = |why| Err(text.error_at(word, format!("{} {why}", quote(word))).with_remedy(EXAMPLE));
            match number(word) {
                Some(tile @ ..256.0) => Ok(Some(tile as u8)),
                Some(_) => refuse("is too large for a tile"),
                None if word == "?" => Ok(None),
                None => refuse("is not a tile"),
            }
        };
        let numbers = words.iter().map(tile).collect::<Result<Vec<_>, _>>()?;
        if let Some(index) = rows.iter().position(|row| row.len() != rows[0].len()) {
            let cause =
                format!("row {} has {}, but row 1 has {}", index + 1, count_cells(rows[index].len()), rows[0].len());
            let remedy = "give every row as many tiles, with 0 for the blank";
            return Err(text.error_at(rows[index][0], cause).with_remedy(remedy));
        }

        let (shape, note) = match ((rows.len(), rows[0].len()), wanted) {
            ((1, count @ (9 | 16 | 25)), None) => {
                let side = count.isqrt();
                let guess = format!("one row of {count} tiles was taken as a {side} x {side} board");
                ((side, side), Some(lines[0].note(guess)))
            }
            (given, None) => (given, None),
            (given, Some(wanted)) if given == wanted || given == (1, wanted.0 * wanted.1) => (wanted, None),
            ((rows, columns), Some((wanted_rows, wanted_columns))) => {
                let cause =
                    format!("this board is {rows} x {columns}, but the puzzle is {wanted_rows} x {wanted_columns}");
                return Err(text.error_at(words[0], cause).with_remedy("give every tile, and end each row with /"));
            }
        };
        Ok(Self { text, shape, words, numbers, note })
    }

    fn board(&self, slide: &Slide) -> Result<Board, ReadError> {
        let open = |word| self.text.error_at(word, "'?' can stand only in a goal").with_remedy(EXAMPLE);
        let tiles = self.numbers.iter().zip(&self.words).map(|(tile, word)| tile.ok_or_else(|| open(word)));
        slide.board(&tiles.collect::<Result<Vec<_>, _>>()?).map_err(|error| blame(self.text, &self.words, &error))
    }
}

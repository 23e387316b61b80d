//! How the lines of a grid are split into cells.

use super::*;

/// How many lines a guess looks at, and how much of each.
const SAMPLE_LINES: usize = 16;
const SAMPLE_BYTES: usize = 4096;

pub fn start(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

/// With either decimal mark.
pub fn holds_number(cell: &str) -> bool {
    Value::parse(&cell.replacen(',', ".", 1)).number().is_some()
}

/// Whether `text` has three letters in a row that are not all capitals.
pub fn has_word(text: &str) -> bool {
    let mut words = start(text).split(|letter: char| !letter.is_alphabetic());
    words.any(|word| word.len() > 2 && !word.bytes().all(|byte| byte.is_ascii_uppercase()))
}

/// The last lines, last first, less any at their top that could be a title or a size.
pub fn last_rows(lines: Lines<'_>) -> Vec<&str> {
    let is_ruled = |line: Line<'_>| line.text.starts_with("| ") && line.text.contains(char::is_numeric);
    let has_bars = lines.filled().take(4).any(is_ruled);
    let is_rule = |text: &str| text.starts_with("```") || has_bars && matches!(text.get(..2), Some("|-" | "+-"));
    let is_row = |text: &&str| !text.trim_matches([' ', '\t', ',', ';']).is_empty() && !is_rule(text);
    let mut rows: Vec<&str> = lines.text.rsplit('\n').filter(is_row).take(SAMPLE_LINES).collect();
    let (count, length) = (rows.len(), rows.first().map_or(0, |last| last.len()));
    match rows.iter().position(|text| has_word(text) || text.ends_with(" =")) {
        // The cells are words themselves.
        Some(0) => rows.truncate(count.div_ceil(2).max(count.saturating_sub(3))),
        title => rows.truncate(title.unwrap_or(count)),
    }
    let is_size = |text| Size::parse(Line { text, number: 0 }).is_some() && !(is_digits(text) && text.len() == length);
    rows.truncate(rows.len() - usize::from(rows.len() > 1 && is_size(rows[rows.len() - 1])));
    rows
}

fn fields(mark: &'static str) -> CellSplit {
    CellSplit::Fields(Splitter { comments: Comments::OfGrid, ..Splitter::at(mark) })
}

fn could_be_cell(cell: &str) -> bool {
    let is_word = cell.starts_with(char::is_alphanumeric) && !cell.contains([' ', '.', '#', '|', '*', '+']);
    characters(cell).count() <= 1 || holds_number(cell) || is_word || cell.starts_with('[')
}

/// Whether `mark` leaves cells between its places. Bars are also the walls of a drawing.
fn separates(mark: &'static str, rows: &[&str]) -> bool {
    let cells =
        Vec::from_iter(rows.iter().flat_map(|text| fields(mark).cells(text)).filter(|cell| !cell.trim().is_empty()));
    let is_drawn =
        |text: &&str| mark == "|" && (text.contains(['_', '+']) || text.contains("  ") && text.contains('#'));
    4 * cells.iter().filter(|cell| could_be_cell(cell)).count() >= 3 * cells.len().max(1) && !rows.iter().any(is_drawn)
}

/// Whether blanks separate the cells. `# #` is a character map, since only walls and marks stand between its spaces.
fn is_spaced(rows: &[&str]) -> bool {
    let cells: Vec<_> = rows.iter().map(|text| fields("").cells(text)).collect();
    let (usual, words) = (commonest(cells.iter().map(Vec::len)).unwrap_or(0), || cells.iter().flatten());
    if usual < 2 {
        return most(rows, |text| text.contains('.') && holds_number(text.trim()));
    }
    let is_even = cells.iter().all(|row| row.len() == usual);
    let floors: HashSet<&str> =
        words().map(|word| &**word).filter(|word| !["#", "S", "E", "G"].contains(word)).collect();
    // A maze may be drawn with runs of one digit, and spaces.
    let has_runs = floors.len() > 1 && HashSet::from_iter(floors.iter().flat_map(|word| word.chars())).len() == 1;
    let is_drawn = has_runs || words().any(|word| word == "#");
    let has_numbers = floors.iter().any(|word| holds_number(word)) && (is_even || !is_drawn);
    most(&cells, |row| row.iter().all(|word| could_be_cell(word) && word != "SE"))
        && (has_numbers || is_even && (floors.len() > 1 || floors.contains(".")))
}

pub fn choose(rows: &[&str], format: Option<Format>) -> (Format, CellSplit) {
    // One tab may trail a row.
    let trimmed = |text| if str::matches(text, '\t').count() == 1 { text.trim() } else { text };
    let (rows, trimmed): (Vec<_>, Vec<_>) = rows.iter().map(|text| (start(text), trimmed(start(text)))).unzip();
    let mark = MARKS.into_iter().find(|&mark| separator(&trimmed, &[mark]).is_some() && separates(mark, &rows));
    let is_spread = |text: &&str| text.chars().skip(1).step_by(2).all(|letter| letter == ' ');
    let is_wide = rows.iter().any(|text| text.len() > 4) && most(&rows, |text| text.trim().contains(' '));
    let has_gaps = rows.len() > 2 && is_wide && rows.iter().all(is_spread);
    let has_digits = most(&rows, |text| is_digits(text.trim().trim_matches('"')));
    match (format, mark) {
        (Some(Format::Xlsx), _) | (Some(Format::Csv), None) => (Format::Csv, fields(",")),
        (None | Some(Format::Csv), Some(mark)) => (Format::Csv, fields(mark)),
        (Some(Format::Spaced), _) => (Format::Spaced, fields("")),
        (Some(Format::Digits), _) => (Format::Digits, CellSplit::Trimmed),
        (None, _) if is_spaced(&rows) => (Format::Spaced, fields("")),
        (None, _) if has_gaps => (Format::Spaced, CellSplit::Characters(2)),
        (None, _) if has_digits => (Format::Digits, CellSplit::Trimmed),
        _ => (Format::Chars, CellSplit::Characters(1)),
    }
}

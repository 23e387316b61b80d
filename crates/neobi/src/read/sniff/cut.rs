//! How the lines of a grid are cut into cells.

use foldhash::HashSet;

use super::table::commonest;
use crate::read::cells::{Comments, Splitter};
use crate::read::grid::Format;
use crate::read::grid::plain::Cut;
use crate::read::grid::values::Value;
use crate::read::number::is_digits;
use crate::read::size::Size;
use crate::read::text::{Line, Lines};

/// How many lines a guess looks at, and how much of each.
const SAMPLE_LINES: usize = 16;
const SAMPLE_BYTES: usize = 4096;

pub(super) fn start(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

/// With either decimal mark.
pub(super) fn is_number(cell: &str) -> bool {
    Value::parse(&cell.replacen(',', ".", 1)).number().is_some()
}

/// Whether `text` has three letters in a row that are not all capitals.
pub(super) fn has_word(text: &str) -> bool {
    start(text)
        .split(|letter: char| !letter.is_alphabetic())
        .any(|word| word.len() > 2 && !word.bytes().all(|byte| byte.is_ascii_uppercase()))
}

/// The last lines, last first, less any at their top that could be a title or a size.
pub(super) fn sample(lines: Lines<'_>) -> Vec<&str> {
    let has_bars =
        lines.filled().take(4).any(|line| line.text.starts_with("| ") && line.text.contains(char::is_numeric));
    let is_rule =
        |text: &str| text.starts_with("```") || has_bars && (text.starts_with("|-") || text.starts_with("+-"));
    let is_row = |text: &&str| !text.trim_matches([' ', '\t', ',', ';']).is_empty() && !is_rule(text);
    let mut rows: Vec<&str> = lines.text.rsplit('\n').filter(is_row).take(SAMPLE_LINES).collect();
    let (count, length) = (rows.len(), rows.first().map_or(0, |last| last.len()));
    match rows.iter().position(|text| has_word(text) || text.ends_with(" =")) {
        // The cells are words themselves.
        Some(0) => rows.truncate(count.div_ceil(2).max(count.saturating_sub(3))),
        title => rows.truncate(title.unwrap_or(count)),
    }
    if rows.len() > 1 {
        rows.pop_if(|text| {
            Size::parse(Line { text, number: 0 }).is_some() && !(is_digits(text) && text.len() == length)
        });
    }
    rows
}

fn fields(mark: &'static str) -> Cut {
    Cut::Fields(Splitter { comments: Comments::OfGrid, ..Splitter::at(mark) })
}

pub(super) fn choose(sample: &[&str], format: Option<Format>) -> (Format, Cut) {
    let sample: Vec<&str> = sample.iter().copied().map(start).collect();
    let most = |holds: &dyn Fn(&str) -> bool| 3 * sample.iter().filter(|text| holds(text)).count() >= 2 * sample.len();
    let is_word =
        |cell: &str| cell.starts_with(char::is_alphanumeric) && !cell.contains([' ', '.', '#', '|', '*', '+']);
    let is_cell = |cell: &str| cell.chars().count() <= 1 || is_number(cell) || is_word(cell) || cell.starts_with('[');
    let separates = |&mark: &&'static str| {
        let cells: Vec<_> =
            sample.iter().flat_map(|text| fields(mark).cells(text)).filter(|cell| !cell.trim().is_empty()).collect();
        // Bars are also the walls of a drawing, and a tab may trail a row.
        let is_drawn = mark == "|"
            && sample.iter().any(|text| text.contains(['_', '+']) || text.contains("  ") && text.contains('#'));
        let is_inside = |text: &str| {
            if mark == "\t" {
                text.trim().contains(mark) || text.matches(mark).count() > 1
            } else {
                text.contains(mark)
            }
        };
        most(&is_inside) && !is_drawn && 4 * cells.iter().filter(|cell| is_cell(cell)).count() >= 3 * cells.len().max(1)
    };
    let rows: Vec<_> = sample.iter().map(|text| fields("").cells(text)).collect();
    let usual = commonest(rows.iter().map(Vec::len)).unwrap_or(0);
    let (is_even, words) = (rows.iter().all(|row| row.len() == usual), || rows.iter().flatten());
    // `# #` is a character map, since only walls and marks stand between its spaces.
    let floors: HashSet<_> = words().filter(|word| !matches!(&***word, "#" | "S" | "E" | "G")).collect();
    let has_numbers = floors.iter().any(|word| is_number(word)) && (is_even || !words().any(|word| word == "#"));
    let are_cells = most(&|text| fields("").cells(text).iter().all(|word| is_cell(word) && word != "SE"));
    let is_spaced = match usual {
        0 | 1 => most(&|text| text.contains('.') && is_number(text.trim())),
        _ => are_cells && (has_numbers || is_even && (floors.len() > 1 || floors.iter().any(|word| *word == "."))),
    };
    let is_spread = |text: &&str| text.chars().skip(1).step_by(2).all(|letter| letter == ' ');
    let has_gaps =
        sample.len() > 2 && usual > 1 && sample.iter().any(|text| text.len() > 4) && sample.iter().all(is_spread);
    match (format, ["\t", ";", "|", ","].into_iter().find(separates)) {
        (Some(Format::Xlsx), _) | (Some(Format::Csv), None) => (Format::Csv, fields(",")),
        (None | Some(Format::Csv), Some(mark)) => (Format::Csv, fields(mark)),
        (Some(Format::Spaced), _) => (Format::Spaced, fields("")),
        (Some(Format::Digits), _) => (Format::Digits, Cut::Trimmed),
        (None, _) if is_spaced => (Format::Spaced, fields("")),
        (None, _) if has_gaps => (Format::Spaced, Cut::Characters { step: 2 }),
        (None, _) if most(&|text| is_digits(text.trim().trim_matches('"'))) => (Format::Digits, Cut::Trimmed),
        _ => (Format::Chars, Cut::Characters { step: 1 }),
    }
}

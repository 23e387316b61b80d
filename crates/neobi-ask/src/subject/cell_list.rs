//! A list of cells, or of pairs of cells.

use neobi::grid::{Cell, Shape};
use neobi::read::{Input, below_titles};
use neobi_words::{Lang, Message, say};

use super::coordinates::{axes, cell_form, parse_cell};
use crate::Error;

/// The words for the source and for the goal. Korean ones may be part of a longer word.
const END_WORDS: [&str; 2] = [
    "from source src start origin begin s 출발 시작 기점",
    "to goal target tgt dst dest destination end finish g 도착 목적 목표 끝 종점",
];

/// Reads a source and a goal from each line, as their numbers with punctuation between them.
///
/// Titles, blank lines and comments are skipped. A header chooses the columns by their names.
pub fn read_cell_pairs(input: Input<'_>, shape: Shape, notes: &mut Vec<Message>) -> Result<Vec<[Cell; 2]>, Error> {
    Ok(read_lines(input, shape, 2, notes)?.as_chunks().0.to_vec())
}

/// As [`read_cell_pairs`], with one cell on each line.
pub fn read_cells(input: Input<'_>, shape: Shape, notes: &mut Vec<Message>) -> Result<Vec<Cell>, Error> {
    read_lines(input, shape, 1, notes)
}

fn read_lines(input: Input<'_>, shape: Shape, per_line: usize, notes: &mut Vec<Message>) -> Result<Vec<Cell>, Error> {
    let (text, axes, mut cells) = (input.text()?, axes(shape), Vec::new());
    let (form, wanted, are_pairs) = (|| cell_form(axes), per_line * axes.len(), per_line == 2);
    notes.extend(text.notes().iter().map(Message::from));
    let (body, titles) = below_titles(text.as_str(), |line| is_title(line, axes, per_line));
    notes.extend(titles.iter().map(Message::from));
    let first = 1 + text.as_str()[..text.as_str().len() - body.len()].matches('\n').count() as u64;
    let lines = (first..).zip(body.lines()).filter(|(_, line)| !is_comment(line) && !words(line).is_empty());
    let mut header = None;
    for (place, (number, line)) in lines.enumerate() {
        let at = |message: Message| message.at(Some(text.name()), Some(number), None);
        let is_name = |name: &&str| name.is_empty() || name.starts_with(char::is_alphabetic);
        if place == 0 && fields(line).iter().all(is_name) {
            let refusal = || {
                at(if are_pairs {
                    say!("ask-pairs-header", form = form())
                } else {
                    say!("ask-cells-header", form = form())
                })
            };
            header = Some(Header::new(&fields(line), axes, per_line).ok_or_else(refusal)?);
            notes.push(at(say!("ask-pairs-skipped-header")));
            continue;
        }
        let numbers = header.as_ref().map_or_else(|| words(line), |header| header.pick(line));
        match numbers.len() {
            found if found == wanted => {}
            found if are_pairs => return Err(at(say!("ask-no-pair", found, wanted, form = form())).into()),
            found => return Err(at(say!("ask-no-listed-cell", found, wanted, form = form())).into()),
        }
        for numbers in numbers.chunks(axes.len()) {
            cells.push(parse_cell(&numbers.join(","), shape).map_err(at)?);
        }
    }
    let nothing = || if are_pairs { say!("ask-no-pairs") } else { say!("ask-no-cells") };
    if cells.is_empty() { Err(nothing().at(Some(text.name()), None, None).into()) } else { Ok(cells) }
}

/// Words that hold no cell, and cannot be a header.
fn is_title(line: &str, axes: &[&str], cells: usize) -> bool {
    let (words, names) = (words(line), fields(line));
    let is_sentence = !line.contains([',', ';', '\t', '|']) && ![cells, cells * axes.len()].contains(&words.len());
    let is_one_column = is_sentence || names.iter().filter(|name| !name.is_empty()).count() == 1;
    let names_axis = |word: &&str| parts(word).iter().any(|part| part == "x" || part == "y");
    line.trim_start_matches([' ', '"']).starts_with(char::is_alphabetic)
        && is_one_column
        && words.iter().filter(|word| word.parse::<f64>().is_ok()).count() < axes.len()
        && !words.iter().any(names_axis)
        && Header::new(&names, axes, cells).is_none()
}

/// A spreadsheet's errors, such as `#N/A`, are no comments.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let is_remark = |rest: &str| !rest.starts_with(|letter: char| letter.is_ascii_uppercase());
    line.starts_with("```") || line.strip_prefix('#').is_some_and(is_remark)
}

/// A dash that touches a number is its sign.
fn words(line: &str) -> Vec<&str> {
    let is_mark = |mark: char| mark.is_whitespace() || ",;:|→()[]\"'".contains(mark);
    line.split("->").flat_map(|part| part.split(is_mark)).filter(|word| !matches!(*word, "" | "-")).collect()
}

/// The columns of a table's line, or its words if it has no separator.
fn fields(line: &str) -> Vec<&str> {
    let (mut is_quoted, mut brackets) = (false, 0);
    let is_separator = |mark: char| {
        is_quoted ^= mark == '"';
        brackets += i32::from("([".contains(mark)) - i32::from(")]".contains(mark));
        !is_quoted && brackets == 0 && ",;\t|".contains(mark)
    };
    let fields: Vec<_> = line.split(is_separator).map(|field| field.trim_matches([' ', '"'])).collect();
    if fields.len() > 1 { fields } else { words(line) }
}

struct Header {
    width: usize,
    /// The columns of the source and then of the goal: one for each cell, or one for each number.
    columns: Vec<usize>,
    numbers_per_column: usize,
}

impl Header {
    /// `None` unless the names tell each number's axis, or each stands for a whole cell. An x is no row.
    fn new(names: &[&str], axes: &[&str], cells: usize) -> Option<Self> {
        let parts: Vec<_> = names.iter().map(|name| parts(name)).collect();
        let has = |column: usize, word: &str| {
            parts[column].iter().any(|part| part == word || !word.is_ascii() && part.contains(word))
        };
        let end_of = |column| (0..2).find(|&end| END_WORDS[end].split(' ').any(|word| has(column, word)));
        let is_axis = |column: usize, axis: &str| {
            let is_long_name = |lang| has(column, &say!("ask-axis", axis).get(lang));
            has(column, axis) || has(column, &axis[..3]) || Lang::all().any(is_long_name)
        };
        let named = || (0..names.len()).filter(|&column| !names[column].is_empty());
        // A column for each cell, if there are just so many. Names tell the source from the goal, and otherwise their order.
        let in_order = |columns: Vec<usize>| match columns[..] {
            _ if columns.len() != cells => None,
            [first, second] if end_of(first).is_some() && end_of(first) == end_of(second) => None,
            [first, second] if end_of(first) == Some(1) || end_of(second) == Some(0) => Some(vec![second, first]),
            _ => Some(columns),
        };
        let of_axes = axes.iter().map(|axis| in_order(named().filter(|&column| is_axis(column, axis)).collect()));
        let width = names.len();
        if let Some(of_axes) = of_axes.collect::<Option<Vec<_>>>() {
            let columns = (0..cells).flat_map(|end| of_axes.iter().map(move |pair| pair[end])).collect();
            return Some(Self { width, columns, numbers_per_column: 1 });
        }
        let is_number = |column| has(column, "x") || has(column, "y") || axes.iter().any(|axis| is_axis(column, axis));
        let columns = in_order(named().collect())
            .or_else(|| in_order(named().filter(|&column| end_of(column).is_some()).collect()))
            .filter(|columns| !columns.iter().copied().any(is_number))?;
        Some(Self { width, columns, numbers_per_column: axes.len() })
    }

    /// The words of a line's source and then of its goal. There are too few or too many if it does not fit the header.
    fn pick<'a>(&self, line: &'a str) -> Vec<&'a str> {
        if self.columns.len() == self.width {
            let words = words(line);
            if words.len() != self.width * self.numbers_per_column {
                return words;
            }
            let of_column = |&column: &usize| &words[column * self.numbers_per_column..][..self.numbers_per_column];
            return self.columns.iter().flat_map(of_column).copied().collect();
        }
        let fields = fields(line);
        self.columns.iter().filter_map(|&column| fields.get(column)).flat_map(|field| words(field)).collect()
    }
}

/// The words of a name such as `from_row`, `startRow` or `goalcol`, in lower case.
fn parts(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, letter) in std::iter::once(' ').chain(name.chars()).zip(name.chars()) {
        spaced.extend((before.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
    }
    let spaced = spaced.replace("row", " row").replace("col", " col").replace("lay", " lay");
    spaced.split(|mark: char| !mark.is_alphabetic()).filter(|part| !part.is_empty()).map(str::to_owned).collect()
}

//! The top of a table: what separates its cells, its titles, and whether it has a header.

use std::borrow::Cow;
use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use super::columns;
use super::titles::{self, MAX_TITLES, has_letter, is_caption};
use crate::read::cells::{Comments, Row, Splitter, contents, is_tag};
use crate::read::number::{MISSING, is_number, looks_like_weight, whole_id};
use crate::read::text::Lines;
use crate::read::{Header, Note};

/// So many rows are looked at.
pub(super) const SAMPLE_ROWS: usize = 1000;

/// Takes Excel's `sep=;` line, if there is one, and gives the splitter of the rows. `marks` are tried in order.
pub(super) fn splitter(lines: &mut Lines<'_>, chosen: Option<&str>, marks: &[&'static str]) -> Splitter {
    let declared = lines.text.strip_prefix("sep=").and_then(|rest| rest.lines().next()).filter(|mark| mark.len() == 1);
    if declared.is_some() {
        lines.pop();
    }
    let texts: Vec<&str> = contents(*lines).take(200).map(|line| line.text).collect();
    let mark: Cow<'static, str> = match chosen.or(declared) {
        Some(" ") => "".into(),
        Some(mark) => mark.replace("\\t", "\t").into(),
        None => {
            let split = |mark| texts.iter().filter(|text| splits(text, mark)).count();
            let most = marks.iter().map(|&mark| split(mark)).max().unwrap_or(0).max(1);
            let mark = marks.iter().find(|&&mark| 2 * split(mark) >= texts.len() && 10 * split(mark) >= 9 * most);
            mark.copied().filter(|&mark| mark != "\t" || !are_blanks(&texts)).unwrap_or("").into()
        }
    };
    let splitter = Splitter { mark, comments: Comments::Usual };
    let has_tags =
        texts.iter().any(|text| splitter.cells(text).iter().take(2).any(|cell| is_tag(cell) && cell != "#N/A"));
    Splitter { comments: if has_tags { Comments::BesideTags } else { Comments::Usual }, ..splitter }
}

/// Whether `mark` separates the cells of `text`, and is not only in its quotes, its attributes or a decimal number.
fn splits(text: &str, mark: &'static str) -> bool {
    let words = Splitter::BLANKS.cells(text);
    let is_name = |word: &Cow<'_, str>| {
        !word.contains(mark) || word.starts_with('(') && word.ends_with(')') || text.contains(&format!("\"{word}\""))
    };
    let is_blank_row = mark != "\t"
        && words.len() >= 2
        && words[..2].iter().all(is_name)
        && words[2..].iter().all(|word| looks_like_weight(word) || word.starts_with('{'));
    !is_blank_row
        && text.contains(mark)
        && Splitter::at(mark).cells(text).len() != 1
        && (mark != ";" || !text.ends_with(';') || text.matches(';').count() > 1 || !text.contains(' '))
}

/// Whether the tabs in these lines only align cells, as spaces do.
fn are_blanks(texts: &[&str]) -> bool {
    let rows: Vec<_> = texts.iter().map(|text| Splitter::at("\t").cells(text)).collect();
    let filled = |row: &Vec<Cow<'_, str>>| row.iter().filter(|cell| !cell.is_empty()).count();
    let mut spaced = rows.iter().filter(|row| row.len() > 1).flatten().filter(|cell| cell.contains(' ')).peekable();
    if spaced.peek().is_some() {
        return spaced.all(|cell| cell.split_whitespace().all(is_number));
    }
    rows.iter()
        .any(|row| matches!(&row[..], [only] if only.split_whitespace().count() == filled(&rows[rows.len() - 1])))
        || rows.iter().all(|row| filled(row) == filled(&rows[0])) && rows.iter().any(|row| row.len() != rows[0].len())
}

/// The commonest of `values`, and the last of those that tie.
pub(super) fn commonest<T: Copy + Eq + std::hash::Hash>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts: HashMap<T, (usize, usize)> = HashMap::default();
    for (place, value) in values.enumerate() {
        let count = counts.entry(value).or_default();
        *count = (count.0 + 1, place);
    }
    counts.into_iter().min_by_key(|&(_, count)| Reverse(count)).map(|(value, _)| value)
}

/// Whether `cells` are 0, 1, 2 and on, or 1, 2, 3 and on.
pub(super) fn count_up<'c>(cells: impl Iterator<Item = &'c str>) -> bool {
    let mut ids = cells.map(whole_id).peekable();
    ids.peek()
        .copied()
        .flatten()
        .is_some_and(|first| first <= 1 && ids.zip(first..).all(|(id, place)| id == Some(place)))
}

/// The kinds of character in a name, run by run, and whether it is short.
fn shape(name: &str) -> (Vec<u8>, bool) {
    let kind = |letter: char| {
        [letter.is_uppercase(), letter.is_lowercase(), letter.is_numeric(), letter.is_alphabetic(), true]
            .iter()
            .position(|&is| is)
    };
    let mut kinds: Vec<u8> = name.chars().take(40).filter_map(kind).map(|kind| kind as u8).collect();
    let is_short = kinds.len() == 1 || kinds.contains(&2);
    kinds.dedup();
    (kinds, is_short)
}

/// The first rows of a table of vertices.
#[derive(Clone)]
pub(super) struct Table<'t> {
    pub splitter: Splitter,
    /// It has a name for each column, which is empty for an index.
    pub header: Option<Row<'t>>,
    pub rows: Vec<Row<'t>>,
    /// The text from the first of `rows` on.
    pub body: Lines<'t>,
    /// Whether the first row could be a header or a title, if its names do not come again.
    pub is_doubtful: bool,
    pub notes: Vec<Note>,
}

impl<'t> Table<'t> {
    /// A cell for which `is_vertex` holds is no part of a title or a header, and nor is one that comes again.
    pub fn new(lines: Lines<'t>, splitter: Splitter, choice: Option<Header>, is_vertex: &dyn Fn(&str) -> bool) -> Self {
        let mut rows: Vec<Row<'t>> = splitter.rows(lines).take(SAMPLE_ROWS).map_while(Result::ok).collect();
        let lower = &rows[(rows.len() / 2).min(MAX_TITLES)..];
        let (usual, is_marked) = (commonest(lower.iter().map(Row::width)).unwrap_or(0), splitter.is_marked());
        let is_numeric = |column: usize| is_numeric(lower, column);
        let shapes: HashSet<_> = lower.iter().flat_map(|row| row.filled().take(2)).map(shape).collect();
        let is_like_names = |row: &Row<'_>| row.filled().take(2).all(|cell| shapes.contains(&shape(cell)));
        let recurs = |place: usize| {
            let others = || rows[place + 1..].iter().filter(|other| other.cells != rows[place].cells);
            let mut words = rows[place].filled().take(3).filter(|cell| !is_number(cell));
            words.any(|word| is_vertex(word) || others().any(|other| other.filled().take(8).any(|cell| cell == word)))
        };
        let has_number = |row: &Row<'_>| row.filled().take(usual).any(looks_like_weight);
        let is_text = |place: usize| {
            let row = &rows[place];
            let is_data = row.width() == usual && has_number(row) && (is_marked || !is_caption(&row.text()));
            has_letter(&row.text()) && !is_data && !recurs(place)
        };
        let texts = (0..rows.len().min(MAX_TITLES)).take_while(|&place| is_text(place)).count();

        let is_header = |&place: &usize| {
            let row = &rows[place];
            let named = || {
                columns::ends(&row.names())
                    .is_some_and(|ends| ends.is_header && !(is_like_names(row) && shape(row.cell(0)).1))
            };
            let is_over_numbers =
                |column| is_numeric(column) && has_letter(row.cell(column)) && !MISSING.contains(&row.cell(column));
            let is_pandas = row.cell(0).is_empty()
                && count_up(row.filled())
                && count_up(rows[place + 1..].iter().map(|row| row.cell(0)));
            let is_over_index = usual == 2
                && rows.len() > place + 2
                && count_up(rows[place + 1..].iter().map(|row| row.cell(0)))
                && lines.skip_to(row.line).text.starts_with([' ', ',', '"']);
            let fits = (row.filled().count() >= usual.min(2) || is_over_index)
                && row.cells.len() + 1 >= usual
                && (is_marked || row.width() <= usual);
            let is_last_text = place + 1 == texts && !has_number(row) && (is_marked || !is_caption(&row.text()));
            fits && (is_pandas
                || is_last_text && (0..row.width()).any(is_over_numbers)
                || !recurs(place) && (is_marked || place < texts) && named())
        };
        let header =
            (0..rows.len().min(texts + 1)).find(is_header).filter(|_| matches!(choice, None | Some(Header::Names)));
        let (mut notes, mut place) = (Vec::new(), 0..);
        let is_title = |_| {
            let place = place.next().unwrap_or(0);
            let Some(row) = rows.get(place) else { return false };
            let is_unlike = row.filled().count() < usual.min(2)
                || row.width() != usual && (!is_like_names(row) || row.width() > usual + 1);
            let is_captioned =
                choice.is_none() && !is_marked && is_caption(&row.text()) || choice == Some(Header::Counts);
            header
                .map_or(place < texts && (is_unlike && !(is_marked && row.width() > usual) || is_captioned), |header| {
                    place < header
                })
        };
        let starts = rows.iter().filter_map(|row| lines.skip_to(row.line).pop());
        let mut body = titles::skip(lines, starts, &mut notes, is_title);

        let is_plain_edge = |row: &Row<'_>| {
            let is_short = row.filled().take(2).all(|cell| shape(cell).1);
            let is_named = columns::ends(&row.names()).is_some_and(|ends| ends.is_certain && !ends.is_header);
            let is_another_alone = (notes.len() + 1..rows.len().min(MAX_TITLES))
                .any(|place| !recurs(place) && place + 1 < rows.len())
                || rows.len() <= 2;
            is_marked && has_number(row) && has_letter(&row.text())
                || is_like_names(row) && !is_named && (is_short || has_number(row) || !is_marked && is_another_alone)
        };
        let is_doubtful =
            choice.is_none() && header.is_none() && rows.len() > notes.len() + 1 && !is_plain_edge(&rows[notes.len()]);
        rows.drain(..notes.len());
        let header = ((header.is_some() || choice == Some(Header::Names)) && !rows.is_empty()).then(|| {
            let mut header = rows.remove(0);
            let is_set_off = body.skip_to(header.line).text.starts_with([' ', '\t', '"']) || usual > 3;
            // R and pandas print no name above the index.
            if rows.iter().all(|row| row.cells.len() == header.cells.len() + 1)
                && is_set_off
                && count_up(rows.iter().map(|row| row.cell(0)))
            {
                header.cells.insert(0, "".into());
            }
            body = body.skip_to(header.line);
            _ = splitter.split(&mut body, &mut Vec::new());
            header
        });
        Self { splitter, header, rows, body, is_doubtful, notes }
    }

    /// The table without its first rows.
    pub fn below(&self, rows: usize) -> Self {
        Self { rows: self.rows[rows..].to_vec(), body: self.body.skip_to(self.rows[rows - 1].line + 1), ..self.clone() }
    }

    pub fn names(&self) -> Vec<&str> {
        self.header.as_ref().map_or(Vec::new(), Row::names)
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row.cell(column))
    }

    /// The line of the header, or else of the first row.
    pub fn line(&self) -> u64 {
        self.header.as_ref().or(self.rows.first()).map_or(self.body.line, |row| row.line)
    }

    /// The first column that is neither empty nor an index without a name.
    pub fn first_column(&self) -> usize {
        let is_index = |column| {
            self.header
                .as_ref()
                .is_some_and(|header| header.width() > column + 1 && matches!(header.cell(column), "" | "Unnamed: 0"))
        };
        (0..8).find(|&column| !is_index(column) && self.column(column).any(|cell| !cell.is_empty())).unwrap_or(0)
    }
}

/// Whether a column holds numbers, apart from gaps and a few faults.
pub(super) fn is_numeric(rows: &[Row<'_>], column: usize) -> bool {
    let cells = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty() && !MISSING.contains(cell));
    2 * cells.clone().filter(|cell| looks_like_weight(cell)).count() > cells.count()
}

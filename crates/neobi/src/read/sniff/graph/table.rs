//! The top of a table: its titles, and whether it has a header.

use super::*;
use crate::read::sniff::titles::{MAX_TITLES, is_caption};

/// So many rows are looked at.
pub const SAMPLE_ROWS: usize = 1000;

/// Whether a column holds numbers, apart from gaps and a few faults.
pub fn is_numeric(rows: &[Row<'_>], column: usize) -> bool {
    let cells = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty() && !MISSING.contains(cell));
    2 * cells.clone().filter(|cell| looks_like_weight(cell)).count() > cells.count()
}

/// The kinds of character in a name, run by run, and whether it is one letter or has a digit, as ids do.
fn spelling(name: &str) -> (Vec<usize>, bool) {
    let tests = [char::is_numeric, char::is_uppercase, char::is_lowercase, char::is_alphabetic];
    let mut kinds =
        Vec::from_iter(name.chars().take(40).map(|letter| tests.iter().take_while(|test| !test(letter)).count()));
    let is_id = kinds.len() == 1 || kinds.contains(&0);
    kinds.dedup();
    (kinds, is_id)
}

/// The first rows of a table of vertices.
#[derive(Clone)]
pub struct Table<'t> {
    pub splitter: Splitter,
    /// It has a name for each column, which is empty for an index.
    pub header: Option<Row<'t>>,
    pub rows: Vec<Row<'t>>,
    /// The text from the first of `rows` on.
    pub body: Lines<'t>,
    /// Whether the first row could be a header or a title, if its names do not come again.
    pub is_doubtful: bool,
    /// Whether the first row is no header only because one of its names comes again, as `Start,End` may.
    pub names_vertices: bool,
    pub notes: Vec<Note>,
}

impl<'t> Table<'t> {
    /// A cell that comes again, or for which `is_vertex` holds, is no part of a title, nor of any but a standard header.
    pub fn new(lines: Lines<'t>, splitter: Splitter, choice: Option<Header>, is_vertex: &dyn Fn(&str) -> bool) -> Self {
        let mut rows: Vec<Row<'t>> = splitter.rows(lines).take(SAMPLE_ROWS).map_while(Result::ok).collect();
        // The rows at the top are compared with those lower down.
        let (lower, top) = (&rows[(rows.len() / 2).min(MAX_TITLES)..], rows.len().min(MAX_TITLES));
        let (usual, is_marked) = (commonest(lower.iter().map(Row::width)).unwrap_or(0), splitter.is_marked());
        let spellings: HashSet<_> = lower.iter().flat_map(|row| row.filled().take(2)).map(spelling).collect();
        let is_like_names = |row: &Row<'_>| row.filled().take(2).all(|cell| spellings.contains(&spelling(cell)));
        let has_number = |row: &Row<'_>| row.filled().take(usual).any(looks_like_weight);
        let is_caption = |row: &Row<'_>| !is_marked && is_caption(&row.text());
        let is_indented = |row: &Row<'_>| lines.skip_to(row.line).text.starts_with([' ', '\t', ',', '"']);
        let recurs = |row: &Row<'_>| {
            let others = || rows.iter().filter(|other| other.line > row.line && other.cells != row.cells);
            let mut words = row.filled().take(3).filter(|cell| !is_number(cell));
            words.any(|word| is_vertex(word) || others().any(|other| other.filled().take(8).any(|cell| cell == word)))
        };
        let is_data = |row: &Row<'_>| row.width() == usual && has_number(row) && !is_caption(row);
        let texts =
            rows[..top].iter().take_while(|row| has_letter(&row.text()) && !is_data(row) && !recurs(row)).count();

        let has_ids = |row: &Row<'_>| is_like_names(row) && spelling(row.cell(0)).1;
        let named_ends = |row: &Row<'_>| columns::ends(&row.names()).filter(|_| !has_number(row) && !has_ids(row));
        let is_header = |(place, row): (usize, &Row<'_>)| {
            let is_over_index = count_up(rows[place + 1..].iter().map(|row| row.cell(0)));
            let is_one_column = usual == 2 && rows.len() > place + 2 && is_over_index && is_indented(row);
            let fits = row.cells.len() + 1 >= usual && (is_marked || row.width() <= usual);
            let is_pandas = row.cell(0).is_empty() && count_up(row.filled()) && is_over_index;
            let is_name = |cell: &str| has_letter(cell) && !MISSING.contains(&cell);
            let is_over_numbers =
                || (0..row.width()).any(|column| is_name(row.cell(column)) && is_numeric(lower, column));
            let is_last_text = place + 1 == texts && !has_number(row) && !is_caption(row);
            let is_unseen = || (is_marked || place < texts) && !has_ids(row) && !recurs(row);
            let is_standard = || {
                named_ends(row)
                    .is_some_and(|ends| ends.is_standard && !ends.columns.iter().all(|&at| is_vertex(row.cell(at))))
            };
            let names_ends = || columns::is_header(&row.names()) && (is_unseen() || is_standard());
            (fits && (row.filled().count() >= usual.min(2) || is_one_column))
                && (is_pandas || is_last_text && is_over_numbers() || names_ends())
        };
        let may_have_header = matches!(choice, None | Some(Header::Names));
        let header = rows.iter().enumerate().take(texts + 1).position(is_header).filter(|_| may_have_header);
        let is_title = |row: &Row<'_>| {
            let is_other_width = row.width() != usual && (!is_like_names(row) || row.width() > usual + 1);
            let is_unlike =
                (row.filled().count() < usual.min(2) || is_other_width) && !(is_marked && row.width() > usual);
            is_unlike || choice.is_none() && is_caption(row) || choice == Some(Header::Counts)
        };
        let titles = header.unwrap_or_else(|| rows[..texts].iter().take_while(|row| is_title(row)).count());
        let titles = if titles < rows.len() { titles } else { 0 };
        let notes = rows[..titles].iter().filter_map(|row| lines.skip_to(row.line).pop()).map(titles::note).collect();

        let is_plain_edge = |row: &Row<'_>| {
            let has_ids = row.filled().take(2).all(|cell| spelling(cell).1);
            let is_named = columns::ends(&row.names()).is_some_and(|ends| ends.is_certain && !ends.is_header);
            let others = rows[..top.min(rows.len() - 1)].iter().skip(titles + 1);
            let is_another_alone = || rows.len() <= 2 || !others.into_iter().all(recurs);
            is_marked && has_number(row) && has_letter(&row.text())
                || is_like_names(row) && !is_named && (has_ids || has_number(row) || !is_marked && is_another_alone())
        };
        let first = rows.get(titles).filter(|_| choice.is_none() && header.is_none() && rows.len() > titles + 1);
        let is_doubtful = first.is_some_and(|row| !is_plain_edge(row));
        let names_vertices = is_marked && first.and_then(named_ends).is_some_and(|ends| ends.is_certain);
        let mut body = rows.drain(..titles).next_back().map_or(lines, |title| lines.skip_to(title.line + 1));
        let mut header =
            ((header.is_some() || choice == Some(Header::Names)) && !rows.is_empty()).then(|| rows.remove(0));
        if let Some(header) = &mut header {
            // R and pandas print no name above the index.
            let lacks_name = rows.iter().all(|row| row.cells.len() == header.cells.len() + 1);
            if lacks_name && (is_indented(header) || usual > 3) && count_up(rows.iter().map(|row| row.cell(0))) {
                header.cells.insert(0, "".into());
            }
            _ = splitter.next_row(&mut body, &mut Vec::new());
        }
        Self { splitter, header, rows, body, is_doubtful, names_vertices, notes }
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
        let is_index = |header: &Row<'_>, at| header.width() > at + 1 && matches!(header.cell(at), "" | "Unnamed: 0");
        let is_filled = |column| self.column(column).any(|cell| !cell.is_empty());
        (0..8).find(|&at| is_filled(at) && !self.header.iter().any(|header| is_index(header, at))).unwrap_or(0)
    }
}

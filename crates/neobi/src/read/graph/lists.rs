//! Files that list vertices of a graph that is already read: sources, or pairs to find paths between.

use std::borrow::Cow;

use super::brackets::Bracket;
use super::columns::{end_named, named_ends, stem};
use super::fields::{Passage, SKIPPED_HASH_NAME, Separator, begins_with_hash_name, split_at_blanks};
use super::job::{MOST_TITLES, title_note};
use super::names::Names;
use super::sample::{Row, counts_rows, first_rows};
use super::tokens::{Token, Tokens};
use super::{index, separator};
use crate::read::{Input, Note, ReadError, quote};

impl Names {
    /// Reads the vertices that `input` names, one on each line, several between blanks or commas, a list in brackets, or
    /// a column of a table. Also gives notes on what was skipped: a first line such as `vertex`, or text above numbers.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, names no vertex, or has an unknown name.
    pub fn read_vertices(&self, input: Input<'_>) -> Result<(Vec<u32>, Vec<Note>), ReadError> {
        read_list(input, "vertices", |text, notes| {
            if let Some(lists) = self.in_brackets(text)? {
                return Ok(lists.into_iter().flat_map(|(_, list)| list).collect());
            }
            if let Some(vertices) = self.in_column(text, notes)? {
                return Ok(vertices);
            }
            let mut vertices = Vec::new();
            for (line, text) in text.contents() {
                let names = self.names_on(text).map_err(|error| error.at_line(line))?;
                match names.iter().map(|name| self.vertex(name)).collect::<Result<Vec<_>, _>>() {
                    Ok(found) => vertices.extend(found),
                    Err(_) if vertices.is_empty() && self.is_heading(text) => {
                        notes.push(Note::new(format!("took {} as a header", quote(text))).at_line(line));
                    }
                    Err(error) => return Err(error.at_line(line)),
                }
            }
            Ok(vertices)
        })
    }

    /// Reads a table with two vertices in each row, or pairs in brackets, and gives notes on what was skipped. Columns
    /// may have the usual names, as in a graph file.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, has no pair, or has an incomplete pair or an unknown name.
    #[allow(clippy::type_complexity)]
    pub fn read_pairs(&self, input: Input<'_>) -> Result<(Vec<(u32, u32)>, Vec<Note>), ReadError> {
        let is_table = matches!(input.extension(), Some("csv" | "tsv"));
        read_list(input, "pairs", |mut text, notes| {
            if let Some(lists) = self.in_brackets(text)? {
                let pair = |(line, list): (u64, Vec<u32>)| match list[..] {
                    [source, goal] => Ok((source, goal)),
                    _ => Err(half_a_pair().at_line(line)),
                };
                return lists.into_iter().map(pair).collect();
            }
            let separator = separator::detect(&mut text, is_table);
            let rows = first_rows(text, separator)?;
            let (header, data) = self.take_top(&rows, notes, |row| row.width() != 2);
            let ends = pair_columns(self, header.as_ref(), data, notes)?;
            let body = (rows.len() - data.len()).checked_sub(1).map_or(text, |above| rows[above].rest);
            let pairs = self.read_columns(body, separator, ends, half_a_pair)?;
            Ok(pairs.into_iter().map(|[source, goal]| (source, goal)).collect())
        })
    }

    /// The column of vertices, if `text` is a table whose header has several names.
    fn in_column(&self, mut text: Passage<'_>, notes: &mut Vec<Note>) -> Result<Option<Vec<u32>>, ReadError> {
        let separator = separator::detect(&mut text, false);
        let (rows, mut titles) = (first_rows(text, separator)?, Vec::new());
        let (Some(header), data) = self.take_top(&rows, &mut titles, |_| true) else { return Ok(None) };
        if header.width() < 2 || data.is_empty() || data.iter().any(|row| row.width() != header.width()) {
            return Ok(None);
        }
        let first = usize::from(index::is_under(&header, data, 1));
        // Between blanks, these may be the words of a title above a line of vertices.
        let could_be_title = !header.is_marked && first == 0;
        let is_named =
            |&column: &usize| end_named(header.cell(column)) == Some(0) || names_vertices(header.cell(column));
        let named = (first..header.width()).chain(0..first).filter(is_named);
        let column = match named.min_by_key(|&column| self.find(data[0].cell(column)).is_none()) {
            Some(column) if !could_be_title || data.len() > 1 => column,
            _ if could_be_title => return Ok(None),
            _ if first + 1 == header.width() => first,
            _ => {
                let error = ReadError::new("any of these columns could hold the vertices").at_line(header.line);
                return Err(error.with_remedy("name one `vertex`"));
            }
        };
        notes.append(&mut titles);
        let name = quote(header.cell(column));
        notes
            .push(Note::new(format!("took this line as a header: the vertices are under {name}")).at_line(header.line));
        let missing = || ReadError::new("this row has no vertex");
        Ok(Some(self.read_columns(header.rest, separator, [column], missing)?.into_flattened()))
    }

    /// Notes the titles of `rows`, and gives any header, with a name for each column, and the rows below.
    fn take_top<'r, 't>(
        &self,
        rows: &'r [Row<'t>],
        notes: &mut Vec<Note>,
        could_be_title: impl Fn(&Row<'_>) -> bool,
    ) -> (Option<Row<'t>>, &'r [Row<'t>]) {
        let is_unknown = |row: &Row<'_>| row.filled().all(|cell| self.find(cell).is_none());
        let is_header = |place: usize| {
            let (row, data) = (index::aligned(&rows[place], &rows[place + 1..]), &rows[place + 1..]);
            let has_index = index::is_under(&row, data, 1) && counts_rows(data, 0);
            let is_named = named_ends(&row.cells).is_some() || row.filled().any(|cell| self.is_heading(cell));
            row.width() >= 2 && (has_index || is_named && is_unknown(&row))
        };
        let top = |place: &usize| is_header(*place) || is_unknown(&rows[*place]) && could_be_title(&rows[*place]);
        let end = (0..rows.len().min(MOST_TITLES + 1)).take_while(top).count();
        let has_header = end > 0 && is_header(end - 1);
        notes.extend(rows[..end - usize::from(has_header)].iter().map(|row| title_note(row.line, &row.text())));
        (has_header.then(|| index::aligned(&rows[end - 1], &rows[end..])), &rows[end..])
    }

    fn read_columns<const N: usize>(
        &self,
        mut body: Passage<'_>,
        separator: Separator,
        columns: [usize; N],
        missing: impl Fn() -> ReadError,
    ) -> Result<Vec<[u32; N]>, ReadError> {
        let (mut rows, mut cells) = (Vec::new(), Vec::new());
        while let Some(line) = body.next_row(separator, &mut cells)? {
            for (vertex, column) in rows.push_mut([0; N]).iter_mut().zip(columns) {
                let name = cells.get(column).filter(|name| !name.is_empty()).ok_or_else(&missing);
                *vertex = name.and_then(|name| self.vertex(name)).map_err(|error| error.at_line(line))?;
            }
        }
        Ok(rows)
    }

    /// The vertices of each inner list, with its line, if `text` is in square brackets.
    #[allow(clippy::type_complexity)]
    fn in_brackets(&self, text: Passage<'_>) -> Result<Option<Vec<(u64, Vec<u32>)>>, ReadError> {
        let Some((_, first)) = text.contents().next().filter(|(_, first)| first.starts_with('[')) else {
            return Ok(None);
        };
        if self.names_on(first).is_ok_and(|names| names.first().is_some_and(|name| self.find(name).is_some())) {
            return Ok(None);
        }
        let (mut tokens, mut lists, mut name) = (Tokens::new(text, None)?, Vec::new(), String::new());
        let mut vertices_in = |tokens: &mut Tokens<'_, '_>, list: Bracket| {
            let mut vertices = Vec::new();
            while tokens.next_item(list)? {
                let line = tokens.line;
                tokens.name(&mut name)?;
                vertices.push(self.vertex(&name).map_err(|error| error.at_line(line))?);
            }
            Ok::<_, ReadError>((list.line, vertices))
        };
        while let Token::Open(_) = tokens.token {
            let outer = tokens.open("a list")?;
            if tokens.is_scalar() {
                lists.push(vertices_in(&mut tokens, outer)?);
            } else {
                while tokens.next_item(outer)? {
                    let inner = tokens.open("a list")?;
                    lists.push(vertices_in(&mut tokens, inner)?);
                }
            }
            tokens.take(Token::Comma)?;
        }
        tokens.finish("a file holds one list").map(|()| Some(lists))
    }

    /// Splits a line into names, unless it is one name as a whole.
    fn names_on<'t>(&self, text: &'t str) -> Result<Vec<Cow<'t, str>>, ReadError> {
        let mut names = Vec::new();
        if self.find(text).is_none() {
            match b"\t;,".iter().find(|mark| text.as_bytes().contains(mark)) {
                Some(&mark) => _ = Passage { text, line: 1 }.next_row(Separator::Mark(mark), &mut names)?,
                None => split_at_blanks(text, &mut names),
            }
            names.retain(|name| !name.is_empty());
            if names.len() <= 1 || names.iter().any(|name| self.find(name).is_some()) {
                return Ok(names);
            }
        }
        Ok(vec![Cow::Borrowed(text)])
    }

    /// Whether text that is no vertex heads a column. Anything else is more likely a misspelt name.
    fn is_heading(&self, text: &str) -> bool {
        let is_above_numbers = self.number(0).is_some() && text.starts_with(char::is_alphabetic);
        is_above_numbers || end_named(text).is_some() || names_vertices(text)
    }
}

fn names_vertices(heading: &str) -> bool {
    ["vertex", "vertices", "node", "nodes", "name", "id", "sources", "정점", "노드", "이름"]
        .contains(&stem(heading).as_str())
}

fn half_a_pair() -> ReadError {
    ReadError::new("a pair needs two vertices").with_remedy("write it as `source goal`")
}

/// The columns of the source and the goal.
fn pair_columns(
    names: &Names,
    header: Option<&Row<'_>>,
    data: &[Row<'_>],
    notes: &mut Vec<Note>,
) -> Result<[usize; 2], ReadError> {
    if let Some(header) = header {
        let first = usize::from(index::is_under(header, data, 2));
        let ends = named_ends(&header.cells).map_or([first, first + 1], |(ends, _)| ends);
        let [source, goal] = ends.map(|column| quote(header.cell(column)));
        notes.push(
            Note::new(format!("took this line as a header: paths go from {source} to {goal}")).at_line(header.line),
        );
        return Ok(ends);
    }
    if let Some(wide) = data.first().filter(|row| row.width() > 2) {
        if data.len() > 1 && counts_rows(data, 0) && data.iter().all(|row| names.find(row.cell(2)).is_some()) {
            let error = ReadError::new("the first column could be sources or row numbers").at_line(wide.line);
            return Err(error.with_remedy("add a header that names two columns `from` and `to`"));
        }
        notes.push(Note::new("read each row as one pair, and ignored the cells after its second").at_line(wide.line));
    }
    Ok([0, 1])
}

fn read_list<T>(
    input: Input<'_>,
    items: &str,
    parse: impl FnOnce(Passage<'_>, &mut Vec<Note>) -> Result<Vec<T>, ReadError>,
) -> Result<(Vec<T>, Vec<Note>), ReadError> {
    let text = input.text()?;
    let mut notes = text.notes().to_vec();
    let list =
        parse(Passage { text: text.as_str(), line: 1 }, &mut notes).map_err(|error| error.in_file(text.name()))?;
    let mut lines = text.lines().skip_while(|line| line.text().starts_with('#'));
    if let Some(line) = lines.find(|line| begins_with_hash_name(line.text())) {
        notes.push(Note::new(SKIPPED_HASH_NAME).at_line(line.number()));
    }
    if list.is_empty() {
        return Err(text.error(format!("the file is empty: it lists no {items}")));
    }
    Ok((list, notes.into_iter().map(|note| note.in_file(text.name())).collect()))
}

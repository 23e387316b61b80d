//! Files that list vertices of a graph that is already read: sources, or pairs to find paths between.

use std::borrow::Cow;

use super::columns::{end_named, named_ends, stem};
use super::fields::{Passage, Separator, split_at_blanks};
use super::job::title_note;
use super::names::Names;
use super::separator;
use crate::read::{Input, Note, ReadError, quote};

impl Names {
    /// Reads the vertices that `input` names, one on each line or several between blanks or commas. Also gives
    /// notes on what was skipped: a first line such as `vertex`, or text above numbers.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, names no vertex, or has an unknown name.
    pub fn read_vertices(&self, input: Input<'_>) -> Result<(Vec<u32>, Vec<Note>), ReadError> {
        read_list(input, "vertices", |text, notes| {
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

    /// Reads a table with two vertices in each row, and gives notes on what was skipped. Columns may have the
    /// usual names, as in a graph file.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, has no pair, or has an incomplete pair or an unknown name.
    #[allow(clippy::type_complexity)]
    pub fn read_pairs(&self, input: Input<'_>) -> Result<(Vec<(u32, u32)>, Vec<Note>), ReadError> {
        let is_table = matches!(input.extension(), Some("csv" | "tsv"));
        read_list(input, "pairs", |mut text, notes| {
            let separator = separator::detect(&mut text, is_table);
            let (mut pairs, mut cells, mut ends) = (Vec::new(), Vec::new(), [0, 1]);
            while let Some(line) = text.next_row(separator, &mut cells)? {
                if pairs.is_empty() && cells.iter().all(|cell| self.find(cell).is_none()) {
                    let named = named_ends(&cells);
                    if cells.len() >= 2 && (named.is_some() || self.is_heading(&cells[0])) {
                        ends = named.map_or(ends, |(named, _)| named);
                        notes.push(Note::new("took this line as a header").at_line(line));
                        continue;
                    }
                    if cells.len() != 2 {
                        notes.push(title_note(line, &cells.join(" ")));
                        continue;
                    }
                }
                let vertex = |end: usize| match cells.get(ends[end]).filter(|name| !name.is_empty()) {
                    Some(name) => self.vertex(name),
                    None => Err(ReadError::new("a pair needs two vertices").with_remedy("write it as `source goal`")),
                };
                pairs.push(vertex(0).and_then(|source| Ok((source, vertex(1)?))).map_err(|error| error.at_line(line))?);
            }
            Ok(pairs)
        })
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
        is_above_numbers
            || end_named(text).is_some()
            || ["vertex", "vertices", "node", "nodes", "name", "id", "sources"].contains(&stem(text).as_str())
    }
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
    if list.is_empty() {
        return Err(text.error(format!("the file is empty: it lists no {items}")));
    }
    Ok((list, notes.into_iter().map(|note| note.in_file(text.name())).collect()))
}

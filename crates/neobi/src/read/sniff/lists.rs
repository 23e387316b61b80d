//! Files that list vertices of a graph that is already read: sources, pairs to find paths between, or labels.

use std::borrow::Cow;

use super::table::{Table, count_up, splitter};
use super::titles::{self, has_letter};
use super::{ask, columns};
use crate::read::brackets::{self, Value};
use crate::read::cells::{Row, Splitter, contents, is_tag};
use crate::read::graph::json::name;
use crate::read::graph::{GraphReader, Names};
use crate::read::problem::{Cause, Doubt, Part, Remark, expected};
use crate::read::text::Lines;
use crate::read::{Header, Input, Note, ReadError, Setting};

const MARKS: [&str; 4] = ["\t", ";", "|", ","];

impl Names {
    /// Reads the vertices that `input` names, one on each line, several between blanks or commas, a list in brackets, or
    /// a column of a table. Also gives notes on what was skipped: a first line such as `vertex`, or text above numbers.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, names no vertex, or has an unknown name.
    pub fn read_vertices(&self, input: Input<'_>) -> Result<(Vec<u32>, Vec<Note>), ReadError> {
        read_list(input, |lines, notes| {
            if let Some(lists) = self.in_brackets(lines)? {
                return Ok(lists.into_iter().flat_map(|(_, list)| list).collect());
            }
            let table = self.table(lines, None);
            let names = table.names();
            if names.len() > 1
                && table.rows.iter().all(|row| row.width() == names.len())
                && (table.splitter.is_marked() || table.rows.len() > 1)
            {
                let first = table.first_column();
                let named = (0..names.len()).filter(|&column| columns::names_vertices(names[column]));
                let named = named.min_by_key(|&column| !table.column(column).all(|cell| self.find(cell).is_some()));
                let column = named
                    .or((first + 1 == names.len()).then_some(first))
                    .ok_or_else(|| Cause::VertexColumn.at(table.line()))?;
                notes.extend(
                    table.notes.iter().cloned().chain([Remark::Column { name: names[column].into() }.at(table.line())]),
                );
                return Ok(self.in_columns(&table, [column])?.into_flattened());
            }
            let is_heading = |text| {
                columns::names_vertices(text)
                    || self.number(0).is_some()
                        && has_letter(text)
                        && !text.starts_with(|letter: char| letter.is_ascii_digit())
            };
            let body = titles::skip(lines, contents(lines), notes, |line| {
                self.find(line.text).is_none() && is_heading(line.text)
            });
            let on_line =
                |text| self.names_on(text).iter().map(|name| self.vertex(name)).collect::<Result<Vec<_>, _>>();
            let lists = contents(body).map(|line| on_line(line.text).map_err(|error| error.at_line(line.number)));
            Ok(lists.collect::<Result<Vec<_>, _>>()?.concat())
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
        read_list(input, |lines, notes| {
            if let Some(lists) = self.in_brackets(lines)? {
                let pair = |(line, list): (u64, Vec<u32>)| {
                    <[u32; 2]>::try_from(list).map(Into::into).map_err(|_| expected(Part::Pair, "").at_line(line))
                };
                return lists.into_iter().map(pair).collect();
            }
            let mut table = self.table(lines, None);
            if table.header.is_none()
                && table.rows.first().is_some_and(|row| {
                    columns::ends(&row.names()).is_some() && row.filled().all(|cell| self.find(cell).is_none())
                })
            {
                table = self.table(lines, Some(Header::Names));
            }
            let (names, first) = (table.names(), table.first_column());
            let ends = columns::ends(&names).map_or([first, first + 1], |ends| ends.columns);
            notes.extend(table.notes.iter().cloned());
            if let [Some(source), Some(target)] = ends.map(|end| names.get(end)) {
                notes.push(Remark::Header { source: source.into(), target: target.into() }.at(table.line()));
            } else if table.rows.len() > 1
                && count_up(table.column(0))
                && table.column(2).all(|cell| self.find(cell).is_some())
            {
                return Err(Cause::IndexOrSource.at(table.line()));
            } else if table.rows.first().is_some_and(|row| row.width() > first + 2) {
                notes.push(Remark::Columns { source: first + 1, target: first + 2 }.at(table.line()));
            }
            Ok(self.in_columns(&table, ends)?.into_iter().map(Into::into).collect())
        })
    }

    fn table<'t>(&self, mut lines: Lines<'t>, header: Option<Header>) -> Table<'t> {
        let splitter = splitter(&mut lines, None, &MARKS);
        Table::new(lines, splitter, header, &|cell| self.find(cell).is_some())
    }

    fn in_columns<const N: usize>(&self, table: &Table<'_>, columns: [usize; N]) -> Result<Vec<[u32; N]>, ReadError> {
        let vertices = |row: Row<'_>| {
            let mut vertices = [0; N];
            for (vertex, cell) in vertices.iter_mut().zip(columns.map(|column| row.cell(column))) {
                let found = if cell.is_empty() { Err(expected(Part::Vertex, "")) } else { self.vertex(cell) };
                *vertex = found.map_err(|error| error.at_line(row.line))?;
            }
            Ok(vertices)
        };
        table.splitter.rows(table.body).map(|row| vertices(row?)).collect()
    }

    /// The vertices of each inner list, with its line, if the text is in brackets.
    #[allow(clippy::type_complexity)]
    fn in_brackets(&self, mut lines: Lines<'_>) -> Result<Option<Vec<(u64, Vec<u32>)>>, ReadError> {
        let first = contents(lines).next().filter(|first| self.find(&self.names_on(first.text)[0]).is_none());
        if first.is_none_or(|first| !brackets::opens(lines.skip_to(first.number))) {
            return Ok(None);
        }
        let outer = brackets::parse(lines)?;
        let is_nested = |list: &Value<'_>| list.items().next().is_some_and(|first| first.is_list());
        let lists =
            outer.into_iter().flat_map(|list| if is_nested(&list) { list.items().collect() } else { vec![list] });
        let vertices = |list: Value<'_>| {
            let line = lines.advance_to(list.text);
            let vertices: Result<_, _> = list.items().map(|item| self.vertex(&name(item)?)).collect();
            Ok((line, vertices.map_err(|error: ReadError| error.at_line(line))?))
        };
        lists.map(vertices).collect::<Result<_, _>>().map(Some)
    }

    /// Splits a line into names, unless it is one name as a whole.
    fn names_on<'t>(&self, text: &'t str) -> Vec<Cow<'t, str>> {
        let mut names = Splitter::at(MARKS.into_iter().find(|&mark| text.contains(mark)).unwrap_or("")).cells(text);
        names.retain(|name| !name.is_empty());
        let is_split =
            self.find(text).is_none() && (names.len() == 1 || names.iter().any(|name| self.find(name).is_some()));
        if is_split { names } else { vec![text.into()] }
    }
}

fn read_list<T>(
    input: Input<'_>,
    parse: impl FnOnce(Lines<'_>, &mut Vec<Note>) -> Result<Vec<T>, ReadError>,
) -> Result<(Vec<T>, Vec<Note>), ReadError> {
    input.text()?.parse(|lines, notes| {
        let list = parse(lines, notes)?;
        let tagged = lines.filled().skip_while(|line| line.text.starts_with('#')).find(|line| is_tag(line.text));
        notes.extend(tagged.map(|line| Remark::CommentedRow.at(line.number)));
        if list.is_empty() { Err(Cause::Empty.into()) } else { Ok(list) }
    })
}

/// The id and the label in each row of a table of vertices.
pub(in crate::read) fn nodes(
    options: &GraphReader,
    vertices: &Names,
    lines: Lines<'_>,
    notes: &mut Vec<Note>,
) -> Result<Vec<(String, String)>, ReadError> {
    let mut table = vertices.table(lines, None);
    let is_named = |row: &Row<'_>| {
        row.filled().any(|cell| columns::names_vertices(cell) || options.label.as_deref() == Some(cell))
    };
    if table.header.is_none() && table.rows.first().is_some_and(is_named) {
        table = vertices.table(lines, Some(Header::Names));
    }
    let (names, line) = (table.names(), table.line());
    let width = table.rows.iter().map(Row::width).max().ok_or(Cause::Empty)?;
    let known = |column: usize| table.column(column).filter(|cell| vertices.find(cell).is_some()).count();
    let is_id =
        |column: usize| names.get(column).is_some_and(|name| columns::names_vertices(name)) && known(column) > 0;
    let id = (table.first_column()..width)
        .rev()
        .max_by_key(|&column| (is_id(column), known(column)))
        .filter(|&column| known(column) > 0);
    let id = id.ok_or_else(|| Cause::NoIds.at(line))?;
    let named = |wanted: &str| names.iter().position(|name| columns::squash(name) == wanted);
    let others: Vec<usize> = (table.first_column()..width).filter(|&column| column != id).collect();
    let label = match (&options.label, named("label").or(named("name")), &others[..]) {
        (Some(chosen), ..) => columns::find(chosen, &names, width).map_err(|error| error.at_line(line))?,
        (None, Some(column), _) | (None, None, &[column]) => column,
        (None, None, []) => id,
        _ => {
            return Err(ask(
                Doubt::Label,
                others.iter().take(8).map(|&column| [Setting::Label(columns::spell(&names, column))]),
            )
            .at_line(line));
        }
    };
    notes.extend(table.notes.iter().cloned());
    let entry = |row: Row<'_>| match row.cell(id) {
        "" => Err(expected(Part::Vertex, "").at_line(row.line)),
        id => Ok((id.to_owned(), row.cell(label).to_owned())),
    };
    table.splitter.rows(table.body).map(|row| entry(row?)).collect()
}

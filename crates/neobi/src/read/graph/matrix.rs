//! Adjacency matrices, bare or labelled. Where rows and columns have different labels, they are the two sides of a
//! bipartite graph.

use indexmap::IndexSet;

use super::chunk::Chunk;
use super::counts::IdRange;
use super::job::Parsed;
use super::names::Names;
use super::reader::GraphReader;
use crate::graph::Direction;
use crate::read::ReadError;
use crate::read::cells::Row;
use crate::read::number::{MISSING, Weight, canonical};
use crate::read::problem::{Cause, Part, Remark, expected};

/// The value of an entry, or `None` if it is a word for "no edge".
pub(in crate::read) fn value(cell: &str) -> Result<Option<f64>, ReadError> {
    let is_any = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(cell));
    match cell.parse::<f64>().or_else(|_| cell.replacen(',', ".", 1).parse()) {
        Ok(number) => Ok(number.is_finite().then_some(number)),
        Err(_) if is_any(&["true", "false"]) => Ok(Some(is_any(&["true"]).into())),
        Err(_) if is_any(&["", "-", "--", "∞", "math.inf", "np.inf"]) || MISSING.contains(&cell) => Ok(None),
        Err(_) => Err(expected(Part::Number, cell)),
    }
}

/// The entries of a matrix that are edges.
pub(super) struct Entries<'o> {
    options: &'o GraphReader,
    chunk: Chunk,
    /// Each edge's value, by which a matrix is symmetric or not.
    values: Vec<f64>,
    /// Whether 0 is a weight, since something else stands for "no edge".
    counts_zero: bool,
}

impl<'o> Entries<'o> {
    pub fn new(options: &'o GraphReader) -> Self {
        let counts_zero = options.missing.as_deref().is_some_and(|missing| value(missing) != Ok(Some(0.0)));
        Self { options, chunk: Chunk::default(), values: Vec::new(), counts_zero }
    }

    pub fn push(&mut self, ends: [u32; 2], cell: &str, line: u64) -> Result<(), ReadError> {
        let missing = self.options.missing.as_deref();
        if cell == "0" && !self.counts_zero || Some(cell) == missing {
            return Ok(());
        }
        let is_edge = |&number: &f64| {
            (number != 0.0 || self.counts_zero && ends[0] != ends[1]) && missing.map(value) != Some(Ok(Some(number)))
        };
        let Some(number) = value(cell).map_err(|error| error.at_line(line))?.filter(is_edge) else { return Ok(()) };
        if self.options.weighted {
            let weight = if number == 1.0 { Ok(Weight::Integer(1)) } else { self.chunk.marks.parse(cell, line, false) };
            weight.map_err(|error| error.at_line(line))?.push_to(&mut self.chunk.edges.weights);
        }
        self.chunk.saw_weights |= number != 1.0;
        self.chunk.mark_line(self.chunk.len(), line, 0);
        self.chunk.edges.ends.push(ends);
        self.values.push(number);
        Ok(())
    }

    /// With `is_half`, each edge was given once. Otherwise the graph is undirected if the matrix is symmetric.
    pub fn finish(self, names: Names, is_half: bool) -> Parsed {
        let sorted = |from: usize| {
            let entries =
                self.chunk.edges.ends.iter().zip(&self.values).filter(|(ends, _)| ends[from] < ends[1 - from]);
            let mut half: Vec<_> = entries.map(|(ends, value)| (ends[from], ends[1 - from], value.to_bits())).collect();
            half.sort_unstable();
            half
        };
        let is_symmetric = !is_half && sorted(0) == sorted(1);
        let direction = if is_half || is_symmetric { Direction::Undirected } else { Direction::Directed };
        let mut parsed = Parsed { lists_neighbours: !is_half, ..Parsed::new(vec![self.chunk], names, direction) };
        if direction == Direction::Directed && self.options.direction.is_none() {
            parsed.notes.push(Remark::Asymmetric.into());
        }
        parsed
    }
}

/// Where a matrix has the names of its vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) struct Labels {
    pub above: bool,
    /// Whether a cell stands above the labels of the rows. R and pandas print none.
    pub has_corner: bool,
    pub left: Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Left {
    Nothing,
    /// Row numbers, which name nothing.
    Index,
    Names,
}

/// Reads a matrix row by row.
pub(in crate::read) struct Matrix<'o> {
    entries: Entries<'o>,
    labels: Labels,
    /// The labels of the columns, and then those of other rows.
    names: IndexSet<String>,
    columns: Option<usize>,
    rows: IndexSet<usize>,
    /// Whether an entry above the diagonal is written, and one below.
    halves: [bool; 2],
    last_line: u64,
}

impl<'o> Matrix<'o> {
    pub fn new(options: &'o GraphReader, labels: Labels) -> Self {
        let (entries, names, rows) = (Entries::new(options), IndexSet::new(), IndexSet::new());
        Self { entries, labels, names, columns: None, rows, halves: [false; 2], last_line: 1 }
    }

    pub fn push_row(&mut self, row: &Row<'_>) -> Result<(), ReadError> {
        let (left, line) = (usize::from(self.labels.left != Left::Nothing), row.line);
        let twice = |name: &str| Cause::LabelTwice { name: name.into() }.at(line);
        self.last_line = line;
        if self.labels.above && self.columns.is_none() {
            for name in &row.cells[usize::from(self.labels.has_corner)..row.width()] {
                self.names.insert(name.to_string()).then_some(()).ok_or_else(|| twice(name))?;
            }
            if let Some(name) = self
                .names
                .last()
                .filter(|name| ["total", "sum", "all", "합계", "총계"].contains(&&*name.to_lowercase()))
            {
                return Err(Cause::Totals { name: name.into() }.at(line));
            }
            self.columns = Some(self.names.len());
            return Ok(());
        }
        let (columns, found) = (*self.columns.get_or_insert(row.width().saturating_sub(left)), row.cells.len() - left);
        if row.width() > columns + left {
            return Err(Cause::LongRow { found: row.width(), usual: columns + left }.at(line));
        } else if found < columns && !(self.labels.above && found.abs_diff(self.rows.len()) <= 1) {
            return Err(Cause::ShortRow { found: found + left, usual: columns + left }.at(line));
        }
        let vertex = if self.labels.left == Left::Names {
            self.names.insert_full(row.cell(0).to_owned()).0
        } else {
            self.rows.len()
        };
        self.rows.insert(vertex).then_some(()).ok_or_else(|| twice(row.cell(0)))?;
        for (column, cell) in row.cells[left..].iter().take(columns).enumerate().filter(|(_, cell)| !cell.is_empty()) {
            self.halves[usize::from(column < vertex)] |= column != vertex;
            self.entries.push([vertex as u32, column as u32], cell, line)?;
        }
        Ok(())
    }

    /// With `is_cut`, more rows may follow.
    pub fn finish(self, is_cut: bool) -> Result<Parsed, ReadError> {
        let (rows, columns) = (self.rows.len(), self.columns.ok_or(Cause::EmptyGraph)?);
        let is_bipartite = self.labels.above && self.labels.left == Left::Names && self.names.len() == rows + columns;
        if !is_bipartite && (rows > columns || rows < columns && !is_cut) {
            return Err(Cause::NotSquare { rows: rows as u64, columns: columns as u64 }.at(self.last_line));
        } else if let Some(name) = self.names.get_index(columns).filter(|_| !is_bipartite) {
            return Err(Cause::RowWithoutColumn { name: name.into() }.into());
        }
        let ascending =
            self.names.iter().map(|name| canonical(name)).collect::<Option<Vec<_>>>().filter(|ids| ids.is_sorted());
        let names = match ascending {
            _ if self.names.len() < columns => IdRange { first: 0, count: columns as u32 }.names(),
            Some(numbers) => Names::from_ascending(numbers),
            None => Names::from_texts(self.names.iter().collect()),
        };
        Ok(self.entries.finish(names, is_bipartite || self.halves[0] != self.halves[1]))
    }
}

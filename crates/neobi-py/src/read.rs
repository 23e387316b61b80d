//! Graph and grid files.

use std::path::{Path, PathBuf};

use neobi::graph::Direction;
use neobi::read::graph::{self, GraphReader};
use neobi::read::grid::{self, GridReader};
use neobi::read::{Input, Note, ReadError};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::arrays::Array;
use crate::errors::{choose, read_error, value_error};
use crate::graph::Graph;
use crate::grid::{Grid, Moves};
use crate::memory::{threads_within, with_room};
use crate::{rules, sys};

/// Opens a file and gives it to `parse`, with the GIL released.
pub fn read<T: Send>(
    py: Python<'_>,
    path: &Path,
    encoding: Option<&str>,
    parse: impl FnOnce(Input<'static>) -> Result<T, ReadError> + Send,
) -> PyResult<T> {
    let encoding = encoding.map(str::parse).transpose().map_err(read_error)?;
    py.detach(|| parse(encoding.into_iter().fold(Input::open(path)?, Input::encoding))).map_err(read_error)
}

/// The text of a file, in whatever encoding it has.
#[pyfunction]
pub fn read_text(py: Python<'_>, path: PathBuf) -> PyResult<String> {
    read(py, &path, None, |input| Ok(input.text()?.as_str().to_owned()))
}

pub fn texts(notes: &[Note]) -> Vec<String> {
    notes.iter().map(Note::to_string).collect()
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct GraphOptions {
    format: Option<String>,
    header: Option<String>,
    encoding: Option<String>,
    directed: Option<bool>,
    source_column: Option<String>,
    target_column: Option<String>,
    weight_column: Option<String>,
    separator: Option<String>,
    sheet: Option<String>,
    missing: Option<String>,
    comments: Option<bool>,
    nodes: Option<PathBuf>,
    label: Option<String>,
    max_vertices: Option<usize>,
    threads: usize,
}

/// A graph with the names of its vertices.
#[pyclass(frozen, module = "neobi._native")]
pub struct GraphFile(graph::GraphFile);

#[pymethods]
impl GraphFile {
    /// Without `weighted`, only costs are read.
    #[new]
    fn new(py: Python<'_>, path: PathBuf, weighted: Option<bool>, options: GraphOptions) -> PyResult<Self> {
        let threads = sys::bytes_left().map_or(options.threads, |left| threads_within(left, options.threads));
        let mut reader = GraphReader::new().weighted(weighted == Some(true)).costs(weighted.is_none()).threads(threads);
        if let Some(format) = &options.format {
            reader = reader.format(format.parse().map_err(value_error)?);
        }
        if let Some(header) = choose("header", options.header.as_deref())? {
            reader = reader.header(header);
        }
        if let Some(directed) = options.directed {
            reader = reader.direction(if directed { Direction::Directed } else { Direction::Undirected });
        }
        reader = options.source_column.as_deref().into_iter().fold(reader, GraphReader::source_column);
        reader = options.target_column.as_deref().into_iter().fold(reader, GraphReader::target_column);
        reader = options.weight_column.as_deref().into_iter().fold(reader, GraphReader::weight_column);
        reader = options.separator.as_deref().into_iter().fold(reader, GraphReader::separator);
        reader = options.sheet.as_deref().into_iter().fold(reader, GraphReader::sheet);
        reader = options.missing.as_deref().into_iter().fold(reader, GraphReader::missing);
        reader = options.comments.into_iter().fold(reader, GraphReader::comments);
        reader = options.label.as_deref().into_iter().fold(reader, GraphReader::label);
        if let Some(nodes) = &options.nodes {
            reader = read(py, nodes, options.encoding.as_deref(), |input| reader.nodes(input))?;
        }
        reader = options.max_vertices.into_iter().fold(reader, GraphReader::max_vertices);
        read(py, &path, options.encoding.as_deref(), |input| reader.read(input)).map(Self)
    }

    fn graph(&self) -> Graph {
        Graph(self.0.graph().clone())
    }

    fn notes(&self) -> Vec<String> {
        texts(self.0.notes())
    }

    fn has_costs(&self) -> bool {
        self.0.has_costs()
    }

    fn weighs_costs(&self) -> bool {
        self.0.weighs_costs()
    }

    fn position(&self, name: &str) -> PyResult<u32> {
        self.0.names().vertex(name).map_err(|error| PyKeyError::new_err(error.to_string()))
    }

    /// The names as numbers, if each is one in its plain spelling.
    fn numbers(&self, py: Python<'_>) -> PyResult<Option<Array<i64>>> {
        let is_plain = |name: &str| name == "0" || name.strip_prefix('-').unwrap_or(name).starts_with(|c| c > '0');
        let numbers = self.each_name().map(|name| name.parse().ok().filter(|_| is_plain(&name)));
        with_room(py, size_of::<i64>() * self.0.names().len(), || numbers.collect::<Option<_>>().map(Array))
    }

    fn names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let names = PyList::empty(py);
        self.each_name().try_for_each(|name| names.append(PyString::from_bytes(py, name.as_bytes())?))?;
        Ok(names)
    }

    fn ranks(&self, py: Python<'_>) -> PyResult<Array<i64>> {
        with_room(py, size_of::<i64>() * self.0.names().len(), || {
            Array(self.0.names().ranks().into_iter().map(i64::from).collect())
        })
    }
}

impl GraphFile {
    fn each_name(&self) -> impl Iterator<Item = std::borrow::Cow<'_, str>> {
        (0..).map_while(|vertex| self.0.names().name(vertex))
    }
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct GridOptions {
    format: Option<String>,
    header: Option<String>,
    encoding: Option<String>,
    wall: Vec<String>,
    open: Vec<String>,
    free: Vec<String>,
    marks: Vec<String>,
    sheet: Option<String>,
    row_labels: Option<bool>,
    keep_margin: bool,
    invert: bool,
    threshold: Option<f64>,
    weighted: bool,
    melting: bool,
    by_value: bool,
    rules: rules::Marks,
}

/// A grid with what its cells held.
#[pyclass(frozen, module = "neobi._native")]
pub struct GridFile(grid::GridFile);

#[pymethods]
impl GridFile {
    #[new]
    fn new(py: Python<'_>, path: PathBuf, options: GridOptions) -> PyResult<Self> {
        let mut reader = GridReader::new().invert(options.invert).weighted(options.weighted).melting(options.melting);
        reader = reader.by_value(options.by_value);
        if let Some(format) = &options.format {
            reader = reader.format(format.parse().map_err(value_error)?);
        }
        if let Some(header) = choose("header", options.header.as_deref())? {
            reader = reader.header(header);
        }
        reader = options.sheet.as_deref().into_iter().fold(reader.keep_margin(options.keep_margin), GridReader::sheet);
        reader = options.row_labels.into_iter().fold(reader, GridReader::row_labels);
        reader = options.threshold.into_iter().fold(reader, GridReader::threshold);
        reader = options.wall.iter().map(String::as_str).fold(reader, GridReader::wall);
        reader = options.open.iter().map(String::as_str).fold(reader, GridReader::open);
        reader = options.free.iter().map(String::as_str).fold(reader, GridReader::free);
        reader = neobi_ask::subject::GivenRules::from(options.rules).reader(reader);
        reader = options.marks.iter().map(String::as_str).fold(reader, GridReader::mark);
        read(py, &path, options.encoding.as_deref(), |input| reader.read(input)).map(Self)
    }

    fn grid(&self, moves: Moves) -> PyResult<Grid> {
        Grid::with_moves(self.0.grid().clone(), moves)
    }

    fn notes(&self) -> Vec<String> {
        texts(self.0.notes())
    }

    fn landmarks(&self, py: Python<'_>, marks: rules::Marks, ends: Vec<String>) -> PyResult<rules::Found> {
        py.detach(|| rules::find(&self.0, marks, &ends))
    }

    fn holding(&self, py: Python<'_>, mark: &str) -> Array<u32> {
        let shape = self.0.grid().shape();
        py.detach(|| {
            Array(self.0.cells_holding(mark).into_iter().filter_map(|cell| Some(shape.index(cell)? as u32)).collect())
        })
    }
}

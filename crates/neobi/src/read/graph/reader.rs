//! The options of a reading, and the way from an input to a graph.

use std::sync::Mutex;

use super::file::GraphFile;
use super::format::{self, Format};
use super::intern::Interner;
use super::job::{Job, Parsed};
use super::share::Thinner;
use super::source::Source;
use super::{adjacency, dimacs, matrix_market, metis, nested, outline, table};
use crate::Budget;
use crate::graph::Direction;
use crate::read::{Header, Input, Note, ReadError, normalize};

/// Reads graph files. Whatever is not set is recognised from the file; what cannot be is an error, never a guess.
///
/// ```
/// use neobi::graph::Direction;
/// use neobi::read::{Header, Input, graph::GraphReader};
///
/// let text = b"km;from;to\n1,5;a;b\n2,5;b;c\n";
/// let reader = GraphReader::new().direction(Direction::Directed).weighted(true).weight_column("km");
/// let file = reader.read(Input::from_bytes("roads.csv", text))?;
/// assert_eq!((file.graph().vertex_count(), file.edge_count()), (3, 2));
/// # Ok::<(), neobi::read::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct GraphReader {
    pub(super) format: Option<Format>,
    pub(super) header: Option<Header>,
    pub(super) direction: Option<Direction>,
    pub(super) weighted: bool,
    pub(super) source_column: Option<String>,
    pub(super) target_column: Option<String>,
    pub(super) weight_column: Option<String>,
    pub(super) max_vertices: Option<usize>,
    threads: usize,
}

impl GraphReader {
    /// A reader that recognises everything, ignores weights, and uses all cores.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the format, which is otherwise recognised from the content and the extension.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Says what the first line of a table is.
    pub fn header(self, header: Header) -> Self {
        Self { header: Some(header), ..self }
    }

    /// Overrides the direction. Otherwise a graph is undirected, unless it is a `general` Matrix Market file, a
    /// DIMACS `sp` file, a SNAP file whose first comment begins "Directed", or JSON with `"directed": true`.
    pub fn direction(self, direction: Direction) -> Self {
        Self { direction: Some(direction), ..self }
    }

    /// Reads the weights. Every edge must then have one, finite and not negative.
    pub fn weighted(self, weighted: bool) -> Self {
        Self { weighted, ..self }
    }

    /// Chooses the column where edges begin, by its name or its number from 1. In JSON, it is a key.
    pub fn source_column(self, column: &str) -> Self {
        Self { source_column: Some(normalize(column).into_owned()), ..self }
    }

    /// Chooses the column where edges end, like [`source_column`](Self::source_column).
    pub fn target_column(self, column: &str) -> Self {
        Self { target_column: Some(normalize(column).into_owned()), ..self }
    }

    /// Chooses the column of the weights, like [`source_column`](Self::source_column). It is otherwise the one named
    /// `weight`, or else the third.
    pub fn weight_column(self, column: &str) -> Self {
        Self { weight_column: Some(normalize(column).into_owned()), ..self }
    }

    /// Allows this many vertices, and no more.
    ///
    /// Without it, a header may declare 2<sup>20</sup> vertices and 16 more for each edge, so that a small file
    /// cannot claim a great deal of memory.
    pub fn max_vertices(self, vertices: usize) -> Self {
        Self { max_vertices: Some(vertices), ..self }
    }

    /// Sets the number of threads; 0 means all cores. The result does not depend on it, and a small file starts none.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    pub(super) fn chooses_ends(&self) -> bool {
        self.source_column.is_some() || self.target_column.is_some()
    }

    pub(super) fn thread_count(&self) -> usize {
        Budget::new().threads(self.threads).thread_count()
    }

    /// Reads a graph, in time linear in the input. The text streams through, a few megabytes at a time.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, is empty, is malformed or truncated, or could mean two things. The error gives
    /// the first line at fault.
    pub fn read(&self, input: Input<'_>) -> Result<GraphFile, ReadError> {
        let name = input.name().to_owned();
        let build = |(parsed, format, notes)| GraphFile::build(parsed, self, &name, format, notes);
        self.parse(input, &name, None).and_then(build).map_err(|error| error.in_file(&name))
    }

    pub(super) fn parse<'a>(
        &self,
        input: Input<'a>,
        name: &str,
        share: Option<&'a Mutex<Thinner>>,
    ) -> Result<(Parsed, Format, Vec<Note>), ReadError> {
        let extension = input.extension().map(str::to_owned);
        let mut source = Source::open(input, self.thread_count())?;
        if source.is_whole() && source.head().text.trim().is_empty() {
            return Err(no_vertices());
        }
        if let (None, Some((line, kind))) = (self.format, format::foreign(&source)) {
            let error = ReadError::new(format!("this is {kind}, which is not read")).at_line(line);
            return Err(error.with_remedy("export the edges as CSV or as an edge list"));
        }
        let format = self.format.unwrap_or_else(|| format::detect(&source, extension.as_deref()));
        self.check_suits(format)?;
        source.thinner = Thinner::of(share, format);
        let may_nest = matches!(format, Format::Json | Format::Adjacency);
        if !may_nest || outline::find_start(source.head()).is_none() {
            source.keep_lines_whole()?;
        }
        let mut job = Job { options: self, source: &source, interner: Interner::new(), notes: Vec::new() };
        let (parsed, format) = parse(&mut job, format)?;
        if parsed.names.is_empty() && !matches!(format, Format::MatrixMarket | Format::Dimacs | Format::Metis) {
            return Err(no_vertices());
        }
        let notes = source.take_notes().into_iter().chain(job.notes).map(|note| note.in_file(name)).collect();
        Ok((parsed, format, notes))
    }

    /// Refuses a choice of column that `format` would ignore.
    fn check_suits(&self, format: Format) -> Result<(), ReadError> {
        let choices =
            [("source", &self.source_column), ("target", &self.target_column), ("weight", &self.weight_column)];
        match (format, choices.into_iter().find(|(_, choice)| choice.is_some())) {
            (Format::Edges | Format::Csv | Format::Tsv | Format::Json, _) | (_, None) => Ok(()),
            (_, Some((part, _))) => {
                Err(ReadError::new(format!("the format is {format}, which has no columns to choose"))
                    .with_remedy(format!("leave out --{part}-column, or give --format edges or csv")))
            }
        }
    }
}

fn parse(job: &mut Job<'_, '_>, format: Format) -> Result<(Parsed, Format), ReadError> {
    let head = job.source.head();
    let parsed = match format {
        Format::Edges | Format::Csv | Format::Tsv => return table::read(job, format),
        Format::MatrixMarket => matrix_market::read(job),
        Format::Dimacs => dimacs::read(job),
        Format::Metis => metis::read(job),
        Format::Json | Format::Adjacency => match outline::find_start(head) {
            Some((start, mut titles)) => {
                job.notes.append(&mut titles);
                nested::read(job, start, format == Format::Adjacency)
            }
            None if format == Format::Adjacency => adjacency::read(job),
            None => nested::read(job, head, false),
        },
    };
    Ok((parsed?, format))
}

fn no_vertices() -> ReadError {
    ReadError::new("the graph is empty: the file names no vertices")
        .with_remedy("write one edge on each line, as in `a b`")
}

//! The options of a reading, and the way from an input to a graph.

use std::sync::{Arc, Mutex};

use super::file::GraphFile;
use super::format::Format;
use super::job::{Job, Parsed};
use super::source::Source;
use crate::Budget;
use crate::graph::Direction;
use crate::read::{Header, Input, ReadError, Setting, Text, container, sniff};
use crate::share::Thinner;
use crate::text::normalize;

/// Reads graph files. Whatever is not set is settled by what the file holds; what cannot be is an error, never a guess.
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
    pub(in crate::read) format: Option<Format>,
    pub(in crate::read) header: Option<Header>,
    pub(in crate::read) separator: Option<String>,
    pub(crate) direction: Option<Direction>,
    pub(in crate::read) weighted: bool,
    pub(in crate::read) costs: bool,
    pub(crate) source_column: Option<String>,
    pub(crate) target_column: Option<String>,
    pub(in crate::read) weight_column: Option<String>,
    pub(in crate::read) label: Option<String>,
    pub(in crate::read) missing: Option<String>,
    pub(in crate::read) nodes: Option<Arc<Text>>,
    pub(in crate::read) max_vertices: Option<usize>,
    pub(in crate::read) sheet: Option<String>,
    pub(in crate::read) threads: usize,
}

fn normal(text: &str) -> Option<String> {
    Some(normalize(text).into_owned())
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

    /// Sets what stands between two cells, or between the ends of an edge. A space stands for any run of blanks.
    pub fn separator(self, separator: &str) -> Self {
        Self { separator: normal(separator), ..self }
    }

    /// Chooses the sheet of a workbook, by its name.
    pub fn sheet(self, sheet: &str) -> Self {
        Self { sheet: Some(sheet.to_owned()), ..self }
    }

    /// Overrides the direction. Otherwise a graph is undirected, unless the file says that it is not.
    pub fn direction(self, direction: Direction) -> Self {
        Self { direction: Some(direction), ..self }
    }

    /// Reads the weights. Every edge must then have one, finite and not negative.
    pub fn weighted(self, weighted: bool) -> Self {
        Self { weighted, ..self }
    }

    /// Reads the weights if they are plainly costs: those of DIMACS's `sp`, of a chosen column, or of the one that is
    /// called a length or a cost. Other numbers may be strengths or dates, and need [`weighted`](Self::weighted).
    pub fn costs(self, costs: bool) -> Self {
        Self { costs, ..self }
    }

    pub(in crate::read) fn reads_weights(&self, are_costs: bool) -> bool {
        self.weighted || self.costs && (are_costs || self.weight_column.is_some())
    }

    /// Chooses the column where edges begin, by its name or its number from 1. In JSON, it is a key.
    pub fn source_column(self, column: &str) -> Self {
        Self { source_column: normal(column), ..self }
    }

    /// Chooses the column where edges end, like [`source_column`](Self::source_column).
    pub fn target_column(self, column: &str) -> Self {
        Self { target_column: normal(column), ..self }
    }

    /// Chooses the column or the attribute of the weights. It is otherwise the one called `weight`, else the one called
    /// a length, a time or a cost, else the only one of numbers.
    pub fn weight_column(self, column: &str) -> Self {
        Self { weight_column: normal(column), ..self }
    }

    /// Says what stands for nothing: for no vertex at one end of a row, which then declares the other, or for no edge in
    /// a matrix. With `""`, only empty cells do, and `NA` is a name.
    pub fn missing(self, value: &str) -> Self {
        Self { missing: normal(value), ..self }
    }

    /// Takes the vertices from a table, with a column of the ids that the edges use, and names them by its
    /// [`label`](Self::label) column.
    ///
    /// # Errors
    ///
    /// If the input is no text, workbook or Parquet file. Its rows are checked by [`read`](Self::read).
    pub fn nodes(self, table: Input<'_>) -> Result<Self, ReadError> {
        let name = table.name().to_owned();
        let text = container::read(table, None, &["nodes", "vertices"], |input, _, _| input.text());
        Ok(Self { nodes: Some(Arc::new(text.map_err(|error| error.in_file(&name))?)), ..self })
    }

    /// Chooses the column of the [`nodes`](Self::nodes), or the attribute, that names the vertices. It is otherwise
    /// `label` or `name`.
    pub fn label(self, column: &str) -> Self {
        Self { label: normal(column), ..self }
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

    pub(super) fn thread_count(&self) -> usize {
        Budget::new().threads(self.threads).thread_count()
    }

    /// Reads a graph, in time linear in the input. A table streams through, a few megabytes at a time; JSON, XML and
    /// their like are held whole meanwhile.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, is empty, is malformed or truncated, or could mean two things. The error gives
    /// the first line at fault.
    pub fn read(&self, input: Input<'_>) -> Result<GraphFile, ReadError> {
        let name = input.name().to_owned();
        let build = |(parsed, format)| GraphFile::build(parsed, self, &name, format);
        self.parse(input, None).and_then(build).map_err(|error| error.in_file(&name))
    }

    pub(crate) fn parse(
        &self,
        input: Input<'_>,
        thinner: Option<&Mutex<Thinner>>,
    ) -> Result<(Parsed, Format), ReadError> {
        container::read(input, self.sheet.as_deref(), &["edges", "links"], |input, container, nodes| {
            let options =
                Self { separator: container.map(|_| ",".to_owned()).or(self.separator.clone()), ..self.clone() };
            let (mut parsed, format) = options.parse_text(input, thinner.filter(|_| container.is_none()))?;
            if self.direction.is_none() && parsed.chunks.iter().any(|chunk| chunk.is_one_way.contains(&true)) {
                parsed.mirror();
            }
            let sheet = nodes.map(Input::text).transpose()?;
            if let Some(nodes) = self.nodes.as_deref().or(sheet.as_ref()) {
                let (labels, notes) =
                    nodes.parse(|lines, notes| sniff::lists::nodes(self, &parsed.names, lines, notes))?;
                parsed.notes.extend(notes);
                parsed.label(&labels, true);
            }
            Ok((parsed, container.unwrap_or(format)))
        })
    }

    fn parse_text<'a>(
        &self,
        input: Input<'a>,
        thinner: Option<&'a Mutex<Thinner>>,
    ) -> Result<(Parsed, Format), ReadError> {
        let extension = input.extension();
        let mut source = Source::open(input, thinner)?;
        let advise = |error: ReadError| {
            let is_asked = (self.weighted || self.costs) && error.kind().is_about_weights();
            if is_asked { error.or_with([Setting::Weighted(false)]) } else { error }
        };
        let reading = sniff::graph::choose(self, &source, &extension).map_err(advise)?;
        if !reading.streams {
            source.hold_whole()?;
        }
        let mut parsed =
            (reading.read)(&mut Job::new(self, &source), source.head().skip_to(reading.start)).map_err(advise)?;
        parsed.notes = [source.notes(), reading.notes, parsed.notes].concat();
        parsed.notes.extend(sniff::names::slip(&parsed.names));
        Ok((parsed, reading.format))
    }
}

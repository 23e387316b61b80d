//! The options of a reading, and the way from an input to a graph.

use std::sync::Arc;

use super::*;
use crate::index;
use crate::read::sniff::container;

/// The head of a file, from which its format is judged, grows until it has this many lines of content or bytes.
const HEAD_LINES: usize = 64;
const HEAD_BYTES: usize = 8 << 20;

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
    pub(crate) format: Option<Format>,
    pub(crate) header: Option<Header>,
    pub(crate) separator: Option<String>,
    pub(crate) comments: Option<bool>,
    pub(crate) direction: Option<Direction>,
    pub(crate) weighted: bool,
    pub(crate) costs: bool,
    pub(crate) source_column: Option<String>,
    pub(crate) target_column: Option<String>,
    pub(crate) weight_column: Option<String>,
    pub(crate) label: Option<String>,
    pub(crate) missing: Option<String>,
    pub(crate) nodes: Option<Arc<Text>>,
    pub(crate) max_vertices: Option<usize>,
    pub(crate) sheet: Option<String>,
    threads: usize,
}

impl GraphReader {
    /// A reader that recognises everything, ignores weights, and uses all cores.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// Sets the format, which is otherwise recognised from the content and the extension.
        format(format: Format) { format = Some(format) }

        /// Says what the first line of a table is. A comment that counts more edges than there are is then no error.
        header(header: Header) { header = Some(header) }

        /// Sets what stands between two cells, or between the ends of an edge. A space stands for any run of blanks.
        separator(separator: &str) { separator = Some(normalize(separator).into()) }

        /// Says whether a row of a table or an edge list that begins like `#rust` is a comment, or an edge. A `#` before
        /// a space always begins a comment.
        comments(are_comments: bool) { comments = Some(are_comments) }

        /// Chooses the sheet of a workbook, by its name.
        sheet(sheet: &str) { sheet = Some(normalize(sheet).into()) }

        /// Overrides the direction. Otherwise a graph is undirected, unless the file says that it is not.
        direction(direction: Direction) { direction = Some(direction) }

        /// Reads the weights. Every edge must then have one, finite and not negative.
        weighted(weighted: bool) { weighted = weighted }

        /// Reads the weights if they are plainly costs: those of DIMACS's `sp`, of a chosen column, or of the one that
        /// is called a length or a cost. Other numbers may be strengths or dates, and need [`weighted`](Self::weighted).
        costs(costs: bool) { costs = costs }

        /// Chooses the column where edges begin, by its name or its number from 1. In JSON, it is a key.
        source_column(column: &str) { source_column = Some(normalize(column).into()) }

        /// Chooses the column where edges end, like [`source_column`](Self::source_column).
        target_column(column: &str) { target_column = Some(normalize(column).into()) }

        /// Chooses the column or the attribute of the weights. It is otherwise the one called `weight`, else the one
        /// called a length, a time or a cost, else the only one of numbers.
        weight_column(column: &str) { weight_column = Some(normalize(column).into()) }

        /// Says what stands for nothing: for no vertex at one end of a row, which then declares the other, or for no
        /// edge in a matrix. With `""`, only empty cells do, and `NA` is a name.
        missing(value: &str) { missing = Some(normalize(value).into()) }

        /// Chooses the column of the [`nodes`](Self::nodes), or the attribute, that names the vertices. It is otherwise
        /// `label` or `name`.
        label(column: &str) { label = Some(normalize(column).into()) }

        /// Allows this many vertices, and no more. Without it, a header may declare 2<sup>20</sup> vertices and 16 more
        /// for each edge, so that a small file cannot claim a great deal of memory.
        max_vertices(vertices: usize) { max_vertices = Some(vertices) }

        /// Sets the number of threads; 0 means all cores. The result does not depend on it, and a small file starts none.
        threads(threads: usize) { threads = threads }
    }

    /// Takes the vertices from a table, with a column of the ids that the edges use, and names them by its
    /// [`label`](Self::label) column.
    ///
    /// # Errors
    /// If the input is no text, workbook or Parquet file. Its rows are checked by [`read`](Self::read).
    pub fn nodes(self, table: Input<'_>) -> Result<Self> {
        let name = table.name().to_owned();
        let text = container::read(table, None, &container::NODE_SHEETS, |input, _, _| input.text());
        Ok(Self { nodes: Some(Arc::new(text.map_err(|error| error.in_file(&name))?)), ..self })
    }

    /// Reads a graph, in time linear in the input. A table streams through, a few megabytes at a time; JSON, XML and
    /// their like are held whole meanwhile.
    ///
    /// # Errors
    /// If the input cannot be read, is empty, is malformed or truncated, or could mean two things. The error gives
    /// the first line at fault.
    pub fn read(&self, mut input: Input<'_>) -> Result<GraphFile> {
        let name = input.name().to_owned();
        if index::is_index(self, &mut input).map_err(|error| error.in_file(&name))? {
            return index::load(self, input).map_err(|error| error.in_file(&name));
        }
        let build = |(parsed, format)| GraphFile::build(parsed, self, &name, format);
        self.parse(input, None).and_then(build).map_err(|error| error.in_file(&name))
    }

    pub(crate) fn reads_weights(&self, are_costs: bool) -> bool {
        self.weighted || self.costs && (are_costs || self.weight_column.is_some())
    }

    pub(crate) fn chooses_ends(&self) -> bool {
        self.source_column.is_some() || self.target_column.is_some()
    }

    pub(crate) fn thread_count(&self) -> usize {
        crate::Budget::new().threads(self.threads).thread_count()
    }

    pub(crate) fn parse(&self, input: Input<'_>, thinner: Option<&Mutex<Thinner>>) -> Result<(Parsed, Format)> {
        container::read(input, self.sheet.as_deref(), &["edges", "links"], |input, container, sheet| {
            let options = if container.is_some() { self.clone().separator(",") } else { self.clone() };
            let parsed = options.parse_text(input, thinner.filter(|_| container.is_none()));
            let (mut parsed, format) = parsed.map_err(|error| self.advise(error))?;
            if self.direction.is_none() && parsed.chunks.iter().any(|chunk| chunk.is_one_way.contains(&true)) {
                parsed.mirror();
            }
            if let Some(nodes) = self.nodes.as_deref().or(sheet.map(Input::text).transpose()?.as_ref()) {
                let (labels, notes) = parsed.names.read_labels(nodes, self.label.as_deref())?;
                parsed.notes.extend(notes);
                parsed.label(&labels, true);
            }
            Ok((parsed, container.unwrap_or(format)))
        })
    }

    fn parse_text(&self, input: Input<'_>, thinner: Option<&Mutex<Thinner>>) -> Result<(Parsed, Format)> {
        let (extension, mut blocks, mut head) = (input.extension(), Blocks::new(input)?, String::new());
        let is_short = |head: &str| head.len() < HEAD_BYTES && contents(Lines::of(head)).nth(HEAD_LINES).is_none();
        while is_short(&head) && blocks.append_to(&mut head)? {}
        let reading = sniff::graph::choose(self, Lines::of(&head), blocks.has_more, &extension)?;
        while !reading.streams && blocks.append_to(&mut head)? {}
        let context = Context::new(self, blocks, thinner);
        let mut parsed = (reading.read)(&context, Lines::of(&head).skip_to(reading.start))?;
        let note = sniff::graph::names::check(&parsed, self, reading.format)?;
        parsed.notes = [context.notes(), reading.notes, parsed.notes, Vec::from_iter(note)].concat();
        Ok((parsed, reading.format))
    }

    /// Offers to read without weights, if that gets past the error.
    fn advise(&self, error: ReadError) -> ReadError {
        let is_about_weights = match error.kind() {
            Cause::Lacking { wanted } | Cause::Expected { wanted, .. } => *wanted == Part::Weight,
            Cause::Ambiguous { doubt } => *doubt == Doubt::Weight,
            kind => matches!(kind, Cause::NoWeights | Cause::NegativeWeight { .. }),
        };
        error.or_any((is_about_weights && (self.weighted || self.costs)).then_some(Setting::Weighted(false)))
    }
}

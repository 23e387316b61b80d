//! The flags that graph commands share: how to read the file, how to look at it, and where to start.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::{ArgGroup, Args};
use neobi::graph::Direction;
use neobi::read::graph::{Format, GraphFile, GraphReader};
use neobi::read::{Header, Input, ReadError};

use super::network::Network;
use crate::args::{FormatName, HeaderName, MaxDepth};
use crate::ask::Question;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::OutputFile;

const READING: &str = "Reading the file";

/// What a question is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Asked {
    Distance,
    /// Which vertices are joined, or in which step they are reached.
    Structure,
}

#[derive(Args)]
pub struct Load {
    /// The graph, gzipped or not [default: standard input]
    file: Option<PathBuf>,
    /// Add up the weights of edges, whatever they are called [default: only lengths and costs]
    #[arg(long)]
    weighted: bool,
    /// Count edges, even if they have lengths or costs
    #[arg(long, overrides_with = "weighted")]
    unweighted: bool,
    /// Edges lead one way, whatever the file says
    #[arg(long, conflicts_with = "undirected")]
    directed: bool,
    /// Edges lead both ways, whatever the file says
    #[arg(long)]
    undirected: bool,
    /// The format [default: recognised from the content and the extension]
    #[arg(long, value_parser = FormatName(Format::all().map(Format::name).collect(), Format::from_str), help_heading = READING)]
    format: Option<Format>,
    /// What stands between two cells, or between the ends of an edge
    #[arg(long, value_name = "X", allow_hyphen_values = true, help_heading = READING)]
    separator: Option<String>,
    /// The sheet of a workbook
    #[arg(long, value_name = "NAME", help_heading = READING)]
    sheet: Option<String>,
    /// What the first line is: column names, counts of vertices and edges, or an edge
    #[arg(long, ignore_case = true, value_name = "KIND", help_heading = READING)]
    header: Option<HeaderName>,
    /// The column where edges begin: a name, or a number from 1
    #[arg(long, value_name = "COLUMN", help_heading = READING)]
    source_column: Option<String>,
    /// The column where edges end
    #[arg(long, value_name = "COLUMN", help_heading = READING)]
    target_column: Option<String>,
    /// The column of the weights [default: weight, else a length, time or cost, else the only numeric one]
    #[arg(long, value_name = "COLUMN", help_heading = READING)]
    weight_column: Option<String>,
    /// What stands for no vertex in a row, or for no edge in a matrix
    #[arg(long, value_name = "X", allow_hyphen_values = true, help_heading = READING)]
    missing: Option<String>,
    /// A table of the vertices, with their ids and labels
    #[arg(long, value_name = "FILE", help_heading = READING)]
    nodes: Option<PathBuf>,
    /// The column of --nodes, or the attribute, that names the vertices [default: label or name]
    #[arg(long, value_name = "COLUMN", help_heading = READING)]
    label: Option<String>,
    /// Allow this many vertices, even if the file declares far more than its edges touch
    #[arg(long, value_name = "N", value_parser = crate::args::whole_number, help_heading = READING)]
    max_vertices: Option<u64>,
}

impl Load {
    /// Reads the graph, and passes on the reader's notes.
    pub fn read(&self, context: &Context, asked: Asked) -> Result<GraphFile, Failure> {
        self.read_by(context, asked, |reader, input| reader.read(input), |file| file)
    }

    /// As [`read`](Self::read), for a way of reading that gives more than the file.
    pub fn read_by<T>(
        &self,
        context: &Context,
        asked: Asked,
        read: impl FnOnce(GraphReader, Input<'_>) -> Result<T, ReadError>,
        file_of: fn(&T) -> &GraphFile,
    ) -> Result<T, Failure> {
        let mut reader = self.reader().costs(self.counts_costs(asked)).threads(context.threads());
        if let Some(nodes) = &self.nodes {
            reader = reader.nodes(self.open_beside(context, nodes, "--nodes")?)?;
        }
        let result = read(reader, context.open(self.file.as_deref())?)?;
        let file = file_of(&result);
        context.notes(file.notes());
        if file.has_weights() && !file.has_costs() && !self.weighted && !self.unweighted && asked == Asked::Distance {
            context.note_text("the file has weights, which count only with --weighted");
        }
        Ok(result)
    }

    /// Whether a file's lengths or costs are added up without a flag.
    pub fn counts_costs(&self, asked: Asked) -> bool {
        asked == Asked::Distance && !self.unweighted
    }

    pub fn is_weighted(&self) -> bool {
        self.weighted
    }

    /// Opens a second file. Doing so first spares the user a long load before a misspelt name is refused.
    pub fn open_beside(&self, context: &Context, path: &Path, flag: &str) -> Result<Input<'static>, Failure> {
        let standard_input = Path::new("-");
        if path == standard_input && self.file.as_deref().is_none_or(|file| file == standard_input) {
            return Err(Failure::bad_input(format!(
                "the graph and {flag} cannot both be standard input; name a file for one"
            )));
        }
        context.open(Some(path))
    }

    fn reader(&self) -> GraphReader {
        fn set<T>(reader: GraphReader, value: Option<T>, setter: fn(GraphReader, T) -> GraphReader) -> GraphReader {
            value.into_iter().fold(reader, setter)
        }
        let header = self.header.map(Header::from);
        let direction =
            self.directed.then_some(Direction::Directed).or(self.undirected.then_some(Direction::Undirected));
        let max_vertices = self.max_vertices.map(|count| usize::try_from(count).unwrap_or(usize::MAX));

        let reader = GraphReader::new().weighted(self.weighted);
        let reader = set(reader, self.format, GraphReader::format);
        let reader = set(reader, self.separator.as_deref(), GraphReader::separator);
        let reader = set(reader, self.sheet.as_deref(), GraphReader::sheet);
        let reader = set(reader, self.missing.as_deref(), GraphReader::missing);
        let reader = set(reader, self.label.as_deref(), GraphReader::label);
        let reader = set(reader, header, GraphReader::header);
        let reader = set(reader, direction, GraphReader::direction);
        let reader = set(reader, self.source_column.as_deref(), GraphReader::source_column);
        let reader = set(reader, self.target_column.as_deref(), GraphReader::target_column);
        let reader = set(reader, self.weight_column.as_deref(), GraphReader::weight_column);
        set(reader, max_vertices, GraphReader::max_vertices)
    }
}

/// The flags of every question about a graph.
#[derive(Args)]
pub struct View {
    /// Act as if this vertex were not there; may be repeated
    #[arg(long, value_name = "VERTEX", allow_negative_numbers = true)]
    pub avoid: Vec<String>,
    /// Follow arcs backwards
    #[arg(long)]
    pub reverse: bool,
    #[command(flatten)]
    pub output: OutputFile,
    #[command(flatten)]
    pub load: Load,
}

/// The flags of the questions that have sources.
#[derive(Args)]
#[command(group = ArgGroup::new("sources").required(true).multiple(true))]
pub struct Start {
    /// A source; several all start together
    #[arg(long, value_name = "VERTEX", group = "sources", allow_negative_numbers = true, display_order = 0)]
    from: Vec<String>,
    /// Read sources from this file, one on each line
    #[arg(long, value_name = "FILE", group = "sources")]
    from_file: Option<PathBuf>,
    #[command(flatten)]
    depth: MaxDepth,
    #[command(flatten)]
    pub view: View,
}

impl Start {
    /// Reads the graph, finds the sources in it, and hands `ask` the question.
    pub fn ask(&self, context: &Context, asked: Asked, ask: impl FnOnce(Question<'_, Network>) -> Outcome) -> Outcome {
        let list = self.open_sources(context)?;
        ask(self.question(context, &Network::open(context, &self.view, asked)?, list)?)
    }

    pub fn open_sources(&self, context: &Context) -> Result<Option<Input<'static>>, Failure> {
        self.from_file.as_deref().map(|path| self.view.load.open_beside(context, path, "--from-file")).transpose()
    }

    pub fn question<'a>(
        &'a self,
        context: &'a Context,
        network: &'a Network,
        list: Option<Input<'_>>,
    ) -> Result<Question<'a, Network>, Failure> {
        let mut sources = network.ends("--from", &self.from)?;
        if let Some(list) = list {
            let (listed, notes) = network.names().read_vertices(list)?;
            context.notes(notes);
            listed.iter().try_for_each(|&source| network.check_end(source))?;
            sources.extend(listed);
        }
        let (metric, max_depth) = (network.metric(), self.depth.max_depth);
        Ok(Question { context, subject: network, sources, metric, max_depth, file: &self.view.output })
    }
}

//! The flags that graph commands share: how to read the file, how to look at it, and where to start.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::{ArgGroup, Args};
use neobi::graph::Direction;
use neobi::read::graph::{Format, GraphFile, GraphReader};
use neobi::read::{Header, Input, ReadError};
use neobi_ask::subject::GraphSubject;
use neobi_ask::{Part, Query, Question, Subject};
use neobi_words::say;

use super::ends::ends_of;
use crate::args::{FormatName, MaxDepth, choice};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::OutputFile;

const READING: &str = "help-heading-reading-file";

#[derive(Args)]
pub struct Load {
    #[arg(help = "help-graph-file")]
    file: Option<PathBuf>,
    #[arg(long, help = "help-graph-weighted")]
    weighted: bool,
    #[arg(long, overrides_with = "weighted", help = "help-graph-unweighted")]
    unweighted: bool,
    #[arg(long, conflicts_with = "undirected", help = "help-graph-directed")]
    directed: bool,
    #[arg(long, help = "help-graph-undirected")]
    undirected: bool,
    #[arg(long, value_parser = FormatName(Format::all().map(Format::name).collect(), Format::from_str), help_heading = READING)]
    #[arg(value_name = "NAME", help = "help-graph-format")]
    format: Option<Format>,
    #[arg(long, value_name = "X", allow_hyphen_values = true, help_heading = READING, help = "help-graph-separator")]
    separator: Option<String>,
    #[arg(long, value_name = "NAME", help_heading = READING, help = "help-common-sheet")]
    sheet: Option<String>,
    #[arg(long, ignore_case = true, value_name = "KIND", value_parser = choice::<Header>(), help_heading = READING)]
    #[arg(help = "help-graph-header")]
    header: Option<Header>,
    #[arg(long, value_name = "COLUMN", help_heading = READING, help = "help-graph-source-column")]
    source_column: Option<String>,
    #[arg(long, value_name = "COLUMN", help_heading = READING, help = "help-graph-target-column")]
    target_column: Option<String>,
    #[arg(long, value_name = "COLUMN", help_heading = READING, help = "help-graph-weight-column")]
    weight_column: Option<String>,
    #[arg(long, value_name = "X", allow_hyphen_values = true, help_heading = READING, help = "help-graph-missing")]
    missing: Option<String>,
    #[arg(long, value_name = "ANSWER", value_parser = crate::args::yes_or_no(), help_heading = READING)]
    #[arg(help = "help-graph-comments")]
    comments: Option<bool>,
    #[arg(long, value_name = "FILE", help_heading = READING, help = "help-graph-nodes")]
    nodes: Option<PathBuf>,
    #[arg(long, value_name = "COLUMN", help_heading = READING, help = "help-graph-label")]
    label: Option<String>,
    #[arg(long, value_name = "N", value_parser = crate::args::whole_number, help_heading = READING)]
    #[arg(allow_negative_numbers = true, help = "help-graph-max-vertices")]
    max_vertices: Option<u64>,
}

impl Load {
    /// Reads the graph by `read`, and passes on the reader's notes.
    pub fn read(
        &self,
        context: &Context,
        question: Question,
        read: impl FnOnce(GraphReader, Input<'_>) -> Result<GraphFile, ReadError>,
    ) -> Result<GraphSubject, Failure> {
        let file = read(self.reader(context, question)?, context.open(self.file.as_deref())?)?;
        Ok(self.noted(context, question, file))
    }

    /// Reads the graph, and gives a way to read it again with the weights that `--weighted` would take.
    pub fn read_repeatably(
        &self,
        context: &Context,
        question: Question,
    ) -> Result<(GraphSubject, impl FnOnce() -> Result<GraphSubject, Failure>), Failure> {
        let (reader, input) = (self.reader(context, question)?, context.open(self.path())?);
        let name = input.name().to_owned();
        // A pipe can be read only once, so its bytes are held.
        let (file, held) = if self.weighted || self.path().is_some_and(Path::is_file) {
            (reader.read(input)?, None)
        } else {
            let bytes = input.bytes()?;
            (reader.read(context.decoding(Input::from_bytes(&name, &bytes)))?, Some(bytes))
        };
        let again = move || {
            let input = match &held {
                Some(bytes) => context.decoding(Input::from_bytes(name, bytes)),
                None => context.open(self.path())?,
            };
            Ok(reader.weighted(true).read(input)?.into())
        };
        Ok((self.noted(context, question, file), again))
    }

    fn noted(&self, context: &Context, question: Question, file: GraphFile) -> GraphSubject {
        context.notes(file.notes());
        let graph = GraphSubject::from(file);
        if graph.ignores_weights(question, self.weighted()) {
            context.note(say!("command-ignored-weights"));
        }
        graph
    }

    /// What `--weighted` or `--unweighted` says.
    pub fn weighted(&self) -> Option<bool> {
        (self.weighted || self.unweighted).then_some(self.weighted)
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    fn reader(&self, context: &Context, question: Question) -> Result<GraphReader, Failure> {
        fn set<T>(reader: GraphReader, value: Option<T>, setter: fn(GraphReader, T) -> GraphReader) -> GraphReader {
            value.into_iter().fold(reader, setter)
        }
        let direction =
            self.directed.then_some(Direction::Directed).or(self.undirected.then_some(Direction::Undirected));
        let max_vertices = self.max_vertices.map(|count| usize::try_from(count).unwrap_or(usize::MAX));

        let reader = GraphSubject::reader(question, self.weighted());
        let reader = set(reader, self.format, GraphReader::format);
        let reader = set(reader, self.separator.as_deref(), GraphReader::separator);
        let reader = set(reader, self.sheet.as_deref(), GraphReader::sheet);
        let reader = set(reader, self.missing.as_deref(), GraphReader::missing);
        let reader = set(reader, self.comments, GraphReader::comments);
        let reader = set(reader, self.label.as_deref(), GraphReader::label);
        let reader = set(reader, self.header, GraphReader::header);
        let reader = set(reader, direction, GraphReader::direction);
        let reader = set(reader, self.source_column.as_deref(), GraphReader::source_column);
        let reader = set(reader, self.target_column.as_deref(), GraphReader::target_column);
        let reader = set(reader, self.weight_column.as_deref(), GraphReader::weight_column);
        let reader = set(reader, max_vertices, GraphReader::max_vertices).threads(context.threads());
        Ok(context.open_optional(&self.nodes)?.into_iter().try_fold(reader, GraphReader::nodes)?)
    }
}

/// The flags of every question about a graph.
#[derive(Args)]
pub struct View {
    #[arg(long, value_name = "VERTEX", allow_negative_numbers = true, help = "help-graph-avoid")]
    pub avoid: Vec<String>,
    #[arg(long, value_names = ["U", "V"], num_args = 2, allow_negative_numbers = true, help = "help-graph-avoid-edge")]
    pub avoid_edge: Vec<String>,
    #[arg(long, help = "help-graph-reverse")]
    pub reverse: bool,
    #[command(flatten)]
    pub output: OutputFile,
    #[command(flatten)]
    pub load: Load,
}

impl View {
    pub fn ask(&self, context: &Context, question: Question) -> Outcome {
        context.ask(&self.query(context, question)?, question, &self.output)
    }

    pub fn query(&self, context: &Context, question: Question) -> Result<Query, Failure> {
        let graph = self.load.read(context, question, |reader, input| reader.read(input))?;
        self.query_of(context, graph.avoiding_edges(&self.avoid_edge)?)
    }

    /// Applies all flags but the avoided edges, which a cluster's command does not hold.
    pub fn query_of(&self, context: &Context, mut graph: GraphSubject) -> Result<Query, Failure> {
        context.say_what_was_read(|| graph.describe());
        if self.reverse {
            if !graph.view.is_directed() {
                context.note(say!("command-ignored-reverse"));
            }
            graph = graph.reversed();
        }
        Ok(Query::new(Subject::Graph(graph.avoiding(&self.avoid)?), None))
    }
}

/// The flags of the questions that have sources.
#[derive(Args)]
#[command(group = ArgGroup::new("sources").required(true).multiple(true))]
pub struct Start {
    #[arg(long, value_name = "VERTEX", group = "sources", allow_negative_numbers = true, display_order = 0)]
    #[arg(help = "help-graph-from")]
    from: Vec<String>,
    #[arg(long, value_name = "FILE", group = "sources", display_order = 0, help = "help-graph-from-file")]
    pub from_file: Option<PathBuf>,
    #[command(flatten)]
    depth: MaxDepth,
    #[command(flatten)]
    pub view: View,
}

impl Start {
    /// Reads the graph, and finds the sources in it.
    pub fn query(&self, context: &Context, question: Question) -> Result<Query, Failure> {
        let list = context.open_optional(&self.from_file)?;
        self.with_sources(context, self.view.query(context, question)?, list)
    }

    pub fn with_sources(&self, context: &Context, query: Query, list: Option<Input<'_>>) -> Result<Query, Failure> {
        let sources = ends_of(context, &query, Part::Sources, &self.from, list)?;
        Ok(query.from(sources).within(self.depth.max_depth))
    }
}

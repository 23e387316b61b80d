//! A question about the graph in a file. It is read and asked as by `neobi graph`.

use neobi::graph::Direction;
use neobi::read::Header;
use neobi::read::graph::{GraphFile, GraphReader};
use neobi_ask::subject::GraphSubject;
use neobi_ask::{Choice, Error, Part, Query, Question, Subject};
use neobi_words::{Message, say};
use serde::Deserialize;

use crate::source::Source;

/// How many names the page offers for the ends.
const MAX_NAMES: u32 = 5000;
const MAX_VERTICES: usize = 1 << 20;

#[derive(Deserialize)]
pub struct GraphRequest {
    #[serde(flatten)]
    pub question: Question,
    #[serde(flatten)]
    source: Source,
    /// Without it, as the file says.
    directed: Option<bool>,
    /// Without it, only lengths and costs count.
    weighted: Option<bool>,
    /// Without any, the first vertex.
    #[serde(default)]
    from: Vec<String>,
    /// Without any, the last vertex.
    #[serde(default)]
    to: Vec<String>,
    #[serde(default)]
    avoid: Vec<String>,
    #[serde(default)]
    avoid_edge: Vec<[String; 2]>,
    #[serde(default)]
    reverse: bool,
}

impl GraphRequest {
    fn read(&self) -> Result<GraphFile, Error> {
        let source = &self.source;
        let direction =
            self.directed.map(|directed| if directed { Direction::Directed } else { Direction::Undirected });
        let mut reader = GraphSubject::reader(self.question, self.weighted).max_vertices(MAX_VERTICES).threads(1);
        reader = direction.into_iter().fold(reader, GraphReader::direction);
        reader = source.set(reader, "sheet", GraphReader::sheet);
        reader = source.set(reader, "separator", GraphReader::separator);
        reader = source.set(reader, "source-column", GraphReader::source_column);
        reader = source.set(reader, "target-column", GraphReader::target_column);
        reader = source.set(reader, "weight-column", GraphReader::weight_column);
        reader = source.set(reader, "label", GraphReader::label);
        reader = source.set(reader, "missing", GraphReader::missing);
        reader = source.set(reader, "comments", |reader, answer| reader.comments(answer == "yes"));
        reader = source.set_parsed(reader, "format", str::parse, GraphReader::format)?;
        reader = source.set_parsed(reader, "header", Header::named, GraphReader::header)?;
        source.read(|input| reader.read(input))
    }

    pub fn names(&self) -> Result<Vec<String>, Error> {
        let file = self.read()?;
        Ok((0..MAX_NAMES).map_while(|vertex| file.names().name(vertex)).map(String::from).collect())
    }

    pub fn query(&self, notes: &mut Vec<Message>) -> Result<Query, Error> {
        let file = self.read()?;
        notes.extend(file.notes().iter().map(Message::from));

        // One box of the page takes several names, between commas.
        let split = |typed: &String| match file.names().vertex(typed.trim()) {
            Ok(_) => vec![typed.trim().to_owned()],
            Err(_) => typed.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect(),
        };
        let [from, to, avoid] =
            [&self.from, &self.to, &self.avoid].map(|typed| Vec::from_iter(typed.iter().flat_map(split)));
        let last = file.names().len().checked_sub(1);
        let graph = GraphSubject::from(file).avoiding_edges(self.avoid_edge.as_flattened())?.avoiding(&avoid)?;
        notes.extend(graph.ignores_weights(self.question, self.weighted).then(|| say!("web-ignored-weights")));

        let ends = |is_wanted: bool, part, names: &[String], default: Option<usize>| match default {
            _ if !is_wanted => Ok(Vec::new()),
            Some(vertex) if names.is_empty() => graph.check_ends(&[vertex as u32]).map(|()| vec![vertex as u32]),
            _ => graph.ends(part, names),
        };
        let sources = ends(self.question.has_sources(), Part::Sources, &from, last.map(|_| 0))?;
        let goals = ends(self.question.has_goals(), Part::Goals, &to, last)?;
        let graph = if self.reverse { graph.reversed() } else { graph };
        Ok(Query::new(Subject::Graph(graph), None).from(sources).to(goals))
    }
}

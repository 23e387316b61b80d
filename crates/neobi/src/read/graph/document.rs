//! Gathers a graph whose vertices and edges have named attributes, as in JSON, XML, GML, DOT and Pajek.

use indexmap::IndexMap;

use super::chunk::{Collector, Costs};
use super::job::{Job, Parsed};
use super::reader::GraphReader;
use crate::graph::{Direction, Weights};
use crate::read::number::{Weight, looks_like_weight};
use crate::read::problem::{Cause, Part, expected};
use crate::read::sniff::weights;
use crate::read::{Note, ReadError};

/// Names wait for their ids until there are this many edges.
const BATCH_EDGES: usize = 1 << 17;
/// Attributes past this many are no weights.
const MAX_KEYS: usize = 256;

/// An attribute of the edges. Which is the weight is known only at the end, so each is kept.
#[derive(Default)]
struct Attribute {
    weights: Weights,
    /// How many edges `weights` covers.
    count: usize,
    default: Option<Weight>,
    has_numbers: bool,
    /// Whether it may turn out to be the weight that is wanted.
    is_kept: bool,
    /// The first edge that it could not weigh.
    fault: Option<(usize, ReadError)>,
}

impl Attribute {
    /// Gives the default to the edges before `edge` that lack this attribute.
    fn fill(&mut self, edge: usize) {
        while self.count < edge && self.fault.is_none() {
            self.push(self.default.ok_or_else(|| expected(Part::Weight, "")));
        }
    }

    fn push(&mut self, weight: Result<Weight, ReadError>) {
        match weight {
            Ok(weight) => weight.push_to(&mut self.weights),
            Err(error) => self.fault = Some((self.count, error)),
        }
        self.count += 1;
    }
}

pub(in crate::read) struct Document<'d> {
    pub options: &'d GraphReader,
    pub collector: Collector<'d>,
    /// Whether an edge leads one way unless it says otherwise.
    pub is_directed: bool,
    /// Whether labels are names, or only other ways to look a vertex up.
    pub renames: bool,
    pub lists_neighbours: bool,
    ways: Vec<(usize, bool)>,
    attributes: IndexMap<String, Attribute, foldhash::fast::RandomState>,
    /// Ids with their labels. The second list has the better ones.
    labels: [Vec<(String, String)>; 2],
}

impl Document<'_> {
    /// Lets `parse` fill a document, and numbers its vertices.
    pub fn read(
        job: &mut Job<'_, '_>,
        parse: impl FnOnce(&mut Document<'_>) -> Result<(), ReadError>,
    ) -> Result<Parsed, ReadError> {
        let mut document = Document {
            options: job.options,
            collector: Collector::new(&job.interner),
            is_directed: false,
            renames: true,
            lists_neighbours: false,
            ways: Vec::new(),
            attributes: IndexMap::default(),
            labels: Default::default(),
        };
        parse(&mut document)?;
        let (edges, weight) = (document.edge_count(), document.weigh()?);
        let options = job.options;
        let Document { mut collector, is_directed, renames, lists_neighbours, ways, labels, .. } = document;
        let mut chunk = collector.finish()?;
        drop(collector);
        if ways.iter().any(|&(_, is_one_way)| is_one_way != is_directed) {
            chunk.is_one_way = vec![is_directed; edges];
            ways.into_iter().for_each(|(edge, is_one_way)| chunk.is_one_way[edge] = is_one_way);
        }
        let direction =
            if is_directed && chunk.is_one_way.is_empty() { Direction::Directed } else { Direction::Undirected };
        let mut parsed = Parsed { lists_neighbours, ..job.number(vec![chunk], direction)? };
        parsed.notes.extend(weight);
        let labels = labels.concat();
        match &options.label {
            _ if options.nodes.is_some() => {}
            Some(name) if labels.is_empty() && name != "id" => {
                return Err(Cause::NoSuchLabel { name: name.into() }.into());
            }
            _ if labels.is_empty() => {}
            chosen => parsed.label(&labels, renames || chosen.is_some()),
        }
        Ok(parsed)
    }

    pub fn edge_count(&self) -> usize {
        self.collector.chunk.len() - self.collector.chunk.declarations.len()
    }

    pub fn vertex(&mut self, id: &str) -> Result<(), ReadError> {
        self.collector.declare(id);
        if id.is_empty() { Err(expected(Part::Vertex, "")) } else { Ok(()) }
    }

    /// Takes an attribute of the vertex `id`, if it is the label.
    pub fn vertex_attribute(&mut self, id: &str, key: &str, value: &str) {
        let rank = match &self.options.label {
            Some(chosen) => chosen.eq_ignore_ascii_case(key).then_some(0),
            None => ["name", "label"].iter().position(|name| name.eq_ignore_ascii_case(key)),
        };
        if let Some(rank) = rank.filter(|_| !value.trim().is_empty()) {
            self.labels[rank].push((id.to_owned(), value.split_whitespace().collect::<Vec<_>>().join(" ")));
        }
    }

    pub fn edge(&mut self, source: &str, target: &str, line: u64) -> Result<(), ReadError> {
        if source.is_empty() || target.is_empty() {
            return Err(Cause::HalfEdge { found: source.max(target).into() }.at(line));
        }
        if self.options.weighted
            || self.attributes.values().any(|attribute| attribute.is_kept)
            || self.edge_count() == 0
        {
            self.collector.chunk.mark_line(self.collector.chunk.len(), line, 0);
        }
        self.collector.push(source, target);
        if self.edge_count().is_multiple_of(BATCH_EDGES) { self.collector.resolve() } else { Ok(()) }
    }

    /// Says whether the last edge leads one way.
    pub fn way(&mut self, is_one_way: bool) {
        self.ways.extend(self.edge_count().checked_sub(1).map(|edge| (edge, is_one_way)));
    }

    /// Takes an attribute of the last edge.
    pub fn attribute(&mut self, key: &str, value: &str) {
        let edges = self.edge_count();
        let Some(attribute) = self.attribute_named(key) else { return };
        attribute.has_numbers = attribute.has_numbers || looks_like_weight(value);
        if attribute.is_kept && attribute.count < edges {
            attribute.fill(edges - 1);
            if attribute.fault.is_none() {
                attribute.push(Weight::parse(value));
            }
        }
    }

    /// Sets the value of an attribute for the edges that lack it.
    pub fn default(&mut self, key: &str, value: &str) {
        self.attribute_named(key).into_iter().for_each(|attribute| attribute.default = Weight::parse(value).ok());
    }

    fn attribute_named(&mut self, key: &str) -> Option<&mut Attribute> {
        let is_new = || (self.attributes.len() < MAX_KEYS).then_some(usize::MAX);
        match self.attributes.get_index_of(key).or_else(is_new)? {
            usize::MAX => {
                let is_kept = self.options.reads_weights(weights::is_cost(key));
                Some(self.attributes.entry(key.to_owned()).or_insert(Attribute { is_kept, ..Attribute::default() }))
            }
            index => Some(&mut self.attributes[index]),
        }
    }

    /// Gives the edges their weights, if those are wanted.
    fn weigh(&mut self) -> Result<Option<Note>, ReadError> {
        let (edges, keys): (_, Vec<&str>) = (self.edge_count(), self.attributes.keys().map(String::as_str).collect());
        if edges == 0 {
            return Ok(None);
        }
        let numeric: Vec<usize> = (0..keys.len()).filter(|&index| self.attributes[index].has_numbers).collect();
        let (choice, chunk) = (weights::choose(self.options, &keys, &numeric, 0)?, &mut self.collector.chunk);
        (chunk.saw_weights, chunk.costs) = (choice.column.is_some(), choice.costs);
        let Some(index) = choice.column.filter(|_| self.options.reads_weights(choice.costs == Costs::Chosen)) else {
            return Ok(None);
        };
        let mut attribute = std::mem::take(&mut self.attributes[index]);
        attribute.fill(edges);
        chunk.edges.weights = attribute.weights;
        attribute.fault.map_or(Ok(choice.note), |(edge, error)| Err(error.at_line(chunk.line_of(edge))))
    }
}

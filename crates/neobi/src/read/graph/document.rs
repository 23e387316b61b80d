//! Gathers a graph whose vertices and edges have named attributes, as in JSON, XML, GML, DOT and Pajek.

use super::*;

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
    /// Why the next edge could not be weighed.
    fault: Option<ReadError>,
}

impl Attribute {
    /// Gives the default to the edges before `edge` that lack this attribute.
    fn fill(&mut self, edge: usize) {
        while self.count < edge && self.fault.is_none() {
            self.push(self.default.ok_or_else(|| expected(Part::Weight, "")));
        }
    }

    fn push(&mut self, weight: Result<Weight>) {
        if self.fault.is_none() {
            self.fault = weight.map(|weight| weight.push_to(&mut self.weights)).err();
            self.count += usize::from(self.fault.is_none());
        }
    }
}

pub struct Document<'d> {
    pub options: &'d GraphReader,
    pub collector: Collector<'d>,
    /// Whether an edge leads one way unless it says otherwise.
    pub is_directed: bool,
    /// Whether ids stay the names, so that labels are only other ways to look a vertex up.
    pub keeps_ids: bool,
    pub lists_neighbours: bool,
    /// Where the parser is. Edges and errors get its line.
    place: Lines<'d>,
    ways: Vec<(usize, bool)>,
    keys: IndexMap<String, Attribute, RandomState>,
    /// Ids with their labels. The second list has the better ones.
    labels: [Vec<(String, String)>; 2],
}

impl<'d> Document<'d> {
    /// Lets `parse` fill a document from the text at `place`, and numbers its vertices.
    pub fn read(
        context: &'d Context<'_>,
        place: Lines<'d>,
        parse: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Parsed> {
        let (options, collector) = (context.options, Collector::new(context));
        let (is_directed, keeps_ids, lists_neighbours, ways, keys, labels) = Default::default();
        let mut all = Self { options, collector, place, is_directed, keeps_ids, lists_neighbours, ways, keys, labels };
        parse(&mut all).at(all.place.line)?;
        let (edges, weights::Choice { costs, note, .. }) = (all.edge_count(), all.weigh()?);
        let Self { mut collector, is_directed, keeps_ids, lists_neighbours, ways, labels, .. } = all;
        let (mut chunk, is_mixed) = (collector.finish()?, ways.iter().any(|way| way.1 != is_directed));
        drop(collector);
        if is_mixed {
            chunk.is_one_way = vec![is_directed; edges];
            ways.into_iter().for_each(|(edge, is_one_way)| chunk.is_one_way[edge] = is_one_way);
        }
        let (is_directed, notes) = (is_directed && !is_mixed, Vec::from_iter(note));
        let mut parsed = Parsed { is_directed, lists_neighbours, costs, notes, ..context.number(vec![chunk])? };
        match (labels.concat(), &options.label) {
            _ if options.nodes.is_some() => {}
            (labels, chosen) if !labels.is_empty() => parsed.label(&labels, !keeps_ids || chosen.is_some()),
            (_, Some(name)) if name != "id" => return Err(Cause::NoSuchLabel { name: name.into() }.into()),
            _ => {}
        }
        Ok(parsed)
    }

    /// Moves on to `part` of the text, and gives its line.
    pub fn advance_to(&mut self, part: &str) -> u64 {
        self.place.advance_to(part)
    }

    pub fn edge_count(&self) -> usize {
        self.collector.chunk.len() - self.collector.chunk.declarations.len()
    }

    pub fn vertex(&mut self, id: &str) -> Result<()> {
        self.collector.declare(id);
        if id.is_empty() { Err(expected(Part::Vertex, "")) } else { Ok(()) }
    }

    /// Takes an attribute of the vertex `id`, if it is the label.
    pub fn vertex_attribute(&mut self, id: &str, key: &str, value: &str) {
        let wanted = self.options.label.as_deref().map_or(["name", "label"], |chosen| [chosen; 2]);
        if let Some(rank) = wanted.iter().position(|name| name.eq_ignore_ascii_case(key) && !value.trim().is_empty()) {
            self.labels[rank].push((id.to_owned(), value.split_whitespace().collect::<Vec<_>>().join(" ")));
        }
    }

    pub fn edge(&mut self, source: &str, target: &str) -> Result<()> {
        ensure!(!source.is_empty() && !target.is_empty(), Cause::HalfEdge { found: source.max(target).into() });
        if self.options.weighted || self.keys.values().any(|key| key.is_kept) || self.edge_count() == 0 {
            self.collector.chunk.mark_line(self.collector.chunk.len(), self.place.line, 0);
        }
        self.collector.push(source, target);
        if self.edge_count().is_multiple_of(BATCH_EDGES) { self.collector.resolve() } else { Ok(()) }
    }

    /// Says whether the last edge leads one way, if the file does.
    pub fn way(&mut self, is_one_way: Option<bool>) {
        self.ways.extend(self.edge_count().checked_sub(1).zip(is_one_way));
    }

    /// Takes an attribute of the last edge. The first value of a key counts.
    pub fn attribute(&mut self, key: &str, value: &str) {
        let edges = self.edge_count();
        let Some(attribute) = (!value.is_empty()).then(|| self.attribute_named(key)).flatten() else { return };
        attribute.has_numbers = attribute.has_numbers || looks_like_weight(value);
        if attribute.is_kept && attribute.count < edges {
            attribute.fill(edges - 1);
            attribute.push(Weight::parse(value));
        }
    }

    /// Sets the value of an attribute for the edges that lack it.
    pub fn default(&mut self, key: &str, value: &str) {
        self.attribute_named(key).into_iter().for_each(|attribute| attribute.default = Weight::parse(value).ok());
    }

    fn attribute_named(&mut self, key: &str) -> Option<&mut Attribute> {
        if !self.keys.contains_key(key) && self.keys.len() < MAX_KEYS {
            let is_kept = self.options.reads_weights(weights::is_cost(key));
            self.keys.insert(key.to_owned(), Attribute { is_kept, ..Attribute::default() });
        }
        self.keys.get_mut(key)
    }

    /// Gives the edges their weights, if those are wanted.
    fn weigh(&mut self) -> Result<weights::Choice> {
        let (edges, keys): (_, Vec<&str>) = (self.edge_count(), self.keys.keys().map(String::as_str).collect());
        let numeric: Vec<usize> = (0..keys.len()).filter(|&index| self.keys[index].has_numbers).collect();
        let choice = if edges > 0 { weights::choose(self.options, &keys, &numeric, 0)? } else { Default::default() };
        let chunk = &mut self.collector.chunk;
        chunk.saw_weights = choice.column.is_some();
        if let Some(index) = choice.column.filter(|_| self.options.reads_weights(choice.costs.are_chosen())) {
            let mut attribute = mem::take(&mut self.keys[index]);
            attribute.fill(edges);
            chunk.edges.weights = attribute.weights;
            attribute.fault.map_or(Ok(()), Err).at(chunk.line_of(attribute.count))?;
        }
        Ok(choice)
    }
}

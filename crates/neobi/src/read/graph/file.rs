//! A graph as it was read, with its names and what the reader had to say.

use super::*;
use crate::Error;
use crate::graph::Graph;

/// The result of [`GraphReader::read`].
#[derive(Clone, Debug)]
pub struct GraphFile {
    graph: Graph,
    names: Names,
    name: String,
    format: Format,
    edge_count: u64,
    has_weights: bool,
    pub(crate) costs: Costs,
    notes: Vec<Note>,
    /// The line of every edge, kept only if the weights are so great that a sum may overflow.
    lines: Vec<([u32; 2], u64)>,
}

impl GraphFile {
    pub(crate) fn build(parsed: Parsed, options: &GraphReader, name: &str, format: Format) -> Result<Self> {
        let (direction, mut marks) = (parsed.direction(options), DecimalMarks::default());
        let Parsed { mut chunks, names, lists_neighbours, edge_count, costs, notes, .. } = parsed;
        chunks.iter_mut().for_each(|chunk| marks.merge(mem::take(&mut chunk.marks)));
        marks.check()?;
        let (count, limit) = (names.len() as u64, options.max_vertices.map_or(u64::MAX, |limit| limit as u64));
        let too_many = || ReadError::from(Cause::TooManyVertices { limit }).or_with([Setting::MaxVertices(count)]);
        ensure!(count <= limit, too_many());
        let has_both_ends = lists_neighbours && direction == Direction::Undirected;
        let is_assumed = direction == Direction::Undirected && options.direction.is_none() && format != Format::Metis;
        let weighs_costs = costs.are_chosen() && options.reads_weights(true);
        let is_unclear = is_assumed
            && (lists_neighbours || weighs_costs && two_ways::may_be_arcs(&chunks, format))
            && two_ways::have_two_weights(&chunks);
        ensure!(!is_unclear, Doubt::Ways.ask([true, false].map(Setting::Directed)));
        let has_weights = chunks.iter().any(|chunk| chunk.saw_weights);
        let costs = if has_weights { costs } else { Costs::None };
        let lines = if may_overflow(&chunks) { chunks.iter().flat_map(edge_lines).collect() } else { Vec::new() };

        let (edges, threads) = (chunks.into_iter().map(|chunk| chunk.edges).collect(), options.thread_count());
        let graph = match has_both_ends {
            true => Graph::from_row_chunks(names.len(), edges, threads),
            false => Graph::from_chunks(names.len(), edges, direction, threads),
        };
        let graph = graph.map_err(|error| Cause::Invalid { reason: error.sentence() })?;
        let edge_count = edge_count.unwrap_or(graph.edge_count() as u64);
        let is_one_sided = format == Format::Metis && graph.edge_count() as u64 > edge_count;
        let one_sided = || ReadError::from(Cause::OneSided).or_any([true, false].map(Setting::Directed));
        ensure!(!is_one_sided || options.direction.is_some(), one_sided());
        let notes = Note::all_in_file(notes, name);
        Ok(Self { graph, names, name: name.to_owned(), format, edge_count, has_weights, costs, notes, lines })
    }

    /// A graph of the format [`Format::Index`].
    pub(crate) fn stored(
        graph: Graph,
        names: Names,
        name: &str,
        edge_count: u64,
        has_weights: bool,
        costs: Costs,
    ) -> Self {
        let (name, notes, lines) = (name.to_owned(), Vec::new(), Vec::new());
        Self { graph, names, name, format: Format::Index, edge_count, has_weights, costs, notes, lines }
    }

    /// The graph. It has weights only if the reader was told to read them. Cloning it costs nothing.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// What the file calls each vertex of the graph.
    pub fn names(&self) -> &Names {
        &self.names
    }

    /// The format that the file was read in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The number of edges as the file counts them, loops and parallel edges included. An undirected edge that a
    /// list of neighbours gives from both its ends counts once.
    pub fn edge_count(&self) -> u64 {
        self.edge_count
    }

    /// Whether the file has weights, be they read or not.
    pub fn has_weights(&self) -> bool {
        self.has_weights
    }

    /// Whether it has weights that are plainly [`costs`](GraphReader::costs), be they read or not.
    pub fn has_costs(&self) -> bool {
        self.costs != Costs::None
    }

    /// Whether the graph has weights, and they are such costs.
    #[doc(hidden)]
    pub fn weighs_costs(&self) -> bool {
        self.costs.are_chosen() && self.graph.weight_kind().is_some()
    }

    /// What the reader skipped or assumed. A program should show these to its user.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Restates [`Error::Overflow`] in the file's terms: the names at the ends of the edge, and its line. Gives `None`
    /// for any other error. Takes up to linear time.
    pub fn locate_overflow(&self, error: &Error) -> Option<ReadError> {
        let &Error::Overflow { edge } = error else { return None };
        let on_edge = |wanted| self.lines.iter().find(|&&(ends, _)| ends == wanted);
        let found = edge.and_then(|(from, to)| on_edge([from, to]).or_else(|| on_edge([to, from])));
        let name = |vertex| (&self.names.name(vertex).unwrap_or_default()).into();
        let error = found.map_or(Cause::Overflow.into(), |&([source, target], line)| {
            Cause::OverflowOnEdge { source: name(source), target: name(target) }.at(line)
        });
        Some(error.in_file(&self.name))
    }
}

fn edge_lines(chunk: &Chunk) -> impl Iterator<Item = ([u32; 2], u64)> {
    chunk.edges.ends.iter().enumerate().map(|(edge, &ends)| (ends, chunk.line_of(edge)))
}

/// Whether all weights together come near the greatest sum. Weights of 32 bits never do.
fn may_overflow(chunks: &[Chunk]) -> bool {
    let share = |chunk: &Chunk| match &chunk.edges.weights {
        Weights::U64(weights) => weights.iter().map(|&weight| weight as f64 / u64::MAX as f64).sum(),
        Weights::F64(weights) => weights.iter().sum::<f64>() / f64::MAX,
        Weights::None | Weights::U32(_) => 0.0,
    };
    chunks.iter().map(share).sum::<f64>() > 0.25
}

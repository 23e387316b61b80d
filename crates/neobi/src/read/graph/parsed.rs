//! What every parser gives.

use super::*;

/// Whether a file has numbers that are plainly costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Costs {
    #[default]
    None,
    /// It has, but other numbers were chosen as the weights.
    Other,
    Chosen,
    /// They were chosen, but a reader that takes any weights would take the column called `weight`.
    ChosenOverWeight,
}

impl Costs {
    pub fn are_chosen(self) -> bool {
        matches!(self, Self::Chosen | Self::ChosenOverWeight)
    }
}

/// The edges of a file, between the vertices of `names`.
pub struct Parsed {
    pub chunks: Vec<Chunk>,
    pub names: Names,
    /// What the file itself says.
    pub is_directed: bool,
    /// Whether the edges are lists of neighbours, which may give an undirected edge from both its ends.
    pub lists_neighbours: bool,
    /// The file's own count, where it differs from the graph's.
    pub edge_count: Option<u64>,
    pub costs: Costs,
    pub notes: Vec<Note>,
}

impl Parsed {
    /// An undirected graph, with the first note of each kind that the chunks have.
    pub fn new(chunks: Vec<Chunk>, names: Names) -> Self {
        let mut notes = Vec::new();
        chunks.iter().flat_map(|chunk| &chunk.notes).for_each(|note| note_once(&mut notes, note));
        Self { chunks, names, is_directed: false, lists_neighbours: false, edge_count: None, costs: Costs::None, notes }
    }

    pub fn direction(&self, options: &GraphReader) -> Direction {
        options.direction.unwrap_or(if self.is_directed { Direction::Directed } else { Direction::Undirected })
    }

    /// Gives labels to the vertices of these ids, and declares any that is new.
    pub fn label(&mut self, labels: &[(String, String)], renames: bool) {
        let shared = self.names.label(labels, renames).filter(|_| renames);
        self.notes.extend(shared.map(|label| Remark::SharedLabel { label: (&label).into() }.into()));
    }

    /// Refuses fewer edges than `line` counts. It offers `header` for a file that was cut on purpose, or whose count has
    /// both directions of each edge.
    pub fn check_count(&mut self, options: &GraphReader, declared: u64, line: u64, header: Header) -> Result<()> {
        let found = count_edges(&self.chunks);
        if found < declared {
            let error = Cause::TooFew { things: Part::Edges, found, declared, line }.at(line);
            ensure!(options.header.is_some(), error.or_with([Setting::Header(header)]));
            self.notes.push(Remark::FewerEdges { found, declared }.at(line));
        }
        Ok(())
    }

    /// Makes the graph directed, with an arc each way for every edge that is not marked as one-way.
    pub fn mirror(&mut self) {
        (self.is_directed, self.edge_count) = (true, Some(count_edges(&self.chunks)));
        for place in 0..self.chunks.len() {
            let (chunk, mut reversed) = (&self.chunks[place], Chunk::default());
            for edge in (0..chunk.len()).filter(|&edge| chunk.is_one_way.get(edge) != Some(&true)) {
                let [source, target] = chunk.edges.ends[edge];
                reversed.edges.ends.push([target, source]);
                chunk.weight(edge).into_iter().for_each(|weight| weight.push_to(&mut reversed.edges.weights));
            }
            self.chunks.push(reversed);
        }
    }
}

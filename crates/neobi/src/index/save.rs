//! Writing a stored index.

use std::io::{self, Write};
use std::path::Path;

use super::header::{Header, HierarchySides, Sides, SourceWeights, WeightType};
use super::names::{NameLists, repeated};
use super::stream::Sink;
use crate::Draft;
use crate::graph::Graph;
use crate::read::ReadError;
use crate::read::graph::{Costs, GraphFile, Names};
use crate::read::problem::Cause;
use crate::text::normalize;

impl GraphFile {
    /// A graph of your own as a file, to [`save`](Self::save). A view is saved as it shows the graph, so an avoided
    /// vertex has no edges.
    ///
    /// Without `names`, vertices are called by their numbers. With `weights_are_costs`, a reader that takes
    /// [`costs`](crate::read::graph::GraphReader::costs) takes the graph's weights.
    ///
    /// # Errors
    /// Unless there is one name for each vertex, and they differ in Unicode NFC and without the spaces around them.
    pub fn from_graph(graph: Graph, names: Option<&[String]>, weights_are_costs: bool) -> Result<Self, ReadError> {
        let vertices = graph.vertex_count();
        let names = match names {
            None => Names::consecutive(0, vertices as u32),
            Some(names) if names.len() != vertices => {
                return Err(Cause::NameCount { names: names.len(), vertices }.into());
            }
            Some(names) => {
                let names: Vec<_> = names.iter().map(|name| normalize(name.trim())).collect();
                let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
                repeated(&names).map_or(Ok(()), |name| Err(Cause::NameTwice { name: name.into() }))?;
                Names::from_texts(names)
            }
        };
        let (edge_count, has_weights) = (graph.edges().count() as u64, graph.weight_kind().is_some());
        let costs = if has_weights && weights_are_costs { Costs::Chosen } else { Costs::None };
        Ok(Self::stored(graph, names, "", edge_count, has_weights, costs))
    }

    /// Stores the graph, its names and, if it is [prepared](Graph::prepare), its routing index. The file at `path` is
    /// replaced whole or not at all. [`GraphReader::read`](crate::read::graph::GraphReader::read) opens it again.
    ///
    /// ```
    /// use neobi::Budget;
    /// use neobi::read::{Input, graph::GraphReader};
    ///
    /// let reader = GraphReader::new().costs(true);
    /// let file = reader.read(Input::from_bytes("roads.csv", b"from,to,length\nSeoul,Daejeon,140\n"))?;
    /// file.graph().prepare(&Budget::new())?;
    /// let folder = tempfile::tempdir()?;
    /// file.save(folder.path().join("roads.neobi"))?;
    /// assert!(reader.read(Input::open(folder.path().join("roads.neobi"))?)?.graph().is_prepared());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The system's.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        let mut draft = Draft::replacing(path.as_ref())?;
        self.write_index(&mut draft)?;
        draft.keep()
    }

    /// Writes what [`save`](Self::save) stores. The writer needs no buffer.
    ///
    /// # Errors
    /// The writer's.
    pub fn write_index(&self, mut writer: impl Write) -> io::Result<()> {
        write(self, &mut Sink::new(&mut writer))?;
        writer.flush()
    }
}

fn write(file: &GraphFile, sink: &mut Sink<'_>) -> io::Result<()> {
    let (graph, names) = (file.graph(), NameLists::of(file.names()));
    let rows = graph.row_lists();
    let mut upward = graph.hierarchy().map_or(Vec::new(), |hierarchy| hierarchy.sides(graph.is_reversed()).to_vec());
    upward.dedup_by(|a, b| std::ptr::eq(*a, *b));
    let upward_arcs = |side: usize| upward.get(side).map_or(0, |rows| rows.uppers.len() as u64);
    let header = Header {
        vertices: graph.vertex_count() as u64,
        edges: file.edge_count(),
        sides: match (graph.is_directed(), rows.len()) {
            (false, _) => Sides::Undirected,
            (true, 1) => Sides::Mirrored,
            (true, _) => Sides::Directed,
        },
        arcs: rows[0].targets.len() as u64,
        weights: WeightType::of(&rows[0].weights),
        source_weights: match (file.has_weights(), file.costs) {
            (false, _) => SourceWeights::None,
            (true, Costs::None) => SourceWeights::Numbers,
            (true, Costs::Other) => SourceWeights::OtherCosts,
            (true, Costs::Chosen) => SourceWeights::Costs,
            (true, Costs::ChosenOverWeight) => SourceWeights::CostsBesideWeight,
        },
        names: names.kind,
        name_detail: names.detail,
        aliases: names.alias_vertices.len() as u64,
        alias_bytes: names.alias_text.len() as u64,
        hierarchy: [HierarchySides::None, HierarchySides::Symmetric, HierarchySides::Both][upward.len()],
        hierarchy_weights: upward.first().map_or(WeightType::None, |rows| WeightType::of(&rows.weights)),
        rising_arcs: upward_arcs(0),
        falling_arcs: upward_arcs(1),
    };
    header.write(sink)?;
    for rows in &rows {
        sink.list(&rows.offsets)?;
        sink.list(&rows.targets)?;
        sink.weights(&rows.weights)?;
    }
    names.write(sink)?;
    graph.hierarchy().map_or(Ok(()), |hierarchy| sink.list(&hierarchy.vertices))?;
    for rows in upward {
        sink.list(&rows.offsets)?;
        sink.list(&rows.uppers)?;
        sink.weights(&rows.weights)?;
        sink.list(&rows.middles)?;
    }
    sink.seal()
}

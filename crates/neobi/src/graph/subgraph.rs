//! The part of a graph that a search reaches.

use super::bits::Bits;
use super::csr::Graph;
use super::rows::Rows;
use crate::{Cost, Error, Search};

/// Some vertices of a graph, and all its edges between them.
#[derive(Clone, Debug)]
pub struct Subgraph {
    graph: Graph,
    vertices: Vec<u32>,
}

impl Subgraph {
    /// The edges with their weights. Its vertices are numbered afresh from 0, and list their neighbours as stored.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The number that each vertex has in the whole graph. They ascend.
    pub fn vertices(&self) -> &[u32] {
        &self.vertices
    }
}

impl<C: Cost> Search<'_, Graph, C> {
    /// The subgraph on the vertices that are reached, which with a [`max_depth`](Self::max_depth) is the sources' ego
    /// network. Beyond the search, it takes time for their edges, and two bits for each vertex of the whole graph.
    ///
    /// ```
    /// use neobi::Search;
    /// use neobi::graph::{Direction, Graph};
    ///
    /// let graph = Graph::from_edges(5, [(0, 1), (1, 2), (2, 3), (3, 4), (4, 2)], Direction::Undirected)?;
    /// let near = Search::new(&graph, [4]).max_depth(1).around()?;
    /// assert_eq!((near.vertices(), near.graph().edge_count()), (&[2, 3, 4][..], 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for any question.
    pub fn around(&self) -> Result<Subgraph, Error> {
        let (graph, budget) = self.parts();
        let mut members = Bits::new(graph.vertex_count());
        self.distances()?.iter().for_each(|(vertex, _)| _ = members.insert(vertex));
        let numbering = Numbering::new(members);
        let vertices: Vec<u32> = numbering.members.iter().collect();

        // An arc has a target and a weight, and a vertex an offset, a head and its old number.
        let arcs: usize = vertices.iter().map(|&vertex| graph.out_rows().degree(vertex)).sum();
        let arc_bytes = if graph.weight_kind().is_some() { 12 } else { 4 };
        budget
            .limits()
            .check_memory((1 + usize::from(graph.is_directed())) * (arcs * arc_bytes + vertices.len() * 24))?;

        let restrict = |rows| numbering.restrict(rows, &vertices, budget.thread_count());
        let (leaving, entering) = (restrict(graph.out_rows()), graph.is_directed().then(|| restrict(graph.in_rows())));
        let edges = match entering {
            Some(_) => leaving.targets.len(),
            None => {
                (0..vertices.len() as u32).map(|from| leaving.row(from).iter().filter(|&&to| from <= to).count()).sum()
            }
        };
        Ok(Subgraph { graph: Graph::new(leaving, entering, edges), vertices })
    }
}

/// Numbers the members of a set from 0.
struct Numbering {
    members: Bits,
    /// How many members come before each word.
    before: Vec<u32>,
}

impl Numbering {
    fn new(members: Bits) -> Self {
        let before = members.words.iter().scan(0, |sum, word| Some(std::mem::replace(sum, *sum + word.count_ones())));
        Self { before: before.collect(), members }
    }

    fn number(&self, member: u32) -> u32 {
        let word = member as usize / 64;
        self.before[word] + (self.members.words[word] & ((1 << (member % 64)) - 1)).count_ones()
    }

    /// The rows of `vertices`, which are the members, without the arcs to others.
    fn restrict(&self, rows: &Rows, vertices: &[u32], threads: usize) -> Rows {
        let kept = |vertex: u32| rows.span(vertex).filter(|&arc| self.members.contains(rows.targets[arc]));
        let (mut offsets, mut targets) = (vec![0], Vec::new());
        for &vertex in vertices {
            targets.extend(kept(vertex).map(|arc| self.number(rows.targets[arc])));
            offsets.push(targets.len() as u32);
        }
        let weights = rows.weights.pick(vertices.iter().flat_map(|&vertex| kept(vertex)));
        Rows::new(offsets, targets, weights, threads)
    }
}

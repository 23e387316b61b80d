//! Reading only the edges that one member of a cluster starts with.
//!
//! Members take stripes of the file's edges in turn. All must number the vertices alike and refuse the same files, so a
//! member also keeps the first two edges at each vertex: those settle the order of names, and whether one recurs. A
//! plain table of edges is thinned (other members' edges are dropped) as it is parsed, and any other file afterwards.

use std::collections::HashMap;
use std::sync::Mutex;

use crc32fast::Hasher;

use crate::graph::{Direction, Graph};
use crate::index;
use crate::read::graph::{Chunk, GraphFile, GraphReader, INTERNED, Parsed, count_edges};
use crate::read::{Input, ReadError};
use crate::threads::lock;

const STRIPE_EDGES: u64 = 1 << 12;

/// Edges are handed on in lists of at most this many.
const LIST_EDGES: usize = 1 << 17;

/// Mentions of ids below this are counted in an array.
const DENSE_IDS: u32 = 1 << 28;

/// Thins each chunk as it is parsed. The chunks must come in the file's order.
#[derive(Default)]
pub(crate) struct Thinner {
    rank: u64,
    members: u64,
    edges_seen: u64,
    /// For numbers, and for interned names.
    dense_mentions: [Vec<u8>; 2],
    sparse_mentions: HashMap<u32, u8, foldhash::fast::RandomState>,
    checksum: Hasher,
}

impl Thinner {
    pub fn thin(&mut self, chunk: &mut Chunk, text: &str) {
        self.checksum.update(text.as_bytes());
        let (mut kept, mut dropped) = (0, 0);
        chunk.edges.ends.retain(|&[source, target]| {
            let is_kept = self.is_ours() | self.is_early(source) | (source != target && self.is_early(target));
            if !is_kept {
                dropped += 1;
                chunk.gaps.pop_if(|gap| gap.0 == kept);
                chunk.gaps.push((kept, dropped));
            }
            kept += u32::from(is_kept);
            is_kept
        });
        chunk.edges.ends.shrink_to_fit();
    }

    /// Whether the next edge is in one of this member's stripes.
    fn is_ours(&mut self) -> bool {
        self.edges_seen += 1;
        (self.edges_seen - 1) / STRIPE_EDGES % self.members == self.rank
    }

    /// Counts a mention, and says whether it is one of the first two.
    fn is_early(&mut self, id: u32) -> bool {
        let (dense, index) = (&mut self.dense_mentions[usize::from(id >= INTERNED)], id & !INTERNED);
        let mentions = if index < DENSE_IDS {
            dense.resize(dense.len().max(index as usize + 1), 0);
            &mut dense[index as usize]
        } else {
            self.sparse_mentions.entry(id).or_default()
        };
        *mentions = mentions.saturating_add(1);
        *mentions <= 2
    }
}

/// What one member of a cluster reads of a file.
pub struct GraphShare {
    /// The whole file's names, counts and notes, with a graph that has no edges.
    pub file: GraphFile,
    /// Between them, the members have every edge at least once.
    pub edges: Vec<Vec<[u32; 2]>>,
    /// It is equal for members that read the same graph.
    pub checksum: u32,
}

impl GraphShare {
    /// Reads the share of member `rank`, without weights.
    ///
    /// # Errors
    /// As [`GraphReader::read`].
    pub fn read(options: &GraphReader, mut input: Input<'_>, rank: usize, members: usize) -> Result<Self, ReadError> {
        let name = input.name().to_owned();
        let reader =
            if members > 1 { options.clone().threads(1) } else { options.clone() }.weighted(false).costs(false);
        if index::is_index(&reader, &mut input).map_err(|error| error.in_file(&name))? {
            return Ok(Self::of_whole(&reader.read(input)?, &name, rank, members));
        }
        let thinner = Mutex::new(Thinner { rank: rank as u64, members: members as u64, ..Thinner::default() });
        let thinning = Some(&thinner).filter(|_| members > 1);
        let (mut parsed, format) = reader.parse(input, thinning).map_err(|error| error.in_file(&name))?;

        let direction = parsed.direction(options);
        let mut edges = take_edges(&mut parsed, direction);
        let mut thinner = lock(&thinner);
        if members > 1 {
            if thinner.edges_seen == 0 {
                for list in &mut edges {
                    list.iter().flatten().for_each(|end| thinner.checksum.update(&end.to_le_bytes()));
                    list.retain(|_| thinner.is_ours());
                }
            }
            let choices = format!("{:?}", (format, parsed.edge_count, &options.source_column, &options.target_column));
            let names = (0..parsed.names.len() as u32).filter_map(|vertex| parsed.names.name(vertex));
            names.chain([choices.into()]).for_each(|text| thinner.checksum.update(text.as_bytes()));
        }
        let file = GraphFile::build(parsed, &reader, &name, format).map_err(|error| error.in_file(&name))?;
        Ok(GraphShare { file, edges, checksum: thinner.checksum.clone().finalize() })
    }

    /// A share of a stored index, which every member reads whole.
    fn of_whole(whole: &GraphFile, name: &str, rank: usize, members: usize) -> Self {
        let (graph, names) = (whole.graph(), whole.names());
        let mut thinner = Thinner { rank: rank as u64, members: members as u64, ..Thinner::default() };
        (0..).map_while(|vertex| names.name(vertex)).for_each(|name| thinner.checksum.update(name.as_bytes()));
        let mut ours = graph.edges().map(<[u32; 2]>::from).filter(|edge| {
            thinner.checksum.update(edge.map(u32::to_le_bytes).as_flattened());
            thinner.is_ours()
        });
        let next_list = || Some(Vec::from_iter(ours.by_ref().take(LIST_EDGES))).filter(|list| !list.is_empty());
        let edges = std::iter::from_fn(next_list).collect();
        let direction = if graph.is_directed() { Direction::Directed } else { Direction::Undirected };
        let empty = Graph::from_edges(names.len(), [], direction).expect("the whole graph has as many vertices");
        let file = GraphFile::stored(empty, names.clone(), name, whole.edge_count(), whole.has_weights(), whole.costs);
        Self { file, edges, checksum: thinner.checksum.finalize() }
    }
}

/// Leaves `parsed` with only the count of its edges.
fn take_edges(parsed: &mut Parsed, direction: Direction) -> Vec<Vec<[u32; 2]>> {
    let mut count = count_edges(&parsed.chunks);
    let mut lists: Vec<_> = parsed.chunks.iter_mut().map(|chunk| std::mem::take(&mut chunk.edges.ends)).collect();
    if parsed.lists_neighbours && direction == Direction::Undirected {
        let mut all: Vec<_> = lists.into_iter().flatten().map(|[a, b]| [a.min(b), a.max(b)]).collect();
        all.sort_unstable();
        all.dedup();
        (count, lists) = (all.len() as u64, vec![all]);
    }
    parsed.edge_count.get_or_insert(count);
    let split = |list: Vec<[u32; 2]>| match list.len() {
        0..=LIST_EDGES => vec![list],
        _ => list.chunks(LIST_EDGES).map(Vec::from).collect(),
    };
    lists.into_iter().flat_map(split).collect()
}

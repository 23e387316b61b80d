//! Stored indexes whose checksums are right and whose content is anything, since chance never gets past a checksum.
//!
//! An input is a list of changes to a small valid index: two bytes for the place, and one for the new value.

#![no_main]

use std::sync::LazyLock;

use neobi::graph::{Direction, Graph};
use neobi::read::graph::{GraphFile, GraphReader};
use neobi::{Budget, Search};
use neobi_fuzz::{Settings, accepted, input, small_budget};

/// Where the header's checksum is.
const HEADER_BYTES: usize = 124;

static INDEXES: LazyLock<[Vec<u8>; 3]> = LazyLock::new(|| {
    let ends = || (0..9).flat_map(|vertex| [(vertex, (vertex + 1) % 9), (vertex, (vertex + 4) % 9)]);
    let names: Vec<String> = "a b c d e f g h 가".split(' ').map(String::from).collect();
    let graphs = [
        (Graph::from_edges(9, ends(), Direction::Undirected), None),
        (Graph::from_weighted_edges(9, ends().map(|(a, b)| (a, b, a % 3)), Direction::Directed), Some(&names[..])),
        (Graph::from_weighted_edges(9, ends().map(|(a, b)| (a, b, f64::from(b) / 3.0)), Direction::Directed), None),
    ];
    graphs.map(|(graph, names)| {
        let (file, mut bytes) = (GraphFile::from_graph(graph.unwrap(), names, true).unwrap(), Vec::new());
        file.graph().prepare(&Budget::new()).unwrap();
        file.write_index(&mut bytes).unwrap();
        bytes
    })
});

fn seal(part: &mut [u8]) {
    let (content, checksum) = part.split_last_chunk_mut::<4>().unwrap();
    *checksum = crc32fast::hash(content).to_le_bytes();
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut settings, changes) = Settings::of(data);
    let mut bytes = INDEXES[settings.choose(&[0, 1, 2])].clone();
    for &[low, high, value] in changes.as_chunks().0 {
        let place = usize::from(u16::from_le_bytes([low, high])) % bytes.len();
        bytes[place] = value;
    }
    let (header, lists) = bytes.split_at_mut(HEADER_BYTES + 4);
    seal(header);
    seal(lists);
    let Some(file) = accepted(GraphReader::new().costs(!settings.flag()).read(input(&bytes))) else { return };

    let (graph, names) = (file.graph(), file.names());
    assert_eq!(graph.vertex_count(), names.len());
    for vertex in 0..names.len() as u32 {
        drop(names.vertex(&names.name(vertex).expect("every vertex has a name")));
        let search = || Search::new(graph, [vertex]).budget(&small_budget());
        drop((search().tree(), search().weighted::<f64>().distances()));
        for goal in 0..names.len() as u32 {
            drop((search().path_to(&goal), search().weighted::<f64>().path_to(&goal)));
        }
    }
    drop(graph.diameter(&small_budget()));
});

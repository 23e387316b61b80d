//! Every graph format. A graph that is read has a name for each vertex, which finds that vertex again.

#![no_main]

use neobi::Search;
use neobi::read::graph::{Format, GraphReader};
use neobi_fuzz::{Settings, accepted, input, small_budget};

const FORMATS: [Format; 8] = {
    use Format::*;
    [Edges, Adjacency, Csv, Tsv, Json, MatrixMarket, Dimacs, Metis]
};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut settings, file) = Settings::of(data);
    let reader = GraphReader::new().threads(1).max_vertices(10_000).weighted(settings.flag());
    let reader = settings.header().into_iter().fold(reader, GraphReader::header);
    let reader = if settings.flag() { reader.source_column("2").weight_column("w") } else { reader };
    let reader = if settings.flag() { reader.format(settings.choose(&FORMATS)) } else { reader };
    let Some(file) = accepted(reader.read(input(file))) else { return };

    let (graph, names) = (file.graph(), file.names());
    assert_eq!(graph.vertex_count(), names.len());
    for vertex in (0..names.len() as u32).take(20) {
        let name = names.name(vertex).expect("every vertex has a name");
        assert_eq!(names.vertex(&name).ok(), Some(vertex), "{name:?}");
    }
    if !names.is_empty() {
        drop(Search::new(graph, [0]).budget(&small_budget()).weighted::<f64>().distances());
    }
});

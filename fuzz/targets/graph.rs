//! Every graph format. A graph that is read has a name for each vertex, which finds that vertex again.

#![no_main]

use neobi::Search;
use neobi::read::graph::{Format, GraphReader};
use neobi_fuzz::{Settings, accepted, input, small_budget};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut settings, file) = Settings::of(data);
    let reader = GraphReader::new().threads(1).max_vertices(10_000).weighted(settings.flag());
    let reader = settings.header().into_iter().fold(reader, GraphReader::header);
    let reader = match settings.choose(&(0..32).collect::<Vec<_>>()) {
        1 => reader.source_column("2").weight_column("w"),
        2 => reader.missing("-1").separator(")"),
        choice => Format::all().skip(31 - choice).take(1).fold(reader, GraphReader::format),
    };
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

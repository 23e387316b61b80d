//! The files that go beside an input: sources, pairs, scenarios and hosts.

#![no_main]

use neobi::grid::{Grid, Shape};
use neobi::read::graph::GraphReader;
use neobi::read::grid::Scenario;
use neobi_cluster::Hosts;
use neobi_fuzz::{Settings, accepted, input};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut settings, file) = Settings::of(data);
    let edges = settings.choose(&["0 1\n1 2\n", "a b\nb \"c d\"\nb 가\n", "7 90000000000\n7 8\n"]);
    let graph = GraphReader::new().threads(1).read(input(edges.as_bytes())).expect("these are edges");
    let is_vertex = |vertex: u32| graph.names().name(vertex).is_some();
    if let Some((vertices, _)) = accepted(graph.names().read_vertices(input(file))) {
        assert!(vertices.into_iter().all(is_vertex));
    }
    if let Some((pairs, _)) = accepted(graph.names().read_pairs(input(file))) {
        assert!(pairs.into_iter().all(|(source, goal)| is_vertex(source) && is_vertex(goal)));
    }

    let map = Grid::from_fn(Shape::new(3, 4).expect("the size is allowed"), |cell| cell.column != 2);
    if let Some((scenarios, _)) = accepted(Scenario::read_all(input(file), &map)) {
        assert!(scenarios.iter().all(|query| map.is_open(query.source()) && map.is_open(query.goal())));
    }
    if let Ok(hosts) = Hosts::parse(&String::from_utf8_lossy(file)) {
        assert!(!hosts.addresses().is_empty());
    }
});

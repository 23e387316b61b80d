//! Searches of the graphs whose files are named on the command line.

use std::fmt::Write;

use bench_graphs::Edges;
use bench_harness::{Entrant, Table, data_folder, race, wanted};
use fastrand::Rng;
use neobi::read::graph::GraphReader;

use crate::{Input, ROUNDS, Work, cells};

const SOURCES: usize = 8;
/// The heaviest weight that GAP draws for a graph without weights.
const MAX_WEIGHT: u32 = 255;

pub fn race_file(table: &mut Table, path: &str) {
    let name = path.rsplit('/').next().expect("a path has a last part");
    let (edges, weights) = read(path);
    let mut text = String::new();
    for (&(from, to), weight) in edges.ends.iter().zip(&weights) {
        writeln!(text, "{from} {to} {weight}").unwrap();
    }
    std::fs::write(data_folder().join(format!("{name}.wel")), text).expect("the edges can be written for GAP");

    let input = Input::with_weights(edges, &weights);
    let sources = (0..SOURCES).map(|at| (input.edges.vertices * (2 * at + 1) / (2 * SOURCES)) as u32);
    for (work, races) in [
        ("distances", sources.clone().map(Work::Distances).collect()),
        ("weighted", sources.map(Work::Weighted).collect()),
        ("components", vec![Work::Components]),
    ] {
        let row = format!("{work}, {name}");
        if wanted(&row) {
            // GAP repeats a search with nothing between, so its cache is warm too.
            let entrants = |work| [input.ours(work, 2), input.ours(work, 1), input.plain(work)].map(Entrant::warmed);
            let run = |work| race(&row, ROUNDS, entrants(work).into());
            table.row(&row, cells(&races.into_iter().map(run).collect::<Vec<_>>()));
        }
    }
}

/// The file as an undirected graph without loops or parallel edges, which GAP drops.
fn read(path: &str) -> (Edges, Vec<u32>) {
    let file = GraphReader::new().costs(true).read(neobi::read::Input::open(path).unwrap()).unwrap();
    let (graph, mut rng) = (file.graph(), Rng::with_seed(9));
    let edges = graph.weighted_edges::<u64>().expect("the weights are integers").filter(|edge| edge.0 != edge.1);
    let mut edges: Vec<_> = edges.map(|(from, to, weight)| ((from.min(to), from.max(to)), weight)).collect();
    edges.sort_unstable();
    edges.dedup_by_key(|edge| edge.0);
    let weigh = |&(_, weight): &(_, u64)| match graph.weight_kind() {
        Some(_) => u32::try_from(weight).expect("the weights fit in 32 bits"),
        None => rng.u32(1..=MAX_WEIGHT),
    };
    let weights = edges.iter().map(weigh).collect();
    (Edges { vertices: graph.vertex_count(), ends: edges.into_iter().map(|edge| edge.0).collect() }, weights)
}

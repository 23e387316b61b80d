//! Loading alone, from the file to a graph that is ready to search, against the `graph` crate.

use bench_harness::{Entrant, Table, digest, race, wanted};
use graph::prelude::{EdgeListInput, Graph, GraphBuilder, UndirectedCsrGraph, UndirectedNeighbors};
use neobi::read::Input;
use neobi::read::graph::{GraphFile, GraphReader};

use crate::{ROUNDS, files};

pub fn compare() {
    let mut table = Table::new("Loading alone", &["Graph", "neobi", "graph crate"]);
    for name in files::GRAPHS.into_iter().filter(|name| wanted(&format!("load {name}"))) {
        let path = files::path(&format!("{name}.txt"));
        let ours =
            || GraphReader::new().threads(2).read(Input::open(&path).expect("it was written")).expect("it is valid");
        let theirs = || -> UndirectedCsrGraph<u32> {
            GraphBuilder::new().file_format(EdgeListInput::default()).path(&path).build().expect("it is valid")
        };
        let times = race(
            name,
            ROUNDS,
            vec![Entrant::new("neobi", ours, our_degrees), Entrant::new("graph", theirs, their_degrees)],
        );
        table.row(name, [times[0].time(), times[1].against(&times[0])]);
    }
}

/// The crates disagree on loops and on ids that no edge names, so neither counts.
fn degrees(degrees: impl Iterator<Item = usize>) -> u64 {
    digest(degrees.filter(|&degree| degree > 0).map(|degree| degree as u64))
}

fn our_degrees(file: GraphFile) -> u64 {
    let graph = file.graph();
    degrees(
        (0..graph.vertex_count() as u32).map(|vertex| graph.neighbours(vertex).filter(|&next| next != vertex).count()),
    )
}

fn their_degrees(graph: UndirectedCsrGraph<u32>) -> u64 {
    degrees((0..graph.node_count()).map(|vertex| graph.neighbors(vertex).filter(|&&next| next != vertex).count()))
}

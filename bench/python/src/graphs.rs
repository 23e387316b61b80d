//! The work of the graph and loading benchmarks.

use std::cell::LazyCell;

use bench_graphs::{Edges, kronecker, lattice, uniform};
use bench_harness::{Entrant, wanted};
use neobi::graph::{Direction, Graph};
use neobi::read::Input;
use neobi::read::graph::GraphReader;
use neobi::{Budget, Search};

use crate::answers::{of_distances, of_labels, of_sums};
use crate::plain::Rows;
use crate::scipy::{Scipy, simplified};
use crate::script::{Script, bytes, hand_over};
use crate::{Results, files};

const WORKS: [&str; 5] = ["distances", "weighted", "components", "build", "read"];

type Generator = fn() -> Edges;

pub fn compare() {
    let mut results = Results::new("Graphs");
    let graphs: [(_, Generator); 3] =
        [("Kronecker", || kronecker(21, 16)), ("uniform", || uniform(21, 16)), ("lattice", || lattice(2000))];
    for (name, generate) in graphs {
        if WORKS.iter().any(|work| wanted(&format!("graph {work}, {name}"))) {
            compare_on(&mut results, name, &generate());
        }
    }
}

fn search(graph: &Graph, source: u32) -> Search<'_, Graph> {
    Search::new(graph, [source]).threads(2)
}

fn moves(graph: &Graph, source: u32) -> Vec<u32> {
    search(graph, source).distances().unwrap().into_vec()
}

fn compare_on(results: &mut Results, name: &str, edges: &Edges) {
    let (weights, python) = (edges.weights(), Script::new("python/package.py"));
    let (tails, heads) = (edges.ends.iter().map(|edge| edge.0), edges.ends.iter().map(|edge| edge.1));
    hand_over(&[("from", bytes(tails)), ("to", bytes(heads)), ("weights", bytes(weights.iter().copied()))], |folder| {
        python.ask(&["load_graph", &folder.to_string_lossy(), &edges.vertices.to_string()]);
    });
    let weighted = edges.ends.iter().zip(&weights).map(|(&(from, to), &weight)| (from, to, weight));
    let graph = Graph::from_weighted_edges(edges.vertices, weighted, Direction::Undirected).unwrap();
    let rows = LazyCell::new(|| Rows::new(edges, &weights));
    let scipy = LazyCell::new(|| Scipy::new(&simplified(&rows)));
    let components = graph.components(&Budget::new()).unwrap();
    let is_in_giant = |&vertex: &u32| {
        components.sizes()[components.labels()[vertex as usize] as usize - 1] > edges.vertices as u64 / 4
    };
    let source = (edges.vertices as u32 / 3..).find(is_in_giant).expect("there is a giant component");
    let from = source.to_string();

    for work in WORKS {
        let row = format!("graph {work}, {name}");
        if !wanted(&row) {
            continue;
        }
        let (rounds, entrants) = match work {
            "distances" => (
                21,
                vec![
                    python.entrant("Python", &[work, &from]),
                    Entrant::new("Rust", || moves(&graph, source), of_distances),
                    Entrant::new("plain queue", || rows.distances(source), of_distances).max_rounds(3),
                ],
            ),
            "weighted" => (
                7,
                vec![
                    python.entrant("Python", &[work, &from]),
                    Entrant::new("Rust", || search(&graph, source).weighted().distances().unwrap().into_vec(), of_sums),
                    scipy.entrant("scipy", "weighted", Some(source)).max_rounds(1),
                ],
            ),
            "components" => {
                let label = || graph.components(&Budget::new().threads(2)).unwrap().into_labels();
                let ours = [python.entrant("Python", &[work]), Entrant::new("Rust", label, of_labels)];
                let theirs = scipy.entrant("scipy", "components", None).max_rounds(1);
                (11, ours.into_iter().chain([theirs]).collect())
            }
            "build" => {
                let build = || Graph::from_edges(edges.vertices, edges.ends.iter().copied(), Direction::Undirected);
                let rust = Entrant::new("Rust", build, |graph| of_distances(moves(&graph.unwrap(), source)));
                (5, vec![python.entrant("Python", &[work, &from]), rust])
            }
            _ => {
                let (path, from) = (files::path(&format!("{}.txt", name.to_lowercase())), &from);
                let ours = python.entrant("Python", &[work, &path.to_string_lossy(), from]);
                let read = move || {
                    let file = GraphReader::new().threads(2).read(Input::open(&path).unwrap()).unwrap();
                    moves(file.graph(), file.names().vertex(from).unwrap())
                };
                (3, vec![ours, Entrant::new("Rust", read, of_distances)])
            }
        };
        results.race(&row, rounds, entrants);
    }
}

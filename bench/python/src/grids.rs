//! The work of the grid benchmark, from a byte array to a fresh result.

use std::cell::LazyCell;

use bench_grids::{KINDS, Map};
use bench_harness::{Entrant, digest, wanted};
use neobi::grid::{Cell, Moves};
use neobi::{Budget, Search};

use crate::answers::of_distances;
use crate::script::{Script, bytes, hand_over};
use crate::{Results, flat};

const ROUNDS: usize = 9;
const BASELINE_ROUNDS: usize = 2;
const SIDE: usize = 4096;

/// A map that both scripts have loaded.
struct Input {
    map: Map,
    sources: Vec<Cell>,
    python: Script,
    peers: Script,
}

pub fn compare() {
    let mut results = Results::new("Grids");
    for (kind, generate) in KINDS {
        let input = LazyCell::new(|| Input::new(generate(bench_grids::flat(SIDE, SIDE))));
        let mut race = |work: &str, entrants: &dyn for<'a> Fn(&'a Input) -> Vec<Entrant<'a>>| {
            let row = format!("grid {work}, {kind}");
            if wanted(&row) {
                results.race(&row, ROUNDS, entrants(&input));
            }
        };
        for (count, from) in [(1, "1 source"), (1000, "1,000 sources")] {
            race(&format!("distances, {from}"), &|input| input.distances(count));
            race(&format!("layers, {from}"), &|input| input.layers(count));
        }
        for moves in [Moves::Four, Moves::Eight] {
            race(&format!("labels, {moves} moves"), &|input| input.labels(moves));
        }
        race("melting", &Input::melting);
    }
}

impl Input {
    fn new(map: Map) -> Self {
        let (sources, python, peers) =
            (map.sources(1000), Script::new("python/package.py"), Script::new("grids/peers.py"));
        let cells = bytes(sources.iter().flat_map(|cell| [cell.row as u32, cell.column as u32]));
        hand_over(&[("map", map.bytes.clone()), ("sources", cells)], |folder| {
            python.ask(&["load_grid", &folder.to_string_lossy(), &SIDE.to_string()]);
            peers.ask(&["load", &folder.join("map").to_string_lossy(), &map.shape.to_string()]);
        });
        Self { map, sources, python, peers }
    }

    fn distances(&self, count: usize) -> Vec<Entrant<'_>> {
        let (map, sources) = (&self.map, &self.sources[..count]);
        let search = || Search::new(&map.grid(), sources.iter().copied()).threads(2).distances().unwrap().into_vec();
        let inner = |field: Vec<u32>| digest(flat::Padded::new(map.shape).inner(&field));
        vec![
            self.python.entrant("Python", &["field", &count.to_string()]),
            Entrant::new("Rust", search, of_distances),
            Entrant::new("flat queue", || flat::distances::<4, true>(map, sources), inner).max_rounds(BASELINE_ROUNDS),
            Entrant::new("flat queue", || flat::distances::<4, false>(map, sources), inner).max_rounds(BASELINE_ROUNDS),
        ]
    }

    fn layers(&self, count: usize) -> Vec<Entrant<'_>> {
        let (map, sources) = (&self.map, &self.sources[..count]);
        let search = || Search::new(&map.grid(), sources.iter().copied()).threads(2).layer_sizes().unwrap();
        vec![
            self.python.entrant("Python", &["layers", &count.to_string()]),
            Entrant::new("Rust", search, digest),
            Entrant::new("flat queue", || flat::layers::<4, true>(map, sources), digest).max_rounds(BASELINE_ROUNDS),
            Entrant::new("flat queue", || flat::layers::<4, false>(map, sources), digest).max_rounds(BASELINE_ROUNDS),
        ]
    }

    fn labels(&self, moves: Moves) -> Vec<Entrant<'_>> {
        let label = move || {
            self.map.grid().with_moves(moves).unwrap().components(&Budget::new().threads(2)).unwrap().into_labels()
        };
        let moves = moves.to_string();
        let peer =
            |name, function, last| self.peers.entrant(name, &[function, &moves, last]).max_rounds(BASELINE_ROUNDS);
        vec![
            self.python.entrant("Python", &["labels", &moves]),
            Entrant::new("Rust", label, of_distances),
            peer("OpenCV", "opencv_labels", "1"),
            peer("OpenCV", "opencv_labels", "2"),
            peer("cc3d", "cc3d_labels", "binary"),
            peer("cc3d", "cc3d_labels", "multilabel"),
        ]
    }

    fn melting(&self) -> Vec<Entrant<'_>> {
        let melt = || self.map.grid().melt(1, &Budget::new().threads(2)).unwrap().layers().to_vec();
        vec![
            self.python.entrant("Python", &["melt"]),
            Entrant::new("Rust", melt, digest),
            Entrant::new("flat queue", || flat::melt::<true>(&self.map), digest).max_rounds(BASELINE_ROUNDS),
            Entrant::new("flat queue", || flat::melt::<false>(&self.map), digest).max_rounds(BASELINE_ROUNDS),
        ]
    }
}

//! scipy, in a process of its own.

use std::cell::RefCell;
use std::fs;

use bench_harness::{Entrant, Peer, data_folder};

use crate::plain::Rows;

pub struct Scipy(RefCell<Peer>);

impl Scipy {
    /// `rows` must be simplified.
    pub fn new(rows: &Rows) -> Self {
        let folder = data_folder().join(format!("rows-{}", std::process::id()));
        fs::create_dir_all(&folder).expect("the data folder can be written");
        for (name, values) in [("offsets", &rows.offsets), ("targets", &rows.targets), ("weights", &rows.weights)] {
            let bytes: Vec<_> = values.iter().map(|value| value.to_ne_bytes()).collect();
            fs::write(folder.join(name), bytes.as_flattened()).expect("the data folder can be written");
        }
        let mut peer = Peer::start(concat!(env!("CARGO_MANIFEST_DIR"), "/../graphs/scipy_peer.py"));
        peer.ask(&["load", &folder.to_string_lossy()]);
        fs::remove_dir_all(folder).expect("it was just made");
        Self(RefCell::new(peer))
    }

    /// Calls a function of the script, with a source if it takes one.
    pub fn entrant(&self, name: &str, function: &'static str, source: Option<u32>) -> Entrant<'_> {
        let source = source.map(|source| source.to_string());
        Entrant::self_timed(name, move || {
            let request: Vec<&str> = [function].into_iter().chain(source.as_deref()).collect();
            self.0.borrow_mut().ask(&request)
        })
    }
}

/// The same graph with sorted rows and only the lightest of parallel edges, as some peers require.
pub fn simplified(rows: &Rows) -> Rows {
    let mut simple = Rows { offsets: vec![0], targets: Vec::new(), weights: Vec::new() };
    let mut row = Vec::new();
    for vertex in rows.vertices() {
        row.clear();
        row.extend(rows.arcs(vertex).map(|(target, weight)| u64::from(target) << 32 | u64::from(weight)));
        row.sort_unstable();
        row.dedup_by_key(|arc| *arc >> 32);
        simple.targets.extend(row.iter().map(|arc| (arc >> 32) as u32));
        simple.weights.extend(row.iter().map(|&arc| arc as u32));
        simple.offsets.push(simple.targets.len() as u32);
    }
    simple
}

//! A Python script that several entrants share.

use std::cell::{OnceCell, RefCell};
use std::fs;
use std::path::Path;

use bench_harness::{Entrant, Peer, data_folder};

/// It starts at the first request.
pub struct Script {
    path: String,
    peer: OnceCell<RefCell<Peer>>,
}

impl Script {
    /// `path` is from `bench/`.
    pub fn new(path: &str) -> Self {
        Self { path: format!("{}/../{path}", env!("CARGO_MANIFEST_DIR")), peer: OnceCell::new() }
    }

    pub fn ask(&self, request: &[&str]) -> (std::time::Duration, u64) {
        self.peer.get_or_init(|| RefCell::new(Peer::start(&self.path))).borrow_mut().ask(request)
    }

    pub fn entrant(&self, name: &str, request: &[&str]) -> Entrant<'_> {
        let words: Vec<String> = request.iter().map(|&word| word.into()).collect();
        Entrant::self_timed(name, move || self.ask(&words.iter().map(String::as_str).collect::<Vec<_>>()))
    }
}

/// Calls `load` with a folder that holds these files.
pub fn hand_over(files: &[(&str, Vec<u8>)], load: impl FnOnce(&Path)) {
    let folder = data_folder().join(format!("python-{}", std::process::id()));
    fs::create_dir_all(&folder).expect("the data folder can be written");
    for (name, bytes) in files {
        fs::write(folder.join(name), bytes).expect("the data folder can be written");
    }
    load(&folder);
    fs::remove_dir_all(folder).expect("it was just made");
}

pub fn bytes(values: impl IntoIterator<Item = u32>) -> Vec<u8> {
    values.into_iter().flat_map(u32::to_ne_bytes).collect()
}

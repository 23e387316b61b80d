//! What the benchmarks share: timing turn about, checking answers, Python peers and tables.

mod peer;
mod process;
mod race;
mod table;

use std::path::PathBuf;

pub use peer::{Peer, python};
pub use process::{Finished, neobi, run_measured};
pub use race::{Entrant, Timing, digest, race};
pub use table::Table;

/// Whether a row's name holds every word of the command line. Flags and paths are not words.
pub fn wanted(row: &str) -> bool {
    std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-') && !word.contains('/'))
        .all(|word| row.contains(&word))
}

/// Where generated inputs are kept between runs: `NEOBI_BENCH_DATA`, or `bench/target/data`.
pub fn data_folder() -> PathBuf {
    let folder = setting("NEOBI_BENCH_DATA", "../target/data");
    std::fs::create_dir_all(&folder).expect("the data folder can be made");
    folder
}

fn setting(variable: &str, default_from_here: &str) -> PathBuf {
    std::env::var_os(variable)
        .map_or_else(|| [env!("CARGO_MANIFEST_DIR"), default_from_here].iter().collect(), PathBuf::from)
}

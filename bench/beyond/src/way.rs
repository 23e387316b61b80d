//! One way of running a search, and what it cost.

use std::cell::Cell;
use std::fs;
use std::time::Duration;

use bench_harness::{Entrant, Timing, data_folder, digest, neobi, race, run_measured};

#[derive(Default)]
pub struct Way {
    /// `DIR` stands for a fresh folder.
    arguments: String,
    /// Of the largest process, since the system counts the children that a command has waited for.
    pub peak: Cell<u64>,
    pub bytes_a_state: Cell<String>,
    /// In the folder.
    pub bytes_left: Cell<u64>,
}

impl Way {
    pub fn new(arguments: String) -> Self {
        Self { arguments, ..Self::default() }
    }

    /// The time, and a digest of the layers.
    pub fn run(&self) -> (Duration, u64) {
        let folder = tempfile::tempdir_in(data_folder()).expect("a folder can be made");
        let notes = tempfile::NamedTempFile::new().expect("a file can be made");
        let mut command = neobi();
        for word in self.arguments.split_whitespace().chain(["--json", "--verbose"]) {
            command.arg(if word == "DIR" { folder.path().as_os_str() } else { word.as_ref() });
        }
        let finished = run_measured(command.current_dir(data_folder()).stderr(notes.reopen().expect("it exists")));
        let notes = fs::read_to_string(notes.path()).expect("the notes are text");
        assert_eq!(finished.status, 0, "{command:?} failed: {notes}");

        self.peak.set(self.peak.get().max(finished.peak_bytes));
        let sent = notes.lines().find_map(|line| line.strip_suffix(" a state")?.rsplit(' ').next());
        self.bytes_a_state.set(sent.unwrap_or_default().to_owned());
        let files = fs::read_dir(folder.path()).expect("the folder exists").flatten();
        self.bytes_left.set(files.flat_map(|file| file.metadata()).map(|file| file.len()).sum());
        let answer: serde_json::Value = serde_json::from_str(&finished.stdout).expect("the output is JSON");
        (
            finished.time,
            digest(answer["layers"].as_array().expect("it has layers").iter().flat_map(|size| size.as_u64())),
        )
    }
}

pub fn compare(row: &str, rounds: usize, ways: &[Way]) -> Vec<Timing> {
    race(row, rounds, ways.iter().map(|way| Entrant::self_timed(&way.arguments, || way.run())).collect())
}

pub fn megabytes(bytes: u64) -> String {
    format!("{} MiB", bytes.div_ceil(1 << 20))
}

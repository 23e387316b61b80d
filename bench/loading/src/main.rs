//! From a text file to an answer: the whole command against polars and scipy, and loading against the `graph` crate.

mod files;
#[cfg(feature = "peers")]
mod graph_crate;

use std::cell::Cell;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use bench_harness::{Entrant, Table, digest, neobi, python, race, run_measured, wanted};

const ROUNDS: usize = 3;

fn main() {
    if let [_, flag, name] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == "--write"
    {
        return files::write(name).expect("the file can be written");
    }
    whole_process();
    forms();
    // Last, since it makes this process large.
    #[cfg(feature = "peers")]
    graph_crate::compare();
}

fn whole_process() {
    let columns = ["Graph", "neobi", "polars, then scipy", "neobi's peak, bytes an edge", "theirs"];
    let mut table = Table::new("Text file to answer, whole process", &columns);
    for name in files::GRAPHS.into_iter().filter(|name| wanted(&format!("answer {name}"))) {
        let path = files::path(&format!("{name}.txt"));
        let (edges, source) = edges_and_source(&path);
        let (mut ours, mut theirs) = (neobi(), python());
        ours.args(["graph", "farthest", "--json", "--threads", "2", "--from", &source]).arg(&path);
        theirs.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/polars_scipy.py")).arg(&path).arg(&source);
        theirs.env("POLARS_MAX_THREADS", "2");
        let (keys, peaks) = (["distance", "count", "reached"], [Cell::new(0), Cell::new(0)]);
        let entrants = vec![process("neobi", ours, &keys, &peaks[0]), process("scipy", theirs, &keys, &peaks[1])];
        let times = race(name, ROUNDS, entrants);
        let [our_peak, their_peak] = peaks.map(|peak| format!("{:.1}", peak.get() as f64 / edges as f64));
        table.row(name, [times[0].time(), times[1].against(&times[0]), our_peak, their_peak]);
    }
}

fn forms() {
    let mut table = Table::new("One graph in several forms, whole process", &["Form", "File", "Time", "Peak"]);
    let forms: Vec<_> = files::FORMS.into_iter().filter(|(name, ..)| wanted(&format!("spelling {name}"))).collect();
    let peaks = vec![Cell::new(0); forms.len()];
    let entrants = forms.iter().zip(&peaks).map(|(&(name, file, flags), peak)| {
        let mut command = neobi();
        command.args(["graph", "info", "--json", "--threads", "2"]).args(flags).arg(files::path(file));
        command.stderr(Stdio::null());
        process(name, command, &["vertices", "edges"], peak)
    });
    let times = race("forms", ROUNDS, entrants.collect());
    for ((time, (name, file, _)), peak) in times.iter().zip(forms).zip(&peaks) {
        let size = files::path(file).metadata().expect("it was read").len();
        table.row(name, [format!("{} MB", size / 1_000_000), time.time(), format!("{} MB", peak.get() / 1_000_000)]);
    }
}

/// A process whose answer is the numbers under `keys` in its JSON.
fn process<'a>(name: &str, mut command: Command, keys: &'a [&str], peak: &'a Cell<u64>) -> Entrant<'a> {
    Entrant::self_timed(name, move || {
        let finished = run_measured(&mut command);
        assert_eq!(finished.status, 0, "{command:?} failed");
        peak.set(peak.get().max(finished.peak_bytes));
        let answer: serde_json::Value = serde_json::from_str(&finished.stdout).expect("the answer is JSON");
        (finished.time, digest(keys.iter().map(|&key| answer[key].as_u64().expect("the key has a number"))))
    })
}

/// The number of lines, and the first vertex of the one in the middle. Reading them also warms the page cache.
fn edges_and_source(path: &Path) -> (usize, String) {
    let lines = || BufReader::new(File::open(path).expect("it was written")).split(b'\n').map_while(Result::ok);
    let edges = lines().count();
    let middle = String::from_utf8(lines().nth(edges / 2).expect("it has lines")).expect("it is text");
    (edges, middle.split(' ').next().unwrap_or_default().to_owned())
}

//! The Python package beside the library on the same work. `docs/benchmarks/python.md` gives the method.

mod graphs;
mod grids;
mod script;

// The other benchmarks' baselines and inputs, of which only some are needed here.
#[path = "../../graphs/src/answers.rs"]
mod answers;
#[allow(dead_code)]
#[path = "../../loading/src/files.rs"]
mod files;
#[allow(dead_code)]
#[path = "../../grids/src/flat.rs"]
mod flat;
#[allow(dead_code)]
#[path = "../../graphs/src/plain.rs"]
mod plain;
#[path = "../../graphs/src/peers/scipy.rs"]
mod scipy;

use bench_harness::{Entrant, Table, Timing, race, wanted};
use script::Script;

/// Rows that give our time from Python, our time from Rust, and the fastest baseline's.
struct Results(Table);

impl Results {
    fn new(title: &str) -> Self {
        Self(Table::new(title, &["Work", "Python", "Rust", "Python / Rust", "Baseline", "Its time"]))
    }

    /// The entrants are Python, Rust, and then the baselines.
    fn race(&mut self, row: &str, rounds: usize, entrants: Vec<Entrant<'_>>) {
        let timings = race(row, rounds, entrants);
        let [python, rust, baselines @ ..] = &timings[..] else { panic!("{row} lacks an entrant") };
        let best: Option<&Timing> = baselines.iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let (name, time) = best.map(|best| (best.name.clone(), best.against(python))).unwrap_or_default();
        self.0.row(row, [python.time(), rust.time(), format!("{:.2}", python.seconds / rust.seconds), name, time]);
    }
}

/// Races each of `cases` against a baseline that is written in Python too.
fn calls(title: &str, baseline: &str, cases: &[&str], requests: impl Fn(&str) -> [Vec<&str>; 2]) {
    const ROUNDS: usize = 9;
    let (mut table, script) = (Table::new(title, &["Work", "neobi", baseline]), Script::new("python/calls.py"));
    for case in cases {
        let [ours, theirs] = requests(case);
        let row = format!("{}, {case}", ours[0]);
        if wanted(&row) {
            let timings = race(&row, ROUNDS, vec![script.entrant("neobi", &ours), script.entrant(baseline, &theirs)]);
            table.row(&row, [timings[0].time(), timings[1].against(&timings[0])]);
        }
    }
}

fn main() {
    if let [_, flag, name] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == "--write"
    {
        return files::write(name).expect("the file can be written");
    }
    let questions = ["components", "distances", "path", "melt"];
    calls("A tiny grid", "ndimage.label", &questions, |case| [vec!["tiny", case], vec!["tiny", "scipy"]]);
    let spaces = ["integers", "tuples", "strings", "lists that are ready", "a line", "5 to 17"];
    calls("A callback", "deque loop", &spaces, |case| [vec!["search", case, "neobi"], vec!["search", case, "deque"]]);
    graphs::compare();
    grids::compare();
}

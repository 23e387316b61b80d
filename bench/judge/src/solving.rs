//! The whole `judge solve` process on each kind of largest input.

use std::fs::File;

use bench_harness::{Table, data_folder, neobi, run_measured};

use crate::problems;

const RUNS: usize = 3;

pub fn run() {
    let mut table =
        Table::new("solve, on the slowest input", &["Problem", "Time", "Of the limit", "Peak memory", "Limit"]);
    for entry in problems("solve") {
        let (id, limits) = (entry.info.id, entry.info.limits);
        let file = data_folder().join("judge-input.txt");
        let (mut slowest, mut peak) = (0.0_f64, 0);
        for kind in 0..entry.largest_count {
            let mut generate = neobi();
            generate.args(["judge", "gen", id, "--size", "max", "--seed", &kind.to_string()]);
            assert!(generate.stdout(File::create(&file).unwrap()).status().unwrap().success());
            let mut times = [(); RUNS].map(|()| {
                let finished = run_measured(neobi().args(["judge", "solve", id]).arg(&file));
                assert_eq!(finished.status, 0);
                peak = finished.peak_bytes.max(peak);
                finished.time
            });
            times.sort_unstable();
            slowest = slowest.max(times[RUNS / 2].as_secs_f64());
        }
        let share = 100.0 * slowest / limits.time.as_secs_f64();
        let megabytes = |bytes: u64| format!("{} MB", bytes.div_ceil(1 << 20));
        table.row(
            id,
            [format!("{:.0} ms", slowest * 1e3), format!("{share:.1}%"), megabytes(peak), megabytes(limits.memory)],
        );
    }
}

//! Time and memory of each reader and command, at a usual size and at ten times that.

mod commands;
mod inputs;
mod readers;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::process::Command;

use bench_harness::{Table, data_folder, neobi, python, run_measured, wanted};
use commands::COMMANDS;
use inputs::Writer;
use readers::{GRAPH_FILES, GRID_FILES, OTHER_FILES};

/// Edges, cells or items.
const USUAL: usize = 1_000_000;
const ROUNDS: usize = 3;
/// Filters that the shell lacks. `$0` is neobi, `$1` Python and `$2` the converter.
const FILTERS: &str = r#"neobi=$0 python=$1 converter=$2
    convert() { "$python" "$converter" "$1"; }
    index() { "$neobi" graph index - --weighted -o x.neobi > /dev/null 2>&1 && cat x.neobi; }"#;

/// The least time in seconds and the least peak in bytes, on an input that has been through the shell's `filter`.
fn measure(write: Writer, filter: &str, script: &str, size: usize) -> [f64; 2] {
    let folder = data_folder().join("growth");
    fs::create_dir_all(&folder).expect("the folder can be made");
    let mut file = BufWriter::new(File::create(folder.join("plain")).expect("the input can be made"));
    write(&mut file, size).and_then(|()| file.flush()).expect("the input can be written");
    let run = |script: String| {
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(format!("in=input n={size}; {script}")).current_dir(&folder);
        shell
            .args([neobi().get_program(), python().get_program()])
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/convert.py"));
        let finished = run_measured(&mut shell);
        assert_eq!(finished.status, 0, "{script}: {}", finished.stdout);
        [finished.time.as_secs_f64(), finished.peak_bytes as f64]
    };
    run(format!("{FILTERS}; {filter} < plain > $in"));
    let rounds = (0..ROUNDS).map(|_| run(format!("exec \"$0\" {script} 2>&1 > /dev/null")));
    let least = rounds.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1])]).expect("there are rounds");
    fs::remove_dir_all(&folder).expect("the folder can be removed");
    least
}

fn row(table: &mut Table, name: &str, write: Writer, filter: &str, script: &str) {
    if !wanted(name) {
        return;
    }
    let [[time, peak], [large_time, large_peak]] = [USUAL, 10 * USUAL].map(|size| measure(write, filter, script, size));
    table.row(
        name,
        [
            format!("{:.0} ms", time * 1e3),
            format!("{:.0} ms ({:.1}x)", large_time * 1e3, large_time / time),
            format!("{:.0} MB", peak / 1e6),
            format!("{:.0} MB ({:.1}x)", large_peak / 1e6, large_peak / peak),
        ],
    );
}

fn main() {
    let columns = ["Work", "Time", "At ten times the size", "Peak", "At ten times the size"];
    let mut table = Table::new("Readers", &columns);
    for (kind, files) in [("graph", GRAPH_FILES), ("grid", GRID_FILES)] {
        for &(name, write) in files {
            row(&mut table, &format!("read {kind}, {name}"), write, "cat", &format!("{kind} info $in"));
        }
    }
    for &(name, write, filter, script) in OTHER_FILES {
        row(&mut table, &format!("read {name}"), write, filter, script);
    }

    let mut table = Table::new("Commands", &columns);
    for &(name, write, script) in COMMANDS {
        row(&mut table, name, write, "cat", script);
    }
}

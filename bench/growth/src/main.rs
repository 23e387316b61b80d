//! Time and memory of each reader and command, at a usual size and at ten times that.

mod inputs;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::process::Command;

use bench_harness::{Table, data_folder, neobi, run_measured, wanted};
use inputs::*;

/// Edges, cells or items.
const USUAL: usize = 1_000_000;
const ROUNDS: usize = 3;

const GRAPH_FILES: &[(&str, Writer)] = &[
    ("edges", plain_edges),
    ("64-bit ids", |out, n| edges(out, n, |out, a, b, _| writeln!(out, "{a}000000007 {b}000000007"))),
    ("networkx", |out, n| edges(out, n, |out, a, b, w| writeln!(out, "v{a} v{b} {{'weight': {w}}}"))),
    ("CSV with text names", korean_table),
    ("adjacency", |out, n| lists(out, n, |vertex| format!("{vertex}: "))),
    ("one long adjacency line", |out, n| {
        write!(out, "0:").and_then(|()| (1..n / 5).try_for_each(|vertex| write!(out, " {vertex}")))
    }),
    ("JSON pairs on one line", |out, n| {
        write!(out, "[")?;
        edges(out, n, |out, a, b, _| write!(out, "[{a},{b}],")).and_then(|()| write!(out, "[1,2]]"))
    }),
    ("JSON objects", |out, n| edges(out, n, |out, a, b, _| writeln!(out, r#"{{"source":"v{a}","target":"v{b}"}}"#))),
    ("Matrix Market", |out, n| {
        writeln!(out, "%%MatrixMarket matrix coordinate integer general\n{0} {0} {n}", vertices(n))?;
        plain_edges(out, n)
    }),
    ("DIMACS", |out, n| {
        writeln!(out, "p sp {} {n}", vertices(n))?;
        edges(out, n, |out, a, b, weight| writeln!(out, "a {a} {b} {weight}"))
    }),
];

const GRID_FILES: &[(&str, Writer)] = &[
    ("digits", digits),
    ("characters", |out, n| cells(out, n, ["#", ".", "", "", "\r\n"])),
    ("spaced", |out, n| cells(out, n, ["0.0e+00", "1.0e+00", "", " ", "\n"])),
    ("CSV", |out, n| cells(out, n, ["0", "1", "", ",", "\n"])),
    ("CSV of real numbers", costs),
    ("one column", |out, n| cells(out, n, ["#", ".", "", "\n", "\n"])),
    ("array on one line", |out, n| {
        write!(out, "int[][] maze = {{")?;
        cells(out, n, ["0", "1", "{", ", ", "}, "]).and_then(|()| write!(out, "}};"))
    }),
    ("Moving AI", |out, n| {
        writeln!(out, "type octile\nheight {0}\nwidth {0}\nmap", n.isqrt())?;
        cells(out, n, ["@", ".", "", "", "\n"])
    }),
    ("PGM", |out, n| writeln!(out, "P2 {0} {0} 9", n.isqrt()).and_then(|()| cells(out, n, ["0", "9", "", " ", "\n"]))),
    ("PNG", png),
    ("NumPy", npy),
];

/// Scripts for the shell, which has the input in `$in` and its size in `$n`.
const COMMANDS: &[(&str, Writer, &str)] = &[
    ("graph order", plain_edges, "graph order $in --from 1 --sorted"),
    ("graph distances", plain_edges, "graph distances $in --from 1 --json"),
    ("graph distances, weighted tree", plain_edges, "graph distances $in --from 1 --weighted --tree -o $in.csv"),
    ("graph path, counted", plain_edges, "graph path $in --from 1 --to 99999 --count"),
    ("graph path along a chain", chain, "graph path $in --from 1 --to $n"),
    ("graph farthest", plain_edges, "graph farthest $in --from 1"),
    ("graph spread along a chain", chain, "graph spread $in --from 1"),
    ("graph components", plain_edges, "graph components $in -o $in.npy"),
    ("graph diameter of a chain", chain, "graph diameter $in"),
    ("graph path, drawn", plain_edges, "graph path $in --from 1 --to 99999 --draw $in.svg"),
    ("grid path", digits, "grid path $in"),
    ("grid path, weighted", costs, "grid path $in --weighted --moves octile"),
    ("grid path, drawn", digits, "grid path $in --draw $in.png"),
    ("grid order", digits, "grid order $in --from 0,0"),
    ("grid distances", digits, "grid distances $in --from 0,0 --json"),
    ("grid distances, nearest", digits, "grid distances $in --from 0,0 --from 0,900 --nearest -o $in.csv"),
    ("grid farthest, knights", digits, "grid farthest $in --from 0,0 --moves knight --wrap"),
    ("grid spread from every wall", digits, "grid spread $in --from-mark 0"),
    ("grid islands", digits, "grid islands $in --invert --json"),
    ("grid melt", digits, "grid melt $in -o $in.npy"),
    ("puzzle numbers", |_, _| Ok(()), "puzzle numbers --from 0 --to $n --moves=+1,-1 --range 0..$n"),
    (
        "judge solve 2178",
        |out, n| writeln!(out, "{0} {0}", n.isqrt()).and_then(|()| digits(out, n)),
        "judge solve 2178 $in",
    ),
    (
        "judge solve 6118",
        |out, n| writeln!(out, "{n} {}", n - 1).and_then(|()| chain(out, n - 1)),
        "judge solve 6118 $in",
    ),
];

/// The least time in seconds and the least peak in bytes, on an input that has been through the shell's `filter`.
fn measure(write: Writer, filter: &str, script: &str, size: usize) -> [f64; 2] {
    let folder = data_folder().join("growth");
    fs::create_dir_all(&folder).expect("the folder can be made");
    let mut file = BufWriter::new(File::create(folder.join("plain")).expect("the input can be made"));
    write(&mut file, size).and_then(|()| file.flush()).expect("the input can be written");
    let run = |script: String| {
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(format!("in=input n={size}; {script}")).arg(neobi().get_program()).current_dir(&folder);
        let finished = run_measured(&mut shell);
        assert_eq!(finished.status, 0, "{script}: {}", finished.stdout);
        [finished.time.as_secs_f64(), finished.peak_bytes as f64]
    };
    run(format!("{filter} < plain > $in"));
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
    let (mut table, graph_info) = (Table::new("Readers", &columns), "graph info $in");
    for (kind, files) in [("graph", GRAPH_FILES), ("grid", GRID_FILES)] {
        for &(name, write) in files {
            row(&mut table, &format!("read {kind}, {name}"), write, "cat", &format!("{kind} info $in"));
        }
    }
    let metis: Writer = |out, n| writeln!(out, "{} {n}", vertices(n)).and_then(|()| lists(out, n, |_| String::new()));
    row(&mut table, "read graph, METIS", metis, "cat", "graph info $in --format metis");
    row(&mut table, "read graph, gzip", plain_edges, "gzip -1", graph_info);
    row(&mut table, "read graph, CP949", korean_table, "iconv -f UTF-8 -t CP949", graph_info);
    row(&mut table, "read graph, UTF-16", korean_table, "iconv -f UTF-8 -t UTF-16", graph_info);

    let mut table = Table::new("Commands", &columns);
    for &(name, write, script) in COMMANDS {
        row(&mut table, name, write, "cat", script);
    }
}

//! The files that are read. They are written once, and kept.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::Command;

use bench_graphs::Edges;
use bench_harness::data_folder;

pub const GRAPHS: [&str; 3] = ["kronecker", "uniform", "lattice"];

/// One graph in several forms: the row's name, the file's, and the flags to read it with.
pub const FORMS: [(&str, &str, &[&str]); 7] = [
    ("dense ids", "dense.txt", &[]),
    ("integer weights", "weights.txt", &["--weighted"]),
    ("real weights", "reals.txt", &["--weighted"]),
    ("CSV with CRLF", "crlf.csv", &[]),
    ("64-bit ids", "sparse.txt", &[]),
    ("text names", "names.csv", &[]),
    ("JSON pairs", "pairs.json", &[]),
];

/// The path of a file. A child writes it if it is missing, so that this process stays small: the peak memory of a
/// measured child starts from its parent's.
pub fn path(name: &str) -> PathBuf {
    let path = data_folder().join(format!("loading-{name}"));
    if !path.exists() {
        let program = std::env::current_exe().expect("this program has a path");
        assert!(Command::new(program).args(["--write", name]).status().expect("it starts").success());
    }
    path
}

pub fn write(name: &str) -> io::Result<()> {
    let graph = match name {
        "kronecker.txt" => bench_graphs::kronecker(21, 16),
        "uniform.txt" => bench_graphs::uniform(21, 16),
        "lattice.txt" => bench_graphs::lattice(2000),
        _ => bench_graphs::uniform(20, 8),
    };
    let draft = data_folder().join(format!("loading-{name}.part"));
    let mut out = BufWriter::new(File::create(&draft)?);
    write_form(&mut out, name, &graph)?;
    out.flush()?;
    std::fs::rename(&draft, draft.with_extension(""))
}

fn write_form(out: &mut impl Write, name: &str, graph: &Edges) -> io::Result<()> {
    let scatter = |id: u32| (u64::from(id) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    if name.ends_with(".csv") {
        writeln!(out, "source,target")?;
    }
    for (edge, (&(u, v), weight)) in graph.ends.iter().zip(graph.weights()).enumerate() {
        match name {
            "weights.txt" => writeln!(out, "{u} {v} {weight}"),
            "reals.txt" => writeln!(out, "{u} {v} {:.4}", f64::from(weight) / 7.0),
            "crlf.csv" => writeln!(out, "{u},{v}\r"),
            "sparse.txt" => writeln!(out, "{} {}", scatter(u), scatter(v)),
            "names.csv" => writeln!(out, "user_{u},user_{v}"),
            "pairs.json" => write!(out, "{}[{u},{v}]", if edge == 0 { '[' } else { ',' }),
            _ => writeln!(out, "{u} {v}"),
        }?;
    }
    if name.ends_with(".json") { writeln!(out, "]") } else { Ok(()) }
}

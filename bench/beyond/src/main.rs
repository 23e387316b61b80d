//! Checkpoints, spilling and clusters against the same search in one process's memory. Whole commands are timed.

mod graph;
mod way;

use bench_harness::{Table, data_folder, wanted};

use way::{Way, compare, megabytes};

/// Moves that go one way, so that every earlier layer is needed.
const ONE_WAY: &str = "goal = \"a b c d e f g h i j k l m n o p\"\n[moves]\n\
                       turn = \"(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)\"\nthree = \"(1 2 4)\"\nfive = \"(3 9 6 12 15)\"\n";

const ON_DISK: [&str; 2] = ["--spill DIR --memory-limit 100M", "--checkpoint DIR --spill DIR --memory-limit 100M"];
const CLUSTERS: [&str; 4] = ["--processes 1 --threads 1", "--processes 1", "--processes 2", "--processes 4"];

fn main() {
    std::fs::write(data_folder().join("one-way.toml"), ONE_WAY).expect("the puzzle can be written");
    against_hashing("15-puzzle to depth 25", "slide:4x4 --max-depth 25", &[&ON_DISK[..], &CLUSTERS].concat());
    against_hashing("one-way puzzle to depth 18", "one-way.toml --max-depth 18", &ON_DISK);
    bit_arrays();
    graph::compare_members();
}

fn against_hashing(name: &str, search: &str, flags: &[&str]) {
    if !wanted(name) {
        return;
    }
    let columns = ["Flags", "Time", "Of the first row", "Peak", "Of the first row", "Bytes sent a state", "Checkpoint"];
    let mut table = Table::new(&format!("The {name}"), &columns);
    let flags = [&[""], flags].concat();
    let ways: Vec<_> = flags.iter().map(|flags| Way::new(format!("puzzle census {search} {flags}"))).collect();
    let times = compare(name, 3, &ways);
    for ((flags, way), time) in flags.iter().zip(&ways).zip(&times) {
        let slowness = format!("{:.2}x", time.seconds / times[0].seconds);
        let share = format!("{:.0}%", 100.0 * way.peak.get() as f64 / ways[0].peak.get() as f64);
        let saved = Some(way.bytes_left.get()).filter(|&bytes| bytes > 0).map(megabytes).unwrap_or_default();
        table.row(
            &code(flags),
            [time.time(), slowness, megabytes(way.peak.get()), share, way.bytes_a_state.take(), saved],
        );
    }
}

fn bit_arrays() {
    let columns = ["Puzzle", "Bit array", "Peak", "Two processes", "Peak of each"];
    let mut table = Table::new("Complete tables that fit a bit array", &columns);
    for puzzle in ["slide:3x4", "pancake:11"].into_iter().filter(|puzzle| wanted(&format!("bits {puzzle}"))) {
        let ways = ["", "--processes 2"].map(|flags| Way::new(format!("puzzle census {puzzle} {flags}")));
        let (times, [array, member]) =
            (compare(puzzle, 1, &ways), ways.each_ref().map(|way| megabytes(way.peak.get())));
        table.row(&code(puzzle), [times[0].time(), array, times[1].against(&times[0]), member]);
    }
}

fn code(flags: &str) -> String {
    if flags.is_empty() { "None".to_owned() } else { format!("`{flags}`") }
}

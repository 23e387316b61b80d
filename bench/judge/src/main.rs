//! How fast `judge solve` is, what `judge stress` adds to a case, and what it catches.

mod catching;
mod overhead;
mod solving;

use bench_harness::wanted;
use neobi_judge::Entry;
use neobi_judge::catalog::all;

fn main() {
    // A child's peak memory starts at ours, so this comes while we are still small.
    solving::run();
    overhead::run();
    catching::wrong_variants();
    catching::right_programs();
}

/// The problems that the command line asks for in the table called `table`.
fn problems(table: &str) -> impl Iterator<Item = &'static Entry> {
    all().iter().filter(move |entry| wanted(&format!("{table} {}", entry.info.id)))
}

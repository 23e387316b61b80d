//! Checkpoints, spilling and clusters, in real processes on loopback.

mod clusters;
mod disks;
mod failures;
mod graphs;
mod running;
#[path = "../support/mod.rs"]
mod support;

/// A ring with a move that only another move's powers undo.
const ONE_WAY: &str = "goal = \"a b c d e f g g\"\n[moves]\nturn = \"(1 2 3 4 5 6 7 8)\"\nthree = \"(1 2 4)\"\n";

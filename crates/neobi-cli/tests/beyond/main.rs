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

/// How many boards of the 15 puzzle lie at each distance from the solved one.
const FIFTEEN: [u64; 19] =
    [1, 2, 4, 10, 24, 54, 107, 212, 446, 946, 1948, 3938, 7808, 15_544, 30_821, 60_842, 119_000, 231_844, 447_342];

//! Searches that need more than memory: the flags that choose a disk or a cluster, and running them there.

mod census;
mod cluster;

pub use census::Beyond;
pub use cluster::{ClusterFlags, MEMBER_COMMAND};

use neobi_ask::Distance;

/// `--max-depth` as a count of moves.
fn in_moves(max_depth: Option<Distance>) -> u32 {
    max_depth.and_then(|depth| depth.whole().try_into().ok()).unwrap_or(u32::MAX)
}

const HEADING: &str = "help-heading-beyond-memory";

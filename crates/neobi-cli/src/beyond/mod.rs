//! Searches that outgrow memory: the flags that choose a disk or a cluster, and the handing over to them.

mod census;
mod cluster;

pub use census::Beyond;
pub use cluster::{ClusterFlags, MEMBER_COMMAND};

use crate::args::Depth;

/// `--max-depth` as a count of moves.
fn in_moves(max_depth: Option<Depth>) -> u32 {
    max_depth.and_then(|depth| depth.whole.try_into().ok()).unwrap_or(u32::MAX)
}

const HEADING: &str = "Beyond memory";

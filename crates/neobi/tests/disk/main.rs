//! Searches on disk, against the plain queue.

mod checkpoints;
#[path = "../plain/mod.rs"]
mod plain;
mod spaces;
mod spilling;

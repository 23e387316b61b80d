//! Searches on disk, against the plain queue.

mod checkpoints;
mod spaces;
mod spilling;

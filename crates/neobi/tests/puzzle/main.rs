//! Every puzzle kernel, against the plain queue.

mod coins;
#[cfg(feature = "read")]
mod files;
mod numbers;
mod permutation;
#[path = "../plain/mod.rs"]
mod plain;
mod slide;
mod tables;

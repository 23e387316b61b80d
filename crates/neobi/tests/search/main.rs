//! The general kernels, held against the plain search and against brute force.

mod all_paths;
mod batches;
mod budgets;
mod closures;
mod costs;
mod heuristics;
mod layers;
mod paths;
#[path = "../plain/mod.rs"]
mod plain;
mod promises;
mod spaces;
mod steps;

//! Programs written against what release 0.2 added. They must compile and pass unchanged in every later one.

#[cfg(feature = "read")]
mod files;
mod graphs;
mod grids;
mod states;

type Outcome = Result<(), Box<dyn std::error::Error>>;

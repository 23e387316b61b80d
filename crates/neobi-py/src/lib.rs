//! `neobi._native`, the half of the Python package that calls `neobi-ask`. Only `networkx` has searches of its own.
//!
//! This crate is internal. The package in `python/neobi` is the interface: it checks arguments and turns vertices and
//! cells into *positions*, their places in a result array, which are all that this module sees of them.

#![cfg(feature = "extension")]

mod all_pairs;
mod arrays;
mod budget;
mod callback;
mod command;
mod components;
mod errors;
mod graph;
mod grid;
mod memory;
mod networkx;
mod pack;
mod picture;
mod puzzle;
mod query;
mod read;
mod remedy;
mod rules;
mod states;
mod sys;
mod units;
mod write;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        all_pairs::AllPairs,
        callback::{explore, search, verify},
        command::run_command,
        components::Components,
        graph::Graph,
        grid::Grid,
        networkx::{Walker, WholeGraph},
        picture::Scene,
        puzzle::{Puzzle, Solution, coins, numbers},
        query::{Paths, Query},
        read::{GraphFile, GridFile, read_text},
        states::{cells, vertices},
        units::{cell_at, open_grid, set_units, set_values, smooth, units, xy},
        write::write_file,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

//! The `neobi` command, run inside the interpreter.

use std::ffi::OsString;
use std::io::Write;

use pyo3::prelude::*;

/// Runs the command and gives its exit status. `python` with `restart` as its arguments starts it again.
#[pyfunction]
pub fn run_command(py: Python<'_>, arguments: Vec<OsString>, python: OsString, restart: Vec<OsString>) -> u8 {
    neobi_cli::restart_with(python, restart);
    py.detach(|| {
        let status = neobi_cli::run(arguments);
        // No Rust `main` is there to do this. A failure was the command's to report.
        let _ = std::io::stdout().flush();
        status
    })
}

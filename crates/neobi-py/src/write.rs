//! Writing files, in the same way as the command.

use std::io::Write;
use std::path::PathBuf;

use neobi::Draft;
use pyo3::prelude::*;

use crate::errors::os_error;

/// Writes the whole file, or leaves what was there.
#[pyfunction]
pub fn write_file(py: Python<'_>, path: PathBuf, data: &[u8]) -> PyResult<()> {
    let written = py.detach(|| {
        let mut draft = Draft::replacing(&path)?;
        draft.write_all(data)?;
        draft.keep()
    });
    written.map_err(|error| os_error(py, &error, &path))
}

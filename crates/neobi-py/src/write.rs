//! Writing files, in the same way as the command.

use std::io::{self, Write};
use std::path::PathBuf;

use neobi::Draft;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

/// Writes the whole file, or leaves what was there.
#[pyfunction]
pub fn write_file(py: Python<'_>, path: PathBuf, data: &[u8]) -> PyResult<()> {
    let written = py.detach(|| {
        let mut draft = Draft::replacing(&path)?;
        draft.write_all(data)?;
        draft.keep()
    });
    let Err(error) = written else { return Ok(()) };
    // `OSError` picks its subclass by `errno`, which a code of Windows is not.
    Err(match error.raw_os_error().filter(|_| cfg!(unix)) {
        Some(code) => {
            let words = py.import("os")?.call_method1("strerror", (code,))?.unbind();
            PyOSError::new_err((code, words, path.into_os_string()))
        }
        None => io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display())).into(),
    })
}

//! Writing files, in the same way as the command.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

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
    written.map_err(|error| os_error(py, &error, &path))
}

/// `OSError` picks its subclass by `errno`, which a code of Windows is not.
pub fn os_error(py: Python<'_>, error: &io::Error, path: &Path) -> PyErr {
    let Some(code) = error.raw_os_error().filter(|_| cfg!(unix)) else {
        return io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display())).into();
    };
    let words = py.import("os").and_then(|os| os.call_method1("strerror", (code,)));
    words
        .map_or_else(|failure| failure, |words| PyOSError::new_err((code, words.unbind(), path.as_os_str().to_owned())))
}

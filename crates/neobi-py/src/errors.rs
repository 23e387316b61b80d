//! The library's errors as Python's exceptions.

use std::convert::Infallible;
use std::fmt::Display;
use std::io;
use std::path::Path;

use neobi::graph::GraphError;
use neobi::read::ReadError;
use neobi::{Error, Limit, Stopped};
use neobi_ask::Choice;
use pyo3::exceptions::{PyMemoryError, PyOSError, PyValueError};
use pyo3::prelude::*;

use crate::remedy::keywords;

pyo3::import_exception!(neobi._budget, BudgetExceeded);

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// The choice with the `given` name, if one was given.
pub fn choose<T: Choice>(keyword: &str, given: Option<&str>) -> PyResult<Option<T>> {
    given
        .map(|name| T::named(name).map_err(|advice| value_error(format_args!("{keyword} is {name:?}; {advice}"))))
        .transpose()
}

pub fn ask_error(error: neobi_ask::Error) -> PyErr {
    match error {
        neobi_ask::Error::Read(error) => read_error(error),
        neobi_ask::Error::Search(error) => search_error(error, false),
        neobi_ask::Error::Refused(neobi_ask::Topic::Memory, cause) => {
            let message = format!("{cause}; give fewer sources or goals, or raise memory_limit");
            BudgetExceeded::new_err((message, "memory_limit", Vec::<u64>::new(), None::<u64>))
        }
        neobi_ask::Error::Refused(neobi_ask::Topic::DefaultRange, cause) => {
            value_error(format_args!("{cause}; allow it with a wider range, or rule it out with range=(0, 100_000)"))
        }
        error => value_error(error),
    }
}

pub fn graph_error(error: GraphError) -> PyErr {
    match error {
        GraphError::OutOfMemory { .. } => PyMemoryError::new_err(error.to_string()),
        error => value_error(error),
    }
}

pub fn read_error(error: ReadError) -> PyErr {
    value_error(error.message(keywords))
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

/// What a space may fail with.
pub trait Cause: std::error::Error {
    fn into_exception(self) -> PyErr;
}

impl Cause for Infallible {
    fn into_exception(self) -> PyErr {
        match self {}
    }
}

impl Cause for PyErr {
    fn into_exception(self) -> PyErr {
        self
    }
}

/// With `is_capped`, the process's own limit had lowered the limit on memory.
pub fn search_error<E: Cause>(error: Error<E>, is_capped: bool) -> PyErr {
    match error {
        Error::Space(cause) => cause.into_exception(),
        Error::Stopped(Stopped { limit, layers, lower_bound, .. }) => {
            let keyword = match limit {
                Limit::Memory => "memory_limit",
                Limit::States => "max_states",
                _ => "time_limit",
            };
            let remedy = if is_capped && limit == Limit::Memory { "the process's limit (ulimit)" } else { keyword };
            let message = format!("{limit} before there was an answer; raise {remedy} to go further");
            BudgetExceeded::new_err((message, keyword, layers, lower_bound))
        }
        error => value_error(error),
    }
}

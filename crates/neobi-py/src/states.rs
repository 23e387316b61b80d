//! Positions as a list of the user's states. NumPy's calls take about twice as long for a path.

use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList};

type Positions<'py> = PyReadonlyArray1<'py, u32>;

/// The vertex at each position. `lookup` is the first of consecutive integers, or an array of `int64` or of objects.
pub fn named<'py>(positions: &[u32], lookup: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
    let (py, positions) = (lookup.py(), positions.iter());
    if lookup.is_exact_instance_of::<PyInt>() {
        // New integers are made faster than kept ones are fetched from memory.
        let first: i64 = lookup.extract()?;
        PyList::new(py, positions.map(|&at| first + i64::from(at)))
    } else if let Ok(integers) = lookup.cast::<PyArray1<i64>>() {
        let integers = integers.try_readonly()?;
        let integers = integers.as_slice()?;
        PyList::new(py, positions.map(|&at| integers[at as usize]))
    } else {
        let objects = lookup.cast::<PyArray1<Py<PyAny>>>()?.try_readonly()?;
        let objects = objects.as_slice()?;
        PyList::new(py, positions.map(|&at| &objects[at as usize]))
    }
}

/// As [`named`], for an array.
#[pyfunction]
pub fn vertices<'py>(positions: Positions<'py>, lookup: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
    named(positions.as_slice()?, lookup)
}

/// The cell at each position of a grid that has these `sides`.
#[pyfunction]
pub fn cells(positions: Positions<'_>, sides: Vec<u32>) -> PyResult<Bound<'_, PyList>> {
    let (py, positions) = (positions.py(), positions.as_slice()?.iter());
    match sides[..] {
        [_, columns] => PyList::new(py, positions.map(|at| (at / columns, at % columns))),
        [_, rows, columns] => {
            PyList::new(py, positions.map(|at| (at / columns / rows, at / columns % rows, at % columns)))
        }
        _ => Err(crate::errors::value_error("a grid has 2 or 3 dimensions")),
    }
}

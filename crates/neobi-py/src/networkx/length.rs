//! Weights and their sums, with the types that Python would give them.

use pyo3::exceptions::PyNotImplementedError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt};

use crate::arrays::MAX_EXACT;

/// An `int` or a `float`. It is never negative.
#[derive(Clone, Copy, Default)]
pub struct Length {
    /// NaN for an edge that is hidden by the weight `None`.
    pub value: f64,
    pub is_float: bool,
}

/// Where an edge has its weight.
pub struct Attribute {
    pub key: Py<PyAny>,
    /// Whether a dictionary of parallel edges stands for the edge. The lightest counts.
    pub is_multigraph: bool,
}

/// The exception on which networkx turns to its next backend.
pub fn decline(reason: &'static str) -> PyErr {
    PyNotImplementedError::new_err(reason)
}

impl Length {
    pub const ONE: Self = Self { value: 1.0, is_float: false };
    const HIDDEN: Self = Self { value: f64::NAN, is_float: false };

    fn of(weight: &Bound<'_, PyAny>) -> PyResult<Self> {
        let length = match weight.cast_exact::<PyInt>().is_err().then(|| weight.cast::<PyFloat>()) {
            Some(Ok(real)) => Self { value: real.value(), is_float: true },
            _ if weight.is_none() => return Ok(Self::HIDDEN),
            _ => {
                let whole = weight.extract::<i64>().map_err(|_| decline("a weight is no int or float, or is huge"))?;
                Self { value: whole as f64, is_float: false }
            }
        };
        if length.value >= 0.0 { length.exact() } else { Err(decline("a weight is negative or NaN")) }
    }

    pub fn is_hidden(self) -> bool {
        self.value.is_nan()
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self { value: self.value + other.value, is_float: self.is_float | other.is_float }
    }

    /// Declines an integer that may have been rounded.
    #[inline]
    pub fn exact(self) -> PyResult<Self> {
        if self.is_float || self.value < MAX_EXACT as f64 { Ok(self) } else { Err(decline("integers reach 2**53")) }
    }

    pub fn to_python(self, py: Python<'_>) -> Bound<'_, PyAny> {
        if self.is_float {
            PyFloat::new(py, self.value).into_any()
        } else {
            PyInt::new(py, self.value as i64).into_any()
        }
    }
}

impl Attribute {
    /// The weight of what a row holds for one neighbour.
    #[inline]
    pub fn of(&self, edge: &Bound<'_, PyAny>) -> PyResult<Length> {
        if !self.is_multigraph {
            return self.of_one(edge);
        }
        let mut lightest: Option<Length> = None;
        let mut compare = |parallel: Bound<'_, PyAny>| {
            let weight = self.of_one(&parallel)?;
            if lightest.is_some_and(|other| other.is_hidden() || weight.is_hidden()) {
                return Err(decline("one of several parallel edges has the weight None"));
            }
            lightest = lightest.filter(|other| other.value <= weight.value).or(Some(weight));
            Ok(())
        };
        match edge.cast_exact::<PyDict>() {
            Ok(edges) => edges.iter().try_for_each(|(_, parallel)| compare(parallel))?,
            Err(_) => edge.call_method0("values")?.try_iter()?.try_for_each(|parallel| compare(parallel?))?,
        }
        lightest.ok_or_else(|| decline("two neighbours have no edge"))
    }

    #[inline]
    fn of_one(&self, attributes: &Bound<'_, PyAny>) -> PyResult<Length> {
        match attributes.cast_exact::<PyDict>() {
            Ok(attributes) => attributes.get_item(&self.key)?.map_or(Ok(Length::ONE), |weight| Length::of(&weight)),
            Err(_) => Length::of(&attributes.call_method1("get", (&self.key, 1))?),
        }
    }
}

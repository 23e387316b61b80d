//! Results on their way to NumPy, which takes over each vector's memory without a copy.

use neobi_ask::{Distance, Distances};
use numpy::{Element, IntoPyArray, PyArray1};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::memory::make_room;

/// A vector that becomes an array. Unlike an array, it can be made while the GIL is released.
pub struct Array<T>(pub Vec<T>);

impl<'py, T: Element> IntoPyObject<'py> for Array<T> {
    type Target = PyArray1<T>;
    type Output = Bound<'py, PyArray1<T>>;
    type Error = std::convert::Infallible;

    fn into_pyobject(self, py: Python<'py>) -> Result<Self::Output, Self::Error> {
        Ok(self.0.into_pyarray(py))
    }
}

/// The same bits, so that `u32::MAX` reads as -1.
pub fn signed(values: Vec<u32>) -> Array<i32> {
    Array(bytemuck::cast_vec(values))
}

pub fn counts(values: Vec<u64>) -> Array<i64> {
    Array(bytemuck::cast_vec(values))
}

/// Integers up to this are exact as `f64`.
pub const MAX_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

/// Distances that become `int32` or `float64`, or Python's own numbers if a float would round one of them.
pub enum DistanceArray {
    Moves(Array<i32>),
    Costs(Array<f64>),
    Exact(Vec<u64>),
}

impl<'py> IntoPyObject<'py> for DistanceArray {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self {
            Self::Moves(moves) => moves.into_bound_py_any(py),
            Self::Costs(costs) => costs.into_bound_py_any(py),
            Self::Exact(costs) => {
                // A pointer and an `int` for each.
                make_room::<[u64; 7]>(costs.len())?;
                let number = |cost| if cost == u64::MAX { Number::Real(f64::INFINITY) } else { Number::Whole(cost) };
                let objects = costs.into_iter().map(|cost| number(cost).into_py_any(py));
                Array(objects.collect::<PyResult<_>>()?).into_bound_py_any(py)
            }
        }
    }
}

/// The weight of every arc, or the cost of every cell.
#[derive(IntoPyObject)]
pub enum Costs {
    Whole(Array<u64>),
    Real(Array<f64>),
}

/// One distance.
#[derive(Clone, Copy, IntoPyObject, FromPyObject)]
pub enum Number {
    Whole(u64),
    Real(f64),
}

impl From<Distance> for Number {
    fn from(distance: Distance) -> Self {
        match distance {
            Distance::Whole(distance) => Self::Whole(distance),
            Distance::Real(distance) => Self::Real(distance),
        }
    }
}

impl From<Number> for Distance {
    fn from(number: Number) -> Self {
        match number {
            Number::Whole(distance) => Self::Whole(distance),
            Number::Real(distance) => Self::Real(distance),
        }
    }
}

impl From<Distances> for DistanceArray {
    fn from(distances: Distances) -> Self {
        let would_round =
            |&cost: &u64| (MAX_EXACT..u64::MAX).contains(&cost) && cost as f64 as u128 != u128::from(cost);
        match distances {
            Distances::Moves(values) => Self::Moves(signed(values)),
            Distances::IntegerCosts(values) if values.iter().any(would_round) => Self::Exact(values),
            Distances::IntegerCosts(mut values) => {
                for value in &mut values {
                    *value = if *value == u64::MAX { f64::INFINITY } else { *value as f64 }.to_bits();
                }
                Self::Costs(Array(bytemuck::cast_vec(values)))
            }
            Distances::RealCosts(values) => Self::Costs(Array(values)),
        }
    }
}

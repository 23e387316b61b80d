//! Results on their way to NumPy, which takes over each vector's memory without a copy.

use neobi_ask::{Distance, Distances};
use numpy::{Element, IntoPyArray, PyArray1};
use pyo3::prelude::*;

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

/// The distance to every position.
#[derive(IntoPyObject)]
pub enum DistanceArray {
    Moves(Array<i32>),
    Costs(Array<f64>),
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
        match distances {
            Distances::Moves(values) => Self::Moves(signed(values)),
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

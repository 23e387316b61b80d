//! Results on their way to NumPy, which takes over each vector's memory without a copy.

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

/// A type that distances are measured in.
pub trait Distance: neobi::Cost {
    fn field(values: Vec<Self>) -> DistanceArray;
    fn number(self) -> Number;
    /// The greatest distance that is within `limit`.
    fn within(limit: Number) -> Self;
}

impl Distance for u32 {
    fn field(values: Vec<Self>) -> DistanceArray {
        DistanceArray::Moves(signed(values))
    }

    fn number(self) -> Number {
        Number::Whole(self.into())
    }

    fn within(limit: Number) -> Self {
        u64::within(limit).try_into().unwrap_or(Self::MAX)
    }
}

impl Distance for u64 {
    fn field(mut values: Vec<Self>) -> DistanceArray {
        for value in &mut values {
            *value = if *value == Self::MAX { f64::INFINITY } else { *value as f64 }.to_bits();
        }
        DistanceArray::Costs(Array(bytemuck::cast_vec(values)))
    }

    fn number(self) -> Number {
        Number::Whole(self)
    }

    fn within(limit: Number) -> Self {
        match limit {
            Number::Whole(limit) => limit,
            Number::Real(limit) => limit as Self,
        }
    }
}

impl Distance for f64 {
    fn field(values: Vec<Self>) -> DistanceArray {
        DistanceArray::Costs(Array(values))
    }

    fn number(self) -> Number {
        Number::Real(self)
    }

    fn within(limit: Number) -> Self {
        match limit {
            Number::Whole(limit) => limit as Self,
            Number::Real(limit) => limit,
        }
    }
}

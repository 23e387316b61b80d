//! Packing an array of numbers into a grid, from where it lies.

use neobi::grid::{Cell, Grid, GridError, Shape};
use numpy::ndarray::{ArrayView3, Axis, Ix3};
use numpy::{Element, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::errors::value_error;
use crate::memory::with_room;

pub fn shape_of(array: &Bound<'_, PyUntypedArray>) -> PyResult<Shape> {
    let shape = match *array.shape() {
        [rows, columns] => Shape::new(rows, columns),
        [layers, rows, columns] => Shape::new_3d(layers, rows, columns),
        ref sides => return Err(value_error(format_args!("a grid has 2 or 3 dimensions, not {}", sides.len()))),
    };
    shape.map_err(value_error)
}

/// A grid whose open cells are the finite positive ones, or `None` if one is negative or NaN. Booleans come as bytes.
pub fn pack(array: &Bound<'_, PyUntypedArray>) -> PyResult<Option<Grid>> {
    let shape = shape_of(array)?;
    if let Ok(bytes) = array.cast::<PyArrayDyn<u8>>() {
        return read(bytes, |view| match view.as_slice() {
            Some(bytes) => Grid::from_bytes(shape, bytes).map(Some),
            None => pack_view(shape, view, None),
        });
    }
    macro_rules! try_types {
        ($($number:ty $(= $infinity:expr)?),*) => {$(
            if let Ok(numbers) = array.cast::<PyArrayDyn<$number>>() {
                return read(numbers, |view| pack_view(shape, view, None$(.or(Some($infinity)))?));
            }
        )*};
    }
    try_types!(i64, f64 = f64::INFINITY, i32, f32 = f32::INFINITY, i8, i16, u16, u32, u64);
    Err(PyTypeError::new_err(format!("cannot pack an array of {}", array.dtype())))
}

/// Gives `pack` the array as three dimensions, with the GIL released.
fn read<T: Element>(
    array: &Bound<'_, PyArrayDyn<T>>,
    pack: impl FnOnce(ArrayView3<'_, T>) -> Result<Option<Grid>, GridError> + Send,
) -> PyResult<Option<Grid>> {
    let borrowed = array.try_readonly()?;
    let view = borrowed.as_array();
    let view = if view.ndim() == 2 { view.insert_axis(Axis(0)) } else { view };
    let view = view.into_dimensionality::<Ix3>().map_err(value_error)?;
    // A cell takes one bit.
    with_room(array.py(), view.len() / 8, || pack(view))?.map_err(value_error)
}

#[inline(always)]
fn pack_view<T: Copy + Default + PartialOrd>(
    shape: Shape,
    view: ArrayView3<'_, T>,
    infinity: Option<T>,
) -> Result<Option<Grid>, GridError> {
    let (zero, mut are_valid) = (T::default(), true);
    let mut is_open = |&value: &T| {
        are_valid &= value >= zero;
        (value > zero) & (Some(value) != infinity)
    };
    let grid = match view.as_slice() {
        Some(values) => Grid::from_values(shape, values, is_open)?,
        None => Grid::from_fn(shape, |Cell { layer, row, column }| is_open(&view[[layer, row, column]])),
    };
    Ok(are_valid.then_some(grid))
}

//! The components of a grid.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Instant;

use neobi::grid::{self, Cell, Order};
use neobi::{Budget, Error, Limit};
use neobi_view::scenes;
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyTuple};

use crate::arrays::{Array, counts, signed};
use crate::budget::Limits;
use crate::errors::value_error;
use crate::grid::Grid;
use crate::memory::make_room;
use crate::picture::Scene;

/// What a component's box takes apart from its slices: its corners, a tuple, and a place in the list.
const BOX_BYTES: usize = size_of::<RangeInclusive<Cell>>() + 64 + 8;
/// A slice and its two numbers.
const SLICE_BYTES: usize = 64 + 2 * 32;
const BOXES_PER_CHECK: usize = 1024;

/// The components of a grid as it is now, waiting for their question.
#[pyclass(frozen, module = "neobi._native")]
pub struct Components {
    grid: Arc<grid::Grid>,
    min_size: u64,
    limits: Limits,
}

/// The labels, whether they are in column-major order, and their count.
type Labels<T> = (Array<T>, bool, usize);

impl Components {
    fn find(&self, budget: &Budget<'_>) -> Result<grid::Components, Error> {
        Ok(self.grid.components(budget)?.with_min_size(self.min_size))
    }

    /// Gives the components to `write`, if there is room for a `T` in each cell.
    fn label<T, R: Send>(&self, py: Python<'_>, write: fn(grid::Components) -> R) -> PyResult<(R, usize)> {
        let cells = self.grid.shape().cell_count();
        make_room::<T>(cells)?;
        self.limits.spend(py, |budget| {
            let found = self.find(budget)?;
            budget.check_result(cells * size_of::<T>())?;
            let count = found.count();
            Ok((write(found), count))
        })
    }
}

#[pymethods]
impl Components {
    #[new]
    fn new(grid: &Bound<'_, Grid>, min_size: u64, limits: Limits) -> PyResult<Self> {
        Ok(Self { grid: Grid::snapshot(grid)?, min_size, limits })
    }

    fn labels(&self, py: Python<'_>) -> PyResult<Labels<i32>> {
        let ((labels, order), count) = self.label::<i32, _>(py, grid::Components::into_stored_labels)?;
        Ok((signed(labels), order == Order::ColumnMajor, count))
    }

    fn short_labels(&self, py: Python<'_>) -> PyResult<Labels<u16>> {
        let (labels, count) = self.label::<u16, _>(py, grid::Components::into_short_labels)?;
        let too_many =
            || value_error(format_args!("{count} labels do not fit uint16; leave dtype out, or raise min_size"));
        labels.map(|(labels, order)| (Array(labels), order == Order::ColumnMajor, count)).ok_or_else(too_many)
    }

    fn sizes(&self, py: Python<'_>) -> PyResult<Array<i64>> {
        self.limits.spend(py, |budget| {
            let found = self.find(budget)?;
            budget.check_result(2 * found.count() * size_of::<u64>())?;
            Ok(counts(found.sizes().to_vec()))
        })
    }

    /// A number for each axis of each component.
    fn centroids(&self, py: Python<'_>) -> PyResult<Array<f64>> {
        let first_axis = usize::from(!self.grid.shape().is_3d());
        self.limits.spend(py, |budget| {
            let found = self.find(budget)?;
            budget.check_result(found.count() * (size_of::<u64>() + 2 * size_of::<[f64; 3]>()))?;
            Ok(Array(found.centroids().iter().flat_map(|centroid| &centroid[first_axis..]).copied().collect()))
        })
    }

    /// For each component, a tuple with a slice for each axis.
    fn bounds<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (first_axis, started) = (usize::from(!self.grid.shape().is_3d()), Instant::now());
        let bytes_for = |count: usize| count.saturating_mul(BOX_BYTES + (3 - first_axis) * SLICE_BYTES);
        let (bounds, bytes) = self.limits.spend(py, |budget| {
            let components = self.find(budget)?;
            let bytes = bytes_for(components.count());
            budget.check_result(bytes)?;
            make_room::<u8>(bytes).map_err(|_| Limit::Memory)?;
            Ok((components.bounds_within(budget)?, bytes))
        })?;
        let (boxes, slice) = (PyList::empty(py), py.get_type::<PySlice>());
        let append = |corners: &RangeInclusive<Cell>| {
            let (low, high) = (corners.start(), corners.end());
            let sides = [(low.layer, high.layer), (low.row, high.row), (low.column, high.column)];
            let slices = sides[first_axis..].iter().map(|&(low, high)| slice.call1((low, high + 1)));
            boxes.append(PyTuple::new(py, slices.collect::<PyResult<Vec<_>>>()?)?)
        };
        self.limits.after(started.elapsed()).spend_attached(py, |budget| {
            bounds.chunks(BOXES_PER_CHECK).try_for_each(|chunk| {
                budget.check_result(bytes)?;
                chunk.iter().try_for_each(append).map_err(Error::Space)
            })
        })?;
        Ok(boxes)
    }

    fn scene(&self, py: Python<'_>) -> PyResult<Scene> {
        self.limits.spend(py, |budget| Ok(Scene(scenes::labelled(&self.grid, &self.find(budget)?))))
    }
}

//! Grids by value, and real units on a grid.

use neobi::grid::{self, Integer, Order};
use neobi_ask::subject::{self, Spacing, Units};
use numpy::{Element, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arrays::Array;
use crate::errors::{ask_error, choose, value_error};
use crate::grid::{Grid, Moves};
use crate::memory::make_room;
use crate::pack::shape_of;

/// A grid of the shape of `array`, without walls.
#[pyfunction]
pub fn open_grid(array: &Bound<'_, PyUntypedArray>, moves: Moves) -> PyResult<Grid> {
    let shape = shape_of(array)?;
    make_room::<u8>(shape.cell_count() / 4)?;
    Grid::with_moves(grid::Grid::open(shape), moves)
}

/// Makes a new grid one by value. `values` is contiguous in either order, and it and `walls` have one unsigned type.
#[pyfunction]
pub fn set_values(grid: &mut Grid, values: &Bound<'_, PyUntypedArray>, walls: &Bound<'_, PyAny>) -> PyResult<()> {
    fn set<T: Integer + Element>(
        grid: &mut Grid,
        values: &Bound<'_, PyArrayDyn<T>>,
        walls: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let (py, order) = (values.py(), if values.is_c_contiguous() { Order::RowMajor } else { Order::ColumnMajor });
        let (values, walls) = (values.try_readonly()?, walls.cast::<PyArrayDyn<T>>()?.to_vec()?);
        let values = values.as_slice()?;
        grid.rebuild(py, |grid| grid.by_value(values, order, &walls, 0).map_err(value_error))
    }
    macro_rules! try_types {
        ($($unsigned:ty),*) => {$(
            if let Ok(values) = values.cast::<PyArrayDyn<$unsigned>>() {
                return set(grid, values, walls);
            }
        )*};
    }
    try_types!(u8, u16, u32, u64);
    Err(PyTypeError::new_err(format!("cannot compare an array of {}", values.dtype())))
}

/// The spacing, the step cost, and the origin.
type Placement = (Option<Vec<f64>>, String, Option<[f64; 3]>);

/// Gives a new grid its units.
#[pyfunction]
pub fn set_units(py: Python<'_>, grid: &mut Grid, placement: Placement, radius: Option<f64>) -> PyResult<()> {
    let (spacing, step_cost, origin) = placement;
    let spacing = spacing.as_deref().map(Spacing::new).transpose().map_err(value_error)?;
    let units = Units { spacing, step_cost: choose("step_cost", Some(&step_cost))?.unwrap_or_default(), radius };
    grid.rebuild(py, |grid| {
        origin.into_iter().try_fold(units.apply(grid).map_err(ask_error)?, grid::Grid::with_origin).map_err(value_error)
    })
}

#[pyfunction]
pub fn units(grid: &Bound<'_, Grid>) -> PyResult<Placement> {
    let grid = Grid::snapshot(grid)?;
    Ok((grid.spacing().map(<[f64]>::to_vec), neobi_ask::Choice::name(grid.step_cost()).into(), grid.origin()))
}

#[pyfunction]
pub fn cell_at(grid: &Bound<'_, Grid>, x: f64, y: f64) -> PyResult<(usize, usize)> {
    subject::cell_at(&*Grid::snapshot(grid)?, [x, y]).map(|cell| (cell.row, cell.column)).map_err(value_error)
}

#[pyfunction]
pub fn xy(grid: &Bound<'_, Grid>, position: usize) -> PyResult<Option<(f64, f64)>> {
    let grid = Grid::snapshot(grid)?;
    Ok(grid.shape().cell(position).and_then(|cell| subject::xy(&grid, cell)).map(Into::into))
}

/// The corners and the length.
#[pyfunction]
pub fn smooth(grid: &Bound<'_, Grid>, path: Vec<usize>) -> PyResult<(Array<u32>, f64)> {
    let (py, grid) = (grid.py(), Grid::snapshot(grid)?);
    let shape = grid.shape();
    let cells: Option<Vec<_>> = path.into_iter().map(|position| shape.cell(position)).collect();
    let cells = cells.ok_or_else(|| value_error("the path leaves the grid"))?;
    let smoothed = py.detach(|| grid.smooth(&cells)).map_err(value_error)?;
    let corners = smoothed.corners.into_iter().filter_map(|cell| Some(shape.index(cell)? as u32));
    Ok((Array(corners.collect()), smoothed.length))
}

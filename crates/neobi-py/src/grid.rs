//! Grids: their moves, changing their cells, and the questions about the whole of one.

use std::sync::Arc;

use neobi::grid::{self, Cell};
use neobi_ask::subject::{self, GridSubject};
use numpy::{PyReadonlyArray1, PyUntypedArray};
use pyo3::prelude::*;

use crate::arrays::{Array, Costs, Number, counts, signed};
use crate::budget::Limits;
use crate::errors::{ask_error, choose, value_error};
use crate::memory::make_room;
use crate::pack::pack;
use crate::rules::{Plan, refusal};

/// A grid. A search keeps the one that it began with, so a change from another thread copies it first.
#[pyclass(module = "neobi._native")]
pub struct Grid {
    grid: Arc<grid::Grid>,
    rules: Option<Arc<grid::Rules>>,
}

/// The moves, the corner rule, and whether edges wrap.
#[derive(FromPyObject)]
pub struct Moves(Option<String>, Option<String>, bool);

#[derive(FromPyObject)]
enum GivenCosts<'py> {
    Whole(PyReadonlyArray1<'py, u64>),
    Real(PyReadonlyArray1<'py, f64>),
}

/// `hours`, `last`, `layers` and `remaining`.
type Melted = (Option<u32>, u64, Array<i64>, u64);

impl Grid {
    pub fn with_moves(grid: grid::Grid, Moves(moves, corners, wrap): Moves) -> PyResult<Self> {
        let rules = subject::Movement {
            moves: choose("moves", moves.as_deref())?,
            corners: choose("corners", corners.as_deref())?,
            wrap,
            ..Default::default()
        };
        if rules.ignores_corners() {
            return Err(value_error("corners applies only to moves=8"));
        }
        rules.apply(grid).map(|grid| Self { grid: grid.into(), rules: None }).map_err(ask_error)
    }

    pub fn snapshot(this: &Bound<'_, Self>) -> PyResult<Arc<grid::Grid>> {
        Ok(Arc::clone(&this.try_borrow()?.grid))
    }

    /// Replaces the grid, with the GIL released. After a failure it has one cell, so this is only for a new one.
    pub fn rebuild(
        &mut self,
        py: Python<'_>,
        change: impl FnOnce(grid::Grid) -> PyResult<grid::Grid> + Send,
    ) -> PyResult<()> {
        let stand_in = grid::Grid::open(grid::Shape::new(1, 1).map_err(value_error)?);
        let grid = Arc::unwrap_or_clone(std::mem::replace(&mut self.grid, stand_in.into()));
        self.grid = py.detach(|| change(grid))?.into();
        Ok(())
    }

    /// The grid as it is now, with the rules that add state to its cells.
    pub fn subject(this: &Bound<'_, Self>) -> PyResult<GridSubject> {
        Ok(GridSubject { rules: this.try_borrow()?.rules.clone(), ..Self::snapshot(this)?.into() })
    }

    fn each_cell<T>(&self, value: impl Fn(Cell) -> T) -> PyResult<Vec<T>> {
        let shape = self.grid.shape();
        make_room::<T>(shape.cell_count())?;
        let mut values = Vec::with_capacity(shape.cell_count());
        values.extend(shape.cells().map(value));
        Ok(values)
    }

    fn cell(&self, position: usize) -> PyResult<Cell> {
        self.grid.shape().cell(position).ok_or_else(|| value_error(format_args!("there is no position {position}")))
    }
}

#[pymethods]
impl Grid {
    /// `None` if a number is negative or NaN. `partitions` is what the method of that name gave.
    #[staticmethod]
    fn pack(
        array: &Bound<'_, PyUntypedArray>,
        costs: Option<GivenCosts<'_>>,
        partitions: Option<PyReadonlyArray1<'_, bool>>,
        moves: Moves,
    ) -> PyResult<Option<Self>> {
        let Some(mut grid) = pack(array)? else { return Ok(None) };
        if let Some(partitions) = partitions {
            let (parted, columns) = (partitions.as_slice()?, grid.shape().columns());
            let is_parted =
                |a: Cell, b: Cell| parted.get(2 * (a.row * columns + a.column) + b.row - a.row) == Some(&true);
            grid = grid.with_partitions(is_parted).map_err(value_error)?;
        }
        if costs.is_some() {
            make_room::<f64>(grid.shape().cell_count())?;
        }
        let grid = match costs {
            None => Ok(grid),
            Some(GivenCosts::Whole(costs)) => grid.with_costs(costs.as_slice()?.to_vec()),
            Some(GivenCosts::Real(costs)) => grid.with_real_costs(costs.as_slice()?.to_vec()),
        };
        Self::with_moves(grid.map_err(value_error)?, moves).map(Some)
    }

    /// It shares the cells until either changes.
    fn copy(&self) -> Self {
        Self { grid: Arc::clone(&self.grid), rules: self.rules.clone() }
    }

    #[getter]
    fn shape(&self) -> Vec<usize> {
        subject::sides(self.grid.shape())
    }

    #[getter]
    fn moves(&self) -> String {
        self.grid.moves().to_string()
    }

    #[getter]
    fn has_spacing(&self) -> bool {
        self.grid.spacing().is_some()
    }

    fn open_count(&self) -> usize {
        self.grid.open_count()
    }

    fn open_cells(&self) -> PyResult<Array<bool>> {
        self.each_cell(|cell| self.grid.is_open(cell)).map(Array)
    }

    /// Whether each cell is parted from its right and from its lower neighbour, if the grid has partitions.
    fn partitions(&self) -> PyResult<Option<Array<bool>>> {
        let sides = |cell: Cell| {
            [(cell.row, cell.column + 1), (cell.row + 1, cell.column)]
                .map(|next| self.grid.is_parted(cell, next.into()))
        };
        self.grid.has_partitions().then(|| Ok(Array(self.each_cell(sides)?.into_flattened()))).transpose()
    }

    fn costs(&self) -> PyResult<Costs> {
        make_room::<u64>(self.grid.shape().cell_count())?;
        Ok(match self.grid.whole_costs() {
            Some(costs) => Costs::Whole(Array(costs.to_vec())),
            None => Costs::Real(Array(self.each_cell(|cell| self.grid.cost(cell).unwrap_or(1.0))?)),
        })
    }

    #[getter]
    fn has_rules(&self) -> bool {
        self.rules.is_some()
    }

    /// A number for each cell that is equal for equal values, if the grid is by value.
    fn classes(&self) -> PyResult<Option<Array<u32>>> {
        self.grid
            .is_by_value()
            .then(|| self.each_cell(|cell| self.grid.class(cell).unwrap_or(0)).map(Array))
            .transpose()
    }

    fn follow(&mut self, plan: Plan<'_>) -> PyResult<()> {
        self.rules = GridSubject::from(Arc::clone(&self.grid))
            .with_rules(plan.rules(self.grid.shape())?)
            .map_err(refusal)?
            .rules;
        Ok(())
    }

    fn set_open(&mut self, position: usize, is_open: bool) -> PyResult<()> {
        let cell = self.cell(position)?;
        Arc::make_mut(&mut self.grid).set_open(cell, is_open).map_err(value_error)
    }

    fn set_cost(&mut self, position: usize, cost: Number) -> PyResult<()> {
        // The first cost, and the first real one among whole ones, make a new array.
        if !self.grid.has_costs() || self.grid.whole_costs().is_some() && matches!(cost, Number::Real(_)) {
            make_room::<f64>(self.grid.shape().cell_count())?;
        }
        let (cell, grid) = (self.cell(position)?, Arc::make_mut(&mut self.grid));
        let set = match cost {
            Number::Whole(cost) => grid.set_cost(cell, cost),
            Number::Real(cost) => grid.set_real_cost(cell, cost),
        };
        set.map_err(value_error)
    }

    fn melt(this: &Bound<'_, Self>, sides: usize, limits: Limits) -> PyResult<Melted> {
        let grid = GridSubject::from(Self::snapshot(this)?);
        let melting = limits.spend(this.py(), |budget| grid.melt(sides, false, budget))?.melting;
        Ok((melting.hours(), melting.last(), counts(melting.layers().to_vec()), melting.remaining()))
    }

    fn melting_hours(this: &Bound<'_, Self>, sides: usize, limits: Limits) -> PyResult<Array<i32>> {
        let grid = GridSubject::from(Self::snapshot(this)?);
        make_room::<i32>(grid.grid.shape().cell_count())?;
        limits.spend(this.py(), |budget| Ok(signed(grid.melt(sides, true, budget)?.hours.unwrap_or_default())))
    }
}

//! Grids: their rules, changing their cells, and the questions about the whole of one.

use std::sync::Arc;

use neobi::grid::{self, Cell};
use neobi_ask::subject::{self, GridSubject};
use numpy::{PyReadonlyArray1, PyUntypedArray};
use pyo3::prelude::*;

use crate::arrays::{Array, Costs, Number, counts, signed};
use crate::budget::Limits;
use crate::errors::{ask_error, choose, make_room, value_error};
use crate::pack::pack;
use crate::rules::{Plan, refusal};

/// A grid. A search keeps the one that it began with, so a change from another thread copies it first.
#[pyclass(module = "neobi._native")]
pub struct Grid(Arc<grid::Grid>, Option<Arc<grid::Rules>>);

/// The moves, the corner rule, and whether edges wrap.
#[derive(FromPyObject)]
pub struct Rules(Option<String>, Option<String>, bool);

#[derive(FromPyObject)]
enum GivenCosts<'py> {
    Whole(PyReadonlyArray1<'py, u64>),
    Real(PyReadonlyArray1<'py, f64>),
}

/// `hours`, `last`, `layers` and `remaining`.
type Melted = (Option<u32>, u64, Array<i64>, u64);

impl Grid {
    pub fn with_rules(grid: grid::Grid, Rules(moves, corners, wrap): Rules) -> PyResult<Self> {
        let rules = subject::Movement {
            moves: choose("moves", moves.as_deref())?,
            corners: choose("corners", corners.as_deref())?,
            wrap,
            ..Default::default()
        };
        if rules.ignores_corners() {
            return Err(value_error("corners applies only to moves=8"));
        }
        rules.apply(grid).map(|grid| Self(grid.into(), None)).map_err(ask_error)
    }

    pub fn snapshot(this: &Bound<'_, Self>) -> PyResult<Arc<grid::Grid>> {
        Ok(Arc::clone(&this.try_borrow()?.0))
    }

    /// Replaces the grid, with the GIL released. After a failure it has one cell, so this is only for a new one.
    pub fn rebuild(
        &mut self,
        py: Python<'_>,
        change: impl FnOnce(grid::Grid) -> PyResult<grid::Grid> + Send,
    ) -> PyResult<()> {
        let stand_in = grid::Grid::open(grid::Shape::new(1, 1).map_err(value_error)?);
        let grid = Arc::unwrap_or_clone(std::mem::replace(&mut self.0, stand_in.into()));
        self.0 = py.detach(|| change(grid))?.into();
        Ok(())
    }

    /// The grid as it is now, with the rules that add state to its cells.
    pub fn subject(this: &Bound<'_, Self>) -> PyResult<GridSubject> {
        Ok(GridSubject { rules: this.try_borrow()?.1.clone(), ..Self::snapshot(this)?.into() })
    }

    fn cell(&self, position: usize) -> PyResult<Cell> {
        self.0.shape().cell(position).ok_or_else(|| value_error(format_args!("there is no position {position}")))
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
        rules: Rules,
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
        Self::with_rules(grid.map_err(value_error)?, rules).map(Some)
    }

    #[getter]
    fn shape(&self) -> Vec<usize> {
        subject::sides(self.0.shape())
    }

    #[getter]
    fn moves(&self) -> String {
        self.0.moves().to_string()
    }

    #[getter]
    fn has_spacing(&self) -> bool {
        self.0.spacing().is_some()
    }

    fn open_count(&self) -> usize {
        self.0.open_count()
    }

    fn open_cells(&self) -> Array<bool> {
        Array(self.0.shape().cells().map(|cell| self.0.is_open(cell)).collect())
    }

    /// Whether each cell is parted from its right and from its lower neighbour, if the grid has partitions.
    fn partitions(&self) -> Option<Array<bool>> {
        let sides = |cell: Cell| {
            [(cell.row, cell.column + 1), (cell.row + 1, cell.column)].map(|next| self.0.is_parted(cell, next.into()))
        };
        self.0.has_partitions().then(|| Array(self.0.shape().cells().flat_map(sides).collect()))
    }

    fn costs(&self) -> Costs {
        let costs = self.0.shape().cells().filter_map(|cell| self.0.cost(cell));
        if self.0.has_real_costs() {
            Costs::Real(Array(costs.collect()))
        } else {
            Costs::Whole(Array(self.0.whole_costs().map_or_else(|| costs.map(|_| 1).collect(), <[u64]>::to_vec)))
        }
    }

    #[getter]
    fn has_rules(&self) -> bool {
        self.1.is_some()
    }

    fn follow(&mut self, plan: Plan<'_>) -> PyResult<()> {
        self.1 = GridSubject::from(Arc::clone(&self.0)).with_rules(plan.rules(self.0.shape())?).map_err(refusal)?.rules;
        Ok(())
    }

    fn set_open(&mut self, position: usize, is_open: bool) -> PyResult<()> {
        let cell = self.cell(position)?;
        Arc::make_mut(&mut self.0).set_open(cell, is_open).map_err(value_error)
    }

    fn set_cost(&mut self, position: usize, cost: Number) -> PyResult<()> {
        let (cell, grid) = (self.cell(position)?, Arc::make_mut(&mut self.0));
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

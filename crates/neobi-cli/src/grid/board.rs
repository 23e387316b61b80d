//! A grid as the shared questions see it.

use std::fmt::{self, Display};
use std::io;

use neobi::Path;
use neobi::grid::{Cell, Grid, Shape};
use neobi_view::Ask;
use neobi_view::scenes::{self, Drawn};
use serde::{Serialize, Serializer};

use super::ends::axes;
use super::{field, route};
use crate::ask::{Metric, Subject};
use crate::output::{Array, Distance, Out, Rows, grouped};

pub struct Board {
    pub grid: Grid,
    is_weighted: bool,
}

impl Board {
    pub fn new(grid: Grid, is_weighted: bool) -> Self {
        Self { grid, is_weighted }
    }

    pub fn metric(&self) -> Metric {
        match (self.grid.has_real_costs(), self.is_weighted) {
            (true, _) => Metric::RealCosts,
            (false, true) => Metric::IntegerCosts,
            (false, false) => Metric::Moves,
        }
    }

    pub fn coordinates(&self, cell: Cell) -> Coordinates {
        Coordinates::new(cell, self.grid.shape())
    }
}

/// Such as "5 rows x 7 columns, 17 cells open".
pub fn summary(grid: &Grid, state: &str) -> String {
    let side = |(side, axis): (usize, &&str)| format!("{} {axis}{}", grouped(side), if side == 1 { "" } else { "s" });
    let sides: Vec<String> = field::sides(grid.shape()).into_iter().zip(axes(grid.shape())).map(side).collect();
    format!("{}, {} {state}", sides.join(" x "), grouped(grid.open_count()))
}

impl Subject for Board {
    type Space = Grid;

    const NOUN: [&'static str; 2] = ["cell", "cells"];
    const PATH_LENGTH_KEY: Option<&'static str> = Some("cells");

    fn space(&self) -> &Grid {
        &self.grid
    }

    fn state_count(&self) -> u64 {
        self.grid.open_count() as u64
    }

    fn label(&self, cell: Cell) -> impl Display {
        self.coordinates(cell)
    }

    fn json(&self, cell: Cell) -> impl Serialize {
        self.coordinates(cell)
    }

    fn columns(&self) -> &'static [&'static str] {
        axes(self.grid.shape())
    }

    fn fields(&self, cell: Cell, rows: &mut Rows<'_>) -> io::Result<()> {
        self.coordinates(cell).numbers().try_for_each(|number| rows.number(number))
    }

    fn array<'a>(&'a self, cells: &'a [Cell]) -> Array<'a> {
        let numbers = || cells.iter().flat_map(|&cell| self.coordinates(cell).numbers()).map(|number| number as i64);
        Array::new(&[cells.len(), self.columns().len()], numbers)
    }

    fn scene(&self, ask: &Ask<'_, Cell>) -> Drawn {
        scenes::grid(&self.grid, ask)
    }

    fn write_path<C: Distance>(&self, out: &mut Out<'_>, path: &Path<Cell, C>) -> io::Result<()> {
        route::write(out, self, path.states())
    }
}

/// A cell as users write it: `1,2` in text and `[1,2]` in JSON, with the layer first in 3-D.
#[derive(Clone, Copy)]
pub struct Coordinates {
    cell: Cell,
    is_3d: bool,
}

impl Coordinates {
    pub fn new(cell: Cell, shape: Shape) -> Self {
        Self { cell, is_3d: shape.is_3d() }
    }

    fn numbers(self) -> impl ExactSizeIterator<Item = usize> {
        [self.cell.layer, self.cell.row, self.cell.column].into_iter().skip(usize::from(!self.is_3d))
    }
}

impl Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Cell { layer, row, column } = self.cell;
        if self.is_3d { write!(f, "{layer},{row},{column}") } else { write!(f, "{row},{column}") }
    }
}

impl Serialize for Coordinates {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.numbers())
    }
}
